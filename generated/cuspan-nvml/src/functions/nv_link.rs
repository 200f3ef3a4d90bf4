// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=5d802fc8730f908f618851acef20c69c0fd8f34566482c2ee933f14918340318
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "nv link".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_uint, c_ulonglong};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};
pub use self::nvmlDeviceGetNvLinkRemotePciInfo_v2 as nvmlDeviceGetNvLinkRemotePciInfo;

/// The C function `nvmlDeviceFreezeNvLinkUtilizationCounter`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__NvLink.html).
#[inline]
pub unsafe fn nvmlDeviceFreezeNvLinkUtilizationCounter(
    device: sys::nvmlDevice_t,
    link: c_uint,
    counter: c_uint,
    freeze: sys::nvmlEnableState_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::nvmlDeviceFreezeNvLinkUtilizationCounter,
            device,
            link,
            counter,
            freeze,
        )
    }
}

/// The C function `nvmlDeviceGetNvLinkCapability`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__NvLink.html).
#[inline]
pub unsafe fn nvmlDeviceGetNvLinkCapability(
    device: sys::nvmlDevice_t,
    link: c_uint,
    capability: sys::nvmlNvLinkCapability_t,
    capResult: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::nvmlDeviceGetNvLinkCapability,
            device,
            link,
            capability,
            capResult,
        )
    }
}

/// The C function `nvmlDeviceGetNvLinkErrorCounter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__NvLink.html).
#[inline]
pub unsafe fn nvmlDeviceGetNvLinkErrorCounter(
    device: sys::nvmlDevice_t,
    link: c_uint,
    counter: sys::nvmlNvLinkErrorCounter_t,
    counterValue: *mut c_ulonglong,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::nvmlDeviceGetNvLinkErrorCounter,
            device,
            link,
            counter,
            counterValue,
        )
    }
}

/// The C function `nvmlDeviceGetNvLinkInfo`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__NvLink.html).
#[inline]
pub unsafe fn nvmlDeviceGetNvLinkInfo(
    device: sys::nvmlDevice_t,
    info: *mut sys::nvmlNvLinkInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetNvLinkInfo, device, info) }
}

/// The C function `nvmlDeviceGetNvLinkInfo_v3`.
///
/// Since CUDA 13.5.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__NvLink.html).
#[inline]
pub unsafe fn nvmlDeviceGetNvLinkInfo_v3(
    device: sys::nvmlDevice_t,
    info: *mut sys::nvmlNvLinkInfo_v3_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetNvLinkInfo_v3, device, info) }
}

/// The C function `nvmlDeviceGetNvLinkRemoteDeviceType`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__NvLink.html).
#[inline]
pub unsafe fn nvmlDeviceGetNvLinkRemoteDeviceType(
    device: sys::nvmlDevice_t,
    link: c_uint,
    pNvLinkDeviceType: *mut sys::nvmlIntNvLinkDeviceType_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceGetNvLinkRemoteDeviceType,
            device,
            link,
            pNvLinkDeviceType,
        )
    }
}

/// The C function `nvmlDeviceGetNvLinkRemotePciInfo_v2`, also called `nvmlDeviceGetNvLinkRemotePciInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__NvLink.html).
#[inline]
pub unsafe fn nvmlDeviceGetNvLinkRemotePciInfo_v2(
    device: sys::nvmlDevice_t,
    link: c_uint,
    pci: *mut sys::nvmlPciInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::nvmlDeviceGetNvLinkRemotePciInfo_v2, device, link, pci)
    }
}

/// The C function `nvmlDeviceGetNvLinkState`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__NvLink.html).
#[inline]
pub unsafe fn nvmlDeviceGetNvLinkState(
    device: sys::nvmlDevice_t,
    link: c_uint,
    isActive: *mut sys::nvmlEnableState_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::nvmlDeviceGetNvLinkState, device, link, isActive) }
}

/// The C function `nvmlDeviceGetNvLinkTelemetrySamples_v1`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__NvLink.html).
#[inline]
pub unsafe fn nvmlDeviceGetNvLinkTelemetrySamples_v1(
    device: sys::nvmlDevice_t,
    samples: *mut sys::nvmlNvlinkTelemetrySamples_v1_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlDeviceGetNvLinkTelemetrySamples_v1, device, samples)
    }
}

/// The C function `nvmlDeviceGetNvLinkUtilizationControl`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__NvLink.html).
#[inline]
pub unsafe fn nvmlDeviceGetNvLinkUtilizationControl(
    device: sys::nvmlDevice_t,
    link: c_uint,
    counter: c_uint,
    control: *mut sys::nvmlNvLinkUtilizationControl_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::nvmlDeviceGetNvLinkUtilizationControl,
            device,
            link,
            counter,
            control,
        )
    }
}

/// The C function `nvmlDeviceGetNvLinkUtilizationCounter`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__NvLink.html).
#[inline]
pub unsafe fn nvmlDeviceGetNvLinkUtilizationCounter(
    device: sys::nvmlDevice_t,
    link: c_uint,
    counter: c_uint,
    rxcounter: *mut c_ulonglong,
    txcounter: *mut c_ulonglong,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::nvmlDeviceGetNvLinkUtilizationCounter,
            device,
            link,
            counter,
            rxcounter,
            txcounter,
        )
    }
}

/// The C function `nvmlDeviceGetNvLinkVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__NvLink.html).
#[inline]
pub unsafe fn nvmlDeviceGetNvLinkVersion(
    device: sys::nvmlDevice_t,
    link: c_uint,
    version: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::nvmlDeviceGetNvLinkVersion, device, link, version) }
}

/// The C function `nvmlDeviceGetNvlinkBwMode`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__NvLink.html).
#[inline]
pub unsafe fn nvmlDeviceGetNvlinkBwMode(
    device: sys::nvmlDevice_t,
    getBwMode: *mut sys::nvmlNvlinkGetBwMode_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetNvlinkBwMode, device, getBwMode) }
}

/// The C function `nvmlDeviceGetNvlinkNvlePrivateInfo_v1`.
///
/// Since CUDA 13.5.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__NvLink.html).
#[inline]
pub unsafe fn nvmlDeviceGetNvlinkNvlePrivateInfo_v1(
    device: sys::nvmlDevice_t,
    privateInfo: *mut sys::nvmlNvlinkNvlePrivateInfo_v1_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceGetNvlinkNvlePrivateInfo_v1,
            device,
            privateInfo,
        )
    }
}

/// The C function `nvmlDeviceGetNvlinkRemapTableInfo_v1`.
///
/// Since CUDA 13.5.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__NvLink.html).
#[inline]
pub unsafe fn nvmlDeviceGetNvlinkRemapTableInfo_v1(
    device: sys::nvmlDevice_t,
    remapTableInfo: *mut sys::nvmlNvlinkGetRemapTableInfo_v1_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceGetNvlinkRemapTableInfo_v1,
            device,
            remapTableInfo,
        )
    }
}

/// The C function `nvmlDeviceGetNvlinkSupportedBwModes`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__NvLink.html).
#[inline]
pub unsafe fn nvmlDeviceGetNvlinkSupportedBwModes(
    device: sys::nvmlDevice_t,
    supportedBwMode: *mut sys::nvmlNvlinkSupportedBwModes_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceGetNvlinkSupportedBwModes,
            device,
            supportedBwMode,
        )
    }
}

/// The C function `nvmlDeviceLockNvlinkRemapTable_v1`.
///
/// Since CUDA 13.5.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__NvLink.html).
#[inline]
pub unsafe fn nvmlDeviceLockNvlinkRemapTable_v1(
    device: sys::nvmlDevice_t,
    remapTableLockInfo: *mut sys::nvmlNvlinkLockRemapTable_v1_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceLockNvlinkRemapTable_v1,
            device,
            remapTableLockInfo,
        )
    }
}

/// The C function `nvmlDeviceResetNvLinkErrorCounters`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__NvLink.html).
#[inline]
pub unsafe fn nvmlDeviceResetNvLinkErrorCounters(
    device: sys::nvmlDevice_t,
    link: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceResetNvLinkErrorCounters, device, link) }
}

/// The C function `nvmlDeviceResetNvLinkUtilizationCounter`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__NvLink.html).
#[inline]
pub unsafe fn nvmlDeviceResetNvLinkUtilizationCounter(
    device: sys::nvmlDevice_t,
    link: c_uint,
    counter: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlDeviceResetNvLinkUtilizationCounter,
            device,
            link,
            counter,
        )
    }
}

/// The C function `nvmlDeviceSetNvLinkDeviceLowPowerThreshold`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__NvLink.html).
#[inline]
pub unsafe fn nvmlDeviceSetNvLinkDeviceLowPowerThreshold(
    device: sys::nvmlDevice_t,
    info: *mut sys::nvmlNvLinkPowerThres_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlDeviceSetNvLinkDeviceLowPowerThreshold, device, info)
    }
}

/// The C function `nvmlDeviceSetNvLinkUtilizationControl`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__NvLink.html).
#[inline]
pub unsafe fn nvmlDeviceSetNvLinkUtilizationControl(
    device: sys::nvmlDevice_t,
    link: c_uint,
    counter: c_uint,
    control: *mut sys::nvmlNvLinkUtilizationControl_t,
    reset: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::nvmlDeviceSetNvLinkUtilizationControl,
            device,
            link,
            counter,
            control,
            reset,
        )
    }
}

/// The C function `nvmlDeviceSetNvlinkBwMode`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__NvLink.html).
#[inline]
pub unsafe fn nvmlDeviceSetNvlinkBwMode(
    device: sys::nvmlDevice_t,
    setBwMode: *mut sys::nvmlNvlinkSetBwMode_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceSetNvlinkBwMode, device, setBwMode) }
}

/// The C function `nvmlDeviceSetNvlinkBwModeAsync_v1`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__NvLink.html).
#[inline]
pub unsafe fn nvmlDeviceSetNvlinkBwModeAsync_v1(
    device: sys::nvmlDevice_t,
    setBwModeAsync: *mut sys::nvmlNvlinkSetBwModeAsync_v1_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceSetNvlinkBwModeAsync_v1,
            device,
            setBwModeAsync,
        )
    }
}

/// The C function `nvmlDeviceSetNvlinkNvleReady_v1`.
///
/// Since CUDA 13.5.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__NvLink.html).
#[inline]
pub unsafe fn nvmlDeviceSetNvlinkNvleReady_v1(
    device: sys::nvmlDevice_t,
    setNvleReady: *mut sys::nvmlNvlinkSetNvleReady_v1_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlDeviceSetNvlinkNvleReady_v1, device, setNvleReady)
    }
}

/// The C function `nvmlDeviceSetupNvlinkNvleEncryptionKey_v1`.
///
/// Since CUDA 13.5.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__NvLink.html).
#[inline]
pub unsafe fn nvmlDeviceSetupNvlinkNvleEncryptionKey_v1(
    device: sys::nvmlDevice_t,
    encryptionKey: *mut sys::nvmlNvlinkSetupNvleEncryptionKey_v1_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceSetupNvlinkNvleEncryptionKey_v1,
            device,
            encryptionKey,
        )
    }
}

/// The C function `nvmlSystemGetNvlinkBwMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__NvLink.html).
#[inline]
pub unsafe fn nvmlSystemGetNvlinkBwMode(
    nvlinkBwMode: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvmlSystemGetNvlinkBwMode, nvlinkBwMode) }
}

/// The C function `nvmlSystemSetNvlinkBwMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__NvLink.html).
#[inline]
pub unsafe fn nvmlSystemSetNvlinkBwMode(
    nvlinkBwMode: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvmlSystemSetNvlinkBwMode, nvlinkBwMode) }
}
