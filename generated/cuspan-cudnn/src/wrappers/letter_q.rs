// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=e72d83f82cb4c803b2d623a0404a7cf221d77b31f7920e9eeb95bfb10b7aa128
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter q".

use core::ptr;
use crate::error::{Error, check_for};
use crate::sys;

/// Tells whether a batch normalisation kernel in the persistent mode met a numeric overflow. `mode` chooses whether to wait for the handle's stream.
///
/// Calls `cudnnQueryRuntimeError`, and returns `rstatus`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier. Use `get_last_error_string`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the handle during the call.
#[deprecated(note = "use `get_last_error_string`")]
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
