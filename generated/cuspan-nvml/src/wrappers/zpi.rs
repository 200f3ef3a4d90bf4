// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=b2dac56e1efe1b9d08df7e2f28a3e29e31a2e3bbb542ad25f5c0b7734144a80d
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "zpi".

use core::ptr;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `nvmlDeviceDiscoverGpus`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlZPI.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceDiscoverGpus"))]
#[inline]
pub unsafe fn device_discover_gpus(pci_info: &sys::nvmlPciInfo_t) -> Result<(), Error> {
    check(
        "nvmlDeviceDiscoverGpus",
        unsafe { sys::nvmlDeviceDiscoverGpus(ptr::from_ref(pci_info).cast_mut()) },
    )
}

/// Calls `nvmlDeviceModifyDrainState`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlZPI.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceModifyDrainState"))]
#[inline]
pub unsafe fn device_modify_drain_state(
    pci_info: &sys::nvmlPciInfo_t,
    new_state: sys::nvmlEnableState_t,
) -> Result<(), Error> {
    check(
        "nvmlDeviceModifyDrainState",
        unsafe {
            sys::nvmlDeviceModifyDrainState(
                ptr::from_ref(pci_info).cast_mut(),
                new_state,
            )
        },
    )
}

/// Calls `nvmlDeviceQueryDrainState`, and returns `currentState`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlZPI.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceQueryDrainState"))]
#[inline]
pub unsafe fn device_query_drain_state(
    pci_info: &sys::nvmlPciInfo_t,
) -> Result<sys::nvmlEnableState_t, Error> {
    let mut current_state = sys::nvmlEnableState_t::default();
    check_for(
        "nvmlDeviceQueryDrainState",
        unsafe {
            sys::nvmlDeviceQueryDrainState(
                ptr::from_ref(pci_info).cast_mut(),
                &raw mut current_state,
            )
        },
        current_state,
    )
}

/// Calls `nvmlDeviceRemoveGpu_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlZPI.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceRemoveGpu_v2", "nvmlDeviceRemoveGpu"))]
#[inline]
pub unsafe fn device_remove_gpu(
    pci_info: &sys::nvmlPciInfo_t,
    gpu_state: sys::nvmlDetachGpuState_t,
    link_state: sys::nvmlPcieLinkState_t,
) -> Result<(), Error> {
    check(
        "nvmlDeviceRemoveGpu_v2",
        unsafe {
            sys::nvmlDeviceRemoveGpu_v2(
                ptr::from_ref(pci_info).cast_mut(),
                gpu_state,
                link_state,
            )
        },
    )
}
