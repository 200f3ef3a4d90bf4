// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=efa0b759a54170a48d753c8c441ccd4454f2928d24a97f93aa0a8c65ce1931b8
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter q".

use core::ptr;
use crate::error::{Error, check_for};
use crate::sys;

/// Calls `cudnnQueryRuntimeError`, and returns `rstatus`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnQueryRuntimeError"))]
#[inline]
pub unsafe fn query_runtime_error(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnErrQueryMode_t,
) -> Result<sys::cudnnStatus_t, Error> {
    let mut rstatus = sys::cudnnStatus_t::default();
    check_for(
        "cudnnQueryRuntimeError",
        unsafe {
            sys::cudnnQueryRuntimeError(handle, &raw mut rstatus, mode, ptr::null_mut())
        },
        rstatus,
    )
}
