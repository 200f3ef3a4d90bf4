// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=09f02aed87b40e7aed0c901d61808e324034a715004ea32d6571a3980c6f9873
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter r".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_void;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Applies a Givens rotation to a sparse and a dense vector in place, at the sparse one's indices.
///
/// The C function `cusparseRot`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseRot(
    handle: sys::cusparseHandle_t,
    c_coeff: *const c_void,
    s_coeff: *const c_void,
    vecX: sys::cusparseSpVecDescr_t,
    vecY: sys::cusparseDnVecDescr_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cusparseRot, handle, c_coeff, s_coeff, vecX, vecY) }
}
