// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=57638b7ad920288257cae6129e64bb71dc147cfffedde31c9a078ba38589d3bf
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter q".

use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check_for};
use crate::sys;

/// Tells whether a batch normalisation kernel in the persistent mode met a numeric overflow. `mode` chooses whether to wait for the handle's stream.
///
/// Calls `cudnnQueryRuntimeError`, and returns `rstatus`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the handle during the call.
#[doc(alias("cudnnQueryRuntimeError"))]
#[inline]
pub unsafe fn query_runtime_error(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnErrQueryMode_t,
) -> Result<sys::cudnnStatus_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnQueryRuntimeError)?;
    let mut rstatus = sys::cudnnStatus_t::default();
    check_for(
        "cudnnQueryRuntimeError",
        unsafe {
            sys::cudnnQueryRuntimeError(handle, &raw mut rstatus, mode, ptr::null_mut())
        },
        rstatus,
    )
}
