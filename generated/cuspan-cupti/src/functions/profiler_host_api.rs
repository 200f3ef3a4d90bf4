// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=a14fc03abde7eb2e0fba654675ef00d03c098f3909b557f6bf0429e896c4e70a
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "profiler host api".

#![allow(clippy::missing_safety_doc)]

use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cuptiProfilerHostConfigAddMetrics`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerHostConfigAddMetrics(
    pParams: *mut sys::CUpti_Profiler_Host_ConfigAddMetrics_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerHostConfigAddMetrics, pParams) }
}

/// The C function `cuptiProfilerHostDeinitialize`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerHostDeinitialize(
    pParams: *mut sys::CUpti_Profiler_Host_Deinitialize_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerHostDeinitialize, pParams) }
}

/// The C function `cuptiProfilerHostEvaluateToGpuValues`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerHostEvaluateToGpuValues(
    pParams: *mut sys::CUpti_Profiler_Host_EvaluateToGpuValues_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerHostEvaluateToGpuValues, pParams) }
}

/// The C function `cuptiProfilerHostGetBaseMetrics`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerHostGetBaseMetrics(
    pParams: *mut sys::CUpti_Profiler_Host_GetBaseMetrics_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerHostGetBaseMetrics, pParams) }
}

/// The C function `cuptiProfilerHostGetConfigImage`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerHostGetConfigImage(
    pParams: *mut sys::CUpti_Profiler_Host_GetConfigImage_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerHostGetConfigImage, pParams) }
}

/// The C function `cuptiProfilerHostGetConfigImageSize`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerHostGetConfigImageSize(
    pParams: *mut sys::CUpti_Profiler_Host_GetConfigImageSize_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerHostGetConfigImageSize, pParams) }
}

/// The C function `cuptiProfilerHostGetMaxNumHardwareMetricsPerPass`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerHostGetMaxNumHardwareMetricsPerPass(
    pParams: *mut sys::CUpti_Profiler_Host_GetMaxNumHardwareMetricsPerPass_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call1(
            &symbols::cuptiProfilerHostGetMaxNumHardwareMetricsPerPass,
            pParams,
        )
    }
}

/// The C function `cuptiProfilerHostGetMetricProperties`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerHostGetMetricProperties(
    pParams: *mut sys::CUpti_Profiler_Host_GetMetricProperties_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerHostGetMetricProperties, pParams) }
}

/// The C function `cuptiProfilerHostGetMetricsInSinglePassSet`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerHostGetMetricsInSinglePassSet(
    pParams: *mut sys::CUpti_Profiler_Host_GetMetricsInSinglePassSet_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call1(&symbols::cuptiProfilerHostGetMetricsInSinglePassSet, pParams)
    }
}

/// The C function `cuptiProfilerHostGetNumOfPasses`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerHostGetNumOfPasses(
    pParams: *mut sys::CUpti_Profiler_Host_GetNumOfPasses_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerHostGetNumOfPasses, pParams) }
}

/// The C function `cuptiProfilerHostGetRangeName`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerHostGetRangeName(
    pParams: *mut sys::CUpti_Profiler_Host_GetRangeName_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerHostGetRangeName, pParams) }
}

/// The C function `cuptiProfilerHostGetSinglePassSets`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerHostGetSinglePassSets(
    pParams: *mut sys::CUpti_Profiler_Host_GetSinglePassSets_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerHostGetSinglePassSets, pParams) }
}

/// The C function `cuptiProfilerHostGetSubMetrics`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerHostGetSubMetrics(
    pParams: *mut sys::CUpti_Profiler_Host_GetSubMetrics_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerHostGetSubMetrics, pParams) }
}

/// The C function `cuptiProfilerHostGetSupportedChips`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerHostGetSupportedChips(
    pParams: *mut sys::CUpti_Profiler_Host_GetSupportedChips_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerHostGetSupportedChips, pParams) }
}

/// The C function `cuptiProfilerHostInitialize`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerHostInitialize(
    pParams: *mut sys::CUpti_Profiler_Host_Initialize_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerHostInitialize, pParams) }
}

/// The C function `cuptiProfilerHostSetDevicePartitionInfo`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerHostSetDevicePartitionInfo(
    pParams: *mut sys::CUpti_Profiler_Host_SetDevicePartitionInfo_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerHostSetDevicePartitionInfo, pParams) }
}
