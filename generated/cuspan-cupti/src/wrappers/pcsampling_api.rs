// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=4025935b16ae15a4f14efd4c3e03e66134512622e85c418673c56e1ee18bab44
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "pcsampling api".

use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Calls `cuptiGetCubinCrc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiGetCubinCrc"))]
#[inline]
pub unsafe fn get_cubin_crc(
    params: &mut sys::CUpti_GetCubinCrcParams,
) -> Result<(), Error> {
    params.size = 32;
    let guard = call::Guard::new(&crate::symbols::cuptiGetCubinCrc);
    let status = unsafe { sys::cuptiGetCubinCrc(guard.inout(ptr::from_mut(params))) };
    check("cuptiGetCubinCrc", guard.finish(status))
}

/// Calls `cuptiGetSassToSourceCorrelation`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiGetSassToSourceCorrelation"))]
#[inline]
pub unsafe fn get_sass_to_source_correlation(
    params: &mut sys::CUpti_GetSassToSourceCorrelationParams,
) -> Result<(), Error> {
    params.size = 64;
    let guard = call::Guard::new(&crate::symbols::cuptiGetSassToSourceCorrelation);
    let status = unsafe {
        sys::cuptiGetSassToSourceCorrelation(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiGetSassToSourceCorrelation", guard.finish(status))
}

/// Calls `cuptiPCSamplingDisable`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiPCSamplingDisable"))]
#[inline]
pub unsafe fn pc_sampling_disable(
    params: &mut sys::CUpti_PCSamplingDisableParams,
) -> Result<(), Error> {
    params.size = 24;
    let guard = call::Guard::new(&crate::symbols::cuptiPCSamplingDisable);
    let status = unsafe {
        sys::cuptiPCSamplingDisable(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiPCSamplingDisable", guard.finish(status))
}

/// Calls `cuptiPCSamplingEnable`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiPCSamplingEnable"))]
#[inline]
pub unsafe fn pc_sampling_enable(
    params: &mut sys::CUpti_PCSamplingEnableParams,
) -> Result<(), Error> {
    params.size = 24;
    let guard = call::Guard::new(&crate::symbols::cuptiPCSamplingEnable);
    let status = unsafe {
        sys::cuptiPCSamplingEnable(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiPCSamplingEnable", guard.finish(status))
}

/// Calls `cuptiPCSamplingGetConfigurationAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiPCSamplingGetConfigurationAttribute"))]
#[inline]
pub unsafe fn pc_sampling_get_configuration_attribute(
    params: &mut sys::CUpti_PCSamplingConfigurationInfoParams,
) -> Result<(), Error> {
    params.size = 40;
    let guard = call::Guard::new(
        &crate::symbols::cuptiPCSamplingGetConfigurationAttribute,
    );
    let status = unsafe {
        sys::cuptiPCSamplingGetConfigurationAttribute(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiPCSamplingGetConfigurationAttribute", guard.finish(status))
}

/// Calls `cuptiPCSamplingGetData`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiPCSamplingGetData"))]
#[inline]
pub unsafe fn pc_sampling_get_data(
    params: &mut sys::CUpti_PCSamplingGetDataParams,
) -> Result<(), Error> {
    params.size = 32;
    let guard = call::Guard::new(&crate::symbols::cuptiPCSamplingGetData);
    let status = unsafe {
        sys::cuptiPCSamplingGetData(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiPCSamplingGetData", guard.finish(status))
}

/// Calls `cuptiPCSamplingGetNumStallReasons`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiPCSamplingGetNumStallReasons"))]
#[inline]
pub unsafe fn pc_sampling_get_num_stall_reasons(
    params: &mut sys::CUpti_PCSamplingGetNumStallReasonsParams,
) -> Result<(), Error> {
    params.size = 32;
    let guard = call::Guard::new(&crate::symbols::cuptiPCSamplingGetNumStallReasons);
    let status = unsafe {
        sys::cuptiPCSamplingGetNumStallReasons(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiPCSamplingGetNumStallReasons", guard.finish(status))
}

/// Calls `cuptiPCSamplingGetStallReasons`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiPCSamplingGetStallReasons"))]
#[inline]
pub unsafe fn pc_sampling_get_stall_reasons(
    params: &mut sys::CUpti_PCSamplingGetStallReasonsParams,
) -> Result<(), Error> {
    params.size = 48;
    let guard = call::Guard::new(&crate::symbols::cuptiPCSamplingGetStallReasons);
    let status = unsafe {
        sys::cuptiPCSamplingGetStallReasons(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiPCSamplingGetStallReasons", guard.finish(status))
}

/// Calls `cuptiPCSamplingSetConfigurationAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiPCSamplingSetConfigurationAttribute"))]
#[inline]
pub unsafe fn pc_sampling_set_configuration_attribute(
    params: &mut sys::CUpti_PCSamplingConfigurationInfoParams,
) -> Result<(), Error> {
    params.size = 40;
    let guard = call::Guard::new(
        &crate::symbols::cuptiPCSamplingSetConfigurationAttribute,
    );
    let status = unsafe {
        sys::cuptiPCSamplingSetConfigurationAttribute(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiPCSamplingSetConfigurationAttribute", guard.finish(status))
}

/// Calls `cuptiPCSamplingStart`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiPCSamplingStart"))]
#[inline]
pub unsafe fn pc_sampling_start(
    params: &mut sys::CUpti_PCSamplingStartParams,
) -> Result<(), Error> {
    params.size = 24;
    let guard = call::Guard::new(&crate::symbols::cuptiPCSamplingStart);
    let status = unsafe {
        sys::cuptiPCSamplingStart(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiPCSamplingStart", guard.finish(status))
}

/// Calls `cuptiPCSamplingStop`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiPCSamplingStop"))]
#[inline]
pub unsafe fn pc_sampling_stop(
    params: &mut sys::CUpti_PCSamplingStopParams,
) -> Result<(), Error> {
    params.size = 24;
    let guard = call::Guard::new(&crate::symbols::cuptiPCSamplingStop);
    let status = unsafe { sys::cuptiPCSamplingStop(guard.inout(ptr::from_mut(params))) };
    check("cuptiPCSamplingStop", guard.finish(status))
}

/// Calls `cuptiRegisterComputeCrcCallback`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `func_compute_cubin_crc` must be sound to call, from any thread, for as long as the library keeps it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiRegisterComputeCrcCallback"))]
#[inline]
pub unsafe fn register_compute_crc_callback(
    func_compute_cubin_crc: sys::CUpti_ComputeCrcCallbackFunc,
) -> Result<(), Error> {
    check(
        "cuptiRegisterComputeCrcCallback",
        unsafe { sys::cuptiRegisterComputeCrcCallback(func_compute_cubin_crc) },
    )
}
