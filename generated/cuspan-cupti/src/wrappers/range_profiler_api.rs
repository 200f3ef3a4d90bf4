// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=a7fd2cd3316f36e22bb4912588577077d30466cf1a8f6fde6b63cd510073cb89
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "range profiler api".

use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Calls `cuptiRangeProfilerCounterDataGetRangeInfo`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiRangeProfilerCounterDataGetRangeInfo"))]
#[inline]
pub unsafe fn range_profiler_counter_data_get_range_info(
    params: &mut sys::CUpti_RangeProfiler_CounterData_GetRangeInfo_Params,
) -> Result<(), Error> {
    params.structSize = 56;
    let guard = call::Guard::new(
        &crate::symbols::cuptiRangeProfilerCounterDataGetRangeInfo,
    );
    let status = unsafe {
        sys::cuptiRangeProfilerCounterDataGetRangeInfo(
            guard.inout(ptr::from_mut(params)),
        )
    };
    check("cuptiRangeProfilerCounterDataGetRangeInfo", guard.finish(status))
}

/// Calls `cuptiRangeProfilerCounterDataImageInitialize`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiRangeProfilerCounterDataImageInitialize"))]
#[inline]
pub unsafe fn range_profiler_counter_data_image_initialize(
    params: &mut sys::CUpti_RangeProfiler_CounterDataImage_Initialize_Params,
) -> Result<(), Error> {
    params.structSize = 40;
    let guard = call::Guard::new(
        &crate::symbols::cuptiRangeProfilerCounterDataImageInitialize,
    );
    let status = unsafe {
        sys::cuptiRangeProfilerCounterDataImageInitialize(
            guard.inout(ptr::from_mut(params)),
        )
    };
    check("cuptiRangeProfilerCounterDataImageInitialize", guard.finish(status))
}

/// Calls `cuptiRangeProfilerDecodeData`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiRangeProfilerDecodeData"))]
#[inline]
pub unsafe fn range_profiler_decode_data(
    params: &mut sys::CUpti_RangeProfiler_DecodeData_Params,
) -> Result<(), Error> {
    params.structSize = 32;
    let guard = call::Guard::new(&crate::symbols::cuptiRangeProfilerDecodeData);
    let status = unsafe {
        sys::cuptiRangeProfilerDecodeData(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiRangeProfilerDecodeData", guard.finish(status))
}

/// Calls `cuptiRangeProfilerDisable`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiRangeProfilerDisable"))]
#[inline]
pub unsafe fn range_profiler_disable(
    params: &mut sys::CUpti_RangeProfiler_Disable_Params,
) -> Result<(), Error> {
    params.structSize = 24;
    let guard = call::Guard::new(&crate::symbols::cuptiRangeProfilerDisable);
    let status = unsafe {
        sys::cuptiRangeProfilerDisable(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiRangeProfilerDisable", guard.finish(status))
}

/// Calls `cuptiRangeProfilerEnable`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiRangeProfilerEnable"))]
#[inline]
pub unsafe fn range_profiler_enable(
    params: &mut sys::CUpti_RangeProfiler_Enable_Params,
) -> Result<(), Error> {
    params.structSize = call::stated_size(&crate::library::LIBRARY, 32, &[(13, 4, 36)]);
    let guard = call::Guard::new(&crate::symbols::cuptiRangeProfilerEnable);
    let status = unsafe {
        sys::cuptiRangeProfilerEnable(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiRangeProfilerEnable", guard.finish(status))
}

/// Calls `cuptiRangeProfilerGetCounterDataInfo`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiRangeProfilerGetCounterDataInfo"))]
#[inline]
pub unsafe fn range_profiler_get_counter_data_info(
    params: &mut sys::CUpti_RangeProfiler_GetCounterDataInfo_Params,
) -> Result<(), Error> {
    params.structSize = 40;
    let guard = call::Guard::new(&crate::symbols::cuptiRangeProfilerGetCounterDataInfo);
    let status = unsafe {
        sys::cuptiRangeProfilerGetCounterDataInfo(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiRangeProfilerGetCounterDataInfo", guard.finish(status))
}

/// Calls `cuptiRangeProfilerGetCounterDataSize`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiRangeProfilerGetCounterDataSize"))]
#[inline]
pub unsafe fn range_profiler_get_counter_data_size(
    params: &mut sys::CUpti_RangeProfiler_GetCounterDataSize_Params,
) -> Result<(), Error> {
    params.structSize = 64;
    let guard = call::Guard::new(&crate::symbols::cuptiRangeProfilerGetCounterDataSize);
    let status = unsafe {
        sys::cuptiRangeProfilerGetCounterDataSize(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiRangeProfilerGetCounterDataSize", guard.finish(status))
}

/// Calls `cuptiRangeProfilerGetDevicePartitionInfo`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiRangeProfilerGetDevicePartitionInfo"))]
#[inline]
pub unsafe fn range_profiler_get_device_partition_info(
    params: &mut sys::CUpti_RangeProfiler_GetDevicePartitionInfo_Params,
) -> Result<(), Error> {
    params.structSize = 40;
    let guard = call::Guard::new(
        &crate::symbols::cuptiRangeProfilerGetDevicePartitionInfo,
    );
    let status = unsafe {
        sys::cuptiRangeProfilerGetDevicePartitionInfo(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiRangeProfilerGetDevicePartitionInfo", guard.finish(status))
}

/// Calls `cuptiRangeProfilerPopRange`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiRangeProfilerPopRange"))]
#[inline]
pub unsafe fn range_profiler_pop_range(
    params: &mut sys::CUpti_RangeProfiler_PopRange_Params,
) -> Result<(), Error> {
    params.structSize = 24;
    let guard = call::Guard::new(&crate::symbols::cuptiRangeProfilerPopRange);
    let status = unsafe {
        sys::cuptiRangeProfilerPopRange(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiRangeProfilerPopRange", guard.finish(status))
}

/// Calls `cuptiRangeProfilerPushRange`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiRangeProfilerPushRange"))]
#[inline]
pub unsafe fn range_profiler_push_range(
    params: &mut sys::CUpti_RangeProfiler_PushRange_Params,
) -> Result<(), Error> {
    params.structSize = 32;
    let guard = call::Guard::new(&crate::symbols::cuptiRangeProfilerPushRange);
    let status = unsafe {
        sys::cuptiRangeProfilerPushRange(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiRangeProfilerPushRange", guard.finish(status))
}

/// Calls `cuptiRangeProfilerSetConfig`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiRangeProfilerSetConfig"))]
#[inline]
pub unsafe fn range_profiler_set_config(
    params: &mut sys::CUpti_RangeProfiler_SetConfig_Params,
) -> Result<(), Error> {
    params.structSize = 90;
    let guard = call::Guard::new(&crate::symbols::cuptiRangeProfilerSetConfig);
    let status = unsafe {
        sys::cuptiRangeProfilerSetConfig(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiRangeProfilerSetConfig", guard.finish(status))
}

/// Calls `cuptiRangeProfilerStart`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiRangeProfilerStart"))]
#[inline]
pub unsafe fn range_profiler_start(
    params: &mut sys::CUpti_RangeProfiler_Start_Params,
) -> Result<(), Error> {
    params.structSize = 24;
    let guard = call::Guard::new(&crate::symbols::cuptiRangeProfilerStart);
    let status = unsafe {
        sys::cuptiRangeProfilerStart(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiRangeProfilerStart", guard.finish(status))
}

/// Calls `cuptiRangeProfilerStop`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiRangeProfilerStop"))]
#[inline]
pub unsafe fn range_profiler_stop(
    params: &mut sys::CUpti_RangeProfiler_Stop_Params,
) -> Result<(), Error> {
    params.structSize = 41;
    let guard = call::Guard::new(&crate::symbols::cuptiRangeProfilerStop);
    let status = unsafe {
        sys::cuptiRangeProfilerStop(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiRangeProfilerStop", guard.finish(status))
}
