// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=8747ca1be6a32ca6a715cebc4441015bf5632ef31072c41c328dcb81333a286f
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "power profiles".

#![allow(clippy::missing_safety_doc)]

use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `nvmlDeviceWorkloadPowerProfileClearRequestedProfiles`.
///
/// Since CUDA 12.8.
/// **Deprecated** since 13.1.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlPowerProfiles.html).
#[inline]
pub unsafe fn nvmlDeviceWorkloadPowerProfileClearRequestedProfiles(
    device: sys::nvmlDevice_t,
    requestedProfiles: *mut sys::nvmlWorkloadPowerProfileRequestedProfiles_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceWorkloadPowerProfileClearRequestedProfiles,
            device,
            requestedProfiles,
        )
    }
}

/// The C function `nvmlDeviceWorkloadPowerProfileGetCurrentProfiles`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlPowerProfiles.html).
#[inline]
pub unsafe fn nvmlDeviceWorkloadPowerProfileGetCurrentProfiles(
    device: sys::nvmlDevice_t,
    currentProfiles: *mut sys::nvmlWorkloadPowerProfileCurrentProfiles_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceWorkloadPowerProfileGetCurrentProfiles,
            device,
            currentProfiles,
        )
    }
}

/// The C function `nvmlDeviceWorkloadPowerProfileGetProfilesInfo`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlPowerProfiles.html).
#[inline]
pub unsafe fn nvmlDeviceWorkloadPowerProfileGetProfilesInfo(
    device: sys::nvmlDevice_t,
    profilesInfo: *mut sys::nvmlWorkloadPowerProfileProfilesInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceWorkloadPowerProfileGetProfilesInfo,
            device,
            profilesInfo,
        )
    }
}

/// The C function `nvmlDeviceWorkloadPowerProfileSetRequestedProfiles`.
///
/// Since CUDA 12.8.
/// **Deprecated** since 13.1.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlPowerProfiles.html).
#[inline]
pub unsafe fn nvmlDeviceWorkloadPowerProfileSetRequestedProfiles(
    device: sys::nvmlDevice_t,
    requestedProfiles: *mut sys::nvmlWorkloadPowerProfileRequestedProfiles_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceWorkloadPowerProfileSetRequestedProfiles,
            device,
            requestedProfiles,
        )
    }
}

/// The C function `nvmlDeviceWorkloadPowerProfileUpdateProfiles_v1`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlPowerProfiles.html).
#[inline]
pub unsafe fn nvmlDeviceWorkloadPowerProfileUpdateProfiles_v1(
    device: sys::nvmlDevice_t,
    updateProfiles: *mut sys::nvmlWorkloadPowerProfileUpdateProfiles_v1_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlDeviceWorkloadPowerProfileUpdateProfiles_v1,
            device,
            updateProfiles,
        )
    }
}
