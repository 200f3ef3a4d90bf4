// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=fae4c030c181e249641eece1fd1686a4b5465657bfb2117ea9d15d2a6a9db80d
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter q".

#![allow(clippy::missing_safety_doc)]

use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Tells whether a batch normalisation kernel in the persistent mode met a numeric overflow. `mode` chooses whether to wait for the handle's stream.
///
/// The C function `cudnnQueryRuntimeError`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnQueryRuntimeError(
    handle: sys::cudnnHandle_t,
    rstatus: *mut sys::cudnnStatus_t,
    mode: sys::cudnnErrQueryMode_t,
    tag: *mut sys::cudnnRuntimeTag_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cudnnQueryRuntimeError, handle, rstatus, mode, tag)
    }
}
