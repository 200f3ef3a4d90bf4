// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=e66e98201277ba1d286d2cea2a53bd7064df2c6b33a0662a2f2fc1d916947014
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "gpuprm access".

use core::ptr;
use crate::error::{Error, check};
use crate::sys;

/// Calls `nvmlDeviceReadPRMCounters_v1`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlGPUPRMAccess.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - `counter_list` must hold only pointers, addresses and handles that are valid, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceReadPRMCounters_v1"))]
#[inline]
pub unsafe fn device_read_prm_counters_v1(
    device: sys::nvmlDevice_t,
    counter_list: &mut sys::nvmlPRMCounterList_v1_t,
) -> Result<(), Error> {
    check(
        "nvmlDeviceReadPRMCounters_v1",
        unsafe { sys::nvmlDeviceReadPRMCounters_v1(device, ptr::from_mut(counter_list)) },
    )
}

/// Calls `nvmlDeviceReadWritePRM_v1`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlGPUPRMAccess.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceReadWritePRM_v1"))]
#[inline]
pub unsafe fn device_read_write_prm_v1(
    device: sys::nvmlDevice_t,
    buffer: &mut sys::nvmlPRMTLV_v1_t,
) -> Result<(), Error> {
    check(
        "nvmlDeviceReadWritePRM_v1",
        unsafe { sys::nvmlDeviceReadWritePRM_v1(device, ptr::from_mut(buffer)) },
    )
}
