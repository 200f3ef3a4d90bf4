// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=0c6fe06e7eb0e0bc6a65c2806e4c92bc786dc00cddb74e307e8d16557f3b3983
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter s".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Computes `C = alpha * op(A) * op(B) + beta * C` for dense `A` and `B`, at the stored entries of the sparse `C` only. The work is only queued.
///
/// The C function `cusparseSDDMM`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSDDMM(
    handle: sys::cusparseHandle_t,
    opA: sys::cusparseOperation_t,
    opB: sys::cusparseOperation_t,
    alpha: *const c_void,
    matA: sys::cusparseConstDnMatDescr_t,
    matB: sys::cusparseConstDnMatDescr_t,
    beta: *const c_void,
    matC: sys::cusparseSpMatDescr_t,
    computeType: sys::cudaDataType,
    alg: sys::cusparseSDDMMAlg_t,
    externalBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseSDDMM,
            handle,
            opA,
            opB,
            alpha,
            matA,
            matB,
            beta,
            matC,
            computeType,
            alg,
            externalBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed for a dense matrix product that is sampled at a sparse pattern.
///
/// The C function `cusparseSDDMM_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSDDMM_bufferSize(
    handle: sys::cusparseHandle_t,
    opA: sys::cusparseOperation_t,
    opB: sys::cusparseOperation_t,
    alpha: *const c_void,
    matA: sys::cusparseConstDnMatDescr_t,
    matB: sys::cusparseConstDnMatDescr_t,
    beta: *const c_void,
    matC: sys::cusparseSpMatDescr_t,
    computeType: sys::cudaDataType,
    alg: sys::cusparseSDDMMAlg_t,
    bufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseSDDMM_bufferSize,
            handle,
            opA,
            opB,
            alpha,
            matA,
            matB,
            beta,
            matC,
            computeType,
            alg,
            bufferSize,
        )
    }
}

/// Studies the sparse pattern ahead of a dense matrix product that is sampled at a sparse pattern, to make repeated calls faster. It is optional, and leaves what it learns in the workspace.
///
/// The C function `cusparseSDDMM_preprocess`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSDDMM_preprocess(
    handle: sys::cusparseHandle_t,
    opA: sys::cusparseOperation_t,
    opB: sys::cusparseOperation_t,
    alpha: *const c_void,
    matA: sys::cusparseConstDnMatDescr_t,
    matB: sys::cusparseConstDnMatDescr_t,
    beta: *const c_void,
    matC: sys::cusparseSpMatDescr_t,
    computeType: sys::cudaDataType,
    alg: sys::cusparseSDDMMAlg_t,
    externalBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseSDDMM_preprocess,
            handle,
            opA,
            opB,
            alpha,
            matA,
            matB,
            beta,
            matC,
            computeType,
            alg,
            externalBuffer,
        )
    }
}

/// Converts a BSR matrix of `f32` to CSR. Every element of each block becomes an entry, zeros too.
///
/// The C function `cusparseSbsr2csr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSbsr2csr(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const f32,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockDim: c_int,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *mut f32,
    csrSortedRowPtrC: *mut c_int,
    csrSortedColIndC: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusparseSbsr2csr,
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

/// Overwrites the lower triangle of a BSR matrix of `f32` with its incomplete Cholesky factor, with no fill-in. Ask the `_zeroPivot` call whether it broke down.
///
/// The C function `cusparseSbsric02`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSbsric02(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut f32,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockDim: c_int,
    info: sys::bsric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseSbsric02,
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

/// Analyses the pattern ahead of an incomplete Cholesky factorization of a BSR matrix of `f32`. It also notes any diagonal entry that is missing.
///
/// The C function `cusparseSbsric02_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSbsric02_analysis(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *const f32,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockDim: c_int,
    info: sys::bsric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pInputBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseSbsric02_analysis,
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

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a BSR matrix of `f32`.
///
/// The C function `cusparseSbsric02_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSbsric02_bufferSize(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut f32,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockDim: c_int,
    info: sys::bsric02Info_t,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseSbsric02_bufferSize,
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

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a BSR matrix of `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseSbsric02_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSbsric02_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut f32,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockSize: c_int,
    info: sys::bsric02Info_t,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseSbsric02_bufferSizeExt,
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

/// Overwrites a BSR matrix of `f32` with its incomplete LU factors, with no fill-in and no pivoting. Ask the `_zeroPivot` call whether it broke down.
///
/// The C function `cusparseSbsrilu02`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSbsrilu02(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut f32,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockDim: c_int,
    info: sys::bsrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseSbsrilu02,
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

/// Analyses the pattern ahead of an incomplete LU factorization of a BSR matrix of `f32`. It also notes any diagonal entry that is missing.
///
/// The C function `cusparseSbsrilu02_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSbsrilu02_analysis(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut f32,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockDim: c_int,
    info: sys::bsrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseSbsrilu02_analysis,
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

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a BSR matrix of `f32`.
///
/// The C function `cusparseSbsrilu02_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSbsrilu02_bufferSize(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut f32,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockDim: c_int,
    info: sys::bsrilu02Info_t,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseSbsrilu02_bufferSize,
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

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a BSR matrix of `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseSbsrilu02_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSbsrilu02_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut f32,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockSize: c_int,
    info: sys::bsrilu02Info_t,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseSbsrilu02_bufferSizeExt,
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

/// Chooses whether the incomplete LU factorization of a BSR matrix of `f32` replaces pivots no larger than `tol` with `boost_val`.
///
/// The C function `cusparseSbsrilu02_numericBoost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSbsrilu02_numericBoost(
    handle: sys::cusparseHandle_t,
    info: sys::bsrilu02Info_t,
    enable_boost: c_int,
    tol: *mut f64,
    boost_val: *mut f32,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cusparseSbsrilu02_numericBoost,
            handle,
            info,
            enable_boost,
            tol,
            boost_val,
        )
    }
}

/// Multiplies a BSR matrix of `f32` by a column-major dense one: `C = alpha * A * op(B) + beta * C`. `mb`, `kb` and `nnzb` count blocks.
///
/// The C function `cusparseSbsrmm`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSbsrmm(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    transB: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    kb: c_int,
    nnzb: c_int,
    alpha: *const f32,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const f32,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockSize: c_int,
    B: *const f32,
    ldb: c_int,
    beta: *const f32,
    C: *mut f32,
    ldc: c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call19(
            &symbols::cusparseSbsrmm,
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

/// Multiplies a BSR matrix of `f32` by a dense vector: `y = alpha * A * x + beta * y`. `mb`, `nb` and `nnzb` count blocks.
///
/// The C function `cusparseSbsrmv`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSbsrmv(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    alpha: *const f32,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const f32,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockDim: c_int,
    x: *const f32,
    beta: *const f32,
    y: *mut f32,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cusparseSbsrmv,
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

/// Analyses the pattern ahead of solving for several vectors with a triangular BSR matrix of `f32`. It also notes any diagonal entry that is missing.
///
/// The C function `cusparseSbsrsm2_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSbsrsm2_analysis(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    transXY: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *const f32,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockSize: c_int,
    info: sys::bsrsm2Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cusparseSbsrsm2_analysis,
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

/// Returns the bytes of device workspace needed for solving for several vectors with a triangular BSR matrix of `f32`.
///
/// The C function `cusparseSbsrsm2_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSbsrsm2_bufferSize(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    transXY: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut f32,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockSize: c_int,
    info: sys::bsrsm2Info_t,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusparseSbsrsm2_bufferSize,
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

/// Returns the bytes of device workspace needed for solving for several vectors with a triangular BSR matrix of `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseSbsrsm2_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSbsrsm2_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    transB: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut f32,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockSize: c_int,
    info: sys::bsrsm2Info_t,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusparseSbsrsm2_bufferSizeExt,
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

/// Solves for several column-major right-hand sides at once, with a triangular BSR matrix of `f32` that has been analysed.
///
/// The C function `cusparseSbsrsm2_solve`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSbsrsm2_solve(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    transXY: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    alpha: *const f32,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *const f32,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockSize: c_int,
    info: sys::bsrsm2Info_t,
    B: *const f32,
    ldb: c_int,
    X: *mut f32,
    ldx: c_int,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call20(
            &symbols::cusparseSbsrsm2_solve,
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

/// Analyses the pattern ahead of solving for a vector with a triangular BSR matrix of `f32`. It also notes any diagonal entry that is missing.
///
/// The C function `cusparseSbsrsv2_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSbsrsv2_analysis(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const f32,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockDim: c_int,
    info: sys::bsrsv2Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusparseSbsrsv2_analysis,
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

/// Returns the bytes of device workspace needed for solving for a vector with a triangular BSR matrix of `f32`.
///
/// The C function `cusparseSbsrsv2_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSbsrsv2_bufferSize(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *mut f32,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockDim: c_int,
    info: sys::bsrsv2Info_t,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseSbsrsv2_bufferSize,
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

/// Returns the bytes of device workspace needed for solving for a vector with a triangular BSR matrix of `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseSbsrsv2_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSbsrsv2_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *mut f32,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockSize: c_int,
    info: sys::bsrsv2Info_t,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseSbsrsv2_bufferSizeExt,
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

/// Solves `op(A) * x = alpha * f` with a triangular BSR matrix of `f32` that has been analysed.
///
/// The C function `cusparseSbsrsv2_solve`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSbsrsv2_solve(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    alpha: *const f32,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const f32,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockDim: c_int,
    info: sys::bsrsv2Info_t,
    f: *const f32,
    x: *mut f32,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cusparseSbsrsv2_solve,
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

/// Multiplies chosen block rows of a BSR matrix of `f32` by a dense vector. The rest of `y` stays as it is, and each row has its own start and end offset.
///
/// The C function `cusparseSbsrxmv`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSbsrxmv(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    sizeOfMask: c_int,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    alpha: *const f32,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const f32,
    bsrSortedMaskPtrA: *const c_int,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedEndPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockDim: c_int,
    x: *const f32,
    beta: *const f32,
    y: *mut f32,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call18(
            &symbols::cusparseSbsrxmv,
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

/// Writes a sparse vector's values into a dense vector at its indices, and leaves the other elements alone. The work is only queued.
///
/// The C function `cusparseScatter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseScatter(
    handle: sys::cusparseHandle_t,
    vecX: sys::cusparseConstSpVecDescr_t,
    vecY: sys::cusparseDnVecDescr_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cusparseScatter, handle, vecX, vecY) }
}

/// Converts a CSR matrix of `f32` to BSR with square blocks. The row offsets come from `cusparseXcsr2bsrNnz`.
///
/// The C function `cusparseScsr2bsr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier. Use `cusparseScsr2gebsr`.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[deprecated(note = "use `cusparseScsr2gebsr`")]
#[inline]
pub unsafe fn cusparseScsr2bsr(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const f32,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    blockDim: c_int,
    descrC: sys::cusparseMatDescr_t,
    bsrSortedValC: *mut f32,
    bsrSortedRowPtrC: *mut c_int,
    bsrSortedColIndC: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusparseScsr2bsr,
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

/// Copies a CSR matrix of `f32` without the entries whose magnitude is at most `tol`. The counts come from `nnz_compress`.
///
/// The C function `cusparseScsr2csr_compress`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseScsr2csr_compress(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const f32,
    csrSortedColIndA: *const c_int,
    csrSortedRowPtrA: *const c_int,
    nnzA: c_int,
    nnzPerRow: *const c_int,
    csrSortedValC: *mut f32,
    csrSortedColIndC: *mut c_int,
    csrSortedRowPtrC: *mut c_int,
    tol: f32,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusparseScsr2csr_compress,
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

/// Puts a CSR matrix of `f32` back in the order that it had before `csru2csr` sorted it.
///
/// The C function `cusparseScsr2csru`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseScsr2csru(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrVal: *mut f32,
    csrRowPtr: *const c_int,
    csrColInd: *mut c_int,
    info: sys::csru2csrInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseScsr2csru,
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

/// Converts a CSR matrix of `f32` to BSR with rectangular blocks. The row offsets come from `cusparseXcsr2gebsrNnz`.
///
/// The C function `cusparseScsr2gebsr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseScsr2gebsr(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const f32,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    descrC: sys::cusparseMatDescr_t,
    bsrSortedValC: *mut f32,
    bsrSortedRowPtrC: *mut c_int,
    bsrSortedColIndC: *mut c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cusparseScsr2gebsr,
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

/// Returns the bytes of device workspace needed to convert a CSR matrix to general BSR, in `f32`.
///
/// The C function `cusparseScsr2gebsr_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseScsr2gebsr_bufferSize(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const f32,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseScsr2gebsr_bufferSize,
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

/// Returns the bytes of device workspace needed to convert a CSR matrix to general BSR, in `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseScsr2gebsr_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseScsr2gebsr_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const f32,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseScsr2gebsr_bufferSizeExt,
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

/// Colours the graph of a CSR matrix of `f32` so that neighbours differ, and can order the rows by colour. The pattern has to be symmetric.
///
/// The C function `cusparseScsrcolor`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseScsrcolor(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const f32,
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
            &symbols::cusparseScsrcolor,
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

/// Adds two CSR matrices of `f32`: `C = alpha * A + beta * B`. The row offsets of `C` come from `cusparseXcsrgeam2Nnz`.
///
/// The C function `cusparseScsrgeam2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseScsrgeam2(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    descrA: sys::cusparseMatDescr_t,
    nnzA: c_int,
    csrSortedValA: *const f32,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    beta: *const f32,
    descrB: sys::cusparseMatDescr_t,
    nnzB: c_int,
    csrSortedValB: *const f32,
    csrSortedRowPtrB: *const c_int,
    csrSortedColIndB: *const c_int,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *mut f32,
    csrSortedRowPtrC: *mut c_int,
    csrSortedColIndC: *mut c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call20(
            &symbols::cusparseScsrgeam2,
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

/// Returns the bytes of device workspace needed to add two CSR matrices of `f32`.
///
/// The C function `cusparseScsrgeam2_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseScsrgeam2_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    descrA: sys::cusparseMatDescr_t,
    nnzA: c_int,
    csrSortedValA: *const f32,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    beta: *const f32,
    descrB: sys::cusparseMatDescr_t,
    nnzB: c_int,
    csrSortedValB: *const f32,
    csrSortedRowPtrB: *const c_int,
    csrSortedColIndB: *const c_int,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *const f32,
    csrSortedRowPtrC: *const c_int,
    csrSortedColIndC: *const c_int,
    pBufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call20(
            &symbols::cusparseScsrgeam2_bufferSizeExt,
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

/// Overwrites the lower triangle of a CSR matrix of `f32` with its incomplete Cholesky factor, with no fill-in. Ask the `_zeroPivot` call whether it broke down.
///
/// The C function `cusparseScsric02`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseScsric02(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA_valM: *mut f32,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    info: sys::csric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseScsric02,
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

/// Analyses the pattern ahead of an incomplete Cholesky factorization of a CSR matrix of `f32`. It also notes any diagonal entry that is missing.
///
/// The C function `cusparseScsric02_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseScsric02_analysis(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const f32,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    info: sys::csric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseScsric02_analysis,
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

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a CSR matrix of `f32`.
///
/// The C function `cusparseScsric02_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseScsric02_bufferSize(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *mut f32,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    info: sys::csric02Info_t,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseScsric02_bufferSize,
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

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a CSR matrix of `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseScsric02_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseScsric02_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedVal: *mut f32,
    csrSortedRowPtr: *const c_int,
    csrSortedColInd: *const c_int,
    info: sys::csric02Info_t,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseScsric02_bufferSizeExt,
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

/// Overwrites a CSR matrix of `f32` with its incomplete LU factors, with no fill-in and no pivoting. Ask the `_zeroPivot` call whether it broke down.
///
/// The C function `cusparseScsrilu02`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseScsrilu02(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA_valM: *mut f32,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    info: sys::csrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseScsrilu02,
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

/// Analyses the pattern ahead of an incomplete LU factorization of a CSR matrix of `f32`. It also notes any diagonal entry that is missing.
///
/// The C function `cusparseScsrilu02_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseScsrilu02_analysis(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const f32,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    info: sys::csrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseScsrilu02_analysis,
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

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a CSR matrix of `f32`.
///
/// The C function `cusparseScsrilu02_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseScsrilu02_bufferSize(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *mut f32,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    info: sys::csrilu02Info_t,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseScsrilu02_bufferSize,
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

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a CSR matrix of `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseScsrilu02_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseScsrilu02_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedVal: *mut f32,
    csrSortedRowPtr: *const c_int,
    csrSortedColInd: *const c_int,
    info: sys::csrilu02Info_t,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseScsrilu02_bufferSizeExt,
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

/// Chooses whether the incomplete LU factorization of a CSR matrix of `f32` replaces pivots no larger than `tol` with `boost_val`.
///
/// The C function `cusparseScsrilu02_numericBoost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseScsrilu02_numericBoost(
    handle: sys::cusparseHandle_t,
    info: sys::csrilu02Info_t,
    enable_boost: c_int,
    tol: *mut f64,
    boost_val: *mut f32,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cusparseScsrilu02_numericBoost,
            handle,
            info,
            enable_boost,
            tol,
            boost_val,
        )
    }
}

/// Sorts each row of a CSR matrix of `f32` by column, values too, and keeps the permutation in `info`.
///
/// The C function `cusparseScsru2csr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseScsru2csr(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrVal: *mut f32,
    csrRowPtr: *const c_int,
    csrColInd: *mut c_int,
    info: sys::csru2csrInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseScsru2csr,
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

/// Returns the bytes of device workspace needed to sort a CSR matrix of `f32`, or to undo that.
///
/// The C function `cusparseScsru2csr_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseScsru2csr_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    csrVal: *mut f32,
    csrRowPtr: *const c_int,
    csrColInd: *mut c_int,
    info: sys::csru2csrInfo_t,
    pBufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseScsru2csr_bufferSizeExt,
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

/// Sets whether the diagonal is taken to be all ones, whatever is stored there.
///
/// The C function `cusparseSetMatDiagType`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSetMatDiagType(
    descrA: sys::cusparseMatDescr_t,
    diagType: sys::cusparseDiagType_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusparseSetMatDiagType, descrA, diagType) }
}

/// Sets whether the lower or the upper triangle of the matrix is used.
///
/// The C function `cusparseSetMatFillMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSetMatFillMode(
    descrA: sys::cusparseMatDescr_t,
    fillMode: sys::cusparseFillMode_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusparseSetMatFillMode, descrA, fillMode) }
}

/// Sets whether the matrix's indices count from 0 or from 1.
///
/// The C function `cusparseSetMatIndexBase`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSetMatIndexBase(
    descrA: sys::cusparseMatDescr_t,
    base: sys::cusparseIndexBase_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusparseSetMatIndexBase, descrA, base) }
}

/// Sets whether the matrix is general, symmetric, Hermitian or triangular. Most routines take only general ones.
///
/// The C function `cusparseSetMatType`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSetMatType(
    descrA: sys::cusparseMatDescr_t,
    type_: sys::cusparseMatrixType_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusparseSetMatType, descrA, type_) }
}

/// Sets whether scalars such as `alpha`, and scalar results, are in host or in device memory. A new handle has them on the host.
///
/// The C function `cusparseSetPointerMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSetPointerMode(
    handle: sys::cusparseHandle_t,
    mode: sys::cusparsePointerMode_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusparseSetPointerMode, handle, mode) }
}

/// Sets the stream on which the handle queues its work. Null stands for the default stream.
///
/// The C function `cusparseSetStream`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSetStream(
    handle: sys::cusparseHandle_t,
    streamId: sys::cudaStream_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusparseSetStream, handle, streamId) }
}

/// Converts a BSR matrix of `f32` with rectangular blocks to CSR. Every element of each block becomes an entry, zeros too.
///
/// The C function `cusparseSgebsr2csr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSgebsr2csr(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const f32,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *mut f32,
    csrSortedRowPtrC: *mut c_int,
    csrSortedColIndC: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusparseSgebsr2csr,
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

/// Reorders the blocks of a BSR matrix of `f32` from block rows to block columns. The blocks themselves are not transposed.
///
/// The C function `cusparseSgebsr2gebsc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSgebsr2gebsc(
    handle: sys::cusparseHandle_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    bsrSortedVal: *const f32,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    bscVal: *mut f32,
    bscRowInd: *mut c_int,
    bscColPtr: *mut c_int,
    copyValues: sys::cusparseAction_t,
    idxBase: sys::cusparseIndexBase_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cusparseSgebsr2gebsc,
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

/// Returns the bytes of device workspace needed to convert a general BSR matrix to block columns, in `f32`.
///
/// The C function `cusparseSgebsr2gebsc_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSgebsr2gebsc_bufferSize(
    handle: sys::cusparseHandle_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    bsrSortedVal: *const f32,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseSgebsr2gebsc_bufferSize,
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

/// Returns the bytes of device workspace needed to convert a general BSR matrix to block columns, in `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseSgebsr2gebsc_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSgebsr2gebsc_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    bsrSortedVal: *const f32,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseSgebsr2gebsc_bufferSizeExt,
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

/// Converts a BSR matrix of `f32` to another block size. The row offsets come from `cusparseXgebsr2gebsrNnz`.
///
/// The C function `cusparseSgebsr2gebsr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSgebsr2gebsr(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const f32,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    rowBlockDimA: c_int,
    colBlockDimA: c_int,
    descrC: sys::cusparseMatDescr_t,
    bsrSortedValC: *mut f32,
    bsrSortedRowPtrC: *mut c_int,
    bsrSortedColIndC: *mut c_int,
    rowBlockDimC: c_int,
    colBlockDimC: c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call18(
            &symbols::cusparseSgebsr2gebsr,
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

/// Returns the bytes of device workspace needed to change the block size of a general BSR matrix, in `f32`.
///
/// The C function `cusparseSgebsr2gebsr_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSgebsr2gebsr_bufferSize(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const f32,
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
            &symbols::cusparseSgebsr2gebsr_bufferSize,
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

/// Returns the bytes of device workspace needed to change the block size of a general BSR matrix, in `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseSgebsr2gebsr_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSgebsr2gebsr_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const f32,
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
            &symbols::cusparseSgebsr2gebsr_bufferSizeExt,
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

/// Multiplies a column-major dense matrix of `f32` by a sparse vector: `y = alpha * op(A) * x + beta * y`.
///
/// The C function `cusparseSgemvi`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSgemvi(
    handle: sys::cusparseHandle_t,
    transA: sys::cusparseOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    A: *const f32,
    lda: c_int,
    nnz: c_int,
    xVal: *const f32,
    xInd: *const c_int,
    beta: *const f32,
    y: *mut f32,
    idxBase: sys::cusparseIndexBase_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusparseSgemvi,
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

/// Returns the size of the device workspace for multiplying a dense matrix of `f32` by a sparse vector.
///
/// The C function `cusparseSgemvi_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSgemvi_bufferSize(
    handle: sys::cusparseHandle_t,
    transA: sys::cusparseOperation_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    pBufferSize: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cusparseSgemvi_bufferSize,
            handle,
            transA,
            m,
            n,
            nnz,
            pBufferSize,
        )
    }
}

/// Solves a batch of pentadiagonal systems in `f32` by QR, stored with element 0 of every system first, then element 1. It overwrites `x`, and may overwrite the diagonals.
///
/// The C function `cusparseSgpsvInterleavedBatch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSgpsvInterleavedBatch(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    ds: *mut f32,
    dl: *mut f32,
    d: *mut f32,
    du: *mut f32,
    dw: *mut f32,
    x: *mut f32,
    batchCount: c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseSgpsvInterleavedBatch,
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

/// Returns the bytes of device workspace needed to solve an interleaved batch of pentadiagonal systems, in `f32`.
///
/// The C function `cusparseSgpsvInterleavedBatch_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSgpsvInterleavedBatch_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    ds: *const f32,
    dl: *const f32,
    d: *const f32,
    du: *const f32,
    dw: *const f32,
    x: *const f32,
    batchCount: c_int,
    pBufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseSgpsvInterleavedBatch_bufferSizeExt,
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

/// Solves a tridiagonal system in `f32` with pivoting, and overwrites the column-major right-hand sides. The first element of `dl` and the last of `du` have to be zero.
///
/// The C function `cusparseSgtsv2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSgtsv2(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const f32,
    d: *const f32,
    du: *const f32,
    B: *mut f32,
    ldb: c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(&symbols::cusparseSgtsv2, handle, m, n, dl, d, du, B, ldb, pBuffer)
    }
}

/// Solves a batch of tridiagonal systems in `f32` that lie `batch_stride` elements apart, without pivoting. The solutions overwrite `x`.
///
/// The C function `cusparseSgtsv2StridedBatch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSgtsv2StridedBatch(
    handle: sys::cusparseHandle_t,
    m: c_int,
    dl: *const f32,
    d: *const f32,
    du: *const f32,
    x: *mut f32,
    batchCount: c_int,
    batchStride: c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseSgtsv2StridedBatch,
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

/// Returns the bytes of device workspace needed to solve a strided batch of tridiagonal systems, in `f32`.
///
/// The C function `cusparseSgtsv2StridedBatch_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSgtsv2StridedBatch_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    dl: *const f32,
    d: *const f32,
    du: *const f32,
    x: *const f32,
    batchCount: c_int,
    batchStride: c_int,
    bufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseSgtsv2StridedBatch_bufferSizeExt,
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

/// Returns the bytes of device workspace needed to solve a tridiagonal system with pivoting, in `f32`.
///
/// The C function `cusparseSgtsv2_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSgtsv2_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const f32,
    d: *const f32,
    du: *const f32,
    B: *const f32,
    ldb: c_int,
    bufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseSgtsv2_bufferSizeExt,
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

/// Solves a tridiagonal system in `f32` without pivoting, which is faster and less stable, and overwrites the right-hand sides. The first element of `dl` and the last of `du` have to be zero.
///
/// The C function `cusparseSgtsv2_nopivot`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSgtsv2_nopivot(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const f32,
    d: *const f32,
    du: *const f32,
    B: *mut f32,
    ldb: c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseSgtsv2_nopivot,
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

/// Returns the bytes of device workspace needed to solve a tridiagonal system without pivoting, in `f32`.
///
/// The C function `cusparseSgtsv2_nopivot_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSgtsv2_nopivot_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const f32,
    d: *const f32,
    du: *const f32,
    B: *const f32,
    ldb: c_int,
    bufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseSgtsv2_nopivot_bufferSizeExt,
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

/// Solves a batch of tridiagonal systems in `f32`, stored with element 0 of every system first, then element 1. `algo` is 0 for Thomas's method, 1 for pivoted LU or 2 for QR. It overwrites `x`, and may overwrite the diagonals.
///
/// The C function `cusparseSgtsvInterleavedBatch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSgtsvInterleavedBatch(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    dl: *mut f32,
    d: *mut f32,
    du: *mut f32,
    x: *mut f32,
    batchCount: c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseSgtsvInterleavedBatch,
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

/// Returns the bytes of device workspace needed to solve an interleaved batch of tridiagonal systems, in `f32`.
///
/// The C function `cusparseSgtsvInterleavedBatch_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSgtsvInterleavedBatch_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    dl: *const f32,
    d: *const f32,
    du: *const f32,
    x: *const f32,
    batchCount: c_int,
    pBufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseSgtsvInterleavedBatch_bufferSizeExt,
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

/// Counts the nonzeros of a column-major dense matrix of `f32`, in each row or column and in all.
///
/// The C function `cusparseSnnz`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSnnz(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descrA: sys::cusparseMatDescr_t,
    A: *const f32,
    lda: c_int,
    nnzPerRowCol: *mut c_int,
    nnzTotalDevHostPtr: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseSnnz,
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

/// Counts the entries of a CSR matrix of `f32` whose magnitude is above `tol`, in each row and in all.
///
/// The C function `cusparseSnnz_compress`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSnnz_compress(
    handle: sys::cusparseHandle_t,
    m: c_int,
    descr: sys::cusparseMatDescr_t,
    csrSortedValA: *const f32,
    csrSortedRowPtrA: *const c_int,
    nnzPerRow: *mut c_int,
    nnzC: *mut c_int,
    tol: f32,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusparseSnnz_compress,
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

/// Adds two sparse matrices: `C = alpha * op(A) + beta * op(B)`.
///
/// The C function `cusparseSpGEAM`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.3")]
#[inline]
pub unsafe fn cusparseSpGEAM(
    handle: sys::cusparseHandle_t,
    opA: sys::cusparseOperation_t,
    opB: sys::cusparseOperation_t,
    alpha: *const c_void,
    matA: sys::cusparseSpMatDescr_t,
    beta: *const c_void,
    matB: sys::cusparseSpMatDescr_t,
    matC: sys::cusparseSpMatDescr_t,
    computeType: sys::cudaDataType,
    alg: sys::cusparseSpGEAMAlg_t,
    spgeamDescr: sys::cusparseSpGEAMDescr_t,
    externalBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseSpGEAM,
            handle,
            opA,
            opB,
            alpha,
            matA,
            beta,
            matB,
            matC,
            computeType,
            alg,
            spgeamDescr,
            externalBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed for the sum of two sparse matrices.
///
/// The C function `cusparseSpGEAM_bufferSize`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.3")]
#[inline]
pub unsafe fn cusparseSpGEAM_bufferSize(
    handle: sys::cusparseHandle_t,
    opA: sys::cusparseOperation_t,
    opB: sys::cusparseOperation_t,
    alpha: *const c_void,
    matA: sys::cusparseSpMatDescr_t,
    beta: *const c_void,
    matB: sys::cusparseSpMatDescr_t,
    matC: sys::cusparseSpMatDescr_t,
    computeType: sys::cudaDataType,
    alg: sys::cusparseSpGEAMAlg_t,
    spgeamDescr: sys::cusparseSpGEAMDescr_t,
    bufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseSpGEAM_bufferSize,
            handle,
            opA,
            opB,
            alpha,
            matA,
            beta,
            matB,
            matC,
            computeType,
            alg,
            spgeamDescr,
            bufferSize,
        )
    }
}

/// Makes the object that carries state between the steps of the sum of two sparse matrices. Free what it makes with `cusparseSpGEAM_destroyDescr`.
///
/// The C function `cusparseSpGEAM_createDescr`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.3")]
#[inline]
pub unsafe fn cusparseSpGEAM_createDescr(
    descr: *mut sys::cusparseSpGEAMDescr_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseSpGEAM_createDescr, descr) }
}

/// Frees the object that carries state between the steps of the sum of two sparse matrices.
///
/// The C function `cusparseSpGEAM_destroyDescr`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.3")]
#[inline]
pub unsafe fn cusparseSpGEAM_destroyDescr(
    descr: sys::cusparseSpGEAMDescr_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseSpGEAM_destroyDescr, descr) }
}

/// Counts the entries in the sum of two sparse matrices, so that you can allocate the result's arrays.
///
/// The C function `cusparseSpGEAM_nnz`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.3")]
#[inline]
pub unsafe fn cusparseSpGEAM_nnz(
    handle: sys::cusparseHandle_t,
    opA: sys::cusparseOperation_t,
    opB: sys::cusparseOperation_t,
    alpha: *const c_void,
    matA: sys::cusparseSpMatDescr_t,
    beta: *const c_void,
    matB: sys::cusparseSpMatDescr_t,
    matC: sys::cusparseSpMatDescr_t,
    computeType: sys::cudaDataType,
    alg: sys::cusparseSpGEAMAlg_t,
    spgeamDescr: sys::cusparseSpGEAMDescr_t,
    externalBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseSpGEAM_nnz,
            handle,
            opA,
            opB,
            alpha,
            matA,
            beta,
            matB,
            matC,
            computeType,
            alg,
            spgeamDescr,
            externalBuffer,
        )
    }
}

/// Computes the product of two sparse matrices into the workspace, and sets the result's number of entries. With a null buffer it only gives the bytes needed.
///
/// The C function `cusparseSpGEMM_compute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpGEMM_compute(
    handle: sys::cusparseHandle_t,
    opA: sys::cusparseOperation_t,
    opB: sys::cusparseOperation_t,
    alpha: *const c_void,
    matA: sys::cusparseConstSpMatDescr_t,
    matB: sys::cusparseConstSpMatDescr_t,
    beta: *const c_void,
    matC: sys::cusparseSpMatDescr_t,
    computeType: sys::cudaDataType,
    alg: sys::cusparseSpGEMMAlg_t,
    spgemmDescr: sys::cusparseSpGEMMDescr_t,
    bufferSize2: *mut usize,
    externalBuffer2: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusparseSpGEMM_compute,
            handle,
            opA,
            opB,
            alpha,
            matA,
            matB,
            beta,
            matC,
            computeType,
            alg,
            spgemmDescr,
            bufferSize2,
            externalBuffer2,
        )
    }
}

/// Copies a computed product of two sparse matrices from the workspace to the result's arrays, as the last step.
///
/// The C function `cusparseSpGEMM_copy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpGEMM_copy(
    handle: sys::cusparseHandle_t,
    opA: sys::cusparseOperation_t,
    opB: sys::cusparseOperation_t,
    alpha: *const c_void,
    matA: sys::cusparseConstSpMatDescr_t,
    matB: sys::cusparseConstSpMatDescr_t,
    beta: *const c_void,
    matC: sys::cusparseSpMatDescr_t,
    computeType: sys::cudaDataType,
    alg: sys::cusparseSpGEMMAlg_t,
    spgemmDescr: sys::cusparseSpGEMMDescr_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseSpGEMM_copy,
            handle,
            opA,
            opB,
            alpha,
            matA,
            matB,
            beta,
            matC,
            computeType,
            alg,
            spgemmDescr,
        )
    }
}

/// Makes the object that carries state between the steps of the product of two sparse matrices. Free what it makes with `cusparseSpGEMM_destroyDescr`.
///
/// The C function `cusparseSpGEMM_createDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpGEMM_createDescr(
    descr: *mut sys::cusparseSpGEMMDescr_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseSpGEMM_createDescr, descr) }
}

/// Frees the object that carries state between the steps of the product of two sparse matrices.
///
/// The C function `cusparseSpGEMM_destroyDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpGEMM_destroyDescr(
    descr: sys::cusparseSpGEMMDescr_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseSpGEMM_destroyDescr, descr) }
}

/// Works out the bytes that computing a sparse product needs, for the algorithms that limit memory. Call it with a null buffer to learn its own need, and then with the buffer.
///
/// The C function `cusparseSpGEMM_estimateMemory`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpGEMM_estimateMemory(
    handle: sys::cusparseHandle_t,
    opA: sys::cusparseOperation_t,
    opB: sys::cusparseOperation_t,
    alpha: *const c_void,
    matA: sys::cusparseConstSpMatDescr_t,
    matB: sys::cusparseConstSpMatDescr_t,
    beta: *const c_void,
    matC: sys::cusparseSpMatDescr_t,
    computeType: sys::cudaDataType,
    alg: sys::cusparseSpGEMMAlg_t,
    spgemmDescr: sys::cusparseSpGEMMDescr_t,
    chunk_fraction: f32,
    bufferSize3: *mut usize,
    externalBuffer3: *mut c_void,
    bufferSize2: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cusparseSpGEMM_estimateMemory,
            handle,
            opA,
            opB,
            alpha,
            matA,
            matB,
            beta,
            matC,
            computeType,
            alg,
            spgemmDescr,
            chunk_fraction,
            bufferSize3,
            externalBuffer3,
            bufferSize2,
        )
    }
}

/// Returns how many products of single entries a product of two sparse matrices takes.
///
/// The C function `cusparseSpGEMM_getNumProducts`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpGEMM_getNumProducts(
    spgemmDescr: sys::cusparseSpGEMMDescr_t,
    num_prods: *mut i64,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cusparseSpGEMM_getNumProducts, spgemmDescr, num_prods)
    }
}

/// Sizes up the product of two sparse matrices, as its first step. Call it with a null buffer to learn the bytes needed, and then with the buffer.
///
/// The C function `cusparseSpGEMM_workEstimation`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpGEMM_workEstimation(
    handle: sys::cusparseHandle_t,
    opA: sys::cusparseOperation_t,
    opB: sys::cusparseOperation_t,
    alpha: *const c_void,
    matA: sys::cusparseConstSpMatDescr_t,
    matB: sys::cusparseConstSpMatDescr_t,
    beta: *const c_void,
    matC: sys::cusparseSpMatDescr_t,
    computeType: sys::cudaDataType,
    alg: sys::cusparseSpGEMMAlg_t,
    spgemmDescr: sys::cusparseSpGEMMDescr_t,
    bufferSize1: *mut usize,
    externalBuffer1: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusparseSpGEMM_workEstimation,
            handle,
            opA,
            opB,
            alpha,
            matA,
            matB,
            beta,
            matC,
            computeType,
            alg,
            spgemmDescr,
            bufferSize1,
            externalBuffer1,
        )
    }
}

/// Computes the values of a sparse product whose pattern is prepared. Call it again whenever the inputs' values change.
///
/// The C function `cusparseSpGEMMreuse_compute`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpGEMMreuse_compute(
    handle: sys::cusparseHandle_t,
    opA: sys::cusparseOperation_t,
    opB: sys::cusparseOperation_t,
    alpha: *const c_void,
    matA: sys::cusparseConstSpMatDescr_t,
    matB: sys::cusparseConstSpMatDescr_t,
    beta: *const c_void,
    matC: sys::cusparseSpMatDescr_t,
    computeType: sys::cudaDataType,
    alg: sys::cusparseSpGEMMAlg_t,
    spgemmDescr: sys::cusparseSpGEMMDescr_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseSpGEMMreuse_compute,
            handle,
            opA,
            opB,
            alpha,
            matA,
            matB,
            beta,
            matC,
            computeType,
            alg,
            spgemmDescr,
        )
    }
}

/// Writes the pattern of a sparse product that will be repeated to the result, as its third step. With a null buffer it only gives the bytes needed.
///
/// The C function `cusparseSpGEMMreuse_copy`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpGEMMreuse_copy(
    handle: sys::cusparseHandle_t,
    opA: sys::cusparseOperation_t,
    opB: sys::cusparseOperation_t,
    matA: sys::cusparseConstSpMatDescr_t,
    matB: sys::cusparseConstSpMatDescr_t,
    matC: sys::cusparseSpMatDescr_t,
    alg: sys::cusparseSpGEMMAlg_t,
    spgemmDescr: sys::cusparseSpGEMMDescr_t,
    bufferSize5: *mut usize,
    externalBuffer5: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseSpGEMMreuse_copy,
            handle,
            opA,
            opB,
            matA,
            matB,
            matC,
            alg,
            spgemmDescr,
            bufferSize5,
            externalBuffer5,
        )
    }
}

/// Counts the entries of a sparse product that will be repeated, as its second step. With null buffers it only gives the bytes needed.
///
/// The C function `cusparseSpGEMMreuse_nnz`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpGEMMreuse_nnz(
    handle: sys::cusparseHandle_t,
    opA: sys::cusparseOperation_t,
    opB: sys::cusparseOperation_t,
    matA: sys::cusparseConstSpMatDescr_t,
    matB: sys::cusparseConstSpMatDescr_t,
    matC: sys::cusparseSpMatDescr_t,
    alg: sys::cusparseSpGEMMAlg_t,
    spgemmDescr: sys::cusparseSpGEMMDescr_t,
    bufferSize2: *mut usize,
    externalBuffer2: *mut c_void,
    bufferSize3: *mut usize,
    externalBuffer3: *mut c_void,
    bufferSize4: *mut usize,
    externalBuffer4: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusparseSpGEMMreuse_nnz,
            handle,
            opA,
            opB,
            matA,
            matB,
            matC,
            alg,
            spgemmDescr,
            bufferSize2,
            externalBuffer2,
            bufferSize3,
            externalBuffer3,
            bufferSize4,
            externalBuffer4,
        )
    }
}

/// Sizes up a sparse product that will be repeated with the same patterns, as its first step. With a null buffer it only gives the bytes needed.
///
/// The C function `cusparseSpGEMMreuse_workEstimation`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpGEMMreuse_workEstimation(
    handle: sys::cusparseHandle_t,
    opA: sys::cusparseOperation_t,
    opB: sys::cusparseOperation_t,
    matA: sys::cusparseConstSpMatDescr_t,
    matB: sys::cusparseConstSpMatDescr_t,
    matC: sys::cusparseSpMatDescr_t,
    alg: sys::cusparseSpGEMMAlg_t,
    spgemmDescr: sys::cusparseSpGEMMDescr_t,
    bufferSize1: *mut usize,
    externalBuffer1: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseSpGEMMreuse_workEstimation,
            handle,
            opA,
            opB,
            matA,
            matB,
            matC,
            alg,
            spgemmDescr,
            bufferSize1,
            externalBuffer1,
        )
    }
}

/// Multiplies a sparse matrix by a dense one: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued.
///
/// The C function `cusparseSpMM`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpMM(
    handle: sys::cusparseHandle_t,
    opA: sys::cusparseOperation_t,
    opB: sys::cusparseOperation_t,
    alpha: *const c_void,
    matA: sys::cusparseConstSpMatDescr_t,
    matB: sys::cusparseConstDnMatDescr_t,
    beta: *const c_void,
    matC: sys::cusparseDnMatDescr_t,
    computeType: sys::cudaDataType,
    alg: sys::cusparseSpMMAlg_t,
    externalBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseSpMM,
            handle,
            opA,
            opB,
            alpha,
            matA,
            matB,
            beta,
            matC,
            computeType,
            alg,
            externalBuffer,
        )
    }
}

/// Runs a planned product of a sparse and a dense matrix, with the plan's own operators.
///
/// The C function `cusparseSpMMOp`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpMMOp(
    plan: sys::cusparseSpMMOpPlan_t,
    externalBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusparseSpMMOp, plan, externalBuffer) }
}

/// Compiles a product of a sparse and a dense matrix that adds, multiplies and finishes with your own device functions. It also gives the bytes of workspace needed. Free what it makes with `cusparseSpMMOp_destroyPlan`.
///
/// The C function `cusparseSpMMOp_createPlan`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpMMOp_createPlan(
    handle: sys::cusparseHandle_t,
    plan: *mut sys::cusparseSpMMOpPlan_t,
    opA: sys::cusparseOperation_t,
    opB: sys::cusparseOperation_t,
    matA: sys::cusparseConstSpMatDescr_t,
    matB: sys::cusparseConstDnMatDescr_t,
    matC: sys::cusparseDnMatDescr_t,
    computeType: sys::cudaDataType,
    alg: sys::cusparseSpMMOpAlg_t,
    addOperationLtoirBuffer: *const c_void,
    addOperationBufferSize: usize,
    mulOperationLtoirBuffer: *const c_void,
    mulOperationBufferSize: usize,
    epilogueLtoirBuffer: *const c_void,
    epilogueBufferSize: usize,
    SpMMWorkspaceSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cusparseSpMMOp_createPlan,
            handle,
            plan,
            opA,
            opB,
            matA,
            matB,
            matC,
            computeType,
            alg,
            addOperationLtoirBuffer,
            addOperationBufferSize,
            mulOperationLtoirBuffer,
            mulOperationBufferSize,
            epilogueLtoirBuffer,
            epilogueBufferSize,
            SpMMWorkspaceSize,
        )
    }
}

/// Frees the plan of a matrix product with custom operators.
///
/// The C function `cusparseSpMMOp_destroyPlan`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpMMOp_destroyPlan(
    plan: sys::cusparseSpMMOpPlan_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseSpMMOp_destroyPlan, plan) }
}

/// Returns the bytes of device workspace needed for the product of a sparse and a dense matrix.
///
/// The C function `cusparseSpMM_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpMM_bufferSize(
    handle: sys::cusparseHandle_t,
    opA: sys::cusparseOperation_t,
    opB: sys::cusparseOperation_t,
    alpha: *const c_void,
    matA: sys::cusparseConstSpMatDescr_t,
    matB: sys::cusparseConstDnMatDescr_t,
    beta: *const c_void,
    matC: sys::cusparseDnMatDescr_t,
    computeType: sys::cudaDataType,
    alg: sys::cusparseSpMMAlg_t,
    bufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseSpMM_bufferSize,
            handle,
            opA,
            opB,
            alpha,
            matA,
            matB,
            beta,
            matC,
            computeType,
            alg,
            bufferSize,
        )
    }
}

/// Studies the sparse pattern ahead of the product of a sparse and a dense matrix, to make repeated calls faster. It is optional, and leaves what it learns in the workspace.
///
/// The C function `cusparseSpMM_preprocess`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpMM_preprocess(
    handle: sys::cusparseHandle_t,
    opA: sys::cusparseOperation_t,
    opB: sys::cusparseOperation_t,
    alpha: *const c_void,
    matA: sys::cusparseConstSpMatDescr_t,
    matB: sys::cusparseConstDnMatDescr_t,
    beta: *const c_void,
    matC: sys::cusparseDnMatDescr_t,
    computeType: sys::cudaDataType,
    alg: sys::cusparseSpMMAlg_t,
    externalBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseSpMM_preprocess,
            handle,
            opA,
            opB,
            alpha,
            matA,
            matB,
            beta,
            matC,
            computeType,
            alg,
            externalBuffer,
        )
    }
}

/// Multiplies a sparse matrix by a dense vector: `y = alpha * op(A) * x + beta * y`. The work is only queued.
///
/// The C function `cusparseSpMV`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpMV(
    handle: sys::cusparseHandle_t,
    opA: sys::cusparseOperation_t,
    alpha: *const c_void,
    matA: sys::cusparseConstSpMatDescr_t,
    vecX: sys::cusparseConstDnVecDescr_t,
    beta: *const c_void,
    vecY: sys::cusparseDnVecDescr_t,
    computeType: sys::cudaDataType,
    alg: sys::cusparseSpMVAlg_t,
    externalBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseSpMV,
            handle,
            opA,
            alpha,
            matA,
            vecX,
            beta,
            vecY,
            computeType,
            alg,
            externalBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed for the product of a sparse matrix and a dense vector.
///
/// The C function `cusparseSpMV_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpMV_bufferSize(
    handle: sys::cusparseHandle_t,
    opA: sys::cusparseOperation_t,
    alpha: *const c_void,
    matA: sys::cusparseConstSpMatDescr_t,
    vecX: sys::cusparseConstDnVecDescr_t,
    beta: *const c_void,
    vecY: sys::cusparseDnVecDescr_t,
    computeType: sys::cudaDataType,
    alg: sys::cusparseSpMVAlg_t,
    bufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseSpMV_bufferSize,
            handle,
            opA,
            alpha,
            matA,
            vecX,
            beta,
            vecY,
            computeType,
            alg,
            bufferSize,
        )
    }
}

/// Studies the sparse pattern ahead of the product of a sparse matrix and a dense vector, to make repeated calls faster. It is optional, and leaves what it learns in the workspace.
///
/// The C function `cusparseSpMV_preprocess`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpMV_preprocess(
    handle: sys::cusparseHandle_t,
    opA: sys::cusparseOperation_t,
    alpha: *const c_void,
    matA: sys::cusparseConstSpMatDescr_t,
    vecX: sys::cusparseConstDnVecDescr_t,
    beta: *const c_void,
    vecY: sys::cusparseDnVecDescr_t,
    computeType: sys::cudaDataType,
    alg: sys::cusparseSpMVAlg_t,
    externalBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseSpMV_preprocess,
            handle,
            opA,
            alpha,
            matA,
            vecX,
            beta,
            vecY,
            computeType,
            alg,
            externalBuffer,
        )
    }
}

/// Reads an attribute of a sparse matrix, such as which triangle counts, into host memory.
///
/// The C function `cusparseSpMatGetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpMatGetAttribute(
    spMatDescr: sys::cusparseConstSpMatDescr_t,
    attribute: sys::cusparseSpMatAttribute_t,
    data: *mut c_void,
    dataSize: usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cusparseSpMatGetAttribute,
            spMatDescr,
            attribute,
            data,
            dataSize,
        )
    }
}

/// Returns the format in which a sparse matrix is stored, such as CSR or COO.
///
/// The C function `cusparseSpMatGetFormat`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpMatGetFormat(
    spMatDescr: sys::cusparseConstSpMatDescr_t,
    format: *mut sys::cusparseFormat_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusparseSpMatGetFormat, spMatDescr, format) }
}

/// Returns whether the indices of a sparse matrix count from 0 or from 1.
///
/// The C function `cusparseSpMatGetIndexBase`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpMatGetIndexBase(
    spMatDescr: sys::cusparseConstSpMatDescr_t,
    idxBase: *mut sys::cusparseIndexBase_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusparseSpMatGetIndexBase, spMatDescr, idxBase) }
}

/// Returns a sparse matrix's numbers of rows, of columns and of stored entries.
///
/// The C function `cusparseSpMatGetSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpMatGetSize(
    spMatDescr: sys::cusparseConstSpMatDescr_t,
    rows: *mut i64,
    cols: *mut i64,
    nnz: *mut i64,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call4(&symbols::cusparseSpMatGetSize, spMatDescr, rows, cols, nnz) }
}

/// Returns how many sparse matrices the descriptor stands for.
///
/// The C function `cusparseSpMatGetStridedBatch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpMatGetStridedBatch(
    spMatDescr: sys::cusparseConstSpMatDescr_t,
    batchCount: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cusparseSpMatGetStridedBatch, spMatDescr, batchCount)
    }
}

/// Returns the device address of the values of a sparse matrix.
///
/// The C function `cusparseSpMatGetValues`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpMatGetValues(
    spMatDescr: sys::cusparseSpMatDescr_t,
    values: *mut *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusparseSpMatGetValues, spMatDescr, values) }
}

/// Sets an attribute of a sparse matrix, such as which triangle a triangular solve uses.
///
/// The C function `cusparseSpMatSetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpMatSetAttribute(
    spMatDescr: sys::cusparseSpMatDescr_t,
    attribute: sys::cusparseSpMatAttribute_t,
    data: *mut c_void,
    dataSize: usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cusparseSpMatSetAttribute,
            spMatDescr,
            attribute,
            data,
            dataSize,
        )
    }
}

/// Points the descriptor of a sparse matrix at other values in device memory, without copying them.
///
/// The C function `cusparseSpMatSetValues`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpMatSetValues(
    spMatDescr: sys::cusparseSpMatDescr_t,
    values: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusparseSpMatSetValues, spMatDescr, values) }
}

/// Analyses a sparse triangular matrix, ahead of solving with it for a matrix. One analysis serves many solves.
///
/// The C function `cusparseSpSM_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpSM_analysis(
    handle: sys::cusparseHandle_t,
    opA: sys::cusparseOperation_t,
    opB: sys::cusparseOperation_t,
    alpha: *const c_void,
    matA: sys::cusparseConstSpMatDescr_t,
    matB: sys::cusparseConstDnMatDescr_t,
    matC: sys::cusparseDnMatDescr_t,
    computeType: sys::cudaDataType,
    alg: sys::cusparseSpSMAlg_t,
    spsmDescr: sys::cusparseSpSMDescr_t,
    externalBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseSpSM_analysis,
            handle,
            opA,
            opB,
            alpha,
            matA,
            matB,
            matC,
            computeType,
            alg,
            spsmDescr,
            externalBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed for a sparse triangular solve for a matrix.
///
/// The C function `cusparseSpSM_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpSM_bufferSize(
    handle: sys::cusparseHandle_t,
    opA: sys::cusparseOperation_t,
    opB: sys::cusparseOperation_t,
    alpha: *const c_void,
    matA: sys::cusparseConstSpMatDescr_t,
    matB: sys::cusparseConstDnMatDescr_t,
    matC: sys::cusparseDnMatDescr_t,
    computeType: sys::cudaDataType,
    alg: sys::cusparseSpSMAlg_t,
    spsmDescr: sys::cusparseSpSMDescr_t,
    bufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseSpSM_bufferSize,
            handle,
            opA,
            opB,
            alpha,
            matA,
            matB,
            matC,
            computeType,
            alg,
            spsmDescr,
            bufferSize,
        )
    }
}

/// Makes the object that carries state between the steps of a sparse triangular solve for a matrix. Free what it makes with `cusparseSpSM_destroyDescr`.
///
/// The C function `cusparseSpSM_createDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpSM_createDescr(
    descr: *mut sys::cusparseSpSMDescr_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseSpSM_createDescr, descr) }
}

/// Frees the object that carries state between the steps of a sparse triangular solve for a matrix.
///
/// The C function `cusparseSpSM_destroyDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpSM_destroyDescr(
    descr: sys::cusparseSpSMDescr_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseSpSM_destroyDescr, descr) }
}

/// Solves `op(A) * C = alpha * op(B)` for the dense `C`, with a sparse triangular matrix that has been analysed. The work is only queued.
///
/// The C function `cusparseSpSM_solve`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpSM_solve(
    handle: sys::cusparseHandle_t,
    opA: sys::cusparseOperation_t,
    opB: sys::cusparseOperation_t,
    alpha: *const c_void,
    matA: sys::cusparseConstSpMatDescr_t,
    matB: sys::cusparseConstDnMatDescr_t,
    matC: sys::cusparseDnMatDescr_t,
    computeType: sys::cudaDataType,
    alg: sys::cusparseSpSMAlg_t,
    spsmDescr: sys::cusparseSpSMDescr_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseSpSM_solve,
            handle,
            opA,
            opB,
            alpha,
            matA,
            matB,
            matC,
            computeType,
            alg,
            spsmDescr,
        )
    }
}

/// Gives an analysed triangular solve for a matrix new values, for all entries or for the diagonal alone. The pattern stays, so it needs no new analysis.
///
/// The C function `cusparseSpSM_updateMatrix`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpSM_updateMatrix(
    handle: sys::cusparseHandle_t,
    spsmDescr: sys::cusparseSpSMDescr_t,
    newValues: *mut c_void,
    updatePart: sys::cusparseSpSMUpdate_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cusparseSpSM_updateMatrix,
            handle,
            spsmDescr,
            newValues,
            updatePart,
        )
    }
}

/// Analyses a sparse triangular matrix, ahead of solving with it for a vector. One analysis serves many solves.
///
/// The C function `cusparseSpSV_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpSV_analysis(
    handle: sys::cusparseHandle_t,
    opA: sys::cusparseOperation_t,
    alpha: *const c_void,
    matA: sys::cusparseConstSpMatDescr_t,
    vecX: sys::cusparseConstDnVecDescr_t,
    vecY: sys::cusparseDnVecDescr_t,
    computeType: sys::cudaDataType,
    alg: sys::cusparseSpSVAlg_t,
    spsvDescr: sys::cusparseSpSVDescr_t,
    externalBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseSpSV_analysis,
            handle,
            opA,
            alpha,
            matA,
            vecX,
            vecY,
            computeType,
            alg,
            spsvDescr,
            externalBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed for a sparse triangular solve for a vector.
///
/// The C function `cusparseSpSV_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpSV_bufferSize(
    handle: sys::cusparseHandle_t,
    opA: sys::cusparseOperation_t,
    alpha: *const c_void,
    matA: sys::cusparseConstSpMatDescr_t,
    vecX: sys::cusparseConstDnVecDescr_t,
    vecY: sys::cusparseDnVecDescr_t,
    computeType: sys::cudaDataType,
    alg: sys::cusparseSpSVAlg_t,
    spsvDescr: sys::cusparseSpSVDescr_t,
    bufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseSpSV_bufferSize,
            handle,
            opA,
            alpha,
            matA,
            vecX,
            vecY,
            computeType,
            alg,
            spsvDescr,
            bufferSize,
        )
    }
}

/// Makes the object that carries state between the steps of a sparse triangular solve for a vector. Free what it makes with `cusparseSpSV_destroyDescr`.
///
/// The C function `cusparseSpSV_createDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpSV_createDescr(
    descr: *mut sys::cusparseSpSVDescr_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseSpSV_createDescr, descr) }
}

/// Frees the object that carries state between the steps of a sparse triangular solve for a vector.
///
/// The C function `cusparseSpSV_destroyDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpSV_destroyDescr(
    descr: sys::cusparseSpSVDescr_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseSpSV_destroyDescr, descr) }
}

/// Solves `op(A) * y = alpha * x` for `y`, with a sparse triangular matrix that has been analysed. The work is only queued.
///
/// The C function `cusparseSpSV_solve`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpSV_solve(
    handle: sys::cusparseHandle_t,
    opA: sys::cusparseOperation_t,
    alpha: *const c_void,
    matA: sys::cusparseConstSpMatDescr_t,
    vecX: sys::cusparseConstDnVecDescr_t,
    vecY: sys::cusparseDnVecDescr_t,
    computeType: sys::cudaDataType,
    alg: sys::cusparseSpSVAlg_t,
    spsvDescr: sys::cusparseSpSVDescr_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseSpSV_solve,
            handle,
            opA,
            alpha,
            matA,
            vecX,
            vecY,
            computeType,
            alg,
            spsvDescr,
        )
    }
}

/// Gives an analysed triangular solve for a vector new values, for all entries or for the diagonal alone. The pattern stays, so it needs no new analysis.
///
/// The C function `cusparseSpSV_updateMatrix`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpSV_updateMatrix(
    handle: sys::cusparseHandle_t,
    spsvDescr: sys::cusparseSpSVDescr_t,
    newValues: *mut c_void,
    updatePart: sys::cusparseSpSVUpdate_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cusparseSpSV_updateMatrix,
            handle,
            spsvDescr,
            newValues,
            updatePart,
        )
    }
}

/// Computes the dot product of a sparse vector, which may be conjugated, and a dense one.
///
/// The C function `cusparseSpVV`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpVV(
    handle: sys::cusparseHandle_t,
    opX: sys::cusparseOperation_t,
    vecX: sys::cusparseConstSpVecDescr_t,
    vecY: sys::cusparseConstDnVecDescr_t,
    result: *mut c_void,
    computeType: sys::cudaDataType,
    externalBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusparseSpVV,
            handle,
            opX,
            vecX,
            vecY,
            result,
            computeType,
            externalBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed for the dot product of a sparse and a dense vector.
///
/// The C function `cusparseSpVV_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpVV_bufferSize(
    handle: sys::cusparseHandle_t,
    opX: sys::cusparseOperation_t,
    vecX: sys::cusparseConstSpVecDescr_t,
    vecY: sys::cusparseConstDnVecDescr_t,
    result: *const c_void,
    computeType: sys::cudaDataType,
    bufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusparseSpVV_bufferSize,
            handle,
            opX,
            vecX,
            vecY,
            result,
            computeType,
            bufferSize,
        )
    }
}

/// Returns a sparse vector's length, number of entries, device addresses, types and index base.
///
/// The C function `cusparseSpVecGet`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpVecGet(
    spVecDescr: sys::cusparseSpVecDescr_t,
    size: *mut i64,
    nnz: *mut i64,
    indices: *mut *mut c_void,
    values: *mut *mut c_void,
    idxType: *mut sys::cusparseIndexType_t,
    idxBase: *mut sys::cusparseIndexBase_t,
    valueType: *mut sys::cudaDataType,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusparseSpVecGet,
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

/// Returns whether the indices of a sparse vector count from 0 or from 1.
///
/// The C function `cusparseSpVecGetIndexBase`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpVecGetIndexBase(
    spVecDescr: sys::cusparseConstSpVecDescr_t,
    idxBase: *mut sys::cusparseIndexBase_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusparseSpVecGetIndexBase, spVecDescr, idxBase) }
}

/// Returns the device address of the values of a sparse vector.
///
/// The C function `cusparseSpVecGetValues`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpVecGetValues(
    spVecDescr: sys::cusparseSpVecDescr_t,
    values: *mut *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusparseSpVecGetValues, spVecDescr, values) }
}

/// Points the descriptor of a sparse vector at other values in device memory, without copying them.
///
/// The C function `cusparseSpVecSetValues`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpVecSetValues(
    spVecDescr: sys::cusparseSpVecDescr_t,
    values: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusparseSpVecSetValues, spVecDescr, values) }
}

/// Writes a sparse matrix out as a dense one, with zeros where it has no entry.
///
/// The C function `cusparseSparseToDense`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSparseToDense(
    handle: sys::cusparseHandle_t,
    matA: sys::cusparseConstSpMatDescr_t,
    matB: sys::cusparseDnMatDescr_t,
    alg: sys::cusparseSparseToDenseAlg_t,
    externalBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cusparseSparseToDense,
            handle,
            matA,
            matB,
            alg,
            externalBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed for converting a sparse matrix to a dense one.
///
/// The C function `cusparseSparseToDense_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSparseToDense_bufferSize(
    handle: sys::cusparseHandle_t,
    matA: sys::cusparseConstSpMatDescr_t,
    matB: sys::cusparseDnMatDescr_t,
    alg: sys::cusparseSparseToDenseAlg_t,
    bufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cusparseSparseToDense_bufferSize,
            handle,
            matA,
            matB,
            alg,
            bufferSize,
        )
    }
}

/// Copies the entries whose magnitude is above a threshold from a CSR matrix of `f32` to a CSR matrix. The row offsets come from the `Nnz` step.
///
/// The C function `cusparseSpruneCsr2csr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpruneCsr2csr(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const f32,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    threshold: *const f32,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *mut f32,
    csrSortedRowPtrC: *const c_int,
    csrSortedColIndC: *mut c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusparseSpruneCsr2csr,
            handle,
            m,
            n,
            nnzA,
            descrA,
            csrSortedValA,
            csrSortedRowPtrA,
            csrSortedColIndA,
            threshold,
            descrC,
            csrSortedValC,
            csrSortedRowPtrC,
            csrSortedColIndC,
            pBuffer,
        )
    }
}

/// Copies a CSR matrix of `f32` to a CSR matrix, without the given percentage of entries that are smallest in magnitude. The row offsets come from the `Nnz` step.
///
/// The C function `cusparseSpruneCsr2csrByPercentage`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpruneCsr2csrByPercentage(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const f32,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    percentage: f32,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *mut f32,
    csrSortedRowPtrC: *const c_int,
    csrSortedColIndC: *mut c_int,
    info: sys::pruneInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cusparseSpruneCsr2csrByPercentage,
            handle,
            m,
            n,
            nnzA,
            descrA,
            csrSortedValA,
            csrSortedRowPtrA,
            csrSortedColIndA,
            percentage,
            descrC,
            csrSortedValC,
            csrSortedRowPtrC,
            csrSortedColIndC,
            info,
            pBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed to prune a CSR matrix of `f32` by a percentage.
///
/// The C function `cusparseSpruneCsr2csrByPercentage_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpruneCsr2csrByPercentage_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const f32,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    percentage: f32,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *const f32,
    csrSortedRowPtrC: *const c_int,
    csrSortedColIndC: *const c_int,
    info: sys::pruneInfo_t,
    pBufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cusparseSpruneCsr2csrByPercentage_bufferSizeExt,
            handle,
            m,
            n,
            nnzA,
            descrA,
            csrSortedValA,
            csrSortedRowPtrA,
            csrSortedColIndA,
            percentage,
            descrC,
            csrSortedValC,
            csrSortedRowPtrC,
            csrSortedColIndC,
            info,
            pBufferSizeInBytes,
        )
    }
}

/// Computes the row offsets and the number of entries that are left when a CSR matrix of `f32` is pruned by a threshold.
///
/// The C function `cusparseSpruneCsr2csrNnz`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpruneCsr2csrNnz(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const f32,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    threshold: *const f32,
    descrC: sys::cusparseMatDescr_t,
    csrSortedRowPtrC: *mut c_int,
    nnzTotalDevHostPtr: *mut c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusparseSpruneCsr2csrNnz,
            handle,
            m,
            n,
            nnzA,
            descrA,
            csrSortedValA,
            csrSortedRowPtrA,
            csrSortedColIndA,
            threshold,
            descrC,
            csrSortedRowPtrC,
            nnzTotalDevHostPtr,
            pBuffer,
        )
    }
}

/// Computes the row offsets and the number of entries that are left when a CSR matrix of `f32` is pruned by a percentage.
///
/// The C function `cusparseSpruneCsr2csrNnzByPercentage`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpruneCsr2csrNnzByPercentage(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const f32,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    percentage: f32,
    descrC: sys::cusparseMatDescr_t,
    csrSortedRowPtrC: *mut c_int,
    nnzTotalDevHostPtr: *mut c_int,
    info: sys::pruneInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusparseSpruneCsr2csrNnzByPercentage,
            handle,
            m,
            n,
            nnzA,
            descrA,
            csrSortedValA,
            csrSortedRowPtrA,
            csrSortedColIndA,
            percentage,
            descrC,
            csrSortedRowPtrC,
            nnzTotalDevHostPtr,
            info,
            pBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed to prune a CSR matrix of `f32` by a threshold.
///
/// The C function `cusparseSpruneCsr2csr_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpruneCsr2csr_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const f32,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    threshold: *const f32,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *const f32,
    csrSortedRowPtrC: *const c_int,
    csrSortedColIndC: *const c_int,
    pBufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusparseSpruneCsr2csr_bufferSizeExt,
            handle,
            m,
            n,
            nnzA,
            descrA,
            csrSortedValA,
            csrSortedRowPtrA,
            csrSortedColIndA,
            threshold,
            descrC,
            csrSortedValC,
            csrSortedRowPtrC,
            csrSortedColIndC,
            pBufferSizeInBytes,
        )
    }
}

/// Copies the entries whose magnitude is above a threshold from a column-major dense matrix of `f32` to a CSR matrix. The row offsets come from the `Nnz` step.
///
/// The C function `cusparseSpruneDense2csr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpruneDense2csr(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    A: *const f32,
    lda: c_int,
    threshold: *const f32,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *mut f32,
    csrSortedRowPtrC: *const c_int,
    csrSortedColIndC: *mut c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseSpruneDense2csr,
            handle,
            m,
            n,
            A,
            lda,
            threshold,
            descrC,
            csrSortedValC,
            csrSortedRowPtrC,
            csrSortedColIndC,
            pBuffer,
        )
    }
}

/// Copies a column-major dense matrix of `f32` to a CSR matrix, without the given percentage of entries that are smallest in magnitude. The row offsets come from the `Nnz` step.
///
/// The C function `cusparseSpruneDense2csrByPercentage`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpruneDense2csrByPercentage(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    A: *const f32,
    lda: c_int,
    percentage: f32,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *mut f32,
    csrSortedRowPtrC: *const c_int,
    csrSortedColIndC: *mut c_int,
    info: sys::pruneInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseSpruneDense2csrByPercentage,
            handle,
            m,
            n,
            A,
            lda,
            percentage,
            descrC,
            csrSortedValC,
            csrSortedRowPtrC,
            csrSortedColIndC,
            info,
            pBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed to prune a column-major dense matrix of `f32` by a percentage.
///
/// The C function `cusparseSpruneDense2csrByPercentage_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpruneDense2csrByPercentage_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    A: *const f32,
    lda: c_int,
    percentage: f32,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *const f32,
    csrSortedRowPtrC: *const c_int,
    csrSortedColIndC: *const c_int,
    info: sys::pruneInfo_t,
    pBufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseSpruneDense2csrByPercentage_bufferSizeExt,
            handle,
            m,
            n,
            A,
            lda,
            percentage,
            descrC,
            csrSortedValC,
            csrSortedRowPtrC,
            csrSortedColIndC,
            info,
            pBufferSizeInBytes,
        )
    }
}

/// Computes the row offsets and the number of entries that are left when a column-major dense matrix of `f32` is pruned by a threshold.
///
/// The C function `cusparseSpruneDense2csrNnz`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpruneDense2csrNnz(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    A: *const f32,
    lda: c_int,
    threshold: *const f32,
    descrC: sys::cusparseMatDescr_t,
    csrRowPtrC: *mut c_int,
    nnzTotalDevHostPtr: *mut c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseSpruneDense2csrNnz,
            handle,
            m,
            n,
            A,
            lda,
            threshold,
            descrC,
            csrRowPtrC,
            nnzTotalDevHostPtr,
            pBuffer,
        )
    }
}

/// Computes the row offsets and the number of entries that are left when a column-major dense matrix of `f32` is pruned by a percentage.
///
/// The C function `cusparseSpruneDense2csrNnzByPercentage`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpruneDense2csrNnzByPercentage(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    A: *const f32,
    lda: c_int,
    percentage: f32,
    descrC: sys::cusparseMatDescr_t,
    csrRowPtrC: *mut c_int,
    nnzTotalDevHostPtr: *mut c_int,
    info: sys::pruneInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseSpruneDense2csrNnzByPercentage,
            handle,
            m,
            n,
            A,
            lda,
            percentage,
            descrC,
            csrRowPtrC,
            nnzTotalDevHostPtr,
            info,
            pBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed to prune a column-major dense matrix of `f32` by a threshold.
///
/// The C function `cusparseSpruneDense2csr_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseSpruneDense2csr_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    A: *const f32,
    lda: c_int,
    threshold: *const f32,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *const f32,
    csrSortedRowPtrC: *const c_int,
    csrSortedColIndC: *const c_int,
    pBufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseSpruneDense2csr_bufferSizeExt,
            handle,
            m,
            n,
            A,
            lda,
            threshold,
            descrC,
            csrSortedValC,
            csrSortedRowPtrC,
            csrSortedColIndC,
            pBufferSizeInBytes,
        )
    }
}
