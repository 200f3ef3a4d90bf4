// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=05a7276de59d3086e85a72a82e11954d61f8c8325cfe7b8a117a432da2e3a92b
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter a".

use core::ffi::c_void;
use crate::error::{Error, check};
use crate::sys;

/// Calls `cusparseAxpby`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `vec_x` must be a live handle, or a special value that the reference allows.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `vec_y` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusparseAxpby"))]
#[inline]
pub unsafe fn axpby(
    handle: sys::cusparseHandle_t,
    alpha: *const c_void,
    vec_x: sys::cusparseConstSpVecDescr_t,
    beta: *const c_void,
    vec_y: sys::cusparseDnVecDescr_t,
) -> Result<(), Error> {
    check(
        "cusparseAxpby",
        unsafe { sys::cusparseAxpby(handle, alpha, vec_x, beta, vec_y) },
    )
}
