// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=dc67930e4fa468e3bdf4d90b9902c6dc008945deead2e24097d54ab93214c100
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "error reporting".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_char;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `nvmlErrorString`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlErrorReporting.html).
#[inline]
pub unsafe fn nvmlErrorString(
    result: sys::nvmlReturn_t,
) -> Result<*const c_char, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvmlErrorString, result) }
}
