// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=f31634e64ddfccb3adc37635f5b0cdde1f14f14de856f57054fb49cc378f8120
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "profiler api".

#![allow(clippy::missing_safety_doc)]

use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cuptiProfilerBeginPass`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerBeginPass(
    pParams: *mut sys::CUpti_Profiler_BeginPass_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerBeginPass, pParams) }
}

/// The C function `cuptiProfilerBeginSession`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerBeginSession(
    pParams: *mut sys::CUpti_Profiler_BeginSession_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerBeginSession, pParams) }
}

/// The C function `cuptiProfilerCounterDataImageCalculateScratchBufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerCounterDataImageCalculateScratchBufferSize(
    pParams: *mut sys::CUpti_Profiler_CounterDataImage_CalculateScratchBufferSize_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call1(
            &symbols::cuptiProfilerCounterDataImageCalculateScratchBufferSize,
            pParams,
        )
    }
}

/// The C function `cuptiProfilerCounterDataImageCalculateSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerCounterDataImageCalculateSize(
    pParams: *mut sys::CUpti_Profiler_CounterDataImage_CalculateSize_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call1(&symbols::cuptiProfilerCounterDataImageCalculateSize, pParams)
    }
}

/// The C function `cuptiProfilerCounterDataImageInitialize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerCounterDataImageInitialize(
    pParams: *mut sys::CUpti_Profiler_CounterDataImage_Initialize_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerCounterDataImageInitialize, pParams) }
}

/// The C function `cuptiProfilerCounterDataImageInitializeScratchBuffer`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerCounterDataImageInitializeScratchBuffer(
    pParams: *mut sys::CUpti_Profiler_CounterDataImage_InitializeScratchBuffer_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call1(
            &symbols::cuptiProfilerCounterDataImageInitializeScratchBuffer,
            pParams,
        )
    }
}

/// The C function `cuptiProfilerDeInitialize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerDeInitialize(
    pParams: *mut sys::CUpti_Profiler_DeInitialize_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerDeInitialize, pParams) }
}

/// The C function `cuptiProfilerDeviceSupported`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerDeviceSupported(
    pParams: *mut sys::CUpti_Profiler_DeviceSupported_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerDeviceSupported, pParams) }
}

/// The C function `cuptiProfilerDisableProfiling`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerDisableProfiling(
    pParams: *mut sys::CUpti_Profiler_DisableProfiling_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerDisableProfiling, pParams) }
}

/// The C function `cuptiProfilerEnableProfiling`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerEnableProfiling(
    pParams: *mut sys::CUpti_Profiler_EnableProfiling_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerEnableProfiling, pParams) }
}

/// The C function `cuptiProfilerEndPass`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerEndPass(
    pParams: *mut sys::CUpti_Profiler_EndPass_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerEndPass, pParams) }
}

/// The C function `cuptiProfilerEndSession`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerEndSession(
    pParams: *mut sys::CUpti_Profiler_EndSession_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerEndSession, pParams) }
}

/// The C function `cuptiProfilerFlushCounterData`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerFlushCounterData(
    pParams: *mut sys::CUpti_Profiler_FlushCounterData_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerFlushCounterData, pParams) }
}

/// The C function `cuptiProfilerGetCounterAvailability`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerGetCounterAvailability(
    pParams: *mut sys::CUpti_Profiler_GetCounterAvailability_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerGetCounterAvailability, pParams) }
}

/// The C function `cuptiProfilerInitialize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerInitialize(
    pParams: *mut sys::CUpti_Profiler_Initialize_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerInitialize, pParams) }
}

/// The C function `cuptiProfilerIsPassCollected`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerIsPassCollected(
    pParams: *mut sys::CUpti_Profiler_IsPassCollected_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerIsPassCollected, pParams) }
}

/// The C function `cuptiProfilerPopRange`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerPopRange(
    pParams: *mut sys::CUpti_Profiler_PopRange_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerPopRange, pParams) }
}

/// The C function `cuptiProfilerPushRange`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerPushRange(
    pParams: *mut sys::CUpti_Profiler_PushRange_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerPushRange, pParams) }
}

/// The C function `cuptiProfilerSetConfig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerSetConfig(
    pParams: *mut sys::CUpti_Profiler_SetConfig_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerSetConfig, pParams) }
}

/// The C function `cuptiProfilerUnsetConfig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiProfilerUnsetConfig(
    pParams: *mut sys::CUpti_Profiler_UnsetConfig_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiProfilerUnsetConfig, pParams) }
}
