// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=a8a911500273544adb971d883f99616f55bd80123b373c2438d1f3d0b107f482
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "vgpu".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_uint, c_ulonglong};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `nvmlDeviceGetActiveVgpus`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlDeviceGetActiveVgpus(
    device: sys::nvmlDevice_t,
    vgpuCount: *mut c_uint,
    vgpuInstances: *mut sys::nvmlVgpuInstance_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetActiveVgpus,
            device,
            vgpuCount,
            vgpuInstances,
        )
    }
}

/// The C function `nvmlDeviceGetCreatableVgpus`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlDeviceGetCreatableVgpus(
    device: sys::nvmlDevice_t,
    vgpuCount: *mut c_uint,
    vgpuTypeIds: *mut sys::nvmlVgpuTypeId_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetCreatableVgpus,
            device,
            vgpuCount,
            vgpuTypeIds,
        )
    }
}

/// The C function `nvmlDeviceGetSupportedVgpus`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlDeviceGetSupportedVgpus(
    device: sys::nvmlDevice_t,
    vgpuCount: *mut c_uint,
    vgpuTypeIds: *mut sys::nvmlVgpuTypeId_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetSupportedVgpus,
            device,
            vgpuCount,
            vgpuTypeIds,
        )
    }
}

/// The C function `nvmlDeviceGetVgpuCapabilities`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlDeviceGetVgpuCapabilities(
    device: sys::nvmlDevice_t,
    capability: sys::nvmlDeviceVgpuCapability_t,
    capResult: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetVgpuCapabilities,
            device,
            capability,
            capResult,
        )
    }
}

/// The C function `nvmlDeviceGetVgpuSchedulerLog_v2`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlDeviceGetVgpuSchedulerLog_v2(
    device: sys::nvmlDevice_t,
    pSchedulerLogInfo: *mut sys::nvmlVgpuSchedulerLogInfo_v2_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceGetVgpuSchedulerLog_v2,
            device,
            pSchedulerLogInfo,
        )
    }
}

/// The C function `nvmlDeviceGetVgpuSchedulerState_v2`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlDeviceGetVgpuSchedulerState_v2(
    device: sys::nvmlDevice_t,
    pSchedulerStateInfo: *mut sys::nvmlVgpuSchedulerStateInfo_v2_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceGetVgpuSchedulerState_v2,
            device,
            pSchedulerStateInfo,
        )
    }
}

/// The C function `nvmlDeviceSetVgpuSchedulerState_v2`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlDeviceSetVgpuSchedulerState_v2(
    device: sys::nvmlDevice_t,
    pSchedulerState: *mut sys::nvmlVgpuSchedulerState_v2_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceSetVgpuSchedulerState_v2,
            device,
            pSchedulerState,
        )
    }
}

/// The C function `nvmlGetVgpuDriverCapabilities`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlGetVgpuDriverCapabilities(
    capability: sys::nvmlVgpuDriverCapability_t,
    capResult: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlGetVgpuDriverCapabilities, capability, capResult)
    }
}

/// The C function `nvmlGpuInstanceGetActiveVgpus`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlGpuInstanceGetActiveVgpus(
    gpuInstance: sys::nvmlGpuInstance_t,
    pVgpuInstanceInfo: *mut sys::nvmlActiveVgpuInstanceInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlGpuInstanceGetActiveVgpus,
            gpuInstance,
            pVgpuInstanceInfo,
        )
    }
}

/// The C function `nvmlGpuInstanceGetCreatableVgpus`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlGpuInstanceGetCreatableVgpus(
    gpuInstance: sys::nvmlGpuInstance_t,
    pVgpus: *mut sys::nvmlVgpuTypeIdInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlGpuInstanceGetCreatableVgpus, gpuInstance, pVgpus)
    }
}

/// The C function `nvmlGpuInstanceGetVgpuHeterogeneousMode`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlGpuInstanceGetVgpuHeterogeneousMode(
    gpuInstance: sys::nvmlGpuInstance_t,
    pHeterogeneousMode: *mut sys::nvmlVgpuHeterogeneousMode_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlGpuInstanceGetVgpuHeterogeneousMode,
            gpuInstance,
            pHeterogeneousMode,
        )
    }
}

/// The C function `nvmlGpuInstanceGetVgpuSchedulerLog`.
///
/// Since CUDA 12.9.
/// **Deprecated** since 13.2.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlGpuInstanceGetVgpuSchedulerLog(
    gpuInstance: sys::nvmlGpuInstance_t,
    pSchedulerLogInfo: *mut sys::nvmlVgpuSchedulerLogInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlGpuInstanceGetVgpuSchedulerLog,
            gpuInstance,
            pSchedulerLogInfo,
        )
    }
}

/// The C function `nvmlGpuInstanceGetVgpuSchedulerLog_v2`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlGpuInstanceGetVgpuSchedulerLog_v2(
    gpuInstance: sys::nvmlGpuInstance_t,
    pSchedulerLogInfo: *mut sys::nvmlVgpuSchedulerLogInfo_v2_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlGpuInstanceGetVgpuSchedulerLog_v2,
            gpuInstance,
            pSchedulerLogInfo,
        )
    }
}

/// The C function `nvmlGpuInstanceGetVgpuSchedulerState`.
///
/// Since CUDA 12.9.
/// **Deprecated** since 13.2.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlGpuInstanceGetVgpuSchedulerState(
    gpuInstance: sys::nvmlGpuInstance_t,
    pSchedulerStateInfo: *mut sys::nvmlVgpuSchedulerStateInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlGpuInstanceGetVgpuSchedulerState,
            gpuInstance,
            pSchedulerStateInfo,
        )
    }
}

/// The C function `nvmlGpuInstanceGetVgpuSchedulerState_v2`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlGpuInstanceGetVgpuSchedulerState_v2(
    gpuInstance: sys::nvmlGpuInstance_t,
    pSchedulerStateInfo: *mut sys::nvmlVgpuSchedulerStateInfo_v2_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlGpuInstanceGetVgpuSchedulerState_v2,
            gpuInstance,
            pSchedulerStateInfo,
        )
    }
}

/// The C function `nvmlGpuInstanceGetVgpuTypeCreatablePlacements`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlGpuInstanceGetVgpuTypeCreatablePlacements(
    gpuInstance: sys::nvmlGpuInstance_t,
    pCreatablePlacementInfo: *mut sys::nvmlVgpuCreatablePlacementInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlGpuInstanceGetVgpuTypeCreatablePlacements,
            gpuInstance,
            pCreatablePlacementInfo,
        )
    }
}

/// The C function `nvmlGpuInstanceSetVgpuHeterogeneousMode`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlGpuInstanceSetVgpuHeterogeneousMode(
    gpuInstance: sys::nvmlGpuInstance_t,
    pHeterogeneousMode: *const sys::nvmlVgpuHeterogeneousMode_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlGpuInstanceSetVgpuHeterogeneousMode,
            gpuInstance,
            pHeterogeneousMode,
        )
    }
}

/// The C function `nvmlGpuInstanceSetVgpuSchedulerState`.
///
/// Since CUDA 12.9.
/// **Deprecated** since 13.2.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlGpuInstanceSetVgpuSchedulerState(
    gpuInstance: sys::nvmlGpuInstance_t,
    pScheduler: *mut sys::nvmlVgpuSchedulerState_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlGpuInstanceSetVgpuSchedulerState,
            gpuInstance,
            pScheduler,
        )
    }
}

/// The C function `nvmlGpuInstanceSetVgpuSchedulerState_v2`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlGpuInstanceSetVgpuSchedulerState_v2(
    gpuInstance: sys::nvmlGpuInstance_t,
    pSchedulerState: *mut sys::nvmlVgpuSchedulerState_v2_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlGpuInstanceSetVgpuSchedulerState_v2,
            gpuInstance,
            pSchedulerState,
        )
    }
}

/// The C function `nvmlVgpuInstanceGetEccMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuInstanceGetEccMode(
    vgpuInstance: sys::nvmlVgpuInstance_t,
    eccMode: *mut sys::nvmlEnableState_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlVgpuInstanceGetEccMode, vgpuInstance, eccMode) }
}

/// The C function `nvmlVgpuInstanceGetEncoderCapacity`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuInstanceGetEncoderCapacity(
    vgpuInstance: sys::nvmlVgpuInstance_t,
    encoderCapacity: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlVgpuInstanceGetEncoderCapacity,
            vgpuInstance,
            encoderCapacity,
        )
    }
}

/// The C function `nvmlVgpuInstanceGetEncoderSessions`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuInstanceGetEncoderSessions(
    vgpuInstance: sys::nvmlVgpuInstance_t,
    sessionCount: *mut c_uint,
    sessionInfo: *mut sys::nvmlEncoderSessionInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlVgpuInstanceGetEncoderSessions,
            vgpuInstance,
            sessionCount,
            sessionInfo,
        )
    }
}

/// The C function `nvmlVgpuInstanceGetEncoderStats`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuInstanceGetEncoderStats(
    vgpuInstance: sys::nvmlVgpuInstance_t,
    sessionCount: *mut c_uint,
    averageFps: *mut c_uint,
    averageLatency: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::nvmlVgpuInstanceGetEncoderStats,
            vgpuInstance,
            sessionCount,
            averageFps,
            averageLatency,
        )
    }
}

/// The C function `nvmlVgpuInstanceGetFBCSessions`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuInstanceGetFBCSessions(
    vgpuInstance: sys::nvmlVgpuInstance_t,
    sessionCount: *mut c_uint,
    sessionInfo: *mut sys::nvmlFBCSessionInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlVgpuInstanceGetFBCSessions,
            vgpuInstance,
            sessionCount,
            sessionInfo,
        )
    }
}

/// The C function `nvmlVgpuInstanceGetFBCStats`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuInstanceGetFBCStats(
    vgpuInstance: sys::nvmlVgpuInstance_t,
    fbcStats: *mut sys::nvmlFBCStats_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlVgpuInstanceGetFBCStats, vgpuInstance, fbcStats)
    }
}

/// The C function `nvmlVgpuInstanceGetFbUsage`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuInstanceGetFbUsage(
    vgpuInstance: sys::nvmlVgpuInstance_t,
    fbUsage: *mut c_ulonglong,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlVgpuInstanceGetFbUsage, vgpuInstance, fbUsage) }
}

/// The C function `nvmlVgpuInstanceGetFrameRateLimit`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuInstanceGetFrameRateLimit(
    vgpuInstance: sys::nvmlVgpuInstance_t,
    frameRateLimit: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlVgpuInstanceGetFrameRateLimit,
            vgpuInstance,
            frameRateLimit,
        )
    }
}

/// The C function `nvmlVgpuInstanceGetGpuInstanceId`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuInstanceGetGpuInstanceId(
    vgpuInstance: sys::nvmlVgpuInstance_t,
    gpuInstanceId: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlVgpuInstanceGetGpuInstanceId,
            vgpuInstance,
            gpuInstanceId,
        )
    }
}

/// The C function `nvmlVgpuInstanceGetGpuPciId`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuInstanceGetGpuPciId(
    vgpuInstance: sys::nvmlVgpuInstance_t,
    vgpuPciId: *mut c_char,
    length: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlVgpuInstanceGetGpuPciId,
            vgpuInstance,
            vgpuPciId,
            length,
        )
    }
}

/// The C function `nvmlVgpuInstanceGetLicenseStatus`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuInstanceGetLicenseStatus(
    vgpuInstance: sys::nvmlVgpuInstance_t,
    licensed: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlVgpuInstanceGetLicenseStatus, vgpuInstance, licensed)
    }
}

/// The C function `nvmlVgpuInstanceGetMdevUUID`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuInstanceGetMdevUUID(
    vgpuInstance: sys::nvmlVgpuInstance_t,
    mdevUuid: *mut c_char,
    size: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlVgpuInstanceGetMdevUUID,
            vgpuInstance,
            mdevUuid,
            size,
        )
    }
}

/// The C function `nvmlVgpuInstanceGetType`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuInstanceGetType(
    vgpuInstance: sys::nvmlVgpuInstance_t,
    vgpuTypeId: *mut sys::nvmlVgpuTypeId_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlVgpuInstanceGetType, vgpuInstance, vgpuTypeId) }
}

/// The C function `nvmlVgpuInstanceGetUUID`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuInstanceGetUUID(
    vgpuInstance: sys::nvmlVgpuInstance_t,
    uuid: *mut c_char,
    size: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::nvmlVgpuInstanceGetUUID, vgpuInstance, uuid, size) }
}

/// The C function `nvmlVgpuInstanceGetVmDriverVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuInstanceGetVmDriverVersion(
    vgpuInstance: sys::nvmlVgpuInstance_t,
    version: *mut c_char,
    length: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlVgpuInstanceGetVmDriverVersion,
            vgpuInstance,
            version,
            length,
        )
    }
}

/// The C function `nvmlVgpuInstanceGetVmID`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuInstanceGetVmID(
    vgpuInstance: sys::nvmlVgpuInstance_t,
    vmId: *mut c_char,
    size: c_uint,
    vmIdType: *mut sys::nvmlVgpuVmIdType_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::nvmlVgpuInstanceGetVmID,
            vgpuInstance,
            vmId,
            size,
            vmIdType,
        )
    }
}

/// The C function `nvmlVgpuInstanceSetEncoderCapacity`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuInstanceSetEncoderCapacity(
    vgpuInstance: sys::nvmlVgpuInstance_t,
    encoderCapacity: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlVgpuInstanceSetEncoderCapacity,
            vgpuInstance,
            encoderCapacity,
        )
    }
}

/// The C function `nvmlVgpuTypeGetBAR1Info`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuTypeGetBAR1Info(
    vgpuTypeId: sys::nvmlVgpuTypeId_t,
    bar1Info: *mut sys::nvmlVgpuTypeBar1Info_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlVgpuTypeGetBAR1Info, vgpuTypeId, bar1Info) }
}

/// The C function `nvmlVgpuTypeGetCapabilities`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuTypeGetCapabilities(
    vgpuTypeId: sys::nvmlVgpuTypeId_t,
    capability: sys::nvmlVgpuCapability_t,
    capResult: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlVgpuTypeGetCapabilities,
            vgpuTypeId,
            capability,
            capResult,
        )
    }
}

/// The C function `nvmlVgpuTypeGetClass`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuTypeGetClass(
    vgpuTypeId: sys::nvmlVgpuTypeId_t,
    vgpuTypeClass: *mut c_char,
    size: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::nvmlVgpuTypeGetClass, vgpuTypeId, vgpuTypeClass, size)
    }
}

/// The C function `nvmlVgpuTypeGetDeviceID`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuTypeGetDeviceID(
    vgpuTypeId: sys::nvmlVgpuTypeId_t,
    deviceID: *mut c_ulonglong,
    subsystemID: *mut c_ulonglong,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlVgpuTypeGetDeviceID,
            vgpuTypeId,
            deviceID,
            subsystemID,
        )
    }
}

/// The C function `nvmlVgpuTypeGetFrameRateLimit`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuTypeGetFrameRateLimit(
    vgpuTypeId: sys::nvmlVgpuTypeId_t,
    frameRateLimit: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlVgpuTypeGetFrameRateLimit,
            vgpuTypeId,
            frameRateLimit,
        )
    }
}

/// The C function `nvmlVgpuTypeGetFramebufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuTypeGetFramebufferSize(
    vgpuTypeId: sys::nvmlVgpuTypeId_t,
    fbSize: *mut c_ulonglong,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlVgpuTypeGetFramebufferSize, vgpuTypeId, fbSize)
    }
}

/// The C function `nvmlVgpuTypeGetGpuInstanceProfileId`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuTypeGetGpuInstanceProfileId(
    vgpuTypeId: sys::nvmlVgpuTypeId_t,
    gpuInstanceProfileId: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlVgpuTypeGetGpuInstanceProfileId,
            vgpuTypeId,
            gpuInstanceProfileId,
        )
    }
}

/// The C function `nvmlVgpuTypeGetLicense`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuTypeGetLicense(
    vgpuTypeId: sys::nvmlVgpuTypeId_t,
    vgpuTypeLicenseString: *mut c_char,
    size: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlVgpuTypeGetLicense,
            vgpuTypeId,
            vgpuTypeLicenseString,
            size,
        )
    }
}

/// The C function `nvmlVgpuTypeGetMaxInstances`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuTypeGetMaxInstances(
    device: sys::nvmlDevice_t,
    vgpuTypeId: sys::nvmlVgpuTypeId_t,
    vgpuInstanceCount: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlVgpuTypeGetMaxInstances,
            device,
            vgpuTypeId,
            vgpuInstanceCount,
        )
    }
}

/// The C function `nvmlVgpuTypeGetMaxInstancesPerGpuInstance`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuTypeGetMaxInstancesPerGpuInstance(
    pMaxInstance: *mut sys::nvmlVgpuTypeMaxInstance_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call1(&symbols::nvmlVgpuTypeGetMaxInstancesPerGpuInstance, pMaxInstance)
    }
}

/// The C function `nvmlVgpuTypeGetMaxInstancesPerVm`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuTypeGetMaxInstancesPerVm(
    vgpuTypeId: sys::nvmlVgpuTypeId_t,
    vgpuInstanceCountPerVm: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlVgpuTypeGetMaxInstancesPerVm,
            vgpuTypeId,
            vgpuInstanceCountPerVm,
        )
    }
}

/// The C function `nvmlVgpuTypeGetName`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuTypeGetName(
    vgpuTypeId: sys::nvmlVgpuTypeId_t,
    vgpuTypeName: *mut c_char,
    size: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::nvmlVgpuTypeGetName, vgpuTypeId, vgpuTypeName, size)
    }
}

/// The C function `nvmlVgpuTypeGetNumDisplayHeads`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuTypeGetNumDisplayHeads(
    vgpuTypeId: sys::nvmlVgpuTypeId_t,
    numDisplayHeads: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlVgpuTypeGetNumDisplayHeads,
            vgpuTypeId,
            numDisplayHeads,
        )
    }
}

/// The C function `nvmlVgpuTypeGetResolution`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
#[inline]
pub unsafe fn nvmlVgpuTypeGetResolution(
    vgpuTypeId: sys::nvmlVgpuTypeId_t,
    displayIndex: c_uint,
    xdim: *mut c_uint,
    ydim: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::nvmlVgpuTypeGetResolution,
            vgpuTypeId,
            displayIndex,
            xdim,
            ydim,
        )
    }
}
