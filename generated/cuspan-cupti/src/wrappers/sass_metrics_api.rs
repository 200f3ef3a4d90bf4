// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=3767ac9dea2f53153753fedf4c72c06e750aab8829ab64c34e5c8bdeb53b870e
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "sass metrics api".

use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Calls `cuptiSassMetricsDisable`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiSassMetricsDisable"))]
#[inline]
pub unsafe fn sass_metrics_disable(
    params: &mut sys::CUpti_SassMetricsDisable_Params,
) -> Result<(), Error> {
    params.structSize = 32;
    let guard = call::Guard::new(&crate::symbols::cuptiSassMetricsDisable);
    let status = unsafe {
        sys::cuptiSassMetricsDisable(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiSassMetricsDisable", guard.finish(status))
}

/// Calls `cuptiSassMetricsEnable`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiSassMetricsEnable"))]
#[inline]
pub unsafe fn sass_metrics_enable(
    params: &mut sys::CUpti_SassMetricsEnable_Params,
) -> Result<(), Error> {
    params.structSize = 25;
    let guard = call::Guard::new(&crate::symbols::cuptiSassMetricsEnable);
    let status = unsafe {
        sys::cuptiSassMetricsEnable(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiSassMetricsEnable", guard.finish(status))
}

/// Calls `cuptiSassMetricsFlushData`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiSassMetricsFlushData"))]
#[inline]
pub unsafe fn sass_metrics_flush_data(
    params: &mut sys::CUpti_SassMetricsFlushData_Params,
) -> Result<(), Error> {
    params.structSize = 40;
    let guard = call::Guard::new(&crate::symbols::cuptiSassMetricsFlushData);
    let status = unsafe {
        sys::cuptiSassMetricsFlushData(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiSassMetricsFlushData", guard.finish(status))
}

/// Calls `cuptiSassMetricsGetDataProperties`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiSassMetricsGetDataProperties"))]
#[inline]
pub unsafe fn sass_metrics_get_data_properties(
    params: &mut sys::CUpti_SassMetricsGetDataProperties_Params,
) -> Result<(), Error> {
    params.structSize = 40;
    let guard = call::Guard::new(&crate::symbols::cuptiSassMetricsGetDataProperties);
    let status = unsafe {
        sys::cuptiSassMetricsGetDataProperties(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiSassMetricsGetDataProperties", guard.finish(status))
}

/// Calls `cuptiSassMetricsGetMetrics`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiSassMetricsGetMetrics"))]
#[inline]
pub unsafe fn sass_metrics_get_metrics(
    params: &mut sys::CUpti_SassMetrics_GetMetrics_Params,
) -> Result<(), Error> {
    params.structSize = 40;
    let guard = call::Guard::new(&crate::symbols::cuptiSassMetricsGetMetrics);
    let status = unsafe {
        sys::cuptiSassMetricsGetMetrics(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiSassMetricsGetMetrics", guard.finish(status))
}

/// Calls `cuptiSassMetricsGetNumOfMetrics`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiSassMetricsGetNumOfMetrics"))]
#[inline]
pub unsafe fn sass_metrics_get_num_of_metrics(
    params: &mut sys::CUpti_SassMetrics_GetNumOfMetrics_Params,
) -> Result<(), Error> {
    params.structSize = 32;
    let guard = call::Guard::new(&crate::symbols::cuptiSassMetricsGetNumOfMetrics);
    let status = unsafe {
        sys::cuptiSassMetricsGetNumOfMetrics(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiSassMetricsGetNumOfMetrics", guard.finish(status))
}

/// Calls `cuptiSassMetricsGetProperties`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiSassMetricsGetProperties"))]
#[inline]
pub unsafe fn sass_metrics_get_properties(
    params: &mut sys::CUpti_SassMetrics_GetProperties_Params,
) -> Result<(), Error> {
    params.structSize = 56;
    let guard = call::Guard::new(&crate::symbols::cuptiSassMetricsGetProperties);
    let status = unsafe {
        sys::cuptiSassMetricsGetProperties(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiSassMetricsGetProperties", guard.finish(status))
}

/// Calls `cuptiSassMetricsSetConfig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiSassMetricsSetConfig"))]
#[inline]
pub unsafe fn sass_metrics_set_config(
    params: &mut sys::CUpti_SassMetricsSetConfig_Params,
) -> Result<(), Error> {
    params.structSize = 36;
    let guard = call::Guard::new(&crate::symbols::cuptiSassMetricsSetConfig);
    let status = unsafe {
        sys::cuptiSassMetricsSetConfig(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiSassMetricsSetConfig", guard.finish(status))
}

/// Calls `cuptiSassMetricsUnsetConfig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiSassMetricsUnsetConfig"))]
#[inline]
pub unsafe fn sass_metrics_unset_config(
    params: &mut sys::CUpti_SassMetricsUnsetConfig_Params,
) -> Result<(), Error> {
    params.structSize = 20;
    let guard = call::Guard::new(&crate::symbols::cuptiSassMetricsUnsetConfig);
    let status = unsafe {
        sys::cuptiSassMetricsUnsetConfig(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiSassMetricsUnsetConfig", guard.finish(status))
}
