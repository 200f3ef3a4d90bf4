// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=dc57fc83326e4a8339b61a19078b5f116a8fe1d9ad73d3be5a6ced549c9e564f
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "gpuprm access".

use core::ptr;
use cuspan_loader::call;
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
/// - `counter_list` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceReadPRMCounters_v1"))]
#[inline]
pub unsafe fn device_read_prm_counters_v1(
    device: sys::nvmlDevice_t,
    counter_list: &mut sys::nvmlPRMCounterList_v1_t,
) -> Result<(), Error> {
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceReadPRMCounters_v1);
    let status = unsafe {
        sys::nvmlDeviceReadPRMCounters_v1(
            device,
            guard.inout(ptr::from_mut(counter_list)),
        )
    };
    check("nvmlDeviceReadPRMCounters_v1", guard.finish(status))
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
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceReadWritePRM_v1);
    let status = unsafe {
        sys::nvmlDeviceReadWritePRM_v1(device, guard.inout(ptr::from_mut(buffer)))
    };
    check("nvmlDeviceReadWritePRM_v1", guard.finish(status))
}
