// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=90c40ce2891b3dfd3493802ba0d7250d3cfba37752901bb68ac42210f643aed5
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter a".

use core::ffi::c_void;
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Adds a multiple of a sparse vector to a multiple of a dense one: `y = alpha * x + beta * y`. The work is only queued.
///
/// Calls `cusparseAxpby`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `vec_x` and `vec_y` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each descriptor must be true of its device memory, which must live until the work is done.
/// - Scalars must have the type of the computation, and be where the handle's pointer mode says: on the host, or on the device.
#[doc(alias("cusparseAxpby"))]
#[inline]
pub unsafe fn axpby(
    handle: sys::cusparseHandle_t,
    alpha: *const c_void,
    vec_x: sys::cusparseConstSpVecDescr_t,
    beta: *const c_void,
    vec_y: sys::cusparseDnVecDescr_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseAxpby)?;
    check(
        "cusparseAxpby",
        unsafe { sys::cusparseAxpby(handle, alpha, vec_x, beta, vec_y) },
    )
}
