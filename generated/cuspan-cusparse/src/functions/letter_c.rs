// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=bba0c589ad9f966a24540170c0dc7dc564aa016e3b3a12be866e72b04bdbd892
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter c".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Converts a BSR matrix of complex `f32` to CSR. Every element of each block becomes an entry, zeros too.
///
/// The C function `cusparseCbsr2csr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCbsr2csr(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const sys::cuComplex,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockDim: c_int,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *mut sys::cuComplex,
    csrSortedRowPtrC: *mut c_int,
    csrSortedColIndC: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusparseCbsr2csr,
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

/// Overwrites the lower triangle of a BSR matrix of complex `f32` with its incomplete Cholesky factor, with no fill-in. Ask the `_zeroPivot` call whether it broke down.
///
/// The C function `cusparseCbsric02`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCbsric02(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut sys::cuComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockDim: c_int,
    info: sys::bsric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseCbsric02,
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

/// Analyses the pattern ahead of an incomplete Cholesky factorization of a BSR matrix of complex `f32`. It also notes any diagonal entry that is missing.
///
/// The C function `cusparseCbsric02_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCbsric02_analysis(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *const sys::cuComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockDim: c_int,
    info: sys::bsric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pInputBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseCbsric02_analysis,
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

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a BSR matrix of complex `f32`.
///
/// The C function `cusparseCbsric02_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCbsric02_bufferSize(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut sys::cuComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockDim: c_int,
    info: sys::bsric02Info_t,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseCbsric02_bufferSize,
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

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a BSR matrix of complex `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseCbsric02_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCbsric02_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut sys::cuComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockSize: c_int,
    info: sys::bsric02Info_t,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseCbsric02_bufferSizeExt,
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

/// Overwrites a BSR matrix of complex `f32` with its incomplete LU factors, with no fill-in and no pivoting. Ask the `_zeroPivot` call whether it broke down.
///
/// The C function `cusparseCbsrilu02`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCbsrilu02(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut sys::cuComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockDim: c_int,
    info: sys::bsrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseCbsrilu02,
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

/// Analyses the pattern ahead of an incomplete LU factorization of a BSR matrix of complex `f32`. It also notes any diagonal entry that is missing.
///
/// The C function `cusparseCbsrilu02_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCbsrilu02_analysis(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut sys::cuComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockDim: c_int,
    info: sys::bsrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseCbsrilu02_analysis,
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

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a BSR matrix of complex `f32`.
///
/// The C function `cusparseCbsrilu02_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCbsrilu02_bufferSize(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut sys::cuComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockDim: c_int,
    info: sys::bsrilu02Info_t,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseCbsrilu02_bufferSize,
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

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a BSR matrix of complex `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseCbsrilu02_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCbsrilu02_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut sys::cuComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockSize: c_int,
    info: sys::bsrilu02Info_t,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseCbsrilu02_bufferSizeExt,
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

/// Chooses whether the incomplete LU factorization of a BSR matrix of complex `f32` replaces pivots no larger than `tol` with `boost_val`.
///
/// The C function `cusparseCbsrilu02_numericBoost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCbsrilu02_numericBoost(
    handle: sys::cusparseHandle_t,
    info: sys::bsrilu02Info_t,
    enable_boost: c_int,
    tol: *mut f64,
    boost_val: *mut sys::cuComplex,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cusparseCbsrilu02_numericBoost,
            handle,
            info,
            enable_boost,
            tol,
            boost_val,
        )
    }
}

/// Multiplies a BSR matrix of complex `f32` by a column-major dense one: `C = alpha * A * op(B) + beta * C`. `mb`, `kb` and `nnzb` count blocks.
///
/// The C function `cusparseCbsrmm`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCbsrmm(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    transB: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    kb: c_int,
    nnzb: c_int,
    alpha: *const sys::cuComplex,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const sys::cuComplex,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockSize: c_int,
    B: *const sys::cuComplex,
    ldb: c_int,
    beta: *const sys::cuComplex,
    C: *mut sys::cuComplex,
    ldc: c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call19(
            &symbols::cusparseCbsrmm,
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

/// Multiplies a BSR matrix of complex `f32` by a dense vector: `y = alpha * A * x + beta * y`. `mb`, `nb` and `nnzb` count blocks.
///
/// The C function `cusparseCbsrmv`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCbsrmv(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    alpha: *const sys::cuComplex,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const sys::cuComplex,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockDim: c_int,
    x: *const sys::cuComplex,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cusparseCbsrmv,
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

/// Analyses the pattern ahead of solving for several vectors with a triangular BSR matrix of complex `f32`. It also notes any diagonal entry that is missing.
///
/// The C function `cusparseCbsrsm2_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCbsrsm2_analysis(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    transXY: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *const sys::cuComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockSize: c_int,
    info: sys::bsrsm2Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cusparseCbsrsm2_analysis,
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

/// Returns the bytes of device workspace needed for solving for several vectors with a triangular BSR matrix of complex `f32`.
///
/// The C function `cusparseCbsrsm2_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCbsrsm2_bufferSize(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    transXY: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut sys::cuComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockSize: c_int,
    info: sys::bsrsm2Info_t,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusparseCbsrsm2_bufferSize,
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

/// Returns the bytes of device workspace needed for solving for several vectors with a triangular BSR matrix of complex `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseCbsrsm2_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCbsrsm2_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    transB: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut sys::cuComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockSize: c_int,
    info: sys::bsrsm2Info_t,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusparseCbsrsm2_bufferSizeExt,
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

/// Solves for several column-major right-hand sides at once, with a triangular BSR matrix of complex `f32` that has been analysed.
///
/// The C function `cusparseCbsrsm2_solve`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCbsrsm2_solve(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    transXY: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    alpha: *const sys::cuComplex,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *const sys::cuComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockSize: c_int,
    info: sys::bsrsm2Info_t,
    B: *const sys::cuComplex,
    ldb: c_int,
    X: *mut sys::cuComplex,
    ldx: c_int,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call20(
            &symbols::cusparseCbsrsm2_solve,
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

/// Analyses the pattern ahead of solving for a vector with a triangular BSR matrix of complex `f32`. It also notes any diagonal entry that is missing.
///
/// The C function `cusparseCbsrsv2_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCbsrsv2_analysis(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const sys::cuComplex,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockDim: c_int,
    info: sys::bsrsv2Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusparseCbsrsv2_analysis,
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

/// Returns the bytes of device workspace needed for solving for a vector with a triangular BSR matrix of complex `f32`.
///
/// The C function `cusparseCbsrsv2_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCbsrsv2_bufferSize(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *mut sys::cuComplex,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockDim: c_int,
    info: sys::bsrsv2Info_t,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseCbsrsv2_bufferSize,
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

/// Returns the bytes of device workspace needed for solving for a vector with a triangular BSR matrix of complex `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseCbsrsv2_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCbsrsv2_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *mut sys::cuComplex,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockSize: c_int,
    info: sys::bsrsv2Info_t,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseCbsrsv2_bufferSizeExt,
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

/// Solves `op(A) * x = alpha * f` with a triangular BSR matrix of complex `f32` that has been analysed.
///
/// The C function `cusparseCbsrsv2_solve`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCbsrsv2_solve(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    alpha: *const sys::cuComplex,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const sys::cuComplex,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockDim: c_int,
    info: sys::bsrsv2Info_t,
    f: *const sys::cuComplex,
    x: *mut sys::cuComplex,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cusparseCbsrsv2_solve,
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

/// Multiplies chosen block rows of a BSR matrix of complex `f32` by a dense vector. The rest of `y` stays as it is, and each row has its own start and end offset.
///
/// The C function `cusparseCbsrxmv`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCbsrxmv(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    sizeOfMask: c_int,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    alpha: *const sys::cuComplex,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const sys::cuComplex,
    bsrSortedMaskPtrA: *const c_int,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedEndPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockDim: c_int,
    x: *const sys::cuComplex,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call18(
            &symbols::cusparseCbsrxmv,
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

/// Converts a CSR matrix of complex `f32` to BSR with square blocks. The row offsets come from `cusparseXcsr2bsrNnz`.
///
/// The C function `cusparseCcsr2bsr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier. Use `cusparseCcsr2gebsr`.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[deprecated(note = "use `cusparseCcsr2gebsr`")]
#[inline]
pub unsafe fn cusparseCcsr2bsr(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const sys::cuComplex,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    blockDim: c_int,
    descrC: sys::cusparseMatDescr_t,
    bsrSortedValC: *mut sys::cuComplex,
    bsrSortedRowPtrC: *mut c_int,
    bsrSortedColIndC: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusparseCcsr2bsr,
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

/// Copies a CSR matrix of complex `f32` without the entries whose magnitude is at most `tol`. The counts come from `nnz_compress`.
///
/// The C function `cusparseCcsr2csr_compress`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCcsr2csr_compress(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const sys::cuComplex,
    csrSortedColIndA: *const c_int,
    csrSortedRowPtrA: *const c_int,
    nnzA: c_int,
    nnzPerRow: *const c_int,
    csrSortedValC: *mut sys::cuComplex,
    csrSortedColIndC: *mut c_int,
    csrSortedRowPtrC: *mut c_int,
    tol: sys::cuComplex,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusparseCcsr2csr_compress,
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

/// Puts a CSR matrix of complex `f32` back in the order that it had before `csru2csr` sorted it.
///
/// The C function `cusparseCcsr2csru`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCcsr2csru(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrVal: *mut sys::cuComplex,
    csrRowPtr: *const c_int,
    csrColInd: *mut c_int,
    info: sys::csru2csrInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseCcsr2csru,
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

/// Converts a CSR matrix of complex `f32` to BSR with rectangular blocks. The row offsets come from `cusparseXcsr2gebsrNnz`.
///
/// The C function `cusparseCcsr2gebsr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCcsr2gebsr(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const sys::cuComplex,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    descrC: sys::cusparseMatDescr_t,
    bsrSortedValC: *mut sys::cuComplex,
    bsrSortedRowPtrC: *mut c_int,
    bsrSortedColIndC: *mut c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cusparseCcsr2gebsr,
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

/// Returns the bytes of device workspace needed to convert a CSR matrix to general BSR, in complex `f32`.
///
/// The C function `cusparseCcsr2gebsr_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCcsr2gebsr_bufferSize(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const sys::cuComplex,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseCcsr2gebsr_bufferSize,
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

/// Returns the bytes of device workspace needed to convert a CSR matrix to general BSR, in complex `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseCcsr2gebsr_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCcsr2gebsr_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const sys::cuComplex,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseCcsr2gebsr_bufferSizeExt,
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

/// Colours the graph of a CSR matrix of complex `f32` so that neighbours differ, and can order the rows by colour. The pattern has to be symmetric.
///
/// The C function `cusparseCcsrcolor`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCcsrcolor(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const sys::cuComplex,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    fractionToColor: *const f32,
    ncolors: *mut c_int,
    coloring: *mut c_int,
    reordering: *mut c_int,
    info: sys::cusparseColorInfo_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseCcsrcolor,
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

/// Adds two CSR matrices of complex `f32`: `C = alpha * A + beta * B`. The row offsets of `C` come from `cusparseXcsrgeam2Nnz`.
///
/// The C function `cusparseCcsrgeam2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCcsrgeam2(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuComplex,
    descrA: sys::cusparseMatDescr_t,
    nnzA: c_int,
    csrSortedValA: *const sys::cuComplex,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    beta: *const sys::cuComplex,
    descrB: sys::cusparseMatDescr_t,
    nnzB: c_int,
    csrSortedValB: *const sys::cuComplex,
    csrSortedRowPtrB: *const c_int,
    csrSortedColIndB: *const c_int,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *mut sys::cuComplex,
    csrSortedRowPtrC: *mut c_int,
    csrSortedColIndC: *mut c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call20(
            &symbols::cusparseCcsrgeam2,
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

/// Returns the bytes of device workspace needed to add two CSR matrices of complex `f32`.
///
/// The C function `cusparseCcsrgeam2_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCcsrgeam2_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuComplex,
    descrA: sys::cusparseMatDescr_t,
    nnzA: c_int,
    csrSortedValA: *const sys::cuComplex,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    beta: *const sys::cuComplex,
    descrB: sys::cusparseMatDescr_t,
    nnzB: c_int,
    csrSortedValB: *const sys::cuComplex,
    csrSortedRowPtrB: *const c_int,
    csrSortedColIndB: *const c_int,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *const sys::cuComplex,
    csrSortedRowPtrC: *const c_int,
    csrSortedColIndC: *const c_int,
    pBufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call20(
            &symbols::cusparseCcsrgeam2_bufferSizeExt,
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

/// Overwrites the lower triangle of a CSR matrix of complex `f32` with its incomplete Cholesky factor, with no fill-in. Ask the `_zeroPivot` call whether it broke down.
///
/// The C function `cusparseCcsric02`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCcsric02(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA_valM: *mut sys::cuComplex,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    info: sys::csric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseCcsric02,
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

/// Analyses the pattern ahead of an incomplete Cholesky factorization of a CSR matrix of complex `f32`. It also notes any diagonal entry that is missing.
///
/// The C function `cusparseCcsric02_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCcsric02_analysis(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const sys::cuComplex,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    info: sys::csric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseCcsric02_analysis,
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

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a CSR matrix of complex `f32`.
///
/// The C function `cusparseCcsric02_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCcsric02_bufferSize(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *mut sys::cuComplex,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    info: sys::csric02Info_t,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseCcsric02_bufferSize,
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

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a CSR matrix of complex `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseCcsric02_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCcsric02_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedVal: *mut sys::cuComplex,
    csrSortedRowPtr: *const c_int,
    csrSortedColInd: *const c_int,
    info: sys::csric02Info_t,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseCcsric02_bufferSizeExt,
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

/// Overwrites a CSR matrix of complex `f32` with its incomplete LU factors, with no fill-in and no pivoting. Ask the `_zeroPivot` call whether it broke down.
///
/// The C function `cusparseCcsrilu02`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCcsrilu02(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA_valM: *mut sys::cuComplex,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    info: sys::csrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseCcsrilu02,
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

/// Analyses the pattern ahead of an incomplete LU factorization of a CSR matrix of complex `f32`. It also notes any diagonal entry that is missing.
///
/// The C function `cusparseCcsrilu02_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCcsrilu02_analysis(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const sys::cuComplex,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    info: sys::csrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseCcsrilu02_analysis,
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

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a CSR matrix of complex `f32`.
///
/// The C function `cusparseCcsrilu02_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCcsrilu02_bufferSize(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *mut sys::cuComplex,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    info: sys::csrilu02Info_t,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseCcsrilu02_bufferSize,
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

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a CSR matrix of complex `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseCcsrilu02_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCcsrilu02_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedVal: *mut sys::cuComplex,
    csrSortedRowPtr: *const c_int,
    csrSortedColInd: *const c_int,
    info: sys::csrilu02Info_t,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseCcsrilu02_bufferSizeExt,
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

/// Chooses whether the incomplete LU factorization of a CSR matrix of complex `f32` replaces pivots no larger than `tol` with `boost_val`.
///
/// The C function `cusparseCcsrilu02_numericBoost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCcsrilu02_numericBoost(
    handle: sys::cusparseHandle_t,
    info: sys::csrilu02Info_t,
    enable_boost: c_int,
    tol: *mut f64,
    boost_val: *mut sys::cuComplex,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cusparseCcsrilu02_numericBoost,
            handle,
            info,
            enable_boost,
            tol,
            boost_val,
        )
    }
}

/// Sorts each row of a CSR matrix of complex `f32` by column, values too, and keeps the permutation in `info`.
///
/// The C function `cusparseCcsru2csr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCcsru2csr(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrVal: *mut sys::cuComplex,
    csrRowPtr: *const c_int,
    csrColInd: *mut c_int,
    info: sys::csru2csrInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseCcsru2csr,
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

/// Returns the bytes of device workspace needed to sort a CSR matrix of complex `f32`, or to undo that.
///
/// The C function `cusparseCcsru2csr_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCcsru2csr_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    csrVal: *mut sys::cuComplex,
    csrRowPtr: *const c_int,
    csrColInd: *mut c_int,
    info: sys::csru2csrInfo_t,
    pBufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseCcsru2csr_bufferSizeExt,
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

/// Converts a BSR matrix of complex `f32` with rectangular blocks to CSR. Every element of each block becomes an entry, zeros too.
///
/// The C function `cusparseCgebsr2csr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCgebsr2csr(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const sys::cuComplex,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *mut sys::cuComplex,
    csrSortedRowPtrC: *mut c_int,
    csrSortedColIndC: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusparseCgebsr2csr,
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

/// Reorders the blocks of a BSR matrix of complex `f32` from block rows to block columns. The blocks themselves are not transposed.
///
/// The C function `cusparseCgebsr2gebsc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCgebsr2gebsc(
    handle: sys::cusparseHandle_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    bsrSortedVal: *const sys::cuComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    bscVal: *mut sys::cuComplex,
    bscRowInd: *mut c_int,
    bscColPtr: *mut c_int,
    copyValues: sys::cusparseAction_t,
    idxBase: sys::cusparseIndexBase_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cusparseCgebsr2gebsc,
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

/// Returns the bytes of device workspace needed to convert a general BSR matrix to block columns, in complex `f32`.
///
/// The C function `cusparseCgebsr2gebsc_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCgebsr2gebsc_bufferSize(
    handle: sys::cusparseHandle_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    bsrSortedVal: *const sys::cuComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseCgebsr2gebsc_bufferSize,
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

/// Returns the bytes of device workspace needed to convert a general BSR matrix to block columns, in complex `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseCgebsr2gebsc_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCgebsr2gebsc_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    bsrSortedVal: *const sys::cuComplex,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseCgebsr2gebsc_bufferSizeExt,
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

/// Converts a BSR matrix of complex `f32` to another block size. The row offsets come from `cusparseXgebsr2gebsrNnz`.
///
/// The C function `cusparseCgebsr2gebsr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCgebsr2gebsr(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const sys::cuComplex,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    rowBlockDimA: c_int,
    colBlockDimA: c_int,
    descrC: sys::cusparseMatDescr_t,
    bsrSortedValC: *mut sys::cuComplex,
    bsrSortedRowPtrC: *mut c_int,
    bsrSortedColIndC: *mut c_int,
    rowBlockDimC: c_int,
    colBlockDimC: c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call18(
            &symbols::cusparseCgebsr2gebsr,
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

/// Returns the bytes of device workspace needed to change the block size of a general BSR matrix, in complex `f32`.
///
/// The C function `cusparseCgebsr2gebsr_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCgebsr2gebsr_bufferSize(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const sys::cuComplex,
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
            &symbols::cusparseCgebsr2gebsr_bufferSize,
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

/// Returns the bytes of device workspace needed to change the block size of a general BSR matrix, in complex `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseCgebsr2gebsr_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCgebsr2gebsr_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const sys::cuComplex,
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
            &symbols::cusparseCgebsr2gebsr_bufferSizeExt,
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

/// Multiplies a column-major dense matrix of complex `f32` by a sparse vector: `y = alpha * op(A) * x + beta * y`.
///
/// The C function `cusparseCgemvi`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCgemvi(
    handle: sys::cusparseHandle_t,
    transA: sys::cusparseOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: c_int,
    nnz: c_int,
    xVal: *const sys::cuComplex,
    xInd: *const c_int,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    idxBase: sys::cusparseIndexBase_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusparseCgemvi,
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

/// Returns the size of the device workspace for multiplying a dense matrix of complex `f32` by a sparse vector.
///
/// The C function `cusparseCgemvi_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCgemvi_bufferSize(
    handle: sys::cusparseHandle_t,
    transA: sys::cusparseOperation_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    pBufferSize: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cusparseCgemvi_bufferSize,
            handle,
            transA,
            m,
            n,
            nnz,
            pBufferSize,
        )
    }
}

/// Solves a batch of pentadiagonal systems in complex `f32` by QR, stored with element 0 of every system first, then element 1. It overwrites `x`, and may overwrite the diagonals.
///
/// The C function `cusparseCgpsvInterleavedBatch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCgpsvInterleavedBatch(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    ds: *mut sys::cuComplex,
    dl: *mut sys::cuComplex,
    d: *mut sys::cuComplex,
    du: *mut sys::cuComplex,
    dw: *mut sys::cuComplex,
    x: *mut sys::cuComplex,
    batchCount: c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseCgpsvInterleavedBatch,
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

/// Returns the bytes of device workspace needed to solve an interleaved batch of pentadiagonal systems, in complex `f32`.
///
/// The C function `cusparseCgpsvInterleavedBatch_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCgpsvInterleavedBatch_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    ds: *const sys::cuComplex,
    dl: *const sys::cuComplex,
    d: *const sys::cuComplex,
    du: *const sys::cuComplex,
    dw: *const sys::cuComplex,
    x: *const sys::cuComplex,
    batchCount: c_int,
    pBufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseCgpsvInterleavedBatch_bufferSizeExt,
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

/// Solves a tridiagonal system in complex `f32` with pivoting, and overwrites the column-major right-hand sides. The first element of `dl` and the last of `du` have to be zero.
///
/// The C function `cusparseCgtsv2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCgtsv2(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const sys::cuComplex,
    d: *const sys::cuComplex,
    du: *const sys::cuComplex,
    B: *mut sys::cuComplex,
    ldb: c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(&symbols::cusparseCgtsv2, handle, m, n, dl, d, du, B, ldb, pBuffer)
    }
}

/// Solves a batch of tridiagonal systems in complex `f32` that lie `batch_stride` elements apart, without pivoting. The solutions overwrite `x`.
///
/// The C function `cusparseCgtsv2StridedBatch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCgtsv2StridedBatch(
    handle: sys::cusparseHandle_t,
    m: c_int,
    dl: *const sys::cuComplex,
    d: *const sys::cuComplex,
    du: *const sys::cuComplex,
    x: *mut sys::cuComplex,
    batchCount: c_int,
    batchStride: c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseCgtsv2StridedBatch,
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

/// Returns the bytes of device workspace needed to solve a strided batch of tridiagonal systems, in complex `f32`.
///
/// The C function `cusparseCgtsv2StridedBatch_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCgtsv2StridedBatch_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    dl: *const sys::cuComplex,
    d: *const sys::cuComplex,
    du: *const sys::cuComplex,
    x: *const sys::cuComplex,
    batchCount: c_int,
    batchStride: c_int,
    bufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseCgtsv2StridedBatch_bufferSizeExt,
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

/// Returns the bytes of device workspace needed to solve a tridiagonal system with pivoting, in complex `f32`.
///
/// The C function `cusparseCgtsv2_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCgtsv2_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const sys::cuComplex,
    d: *const sys::cuComplex,
    du: *const sys::cuComplex,
    B: *const sys::cuComplex,
    ldb: c_int,
    bufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseCgtsv2_bufferSizeExt,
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

/// Solves a tridiagonal system in complex `f32` without pivoting, which is faster and less stable, and overwrites the right-hand sides. The first element of `dl` and the last of `du` have to be zero.
///
/// The C function `cusparseCgtsv2_nopivot`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCgtsv2_nopivot(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const sys::cuComplex,
    d: *const sys::cuComplex,
    du: *const sys::cuComplex,
    B: *mut sys::cuComplex,
    ldb: c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseCgtsv2_nopivot,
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

/// Returns the bytes of device workspace needed to solve a tridiagonal system without pivoting, in complex `f32`.
///
/// The C function `cusparseCgtsv2_nopivot_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCgtsv2_nopivot_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const sys::cuComplex,
    d: *const sys::cuComplex,
    du: *const sys::cuComplex,
    B: *const sys::cuComplex,
    ldb: c_int,
    bufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseCgtsv2_nopivot_bufferSizeExt,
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

/// Solves a batch of tridiagonal systems in complex `f32`, stored with element 0 of every system first, then element 1. `algo` is 0 for Thomas's method, 1 for pivoted LU or 2 for QR. It overwrites `x`, and may overwrite the diagonals.
///
/// The C function `cusparseCgtsvInterleavedBatch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCgtsvInterleavedBatch(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    dl: *mut sys::cuComplex,
    d: *mut sys::cuComplex,
    du: *mut sys::cuComplex,
    x: *mut sys::cuComplex,
    batchCount: c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseCgtsvInterleavedBatch,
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

/// Returns the bytes of device workspace needed to solve an interleaved batch of tridiagonal systems, in complex `f32`.
///
/// The C function `cusparseCgtsvInterleavedBatch_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCgtsvInterleavedBatch_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    dl: *const sys::cuComplex,
    d: *const sys::cuComplex,
    du: *const sys::cuComplex,
    x: *const sys::cuComplex,
    batchCount: c_int,
    pBufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseCgtsvInterleavedBatch_bufferSizeExt,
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

/// Counts the nonzeros of a column-major dense matrix of complex `f32`, in each row or column and in all.
///
/// The C function `cusparseCnnz`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCnnz(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descrA: sys::cusparseMatDescr_t,
    A: *const sys::cuComplex,
    lda: c_int,
    nnzPerRowCol: *mut c_int,
    nnzTotalDevHostPtr: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseCnnz,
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

/// Counts the entries of a CSR matrix of complex `f32` whose magnitude is above `tol`, in each row and in all.
///
/// The C function `cusparseCnnz_compress`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCnnz_compress(
    handle: sys::cusparseHandle_t,
    m: c_int,
    descr: sys::cusparseMatDescr_t,
    csrSortedValA: *const sys::cuComplex,
    csrSortedRowPtrA: *const c_int,
    nnzPerRow: *mut c_int,
    nnzC: *mut c_int,
    tol: sys::cuComplex,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusparseCnnz_compress,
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

/// Returns the sizes, device addresses, types and index base of a matrix in Blocked-ELL format. The data is for reading only.
///
/// The C function `cusparseConstBlockedEllGet`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseConstBlockedEllGet(
    spMatDescr: sys::cusparseConstSpMatDescr_t,
    rows: *mut i64,
    cols: *mut i64,
    ellBlockSize: *mut i64,
    ellCols: *mut i64,
    ellColInd: *mut *const c_void,
    ellValue: *mut *const c_void,
    ellIdxType: *mut sys::cusparseIndexType_t,
    idxBase: *mut sys::cusparseIndexBase_t,
    valueType: *mut sys::cudaDataType,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseConstBlockedEllGet,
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

/// Returns the sizes, device addresses, types and index base of a matrix in coordinate (COO) format. The data is for reading only.
///
/// The C function `cusparseConstCooGet`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseConstCooGet(
    spMatDescr: sys::cusparseConstSpMatDescr_t,
    rows: *mut i64,
    cols: *mut i64,
    nnz: *mut i64,
    cooRowInd: *mut *const c_void,
    cooColInd: *mut *const c_void,
    cooValues: *mut *const c_void,
    idxType: *mut sys::cusparseIndexType_t,
    idxBase: *mut sys::cusparseIndexBase_t,
    valueType: *mut sys::cudaDataType,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseConstCooGet,
            spMatDescr,
            rows,
            cols,
            nnz,
            cooRowInd,
            cooColInd,
            cooValues,
            idxType,
            idxBase,
            valueType,
        )
    }
}

/// Returns the sizes, device addresses, types and index base of a matrix in compressed sparse column (CSC) format. The data is for reading only.
///
/// The C function `cusparseConstCscGet`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseConstCscGet(
    spMatDescr: sys::cusparseConstSpMatDescr_t,
    rows: *mut i64,
    cols: *mut i64,
    nnz: *mut i64,
    cscColOffsets: *mut *const c_void,
    cscRowInd: *mut *const c_void,
    cscValues: *mut *const c_void,
    cscColOffsetsType: *mut sys::cusparseIndexType_t,
    cscRowIndType: *mut sys::cusparseIndexType_t,
    idxBase: *mut sys::cusparseIndexBase_t,
    valueType: *mut sys::cudaDataType,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseConstCscGet,
            spMatDescr,
            rows,
            cols,
            nnz,
            cscColOffsets,
            cscRowInd,
            cscValues,
            cscColOffsetsType,
            cscRowIndType,
            idxBase,
            valueType,
        )
    }
}

/// Returns the sizes, device addresses, types and index base of a matrix in compressed sparse row (CSR) format. The data is for reading only.
///
/// The C function `cusparseConstCsrGet`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseConstCsrGet(
    spMatDescr: sys::cusparseConstSpMatDescr_t,
    rows: *mut i64,
    cols: *mut i64,
    nnz: *mut i64,
    csrRowOffsets: *mut *const c_void,
    csrColInd: *mut *const c_void,
    csrValues: *mut *const c_void,
    csrRowOffsetsType: *mut sys::cusparseIndexType_t,
    csrColIndType: *mut sys::cusparseIndexType_t,
    idxBase: *mut sys::cusparseIndexBase_t,
    valueType: *mut sys::cudaDataType,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseConstCsrGet,
            spMatDescr,
            rows,
            cols,
            nnz,
            csrRowOffsets,
            csrColInd,
            csrValues,
            csrRowOffsetsType,
            csrColIndType,
            idxBase,
            valueType,
        )
    }
}

/// Returns a dense matrix's shape, leading dimension, device address, type and order. The data is for reading only.
///
/// The C function `cusparseConstDnMatGet`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseConstDnMatGet(
    dnMatDescr: sys::cusparseConstDnMatDescr_t,
    rows: *mut i64,
    cols: *mut i64,
    ld: *mut i64,
    values: *mut *const c_void,
    type_: *mut sys::cudaDataType,
    order: *mut sys::cusparseOrder_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusparseConstDnMatGet,
            dnMatDescr,
            rows,
            cols,
            ld,
            values,
            type_,
            order,
        )
    }
}

/// Returns the device address of the values of a dense matrix. The data is for reading only.
///
/// The C function `cusparseConstDnMatGetValues`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseConstDnMatGetValues(
    dnMatDescr: sys::cusparseConstDnMatDescr_t,
    values: *mut *const c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusparseConstDnMatGetValues, dnMatDescr, values) }
}

/// Returns a dense vector's length, the device address of its values, and their type. The data is for reading only.
///
/// The C function `cusparseConstDnVecGet`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseConstDnVecGet(
    dnVecDescr: sys::cusparseConstDnVecDescr_t,
    size: *mut i64,
    values: *mut *const c_void,
    valueType: *mut sys::cudaDataType,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cusparseConstDnVecGet,
            dnVecDescr,
            size,
            values,
            valueType,
        )
    }
}

/// Returns the device address of the values of a dense vector. The data is for reading only.
///
/// The C function `cusparseConstDnVecGetValues`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseConstDnVecGetValues(
    dnVecDescr: sys::cusparseConstDnVecDescr_t,
    values: *mut *const c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusparseConstDnVecGetValues, dnVecDescr, values) }
}

/// Returns the device address of the values of a sparse matrix. The data is for reading only.
///
/// The C function `cusparseConstSpMatGetValues`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseConstSpMatGetValues(
    spMatDescr: sys::cusparseConstSpMatDescr_t,
    values: *mut *const c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusparseConstSpMatGetValues, spMatDescr, values) }
}

/// Returns a sparse vector's length, number of entries, device addresses, types and index base. The data is for reading only.
///
/// The C function `cusparseConstSpVecGet`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseConstSpVecGet(
    spVecDescr: sys::cusparseConstSpVecDescr_t,
    size: *mut i64,
    nnz: *mut i64,
    indices: *mut *const c_void,
    values: *mut *const c_void,
    idxType: *mut sys::cusparseIndexType_t,
    idxBase: *mut sys::cusparseIndexBase_t,
    valueType: *mut sys::cudaDataType,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusparseConstSpVecGet,
            spVecDescr,
            size,
            nnz,
            indices,
            values,
            idxType,
            idxBase,
            valueType,
        )
    }
}

/// Returns the device address of the values of a sparse vector. The data is for reading only.
///
/// The C function `cusparseConstSpVecGetValues`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseConstSpVecGetValues(
    spVecDescr: sys::cusparseConstSpVecDescr_t,
    values: *mut *const c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusparseConstSpVecGetValues, spVecDescr, values) }
}

/// Returns the sizes, device addresses, types and index base of a matrix in coordinate (COO) format.
///
/// The C function `cusparseCooGet`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCooGet(
    spMatDescr: sys::cusparseSpMatDescr_t,
    rows: *mut i64,
    cols: *mut i64,
    nnz: *mut i64,
    cooRowInd: *mut *mut c_void,
    cooColInd: *mut *mut c_void,
    cooValues: *mut *mut c_void,
    idxType: *mut sys::cusparseIndexType_t,
    idxBase: *mut sys::cusparseIndexBase_t,
    valueType: *mut sys::cudaDataType,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseCooGet,
            spMatDescr,
            rows,
            cols,
            nnz,
            cooRowInd,
            cooColInd,
            cooValues,
            idxType,
            idxBase,
            valueType,
        )
    }
}

/// Points a matrix in coordinate (COO) format at other device arrays for its indices and values, without copying them.
///
/// The C function `cusparseCooSetPointers`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCooSetPointers(
    spMatDescr: sys::cusparseSpMatDescr_t,
    cooRows: *mut c_void,
    cooColumns: *mut c_void,
    cooValues: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cusparseCooSetPointers,
            spMatDescr,
            cooRows,
            cooColumns,
            cooValues,
        )
    }
}

/// Makes a descriptor in coordinate (COO) format stand for a batch of matrices at fixed strides. The strides count elements.
///
/// The C function `cusparseCooSetStridedBatch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCooSetStridedBatch(
    spMatDescr: sys::cusparseSpMatDescr_t,
    batchCount: c_int,
    batchStride: i64,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cusparseCooSetStridedBatch,
            spMatDescr,
            batchCount,
            batchStride,
        )
    }
}

/// Makes a cuSPARSE handle for the current device. Keep the handle and reuse it. Free what it makes with `cusparseDestroy`.
///
/// The C function `cusparseCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreate(
    handle: *mut sys::cusparseHandle_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseCreate, handle) }
}

/// Describes a sparse matrix in Blocked-ELL format. The descriptor borrows the device arrays, and copies nothing. Free what it makes with `cusparseDestroySpMat`.
///
/// The C function `cusparseCreateBlockedEll`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreateBlockedEll(
    spMatDescr: *mut sys::cusparseSpMatDescr_t,
    rows: i64,
    cols: i64,
    ellBlockSize: i64,
    ellCols: i64,
    ellColInd: *mut c_void,
    ellValue: *mut c_void,
    ellIdxType: sys::cusparseIndexType_t,
    idxBase: sys::cusparseIndexBase_t,
    valueType: sys::cudaDataType,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseCreateBlockedEll,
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

/// Describes a sparse matrix in block sparse row (BSR) format. The descriptor borrows the device arrays, and copies nothing. Free what it makes with `cusparseDestroySpMat`.
///
/// The C function `cusparseCreateBsr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreateBsr(
    spMatDescr: *mut sys::cusparseSpMatDescr_t,
    brows: i64,
    bcols: i64,
    bnnz: i64,
    rowBlockSize: i64,
    colBlockSize: i64,
    bsrRowOffsets: *mut c_void,
    bsrColInd: *mut c_void,
    bsrValues: *mut c_void,
    bsrRowOffsetsType: sys::cusparseIndexType_t,
    bsrColIndType: sys::cusparseIndexType_t,
    idxBase: sys::cusparseIndexBase_t,
    valueType: sys::cudaDataType,
    order: sys::cusparseOrder_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusparseCreateBsr,
            spMatDescr,
            brows,
            bcols,
            bnnz,
            rowBlockSize,
            colBlockSize,
            bsrRowOffsets,
            bsrColInd,
            bsrValues,
            bsrRowOffsetsType,
            bsrColIndType,
            idxBase,
            valueType,
            order,
        )
    }
}

/// Makes an empty object to hold the state of an incomplete Cholesky factorization of a BSR matrix. Free what it makes with `cusparseDestroyBsric02Info`.
///
/// The C function `cusparseCreateBsric02Info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreateBsric02Info(
    info: *mut sys::bsric02Info_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseCreateBsric02Info, info) }
}

/// Makes an empty object to hold the state of an incomplete LU factorization of a BSR matrix. Free what it makes with `cusparseDestroyBsrilu02Info`.
///
/// The C function `cusparseCreateBsrilu02Info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreateBsrilu02Info(
    info: *mut sys::bsrilu02Info_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseCreateBsrilu02Info, info) }
}

/// Makes an empty object to hold the state of a triangular BSR solve for a matrix. Free what it makes with `cusparseDestroyBsrsm2Info`.
///
/// The C function `cusparseCreateBsrsm2Info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreateBsrsm2Info(
    info: *mut sys::bsrsm2Info_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseCreateBsrsm2Info, info) }
}

/// Makes an empty object to hold the state of a triangular BSR solve for a vector. Free what it makes with `cusparseDestroyBsrsv2Info`.
///
/// The C function `cusparseCreateBsrsv2Info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreateBsrsv2Info(
    info: *mut sys::bsrsv2Info_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseCreateBsrsv2Info, info) }
}

/// Makes an empty object to hold the state of the colouring of a graph. Free what it makes with `cusparseDestroyColorInfo`.
///
/// The C function `cusparseCreateColorInfo`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreateColorInfo(
    info: *mut sys::cusparseColorInfo_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseCreateColorInfo, info) }
}

/// Describes a sparse matrix in Blocked-ELL format. The descriptor borrows the device arrays, and copies nothing. The data is for reading only. Free what it makes with `cusparseDestroySpMat`.
///
/// The C function `cusparseCreateConstBlockedEll`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreateConstBlockedEll(
    spMatDescr: *mut sys::cusparseConstSpMatDescr_t,
    rows: i64,
    cols: i64,
    ellBlockSize: i64,
    ellCols: i64,
    ellColInd: *const c_void,
    ellValue: *const c_void,
    ellIdxType: sys::cusparseIndexType_t,
    idxBase: sys::cusparseIndexBase_t,
    valueType: sys::cudaDataType,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseCreateConstBlockedEll,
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

/// Describes a sparse matrix in block sparse row (BSR) format. The descriptor borrows the device arrays, and copies nothing. The data is for reading only. Free what it makes with `cusparseDestroySpMat`.
///
/// The C function `cusparseCreateConstBsr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreateConstBsr(
    spMatDescr: *mut sys::cusparseConstSpMatDescr_t,
    brows: i64,
    bcols: i64,
    bnnz: i64,
    rowBlockDim: i64,
    colBlockDim: i64,
    bsrRowOffsets: *const c_void,
    bsrColInd: *const c_void,
    bsrValues: *const c_void,
    bsrRowOffsetsType: sys::cusparseIndexType_t,
    bsrColIndType: sys::cusparseIndexType_t,
    idxBase: sys::cusparseIndexBase_t,
    valueType: sys::cudaDataType,
    order: sys::cusparseOrder_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusparseCreateConstBsr,
            spMatDescr,
            brows,
            bcols,
            bnnz,
            rowBlockDim,
            colBlockDim,
            bsrRowOffsets,
            bsrColInd,
            bsrValues,
            bsrRowOffsetsType,
            bsrColIndType,
            idxBase,
            valueType,
            order,
        )
    }
}

/// Describes a sparse matrix in coordinate (COO) format. The descriptor borrows the device arrays, and copies nothing. The data is for reading only. Free what it makes with `cusparseDestroySpMat`.
///
/// The C function `cusparseCreateConstCoo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreateConstCoo(
    spMatDescr: *mut sys::cusparseConstSpMatDescr_t,
    rows: i64,
    cols: i64,
    nnz: i64,
    cooRowInd: *const c_void,
    cooColInd: *const c_void,
    cooValues: *const c_void,
    cooIdxType: sys::cusparseIndexType_t,
    idxBase: sys::cusparseIndexBase_t,
    valueType: sys::cudaDataType,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseCreateConstCoo,
            spMatDescr,
            rows,
            cols,
            nnz,
            cooRowInd,
            cooColInd,
            cooValues,
            cooIdxType,
            idxBase,
            valueType,
        )
    }
}

/// Describes a sparse matrix in compressed sparse column (CSC) format. The descriptor borrows the device arrays, and copies nothing. The data is for reading only. Free what it makes with `cusparseDestroySpMat`.
///
/// The C function `cusparseCreateConstCsc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreateConstCsc(
    spMatDescr: *mut sys::cusparseConstSpMatDescr_t,
    rows: i64,
    cols: i64,
    nnz: i64,
    cscColOffsets: *const c_void,
    cscRowInd: *const c_void,
    cscValues: *const c_void,
    cscColOffsetsType: sys::cusparseIndexType_t,
    cscRowIndType: sys::cusparseIndexType_t,
    idxBase: sys::cusparseIndexBase_t,
    valueType: sys::cudaDataType,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseCreateConstCsc,
            spMatDescr,
            rows,
            cols,
            nnz,
            cscColOffsets,
            cscRowInd,
            cscValues,
            cscColOffsetsType,
            cscRowIndType,
            idxBase,
            valueType,
        )
    }
}

/// Describes a sparse matrix in compressed sparse row (CSR) format. The descriptor borrows the device arrays, and copies nothing. The data is for reading only. Free what it makes with `cusparseDestroySpMat`.
///
/// The C function `cusparseCreateConstCsr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreateConstCsr(
    spMatDescr: *mut sys::cusparseConstSpMatDescr_t,
    rows: i64,
    cols: i64,
    nnz: i64,
    csrRowOffsets: *const c_void,
    csrColInd: *const c_void,
    csrValues: *const c_void,
    csrRowOffsetsType: sys::cusparseIndexType_t,
    csrColIndType: sys::cusparseIndexType_t,
    idxBase: sys::cusparseIndexBase_t,
    valueType: sys::cudaDataType,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseCreateConstCsr,
            spMatDescr,
            rows,
            cols,
            nnz,
            csrRowOffsets,
            csrColInd,
            csrValues,
            csrRowOffsetsType,
            csrColIndType,
            idxBase,
            valueType,
        )
    }
}

/// Describes a row-major or column-major dense matrix in device memory. The descriptor borrows the values, and `ld` counts elements. The data is for reading only. Free what it makes with `cusparseDestroyDnMat`.
///
/// The C function `cusparseCreateConstDnMat`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreateConstDnMat(
    dnMatDescr: *mut sys::cusparseConstDnMatDescr_t,
    rows: i64,
    cols: i64,
    ld: i64,
    values: *const c_void,
    valueType: sys::cudaDataType,
    order: sys::cusparseOrder_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusparseCreateConstDnMat,
            dnMatDescr,
            rows,
            cols,
            ld,
            values,
            valueType,
            order,
        )
    }
}

/// Describes a dense vector in device memory. The descriptor borrows the values, and copies nothing. The data is for reading only. Free what it makes with `cusparseDestroyDnVec`.
///
/// The C function `cusparseCreateConstDnVec`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreateConstDnVec(
    dnVecDescr: *mut sys::cusparseConstDnVecDescr_t,
    size: i64,
    values: *const c_void,
    valueType: sys::cudaDataType,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cusparseCreateConstDnVec,
            dnVecDescr,
            size,
            values,
            valueType,
        )
    }
}

/// Describes a sparse matrix in sliced ELL format. The descriptor borrows the device arrays, and copies nothing. The data is for reading only. Free what it makes with `cusparseDestroySpMat`.
///
/// The C function `cusparseCreateConstSlicedEll`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreateConstSlicedEll(
    spMatDescr: *mut sys::cusparseConstSpMatDescr_t,
    rows: i64,
    cols: i64,
    nnz: i64,
    sellValuesSize: i64,
    sliceSize: i64,
    sellSliceOffsets: *const c_void,
    sellColInd: *const c_void,
    sellValues: *const c_void,
    sellSliceOffsetsType: sys::cusparseIndexType_t,
    sellColIndType: sys::cusparseIndexType_t,
    idxBase: sys::cusparseIndexBase_t,
    valueType: sys::cudaDataType,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusparseCreateConstSlicedEll,
            spMatDescr,
            rows,
            cols,
            nnz,
            sellValuesSize,
            sliceSize,
            sellSliceOffsets,
            sellColInd,
            sellValues,
            sellSliceOffsetsType,
            sellColIndType,
            idxBase,
            valueType,
        )
    }
}

/// Describes a sparse vector by its length, indices and values. The descriptor borrows the device arrays, and copies nothing. The data is for reading only. Free what it makes with `cusparseDestroySpVec`.
///
/// The C function `cusparseCreateConstSpVec`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreateConstSpVec(
    spVecDescr: *mut sys::cusparseConstSpVecDescr_t,
    size: i64,
    nnz: i64,
    indices: *const c_void,
    values: *const c_void,
    idxType: sys::cusparseIndexType_t,
    idxBase: sys::cusparseIndexBase_t,
    valueType: sys::cudaDataType,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusparseCreateConstSpVec,
            spVecDescr,
            size,
            nnz,
            indices,
            values,
            idxType,
            idxBase,
            valueType,
        )
    }
}

/// Describes a sparse matrix in coordinate (COO) format. The descriptor borrows the device arrays, and copies nothing. Free what it makes with `cusparseDestroySpMat`.
///
/// The C function `cusparseCreateCoo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreateCoo(
    spMatDescr: *mut sys::cusparseSpMatDescr_t,
    rows: i64,
    cols: i64,
    nnz: i64,
    cooRowInd: *mut c_void,
    cooColInd: *mut c_void,
    cooValues: *mut c_void,
    cooIdxType: sys::cusparseIndexType_t,
    idxBase: sys::cusparseIndexBase_t,
    valueType: sys::cudaDataType,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseCreateCoo,
            spMatDescr,
            rows,
            cols,
            nnz,
            cooRowInd,
            cooColInd,
            cooValues,
            cooIdxType,
            idxBase,
            valueType,
        )
    }
}

/// Describes a sparse matrix in compressed sparse column (CSC) format. The descriptor borrows the device arrays, and copies nothing. Free what it makes with `cusparseDestroySpMat`.
///
/// The C function `cusparseCreateCsc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreateCsc(
    spMatDescr: *mut sys::cusparseSpMatDescr_t,
    rows: i64,
    cols: i64,
    nnz: i64,
    cscColOffsets: *mut c_void,
    cscRowInd: *mut c_void,
    cscValues: *mut c_void,
    cscColOffsetsType: sys::cusparseIndexType_t,
    cscRowIndType: sys::cusparseIndexType_t,
    idxBase: sys::cusparseIndexBase_t,
    valueType: sys::cudaDataType,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseCreateCsc,
            spMatDescr,
            rows,
            cols,
            nnz,
            cscColOffsets,
            cscRowInd,
            cscValues,
            cscColOffsetsType,
            cscRowIndType,
            idxBase,
            valueType,
        )
    }
}

/// Describes a sparse matrix in compressed sparse row (CSR) format. The descriptor borrows the device arrays, and copies nothing. Free what it makes with `cusparseDestroySpMat`.
///
/// The C function `cusparseCreateCsr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreateCsr(
    spMatDescr: *mut sys::cusparseSpMatDescr_t,
    rows: i64,
    cols: i64,
    nnz: i64,
    csrRowOffsets: *mut c_void,
    csrColInd: *mut c_void,
    csrValues: *mut c_void,
    csrRowOffsetsType: sys::cusparseIndexType_t,
    csrColIndType: sys::cusparseIndexType_t,
    idxBase: sys::cusparseIndexBase_t,
    valueType: sys::cudaDataType,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseCreateCsr,
            spMatDescr,
            rows,
            cols,
            nnz,
            csrRowOffsets,
            csrColInd,
            csrValues,
            csrRowOffsetsType,
            csrColIndType,
            idxBase,
            valueType,
        )
    }
}

/// Makes an empty object to hold the state of an incomplete Cholesky factorization of a CSR matrix. Free what it makes with `cusparseDestroyCsric02Info`.
///
/// The C function `cusparseCreateCsric02Info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreateCsric02Info(
    info: *mut sys::csric02Info_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseCreateCsric02Info, info) }
}

/// Makes an empty object to hold the state of an incomplete LU factorization of a CSR matrix. Free what it makes with `cusparseDestroyCsrilu02Info`.
///
/// The C function `cusparseCreateCsrilu02Info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreateCsrilu02Info(
    info: *mut sys::csrilu02Info_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseCreateCsrilu02Info, info) }
}

/// Makes an empty object to hold the state of the sorting of a CSR matrix. Free what it makes with `cusparseDestroyCsru2csrInfo`.
///
/// The C function `cusparseCreateCsru2csrInfo`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreateCsru2csrInfo(
    info: *mut sys::csru2csrInfo_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseCreateCsru2csrInfo, info) }
}

/// Describes a row-major or column-major dense matrix in device memory. The descriptor borrows the values, and `ld` counts elements. Free what it makes with `cusparseDestroyDnMat`.
///
/// The C function `cusparseCreateDnMat`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreateDnMat(
    dnMatDescr: *mut sys::cusparseDnMatDescr_t,
    rows: i64,
    cols: i64,
    ld: i64,
    values: *mut c_void,
    valueType: sys::cudaDataType,
    order: sys::cusparseOrder_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusparseCreateDnMat,
            dnMatDescr,
            rows,
            cols,
            ld,
            values,
            valueType,
            order,
        )
    }
}

/// Describes a dense vector in device memory. The descriptor borrows the values, and copies nothing. Free what it makes with `cusparseDestroyDnVec`.
///
/// The C function `cusparseCreateDnVec`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreateDnVec(
    dnVecDescr: *mut sys::cusparseDnVecDescr_t,
    size: i64,
    values: *mut c_void,
    valueType: sys::cudaDataType,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cusparseCreateDnVec, dnVecDescr, size, values, valueType)
    }
}

/// Fills a device array with 0 to `n - 1`, as the permutation that a sort starts from.
///
/// The C function `cusparseCreateIdentityPermutation`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreateIdentityPermutation(
    handle: sys::cusparseHandle_t,
    n: c_int,
    p: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cusparseCreateIdentityPermutation, handle, n, p) }
}

/// Makes a matrix descriptor for the routines of one element type. It starts as a general matrix whose indices count from 0. Free what it makes with `cusparseDestroyMatDescr`.
///
/// The C function `cusparseCreateMatDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreateMatDescr(
    descrA: *mut sys::cusparseMatDescr_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseCreateMatDescr, descrA) }
}

/// Makes an empty object to hold the state of pruning by percentage. Free what it makes with `cusparseDestroyPruneInfo`.
///
/// The C function `cusparseCreatePruneInfo`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreatePruneInfo(
    info: *mut sys::pruneInfo_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseCreatePruneInfo, info) }
}

/// Describes a sparse matrix in sliced ELL format. The descriptor borrows the device arrays, and copies nothing. Free what it makes with `cusparseDestroySpMat`.
///
/// The C function `cusparseCreateSlicedEll`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreateSlicedEll(
    spMatDescr: *mut sys::cusparseSpMatDescr_t,
    rows: i64,
    cols: i64,
    nnz: i64,
    sellValuesSize: i64,
    sliceSize: i64,
    sellSliceOffsets: *mut c_void,
    sellColInd: *mut c_void,
    sellValues: *mut c_void,
    sellSliceOffsetsType: sys::cusparseIndexType_t,
    sellColIndType: sys::cusparseIndexType_t,
    idxBase: sys::cusparseIndexBase_t,
    valueType: sys::cudaDataType,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusparseCreateSlicedEll,
            spMatDescr,
            rows,
            cols,
            nnz,
            sellValuesSize,
            sliceSize,
            sellSliceOffsets,
            sellColInd,
            sellValues,
            sellSliceOffsetsType,
            sellColIndType,
            idxBase,
            valueType,
        )
    }
}

/// Describes a sparse vector by its length, indices and values. The descriptor borrows the device arrays, and copies nothing. Free what it makes with `cusparseDestroySpVec`.
///
/// The C function `cusparseCreateSpVec`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCreateSpVec(
    spVecDescr: *mut sys::cusparseSpVecDescr_t,
    size: i64,
    nnz: i64,
    indices: *mut c_void,
    values: *mut c_void,
    idxType: sys::cusparseIndexType_t,
    idxBase: sys::cusparseIndexBase_t,
    valueType: sys::cudaDataType,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusparseCreateSpVec,
            spVecDescr,
            size,
            nnz,
            indices,
            values,
            idxType,
            idxBase,
            valueType,
        )
    }
}

/// Returns the sizes, device addresses, types and index base of a matrix in compressed sparse column (CSC) format.
///
/// The C function `cusparseCscGet`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCscGet(
    spMatDescr: sys::cusparseSpMatDescr_t,
    rows: *mut i64,
    cols: *mut i64,
    nnz: *mut i64,
    cscColOffsets: *mut *mut c_void,
    cscRowInd: *mut *mut c_void,
    cscValues: *mut *mut c_void,
    cscColOffsetsType: *mut sys::cusparseIndexType_t,
    cscRowIndType: *mut sys::cusparseIndexType_t,
    idxBase: *mut sys::cusparseIndexBase_t,
    valueType: *mut sys::cudaDataType,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseCscGet,
            spMatDescr,
            rows,
            cols,
            nnz,
            cscColOffsets,
            cscRowInd,
            cscValues,
            cscColOffsetsType,
            cscRowIndType,
            idxBase,
            valueType,
        )
    }
}

/// Points a matrix in compressed sparse column (CSC) format at other device arrays for its indices and values, without copying them.
///
/// The C function `cusparseCscSetPointers`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCscSetPointers(
    spMatDescr: sys::cusparseSpMatDescr_t,
    cscColOffsets: *mut c_void,
    cscRowInd: *mut c_void,
    cscValues: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cusparseCscSetPointers,
            spMatDescr,
            cscColOffsets,
            cscRowInd,
            cscValues,
        )
    }
}

/// Converts a CSR matrix to CSC, which is the same as transposing it. It can convert the pattern alone.
///
/// The C function `cusparseCsr2cscEx2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCsr2cscEx2(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    csrVal: *const c_void,
    csrRowPtr: *const c_int,
    csrColInd: *const c_int,
    cscVal: *mut c_void,
    cscColPtr: *mut c_int,
    cscRowInd: *mut c_int,
    valType: sys::cudaDataType,
    copyValues: sys::cusparseAction_t,
    idxBase: sys::cusparseIndexBase_t,
    alg: sys::cusparseCsr2CscAlg_t,
    buffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cusparseCsr2cscEx2,
            handle,
            m,
            n,
            nnz,
            csrVal,
            csrRowPtr,
            csrColInd,
            cscVal,
            cscColPtr,
            cscRowInd,
            valType,
            copyValues,
            idxBase,
            alg,
            buffer,
        )
    }
}

/// Returns the bytes of device workspace needed to convert a CSR matrix to CSC.
///
/// The C function `cusparseCsr2cscEx2_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCsr2cscEx2_bufferSize(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    csrVal: *const c_void,
    csrRowPtr: *const c_int,
    csrColInd: *const c_int,
    cscVal: *mut c_void,
    cscColPtr: *mut c_int,
    cscRowInd: *mut c_int,
    valType: sys::cudaDataType,
    copyValues: sys::cusparseAction_t,
    idxBase: sys::cusparseIndexBase_t,
    alg: sys::cusparseCsr2CscAlg_t,
    bufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cusparseCsr2cscEx2_bufferSize,
            handle,
            m,
            n,
            nnz,
            csrVal,
            csrRowPtr,
            csrColInd,
            cscVal,
            cscColPtr,
            cscRowInd,
            valType,
            copyValues,
            idxBase,
            alg,
            bufferSize,
        )
    }
}

/// Returns the sizes, device addresses, types and index base of a matrix in compressed sparse row (CSR) format.
///
/// The C function `cusparseCsrGet`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCsrGet(
    spMatDescr: sys::cusparseSpMatDescr_t,
    rows: *mut i64,
    cols: *mut i64,
    nnz: *mut i64,
    csrRowOffsets: *mut *mut c_void,
    csrColInd: *mut *mut c_void,
    csrValues: *mut *mut c_void,
    csrRowOffsetsType: *mut sys::cusparseIndexType_t,
    csrColIndType: *mut sys::cusparseIndexType_t,
    idxBase: *mut sys::cusparseIndexBase_t,
    valueType: *mut sys::cudaDataType,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseCsrGet,
            spMatDescr,
            rows,
            cols,
            nnz,
            csrRowOffsets,
            csrColInd,
            csrValues,
            csrRowOffsetsType,
            csrColIndType,
            idxBase,
            valueType,
        )
    }
}

/// Points a matrix in compressed sparse row (CSR) format at other device arrays for its indices and values, without copying them.
///
/// The C function `cusparseCsrSetPointers`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCsrSetPointers(
    spMatDescr: sys::cusparseSpMatDescr_t,
    csrRowOffsets: *mut c_void,
    csrColInd: *mut c_void,
    csrValues: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cusparseCsrSetPointers,
            spMatDescr,
            csrRowOffsets,
            csrColInd,
            csrValues,
        )
    }
}

/// Makes a descriptor in compressed sparse row (CSR) format stand for a batch of matrices at fixed strides. The strides count elements.
///
/// The C function `cusparseCsrSetStridedBatch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseCsrSetStridedBatch(
    spMatDescr: sys::cusparseSpMatDescr_t,
    batchCount: c_int,
    offsetsBatchStride: i64,
    columnsValuesBatchStride: i64,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cusparseCsrSetStridedBatch,
            spMatDescr,
            batchCount,
            offsetsBatchStride,
            columnsValuesBatchStride,
        )
    }
}
