// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=4fa837f10fd74378b280e247d14c6653771e9f1dea1cf266c84956074d0cfed1
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter x".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Reports the first zero pivot met in an incomplete Cholesky factorization of a BSR matrix, or -1. It waits for the device, and fails with `CUSPARSE_STATUS_ZERO_PIVOT` if there is one.
///
/// The C function `cusparseXbsric02_zeroPivot`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseXbsric02_zeroPivot(
    handle: sys::cusparseHandle_t,
    info: sys::bsric02Info_t,
    position: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cusparseXbsric02_zeroPivot, handle, info, position)
    }
}

/// Reports the first zero pivot met in an incomplete LU factorization of a BSR matrix, or -1. It waits for the device, and fails with `CUSPARSE_STATUS_ZERO_PIVOT` if there is one.
///
/// The C function `cusparseXbsrilu02_zeroPivot`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseXbsrilu02_zeroPivot(
    handle: sys::cusparseHandle_t,
    info: sys::bsrilu02Info_t,
    position: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cusparseXbsrilu02_zeroPivot, handle, info, position)
    }
}

/// Reports the first zero pivot met in solving for several vectors with a triangular BSR matrix, or -1. It waits for the device, and fails with `CUSPARSE_STATUS_ZERO_PIVOT` if there is one.
///
/// The C function `cusparseXbsrsm2_zeroPivot`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseXbsrsm2_zeroPivot(
    handle: sys::cusparseHandle_t,
    info: sys::bsrsm2Info_t,
    position: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cusparseXbsrsm2_zeroPivot, handle, info, position) }
}

/// Reports the first zero pivot met in solving for a vector with a triangular BSR matrix, or -1. It waits for the device, and fails with `CUSPARSE_STATUS_ZERO_PIVOT` if there is one.
///
/// The C function `cusparseXbsrsv2_zeroPivot`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseXbsrsv2_zeroPivot(
    handle: sys::cusparseHandle_t,
    info: sys::bsrsv2Info_t,
    position: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cusparseXbsrsv2_zeroPivot, handle, info, position) }
}

/// Compresses the sorted row indices of a COO matrix into CSR row offsets.
///
/// The C function `cusparseXcoo2csr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseXcoo2csr(
    handle: sys::cusparseHandle_t,
    cooRowInd: *const c_int,
    nnz: c_int,
    m: c_int,
    csrSortedRowPtr: *mut c_int,
    idxBase: sys::cusparseIndexBase_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cusparseXcoo2csr,
            handle,
            cooRowInd,
            nnz,
            m,
            csrSortedRowPtr,
            idxBase,
        )
    }
}

/// Sorts the indices of a COO matrix by column, in place. It reorders `p` likewise, so that you can gather the values.
///
/// The C function `cusparseXcoosortByColumn`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseXcoosortByColumn(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    cooRowsA: *mut c_int,
    cooColsA: *mut c_int,
    P: *mut c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusparseXcoosortByColumn,
            handle,
            m,
            n,
            nnz,
            cooRowsA,
            cooColsA,
            P,
            pBuffer,
        )
    }
}

/// Sorts the indices of a COO matrix by row, in place. It reorders `p` likewise, so that you can gather the values.
///
/// The C function `cusparseXcoosortByRow`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseXcoosortByRow(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    cooRowsA: *mut c_int,
    cooColsA: *mut c_int,
    P: *mut c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusparseXcoosortByRow,
            handle,
            m,
            n,
            nnz,
            cooRowsA,
            cooColsA,
            P,
            pBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed to sort the indices of a COO matrix.
///
/// The C function `cusparseXcoosort_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseXcoosort_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    cooRowsA: *const c_int,
    cooColsA: *const c_int,
    pBufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusparseXcoosort_bufferSizeExt,
            handle,
            m,
            n,
            nnz,
            cooRowsA,
            cooColsA,
            pBufferSizeInBytes,
        )
    }
}

/// Sorts the row indices within each column of a CSC matrix, in place. It reorders `p` likewise, so that you can gather the values.
///
/// The C function `cusparseXcscsort`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseXcscsort(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    cscColPtrA: *const c_int,
    cscRowIndA: *mut c_int,
    P: *mut c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseXcscsort,
            handle,
            m,
            n,
            nnz,
            descrA,
            cscColPtrA,
            cscRowIndA,
            P,
            pBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed to sort the indices of a CSC matrix.
///
/// The C function `cusparseXcscsort_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseXcscsort_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    cscColPtrA: *const c_int,
    cscRowIndA: *const c_int,
    pBufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusparseXcscsort_bufferSizeExt,
            handle,
            m,
            n,
            nnz,
            cscColPtrA,
            cscRowIndA,
            pBufferSizeInBytes,
        )
    }
}

/// Computes the block row offsets and the number of blocks that a CSR matrix has as BSR, with square blocks.
///
/// The C function `cusparseXcsr2bsrNnz`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier. Use `cusparseXcsr2gebsrNnz`.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[deprecated(note = "use `cusparseXcsr2gebsrNnz`")]
#[inline]
pub unsafe fn cusparseXcsr2bsrNnz(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    blockDim: c_int,
    descrC: sys::cusparseMatDescr_t,
    bsrSortedRowPtrC: *mut c_int,
    nnzTotalDevHostPtr: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseXcsr2bsrNnz,
            handle,
            dirA,
            m,
            n,
            descrA,
            csrSortedRowPtrA,
            csrSortedColIndA,
            blockDim,
            descrC,
            bsrSortedRowPtrC,
            nnzTotalDevHostPtr,
        )
    }
}

/// Expands the row offsets of a CSR matrix into a row index for each entry, as COO has.
///
/// The C function `cusparseXcsr2coo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseXcsr2coo(
    handle: sys::cusparseHandle_t,
    csrSortedRowPtr: *const c_int,
    nnz: c_int,
    m: c_int,
    cooRowInd: *mut c_int,
    idxBase: sys::cusparseIndexBase_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cusparseXcsr2coo,
            handle,
            csrSortedRowPtr,
            nnz,
            m,
            cooRowInd,
            idxBase,
        )
    }
}

/// Computes the block row offsets and the number of blocks that a CSR matrix has as BSR, with rectangular blocks.
///
/// The C function `cusparseXcsr2gebsrNnz`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseXcsr2gebsrNnz(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    descrC: sys::cusparseMatDescr_t,
    bsrSortedRowPtrC: *mut c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    nnzTotalDevHostPtr: *mut c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusparseXcsr2gebsrNnz,
            handle,
            dirA,
            m,
            n,
            descrA,
            csrSortedRowPtrA,
            csrSortedColIndA,
            descrC,
            bsrSortedRowPtrC,
            rowBlockDim,
            colBlockDim,
            nnzTotalDevHostPtr,
            pBuffer,
        )
    }
}

/// Computes the row offsets of the sum of two CSR matrices, and its number of entries.
///
/// The C function `cusparseXcsrgeam2Nnz`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseXcsrgeam2Nnz(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    descrA: sys::cusparseMatDescr_t,
    nnzA: c_int,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    descrB: sys::cusparseMatDescr_t,
    nnzB: c_int,
    csrSortedRowPtrB: *const c_int,
    csrSortedColIndB: *const c_int,
    descrC: sys::cusparseMatDescr_t,
    csrSortedRowPtrC: *mut c_int,
    nnzTotalDevHostPtr: *mut c_int,
    workspace: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cusparseXcsrgeam2Nnz,
            handle,
            m,
            n,
            descrA,
            nnzA,
            csrSortedRowPtrA,
            csrSortedColIndA,
            descrB,
            nnzB,
            csrSortedRowPtrB,
            csrSortedColIndB,
            descrC,
            csrSortedRowPtrC,
            nnzTotalDevHostPtr,
            workspace,
        )
    }
}

/// Reports the first zero pivot met in an incomplete Cholesky factorization of a CSR matrix, or -1. It waits for the device, and fails with `CUSPARSE_STATUS_ZERO_PIVOT` if there is one.
///
/// The C function `cusparseXcsric02_zeroPivot`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseXcsric02_zeroPivot(
    handle: sys::cusparseHandle_t,
    info: sys::csric02Info_t,
    position: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cusparseXcsric02_zeroPivot, handle, info, position)
    }
}

/// Reports the first zero pivot met in an incomplete LU factorization of a CSR matrix, or -1. It waits for the device, and fails with `CUSPARSE_STATUS_ZERO_PIVOT` if there is one.
///
/// The C function `cusparseXcsrilu02_zeroPivot`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseXcsrilu02_zeroPivot(
    handle: sys::cusparseHandle_t,
    info: sys::csrilu02Info_t,
    position: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cusparseXcsrilu02_zeroPivot, handle, info, position)
    }
}

/// Sorts the column indices within each row of a CSR matrix, in place. It reorders `p` likewise, so that you can gather the values.
///
/// The C function `cusparseXcsrsort`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseXcsrsort(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrRowPtrA: *const c_int,
    csrColIndA: *mut c_int,
    P: *mut c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseXcsrsort,
            handle,
            m,
            n,
            nnz,
            descrA,
            csrRowPtrA,
            csrColIndA,
            P,
            pBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed to sort the indices of a CSR matrix.
///
/// The C function `cusparseXcsrsort_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseXcsrsort_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    pBufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusparseXcsrsort_bufferSizeExt,
            handle,
            m,
            n,
            nnz,
            csrRowPtrA,
            csrColIndA,
            pBufferSizeInBytes,
        )
    }
}

/// Converts the pattern of a BSR matrix with rectangular blocks to CSR, without its values.
///
/// The C function `cusparseXgebsr2csr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseXgebsr2csr(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    descrC: sys::cusparseMatDescr_t,
    csrSortedRowPtrC: *mut c_int,
    csrSortedColIndC: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseXgebsr2csr,
            handle,
            dirA,
            mb,
            nb,
            descrA,
            bsrSortedRowPtrA,
            bsrSortedColIndA,
            rowBlockDim,
            colBlockDim,
            descrC,
            csrSortedRowPtrC,
            csrSortedColIndC,
        )
    }
}

/// Computes the block row offsets and the number of blocks that a BSR matrix has with another block size.
///
/// The C function `cusparseXgebsr2gebsrNnz`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseXgebsr2gebsrNnz(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    rowBlockDimA: c_int,
    colBlockDimA: c_int,
    descrC: sys::cusparseMatDescr_t,
    bsrSortedRowPtrC: *mut c_int,
    rowBlockDimC: c_int,
    colBlockDimC: c_int,
    nnzTotalDevHostPtr: *mut c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cusparseXgebsr2gebsrNnz,
            handle,
            dirA,
            mb,
            nb,
            nnzb,
            descrA,
            bsrSortedRowPtrA,
            bsrSortedColIndA,
            rowBlockDimA,
            colBlockDimA,
            descrC,
            bsrSortedRowPtrC,
            rowBlockDimC,
            colBlockDimC,
            nnzTotalDevHostPtr,
            pBuffer,
        )
    }
}
