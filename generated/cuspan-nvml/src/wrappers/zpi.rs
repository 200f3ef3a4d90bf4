// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=047855b102453e5711f6fb5dd193f5b95b8cd07247178106581ec4015de0ac18
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "zpi".

use core::ptr;
use cuspan_loader::call;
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
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceDiscoverGpus);
    let status = unsafe {
        sys::nvmlDeviceDiscoverGpus(guard.input(ptr::from_ref(pci_info)).cast_mut())
    };
    check("nvmlDeviceDiscoverGpus", guard.finish(status))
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
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceModifyDrainState);
    let status = unsafe {
        sys::nvmlDeviceModifyDrainState(
            guard.input(ptr::from_ref(pci_info)).cast_mut(),
            new_state,
        )
    };
    check("nvmlDeviceModifyDrainState", guard.finish(status))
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
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceQueryDrainState);
    let status = unsafe {
        sys::nvmlDeviceQueryDrainState(
            guard.input(ptr::from_ref(pci_info)).cast_mut(),
            &raw mut current_state,
        )
    };
    check_for("nvmlDeviceQueryDrainState", guard.finish(status), current_state)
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
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceRemoveGpu_v2);
    let status = unsafe {
        sys::nvmlDeviceRemoveGpu_v2(
            guard.input(ptr::from_ref(pci_info)).cast_mut(),
            gpu_state,
            link_state,
        )
    };
    check("nvmlDeviceRemoveGpu_v2", guard.finish(status))
}
