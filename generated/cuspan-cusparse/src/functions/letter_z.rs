// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=6873a9a704cffb691723c1a5273bd594bc216300310ab387298a32d0144ac170
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter z".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Converts a BSR matrix of complex `f64` to CSR. Every element of each block becomes an entry, zeros too.
///
/// The C function `cusparseZbsr2csr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZbsr2csr(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const sys::cuDoubleComplex,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockDim: c_int,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *mut sys::cuDoubleComplex,
    csrSortedRowPtrC: *mut c_int,
    csrSortedColIndC: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusparseZbsr2csr,
            handle,
            dirA,
            mb,
            nb,
            descrA,
            bsrSortedValA,
            bsrSortedRowPtrA,
            bsrSortedColIndA,
            blockDim,
            descrC,
            csrSortedValC,
            csrSortedRowPtrC,
            csrSortedColIndC,
        )
    }
}

/// Overwrites the lower triangle of a BSR matrix of complex `f64` with its incomplete Cholesky factor, with no fill-in. Ask the `_zeroPivot` call whether it broke down.
///
/// The C function `cusparseZbsric02`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZbsric02(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut sys::cuDoubleComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockDim: c_int,
    info: sys::bsric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseZbsric02,
            handle,
            dirA,
            mb,
            nnzb,
            descrA,
            bsrSortedVal,
            bsrSortedRowPtr,
            bsrSortedColInd,
            blockDim,
            info,
            policy,
            pBuffer,
        )
    }
}

/// Analyses the pattern ahead of an incomplete Cholesky factorization of a BSR matrix of complex `f64`. It also notes any diagonal entry that is missing.
///
/// The C function `cusparseZbsric02_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZbsric02_analysis(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *const sys::cuDoubleComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockDim: c_int,
    info: sys::bsric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pInputBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseZbsric02_analysis,
            handle,
            dirA,
            mb,
            nnzb,
            descrA,
            bsrSortedVal,
            bsrSortedRowPtr,
            bsrSortedColInd,
            blockDim,
            info,
            policy,
            pInputBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a BSR matrix of complex `f64`.
///
/// The C function `cusparseZbsric02_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZbsric02_bufferSize(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut sys::cuDoubleComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockDim: c_int,
    info: sys::bsric02Info_t,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseZbsric02_bufferSize,
            handle,
            dirA,
            mb,
            nnzb,
            descrA,
            bsrSortedVal,
            bsrSortedRowPtr,
            bsrSortedColInd,
            blockDim,
            info,
            pBufferSizeInBytes,
        )
    }
}

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a BSR matrix of complex `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseZbsric02_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZbsric02_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut sys::cuDoubleComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockSize: c_int,
    info: sys::bsric02Info_t,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseZbsric02_bufferSizeExt,
            handle,
            dirA,
            mb,
            nnzb,
            descrA,
            bsrSortedVal,
            bsrSortedRowPtr,
            bsrSortedColInd,
            blockSize,
            info,
            pBufferSize,
        )
    }
}

/// Overwrites a BSR matrix of complex `f64` with its incomplete LU factors, with no fill-in and no pivoting. Ask the `_zeroPivot` call whether it broke down.
///
/// The C function `cusparseZbsrilu02`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZbsrilu02(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut sys::cuDoubleComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockDim: c_int,
    info: sys::bsrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseZbsrilu02,
            handle,
            dirA,
            mb,
            nnzb,
            descrA,
            bsrSortedVal,
            bsrSortedRowPtr,
            bsrSortedColInd,
            blockDim,
            info,
            policy,
            pBuffer,
        )
    }
}

/// Analyses the pattern ahead of an incomplete LU factorization of a BSR matrix of complex `f64`. It also notes any diagonal entry that is missing.
///
/// The C function `cusparseZbsrilu02_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZbsrilu02_analysis(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut sys::cuDoubleComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockDim: c_int,
    info: sys::bsrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseZbsrilu02_analysis,
            handle,
            dirA,
            mb,
            nnzb,
            descrA,
            bsrSortedVal,
            bsrSortedRowPtr,
            bsrSortedColInd,
            blockDim,
            info,
            policy,
            pBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a BSR matrix of complex `f64`.
///
/// The C function `cusparseZbsrilu02_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZbsrilu02_bufferSize(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut sys::cuDoubleComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockDim: c_int,
    info: sys::bsrilu02Info_t,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseZbsrilu02_bufferSize,
            handle,
            dirA,
            mb,
            nnzb,
            descrA,
            bsrSortedVal,
            bsrSortedRowPtr,
            bsrSortedColInd,
            blockDim,
            info,
            pBufferSizeInBytes,
        )
    }
}

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a BSR matrix of complex `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseZbsrilu02_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZbsrilu02_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut sys::cuDoubleComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockSize: c_int,
    info: sys::bsrilu02Info_t,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseZbsrilu02_bufferSizeExt,
            handle,
            dirA,
            mb,
            nnzb,
            descrA,
            bsrSortedVal,
            bsrSortedRowPtr,
            bsrSortedColInd,
            blockSize,
            info,
            pBufferSize,
        )
    }
}

/// Chooses whether the incomplete LU factorization of a BSR matrix of complex `f64` replaces pivots no larger than `tol` with `boost_val`.
///
/// The C function `cusparseZbsrilu02_numericBoost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZbsrilu02_numericBoost(
    handle: sys::cusparseHandle_t,
    info: sys::bsrilu02Info_t,
    enable_boost: c_int,
    tol: *mut f64,
    boost_val: *mut sys::cuDoubleComplex,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cusparseZbsrilu02_numericBoost,
            handle,
            info,
            enable_boost,
            tol,
            boost_val,
        )
    }
}

/// Multiplies a BSR matrix of complex `f64` by a column-major dense one: `C = alpha * A * op(B) + beta * C`. `mb`, `kb` and `nnzb` count blocks.
///
/// The C function `cusparseZbsrmm`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZbsrmm(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    transB: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    kb: c_int,
    nnzb: c_int,
    alpha: *const sys::cuDoubleComplex,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const sys::cuDoubleComplex,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockSize: c_int,
    B: *const sys::cuDoubleComplex,
    ldb: c_int,
    beta: *const sys::cuDoubleComplex,
    C: *mut sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call19(
            &symbols::cusparseZbsrmm,
            handle,
            dirA,
            transA,
            transB,
            mb,
            n,
            kb,
            nnzb,
            alpha,
            descrA,
            bsrSortedValA,
            bsrSortedRowPtrA,
            bsrSortedColIndA,
            blockSize,
            B,
            ldb,
            beta,
            C,
            ldc,
        )
    }
}

/// Multiplies a BSR matrix of complex `f64` by a dense vector: `y = alpha * A * x + beta * y`. `mb`, `nb` and `nnzb` count blocks.
///
/// The C function `cusparseZbsrmv`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZbsrmv(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    alpha: *const sys::cuDoubleComplex,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const sys::cuDoubleComplex,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockDim: c_int,
    x: *const sys::cuDoubleComplex,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cusparseZbsrmv,
            handle,
            dirA,
            transA,
            mb,
            nb,
            nnzb,
            alpha,
            descrA,
            bsrSortedValA,
            bsrSortedRowPtrA,
            bsrSortedColIndA,
            blockDim,
            x,
            beta,
            y,
        )
    }
}

/// Analyses the pattern ahead of solving for several vectors with a triangular BSR matrix of complex `f64`. It also notes any diagonal entry that is missing.
///
/// The C function `cusparseZbsrsm2_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZbsrsm2_analysis(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    transXY: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *const sys::cuDoubleComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockSize: c_int,
    info: sys::bsrsm2Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cusparseZbsrsm2_analysis,
            handle,
            dirA,
            transA,
            transXY,
            mb,
            n,
            nnzb,
            descrA,
            bsrSortedVal,
            bsrSortedRowPtr,
            bsrSortedColInd,
            blockSize,
            info,
            policy,
            pBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed for solving for several vectors with a triangular BSR matrix of complex `f64`.
///
/// The C function `cusparseZbsrsm2_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZbsrsm2_bufferSize(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    transXY: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut sys::cuDoubleComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockSize: c_int,
    info: sys::bsrsm2Info_t,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusparseZbsrsm2_bufferSize,
            handle,
            dirA,
            transA,
            transXY,
            mb,
            n,
            nnzb,
            descrA,
            bsrSortedVal,
            bsrSortedRowPtr,
            bsrSortedColInd,
            blockSize,
            info,
            pBufferSizeInBytes,
        )
    }
}

/// Returns the bytes of device workspace needed for solving for several vectors with a triangular BSR matrix of complex `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseZbsrsm2_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZbsrsm2_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    transB: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut sys::cuDoubleComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockSize: c_int,
    info: sys::bsrsm2Info_t,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusparseZbsrsm2_bufferSizeExt,
            handle,
            dirA,
            transA,
            transB,
            mb,
            n,
            nnzb,
            descrA,
            bsrSortedVal,
            bsrSortedRowPtr,
            bsrSortedColInd,
            blockSize,
            info,
            pBufferSize,
        )
    }
}

/// Solves for several column-major right-hand sides at once, with a triangular BSR matrix of complex `f64` that has been analysed.
///
/// The C function `cusparseZbsrsm2_solve`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZbsrsm2_solve(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    transXY: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    alpha: *const sys::cuDoubleComplex,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *const sys::cuDoubleComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockSize: c_int,
    info: sys::bsrsm2Info_t,
    B: *const sys::cuDoubleComplex,
    ldb: c_int,
    X: *mut sys::cuDoubleComplex,
    ldx: c_int,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call20(
            &symbols::cusparseZbsrsm2_solve,
            handle,
            dirA,
            transA,
            transXY,
            mb,
            n,
            nnzb,
            alpha,
            descrA,
            bsrSortedVal,
            bsrSortedRowPtr,
            bsrSortedColInd,
            blockSize,
            info,
            B,
            ldb,
            X,
            ldx,
            policy,
            pBuffer,
        )
    }
}

/// Analyses the pattern ahead of solving for a vector with a triangular BSR matrix of complex `f64`. It also notes any diagonal entry that is missing.
///
/// The C function `cusparseZbsrsv2_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZbsrsv2_analysis(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const sys::cuDoubleComplex,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockDim: c_int,
    info: sys::bsrsv2Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusparseZbsrsv2_analysis,
            handle,
            dirA,
            transA,
            mb,
            nnzb,
            descrA,
            bsrSortedValA,
            bsrSortedRowPtrA,
            bsrSortedColIndA,
            blockDim,
            info,
            policy,
            pBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed for solving for a vector with a triangular BSR matrix of complex `f64`.
///
/// The C function `cusparseZbsrsv2_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZbsrsv2_bufferSize(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *mut sys::cuDoubleComplex,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockDim: c_int,
    info: sys::bsrsv2Info_t,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseZbsrsv2_bufferSize,
            handle,
            dirA,
            transA,
            mb,
            nnzb,
            descrA,
            bsrSortedValA,
            bsrSortedRowPtrA,
            bsrSortedColIndA,
            blockDim,
            info,
            pBufferSizeInBytes,
        )
    }
}

/// Returns the bytes of device workspace needed for solving for a vector with a triangular BSR matrix of complex `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseZbsrsv2_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZbsrsv2_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *mut sys::cuDoubleComplex,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockSize: c_int,
    info: sys::bsrsv2Info_t,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseZbsrsv2_bufferSizeExt,
            handle,
            dirA,
            transA,
            mb,
            nnzb,
            descrA,
            bsrSortedValA,
            bsrSortedRowPtrA,
            bsrSortedColIndA,
            blockSize,
            info,
            pBufferSize,
        )
    }
}

/// Solves `op(A) * x = alpha * f` with a triangular BSR matrix of complex `f64` that has been analysed.
///
/// The C function `cusparseZbsrsv2_solve`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZbsrsv2_solve(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    alpha: *const sys::cuDoubleComplex,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const sys::cuDoubleComplex,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockDim: c_int,
    info: sys::bsrsv2Info_t,
    f: *const sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cusparseZbsrsv2_solve,
            handle,
            dirA,
            transA,
            mb,
            nnzb,
            alpha,
            descrA,
            bsrSortedValA,
            bsrSortedRowPtrA,
            bsrSortedColIndA,
            blockDim,
            info,
            f,
            x,
            policy,
            pBuffer,
        )
    }
}

/// Multiplies chosen block rows of a BSR matrix of complex `f64` by a dense vector. The rest of `y` stays as it is, and each row has its own start and end offset.
///
/// The C function `cusparseZbsrxmv`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZbsrxmv(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    sizeOfMask: c_int,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    alpha: *const sys::cuDoubleComplex,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const sys::cuDoubleComplex,
    bsrSortedMaskPtrA: *const c_int,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedEndPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockDim: c_int,
    x: *const sys::cuDoubleComplex,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call18(
            &symbols::cusparseZbsrxmv,
            handle,
            dirA,
            transA,
            sizeOfMask,
            mb,
            nb,
            nnzb,
            alpha,
            descrA,
            bsrSortedValA,
            bsrSortedMaskPtrA,
            bsrSortedRowPtrA,
            bsrSortedEndPtrA,
            bsrSortedColIndA,
            blockDim,
            x,
            beta,
            y,
        )
    }
}

/// Converts a CSR matrix of complex `f64` to BSR with square blocks. The row offsets come from `cusparseXcsr2bsrNnz`.
///
/// The C function `cusparseZcsr2bsr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier. Use `cusparseZcsr2gebsr`.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[deprecated(note = "use `cusparseZcsr2gebsr`")]
#[inline]
pub unsafe fn cusparseZcsr2bsr(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const sys::cuDoubleComplex,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    blockDim: c_int,
    descrC: sys::cusparseMatDescr_t,
    bsrSortedValC: *mut sys::cuDoubleComplex,
    bsrSortedRowPtrC: *mut c_int,
    bsrSortedColIndC: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusparseZcsr2bsr,
            handle,
            dirA,
            m,
            n,
            descrA,
            csrSortedValA,
            csrSortedRowPtrA,
            csrSortedColIndA,
            blockDim,
            descrC,
            bsrSortedValC,
            bsrSortedRowPtrC,
            bsrSortedColIndC,
        )
    }
}

/// Copies a CSR matrix of complex `f64` without the entries whose magnitude is at most `tol`. The counts come from `nnz_compress`.
///
/// The C function `cusparseZcsr2csr_compress`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZcsr2csr_compress(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const sys::cuDoubleComplex,
    csrSortedColIndA: *const c_int,
    csrSortedRowPtrA: *const c_int,
    nnzA: c_int,
    nnzPerRow: *const c_int,
    csrSortedValC: *mut sys::cuDoubleComplex,
    csrSortedColIndC: *mut c_int,
    csrSortedRowPtrC: *mut c_int,
    tol: sys::cuDoubleComplex,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusparseZcsr2csr_compress,
            handle,
            m,
            n,
            descrA,
            csrSortedValA,
            csrSortedColIndA,
            csrSortedRowPtrA,
            nnzA,
            nnzPerRow,
            csrSortedValC,
            csrSortedColIndC,
            csrSortedRowPtrC,
            tol,
        )
    }
}

/// Puts a CSR matrix of complex `f64` back in the order that it had before `csru2csr` sorted it.
///
/// The C function `cusparseZcsr2csru`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZcsr2csru(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrVal: *mut sys::cuDoubleComplex,
    csrRowPtr: *const c_int,
    csrColInd: *mut c_int,
    info: sys::csru2csrInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseZcsr2csru,
            handle,
            m,
            n,
            nnz,
            descrA,
            csrVal,
            csrRowPtr,
            csrColInd,
            info,
            pBuffer,
        )
    }
}

/// Converts a CSR matrix of complex `f64` to BSR with rectangular blocks. The row offsets come from `cusparseXcsr2gebsrNnz`.
///
/// The C function `cusparseZcsr2gebsr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZcsr2gebsr(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const sys::cuDoubleComplex,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    descrC: sys::cusparseMatDescr_t,
    bsrSortedValC: *mut sys::cuDoubleComplex,
    bsrSortedRowPtrC: *mut c_int,
    bsrSortedColIndC: *mut c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cusparseZcsr2gebsr,
            handle,
            dirA,
            m,
            n,
            descrA,
            csrSortedValA,
            csrSortedRowPtrA,
            csrSortedColIndA,
            descrC,
            bsrSortedValC,
            bsrSortedRowPtrC,
            bsrSortedColIndC,
            rowBlockDim,
            colBlockDim,
            pBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed to convert a CSR matrix to general BSR, in complex `f64`.
///
/// The C function `cusparseZcsr2gebsr_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZcsr2gebsr_bufferSize(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const sys::cuDoubleComplex,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseZcsr2gebsr_bufferSize,
            handle,
            dirA,
            m,
            n,
            descrA,
            csrSortedValA,
            csrSortedRowPtrA,
            csrSortedColIndA,
            rowBlockDim,
            colBlockDim,
            pBufferSizeInBytes,
        )
    }
}

/// Returns the bytes of device workspace needed to convert a CSR matrix to general BSR, in complex `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseZcsr2gebsr_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZcsr2gebsr_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const sys::cuDoubleComplex,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseZcsr2gebsr_bufferSizeExt,
            handle,
            dirA,
            m,
            n,
            descrA,
            csrSortedValA,
            csrSortedRowPtrA,
            csrSortedColIndA,
            rowBlockDim,
            colBlockDim,
            pBufferSize,
        )
    }
}

/// Colours the graph of a CSR matrix of complex `f64` so that neighbours differ, and can order the rows by colour. The pattern has to be symmetric.
///
/// The C function `cusparseZcsrcolor`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZcsrcolor(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const sys::cuDoubleComplex,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    fractionToColor: *const f64,
    ncolors: *mut c_int,
    coloring: *mut c_int,
    reordering: *mut c_int,
    info: sys::cusparseColorInfo_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseZcsrcolor,
            handle,
            m,
            nnz,
            descrA,
            csrSortedValA,
            csrSortedRowPtrA,
            csrSortedColIndA,
            fractionToColor,
            ncolors,
            coloring,
            reordering,
            info,
        )
    }
}

/// Adds two CSR matrices of complex `f64`: `C = alpha * A + beta * B`. The row offsets of `C` come from `cusparseXcsrgeam2Nnz`.
///
/// The C function `cusparseZcsrgeam2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZcsrgeam2(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    descrA: sys::cusparseMatDescr_t,
    nnzA: c_int,
    csrSortedValA: *const sys::cuDoubleComplex,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    beta: *const sys::cuDoubleComplex,
    descrB: sys::cusparseMatDescr_t,
    nnzB: c_int,
    csrSortedValB: *const sys::cuDoubleComplex,
    csrSortedRowPtrB: *const c_int,
    csrSortedColIndB: *const c_int,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *mut sys::cuDoubleComplex,
    csrSortedRowPtrC: *mut c_int,
    csrSortedColIndC: *mut c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call20(
            &symbols::cusparseZcsrgeam2,
            handle,
            m,
            n,
            alpha,
            descrA,
            nnzA,
            csrSortedValA,
            csrSortedRowPtrA,
            csrSortedColIndA,
            beta,
            descrB,
            nnzB,
            csrSortedValB,
            csrSortedRowPtrB,
            csrSortedColIndB,
            descrC,
            csrSortedValC,
            csrSortedRowPtrC,
            csrSortedColIndC,
            pBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed to add two CSR matrices of complex `f64`.
///
/// The C function `cusparseZcsrgeam2_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZcsrgeam2_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    descrA: sys::cusparseMatDescr_t,
    nnzA: c_int,
    csrSortedValA: *const sys::cuDoubleComplex,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    beta: *const sys::cuDoubleComplex,
    descrB: sys::cusparseMatDescr_t,
    nnzB: c_int,
    csrSortedValB: *const sys::cuDoubleComplex,
    csrSortedRowPtrB: *const c_int,
    csrSortedColIndB: *const c_int,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *const sys::cuDoubleComplex,
    csrSortedRowPtrC: *const c_int,
    csrSortedColIndC: *const c_int,
    pBufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call20(
            &symbols::cusparseZcsrgeam2_bufferSizeExt,
            handle,
            m,
            n,
            alpha,
            descrA,
            nnzA,
            csrSortedValA,
            csrSortedRowPtrA,
            csrSortedColIndA,
            beta,
            descrB,
            nnzB,
            csrSortedValB,
            csrSortedRowPtrB,
            csrSortedColIndB,
            descrC,
            csrSortedValC,
            csrSortedRowPtrC,
            csrSortedColIndC,
            pBufferSizeInBytes,
        )
    }
}

/// Overwrites the lower triangle of a CSR matrix of complex `f64` with its incomplete Cholesky factor, with no fill-in. Ask the `_zeroPivot` call whether it broke down.
///
/// The C function `cusparseZcsric02`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZcsric02(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA_valM: *mut sys::cuDoubleComplex,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    info: sys::csric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseZcsric02,
            handle,
            m,
            nnz,
            descrA,
            csrSortedValA_valM,
            csrSortedRowPtrA,
            csrSortedColIndA,
            info,
            policy,
            pBuffer,
        )
    }
}

/// Analyses the pattern ahead of an incomplete Cholesky factorization of a CSR matrix of complex `f64`. It also notes any diagonal entry that is missing.
///
/// The C function `cusparseZcsric02_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZcsric02_analysis(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const sys::cuDoubleComplex,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    info: sys::csric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseZcsric02_analysis,
            handle,
            m,
            nnz,
            descrA,
            csrSortedValA,
            csrSortedRowPtrA,
            csrSortedColIndA,
            info,
            policy,
            pBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a CSR matrix of complex `f64`.
///
/// The C function `cusparseZcsric02_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZcsric02_bufferSize(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *mut sys::cuDoubleComplex,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    info: sys::csric02Info_t,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseZcsric02_bufferSize,
            handle,
            m,
            nnz,
            descrA,
            csrSortedValA,
            csrSortedRowPtrA,
            csrSortedColIndA,
            info,
            pBufferSizeInBytes,
        )
    }
}

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a CSR matrix of complex `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseZcsric02_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZcsric02_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedVal: *mut sys::cuDoubleComplex,
    csrSortedRowPtr: *const c_int,
    csrSortedColInd: *const c_int,
    info: sys::csric02Info_t,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseZcsric02_bufferSizeExt,
            handle,
            m,
            nnz,
            descrA,
            csrSortedVal,
            csrSortedRowPtr,
            csrSortedColInd,
            info,
            pBufferSize,
        )
    }
}

/// Overwrites a CSR matrix of complex `f64` with its incomplete LU factors, with no fill-in and no pivoting. Ask the `_zeroPivot` call whether it broke down.
///
/// The C function `cusparseZcsrilu02`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZcsrilu02(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA_valM: *mut sys::cuDoubleComplex,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    info: sys::csrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseZcsrilu02,
            handle,
            m,
            nnz,
            descrA,
            csrSortedValA_valM,
            csrSortedRowPtrA,
            csrSortedColIndA,
            info,
            policy,
            pBuffer,
        )
    }
}

/// Analyses the pattern ahead of an incomplete LU factorization of a CSR matrix of complex `f64`. It also notes any diagonal entry that is missing.
///
/// The C function `cusparseZcsrilu02_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZcsrilu02_analysis(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const sys::cuDoubleComplex,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    info: sys::csrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseZcsrilu02_analysis,
            handle,
            m,
            nnz,
            descrA,
            csrSortedValA,
            csrSortedRowPtrA,
            csrSortedColIndA,
            info,
            policy,
            pBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a CSR matrix of complex `f64`.
///
/// The C function `cusparseZcsrilu02_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZcsrilu02_bufferSize(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *mut sys::cuDoubleComplex,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    info: sys::csrilu02Info_t,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseZcsrilu02_bufferSize,
            handle,
            m,
            nnz,
            descrA,
            csrSortedValA,
            csrSortedRowPtrA,
            csrSortedColIndA,
            info,
            pBufferSizeInBytes,
        )
    }
}

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a CSR matrix of complex `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseZcsrilu02_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZcsrilu02_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedVal: *mut sys::cuDoubleComplex,
    csrSortedRowPtr: *const c_int,
    csrSortedColInd: *const c_int,
    info: sys::csrilu02Info_t,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseZcsrilu02_bufferSizeExt,
            handle,
            m,
            nnz,
            descrA,
            csrSortedVal,
            csrSortedRowPtr,
            csrSortedColInd,
            info,
            pBufferSize,
        )
    }
}

/// Chooses whether the incomplete LU factorization of a CSR matrix of complex `f64` replaces pivots no larger than `tol` with `boost_val`.
///
/// The C function `cusparseZcsrilu02_numericBoost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZcsrilu02_numericBoost(
    handle: sys::cusparseHandle_t,
    info: sys::csrilu02Info_t,
    enable_boost: c_int,
    tol: *mut f64,
    boost_val: *mut sys::cuDoubleComplex,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cusparseZcsrilu02_numericBoost,
            handle,
            info,
            enable_boost,
            tol,
            boost_val,
        )
    }
}

/// Sorts each row of a CSR matrix of complex `f64` by column, values too, and keeps the permutation in `info`.
///
/// The C function `cusparseZcsru2csr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZcsru2csr(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrVal: *mut sys::cuDoubleComplex,
    csrRowPtr: *const c_int,
    csrColInd: *mut c_int,
    info: sys::csru2csrInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseZcsru2csr,
            handle,
            m,
            n,
            nnz,
            descrA,
            csrVal,
            csrRowPtr,
            csrColInd,
            info,
            pBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed to sort a CSR matrix of complex `f64`, or to undo that.
///
/// The C function `cusparseZcsru2csr_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZcsru2csr_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    csrVal: *mut sys::cuDoubleComplex,
    csrRowPtr: *const c_int,
    csrColInd: *mut c_int,
    info: sys::csru2csrInfo_t,
    pBufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseZcsru2csr_bufferSizeExt,
            handle,
            m,
            n,
            nnz,
            csrVal,
            csrRowPtr,
            csrColInd,
            info,
            pBufferSizeInBytes,
        )
    }
}

/// Converts a BSR matrix of complex `f64` with rectangular blocks to CSR. Every element of each block becomes an entry, zeros too.
///
/// The C function `cusparseZgebsr2csr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZgebsr2csr(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const sys::cuDoubleComplex,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *mut sys::cuDoubleComplex,
    csrSortedRowPtrC: *mut c_int,
    csrSortedColIndC: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusparseZgebsr2csr,
            handle,
            dirA,
            mb,
            nb,
            descrA,
            bsrSortedValA,
            bsrSortedRowPtrA,
            bsrSortedColIndA,
            rowBlockDim,
            colBlockDim,
            descrC,
            csrSortedValC,
            csrSortedRowPtrC,
            csrSortedColIndC,
        )
    }
}

/// Reorders the blocks of a BSR matrix of complex `f64` from block rows to block columns. The blocks themselves are not transposed.
///
/// The C function `cusparseZgebsr2gebsc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZgebsr2gebsc(
    handle: sys::cusparseHandle_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    bsrSortedVal: *const sys::cuDoubleComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    bscVal: *mut sys::cuDoubleComplex,
    bscRowInd: *mut c_int,
    bscColPtr: *mut c_int,
    copyValues: sys::cusparseAction_t,
    idxBase: sys::cusparseIndexBase_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cusparseZgebsr2gebsc,
            handle,
            mb,
            nb,
            nnzb,
            bsrSortedVal,
            bsrSortedRowPtr,
            bsrSortedColInd,
            rowBlockDim,
            colBlockDim,
            bscVal,
            bscRowInd,
            bscColPtr,
            copyValues,
            idxBase,
            pBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed to convert a general BSR matrix to block columns, in complex `f64`.
///
/// The C function `cusparseZgebsr2gebsc_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZgebsr2gebsc_bufferSize(
    handle: sys::cusparseHandle_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    bsrSortedVal: *const sys::cuDoubleComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseZgebsr2gebsc_bufferSize,
            handle,
            mb,
            nb,
            nnzb,
            bsrSortedVal,
            bsrSortedRowPtr,
            bsrSortedColInd,
            rowBlockDim,
            colBlockDim,
            pBufferSizeInBytes,
        )
    }
}

/// Returns the bytes of device workspace needed to convert a general BSR matrix to block columns, in complex `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseZgebsr2gebsc_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZgebsr2gebsc_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    bsrSortedVal: *const sys::cuDoubleComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseZgebsr2gebsc_bufferSizeExt,
            handle,
            mb,
            nb,
            nnzb,
            bsrSortedVal,
            bsrSortedRowPtr,
            bsrSortedColInd,
            rowBlockDim,
            colBlockDim,
            pBufferSize,
        )
    }
}

/// Converts a BSR matrix of complex `f64` to another block size. The row offsets come from `cusparseXgebsr2gebsrNnz`.
///
/// The C function `cusparseZgebsr2gebsr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZgebsr2gebsr(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const sys::cuDoubleComplex,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    rowBlockDimA: c_int,
    colBlockDimA: c_int,
    descrC: sys::cusparseMatDescr_t,
    bsrSortedValC: *mut sys::cuDoubleComplex,
    bsrSortedRowPtrC: *mut c_int,
    bsrSortedColIndC: *mut c_int,
    rowBlockDimC: c_int,
    colBlockDimC: c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call18(
            &symbols::cusparseZgebsr2gebsr,
            handle,
            dirA,
            mb,
            nb,
            nnzb,
            descrA,
            bsrSortedValA,
            bsrSortedRowPtrA,
            bsrSortedColIndA,
            rowBlockDimA,
            colBlockDimA,
            descrC,
            bsrSortedValC,
            bsrSortedRowPtrC,
            bsrSortedColIndC,
            rowBlockDimC,
            colBlockDimC,
            pBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed to change the block size of a general BSR matrix, in complex `f64`.
///
/// The C function `cusparseZgebsr2gebsr_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZgebsr2gebsr_bufferSize(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const sys::cuDoubleComplex,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    rowBlockDimA: c_int,
    colBlockDimA: c_int,
    rowBlockDimC: c_int,
    colBlockDimC: c_int,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusparseZgebsr2gebsr_bufferSize,
            handle,
            dirA,
            mb,
            nb,
            nnzb,
            descrA,
            bsrSortedValA,
            bsrSortedRowPtrA,
            bsrSortedColIndA,
            rowBlockDimA,
            colBlockDimA,
            rowBlockDimC,
            colBlockDimC,
            pBufferSizeInBytes,
        )
    }
}

/// Returns the bytes of device workspace needed to change the block size of a general BSR matrix, in complex `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseZgebsr2gebsr_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZgebsr2gebsr_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const sys::cuDoubleComplex,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    rowBlockDimA: c_int,
    colBlockDimA: c_int,
    rowBlockDimC: c_int,
    colBlockDimC: c_int,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusparseZgebsr2gebsr_bufferSizeExt,
            handle,
            dirA,
            mb,
            nb,
            nnzb,
            descrA,
            bsrSortedValA,
            bsrSortedRowPtrA,
            bsrSortedColIndA,
            rowBlockDimA,
            colBlockDimA,
            rowBlockDimC,
            colBlockDimC,
            pBufferSize,
        )
    }
}

/// Multiplies a column-major dense matrix of complex `f64` by a sparse vector: `y = alpha * op(A) * x + beta * y`.
///
/// The C function `cusparseZgemvi`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZgemvi(
    handle: sys::cusparseHandle_t,
    transA: sys::cusparseOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    nnz: c_int,
    xVal: *const sys::cuDoubleComplex,
    xInd: *const c_int,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    idxBase: sys::cusparseIndexBase_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusparseZgemvi,
            handle,
            transA,
            m,
            n,
            alpha,
            A,
            lda,
            nnz,
            xVal,
            xInd,
            beta,
            y,
            idxBase,
            pBuffer,
        )
    }
}

/// Returns the size of the device workspace for multiplying a dense matrix of complex `f64` by a sparse vector.
///
/// The C function `cusparseZgemvi_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZgemvi_bufferSize(
    handle: sys::cusparseHandle_t,
    transA: sys::cusparseOperation_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    pBufferSize: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cusparseZgemvi_bufferSize,
            handle,
            transA,
            m,
            n,
            nnz,
            pBufferSize,
        )
    }
}

/// Solves a batch of pentadiagonal systems in complex `f64` by QR, stored with element 0 of every system first, then element 1. It overwrites `x`, and may overwrite the diagonals.
///
/// The C function `cusparseZgpsvInterleavedBatch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZgpsvInterleavedBatch(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    ds: *mut sys::cuDoubleComplex,
    dl: *mut sys::cuDoubleComplex,
    d: *mut sys::cuDoubleComplex,
    du: *mut sys::cuDoubleComplex,
    dw: *mut sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    batchCount: c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseZgpsvInterleavedBatch,
            handle,
            algo,
            m,
            ds,
            dl,
            d,
            du,
            dw,
            x,
            batchCount,
            pBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed to solve an interleaved batch of pentadiagonal systems, in complex `f64`.
///
/// The C function `cusparseZgpsvInterleavedBatch_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZgpsvInterleavedBatch_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    ds: *const sys::cuDoubleComplex,
    dl: *const sys::cuDoubleComplex,
    d: *const sys::cuDoubleComplex,
    du: *const sys::cuDoubleComplex,
    dw: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    batchCount: c_int,
    pBufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseZgpsvInterleavedBatch_bufferSizeExt,
            handle,
            algo,
            m,
            ds,
            dl,
            d,
            du,
            dw,
            x,
            batchCount,
            pBufferSizeInBytes,
        )
    }
}

/// Solves a tridiagonal system in complex `f64` with pivoting, and overwrites the column-major right-hand sides. The first element of `dl` and the last of `du` have to be zero.
///
/// The C function `cusparseZgtsv2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZgtsv2(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const sys::cuDoubleComplex,
    d: *const sys::cuDoubleComplex,
    du: *const sys::cuDoubleComplex,
    B: *mut sys::cuDoubleComplex,
    ldb: c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(&symbols::cusparseZgtsv2, handle, m, n, dl, d, du, B, ldb, pBuffer)
    }
}

/// Solves a batch of tridiagonal systems in complex `f64` that lie `batch_stride` elements apart, without pivoting. The solutions overwrite `x`.
///
/// The C function `cusparseZgtsv2StridedBatch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZgtsv2StridedBatch(
    handle: sys::cusparseHandle_t,
    m: c_int,
    dl: *const sys::cuDoubleComplex,
    d: *const sys::cuDoubleComplex,
    du: *const sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    batchCount: c_int,
    batchStride: c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseZgtsv2StridedBatch,
            handle,
            m,
            dl,
            d,
            du,
            x,
            batchCount,
            batchStride,
            pBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a strided batch of tridiagonal systems, in complex `f64`.
///
/// The C function `cusparseZgtsv2StridedBatch_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZgtsv2StridedBatch_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    dl: *const sys::cuDoubleComplex,
    d: *const sys::cuDoubleComplex,
    du: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    batchCount: c_int,
    batchStride: c_int,
    bufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseZgtsv2StridedBatch_bufferSizeExt,
            handle,
            m,
            dl,
            d,
            du,
            x,
            batchCount,
            batchStride,
            bufferSizeInBytes,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a tridiagonal system with pivoting, in complex `f64`.
///
/// The C function `cusparseZgtsv2_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZgtsv2_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const sys::cuDoubleComplex,
    d: *const sys::cuDoubleComplex,
    du: *const sys::cuDoubleComplex,
    B: *const sys::cuDoubleComplex,
    ldb: c_int,
    bufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseZgtsv2_bufferSizeExt,
            handle,
            m,
            n,
            dl,
            d,
            du,
            B,
            ldb,
            bufferSizeInBytes,
        )
    }
}

/// Solves a tridiagonal system in complex `f64` without pivoting, which is faster and less stable, and overwrites the right-hand sides. The first element of `dl` and the last of `du` have to be zero.
///
/// The C function `cusparseZgtsv2_nopivot`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZgtsv2_nopivot(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const sys::cuDoubleComplex,
    d: *const sys::cuDoubleComplex,
    du: *const sys::cuDoubleComplex,
    B: *mut sys::cuDoubleComplex,
    ldb: c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseZgtsv2_nopivot,
            handle,
            m,
            n,
            dl,
            d,
            du,
            B,
            ldb,
            pBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a tridiagonal system without pivoting, in complex `f64`.
///
/// The C function `cusparseZgtsv2_nopivot_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZgtsv2_nopivot_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const sys::cuDoubleComplex,
    d: *const sys::cuDoubleComplex,
    du: *const sys::cuDoubleComplex,
    B: *const sys::cuDoubleComplex,
    ldb: c_int,
    bufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseZgtsv2_nopivot_bufferSizeExt,
            handle,
            m,
            n,
            dl,
            d,
            du,
            B,
            ldb,
            bufferSizeInBytes,
        )
    }
}

/// Solves a batch of tridiagonal systems in complex `f64`, stored with element 0 of every system first, then element 1. `algo` is 0 for Thomas's method, 1 for pivoted LU or 2 for QR. It overwrites `x`, and may overwrite the diagonals.
///
/// The C function `cusparseZgtsvInterleavedBatch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZgtsvInterleavedBatch(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    dl: *mut sys::cuDoubleComplex,
    d: *mut sys::cuDoubleComplex,
    du: *mut sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    batchCount: c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseZgtsvInterleavedBatch,
            handle,
            algo,
            m,
            dl,
            d,
            du,
            x,
            batchCount,
            pBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed to solve an interleaved batch of tridiagonal systems, in complex `f64`.
///
/// The C function `cusparseZgtsvInterleavedBatch_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZgtsvInterleavedBatch_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    dl: *const sys::cuDoubleComplex,
    d: *const sys::cuDoubleComplex,
    du: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    batchCount: c_int,
    pBufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseZgtsvInterleavedBatch_bufferSizeExt,
            handle,
            algo,
            m,
            dl,
            d,
            du,
            x,
            batchCount,
            pBufferSizeInBytes,
        )
    }
}

/// Counts the nonzeros of a column-major dense matrix of complex `f64`, in each row or column and in all.
///
/// The C function `cusparseZnnz`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZnnz(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descrA: sys::cusparseMatDescr_t,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    nnzPerRowCol: *mut c_int,
    nnzTotalDevHostPtr: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseZnnz,
            handle,
            dirA,
            m,
            n,
            descrA,
            A,
            lda,
            nnzPerRowCol,
            nnzTotalDevHostPtr,
        )
    }
}

/// Counts the entries of a CSR matrix of complex `f64` whose magnitude is above `tol`, in each row and in all.
///
/// The C function `cusparseZnnz_compress`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseZnnz_compress(
    handle: sys::cusparseHandle_t,
    m: c_int,
    descr: sys::cusparseMatDescr_t,
    csrSortedValA: *const sys::cuDoubleComplex,
    csrSortedRowPtrA: *const c_int,
    nnzPerRow: *mut c_int,
    nnzC: *mut c_int,
    tol: sys::cuDoubleComplex,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusparseZnnz_compress,
            handle,
            m,
            descr,
            csrSortedValA,
            csrSortedRowPtrA,
            nnzPerRow,
            nnzC,
            tol,
        )
    }
}
