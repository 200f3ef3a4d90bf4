// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=dfc012db1168411ac6789d4f4b26a3e5cfbf025549ac78d24aab03172aa9f480
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "power smoothing".

use core::ptr;
use crate::error::{Error, check};
use crate::sys;

/// Calls `nvmlDevicePowerSmoothingActivatePresetProfile`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlPowerSmoothing.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDevicePowerSmoothingActivatePresetProfile"))]
#[inline]
pub unsafe fn device_power_smoothing_activate_preset_profile(
    device: sys::nvmlDevice_t,
    profile: &sys::nvmlPowerSmoothingProfile_t,
) -> Result<(), Error> {
    let mut profile = *profile;
    profile.version = sys::nvmlPowerSmoothingProfile_v1;
    check(
        "nvmlDevicePowerSmoothingActivatePresetProfile",
        unsafe {
            sys::nvmlDevicePowerSmoothingActivatePresetProfile(
                device,
                ptr::from_mut(&mut profile),
            )
        },
    )
}

/// Calls `nvmlDevicePowerSmoothingSetState`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlPowerSmoothing.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDevicePowerSmoothingSetState"))]
#[inline]
pub unsafe fn device_power_smoothing_set_state(
    device: sys::nvmlDevice_t,
    state: &sys::nvmlPowerSmoothingState_t,
) -> Result<(), Error> {
    let mut state = *state;
    state.version = sys::nvmlPowerSmoothingState_v1;
    check(
        "nvmlDevicePowerSmoothingSetState",
        unsafe {
            sys::nvmlDevicePowerSmoothingSetState(device, ptr::from_mut(&mut state))
        },
    )
}

/// Calls `nvmlDevicePowerSmoothingUpdatePresetProfileParam`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlPowerSmoothing.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDevicePowerSmoothingUpdatePresetProfileParam"))]
#[inline]
pub unsafe fn device_power_smoothing_update_preset_profile_param(
    device: sys::nvmlDevice_t,
    profile: &sys::nvmlPowerSmoothingProfile_t,
) -> Result<(), Error> {
    let mut profile = *profile;
    profile.version = sys::nvmlPowerSmoothingProfile_v1;
    check(
        "nvmlDevicePowerSmoothingUpdatePresetProfileParam",
        unsafe {
            sys::nvmlDevicePowerSmoothingUpdatePresetProfileParam(
                device,
                ptr::from_mut(&mut profile),
            )
        },
    )
}
