// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=046252f7a769ae153166ffff8cc99bfb167058b75106adc44ef51091415c0f13
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "pm sampling api".

#![allow(clippy::missing_safety_doc)]

use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cuptiPmSamplingCounterDataGetSampleInfo`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiPmSamplingCounterDataGetSampleInfo(
    pParams: *mut sys::CUpti_PmSampling_CounterData_GetSampleInfo_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiPmSamplingCounterDataGetSampleInfo, pParams) }
}

/// The C function `cuptiPmSamplingCounterDataImageInitialize`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiPmSamplingCounterDataImageInitialize(
    pParams: *mut sys::CUpti_PmSampling_CounterDataImage_Initialize_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call1(&symbols::cuptiPmSamplingCounterDataImageInitialize, pParams)
    }
}

/// The C function `cuptiPmSamplingDecodeData`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiPmSamplingDecodeData(
    pParams: *mut sys::CUpti_PmSampling_DecodeData_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiPmSamplingDecodeData, pParams) }
}

/// The C function `cuptiPmSamplingDisable`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiPmSamplingDisable(
    pParams: *mut sys::CUpti_PmSampling_Disable_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiPmSamplingDisable, pParams) }
}

/// The C function `cuptiPmSamplingEnable`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiPmSamplingEnable(
    pParams: *mut sys::CUpti_PmSampling_Enable_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiPmSamplingEnable, pParams) }
}

/// The C function `cuptiPmSamplingGetCounterAvailability`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiPmSamplingGetCounterAvailability(
    pParams: *mut sys::CUpti_PmSampling_GetCounterAvailability_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiPmSamplingGetCounterAvailability, pParams) }
}

/// The C function `cuptiPmSamplingGetCounterDataInfo`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiPmSamplingGetCounterDataInfo(
    pParams: *mut sys::CUpti_PmSampling_GetCounterDataInfo_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiPmSamplingGetCounterDataInfo, pParams) }
}

/// The C function `cuptiPmSamplingGetCounterDataSize`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiPmSamplingGetCounterDataSize(
    pParams: *mut sys::CUpti_PmSampling_GetCounterDataSize_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiPmSamplingGetCounterDataSize, pParams) }
}

/// The C function `cuptiPmSamplingSetConfig`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiPmSamplingSetConfig(
    pParams: *mut sys::CUpti_PmSampling_SetConfig_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiPmSamplingSetConfig, pParams) }
}

/// The C function `cuptiPmSamplingStart`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiPmSamplingStart(
    pParams: *mut sys::CUpti_PmSampling_Start_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiPmSamplingStart, pParams) }
}

/// The C function `cuptiPmSamplingStop`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiPmSamplingStop(
    pParams: *mut sys::CUpti_PmSampling_Stop_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiPmSamplingStop, pParams) }
}
