// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=aff8b96544f6c7fc9c525295d32d2b4bdb6cad20e8105b1e9ba35b90154c3f3b
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "device commands".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_uint};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `nvmlDeviceClearEccErrorCounts`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[inline]
pub unsafe fn nvmlDeviceClearEccErrorCounts(
    device: sys::nvmlDevice_t,
    counterType: sys::nvmlEccCounterType_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlDeviceClearEccErrorCounts, device, counterType)
    }
}

/// The C function `nvmlDeviceResetApplicationsClocks`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[inline]
pub unsafe fn nvmlDeviceResetApplicationsClocks(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvmlDeviceResetApplicationsClocks, device) }
}

/// The C function `nvmlDeviceResetGpuLockedClocks`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[inline]
pub unsafe fn nvmlDeviceResetGpuLockedClocks(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvmlDeviceResetGpuLockedClocks, device) }
}

/// The C function `nvmlDeviceResetMemoryLockedClocks`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[inline]
pub unsafe fn nvmlDeviceResetMemoryLockedClocks(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvmlDeviceResetMemoryLockedClocks, device) }
}

/// The C function `nvmlDeviceSetAPIRestriction`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[inline]
pub unsafe fn nvmlDeviceSetAPIRestriction(
    device: sys::nvmlDevice_t,
    apiType: sys::nvmlRestrictedAPI_t,
    isRestricted: sys::nvmlEnableState_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceSetAPIRestriction,
            device,
            apiType,
            isRestricted,
        )
    }
}

/// The C function `nvmlDeviceSetApplicationsClocks`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[inline]
pub unsafe fn nvmlDeviceSetApplicationsClocks(
    device: sys::nvmlDevice_t,
    memClockMHz: c_uint,
    graphicsClockMHz: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceSetApplicationsClocks,
            device,
            memClockMHz,
            graphicsClockMHz,
        )
    }
}

/// The C function `nvmlDeviceSetAutoBoostedClocksEnabled`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[inline]
pub unsafe fn nvmlDeviceSetAutoBoostedClocksEnabled(
    device: sys::nvmlDevice_t,
    enabled: sys::nvmlEnableState_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlDeviceSetAutoBoostedClocksEnabled, device, enabled)
    }
}

/// The C function `nvmlDeviceSetComputeMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[inline]
pub unsafe fn nvmlDeviceSetComputeMode(
    device: sys::nvmlDevice_t,
    mode: sys::nvmlComputeMode_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceSetComputeMode, device, mode) }
}

/// The C function `nvmlDeviceSetDefaultAutoBoostedClocksEnabled`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[inline]
pub unsafe fn nvmlDeviceSetDefaultAutoBoostedClocksEnabled(
    device: sys::nvmlDevice_t,
    enabled: sys::nvmlEnableState_t,
    flags: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceSetDefaultAutoBoostedClocksEnabled,
            device,
            enabled,
            flags,
        )
    }
}

/// The C function `nvmlDeviceSetDefaultFanSpeed_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[inline]
pub unsafe fn nvmlDeviceSetDefaultFanSpeed_v2(
    device: sys::nvmlDevice_t,
    fan: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceSetDefaultFanSpeed_v2, device, fan) }
}

/// The C function `nvmlDeviceSetDriverModel`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[inline]
pub unsafe fn nvmlDeviceSetDriverModel(
    device: sys::nvmlDevice_t,
    driverModel: sys::nvmlDriverModel_t,
    flags: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::nvmlDeviceSetDriverModel, device, driverModel, flags)
    }
}

/// The C function `nvmlDeviceSetEccMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[inline]
pub unsafe fn nvmlDeviceSetEccMode(
    device: sys::nvmlDevice_t,
    ecc: sys::nvmlEnableState_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceSetEccMode, device, ecc) }
}

/// The C function `nvmlDeviceSetFanControlPolicy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[inline]
pub unsafe fn nvmlDeviceSetFanControlPolicy(
    device: sys::nvmlDevice_t,
    fan: c_uint,
    policy: sys::nvmlFanControlPolicy_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::nvmlDeviceSetFanControlPolicy, device, fan, policy)
    }
}

/// The C function `nvmlDeviceSetFanSpeed_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[inline]
pub unsafe fn nvmlDeviceSetFanSpeed_v2(
    device: sys::nvmlDevice_t,
    fan: c_uint,
    speed: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::nvmlDeviceSetFanSpeed_v2, device, fan, speed) }
}

/// The C function `nvmlDeviceSetGpcClkVfOffset`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[inline]
pub unsafe fn nvmlDeviceSetGpcClkVfOffset(
    device: sys::nvmlDevice_t,
    offset: c_int,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceSetGpcClkVfOffset, device, offset) }
}

/// The C function `nvmlDeviceSetGpuLockedClocks`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[inline]
pub unsafe fn nvmlDeviceSetGpuLockedClocks(
    device: sys::nvmlDevice_t,
    minGpuClockMHz: c_uint,
    maxGpuClockMHz: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceSetGpuLockedClocks,
            device,
            minGpuClockMHz,
            maxGpuClockMHz,
        )
    }
}

/// The C function `nvmlDeviceSetGpuOperationMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[inline]
pub unsafe fn nvmlDeviceSetGpuOperationMode(
    device: sys::nvmlDevice_t,
    mode: sys::nvmlGpuOperationMode_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceSetGpuOperationMode, device, mode) }
}

/// The C function `nvmlDeviceSetMemClkVfOffset`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[inline]
pub unsafe fn nvmlDeviceSetMemClkVfOffset(
    device: sys::nvmlDevice_t,
    offset: c_int,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceSetMemClkVfOffset, device, offset) }
}

/// The C function `nvmlDeviceSetMemoryLockedClocks`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[inline]
pub unsafe fn nvmlDeviceSetMemoryLockedClocks(
    device: sys::nvmlDevice_t,
    minMemClockMHz: c_uint,
    maxMemClockMHz: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceSetMemoryLockedClocks,
            device,
            minMemClockMHz,
            maxMemClockMHz,
        )
    }
}

/// The C function `nvmlDeviceSetPersistenceMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[inline]
pub unsafe fn nvmlDeviceSetPersistenceMode(
    device: sys::nvmlDevice_t,
    mode: sys::nvmlEnableState_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceSetPersistenceMode, device, mode) }
}

/// The C function `nvmlDeviceSetPowerManagementLimit`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[inline]
pub unsafe fn nvmlDeviceSetPowerManagementLimit(
    device: sys::nvmlDevice_t,
    limit: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceSetPowerManagementLimit, device, limit) }
}

/// The C function `nvmlDeviceSetRusdSettings_v1`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[inline]
pub unsafe fn nvmlDeviceSetRusdSettings_v1(
    device: sys::nvmlDevice_t,
    settings: *mut sys::nvmlRusdSettings_v1_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceSetRusdSettings_v1, device, settings) }
}

/// The C function `nvmlDeviceSetTemperatureThreshold`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[inline]
pub unsafe fn nvmlDeviceSetTemperatureThreshold(
    device: sys::nvmlDevice_t,
    thresholdType: sys::nvmlTemperatureThresholds_t,
    temp: *mut c_int,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceSetTemperatureThreshold,
            device,
            thresholdType,
            temp,
        )
    }
}
