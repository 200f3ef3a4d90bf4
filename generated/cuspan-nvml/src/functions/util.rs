// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=b62e1dbc3d0547dfacfdd350eb34c1874a5e82bddf389742bf3ee806269029d8
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "util".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_uint, c_ulonglong};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};
pub use self::nvmlVgpuInstanceGetLicenseInfo_v2 as nvmlVgpuInstanceGetLicenseInfo;

/// The C function `nvmlDeviceGetVgpuInstancesUtilizationInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUtil.html).
#[inline]
pub unsafe fn nvmlDeviceGetVgpuInstancesUtilizationInfo(
    device: sys::nvmlDevice_t,
    vgpuUtilInfo: *mut sys::nvmlVgpuInstancesUtilizationInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceGetVgpuInstancesUtilizationInfo,
            device,
            vgpuUtilInfo,
        )
    }
}

/// The C function `nvmlDeviceGetVgpuProcessUtilization`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUtil.html).
#[inline]
pub unsafe fn nvmlDeviceGetVgpuProcessUtilization(
    device: sys::nvmlDevice_t,
    lastSeenTimeStamp: c_ulonglong,
    vgpuProcessSamplesCount: *mut c_uint,
    utilizationSamples: *mut sys::nvmlVgpuProcessUtilizationSample_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::nvmlDeviceGetVgpuProcessUtilization,
            device,
            lastSeenTimeStamp,
            vgpuProcessSamplesCount,
            utilizationSamples,
        )
    }
}

/// The C function `nvmlDeviceGetVgpuProcessesUtilizationInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUtil.html).
#[inline]
pub unsafe fn nvmlDeviceGetVgpuProcessesUtilizationInfo(
    device: sys::nvmlDevice_t,
    vgpuProcUtilInfo: *mut sys::nvmlVgpuProcessesUtilizationInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceGetVgpuProcessesUtilizationInfo,
            device,
            vgpuProcUtilInfo,
        )
    }
}

/// The C function `nvmlDeviceGetVgpuUtilization`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUtil.html).
#[inline]
pub unsafe fn nvmlDeviceGetVgpuUtilization(
    device: sys::nvmlDevice_t,
    lastSeenTimeStamp: c_ulonglong,
    sampleValType: *mut sys::nvmlValueType_t,
    vgpuInstanceSamplesCount: *mut c_uint,
    utilizationSamples: *mut sys::nvmlVgpuInstanceUtilizationSample_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::nvmlDeviceGetVgpuUtilization,
            device,
            lastSeenTimeStamp,
            sampleValType,
            vgpuInstanceSamplesCount,
            utilizationSamples,
        )
    }
}

/// The C function `nvmlVgpuInstanceClearAccountingPids`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUtil.html).
#[inline]
pub unsafe fn nvmlVgpuInstanceClearAccountingPids(
    vgpuInstance: sys::nvmlVgpuInstance_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvmlVgpuInstanceClearAccountingPids, vgpuInstance) }
}

/// The C function `nvmlVgpuInstanceGetAccountingMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUtil.html).
#[inline]
pub unsafe fn nvmlVgpuInstanceGetAccountingMode(
    vgpuInstance: sys::nvmlVgpuInstance_t,
    mode: *mut sys::nvmlEnableState_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlVgpuInstanceGetAccountingMode, vgpuInstance, mode)
    }
}

/// The C function `nvmlVgpuInstanceGetAccountingPids`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUtil.html).
#[inline]
pub unsafe fn nvmlVgpuInstanceGetAccountingPids(
    vgpuInstance: sys::nvmlVgpuInstance_t,
    count: *mut c_uint,
    pids: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlVgpuInstanceGetAccountingPids,
            vgpuInstance,
            count,
            pids,
        )
    }
}

/// The C function `nvmlVgpuInstanceGetAccountingStats`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUtil.html).
#[inline]
pub unsafe fn nvmlVgpuInstanceGetAccountingStats(
    vgpuInstance: sys::nvmlVgpuInstance_t,
    pid: c_uint,
    stats: *mut sys::nvmlAccountingStats_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlVgpuInstanceGetAccountingStats,
            vgpuInstance,
            pid,
            stats,
        )
    }
}

/// The C function `nvmlVgpuInstanceGetLicenseInfo_v2`, also called `nvmlVgpuInstanceGetLicenseInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUtil.html).
#[inline]
pub unsafe fn nvmlVgpuInstanceGetLicenseInfo_v2(
    vgpuInstance: sys::nvmlVgpuInstance_t,
    licenseInfo: *mut sys::nvmlVgpuLicenseInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlVgpuInstanceGetLicenseInfo_v2,
            vgpuInstance,
            licenseInfo,
        )
    }
}
