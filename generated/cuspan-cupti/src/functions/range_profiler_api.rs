// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=2b1a3009f86bdcdc0bec5d5378c1f12a553418a114c5ab1e481c5485a8e8c30c
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "range profiler api".

#![allow(clippy::missing_safety_doc)]

use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cuptiRangeProfilerCounterDataGetRangeInfo`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiRangeProfilerCounterDataGetRangeInfo(
    pParams: *mut sys::CUpti_RangeProfiler_CounterData_GetRangeInfo_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call1(&symbols::cuptiRangeProfilerCounterDataGetRangeInfo, pParams)
    }
}

/// The C function `cuptiRangeProfilerCounterDataImageInitialize`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiRangeProfilerCounterDataImageInitialize(
    pParams: *mut sys::CUpti_RangeProfiler_CounterDataImage_Initialize_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call1(&symbols::cuptiRangeProfilerCounterDataImageInitialize, pParams)
    }
}

/// The C function `cuptiRangeProfilerDecodeData`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiRangeProfilerDecodeData(
    pParams: *mut sys::CUpti_RangeProfiler_DecodeData_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiRangeProfilerDecodeData, pParams) }
}

/// The C function `cuptiRangeProfilerDisable`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiRangeProfilerDisable(
    pParams: *mut sys::CUpti_RangeProfiler_Disable_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiRangeProfilerDisable, pParams) }
}

/// The C function `cuptiRangeProfilerEnable`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiRangeProfilerEnable(
    pParams: *mut sys::CUpti_RangeProfiler_Enable_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiRangeProfilerEnable, pParams) }
}

/// The C function `cuptiRangeProfilerGetCounterDataInfo`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiRangeProfilerGetCounterDataInfo(
    pParams: *mut sys::CUpti_RangeProfiler_GetCounterDataInfo_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiRangeProfilerGetCounterDataInfo, pParams) }
}

/// The C function `cuptiRangeProfilerGetCounterDataSize`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiRangeProfilerGetCounterDataSize(
    pParams: *mut sys::CUpti_RangeProfiler_GetCounterDataSize_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiRangeProfilerGetCounterDataSize, pParams) }
}

/// The C function `cuptiRangeProfilerGetDevicePartitionInfo`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiRangeProfilerGetDevicePartitionInfo(
    pParams: *mut sys::CUpti_RangeProfiler_GetDevicePartitionInfo_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiRangeProfilerGetDevicePartitionInfo, pParams) }
}

/// The C function `cuptiRangeProfilerPopRange`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiRangeProfilerPopRange(
    pParams: *mut sys::CUpti_RangeProfiler_PopRange_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiRangeProfilerPopRange, pParams) }
}

/// The C function `cuptiRangeProfilerPushRange`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiRangeProfilerPushRange(
    pParams: *mut sys::CUpti_RangeProfiler_PushRange_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiRangeProfilerPushRange, pParams) }
}

/// The C function `cuptiRangeProfilerSetConfig`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiRangeProfilerSetConfig(
    pParams: *mut sys::CUpti_RangeProfiler_SetConfig_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiRangeProfilerSetConfig, pParams) }
}

/// The C function `cuptiRangeProfilerStart`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiRangeProfilerStart(
    pParams: *mut sys::CUpti_RangeProfiler_Start_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiRangeProfilerStart, pParams) }
}

/// The C function `cuptiRangeProfilerStop`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiRangeProfilerStop(
    pParams: *mut sys::CUpti_RangeProfiler_Stop_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiRangeProfilerStop, pParams) }
}
