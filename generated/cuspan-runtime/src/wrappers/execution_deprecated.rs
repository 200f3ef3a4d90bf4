// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=85ee1d1af92ddef70995a490770b2c95d0e927882b911b86b9e0d9dc47b6df70
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "execution deprecated".

use core::ffi::c_void;
use crate::error::{Error, check};
use crate::sys;

/// Calls `cudaFuncSetSharedMemConfig`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__DEPRECATED.html).
///
/// # Safety
///
/// - `func` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaFuncSetSharedMemConfig"))]
#[inline]
pub unsafe fn func_set_shared_mem_config(
    func: *const c_void,
    config: sys::cudaSharedMemConfig,
) -> Result<(), Error> {
    check(
        "cudaFuncSetSharedMemConfig",
        unsafe { sys::cudaFuncSetSharedMemConfig(func, config) },
    )
}
