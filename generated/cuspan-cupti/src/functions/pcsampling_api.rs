// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=31109420e2271da43c0d537e0972373f14ded8d9d7348f9691cd8db768ef48aa
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "pcsampling api".

#![allow(clippy::missing_safety_doc)]

use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cuptiGetCubinCrc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiGetCubinCrc(
    pParams: *mut sys::CUpti_GetCubinCrcParams,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiGetCubinCrc, pParams) }
}

/// The C function `cuptiGetSassToSourceCorrelation`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiGetSassToSourceCorrelation(
    pParams: *mut sys::CUpti_GetSassToSourceCorrelationParams,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiGetSassToSourceCorrelation, pParams) }
}

/// The C function `cuptiPCSamplingDisable`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiPCSamplingDisable(
    pParams: *mut sys::CUpti_PCSamplingDisableParams,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiPCSamplingDisable, pParams) }
}

/// The C function `cuptiPCSamplingEnable`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiPCSamplingEnable(
    pParams: *mut sys::CUpti_PCSamplingEnableParams,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiPCSamplingEnable, pParams) }
}

/// The C function `cuptiPCSamplingGetConfigurationAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiPCSamplingGetConfigurationAttribute(
    pParams: *mut sys::CUpti_PCSamplingConfigurationInfoParams,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiPCSamplingGetConfigurationAttribute, pParams) }
}

/// The C function `cuptiPCSamplingGetData`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiPCSamplingGetData(
    pParams: *mut sys::CUpti_PCSamplingGetDataParams,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiPCSamplingGetData, pParams) }
}

/// The C function `cuptiPCSamplingGetNumStallReasons`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiPCSamplingGetNumStallReasons(
    pParams: *mut sys::CUpti_PCSamplingGetNumStallReasonsParams,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiPCSamplingGetNumStallReasons, pParams) }
}

/// The C function `cuptiPCSamplingGetStallReasons`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiPCSamplingGetStallReasons(
    pParams: *mut sys::CUpti_PCSamplingGetStallReasonsParams,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiPCSamplingGetStallReasons, pParams) }
}

/// The C function `cuptiPCSamplingSetConfigurationAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiPCSamplingSetConfigurationAttribute(
    pParams: *mut sys::CUpti_PCSamplingConfigurationInfoParams,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiPCSamplingSetConfigurationAttribute, pParams) }
}

/// The C function `cuptiPCSamplingStart`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiPCSamplingStart(
    pParams: *mut sys::CUpti_PCSamplingStartParams,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiPCSamplingStart, pParams) }
}

/// The C function `cuptiPCSamplingStop`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiPCSamplingStop(
    pParams: *mut sys::CUpti_PCSamplingStopParams,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiPCSamplingStop, pParams) }
}

/// The C function `cuptiRegisterComputeCrcCallback`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiRegisterComputeCrcCallback(
    funcComputeCubinCrc: sys::CUpti_ComputeCrcCallbackFunc,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call1(&symbols::cuptiRegisterComputeCrcCallback, funcComputeCubinCrc)
    }
}
