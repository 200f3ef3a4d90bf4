// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=52a157f58af51a7c9ce5670ac710e23c40d289ae681753f46880b5c43575f064
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter r".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_int;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cusolverRfAccessBundledFactorsDevice`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverRfAccessBundledFactorsDevice(
    handle: sys::cusolverRfHandle_t,
    nnzM: *mut c_int,
    Mp: *mut *mut c_int,
    Mi: *mut *mut c_int,
    Mx: *mut *mut f64,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cusolverRfAccessBundledFactorsDevice,
            handle,
            nnzM,
            Mp,
            Mi,
            Mx,
        )
    }
}

/// The C function `cusolverRfAnalyze`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverRfAnalyze(
    handle: sys::cusolverRfHandle_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverRfAnalyze, handle) }
}

/// The C function `cusolverRfBatchAnalyze`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverRfBatchAnalyze(
    handle: sys::cusolverRfHandle_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverRfBatchAnalyze, handle) }
}

/// The C function `cusolverRfBatchRefactor`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverRfBatchRefactor(
    handle: sys::cusolverRfHandle_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverRfBatchRefactor, handle) }
}

/// The C function `cusolverRfBatchResetValues`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverRfBatchResetValues(
    batchSize: c_int,
    n: c_int,
    nnzA: c_int,
    csrRowPtrA: *mut c_int,
    csrColIndA: *mut c_int,
    csrValA_array: *mut *mut f64,
    P: *mut c_int,
    Q: *mut c_int,
    handle: sys::cusolverRfHandle_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverRfBatchResetValues,
            batchSize,
            n,
            nnzA,
            csrRowPtrA,
            csrColIndA,
            csrValA_array,
            P,
            Q,
            handle,
        )
    }
}

/// The C function `cusolverRfBatchSetupHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverRfBatchSetupHost(
    batchSize: c_int,
    n: c_int,
    nnzA: c_int,
    h_csrRowPtrA: *mut c_int,
    h_csrColIndA: *mut c_int,
    h_csrValA_array: *mut *mut f64,
    nnzL: c_int,
    h_csrRowPtrL: *mut c_int,
    h_csrColIndL: *mut c_int,
    h_csrValL: *mut f64,
    nnzU: c_int,
    h_csrRowPtrU: *mut c_int,
    h_csrColIndU: *mut c_int,
    h_csrValU: *mut f64,
    h_P: *mut c_int,
    h_Q: *mut c_int,
    handle: sys::cusolverRfHandle_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call17(
            &symbols::cusolverRfBatchSetupHost,
            batchSize,
            n,
            nnzA,
            h_csrRowPtrA,
            h_csrColIndA,
            h_csrValA_array,
            nnzL,
            h_csrRowPtrL,
            h_csrColIndL,
            h_csrValL,
            nnzU,
            h_csrRowPtrU,
            h_csrColIndU,
            h_csrValU,
            h_P,
            h_Q,
            handle,
        )
    }
}

/// The C function `cusolverRfBatchSolve`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverRfBatchSolve(
    handle: sys::cusolverRfHandle_t,
    P: *mut c_int,
    Q: *mut c_int,
    nrhs: c_int,
    Temp: *mut f64,
    ldt: c_int,
    XF_array: *mut *mut f64,
    ldxf: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverRfBatchSolve,
            handle,
            P,
            Q,
            nrhs,
            Temp,
            ldt,
            XF_array,
            ldxf,
        )
    }
}

/// The C function `cusolverRfBatchZeroPivot`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverRfBatchZeroPivot(
    handle: sys::cusolverRfHandle_t,
    position: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusolverRfBatchZeroPivot, handle, position) }
}

/// The C function `cusolverRfCreate`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverRfCreate(
    handle: *mut sys::cusolverRfHandle_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverRfCreate, handle) }
}

/// The C function `cusolverRfDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverRfDestroy(
    handle: sys::cusolverRfHandle_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverRfDestroy, handle) }
}

/// The C function `cusolverRfExtractBundledFactorsHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverRfExtractBundledFactorsHost(
    handle: sys::cusolverRfHandle_t,
    h_nnzM: *mut c_int,
    h_Mp: *mut *mut c_int,
    h_Mi: *mut *mut c_int,
    h_Mx: *mut *mut f64,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cusolverRfExtractBundledFactorsHost,
            handle,
            h_nnzM,
            h_Mp,
            h_Mi,
            h_Mx,
        )
    }
}

/// The C function `cusolverRfExtractSplitFactorsHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverRfExtractSplitFactorsHost(
    handle: sys::cusolverRfHandle_t,
    h_nnzL: *mut c_int,
    h_csrRowPtrL: *mut *mut c_int,
    h_csrColIndL: *mut *mut c_int,
    h_csrValL: *mut *mut f64,
    h_nnzU: *mut c_int,
    h_csrRowPtrU: *mut *mut c_int,
    h_csrColIndU: *mut *mut c_int,
    h_csrValU: *mut *mut f64,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverRfExtractSplitFactorsHost,
            handle,
            h_nnzL,
            h_csrRowPtrL,
            h_csrColIndL,
            h_csrValL,
            h_nnzU,
            h_csrRowPtrU,
            h_csrColIndU,
            h_csrValU,
        )
    }
}

/// The C function `cusolverRfGetAlgs`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverRfGetAlgs(
    handle: sys::cusolverRfHandle_t,
    factAlg: *mut sys::cusolverRfFactorization_t,
    solveAlg: *mut sys::cusolverRfTriangularSolve_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cusolverRfGetAlgs, handle, factAlg, solveAlg) }
}

/// The C function `cusolverRfGetMatrixFormat`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverRfGetMatrixFormat(
    handle: sys::cusolverRfHandle_t,
    format: *mut sys::cusolverRfMatrixFormat_t,
    diag: *mut sys::cusolverRfUnitDiagonal_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cusolverRfGetMatrixFormat, handle, format, diag) }
}

/// The C function `cusolverRfGetNumericBoostReport`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverRfGetNumericBoostReport(
    handle: sys::cusolverRfHandle_t,
    report: *mut sys::cusolverRfNumericBoostReport_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusolverRfGetNumericBoostReport, handle, report) }
}

/// The C function `cusolverRfGetNumericProperties`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverRfGetNumericProperties(
    handle: sys::cusolverRfHandle_t,
    zero: *mut f64,
    boost: *mut f64,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cusolverRfGetNumericProperties, handle, zero, boost)
    }
}

/// The C function `cusolverRfGetResetValuesFastMode`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverRfGetResetValuesFastMode(
    handle: sys::cusolverRfHandle_t,
    fastMode: *mut sys::cusolverRfResetValuesFastMode_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cusolverRfGetResetValuesFastMode, handle, fastMode)
    }
}

/// The C function `cusolverRfRefactor`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverRfRefactor(
    handle: sys::cusolverRfHandle_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverRfRefactor, handle) }
}

/// The C function `cusolverRfResetValues`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverRfResetValues(
    n: c_int,
    nnzA: c_int,
    csrRowPtrA: *mut c_int,
    csrColIndA: *mut c_int,
    csrValA: *mut f64,
    P: *mut c_int,
    Q: *mut c_int,
    handle: sys::cusolverRfHandle_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverRfResetValues,
            n,
            nnzA,
            csrRowPtrA,
            csrColIndA,
            csrValA,
            P,
            Q,
            handle,
        )
    }
}

/// The C function `cusolverRfSetAlgs`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverRfSetAlgs(
    handle: sys::cusolverRfHandle_t,
    factAlg: sys::cusolverRfFactorization_t,
    solveAlg: sys::cusolverRfTriangularSolve_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cusolverRfSetAlgs, handle, factAlg, solveAlg) }
}

/// The C function `cusolverRfSetMatrixFormat`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverRfSetMatrixFormat(
    handle: sys::cusolverRfHandle_t,
    format: sys::cusolverRfMatrixFormat_t,
    diag: sys::cusolverRfUnitDiagonal_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cusolverRfSetMatrixFormat, handle, format, diag) }
}

/// The C function `cusolverRfSetNumericProperties`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverRfSetNumericProperties(
    handle: sys::cusolverRfHandle_t,
    zero: f64,
    boost: f64,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cusolverRfSetNumericProperties, handle, zero, boost)
    }
}

/// The C function `cusolverRfSetResetValuesFastMode`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverRfSetResetValuesFastMode(
    handle: sys::cusolverRfHandle_t,
    fastMode: sys::cusolverRfResetValuesFastMode_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cusolverRfSetResetValuesFastMode, handle, fastMode)
    }
}

/// The C function `cusolverRfSetupDevice`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverRfSetupDevice(
    n: c_int,
    nnzA: c_int,
    csrRowPtrA: *mut c_int,
    csrColIndA: *mut c_int,
    csrValA: *mut f64,
    nnzL: c_int,
    csrRowPtrL: *mut c_int,
    csrColIndL: *mut c_int,
    csrValL: *mut f64,
    nnzU: c_int,
    csrRowPtrU: *mut c_int,
    csrColIndU: *mut c_int,
    csrValU: *mut f64,
    P: *mut c_int,
    Q: *mut c_int,
    handle: sys::cusolverRfHandle_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cusolverRfSetupDevice,
            n,
            nnzA,
            csrRowPtrA,
            csrColIndA,
            csrValA,
            nnzL,
            csrRowPtrL,
            csrColIndL,
            csrValL,
            nnzU,
            csrRowPtrU,
            csrColIndU,
            csrValU,
            P,
            Q,
            handle,
        )
    }
}

/// The C function `cusolverRfSetupHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverRfSetupHost(
    n: c_int,
    nnzA: c_int,
    h_csrRowPtrA: *mut c_int,
    h_csrColIndA: *mut c_int,
    h_csrValA: *mut f64,
    nnzL: c_int,
    h_csrRowPtrL: *mut c_int,
    h_csrColIndL: *mut c_int,
    h_csrValL: *mut f64,
    nnzU: c_int,
    h_csrRowPtrU: *mut c_int,
    h_csrColIndU: *mut c_int,
    h_csrValU: *mut f64,
    h_P: *mut c_int,
    h_Q: *mut c_int,
    handle: sys::cusolverRfHandle_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cusolverRfSetupHost,
            n,
            nnzA,
            h_csrRowPtrA,
            h_csrColIndA,
            h_csrValA,
            nnzL,
            h_csrRowPtrL,
            h_csrColIndL,
            h_csrValL,
            nnzU,
            h_csrRowPtrU,
            h_csrColIndU,
            h_csrValU,
            h_P,
            h_Q,
            handle,
        )
    }
}

/// The C function `cusolverRfSolve`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverRfSolve(
    handle: sys::cusolverRfHandle_t,
    P: *mut c_int,
    Q: *mut c_int,
    nrhs: c_int,
    Temp: *mut f64,
    ldt: c_int,
    XF: *mut f64,
    ldxf: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(&symbols::cusolverRfSolve, handle, P, Q, nrhs, Temp, ldt, XF, ldxf)
    }
}
