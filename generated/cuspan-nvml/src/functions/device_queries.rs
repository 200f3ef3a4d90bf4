// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=b8b5533ce340294d8feee16ce3aea9416f307f29611f749ba1c869af57f93639
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "device queries".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_int, c_uint, c_ulong, c_ulonglong};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};
pub use self::nvmlDeviceGetAttributes_v2 as nvmlDeviceGetAttributes;
pub use self::nvmlDeviceGetComputeRunningProcesses_v3 as nvmlDeviceGetComputeRunningProcesses;
pub use self::nvmlDeviceGetCount_v2 as nvmlDeviceGetCount;
pub use self::nvmlDeviceGetGraphicsRunningProcesses_v3 as nvmlDeviceGetGraphicsRunningProcesses;
pub use self::nvmlDeviceGetHandleByIndex_v2 as nvmlDeviceGetHandleByIndex;
pub use self::nvmlDeviceGetHandleByPciBusId_v2 as nvmlDeviceGetHandleByPciBusId;
pub use self::nvmlDeviceGetMPSComputeRunningProcesses_v3 as nvmlDeviceGetMPSComputeRunningProcesses;
pub use self::nvmlDeviceGetPciInfo_v3 as nvmlDeviceGetPciInfo;

/// The C function `nvmlDeviceGetAPIRestriction`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetAPIRestriction(
    device: sys::nvmlDevice_t,
    apiType: sys::nvmlRestrictedAPI_t,
    isRestricted: *mut sys::nvmlEnableState_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetAPIRestriction,
            device,
            apiType,
            isRestricted,
        )
    }
}

/// The C function `nvmlDeviceGetAdaptiveClockInfoStatus`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetAdaptiveClockInfoStatus(
    device: sys::nvmlDevice_t,
    adaptiveClockStatus: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceGetAdaptiveClockInfoStatus,
            device,
            adaptiveClockStatus,
        )
    }
}

/// The C function `nvmlDeviceGetAdaptiveTgpModeInfo_v1`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetAdaptiveTgpModeInfo_v1(
    device: sys::nvmlDevice_t,
    info: *mut sys::nvmlAdaptiveTgpModeInfo_v1_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetAdaptiveTgpModeInfo_v1, device, info) }
}

/// The C function `nvmlDeviceGetApplicationsClock`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetApplicationsClock(
    device: sys::nvmlDevice_t,
    clockType: sys::nvmlClockType_t,
    clockMHz: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetApplicationsClock,
            device,
            clockType,
            clockMHz,
        )
    }
}

/// The C function `nvmlDeviceGetArchitecture`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetArchitecture(
    device: sys::nvmlDevice_t,
    arch: *mut sys::nvmlDeviceArchitecture_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetArchitecture, device, arch) }
}

/// The C function `nvmlDeviceGetAttributes_v2`, also called `nvmlDeviceGetAttributes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetAttributes_v2(
    device: sys::nvmlDevice_t,
    attributes: *mut sys::nvmlDeviceAttributes_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetAttributes_v2, device, attributes) }
}

/// The C function `nvmlDeviceGetAutoBoostedClocksEnabled`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetAutoBoostedClocksEnabled(
    device: sys::nvmlDevice_t,
    isEnabled: *mut sys::nvmlEnableState_t,
    defaultIsEnabled: *mut sys::nvmlEnableState_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetAutoBoostedClocksEnabled,
            device,
            isEnabled,
            defaultIsEnabled,
        )
    }
}

/// The C function `nvmlDeviceGetBAR1MemoryInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetBAR1MemoryInfo(
    device: sys::nvmlDevice_t,
    bar1Memory: *mut sys::nvmlBAR1Memory_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetBAR1MemoryInfo, device, bar1Memory) }
}

/// The C function `nvmlDeviceGetBBXTimeData_v1`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetBBXTimeData_v1(
    device: sys::nvmlDevice_t,
    timeData: *mut sys::nvmlBBXTimeData_v1_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetBBXTimeData_v1, device, timeData) }
}

/// The C function `nvmlDeviceGetBankRemapperStatus_v1`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetBankRemapperStatus_v1(
    device: sys::nvmlDevice_t,
    pBankRemapperStatus: *mut sys::nvmlEccBankRemapperStatus_v1_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceGetBankRemapperStatus_v1,
            device,
            pBankRemapperStatus,
        )
    }
}

/// The C function `nvmlDeviceGetBoardId`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetBoardId(
    device: sys::nvmlDevice_t,
    boardId: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetBoardId, device, boardId) }
}

/// The C function `nvmlDeviceGetBoardPartNumber`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetBoardPartNumber(
    device: sys::nvmlDevice_t,
    partNumber: *mut c_char,
    length: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::nvmlDeviceGetBoardPartNumber, device, partNumber, length)
    }
}

/// The C function `nvmlDeviceGetBrand`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetBrand(
    device: sys::nvmlDevice_t,
    type_: *mut sys::nvmlBrandType_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetBrand, device, type_) }
}

/// The C function `nvmlDeviceGetBridgeChipInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetBridgeChipInfo(
    device: sys::nvmlDevice_t,
    bridgeHierarchy: *mut sys::nvmlBridgeChipHierarchy_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlDeviceGetBridgeChipInfo, device, bridgeHierarchy)
    }
}

/// The C function `nvmlDeviceGetBusType`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetBusType(
    device: sys::nvmlDevice_t,
    type_: *mut sys::nvmlBusType_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetBusType, device, type_) }
}

/// The C function `nvmlDeviceGetC2cModeInfoV`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetC2cModeInfoV(
    device: sys::nvmlDevice_t,
    c2cModeInfo: *mut sys::nvmlC2cModeInfo_v1_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetC2cModeInfoV, device, c2cModeInfo) }
}

/// The C function `nvmlDeviceGetClkMonStatus`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetClkMonStatus(
    device: sys::nvmlDevice_t,
    status: *mut sys::nvmlClkMonStatus_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetClkMonStatus, device, status) }
}

/// The C function `nvmlDeviceGetClock`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetClock(
    device: sys::nvmlDevice_t,
    clockType: sys::nvmlClockType_t,
    clockId: sys::nvmlClockId_t,
    clockMHz: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::nvmlDeviceGetClock, device, clockType, clockId, clockMHz)
    }
}

/// The C function `nvmlDeviceGetClockInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetClockInfo(
    device: sys::nvmlDevice_t,
    type_: sys::nvmlClockType_t,
    clock: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::nvmlDeviceGetClockInfo, device, type_, clock) }
}

/// The C function `nvmlDeviceGetClockOffsets`.
///
/// Since CUDA 12.5.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetClockOffsets(
    device: sys::nvmlDevice_t,
    info: *mut sys::nvmlClockOffset_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetClockOffsets, device, info) }
}

/// The C function `nvmlDeviceGetComputeMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetComputeMode(
    device: sys::nvmlDevice_t,
    mode: *mut sys::nvmlComputeMode_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetComputeMode, device, mode) }
}

/// The C function `nvmlDeviceGetComputeRunningProcesses_v3`, also called `nvmlDeviceGetComputeRunningProcesses`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetComputeRunningProcesses_v3(
    device: sys::nvmlDevice_t,
    infoCount: *mut c_uint,
    infos: *mut sys::nvmlProcessInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetComputeRunningProcesses_v3,
            device,
            infoCount,
            infos,
        )
    }
}

/// The C function `nvmlDeviceGetConfComputeGpuAttestationReport`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetConfComputeGpuAttestationReport(
    device: sys::nvmlDevice_t,
    gpuAtstReport: *mut sys::nvmlConfComputeGpuAttestationReport_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceGetConfComputeGpuAttestationReport,
            device,
            gpuAtstReport,
        )
    }
}

/// The C function `nvmlDeviceGetConfComputeGpuCertificate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetConfComputeGpuCertificate(
    device: sys::nvmlDevice_t,
    gpuCert: *mut sys::nvmlConfComputeGpuCertificate_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlDeviceGetConfComputeGpuCertificate, device, gpuCert)
    }
}

/// The C function `nvmlDeviceGetConfComputeMemSizeInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetConfComputeMemSizeInfo(
    device: sys::nvmlDevice_t,
    memInfo: *mut sys::nvmlConfComputeMemSizeInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlDeviceGetConfComputeMemSizeInfo, device, memInfo)
    }
}

/// The C function `nvmlDeviceGetConfComputeProtectedMemoryUsage`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetConfComputeProtectedMemoryUsage(
    device: sys::nvmlDevice_t,
    memory: *mut sys::nvmlMemory_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceGetConfComputeProtectedMemoryUsage,
            device,
            memory,
        )
    }
}

/// The C function `nvmlDeviceGetCoolerInfo`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetCoolerInfo(
    device: sys::nvmlDevice_t,
    coolerInfo: *mut sys::nvmlCoolerInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetCoolerInfo, device, coolerInfo) }
}

/// The C function `nvmlDeviceGetCount_v2`, also called `nvmlDeviceGetCount`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetCount_v2(
    deviceCount: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvmlDeviceGetCount_v2, deviceCount) }
}

/// The C function `nvmlDeviceGetCudaComputeCapability`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetCudaComputeCapability(
    device: sys::nvmlDevice_t,
    major: *mut c_int,
    minor: *mut c_int,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::nvmlDeviceGetCudaComputeCapability, device, major, minor)
    }
}

/// The C function `nvmlDeviceGetCurrPcieLinkGeneration`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetCurrPcieLinkGeneration(
    device: sys::nvmlDevice_t,
    currLinkGen: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlDeviceGetCurrPcieLinkGeneration, device, currLinkGen)
    }
}

/// The C function `nvmlDeviceGetCurrPcieLinkWidth`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetCurrPcieLinkWidth(
    device: sys::nvmlDevice_t,
    currLinkWidth: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlDeviceGetCurrPcieLinkWidth, device, currLinkWidth)
    }
}

/// The C function `nvmlDeviceGetCurrentClockFreqs`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetCurrentClockFreqs(
    device: sys::nvmlDevice_t,
    currentClockFreqs: *mut sys::nvmlDeviceCurrentClockFreqs_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceGetCurrentClockFreqs,
            device,
            currentClockFreqs,
        )
    }
}

/// The C function `nvmlDeviceGetCurrentClocksEventReasons`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetCurrentClocksEventReasons(
    device: sys::nvmlDevice_t,
    clocksEventReasons: *mut c_ulonglong,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceGetCurrentClocksEventReasons,
            device,
            clocksEventReasons,
        )
    }
}

/// The C function `nvmlDeviceGetCurrentClocksThrottleReasons`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetCurrentClocksThrottleReasons(
    device: sys::nvmlDevice_t,
    clocksThrottleReasons: *mut c_ulonglong,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceGetCurrentClocksThrottleReasons,
            device,
            clocksThrottleReasons,
        )
    }
}

/// The C function `nvmlDeviceGetDecoderUtilization`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetDecoderUtilization(
    device: sys::nvmlDevice_t,
    utilization: *mut c_uint,
    samplingPeriodUs: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetDecoderUtilization,
            device,
            utilization,
            samplingPeriodUs,
        )
    }
}

/// The C function `nvmlDeviceGetDefaultApplicationsClock`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetDefaultApplicationsClock(
    device: sys::nvmlDevice_t,
    clockType: sys::nvmlClockType_t,
    clockMHz: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetDefaultApplicationsClock,
            device,
            clockType,
            clockMHz,
        )
    }
}

/// The C function `nvmlDeviceGetDefaultEccMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetDefaultEccMode(
    device: sys::nvmlDevice_t,
    defaultMode: *mut sys::nvmlEnableState_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetDefaultEccMode, device, defaultMode) }
}

/// The C function `nvmlDeviceGetDetailedEccErrors`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetDetailedEccErrors(
    device: sys::nvmlDevice_t,
    errorType: sys::nvmlMemoryErrorType_t,
    counterType: sys::nvmlEccCounterType_t,
    eccCounts: *mut sys::nvmlEccErrorCounts_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::nvmlDeviceGetDetailedEccErrors,
            device,
            errorType,
            counterType,
            eccCounts,
        )
    }
}

/// The C function `nvmlDeviceGetDisplayActive`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetDisplayActive(
    device: sys::nvmlDevice_t,
    isActive: *mut sys::nvmlEnableState_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetDisplayActive, device, isActive) }
}

/// The C function `nvmlDeviceGetDisplayMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetDisplayMode(
    device: sys::nvmlDevice_t,
    display: *mut sys::nvmlEnableState_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetDisplayMode, device, display) }
}

/// The C function `nvmlDeviceGetDramEncryptionMode`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetDramEncryptionMode(
    device: sys::nvmlDevice_t,
    current: *mut sys::nvmlDramEncryptionInfo_t,
    pending: *mut sys::nvmlDramEncryptionInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetDramEncryptionMode,
            device,
            current,
            pending,
        )
    }
}

/// The C function `nvmlDeviceGetDriverModel`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 12.5.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetDriverModel(
    device: sys::nvmlDevice_t,
    current: *mut sys::nvmlDriverModel_t,
    pending: *mut sys::nvmlDriverModel_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::nvmlDeviceGetDriverModel, device, current, pending)
    }
}

/// The C function `nvmlDeviceGetDriverModel_v2`.
///
/// Since CUDA 12.5.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetDriverModel_v2(
    device: sys::nvmlDevice_t,
    current: *mut sys::nvmlDriverModel_t,
    pending: *mut sys::nvmlDriverModel_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::nvmlDeviceGetDriverModel_v2, device, current, pending)
    }
}

/// The C function `nvmlDeviceGetDynamicPstatesInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetDynamicPstatesInfo(
    device: sys::nvmlDevice_t,
    pDynamicPstatesInfo: *mut sys::nvmlGpuDynamicPstatesInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceGetDynamicPstatesInfo,
            device,
            pDynamicPstatesInfo,
        )
    }
}

/// The C function `nvmlDeviceGetEccMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetEccMode(
    device: sys::nvmlDevice_t,
    current: *mut sys::nvmlEnableState_t,
    pending: *mut sys::nvmlEnableState_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::nvmlDeviceGetEccMode, device, current, pending) }
}

/// The C function `nvmlDeviceGetEncoderCapacity`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetEncoderCapacity(
    device: sys::nvmlDevice_t,
    encoderQueryType: sys::nvmlEncoderType_t,
    encoderCapacity: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetEncoderCapacity,
            device,
            encoderQueryType,
            encoderCapacity,
        )
    }
}

/// The C function `nvmlDeviceGetEncoderSessions`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetEncoderSessions(
    device: sys::nvmlDevice_t,
    sessionCount: *mut c_uint,
    sessionInfos: *mut sys::nvmlEncoderSessionInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetEncoderSessions,
            device,
            sessionCount,
            sessionInfos,
        )
    }
}

/// The C function `nvmlDeviceGetEncoderStats`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetEncoderStats(
    device: sys::nvmlDevice_t,
    sessionCount: *mut c_uint,
    averageFps: *mut c_uint,
    averageLatency: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::nvmlDeviceGetEncoderStats,
            device,
            sessionCount,
            averageFps,
            averageLatency,
        )
    }
}

/// The C function `nvmlDeviceGetEncoderUtilization`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetEncoderUtilization(
    device: sys::nvmlDevice_t,
    utilization: *mut c_uint,
    samplingPeriodUs: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetEncoderUtilization,
            device,
            utilization,
            samplingPeriodUs,
        )
    }
}

/// The C function `nvmlDeviceGetEnforcedPowerLimit`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetEnforcedPowerLimit(
    device: sys::nvmlDevice_t,
    limit: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetEnforcedPowerLimit, device, limit) }
}

/// The C function `nvmlDeviceGetFBCSessions`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetFBCSessions(
    device: sys::nvmlDevice_t,
    sessionCount: *mut c_uint,
    sessionInfo: *mut sys::nvmlFBCSessionInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetFBCSessions,
            device,
            sessionCount,
            sessionInfo,
        )
    }
}

/// The C function `nvmlDeviceGetFBCStats`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetFBCStats(
    device: sys::nvmlDevice_t,
    fbcStats: *mut sys::nvmlFBCStats_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetFBCStats, device, fbcStats) }
}

/// The C function `nvmlDeviceGetFanControlPolicy_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetFanControlPolicy_v2(
    device: sys::nvmlDevice_t,
    fan: c_uint,
    policy: *mut sys::nvmlFanControlPolicy_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::nvmlDeviceGetFanControlPolicy_v2, device, fan, policy)
    }
}

/// The C function `nvmlDeviceGetFanSpeed`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetFanSpeed(
    device: sys::nvmlDevice_t,
    speed: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetFanSpeed, device, speed) }
}

/// The C function `nvmlDeviceGetFanSpeedRPM`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetFanSpeedRPM(
    device: sys::nvmlDevice_t,
    fanSpeed: *mut sys::nvmlFanSpeedInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetFanSpeedRPM, device, fanSpeed) }
}

/// The C function `nvmlDeviceGetFanSpeed_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetFanSpeed_v2(
    device: sys::nvmlDevice_t,
    fan: c_uint,
    speed: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::nvmlDeviceGetFanSpeed_v2, device, fan, speed) }
}

/// The C function `nvmlDeviceGetGpcClkMinMaxVfOffset`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetGpcClkMinMaxVfOffset(
    device: sys::nvmlDevice_t,
    minOffset: *mut c_int,
    maxOffset: *mut c_int,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetGpcClkMinMaxVfOffset,
            device,
            minOffset,
            maxOffset,
        )
    }
}

/// The C function `nvmlDeviceGetGpcClkVfOffset`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetGpcClkVfOffset(
    device: sys::nvmlDevice_t,
    offset: *mut c_int,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetGpcClkVfOffset, device, offset) }
}

/// The C function `nvmlDeviceGetGpuFabricInfo`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetGpuFabricInfo(
    device: sys::nvmlDevice_t,
    gpuFabricInfo: *mut sys::nvmlGpuFabricInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetGpuFabricInfo, device, gpuFabricInfo) }
}

/// The C function `nvmlDeviceGetGpuFabricInfoV`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetGpuFabricInfoV(
    device: sys::nvmlDevice_t,
    gpuFabricInfo: *mut sys::nvmlGpuFabricInfoV_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlDeviceGetGpuFabricInfoV, device, gpuFabricInfo)
    }
}

/// The C function `nvmlDeviceGetGpuFabricInfo_v4`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetGpuFabricInfo_v4(
    device: sys::nvmlDevice_t,
    gpuFabricInfo: *mut sys::nvmlGpuFabricInfo_v4_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlDeviceGetGpuFabricInfo_v4, device, gpuFabricInfo)
    }
}

/// The C function `nvmlDeviceGetGpuFabricInfo_v5`.
///
/// Since CUDA 13.5.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetGpuFabricInfo_v5(
    device: sys::nvmlDevice_t,
    gpuFabricInfo: *mut sys::nvmlGpuFabricInfo_v5_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlDeviceGetGpuFabricInfo_v5, device, gpuFabricInfo)
    }
}

/// The C function `nvmlDeviceGetGpuMaxPcieLinkGeneration`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetGpuMaxPcieLinkGeneration(
    device: sys::nvmlDevice_t,
    maxLinkGenDevice: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceGetGpuMaxPcieLinkGeneration,
            device,
            maxLinkGenDevice,
        )
    }
}

/// The C function `nvmlDeviceGetGpuOperationMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetGpuOperationMode(
    device: sys::nvmlDevice_t,
    current: *mut sys::nvmlGpuOperationMode_t,
    pending: *mut sys::nvmlGpuOperationMode_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::nvmlDeviceGetGpuOperationMode, device, current, pending)
    }
}

/// The C function `nvmlDeviceGetGpuUptime_v1`.
///
/// Since CUDA 13.5.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetGpuUptime_v1(
    device: sys::nvmlDevice_t,
    uptime: *mut sys::nvmlGpuUptime_v1_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetGpuUptime_v1, device, uptime) }
}

/// The C function `nvmlDeviceGetGraphicsRunningProcesses_v3`, also called `nvmlDeviceGetGraphicsRunningProcesses`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetGraphicsRunningProcesses_v3(
    device: sys::nvmlDevice_t,
    infoCount: *mut c_uint,
    infos: *mut sys::nvmlProcessInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetGraphicsRunningProcesses_v3,
            device,
            infoCount,
            infos,
        )
    }
}

/// The C function `nvmlDeviceGetGspFirmwareMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetGspFirmwareMode(
    device: sys::nvmlDevice_t,
    isEnabled: *mut c_uint,
    defaultMode: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetGspFirmwareMode,
            device,
            isEnabled,
            defaultMode,
        )
    }
}

/// The C function `nvmlDeviceGetGspFirmwareVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetGspFirmwareVersion(
    device: sys::nvmlDevice_t,
    version: *mut c_char,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetGspFirmwareVersion, device, version) }
}

/// The C function `nvmlDeviceGetHandleByIndex_v2`, also called `nvmlDeviceGetHandleByIndex`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetHandleByIndex_v2(
    index: c_uint,
    device: *mut sys::nvmlDevice_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetHandleByIndex_v2, index, device) }
}

/// The C function `nvmlDeviceGetHandleByPciBusId_v2`, also called `nvmlDeviceGetHandleByPciBusId`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetHandleByPciBusId_v2(
    pciBusId: *const c_char,
    device: *mut sys::nvmlDevice_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlDeviceGetHandleByPciBusId_v2, pciBusId, device)
    }
}

/// The C function `nvmlDeviceGetHandleBySerial`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetHandleBySerial(
    serial: *const c_char,
    device: *mut sys::nvmlDevice_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetHandleBySerial, serial, device) }
}

/// The C function `nvmlDeviceGetHandleByUUID`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetHandleByUUID(
    uuid: *const c_char,
    device: *mut sys::nvmlDevice_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetHandleByUUID, uuid, device) }
}

/// The C function `nvmlDeviceGetHandleByUUIDV`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetHandleByUUIDV(
    uuid: *const sys::nvmlUUID_t,
    device: *mut sys::nvmlDevice_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetHandleByUUIDV, uuid, device) }
}

/// The C function `nvmlDeviceGetHostname_v1`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetHostname_v1(
    device: sys::nvmlDevice_t,
    hostname: *mut sys::nvmlHostname_v1_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetHostname_v1, device, hostname) }
}

/// The C function `nvmlDeviceGetIndex`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetIndex(
    device: sys::nvmlDevice_t,
    index: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetIndex, device, index) }
}

/// The C function `nvmlDeviceGetInforomConfigurationChecksum`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetInforomConfigurationChecksum(
    device: sys::nvmlDevice_t,
    checksum: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceGetInforomConfigurationChecksum,
            device,
            checksum,
        )
    }
}

/// The C function `nvmlDeviceGetInforomImageVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetInforomImageVersion(
    device: sys::nvmlDevice_t,
    version: *mut c_char,
    length: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetInforomImageVersion,
            device,
            version,
            length,
        )
    }
}

/// The C function `nvmlDeviceGetInforomVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetInforomVersion(
    device: sys::nvmlDevice_t,
    object: sys::nvmlInforomObject_t,
    version: *mut c_char,
    length: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::nvmlDeviceGetInforomVersion,
            device,
            object,
            version,
            length,
        )
    }
}

/// The C function `nvmlDeviceGetIrqNum`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetIrqNum(
    device: sys::nvmlDevice_t,
    irqNum: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetIrqNum, device, irqNum) }
}

/// The C function `nvmlDeviceGetJpgUtilization`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetJpgUtilization(
    device: sys::nvmlDevice_t,
    utilization: *mut c_uint,
    samplingPeriodUs: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetJpgUtilization,
            device,
            utilization,
            samplingPeriodUs,
        )
    }
}

/// The C function `nvmlDeviceGetLastBBXFlushTime`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetLastBBXFlushTime(
    device: sys::nvmlDevice_t,
    timestamp: *mut c_ulonglong,
    durationUs: *mut c_ulong,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetLastBBXFlushTime,
            device,
            timestamp,
            durationUs,
        )
    }
}

/// The C function `nvmlDeviceGetMPSComputeRunningProcesses_v3`, also called `nvmlDeviceGetMPSComputeRunningProcesses`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetMPSComputeRunningProcesses_v3(
    device: sys::nvmlDevice_t,
    infoCount: *mut c_uint,
    infos: *mut sys::nvmlProcessInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetMPSComputeRunningProcesses_v3,
            device,
            infoCount,
            infos,
        )
    }
}

/// The C function `nvmlDeviceGetMarginTemperature`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetMarginTemperature(
    device: sys::nvmlDevice_t,
    marginTempInfo: *mut sys::nvmlMarginTemperature_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlDeviceGetMarginTemperature, device, marginTempInfo)
    }
}

/// The C function `nvmlDeviceGetMaxClockInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetMaxClockInfo(
    device: sys::nvmlDevice_t,
    type_: sys::nvmlClockType_t,
    clock: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::nvmlDeviceGetMaxClockInfo, device, type_, clock) }
}

/// The C function `nvmlDeviceGetMaxCustomerBoostClock`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetMaxCustomerBoostClock(
    device: sys::nvmlDevice_t,
    clockType: sys::nvmlClockType_t,
    clockMHz: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetMaxCustomerBoostClock,
            device,
            clockType,
            clockMHz,
        )
    }
}

/// The C function `nvmlDeviceGetMaxPcieLinkGeneration`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetMaxPcieLinkGeneration(
    device: sys::nvmlDevice_t,
    maxLinkGen: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlDeviceGetMaxPcieLinkGeneration, device, maxLinkGen)
    }
}

/// The C function `nvmlDeviceGetMaxPcieLinkWidth`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetMaxPcieLinkWidth(
    device: sys::nvmlDevice_t,
    maxLinkWidth: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlDeviceGetMaxPcieLinkWidth, device, maxLinkWidth)
    }
}

/// The C function `nvmlDeviceGetMemClkMinMaxVfOffset`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetMemClkMinMaxVfOffset(
    device: sys::nvmlDevice_t,
    minOffset: *mut c_int,
    maxOffset: *mut c_int,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetMemClkMinMaxVfOffset,
            device,
            minOffset,
            maxOffset,
        )
    }
}

/// The C function `nvmlDeviceGetMemClkVfOffset`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetMemClkVfOffset(
    device: sys::nvmlDevice_t,
    offset: *mut c_int,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetMemClkVfOffset, device, offset) }
}

/// The C function `nvmlDeviceGetMemoryBusWidth`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetMemoryBusWidth(
    device: sys::nvmlDevice_t,
    busWidth: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetMemoryBusWidth, device, busWidth) }
}

/// The C function `nvmlDeviceGetMemoryErrorCounter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetMemoryErrorCounter(
    device: sys::nvmlDevice_t,
    errorType: sys::nvmlMemoryErrorType_t,
    counterType: sys::nvmlEccCounterType_t,
    locationType: sys::nvmlMemoryLocation_t,
    count: *mut c_ulonglong,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::nvmlDeviceGetMemoryErrorCounter,
            device,
            errorType,
            counterType,
            locationType,
            count,
        )
    }
}

/// The C function `nvmlDeviceGetMemoryInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetMemoryInfo(
    device: sys::nvmlDevice_t,
    memory: *mut sys::nvmlMemory_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetMemoryInfo, device, memory) }
}

/// The C function `nvmlDeviceGetMemoryInfo_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetMemoryInfo_v2(
    device: sys::nvmlDevice_t,
    memory: *mut sys::nvmlMemory_v2_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetMemoryInfo_v2, device, memory) }
}

/// The C function `nvmlDeviceGetMemoryLimits_v1`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetMemoryLimits_v1(
    device: sys::nvmlDevice_t,
    limits: *mut sys::nvmlGetMemoryLimits_v1_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetMemoryLimits_v1, device, limits) }
}

/// The C function `nvmlDeviceGetMinMaxClockOfPState`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetMinMaxClockOfPState(
    device: sys::nvmlDevice_t,
    type_: sys::nvmlClockType_t,
    pstate: sys::nvmlPstates_t,
    minClockMHz: *mut c_uint,
    maxClockMHz: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::nvmlDeviceGetMinMaxClockOfPState,
            device,
            type_,
            pstate,
            minClockMHz,
            maxClockMHz,
        )
    }
}

/// The C function `nvmlDeviceGetMinMaxFanSpeed`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetMinMaxFanSpeed(
    device: sys::nvmlDevice_t,
    minSpeed: *mut c_uint,
    maxSpeed: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::nvmlDeviceGetMinMaxFanSpeed, device, minSpeed, maxSpeed)
    }
}

/// The C function `nvmlDeviceGetMinorNumber`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetMinorNumber(
    device: sys::nvmlDevice_t,
    minorNumber: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetMinorNumber, device, minorNumber) }
}

/// The C function `nvmlDeviceGetModuleId`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetModuleId(
    device: sys::nvmlDevice_t,
    moduleId: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetModuleId, device, moduleId) }
}

/// The C function `nvmlDeviceGetMultiGpuBoard`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetMultiGpuBoard(
    device: sys::nvmlDevice_t,
    multiGpuBool: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetMultiGpuBoard, device, multiGpuBool) }
}

/// The C function `nvmlDeviceGetName`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetName(
    device: sys::nvmlDevice_t,
    name: *mut c_char,
    length: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::nvmlDeviceGetName, device, name, length) }
}

/// The C function `nvmlDeviceGetNumFans`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetNumFans(
    device: sys::nvmlDevice_t,
    numFans: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetNumFans, device, numFans) }
}

/// The C function `nvmlDeviceGetNumGpuCores`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetNumGpuCores(
    device: sys::nvmlDevice_t,
    numCores: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetNumGpuCores, device, numCores) }
}

/// The C function `nvmlDeviceGetOfaUtilization`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetOfaUtilization(
    device: sys::nvmlDevice_t,
    utilization: *mut c_uint,
    samplingPeriodUs: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetOfaUtilization,
            device,
            utilization,
            samplingPeriodUs,
        )
    }
}

/// The C function `nvmlDeviceGetP2PStatus`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetP2PStatus(
    device1: sys::nvmlDevice_t,
    device2: sys::nvmlDevice_t,
    p2pIndex: sys::nvmlGpuP2PCapsIndex_t,
    p2pStatus: *mut sys::nvmlGpuP2PStatus_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::nvmlDeviceGetP2PStatus,
            device1,
            device2,
            p2pIndex,
            p2pStatus,
        )
    }
}

/// The C function `nvmlDeviceGetPciInfoExt`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetPciInfoExt(
    device: sys::nvmlDevice_t,
    pci: *mut sys::nvmlPciInfoExt_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetPciInfoExt, device, pci) }
}

/// The C function `nvmlDeviceGetPciInfo_v3`, also called `nvmlDeviceGetPciInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetPciInfo_v3(
    device: sys::nvmlDevice_t,
    pci: *mut sys::nvmlPciInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetPciInfo_v3, device, pci) }
}

/// The C function `nvmlDeviceGetPcieLinkMaxSpeed`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetPcieLinkMaxSpeed(
    device: sys::nvmlDevice_t,
    maxSpeed: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetPcieLinkMaxSpeed, device, maxSpeed) }
}

/// The C function `nvmlDeviceGetPcieReplayCounter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetPcieReplayCounter(
    device: sys::nvmlDevice_t,
    value: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetPcieReplayCounter, device, value) }
}

/// The C function `nvmlDeviceGetPcieSpeed`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetPcieSpeed(
    device: sys::nvmlDevice_t,
    pcieSpeed: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetPcieSpeed, device, pcieSpeed) }
}

/// The C function `nvmlDeviceGetPcieThroughput`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetPcieThroughput(
    device: sys::nvmlDevice_t,
    counter: sys::nvmlPcieUtilCounter_t,
    value: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::nvmlDeviceGetPcieThroughput, device, counter, value)
    }
}

/// The C function `nvmlDeviceGetPdi`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetPdi(
    device: sys::nvmlDevice_t,
    pdi: *mut sys::nvmlPdi_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetPdi, device, pdi) }
}

/// The C function `nvmlDeviceGetPerformanceModes`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetPerformanceModes(
    device: sys::nvmlDevice_t,
    perfModes: *mut sys::nvmlDevicePerfModes_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetPerformanceModes, device, perfModes) }
}

/// The C function `nvmlDeviceGetPerformanceState`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetPerformanceState(
    device: sys::nvmlDevice_t,
    pState: *mut sys::nvmlPstates_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetPerformanceState, device, pState) }
}

/// The C function `nvmlDeviceGetPersistenceMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetPersistenceMode(
    device: sys::nvmlDevice_t,
    mode: *mut sys::nvmlEnableState_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetPersistenceMode, device, mode) }
}

/// The C function `nvmlDeviceGetPlatformInfo`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetPlatformInfo(
    device: sys::nvmlDevice_t,
    platformInfo: *mut sys::nvmlPlatformInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetPlatformInfo, device, platformInfo) }
}

/// The C function `nvmlDeviceGetPowerManagementDefaultLimit`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetPowerManagementDefaultLimit(
    device: sys::nvmlDevice_t,
    defaultLimit: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceGetPowerManagementDefaultLimit,
            device,
            defaultLimit,
        )
    }
}

/// The C function `nvmlDeviceGetPowerManagementLimit`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetPowerManagementLimit(
    device: sys::nvmlDevice_t,
    limit: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetPowerManagementLimit, device, limit) }
}

/// The C function `nvmlDeviceGetPowerManagementLimitConstraints`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetPowerManagementLimitConstraints(
    device: sys::nvmlDevice_t,
    minLimit: *mut c_uint,
    maxLimit: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetPowerManagementLimitConstraints,
            device,
            minLimit,
            maxLimit,
        )
    }
}

/// The C function `nvmlDeviceGetPowerManagementMode`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetPowerManagementMode(
    device: sys::nvmlDevice_t,
    mode: *mut sys::nvmlEnableState_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetPowerManagementMode, device, mode) }
}

/// The C function `nvmlDeviceGetPowerMizerMode_v1`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetPowerMizerMode_v1(
    device: sys::nvmlDevice_t,
    powerMizerMode: *mut sys::nvmlDevicePowerMizerModes_v1_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlDeviceGetPowerMizerMode_v1, device, powerMizerMode)
    }
}

/// The C function `nvmlDeviceGetPowerSource`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetPowerSource(
    device: sys::nvmlDevice_t,
    powerSource: *mut sys::nvmlPowerSource_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetPowerSource, device, powerSource) }
}

/// The C function `nvmlDeviceGetPowerState`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetPowerState(
    device: sys::nvmlDevice_t,
    pState: *mut sys::nvmlPstates_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetPowerState, device, pState) }
}

/// The C function `nvmlDeviceGetPowerUsage`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetPowerUsage(
    device: sys::nvmlDevice_t,
    power: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetPowerUsage, device, power) }
}

/// The C function `nvmlDeviceGetProcessUtilization`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetProcessUtilization(
    device: sys::nvmlDevice_t,
    utilization: *mut sys::nvmlProcessUtilizationSample_t,
    processSamplesCount: *mut c_uint,
    lastSeenTimeStamp: c_ulonglong,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::nvmlDeviceGetProcessUtilization,
            device,
            utilization,
            processSamplesCount,
            lastSeenTimeStamp,
        )
    }
}

/// The C function `nvmlDeviceGetProcessesUtilizationInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetProcessesUtilizationInfo(
    device: sys::nvmlDevice_t,
    procesesUtilInfo: *mut sys::nvmlProcessesUtilizationInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceGetProcessesUtilizationInfo,
            device,
            procesesUtilInfo,
        )
    }
}

/// The C function `nvmlDeviceGetRemappedRows`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetRemappedRows(
    device: sys::nvmlDevice_t,
    corrRows: *mut c_uint,
    uncRows: *mut c_uint,
    isPending: *mut c_uint,
    failureOccurred: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::nvmlDeviceGetRemappedRows,
            device,
            corrRows,
            uncRows,
            isPending,
            failureOccurred,
        )
    }
}

/// The C function `nvmlDeviceGetRemappedRows_v2`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetRemappedRows_v2(
    device: sys::nvmlDevice_t,
    info: *mut sys::nvmlRemappedRowsInfo_v2_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetRemappedRows_v2, device, info) }
}

/// The C function `nvmlDeviceGetRetiredPages`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetRetiredPages(
    device: sys::nvmlDevice_t,
    cause: sys::nvmlPageRetirementCause_t,
    pageCount: *mut c_uint,
    addresses: *mut c_ulonglong,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::nvmlDeviceGetRetiredPages,
            device,
            cause,
            pageCount,
            addresses,
        )
    }
}

/// The C function `nvmlDeviceGetRetiredPagesPendingStatus`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetRetiredPagesPendingStatus(
    device: sys::nvmlDevice_t,
    isPending: *mut sys::nvmlEnableState_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceGetRetiredPagesPendingStatus,
            device,
            isPending,
        )
    }
}

/// The C function `nvmlDeviceGetRetiredPages_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetRetiredPages_v2(
    device: sys::nvmlDevice_t,
    cause: sys::nvmlPageRetirementCause_t,
    pageCount: *mut c_uint,
    addresses: *mut c_ulonglong,
    timestamps: *mut c_ulonglong,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::nvmlDeviceGetRetiredPages_v2,
            device,
            cause,
            pageCount,
            addresses,
            timestamps,
        )
    }
}

/// The C function `nvmlDeviceGetRowRemapperHistogram`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetRowRemapperHistogram(
    device: sys::nvmlDevice_t,
    values: *mut sys::nvmlRowRemapperHistogramValues_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetRowRemapperHistogram, device, values) }
}

/// The C function `nvmlDeviceGetRunningProcessDetailList`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetRunningProcessDetailList(
    device: sys::nvmlDevice_t,
    plist: *mut sys::nvmlProcessDetailList_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlDeviceGetRunningProcessDetailList, device, plist)
    }
}

/// The C function `nvmlDeviceGetSamples`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetSamples(
    device: sys::nvmlDevice_t,
    type_: sys::nvmlSamplingType_t,
    lastSeenTimeStamp: c_ulonglong,
    sampleValType: *mut sys::nvmlValueType_t,
    sampleCount: *mut c_uint,
    samples: *mut sys::nvmlSample_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::nvmlDeviceGetSamples,
            device,
            type_,
            lastSeenTimeStamp,
            sampleValType,
            sampleCount,
            samples,
        )
    }
}

/// The C function `nvmlDeviceGetSerial`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetSerial(
    device: sys::nvmlDevice_t,
    serial: *mut c_char,
    length: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::nvmlDeviceGetSerial, device, serial, length) }
}

/// The C function `nvmlDeviceGetSramEccErrorStatus`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetSramEccErrorStatus(
    device: sys::nvmlDevice_t,
    status: *mut sys::nvmlEccSramErrorStatus_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetSramEccErrorStatus, device, status) }
}

/// The C function `nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts(
    device: sys::nvmlDevice_t,
    errorCounts: *mut sys::nvmlEccSramUniqueUncorrectedErrorCounts_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts,
            device,
            errorCounts,
        )
    }
}

/// The C function `nvmlDeviceGetSupportedClocksEventReasons`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetSupportedClocksEventReasons(
    device: sys::nvmlDevice_t,
    supportedClocksEventReasons: *mut c_ulonglong,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceGetSupportedClocksEventReasons,
            device,
            supportedClocksEventReasons,
        )
    }
}

/// The C function `nvmlDeviceGetSupportedClocksThrottleReasons`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetSupportedClocksThrottleReasons(
    device: sys::nvmlDevice_t,
    supportedClocksThrottleReasons: *mut c_ulonglong,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceGetSupportedClocksThrottleReasons,
            device,
            supportedClocksThrottleReasons,
        )
    }
}

/// The C function `nvmlDeviceGetSupportedGraphicsClocks`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetSupportedGraphicsClocks(
    device: sys::nvmlDevice_t,
    memoryClockMHz: c_uint,
    count: *mut c_uint,
    clocksMHz: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::nvmlDeviceGetSupportedGraphicsClocks,
            device,
            memoryClockMHz,
            count,
            clocksMHz,
        )
    }
}

/// The C function `nvmlDeviceGetSupportedMemoryClocks`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetSupportedMemoryClocks(
    device: sys::nvmlDevice_t,
    count: *mut c_uint,
    clocksMHz: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetSupportedMemoryClocks,
            device,
            count,
            clocksMHz,
        )
    }
}

/// The C function `nvmlDeviceGetSupportedPerformanceStates`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetSupportedPerformanceStates(
    device: sys::nvmlDevice_t,
    pstates: *mut sys::nvmlPstates_t,
    size: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetSupportedPerformanceStates,
            device,
            pstates,
            size,
        )
    }
}

/// The C function `nvmlDeviceGetTargetFanSpeed`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetTargetFanSpeed(
    device: sys::nvmlDevice_t,
    fan: c_uint,
    targetSpeed: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::nvmlDeviceGetTargetFanSpeed, device, fan, targetSpeed)
    }
}

/// The C function `nvmlDeviceGetTemperature`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetTemperature(
    device: sys::nvmlDevice_t,
    sensorType: sys::nvmlTemperatureSensors_t,
    temp: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::nvmlDeviceGetTemperature, device, sensorType, temp)
    }
}

/// The C function `nvmlDeviceGetTemperatureThreshold`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetTemperatureThreshold(
    device: sys::nvmlDevice_t,
    thresholdType: sys::nvmlTemperatureThresholds_t,
    temp: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetTemperatureThreshold,
            device,
            thresholdType,
            temp,
        )
    }
}

/// The C function `nvmlDeviceGetTemperatureV`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetTemperatureV(
    device: sys::nvmlDevice_t,
    temperature: *mut sys::nvmlTemperature_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetTemperatureV, device, temperature) }
}

/// The C function `nvmlDeviceGetThermalSettings`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetThermalSettings(
    device: sys::nvmlDevice_t,
    sensorIndex: c_uint,
    pThermalSettings: *mut sys::nvmlGpuThermalSettings_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetThermalSettings,
            device,
            sensorIndex,
            pThermalSettings,
        )
    }
}

/// The C function `nvmlDeviceGetTopologyCommonAncestor`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetTopologyCommonAncestor(
    device1: sys::nvmlDevice_t,
    device2: sys::nvmlDevice_t,
    pathInfo: *mut sys::nvmlGpuTopologyLevel_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetTopologyCommonAncestor,
            device1,
            device2,
            pathInfo,
        )
    }
}

/// The C function `nvmlDeviceGetTopologyNearestGpus`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetTopologyNearestGpus(
    device: sys::nvmlDevice_t,
    level: sys::nvmlGpuTopologyLevel_t,
    count: *mut c_uint,
    deviceArray: *mut sys::nvmlDevice_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::nvmlDeviceGetTopologyNearestGpus,
            device,
            level,
            count,
            deviceArray,
        )
    }
}

/// The C function `nvmlDeviceGetTotalEccErrors`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetTotalEccErrors(
    device: sys::nvmlDevice_t,
    errorType: sys::nvmlMemoryErrorType_t,
    counterType: sys::nvmlEccCounterType_t,
    eccCounts: *mut c_ulonglong,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::nvmlDeviceGetTotalEccErrors,
            device,
            errorType,
            counterType,
            eccCounts,
        )
    }
}

/// The C function `nvmlDeviceGetTotalEnergyConsumption`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetTotalEnergyConsumption(
    device: sys::nvmlDevice_t,
    energy: *mut c_ulonglong,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlDeviceGetTotalEnergyConsumption, device, energy)
    }
}

/// The C function `nvmlDeviceGetUUID`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetUUID(
    device: sys::nvmlDevice_t,
    uuid: *mut c_char,
    length: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::nvmlDeviceGetUUID, device, uuid, length) }
}

/// The C function `nvmlDeviceGetUtilizationRates`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetUtilizationRates(
    device: sys::nvmlDevice_t,
    utilization: *mut sys::nvmlUtilization_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlDeviceGetUtilizationRates, device, utilization)
    }
}

/// The C function `nvmlDeviceGetVbiosVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetVbiosVersion(
    device: sys::nvmlDevice_t,
    version: *mut c_char,
    length: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::nvmlDeviceGetVbiosVersion, device, version, length)
    }
}

/// The C function `nvmlDeviceGetViolationStatus`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetViolationStatus(
    device: sys::nvmlDevice_t,
    perfPolicyType: sys::nvmlPerfPolicyType_t,
    violTime: *mut sys::nvmlViolationTime_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetViolationStatus,
            device,
            perfPolicyType,
            violTime,
        )
    }
}

/// The C function `nvmlDeviceOnSameBoard`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceOnSameBoard(
    device1: sys::nvmlDevice_t,
    device2: sys::nvmlDevice_t,
    onSameBoard: *mut c_int,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::nvmlDeviceOnSameBoard, device1, device2, onSameBoard)
    }
}

/// The C function `nvmlDevicePerfMetricsGetSamples_v1`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDevicePerfMetricsGetSamples_v1(
    device: sys::nvmlDevice_t,
    samples: *mut sys::nvmlPerfMetricsSamples_v1_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlDevicePerfMetricsGetSamples_v1, device, samples)
    }
}

/// The C function `nvmlDeviceSetAdaptiveTgpMode_v1`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceSetAdaptiveTgpMode_v1(
    device: sys::nvmlDevice_t,
    mode: sys::nvmlEnableState_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceSetAdaptiveTgpMode_v1, device, mode) }
}

/// The C function `nvmlDeviceSetClockOffsets`.
///
/// Since CUDA 12.5.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceSetClockOffsets(
    device: sys::nvmlDevice_t,
    info: *mut sys::nvmlClockOffset_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceSetClockOffsets, device, info) }
}

/// The C function `nvmlDeviceSetConfComputeUnprotectedMemSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceSetConfComputeUnprotectedMemSize(
    device: sys::nvmlDevice_t,
    sizeKiB: c_ulonglong,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceSetConfComputeUnprotectedMemSize,
            device,
            sizeKiB,
        )
    }
}

/// The C function `nvmlDeviceSetDramEncryptionMode`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceSetDramEncryptionMode(
    device: sys::nvmlDevice_t,
    dramEncryption: *const sys::nvmlDramEncryptionInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlDeviceSetDramEncryptionMode, device, dramEncryption)
    }
}

/// The C function `nvmlDeviceSetHostname_v1`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceSetHostname_v1(
    device: sys::nvmlDevice_t,
    hostname: *mut sys::nvmlHostname_v1_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceSetHostname_v1, device, hostname) }
}

/// The C function `nvmlDeviceSetMemoryLimits_v1`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceSetMemoryLimits_v1(
    device: sys::nvmlDevice_t,
    limits: *mut sys::nvmlSetMemoryLimits_v1_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceSetMemoryLimits_v1, device, limits) }
}

/// The C function `nvmlDeviceSetPowerManagementLimit_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceSetPowerManagementLimit_v2(
    device: sys::nvmlDevice_t,
    powerValue: *mut sys::nvmlPowerValue_v2_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlDeviceSetPowerManagementLimit_v2, device, powerValue)
    }
}

/// The C function `nvmlDeviceSetPowerMizerMode_v1`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceSetPowerMizerMode_v1(
    device: sys::nvmlDevice_t,
    powerMizerMode: *mut sys::nvmlDevicePowerMizerModes_v1_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlDeviceSetPowerMizerMode_v1, device, powerMizerMode)
    }
}

/// The C function `nvmlDeviceValidateInforom`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlDeviceValidateInforom(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvmlDeviceValidateInforom, device) }
}

/// The C function `nvmlSystemGetConfComputeCapabilities`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlSystemGetConfComputeCapabilities(
    capabilities: *mut sys::nvmlConfComputeSystemCaps_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call1(&symbols::nvmlSystemGetConfComputeCapabilities, capabilities)
    }
}

/// The C function `nvmlSystemGetConfComputeGpusReadyState`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlSystemGetConfComputeGpusReadyState(
    isAcceptingWork: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call1(&symbols::nvmlSystemGetConfComputeGpusReadyState, isAcceptingWork)
    }
}

/// The C function `nvmlSystemGetConfComputeKeyRotationThresholdInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlSystemGetConfComputeKeyRotationThresholdInfo(
    pKeyRotationThrInfo: *mut sys::nvmlConfComputeGetKeyRotationThresholdInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call1(
            &symbols::nvmlSystemGetConfComputeKeyRotationThresholdInfo,
            pKeyRotationThrInfo,
        )
    }
}

/// The C function `nvmlSystemGetConfComputeSettings`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlSystemGetConfComputeSettings(
    settings: *mut sys::nvmlSystemConfComputeSettings_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvmlSystemGetConfComputeSettings, settings) }
}

/// The C function `nvmlSystemGetConfComputeSettings_v2`.
///
/// Since CUDA 13.5.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlSystemGetConfComputeSettings_v2(
    settings: *mut sys::nvmlSystemConfComputeSettings_v2_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvmlSystemGetConfComputeSettings_v2, settings) }
}

/// The C function `nvmlSystemGetConfComputeState`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlSystemGetConfComputeState(
    state: *mut sys::nvmlConfComputeSystemState_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvmlSystemGetConfComputeState, state) }
}

/// The C function `nvmlSystemSetConfComputeGpusReadyState`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlSystemSetConfComputeGpusReadyState(
    isAcceptingWork: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call1(&symbols::nvmlSystemSetConfComputeGpusReadyState, isAcceptingWork)
    }
}

/// The C function `nvmlSystemSetConfComputeKeyRotationThresholdInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[inline]
pub unsafe fn nvmlSystemSetConfComputeKeyRotationThresholdInfo(
    pKeyRotationThrInfo: *mut sys::nvmlConfComputeSetKeyRotationThresholdInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call1(
            &symbols::nvmlSystemSetConfComputeKeyRotationThresholdInfo,
            pKeyRotationThrInfo,
        )
    }
}
