// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=3e189c7ee9d66b6e56a8e7ba075d13cfc1274ef3e9dc80448a47a6b3a590bcae
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter r".

use core::ffi::c_void;
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Applies a Givens rotation to a sparse and a dense vector in place, at the sparse one's indices.
///
/// Calls `cusparseRot`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `vec_x` and `vec_y` must be a live handle, or a special value that the reference allows.
/// - Each of `c_coeff` and `s_coeff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each descriptor must be true of its device memory, which must live until the work is done.
/// - Scalars must have the type of the computation, and be where the handle's pointer mode says: on the host, or on the device.
#[doc(alias("cusparseRot"))]
#[inline]
pub unsafe fn rot(
    handle: sys::cusparseHandle_t,
    c_coeff: *const c_void,
    s_coeff: *const c_void,
    vec_x: sys::cusparseSpVecDescr_t,
    vec_y: sys::cusparseDnVecDescr_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseRot)?;
    check(
        "cusparseRot",
        unsafe { sys::cusparseRot(handle, c_coeff, s_coeff, vec_x, vec_y) },
    )
}
