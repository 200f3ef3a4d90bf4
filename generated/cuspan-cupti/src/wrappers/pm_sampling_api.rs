// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=e26337e3f6d208c8dbc8bf906f22d012a238263776564e075c864ae6e0bcd9e0
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "pm sampling api".

use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Calls `cuptiPmSamplingCounterDataGetSampleInfo`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiPmSamplingCounterDataGetSampleInfo"))]
#[inline]
pub unsafe fn pm_sampling_counter_data_get_sample_info(
    params: &mut sys::CUpti_PmSampling_CounterData_GetSampleInfo_Params,
) -> Result<(), Error> {
    params.structSize = 64;
    let guard = call::Guard::new(
        &crate::symbols::cuptiPmSamplingCounterDataGetSampleInfo,
    );
    let status = unsafe {
        sys::cuptiPmSamplingCounterDataGetSampleInfo(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiPmSamplingCounterDataGetSampleInfo", guard.finish(status))
}

/// Calls `cuptiPmSamplingCounterDataImageInitialize`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiPmSamplingCounterDataImageInitialize"))]
#[inline]
pub unsafe fn pm_sampling_counter_data_image_initialize(
    params: &mut sys::CUpti_PmSampling_CounterDataImage_Initialize_Params,
) -> Result<(), Error> {
    params.structSize = 40;
    let guard = call::Guard::new(
        &crate::symbols::cuptiPmSamplingCounterDataImageInitialize,
    );
    let status = unsafe {
        sys::cuptiPmSamplingCounterDataImageInitialize(
            guard.inout(ptr::from_mut(params)),
        )
    };
    check("cuptiPmSamplingCounterDataImageInitialize", guard.finish(status))
}

/// Calls `cuptiPmSamplingDecodeData`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiPmSamplingDecodeData"))]
#[inline]
pub unsafe fn pm_sampling_decode_data(
    params: &mut sys::CUpti_PmSampling_DecodeData_Params,
) -> Result<(), Error> {
    params.structSize = 45;
    let guard = call::Guard::new(&crate::symbols::cuptiPmSamplingDecodeData);
    let status = unsafe {
        sys::cuptiPmSamplingDecodeData(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiPmSamplingDecodeData", guard.finish(status))
}

/// Calls `cuptiPmSamplingDisable`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiPmSamplingDisable"))]
#[inline]
pub unsafe fn pm_sampling_disable(
    params: &mut sys::CUpti_PmSampling_Disable_Params,
) -> Result<(), Error> {
    params.structSize = 24;
    let guard = call::Guard::new(&crate::symbols::cuptiPmSamplingDisable);
    let status = unsafe {
        sys::cuptiPmSamplingDisable(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiPmSamplingDisable", guard.finish(status))
}

/// Calls `cuptiPmSamplingEnable`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiPmSamplingEnable"))]
#[inline]
pub unsafe fn pm_sampling_enable(
    params: &mut sys::CUpti_PmSampling_Enable_Params,
) -> Result<(), Error> {
    params.structSize = 32;
    let guard = call::Guard::new(&crate::symbols::cuptiPmSamplingEnable);
    let status = unsafe {
        sys::cuptiPmSamplingEnable(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiPmSamplingEnable", guard.finish(status))
}

/// Calls `cuptiPmSamplingGetCounterAvailability`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiPmSamplingGetCounterAvailability"))]
#[inline]
pub unsafe fn pm_sampling_get_counter_availability(
    params: &mut sys::CUpti_PmSampling_GetCounterAvailability_Params,
) -> Result<(), Error> {
    params.structSize = 40;
    let guard = call::Guard::new(&crate::symbols::cuptiPmSamplingGetCounterAvailability);
    let status = unsafe {
        sys::cuptiPmSamplingGetCounterAvailability(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiPmSamplingGetCounterAvailability", guard.finish(status))
}

/// Calls `cuptiPmSamplingGetCounterDataInfo`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiPmSamplingGetCounterDataInfo"))]
#[inline]
pub unsafe fn pm_sampling_get_counter_data_info(
    params: &mut sys::CUpti_PmSampling_GetCounterDataInfo_Params,
) -> Result<(), Error> {
    params.structSize = 56;
    let guard = call::Guard::new(&crate::symbols::cuptiPmSamplingGetCounterDataInfo);
    let status = unsafe {
        sys::cuptiPmSamplingGetCounterDataInfo(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiPmSamplingGetCounterDataInfo", guard.finish(status))
}

/// Calls `cuptiPmSamplingGetCounterDataSize`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiPmSamplingGetCounterDataSize"))]
#[inline]
pub unsafe fn pm_sampling_get_counter_data_size(
    params: &mut sys::CUpti_PmSampling_GetCounterDataSize_Params,
) -> Result<(), Error> {
    params.structSize = 56;
    let guard = call::Guard::new(&crate::symbols::cuptiPmSamplingGetCounterDataSize);
    let status = unsafe {
        sys::cuptiPmSamplingGetCounterDataSize(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiPmSamplingGetCounterDataSize", guard.finish(status))
}

/// Calls `cuptiPmSamplingSetConfig`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiPmSamplingSetConfig"))]
#[inline]
pub unsafe fn pm_sampling_set_config(
    params: &mut sys::CUpti_PmSampling_SetConfig_Params,
) -> Result<(), Error> {
    params.structSize = call::stated_size(&crate::library::LIBRARY, 60, &[(12, 8, 64)]);
    let guard = call::Guard::new(&crate::symbols::cuptiPmSamplingSetConfig);
    let status = unsafe {
        sys::cuptiPmSamplingSetConfig(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiPmSamplingSetConfig", guard.finish(status))
}

/// Calls `cuptiPmSamplingStart`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiPmSamplingStart"))]
#[inline]
pub unsafe fn pm_sampling_start(
    params: &mut sys::CUpti_PmSampling_Start_Params,
) -> Result<(), Error> {
    params.structSize = 24;
    let guard = call::Guard::new(&crate::symbols::cuptiPmSamplingStart);
    let status = unsafe {
        sys::cuptiPmSamplingStart(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiPmSamplingStart", guard.finish(status))
}

/// Calls `cuptiPmSamplingStop`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiPmSamplingStop"))]
#[inline]
pub unsafe fn pm_sampling_stop(
    params: &mut sys::CUpti_PmSampling_Stop_Params,
) -> Result<(), Error> {
    params.structSize = 24;
    let guard = call::Guard::new(&crate::symbols::cuptiPmSamplingStop);
    let status = unsafe { sys::cuptiPmSamplingStop(guard.inout(ptr::from_mut(params))) };
    check("cuptiPmSamplingStop", guard.finish(status))
}
