// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=b1e98b948538048685dca91cf756581f452a05e3a426a979060983b329c2b02c
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter a".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_void;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Adds a multiple of a sparse vector to a multiple of a dense one: `y = alpha * x + beta * y`. The work is only queued.
///
/// The C function `cusparseAxpby`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseAxpby(
    handle: sys::cusparseHandle_t,
    alpha: *const c_void,
    vecX: sys::cusparseConstSpVecDescr_t,
    beta: *const c_void,
    vecY: sys::cusparseDnVecDescr_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cusparseAxpby, handle, alpha, vecX, beta, vecY) }
}
