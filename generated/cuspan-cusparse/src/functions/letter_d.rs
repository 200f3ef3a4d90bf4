// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=9384321ab05b89987a4224bcae2d57a7019c1f77169891be11972c63c08cf54d
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter d".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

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

/// The C function `cusparseDcsr2bsr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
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
