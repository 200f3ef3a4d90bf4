// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=dc7d6af0975d1e47ea8a734431d640eadc82a2408bbf27bb0c9c8a43beb9a89c
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter b".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Returns the sizes, device addresses, types and index base of a matrix in Blocked-ELL format.
///
/// The C function `cusparseBlockedEllGet`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseBlockedEllGet(
    spMatDescr: sys::cusparseSpMatDescr_t,
    rows: *mut i64,
    cols: *mut i64,
    ellBlockSize: *mut i64,
    ellCols: *mut i64,
    ellColInd: *mut *mut c_void,
    ellValue: *mut *mut c_void,
    ellIdxType: *mut sys::cusparseIndexType_t,
    idxBase: *mut sys::cusparseIndexBase_t,
    valueType: *mut sys::cudaDataType,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseBlockedEllGet,
            spMatDescr,
            rows,
            cols,
            ellBlockSize,
            ellCols,
            ellColInd,
            ellValue,
            ellIdxType,
            idxBase,
            valueType,
        )
    }
}

/// Makes a descriptor in block sparse row (BSR) format stand for a batch of matrices at fixed strides. The strides count elements.
///
/// The C function `cusparseBsrSetStridedBatch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseBsrSetStridedBatch(
    spMatDescr: sys::cusparseSpMatDescr_t,
    batchCount: c_int,
    offsetsBatchStride: i64,
    columnsBatchStride: i64,
    ValuesBatchStride: i64,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cusparseBsrSetStridedBatch,
            spMatDescr,
            batchCount,
            offsetsBatchStride,
            columnsBatchStride,
            ValuesBatchStride,
        )
    }
}
