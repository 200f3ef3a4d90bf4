// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=93f1c9457f9d1db4ba28b7ffcd94af082d3c72c4b721833608b4ca581228d6b0
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "device commands".

use core::ffi::{c_int, c_uint};
use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Calls `nvmlDeviceClearEccErrorCounts`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceClearEccErrorCounts"))]
#[inline]
pub unsafe fn device_clear_ecc_error_counts(
    device: sys::nvmlDevice_t,
    counter_type: sys::nvmlEccCounterType_t,
) -> Result<(), Error> {
    check(
        "nvmlDeviceClearEccErrorCounts",
        unsafe { sys::nvmlDeviceClearEccErrorCounts(device, counter_type) },
    )
}

/// Calls `nvmlDeviceResetApplicationsClocks`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceResetApplicationsClocks"))]
#[inline]
pub unsafe fn device_reset_applications_clocks(
    device: sys::nvmlDevice_t,
) -> Result<(), Error> {
    check(
        "nvmlDeviceResetApplicationsClocks",
        unsafe { sys::nvmlDeviceResetApplicationsClocks(device) },
    )
}

/// Calls `nvmlDeviceResetGpuLockedClocks`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceResetGpuLockedClocks"))]
#[inline]
pub unsafe fn device_reset_gpu_locked_clocks(
    device: sys::nvmlDevice_t,
) -> Result<(), Error> {
    check(
        "nvmlDeviceResetGpuLockedClocks",
        unsafe { sys::nvmlDeviceResetGpuLockedClocks(device) },
    )
}

/// Calls `nvmlDeviceResetMemoryLockedClocks`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceResetMemoryLockedClocks"))]
#[inline]
pub unsafe fn device_reset_memory_locked_clocks(
    device: sys::nvmlDevice_t,
) -> Result<(), Error> {
    check(
        "nvmlDeviceResetMemoryLockedClocks",
        unsafe { sys::nvmlDeviceResetMemoryLockedClocks(device) },
    )
}

/// Calls `nvmlDeviceSetAPIRestriction`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceSetAPIRestriction"))]
#[inline]
pub unsafe fn device_set_api_restriction(
    device: sys::nvmlDevice_t,
    api_type: sys::nvmlRestrictedAPI_t,
    is_restricted: sys::nvmlEnableState_t,
) -> Result<(), Error> {
    check(
        "nvmlDeviceSetAPIRestriction",
        unsafe { sys::nvmlDeviceSetAPIRestriction(device, api_type, is_restricted) },
    )
}

/// Calls `nvmlDeviceSetApplicationsClocks`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceSetApplicationsClocks"))]
#[inline]
pub unsafe fn device_set_applications_clocks(
    device: sys::nvmlDevice_t,
    mem_clock_m_hz: c_uint,
    graphics_clock_m_hz: c_uint,
) -> Result<(), Error> {
    check(
        "nvmlDeviceSetApplicationsClocks",
        unsafe {
            sys::nvmlDeviceSetApplicationsClocks(
                device,
                mem_clock_m_hz,
                graphics_clock_m_hz,
            )
        },
    )
}

/// Calls `nvmlDeviceSetAutoBoostedClocksEnabled`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceSetAutoBoostedClocksEnabled"))]
#[inline]
pub unsafe fn device_set_auto_boosted_clocks_enabled(
    device: sys::nvmlDevice_t,
    enabled: sys::nvmlEnableState_t,
) -> Result<(), Error> {
    check(
        "nvmlDeviceSetAutoBoostedClocksEnabled",
        unsafe { sys::nvmlDeviceSetAutoBoostedClocksEnabled(device, enabled) },
    )
}

/// Calls `nvmlDeviceSetComputeMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceSetComputeMode"))]
#[inline]
pub unsafe fn device_set_compute_mode(
    device: sys::nvmlDevice_t,
    mode: sys::nvmlComputeMode_t,
) -> Result<(), Error> {
    check(
        "nvmlDeviceSetComputeMode",
        unsafe { sys::nvmlDeviceSetComputeMode(device, mode) },
    )
}

/// Calls `nvmlDeviceSetDefaultAutoBoostedClocksEnabled`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceSetDefaultAutoBoostedClocksEnabled"))]
#[inline]
pub unsafe fn device_set_default_auto_boosted_clocks_enabled(
    device: sys::nvmlDevice_t,
    enabled: sys::nvmlEnableState_t,
    flags: c_uint,
) -> Result<(), Error> {
    check(
        "nvmlDeviceSetDefaultAutoBoostedClocksEnabled",
        unsafe {
            sys::nvmlDeviceSetDefaultAutoBoostedClocksEnabled(device, enabled, flags)
        },
    )
}

/// Calls `nvmlDeviceSetDefaultFanSpeed_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceSetDefaultFanSpeed_v2"))]
#[inline]
pub unsafe fn device_set_default_fan_speed_v2(
    device: sys::nvmlDevice_t,
    fan: c_uint,
) -> Result<(), Error> {
    check(
        "nvmlDeviceSetDefaultFanSpeed_v2",
        unsafe { sys::nvmlDeviceSetDefaultFanSpeed_v2(device, fan) },
    )
}

/// Calls `nvmlDeviceSetDriverModel`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceSetDriverModel"))]
#[inline]
pub unsafe fn device_set_driver_model(
    device: sys::nvmlDevice_t,
    driver_model: sys::nvmlDriverModel_t,
    flags: c_uint,
) -> Result<(), Error> {
    check(
        "nvmlDeviceSetDriverModel",
        unsafe { sys::nvmlDeviceSetDriverModel(device, driver_model, flags) },
    )
}

/// Calls `nvmlDeviceSetEccMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceSetEccMode"))]
#[inline]
pub unsafe fn device_set_ecc_mode(
    device: sys::nvmlDevice_t,
    ecc: sys::nvmlEnableState_t,
) -> Result<(), Error> {
    check("nvmlDeviceSetEccMode", unsafe { sys::nvmlDeviceSetEccMode(device, ecc) })
}

/// Calls `nvmlDeviceSetFanControlPolicy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceSetFanControlPolicy"))]
#[inline]
pub unsafe fn device_set_fan_control_policy(
    device: sys::nvmlDevice_t,
    fan: c_uint,
    policy: sys::nvmlFanControlPolicy_t,
) -> Result<(), Error> {
    check(
        "nvmlDeviceSetFanControlPolicy",
        unsafe { sys::nvmlDeviceSetFanControlPolicy(device, fan, policy) },
    )
}

/// Calls `nvmlDeviceSetFanSpeed_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceSetFanSpeed_v2"))]
#[inline]
pub unsafe fn device_set_fan_speed_v2(
    device: sys::nvmlDevice_t,
    fan: c_uint,
    speed: c_uint,
) -> Result<(), Error> {
    check(
        "nvmlDeviceSetFanSpeed_v2",
        unsafe { sys::nvmlDeviceSetFanSpeed_v2(device, fan, speed) },
    )
}

/// Calls `nvmlDeviceSetGpcClkVfOffset`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceSetGpcClkVfOffset"))]
#[inline]
pub unsafe fn device_set_gpc_clk_vf_offset(
    device: sys::nvmlDevice_t,
    offset: c_int,
) -> Result<(), Error> {
    check(
        "nvmlDeviceSetGpcClkVfOffset",
        unsafe { sys::nvmlDeviceSetGpcClkVfOffset(device, offset) },
    )
}

/// Calls `nvmlDeviceSetGpuLockedClocks`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceSetGpuLockedClocks"))]
#[inline]
pub unsafe fn device_set_gpu_locked_clocks(
    device: sys::nvmlDevice_t,
    min_gpu_clock_m_hz: c_uint,
    max_gpu_clock_m_hz: c_uint,
) -> Result<(), Error> {
    check(
        "nvmlDeviceSetGpuLockedClocks",
        unsafe {
            sys::nvmlDeviceSetGpuLockedClocks(
                device,
                min_gpu_clock_m_hz,
                max_gpu_clock_m_hz,
            )
        },
    )
}

/// Calls `nvmlDeviceSetGpuOperationMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceSetGpuOperationMode"))]
#[inline]
pub unsafe fn device_set_gpu_operation_mode(
    device: sys::nvmlDevice_t,
    mode: sys::nvmlGpuOperationMode_t,
) -> Result<(), Error> {
    check(
        "nvmlDeviceSetGpuOperationMode",
        unsafe { sys::nvmlDeviceSetGpuOperationMode(device, mode) },
    )
}

/// Calls `nvmlDeviceSetMemClkVfOffset`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceSetMemClkVfOffset"))]
#[inline]
pub unsafe fn device_set_mem_clk_vf_offset(
    device: sys::nvmlDevice_t,
    offset: c_int,
) -> Result<(), Error> {
    check(
        "nvmlDeviceSetMemClkVfOffset",
        unsafe { sys::nvmlDeviceSetMemClkVfOffset(device, offset) },
    )
}

/// Calls `nvmlDeviceSetMemoryLockedClocks`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceSetMemoryLockedClocks"))]
#[inline]
pub unsafe fn device_set_memory_locked_clocks(
    device: sys::nvmlDevice_t,
    min_mem_clock_m_hz: c_uint,
    max_mem_clock_m_hz: c_uint,
) -> Result<(), Error> {
    check(
        "nvmlDeviceSetMemoryLockedClocks",
        unsafe {
            sys::nvmlDeviceSetMemoryLockedClocks(
                device,
                min_mem_clock_m_hz,
                max_mem_clock_m_hz,
            )
        },
    )
}

/// Calls `nvmlDeviceSetPersistenceMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceSetPersistenceMode"))]
#[inline]
pub unsafe fn device_set_persistence_mode(
    device: sys::nvmlDevice_t,
    mode: sys::nvmlEnableState_t,
) -> Result<(), Error> {
    check(
        "nvmlDeviceSetPersistenceMode",
        unsafe { sys::nvmlDeviceSetPersistenceMode(device, mode) },
    )
}

/// Calls `nvmlDeviceSetPowerManagementLimit`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceSetPowerManagementLimit"))]
#[inline]
pub unsafe fn device_set_power_management_limit(
    device: sys::nvmlDevice_t,
    limit: c_uint,
) -> Result<(), Error> {
    check(
        "nvmlDeviceSetPowerManagementLimit",
        unsafe { sys::nvmlDeviceSetPowerManagementLimit(device, limit) },
    )
}

/// Calls `nvmlDeviceSetRusdSettings_v1`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceSetRusdSettings_v1"))]
#[inline]
pub unsafe fn device_set_rusd_settings_v1(
    device: sys::nvmlDevice_t,
    settings: &sys::nvmlRusdSettings_v1_t,
) -> Result<(), Error> {
    let mut settings = *settings;
    settings.version = sys::nvmlRusdSettings_v1;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceSetRusdSettings_v1);
    let status = unsafe {
        sys::nvmlDeviceSetRusdSettings_v1(
            device,
            guard.inout(ptr::from_mut(&mut settings)),
        )
    };
    check("nvmlDeviceSetRusdSettings_v1", guard.finish(status))
}

/// Calls `nvmlDeviceSetTemperatureThreshold`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceSetTemperatureThreshold"))]
#[inline]
pub unsafe fn device_set_temperature_threshold(
    device: sys::nvmlDevice_t,
    threshold_type: sys::nvmlTemperatureThresholds_t,
    temp: &c_int,
) -> Result<(), Error> {
    let mut temp = *temp;
    check(
        "nvmlDeviceSetTemperatureThreshold",
        unsafe {
            sys::nvmlDeviceSetTemperatureThreshold(
                device,
                threshold_type,
                ptr::from_mut(&mut temp),
            )
        },
    )
}
