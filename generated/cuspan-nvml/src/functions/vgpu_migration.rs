// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=7933c61100393e87e17c2657ceeba4b96b5cf217f620243987e6b9f08bbf7368
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "vgpu migration".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_uint};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `nvmlDeviceGetPgpuMetadataString`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpuMigration.html).
#[inline]
pub unsafe fn nvmlDeviceGetPgpuMetadataString(
    device: sys::nvmlDevice_t,
    pgpuMetadata: *mut c_char,
    bufferSize: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetPgpuMetadataString,
            device,
            pgpuMetadata,
            bufferSize,
        )
    }
}

/// The C function `nvmlDeviceGetVgpuMetadata`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpuMigration.html).
#[inline]
pub unsafe fn nvmlDeviceGetVgpuMetadata(
    device: sys::nvmlDevice_t,
    pgpuMetadata: *mut sys::nvmlVgpuPgpuMetadata_t,
    bufferSize: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetVgpuMetadata,
            device,
            pgpuMetadata,
            bufferSize,
        )
    }
}

/// The C function `nvmlDeviceGetVgpuSchedulerCapabilities`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpuMigration.html).
#[inline]
pub unsafe fn nvmlDeviceGetVgpuSchedulerCapabilities(
    device: sys::nvmlDevice_t,
    pCapabilities: *mut sys::nvmlVgpuSchedulerCapabilities_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceGetVgpuSchedulerCapabilities,
            device,
            pCapabilities,
        )
    }
}

/// The C function `nvmlDeviceGetVgpuSchedulerLog`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.2.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpuMigration.html).
#[inline]
pub unsafe fn nvmlDeviceGetVgpuSchedulerLog(
    device: sys::nvmlDevice_t,
    pSchedulerLog: *mut sys::nvmlVgpuSchedulerLog_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlDeviceGetVgpuSchedulerLog, device, pSchedulerLog)
    }
}

/// The C function `nvmlDeviceGetVgpuSchedulerState`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.2.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpuMigration.html).
#[inline]
pub unsafe fn nvmlDeviceGetVgpuSchedulerState(
    device: sys::nvmlDevice_t,
    pSchedulerState: *mut sys::nvmlVgpuSchedulerGetState_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlDeviceGetVgpuSchedulerState, device, pSchedulerState)
    }
}

/// The C function `nvmlDeviceSetVgpuSchedulerState`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.2.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpuMigration.html).
#[inline]
pub unsafe fn nvmlDeviceSetVgpuSchedulerState(
    device: sys::nvmlDevice_t,
    pSchedulerState: *mut sys::nvmlVgpuSchedulerSetState_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlDeviceSetVgpuSchedulerState, device, pSchedulerState)
    }
}

/// The C function `nvmlGetVgpuCompatibility`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpuMigration.html).
#[inline]
pub unsafe fn nvmlGetVgpuCompatibility(
    vgpuMetadata: *mut sys::nvmlVgpuMetadata_t,
    pgpuMetadata: *mut sys::nvmlVgpuPgpuMetadata_t,
    compatibilityInfo: *mut sys::nvmlVgpuPgpuCompatibility_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlGetVgpuCompatibility,
            vgpuMetadata,
            pgpuMetadata,
            compatibilityInfo,
        )
    }
}

/// The C function `nvmlGetVgpuVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpuMigration.html).
#[inline]
pub unsafe fn nvmlGetVgpuVersion(
    supported: *mut sys::nvmlVgpuVersion_t,
    current: *mut sys::nvmlVgpuVersion_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlGetVgpuVersion, supported, current) }
}

/// The C function `nvmlSetVgpuVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpuMigration.html).
#[inline]
pub unsafe fn nvmlSetVgpuVersion(
    vgpuVersion: *mut sys::nvmlVgpuVersion_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvmlSetVgpuVersion, vgpuVersion) }
}

/// The C function `nvmlVgpuInstanceGetMetadata`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpuMigration.html).
#[inline]
pub unsafe fn nvmlVgpuInstanceGetMetadata(
    vgpuInstance: sys::nvmlVgpuInstance_t,
    vgpuMetadata: *mut sys::nvmlVgpuMetadata_t,
    bufferSize: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlVgpuInstanceGetMetadata,
            vgpuInstance,
            vgpuMetadata,
            bufferSize,
        )
    }
}
