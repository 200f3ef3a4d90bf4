// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=9c7e991a9c5c83df57cd35b3c800ce8da5101b911aadebb8a2f96f47f656ea7e
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter d".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Converts a BSR matrix of `f64` to CSR. Every element of each block becomes an entry, zeros too.
///
/// The C function `cusparseDbsr2csr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDbsr2csr(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const f64,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockDim: c_int,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *mut f64,
    csrSortedRowPtrC: *mut c_int,
    csrSortedColIndC: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusparseDbsr2csr,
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

/// Overwrites the lower triangle of a BSR matrix of `f64` with its incomplete Cholesky factor, with no fill-in. Ask the `_zeroPivot` call whether it broke down.
///
/// The C function `cusparseDbsric02`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDbsric02(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut f64,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockDim: c_int,
    info: sys::bsric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseDbsric02,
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

/// Analyses the pattern ahead of an incomplete Cholesky factorization of a BSR matrix of `f64`. It also notes any diagonal entry that is missing.
///
/// The C function `cusparseDbsric02_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDbsric02_analysis(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *const f64,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockDim: c_int,
    info: sys::bsric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pInputBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseDbsric02_analysis,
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

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a BSR matrix of `f64`.
///
/// The C function `cusparseDbsric02_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDbsric02_bufferSize(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut f64,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockDim: c_int,
    info: sys::bsric02Info_t,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseDbsric02_bufferSize,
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

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a BSR matrix of `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseDbsric02_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDbsric02_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut f64,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockSize: c_int,
    info: sys::bsric02Info_t,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseDbsric02_bufferSizeExt,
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

/// Overwrites a BSR matrix of `f64` with its incomplete LU factors, with no fill-in and no pivoting. Ask the `_zeroPivot` call whether it broke down.
///
/// The C function `cusparseDbsrilu02`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDbsrilu02(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut f64,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockDim: c_int,
    info: sys::bsrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseDbsrilu02,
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

/// Analyses the pattern ahead of an incomplete LU factorization of a BSR matrix of `f64`. It also notes any diagonal entry that is missing.
///
/// The C function `cusparseDbsrilu02_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDbsrilu02_analysis(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut f64,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockDim: c_int,
    info: sys::bsrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseDbsrilu02_analysis,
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

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a BSR matrix of `f64`.
///
/// The C function `cusparseDbsrilu02_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDbsrilu02_bufferSize(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut f64,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockDim: c_int,
    info: sys::bsrilu02Info_t,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseDbsrilu02_bufferSize,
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

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a BSR matrix of `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseDbsrilu02_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDbsrilu02_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut f64,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockSize: c_int,
    info: sys::bsrilu02Info_t,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseDbsrilu02_bufferSizeExt,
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

/// Chooses whether the incomplete LU factorization of a BSR matrix of `f64` replaces pivots no larger than `tol` with `boost_val`.
///
/// The C function `cusparseDbsrilu02_numericBoost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDbsrilu02_numericBoost(
    handle: sys::cusparseHandle_t,
    info: sys::bsrilu02Info_t,
    enable_boost: c_int,
    tol: *mut f64,
    boost_val: *mut f64,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cusparseDbsrilu02_numericBoost,
            handle,
            info,
            enable_boost,
            tol,
            boost_val,
        )
    }
}

/// Multiplies a BSR matrix of `f64` by a column-major dense one: `C = alpha * A * op(B) + beta * C`. `mb`, `kb` and `nnzb` count blocks.
///
/// The C function `cusparseDbsrmm`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDbsrmm(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    transB: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    kb: c_int,
    nnzb: c_int,
    alpha: *const f64,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const f64,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockSize: c_int,
    B: *const f64,
    ldb: c_int,
    beta: *const f64,
    C: *mut f64,
    ldc: c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call19(
            &symbols::cusparseDbsrmm,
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

/// Multiplies a BSR matrix of `f64` by a dense vector: `y = alpha * A * x + beta * y`. `mb`, `nb` and `nnzb` count blocks.
///
/// The C function `cusparseDbsrmv`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDbsrmv(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    alpha: *const f64,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const f64,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockDim: c_int,
    x: *const f64,
    beta: *const f64,
    y: *mut f64,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cusparseDbsrmv,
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

/// Analyses the pattern ahead of solving for several vectors with a triangular BSR matrix of `f64`. It also notes any diagonal entry that is missing.
///
/// The C function `cusparseDbsrsm2_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDbsrsm2_analysis(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    transXY: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *const f64,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockSize: c_int,
    info: sys::bsrsm2Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cusparseDbsrsm2_analysis,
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

/// Returns the bytes of device workspace needed for solving for several vectors with a triangular BSR matrix of `f64`.
///
/// The C function `cusparseDbsrsm2_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDbsrsm2_bufferSize(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    transXY: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut f64,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockSize: c_int,
    info: sys::bsrsm2Info_t,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusparseDbsrsm2_bufferSize,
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

/// Returns the bytes of device workspace needed for solving for several vectors with a triangular BSR matrix of `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseDbsrsm2_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDbsrsm2_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    transB: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *mut f64,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockSize: c_int,
    info: sys::bsrsm2Info_t,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusparseDbsrsm2_bufferSizeExt,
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

/// Solves for several column-major right-hand sides at once, with a triangular BSR matrix of `f64` that has been analysed.
///
/// The C function `cusparseDbsrsm2_solve`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDbsrsm2_solve(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    transXY: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    alpha: *const f64,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedVal: *const f64,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    blockSize: c_int,
    info: sys::bsrsm2Info_t,
    B: *const f64,
    ldb: c_int,
    X: *mut f64,
    ldx: c_int,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call20(
            &symbols::cusparseDbsrsm2_solve,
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

/// Analyses the pattern ahead of solving for a vector with a triangular BSR matrix of `f64`. It also notes any diagonal entry that is missing.
///
/// The C function `cusparseDbsrsv2_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDbsrsv2_analysis(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const f64,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockDim: c_int,
    info: sys::bsrsv2Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusparseDbsrsv2_analysis,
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

/// Returns the bytes of device workspace needed for solving for a vector with a triangular BSR matrix of `f64`.
///
/// The C function `cusparseDbsrsv2_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDbsrsv2_bufferSize(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *mut f64,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockDim: c_int,
    info: sys::bsrsv2Info_t,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseDbsrsv2_bufferSize,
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

/// Returns the bytes of device workspace needed for solving for a vector with a triangular BSR matrix of `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseDbsrsv2_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDbsrsv2_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *mut f64,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockSize: c_int,
    info: sys::bsrsv2Info_t,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseDbsrsv2_bufferSizeExt,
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

/// Solves `op(A) * x = alpha * f` with a triangular BSR matrix of `f64` that has been analysed.
///
/// The C function `cusparseDbsrsv2_solve`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDbsrsv2_solve(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    alpha: *const f64,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const f64,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockDim: c_int,
    info: sys::bsrsv2Info_t,
    f: *const f64,
    x: *mut f64,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cusparseDbsrsv2_solve,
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

/// Multiplies chosen block rows of a BSR matrix of `f64` by a dense vector. The rest of `y` stays as it is, and each row has its own start and end offset.
///
/// The C function `cusparseDbsrxmv`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDbsrxmv(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    transA: sys::cusparseOperation_t,
    sizeOfMask: c_int,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    alpha: *const f64,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const f64,
    bsrSortedMaskPtrA: *const c_int,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedEndPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    blockDim: c_int,
    x: *const f64,
    beta: *const f64,
    y: *mut f64,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call18(
            &symbols::cusparseDbsrxmv,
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

/// Converts a CSR matrix of `f64` to BSR with square blocks. The row offsets come from `cusparseXcsr2bsrNnz`.
///
/// The C function `cusparseDcsr2bsr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier. Use `cusparseDcsr2gebsr`.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[deprecated(note = "use `cusparseDcsr2gebsr`")]
#[inline]
pub unsafe fn cusparseDcsr2bsr(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const f64,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    blockDim: c_int,
    descrC: sys::cusparseMatDescr_t,
    bsrSortedValC: *mut f64,
    bsrSortedRowPtrC: *mut c_int,
    bsrSortedColIndC: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusparseDcsr2bsr,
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

/// Copies a CSR matrix of `f64` without the entries whose magnitude is at most `tol`. The counts come from `nnz_compress`.
///
/// The C function `cusparseDcsr2csr_compress`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDcsr2csr_compress(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const f64,
    csrSortedColIndA: *const c_int,
    csrSortedRowPtrA: *const c_int,
    nnzA: c_int,
    nnzPerRow: *const c_int,
    csrSortedValC: *mut f64,
    csrSortedColIndC: *mut c_int,
    csrSortedRowPtrC: *mut c_int,
    tol: f64,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusparseDcsr2csr_compress,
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

/// Puts a CSR matrix of `f64` back in the order that it had before `csru2csr` sorted it.
///
/// The C function `cusparseDcsr2csru`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDcsr2csru(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrVal: *mut f64,
    csrRowPtr: *const c_int,
    csrColInd: *mut c_int,
    info: sys::csru2csrInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseDcsr2csru,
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

/// Converts a CSR matrix of `f64` to BSR with rectangular blocks. The row offsets come from `cusparseXcsr2gebsrNnz`.
///
/// The C function `cusparseDcsr2gebsr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDcsr2gebsr(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const f64,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    descrC: sys::cusparseMatDescr_t,
    bsrSortedValC: *mut f64,
    bsrSortedRowPtrC: *mut c_int,
    bsrSortedColIndC: *mut c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cusparseDcsr2gebsr,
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

/// Returns the bytes of device workspace needed to convert a CSR matrix to general BSR, in `f64`.
///
/// The C function `cusparseDcsr2gebsr_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDcsr2gebsr_bufferSize(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const f64,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseDcsr2gebsr_bufferSize,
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

/// Returns the bytes of device workspace needed to convert a CSR matrix to general BSR, in `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseDcsr2gebsr_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDcsr2gebsr_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const f64,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseDcsr2gebsr_bufferSizeExt,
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

/// Colours the graph of a CSR matrix of `f64` so that neighbours differ, and can order the rows by colour. The pattern has to be symmetric.
///
/// The C function `cusparseDcsrcolor`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDcsrcolor(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const f64,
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
            &symbols::cusparseDcsrcolor,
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

/// Adds two CSR matrices of `f64`: `C = alpha * A + beta * B`. The row offsets of `C` come from `cusparseXcsrgeam2Nnz`.
///
/// The C function `cusparseDcsrgeam2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDcsrgeam2(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    alpha: *const f64,
    descrA: sys::cusparseMatDescr_t,
    nnzA: c_int,
    csrSortedValA: *const f64,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    beta: *const f64,
    descrB: sys::cusparseMatDescr_t,
    nnzB: c_int,
    csrSortedValB: *const f64,
    csrSortedRowPtrB: *const c_int,
    csrSortedColIndB: *const c_int,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *mut f64,
    csrSortedRowPtrC: *mut c_int,
    csrSortedColIndC: *mut c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call20(
            &symbols::cusparseDcsrgeam2,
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

/// Returns the bytes of device workspace needed to add two CSR matrices of `f64`.
///
/// The C function `cusparseDcsrgeam2_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDcsrgeam2_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    alpha: *const f64,
    descrA: sys::cusparseMatDescr_t,
    nnzA: c_int,
    csrSortedValA: *const f64,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    beta: *const f64,
    descrB: sys::cusparseMatDescr_t,
    nnzB: c_int,
    csrSortedValB: *const f64,
    csrSortedRowPtrB: *const c_int,
    csrSortedColIndB: *const c_int,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *const f64,
    csrSortedRowPtrC: *const c_int,
    csrSortedColIndC: *const c_int,
    pBufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call20(
            &symbols::cusparseDcsrgeam2_bufferSizeExt,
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

/// Overwrites the lower triangle of a CSR matrix of `f64` with its incomplete Cholesky factor, with no fill-in. Ask the `_zeroPivot` call whether it broke down.
///
/// The C function `cusparseDcsric02`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDcsric02(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA_valM: *mut f64,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    info: sys::csric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseDcsric02,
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

/// Analyses the pattern ahead of an incomplete Cholesky factorization of a CSR matrix of `f64`. It also notes any diagonal entry that is missing.
///
/// The C function `cusparseDcsric02_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDcsric02_analysis(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const f64,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    info: sys::csric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseDcsric02_analysis,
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

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a CSR matrix of `f64`.
///
/// The C function `cusparseDcsric02_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDcsric02_bufferSize(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *mut f64,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    info: sys::csric02Info_t,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseDcsric02_bufferSize,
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

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a CSR matrix of `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseDcsric02_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDcsric02_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedVal: *mut f64,
    csrSortedRowPtr: *const c_int,
    csrSortedColInd: *const c_int,
    info: sys::csric02Info_t,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseDcsric02_bufferSizeExt,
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

/// Overwrites a CSR matrix of `f64` with its incomplete LU factors, with no fill-in and no pivoting. Ask the `_zeroPivot` call whether it broke down.
///
/// The C function `cusparseDcsrilu02`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDcsrilu02(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA_valM: *mut f64,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    info: sys::csrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseDcsrilu02,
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

/// Analyses the pattern ahead of an incomplete LU factorization of a CSR matrix of `f64`. It also notes any diagonal entry that is missing.
///
/// The C function `cusparseDcsrilu02_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDcsrilu02_analysis(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const f64,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    info: sys::csrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseDcsrilu02_analysis,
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

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a CSR matrix of `f64`.
///
/// The C function `cusparseDcsrilu02_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDcsrilu02_bufferSize(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *mut f64,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    info: sys::csrilu02Info_t,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseDcsrilu02_bufferSize,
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

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a CSR matrix of `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseDcsrilu02_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDcsrilu02_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedVal: *mut f64,
    csrSortedRowPtr: *const c_int,
    csrSortedColInd: *const c_int,
    info: sys::csrilu02Info_t,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseDcsrilu02_bufferSizeExt,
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

/// Chooses whether the incomplete LU factorization of a CSR matrix of `f64` replaces pivots no larger than `tol` with `boost_val`.
///
/// The C function `cusparseDcsrilu02_numericBoost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDcsrilu02_numericBoost(
    handle: sys::cusparseHandle_t,
    info: sys::csrilu02Info_t,
    enable_boost: c_int,
    tol: *mut f64,
    boost_val: *mut f64,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cusparseDcsrilu02_numericBoost,
            handle,
            info,
            enable_boost,
            tol,
            boost_val,
        )
    }
}

/// Sorts each row of a CSR matrix of `f64` by column, values too, and keeps the permutation in `info`.
///
/// The C function `cusparseDcsru2csr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDcsru2csr(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrVal: *mut f64,
    csrRowPtr: *const c_int,
    csrColInd: *mut c_int,
    info: sys::csru2csrInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseDcsru2csr,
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

/// Returns the bytes of device workspace needed to sort a CSR matrix of `f64`, or to undo that.
///
/// The C function `cusparseDcsru2csr_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDcsru2csr_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    csrVal: *mut f64,
    csrRowPtr: *const c_int,
    csrColInd: *mut c_int,
    info: sys::csru2csrInfo_t,
    pBufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseDcsru2csr_bufferSizeExt,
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

/// Counts the nonzeros of a dense matrix, as the first step in making it sparse. Read the count from the sparse matrix, and give that one arrays to match.
///
/// The C function `cusparseDenseToSparse_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDenseToSparse_analysis(
    handle: sys::cusparseHandle_t,
    matA: sys::cusparseConstDnMatDescr_t,
    matB: sys::cusparseSpMatDescr_t,
    alg: sys::cusparseDenseToSparseAlg_t,
    externalBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cusparseDenseToSparse_analysis,
            handle,
            matA,
            matB,
            alg,
            externalBuffer,
        )
    }
}

/// Returns the bytes of device workspace needed for converting a dense matrix to a sparse one.
///
/// The C function `cusparseDenseToSparse_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDenseToSparse_bufferSize(
    handle: sys::cusparseHandle_t,
    matA: sys::cusparseConstDnMatDescr_t,
    matB: sys::cusparseSpMatDescr_t,
    alg: sys::cusparseDenseToSparseAlg_t,
    bufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cusparseDenseToSparse_bufferSize,
            handle,
            matA,
            matB,
            alg,
            bufferSize,
        )
    }
}

/// Fills a sparse matrix's arrays from a dense matrix that has been analysed.
///
/// The C function `cusparseDenseToSparse_convert`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDenseToSparse_convert(
    handle: sys::cusparseHandle_t,
    matA: sys::cusparseConstDnMatDescr_t,
    matB: sys::cusparseSpMatDescr_t,
    alg: sys::cusparseDenseToSparseAlg_t,
    externalBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cusparseDenseToSparse_convert,
            handle,
            matA,
            matB,
            alg,
            externalBuffer,
        )
    }
}

/// Frees a cuSPARSE handle and the memory that it holds.
///
/// The C function `cusparseDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDestroy(
    handle: sys::cusparseHandle_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseDestroy, handle) }
}

/// Frees the object that holds the state of an incomplete Cholesky factorization of a BSR matrix.
///
/// The C function `cusparseDestroyBsric02Info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDestroyBsric02Info(
    info: sys::bsric02Info_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseDestroyBsric02Info, info) }
}

/// Frees the object that holds the state of an incomplete LU factorization of a BSR matrix.
///
/// The C function `cusparseDestroyBsrilu02Info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDestroyBsrilu02Info(
    info: sys::bsrilu02Info_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseDestroyBsrilu02Info, info) }
}

/// Frees the object that holds the state of a triangular BSR solve for a matrix.
///
/// The C function `cusparseDestroyBsrsm2Info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDestroyBsrsm2Info(
    info: sys::bsrsm2Info_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseDestroyBsrsm2Info, info) }
}

/// Frees the object that holds the state of a triangular BSR solve for a vector.
///
/// The C function `cusparseDestroyBsrsv2Info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDestroyBsrsv2Info(
    info: sys::bsrsv2Info_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseDestroyBsrsv2Info, info) }
}

/// Frees the object that holds the state of the colouring of a graph.
///
/// The C function `cusparseDestroyColorInfo`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDestroyColorInfo(
    info: sys::cusparseColorInfo_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseDestroyColorInfo, info) }
}

/// Frees the object that holds the state of an incomplete Cholesky factorization of a CSR matrix.
///
/// The C function `cusparseDestroyCsric02Info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDestroyCsric02Info(
    info: sys::csric02Info_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseDestroyCsric02Info, info) }
}

/// Frees the object that holds the state of an incomplete LU factorization of a CSR matrix.
///
/// The C function `cusparseDestroyCsrilu02Info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDestroyCsrilu02Info(
    info: sys::csrilu02Info_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseDestroyCsrilu02Info, info) }
}

/// Frees the object that holds the state of the sorting of a CSR matrix.
///
/// The C function `cusparseDestroyCsru2csrInfo`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDestroyCsru2csrInfo(
    info: sys::csru2csrInfo_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseDestroyCsru2csrInfo, info) }
}

/// Frees the descriptor of a dense matrix, and leaves its device memory alone.
///
/// The C function `cusparseDestroyDnMat`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDestroyDnMat(
    dnMatDescr: sys::cusparseConstDnMatDescr_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseDestroyDnMat, dnMatDescr) }
}

/// Frees the descriptor of a dense vector, and leaves its device memory alone.
///
/// The C function `cusparseDestroyDnVec`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDestroyDnVec(
    dnVecDescr: sys::cusparseConstDnVecDescr_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseDestroyDnVec, dnVecDescr) }
}

/// Frees a matrix descriptor of the routines for one element type.
///
/// The C function `cusparseDestroyMatDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDestroyMatDescr(
    descrA: sys::cusparseMatDescr_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseDestroyMatDescr, descrA) }
}

/// Frees the object that holds the state of pruning by percentage.
///
/// The C function `cusparseDestroyPruneInfo`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDestroyPruneInfo(
    info: sys::pruneInfo_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseDestroyPruneInfo, info) }
}

/// Frees the descriptor of a sparse matrix, and leaves its device memory alone.
///
/// The C function `cusparseDestroySpMat`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDestroySpMat(
    spMatDescr: sys::cusparseConstSpMatDescr_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseDestroySpMat, spMatDescr) }
}

/// Frees the descriptor of a sparse vector, and leaves its device memory alone.
///
/// The C function `cusparseDestroySpVec`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDestroySpVec(
    spVecDescr: sys::cusparseConstSpVecDescr_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseDestroySpVec, spVecDescr) }
}

/// Converts a BSR matrix of `f64` with rectangular blocks to CSR. Every element of each block becomes an entry, zeros too.
///
/// The C function `cusparseDgebsr2csr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDgebsr2csr(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const f64,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *mut f64,
    csrSortedRowPtrC: *mut c_int,
    csrSortedColIndC: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusparseDgebsr2csr,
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

/// Reorders the blocks of a BSR matrix of `f64` from block rows to block columns. The blocks themselves are not transposed.
///
/// The C function `cusparseDgebsr2gebsc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDgebsr2gebsc(
    handle: sys::cusparseHandle_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    bsrSortedVal: *const f64,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    bscVal: *mut f64,
    bscRowInd: *mut c_int,
    bscColPtr: *mut c_int,
    copyValues: sys::cusparseAction_t,
    idxBase: sys::cusparseIndexBase_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cusparseDgebsr2gebsc,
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

/// Returns the bytes of device workspace needed to convert a general BSR matrix to block columns, in `f64`.
///
/// The C function `cusparseDgebsr2gebsc_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDgebsr2gebsc_bufferSize(
    handle: sys::cusparseHandle_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    bsrSortedVal: *const f64,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    pBufferSizeInBytes: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseDgebsr2gebsc_bufferSize,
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

/// Returns the bytes of device workspace needed to convert a general BSR matrix to block columns, in `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseDgebsr2gebsc_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDgebsr2gebsc_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    bsrSortedVal: *const f64,
    bsrSortedRowPtr: *const c_int,
    bsrSortedColInd: *const c_int,
    rowBlockDim: c_int,
    colBlockDim: c_int,
    pBufferSize: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseDgebsr2gebsc_bufferSizeExt,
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

/// Converts a BSR matrix of `f64` to another block size. The row offsets come from `cusparseXgebsr2gebsrNnz`.
///
/// The C function `cusparseDgebsr2gebsr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDgebsr2gebsr(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const f64,
    bsrSortedRowPtrA: *const c_int,
    bsrSortedColIndA: *const c_int,
    rowBlockDimA: c_int,
    colBlockDimA: c_int,
    descrC: sys::cusparseMatDescr_t,
    bsrSortedValC: *mut f64,
    bsrSortedRowPtrC: *mut c_int,
    bsrSortedColIndC: *mut c_int,
    rowBlockDimC: c_int,
    colBlockDimC: c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call18(
            &symbols::cusparseDgebsr2gebsr,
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

/// Returns the bytes of device workspace needed to change the block size of a general BSR matrix, in `f64`.
///
/// The C function `cusparseDgebsr2gebsr_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDgebsr2gebsr_bufferSize(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const f64,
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
            &symbols::cusparseDgebsr2gebsr_bufferSize,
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

/// Returns the bytes of device workspace needed to change the block size of a general BSR matrix, in `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// The C function `cusparseDgebsr2gebsr_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDgebsr2gebsr_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    descrA: sys::cusparseMatDescr_t,
    bsrSortedValA: *const f64,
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
            &symbols::cusparseDgebsr2gebsr_bufferSizeExt,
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

/// Multiplies a column-major dense matrix of `f64` by a sparse vector: `y = alpha * op(A) * x + beta * y`.
///
/// The C function `cusparseDgemvi`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDgemvi(
    handle: sys::cusparseHandle_t,
    transA: sys::cusparseOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f64,
    A: *const f64,
    lda: c_int,
    nnz: c_int,
    xVal: *const f64,
    xInd: *const c_int,
    beta: *const f64,
    y: *mut f64,
    idxBase: sys::cusparseIndexBase_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusparseDgemvi,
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

/// Returns the size of the device workspace for multiplying a dense matrix of `f64` by a sparse vector.
///
/// The C function `cusparseDgemvi_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDgemvi_bufferSize(
    handle: sys::cusparseHandle_t,
    transA: sys::cusparseOperation_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    pBufferSize: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cusparseDgemvi_bufferSize,
            handle,
            transA,
            m,
            n,
            nnz,
            pBufferSize,
        )
    }
}

/// Solves a batch of pentadiagonal systems in `f64` by QR, stored with element 0 of every system first, then element 1. It overwrites `x`, and may overwrite the diagonals.
///
/// The C function `cusparseDgpsvInterleavedBatch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDgpsvInterleavedBatch(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    ds: *mut f64,
    dl: *mut f64,
    d: *mut f64,
    du: *mut f64,
    dw: *mut f64,
    x: *mut f64,
    batchCount: c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseDgpsvInterleavedBatch,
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

/// Returns the bytes of device workspace needed to solve an interleaved batch of pentadiagonal systems, in `f64`.
///
/// The C function `cusparseDgpsvInterleavedBatch_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDgpsvInterleavedBatch_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    ds: *const f64,
    dl: *const f64,
    d: *const f64,
    du: *const f64,
    dw: *const f64,
    x: *const f64,
    batchCount: c_int,
    pBufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseDgpsvInterleavedBatch_bufferSizeExt,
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

/// Solves a tridiagonal system in `f64` with pivoting, and overwrites the column-major right-hand sides. The first element of `dl` and the last of `du` have to be zero.
///
/// The C function `cusparseDgtsv2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDgtsv2(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const f64,
    d: *const f64,
    du: *const f64,
    B: *mut f64,
    ldb: c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(&symbols::cusparseDgtsv2, handle, m, n, dl, d, du, B, ldb, pBuffer)
    }
}

/// Solves a batch of tridiagonal systems in `f64` that lie `batch_stride` elements apart, without pivoting. The solutions overwrite `x`.
///
/// The C function `cusparseDgtsv2StridedBatch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDgtsv2StridedBatch(
    handle: sys::cusparseHandle_t,
    m: c_int,
    dl: *const f64,
    d: *const f64,
    du: *const f64,
    x: *mut f64,
    batchCount: c_int,
    batchStride: c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseDgtsv2StridedBatch,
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

/// Returns the bytes of device workspace needed to solve a strided batch of tridiagonal systems, in `f64`.
///
/// The C function `cusparseDgtsv2StridedBatch_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDgtsv2StridedBatch_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    dl: *const f64,
    d: *const f64,
    du: *const f64,
    x: *const f64,
    batchCount: c_int,
    batchStride: c_int,
    bufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseDgtsv2StridedBatch_bufferSizeExt,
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

/// Returns the bytes of device workspace needed to solve a tridiagonal system with pivoting, in `f64`.
///
/// The C function `cusparseDgtsv2_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDgtsv2_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const f64,
    d: *const f64,
    du: *const f64,
    B: *const f64,
    ldb: c_int,
    bufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseDgtsv2_bufferSizeExt,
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

/// Solves a tridiagonal system in `f64` without pivoting, which is faster and less stable, and overwrites the right-hand sides. The first element of `dl` and the last of `du` have to be zero.
///
/// The C function `cusparseDgtsv2_nopivot`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDgtsv2_nopivot(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const f64,
    d: *const f64,
    du: *const f64,
    B: *mut f64,
    ldb: c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseDgtsv2_nopivot,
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

/// Returns the bytes of device workspace needed to solve a tridiagonal system without pivoting, in `f64`.
///
/// The C function `cusparseDgtsv2_nopivot_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDgtsv2_nopivot_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const f64,
    d: *const f64,
    du: *const f64,
    B: *const f64,
    ldb: c_int,
    bufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseDgtsv2_nopivot_bufferSizeExt,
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

/// Solves a batch of tridiagonal systems in `f64`, stored with element 0 of every system first, then element 1. `algo` is 0 for Thomas's method, 1 for pivoted LU or 2 for QR. It overwrites `x`, and may overwrite the diagonals.
///
/// The C function `cusparseDgtsvInterleavedBatch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDgtsvInterleavedBatch(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    dl: *mut f64,
    d: *mut f64,
    du: *mut f64,
    x: *mut f64,
    batchCount: c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseDgtsvInterleavedBatch,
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

/// Returns the bytes of device workspace needed to solve an interleaved batch of tridiagonal systems, in `f64`.
///
/// The C function `cusparseDgtsvInterleavedBatch_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDgtsvInterleavedBatch_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    dl: *const f64,
    d: *const f64,
    du: *const f64,
    x: *const f64,
    batchCount: c_int,
    pBufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseDgtsvInterleavedBatch_bufferSizeExt,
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

/// Returns a dense matrix's shape, leading dimension, device address, type and order.
///
/// The C function `cusparseDnMatGet`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDnMatGet(
    dnMatDescr: sys::cusparseDnMatDescr_t,
    rows: *mut i64,
    cols: *mut i64,
    ld: *mut i64,
    values: *mut *mut c_void,
    type_: *mut sys::cudaDataType,
    order: *mut sys::cusparseOrder_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusparseDnMatGet,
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

/// Returns how many dense matrices the descriptor stands for, and their stride in elements.
///
/// The C function `cusparseDnMatGetStridedBatch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDnMatGetStridedBatch(
    dnMatDescr: sys::cusparseConstDnMatDescr_t,
    batchCount: *mut c_int,
    batchStride: *mut i64,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cusparseDnMatGetStridedBatch,
            dnMatDescr,
            batchCount,
            batchStride,
        )
    }
}

/// Returns the device address of the values of a dense matrix.
///
/// The C function `cusparseDnMatGetValues`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDnMatGetValues(
    dnMatDescr: sys::cusparseDnMatDescr_t,
    values: *mut *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusparseDnMatGetValues, dnMatDescr, values) }
}

/// Makes a dense matrix's descriptor stand for a batch of matrices at a fixed stride. The stride counts elements.
///
/// The C function `cusparseDnMatSetStridedBatch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDnMatSetStridedBatch(
    dnMatDescr: sys::cusparseDnMatDescr_t,
    batchCount: c_int,
    batchStride: i64,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cusparseDnMatSetStridedBatch,
            dnMatDescr,
            batchCount,
            batchStride,
        )
    }
}

/// Points the descriptor of a dense matrix at other values in device memory, without copying them.
///
/// The C function `cusparseDnMatSetValues`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDnMatSetValues(
    dnMatDescr: sys::cusparseDnMatDescr_t,
    values: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusparseDnMatSetValues, dnMatDescr, values) }
}

/// Returns a dense vector's length, the device address of its values, and their type.
///
/// The C function `cusparseDnVecGet`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDnVecGet(
    dnVecDescr: sys::cusparseDnVecDescr_t,
    size: *mut i64,
    values: *mut *mut c_void,
    valueType: *mut sys::cudaDataType,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cusparseDnVecGet, dnVecDescr, size, values, valueType)
    }
}

/// Returns the device address of the values of a dense vector.
///
/// The C function `cusparseDnVecGetValues`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDnVecGetValues(
    dnVecDescr: sys::cusparseDnVecDescr_t,
    values: *mut *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusparseDnVecGetValues, dnVecDescr, values) }
}

/// Points the descriptor of a dense vector at other values in device memory, without copying them.
///
/// The C function `cusparseDnVecSetValues`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDnVecSetValues(
    dnVecDescr: sys::cusparseDnVecDescr_t,
    values: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusparseDnVecSetValues, dnVecDescr, values) }
}

/// Counts the nonzeros of a column-major dense matrix of `f64`, in each row or column and in all.
///
/// The C function `cusparseDnnz`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDnnz(
    handle: sys::cusparseHandle_t,
    dirA: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descrA: sys::cusparseMatDescr_t,
    A: *const f64,
    lda: c_int,
    nnzPerRowCol: *mut c_int,
    nnzTotalDevHostPtr: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusparseDnnz,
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

/// Counts the entries of a CSR matrix of `f64` whose magnitude is above `tol`, in each row and in all.
///
/// The C function `cusparseDnnz_compress`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDnnz_compress(
    handle: sys::cusparseHandle_t,
    m: c_int,
    descr: sys::cusparseMatDescr_t,
    csrSortedValA: *const f64,
    csrSortedRowPtrA: *const c_int,
    nnzPerRow: *mut c_int,
    nnzC: *mut c_int,
    tol: f64,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusparseDnnz_compress,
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

/// Copies the entries whose magnitude is above a threshold from a CSR matrix of `f64` to a CSR matrix. The row offsets come from the `Nnz` step.
///
/// The C function `cusparseDpruneCsr2csr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDpruneCsr2csr(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const f64,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    threshold: *const f64,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *mut f64,
    csrSortedRowPtrC: *const c_int,
    csrSortedColIndC: *mut c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusparseDpruneCsr2csr,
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

/// Copies a CSR matrix of `f64` to a CSR matrix, without the given percentage of entries that are smallest in magnitude. The row offsets come from the `Nnz` step.
///
/// The C function `cusparseDpruneCsr2csrByPercentage`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDpruneCsr2csrByPercentage(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const f64,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    percentage: f32,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *mut f64,
    csrSortedRowPtrC: *const c_int,
    csrSortedColIndC: *mut c_int,
    info: sys::pruneInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cusparseDpruneCsr2csrByPercentage,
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

/// Returns the bytes of device workspace needed to prune a CSR matrix of `f64` by a percentage.
///
/// The C function `cusparseDpruneCsr2csrByPercentage_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDpruneCsr2csrByPercentage_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const f64,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    percentage: f32,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *const f64,
    csrSortedRowPtrC: *const c_int,
    csrSortedColIndC: *const c_int,
    info: sys::pruneInfo_t,
    pBufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cusparseDpruneCsr2csrByPercentage_bufferSizeExt,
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

/// Computes the row offsets and the number of entries that are left when a CSR matrix of `f64` is pruned by a threshold.
///
/// The C function `cusparseDpruneCsr2csrNnz`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDpruneCsr2csrNnz(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const f64,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    threshold: *const f64,
    descrC: sys::cusparseMatDescr_t,
    csrSortedRowPtrC: *mut c_int,
    nnzTotalDevHostPtr: *mut c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusparseDpruneCsr2csrNnz,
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

/// Computes the row offsets and the number of entries that are left when a CSR matrix of `f64` is pruned by a percentage.
///
/// The C function `cusparseDpruneCsr2csrNnzByPercentage`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDpruneCsr2csrNnzByPercentage(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const f64,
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
            &symbols::cusparseDpruneCsr2csrNnzByPercentage,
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

/// Returns the bytes of device workspace needed to prune a CSR matrix of `f64` by a threshold.
///
/// The C function `cusparseDpruneCsr2csr_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDpruneCsr2csr_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrSortedValA: *const f64,
    csrSortedRowPtrA: *const c_int,
    csrSortedColIndA: *const c_int,
    threshold: *const f64,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *const f64,
    csrSortedRowPtrC: *const c_int,
    csrSortedColIndC: *const c_int,
    pBufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusparseDpruneCsr2csr_bufferSizeExt,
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

/// Copies the entries whose magnitude is above a threshold from a column-major dense matrix of `f64` to a CSR matrix. The row offsets come from the `Nnz` step.
///
/// The C function `cusparseDpruneDense2csr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDpruneDense2csr(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    A: *const f64,
    lda: c_int,
    threshold: *const f64,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *mut f64,
    csrSortedRowPtrC: *const c_int,
    csrSortedColIndC: *mut c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseDpruneDense2csr,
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

/// Copies a column-major dense matrix of `f64` to a CSR matrix, without the given percentage of entries that are smallest in magnitude. The row offsets come from the `Nnz` step.
///
/// The C function `cusparseDpruneDense2csrByPercentage`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDpruneDense2csrByPercentage(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    A: *const f64,
    lda: c_int,
    percentage: f32,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *mut f64,
    csrSortedRowPtrC: *const c_int,
    csrSortedColIndC: *mut c_int,
    info: sys::pruneInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseDpruneDense2csrByPercentage,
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

/// Returns the bytes of device workspace needed to prune a column-major dense matrix of `f64` by a percentage.
///
/// The C function `cusparseDpruneDense2csrByPercentage_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDpruneDense2csrByPercentage_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    A: *const f64,
    lda: c_int,
    percentage: f32,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *const f64,
    csrSortedRowPtrC: *const c_int,
    csrSortedColIndC: *const c_int,
    info: sys::pruneInfo_t,
    pBufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusparseDpruneDense2csrByPercentage_bufferSizeExt,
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

/// Computes the row offsets and the number of entries that are left when a column-major dense matrix of `f64` is pruned by a threshold.
///
/// The C function `cusparseDpruneDense2csrNnz`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDpruneDense2csrNnz(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    A: *const f64,
    lda: c_int,
    threshold: *const f64,
    descrC: sys::cusparseMatDescr_t,
    csrSortedRowPtrC: *mut c_int,
    nnzTotalDevHostPtr: *mut c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusparseDpruneDense2csrNnz,
            handle,
            m,
            n,
            A,
            lda,
            threshold,
            descrC,
            csrSortedRowPtrC,
            nnzTotalDevHostPtr,
            pBuffer,
        )
    }
}

/// Computes the row offsets and the number of entries that are left when a column-major dense matrix of `f64` is pruned by a percentage.
///
/// The C function `cusparseDpruneDense2csrNnzByPercentage`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDpruneDense2csrNnzByPercentage(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    A: *const f64,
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
            &symbols::cusparseDpruneDense2csrNnzByPercentage,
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

/// Returns the bytes of device workspace needed to prune a column-major dense matrix of `f64` by a threshold.
///
/// The C function `cusparseDpruneDense2csr_bufferSizeExt`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseDpruneDense2csr_bufferSizeExt(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    A: *const f64,
    lda: c_int,
    threshold: *const f64,
    descrC: sys::cusparseMatDescr_t,
    csrSortedValC: *const f64,
    csrSortedRowPtrC: *const c_int,
    csrSortedColIndC: *const c_int,
    pBufferSizeInBytes: *mut usize,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusparseDpruneDense2csr_bufferSizeExt,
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
