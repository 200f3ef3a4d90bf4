// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=a69bcf4c28ef325dd121f4ded525f85095d7e157f30af963bff894bb336221dc
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "profiler api".

use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Calls `cuptiProfilerBeginPass`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiProfilerBeginPass"))]
#[inline]
pub unsafe fn profiler_begin_pass(
    params: &mut sys::CUpti_Profiler_BeginPass_Params,
) -> Result<(), Error> {
    params.structSize = 24;
    let guard = call::Guard::new(&crate::symbols::cuptiProfilerBeginPass);
    let status = unsafe {
        sys::cuptiProfilerBeginPass(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiProfilerBeginPass", guard.finish(status))
}

/// Calls `cuptiProfilerBeginSession`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiProfilerBeginSession"))]
#[inline]
pub unsafe fn profiler_begin_session(
    params: &mut sys::CUpti_Profiler_BeginSession_Params,
) -> Result<(), Error> {
    params.structSize = 96;
    let guard = call::Guard::new(&crate::symbols::cuptiProfilerBeginSession);
    let status = unsafe {
        sys::cuptiProfilerBeginSession(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiProfilerBeginSession", guard.finish(status))
}

/// Calls `cuptiProfilerCounterDataImageCalculateScratchBufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiProfilerCounterDataImageCalculateScratchBufferSize"))]
#[inline]
pub unsafe fn profiler_counter_data_image_calculate_scratch_buffer_size(
    params: &mut sys::CUpti_Profiler_CounterDataImage_CalculateScratchBufferSize_Params,
) -> Result<(), Error> {
    params.structSize = 40;
    let guard = call::Guard::new(
        &crate::symbols::cuptiProfilerCounterDataImageCalculateScratchBufferSize,
    );
    let status = unsafe {
        sys::cuptiProfilerCounterDataImageCalculateScratchBufferSize(
            guard.inout(ptr::from_mut(params)),
        )
    };
    check(
        "cuptiProfilerCounterDataImageCalculateScratchBufferSize",
        guard.finish(status),
    )
}

/// Calls `cuptiProfilerCounterDataImageCalculateSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiProfilerCounterDataImageCalculateSize"))]
#[inline]
pub unsafe fn profiler_counter_data_image_calculate_size(
    params: &mut sys::CUpti_Profiler_CounterDataImage_CalculateSize_Params,
) -> Result<(), Error> {
    params.structSize = 40;
    let guard = call::Guard::new(
        &crate::symbols::cuptiProfilerCounterDataImageCalculateSize,
    );
    let status = unsafe {
        sys::cuptiProfilerCounterDataImageCalculateSize(
            guard.inout(ptr::from_mut(params)),
        )
    };
    check("cuptiProfilerCounterDataImageCalculateSize", guard.finish(status))
}

/// Calls `cuptiProfilerCounterDataImageInitialize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiProfilerCounterDataImageInitialize"))]
#[inline]
pub unsafe fn profiler_counter_data_image_initialize(
    params: &mut sys::CUpti_Profiler_CounterDataImage_Initialize_Params,
) -> Result<(), Error> {
    params.structSize = 48;
    let guard = call::Guard::new(
        &crate::symbols::cuptiProfilerCounterDataImageInitialize,
    );
    let status = unsafe {
        sys::cuptiProfilerCounterDataImageInitialize(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiProfilerCounterDataImageInitialize", guard.finish(status))
}

/// Calls `cuptiProfilerCounterDataImageInitializeScratchBuffer`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiProfilerCounterDataImageInitializeScratchBuffer"))]
#[inline]
pub unsafe fn profiler_counter_data_image_initialize_scratch_buffer(
    params: &mut sys::CUpti_Profiler_CounterDataImage_InitializeScratchBuffer_Params,
) -> Result<(), Error> {
    params.structSize = 48;
    let guard = call::Guard::new(
        &crate::symbols::cuptiProfilerCounterDataImageInitializeScratchBuffer,
    );
    let status = unsafe {
        sys::cuptiProfilerCounterDataImageInitializeScratchBuffer(
            guard.inout(ptr::from_mut(params)),
        )
    };
    check("cuptiProfilerCounterDataImageInitializeScratchBuffer", guard.finish(status))
}

/// Calls `cuptiProfilerDeInitialize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiProfilerDeInitialize"))]
#[inline]
pub unsafe fn profiler_deinitialize(
    params: &mut sys::CUpti_Profiler_DeInitialize_Params,
) -> Result<(), Error> {
    params.structSize = 16;
    let guard = call::Guard::new(&crate::symbols::cuptiProfilerDeInitialize);
    let status = unsafe {
        sys::cuptiProfilerDeInitialize(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiProfilerDeInitialize", guard.finish(status))
}

/// Calls `cuptiProfilerDeviceSupported`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiProfilerDeviceSupported"))]
#[inline]
pub unsafe fn profiler_device_supported(
    params: &mut sys::CUpti_Profiler_DeviceSupported_Params,
) -> Result<(), Error> {
    params.structSize = call::stated_size(&crate::library::LIBRARY, 52, &[(13, 1, 56)]);
    let guard = call::Guard::new(&crate::symbols::cuptiProfilerDeviceSupported);
    let status = unsafe {
        sys::cuptiProfilerDeviceSupported(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiProfilerDeviceSupported", guard.finish(status))
}

/// Calls `cuptiProfilerDisableProfiling`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiProfilerDisableProfiling"))]
#[inline]
pub unsafe fn profiler_disable_profiling(
    params: &mut sys::CUpti_Profiler_DisableProfiling_Params,
) -> Result<(), Error> {
    params.structSize = 24;
    let guard = call::Guard::new(&crate::symbols::cuptiProfilerDisableProfiling);
    let status = unsafe {
        sys::cuptiProfilerDisableProfiling(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiProfilerDisableProfiling", guard.finish(status))
}

/// Calls `cuptiProfilerEnableProfiling`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiProfilerEnableProfiling"))]
#[inline]
pub unsafe fn profiler_enable_profiling(
    params: &mut sys::CUpti_Profiler_EnableProfiling_Params,
) -> Result<(), Error> {
    params.structSize = 24;
    let guard = call::Guard::new(&crate::symbols::cuptiProfilerEnableProfiling);
    let status = unsafe {
        sys::cuptiProfilerEnableProfiling(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiProfilerEnableProfiling", guard.finish(status))
}

/// Calls `cuptiProfilerEndPass`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiProfilerEndPass"))]
#[inline]
pub unsafe fn profiler_end_pass(
    params: &mut sys::CUpti_Profiler_EndPass_Params,
) -> Result<(), Error> {
    params.structSize = 41;
    let guard = call::Guard::new(&crate::symbols::cuptiProfilerEndPass);
    let status = unsafe {
        sys::cuptiProfilerEndPass(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiProfilerEndPass", guard.finish(status))
}

/// Calls `cuptiProfilerEndSession`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiProfilerEndSession"))]
#[inline]
pub unsafe fn profiler_end_session(
    params: &mut sys::CUpti_Profiler_EndSession_Params,
) -> Result<(), Error> {
    params.structSize = 24;
    let guard = call::Guard::new(&crate::symbols::cuptiProfilerEndSession);
    let status = unsafe {
        sys::cuptiProfilerEndSession(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiProfilerEndSession", guard.finish(status))
}

/// Calls `cuptiProfilerFlushCounterData`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiProfilerFlushCounterData"))]
#[inline]
pub unsafe fn profiler_flush_counter_data(
    params: &mut sys::CUpti_Profiler_FlushCounterData_Params,
) -> Result<(), Error> {
    params.structSize = 40;
    let guard = call::Guard::new(&crate::symbols::cuptiProfilerFlushCounterData);
    let status = unsafe {
        sys::cuptiProfilerFlushCounterData(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiProfilerFlushCounterData", guard.finish(status))
}

/// Calls `cuptiProfilerGetCounterAvailability`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiProfilerGetCounterAvailability"))]
#[inline]
pub unsafe fn profiler_get_counter_availability(
    params: &mut sys::CUpti_Profiler_GetCounterAvailability_Params,
) -> Result<(), Error> {
    params.structSize = call::stated_size(&crate::library::LIBRARY, 40, &[(13, 1, 41)]);
    let guard = call::Guard::new(&crate::symbols::cuptiProfilerGetCounterAvailability);
    let status = unsafe {
        sys::cuptiProfilerGetCounterAvailability(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiProfilerGetCounterAvailability", guard.finish(status))
}

/// Calls `cuptiProfilerInitialize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiProfilerInitialize"))]
#[inline]
pub unsafe fn profiler_initialize(
    params: &mut sys::CUpti_Profiler_Initialize_Params,
) -> Result<(), Error> {
    params.structSize = 16;
    let guard = call::Guard::new(&crate::symbols::cuptiProfilerInitialize);
    let status = unsafe {
        sys::cuptiProfilerInitialize(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiProfilerInitialize", guard.finish(status))
}

/// Calls `cuptiProfilerIsPassCollected`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiProfilerIsPassCollected"))]
#[inline]
pub unsafe fn profiler_is_pass_collected(
    params: &mut sys::CUpti_Profiler_IsPassCollected_Params,
) -> Result<(), Error> {
    params.structSize = 42;
    let guard = call::Guard::new(&crate::symbols::cuptiProfilerIsPassCollected);
    let status = unsafe {
        sys::cuptiProfilerIsPassCollected(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiProfilerIsPassCollected", guard.finish(status))
}

/// Calls `cuptiProfilerPopRange`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiProfilerPopRange"))]
#[inline]
pub unsafe fn profiler_pop_range(
    params: &mut sys::CUpti_Profiler_PopRange_Params,
) -> Result<(), Error> {
    params.structSize = 24;
    let guard = call::Guard::new(&crate::symbols::cuptiProfilerPopRange);
    let status = unsafe {
        sys::cuptiProfilerPopRange(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiProfilerPopRange", guard.finish(status))
}

/// Calls `cuptiProfilerPushRange`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiProfilerPushRange"))]
#[inline]
pub unsafe fn profiler_push_range(
    params: &mut sys::CUpti_Profiler_PushRange_Params,
) -> Result<(), Error> {
    params.structSize = 40;
    let guard = call::Guard::new(&crate::symbols::cuptiProfilerPushRange);
    let status = unsafe {
        sys::cuptiProfilerPushRange(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiProfilerPushRange", guard.finish(status))
}

/// Calls `cuptiProfilerSetConfig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiProfilerSetConfig"))]
#[inline]
pub unsafe fn profiler_set_config(
    params: &mut sys::CUpti_Profiler_SetConfig_Params,
) -> Result<(), Error> {
    params.structSize = 58;
    let guard = call::Guard::new(&crate::symbols::cuptiProfilerSetConfig);
    let status = unsafe {
        sys::cuptiProfilerSetConfig(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiProfilerSetConfig", guard.finish(status))
}

/// Calls `cuptiProfilerUnsetConfig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiProfilerUnsetConfig"))]
#[inline]
pub unsafe fn profiler_unset_config(
    params: &mut sys::CUpti_Profiler_UnsetConfig_Params,
) -> Result<(), Error> {
    params.structSize = 24;
    let guard = call::Guard::new(&crate::symbols::cuptiProfilerUnsetConfig);
    let status = unsafe {
        sys::cuptiProfilerUnsetConfig(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiProfilerUnsetConfig", guard.finish(status))
}
