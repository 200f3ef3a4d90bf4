// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=fea483cd6790e165ebb0b3bdf864d4df18b1f22ebb5ef2e42bed66d798ed8b1f
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "affinity".

use core::ffi::{c_uint, c_ulong};
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `nvmlDeviceClearCpuAffinity`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlAffinity.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceClearCpuAffinity"))]
#[inline]
pub unsafe fn device_clear_cpu_affinity(device: sys::nvmlDevice_t) -> Result<(), Error> {
    check(
        "nvmlDeviceClearCpuAffinity",
        unsafe { sys::nvmlDeviceClearCpuAffinity(device) },
    )
}

/// Calls `nvmlDeviceGetAddressingMode`, and returns `mode`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlAffinity.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetAddressingMode"))]
#[inline]
pub unsafe fn device_get_addressing_mode(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlDeviceAddressingMode_t, Error> {
    let mut mode = sys::nvmlDeviceAddressingMode_t::default();
    mode.version = sys::nvmlDeviceAddressingMode_v1;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetAddressingMode);
    let status = unsafe {
        sys::nvmlDeviceGetAddressingMode(device, guard.inout(&raw mut mode))
    };
    check_for("nvmlDeviceGetAddressingMode", guard.finish(status), mode)
}

/// Calls `nvmlDeviceGetCpuAffinity`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlAffinity.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetCpuAffinity"))]
#[inline]
pub unsafe fn device_get_cpu_affinity(
    device: sys::nvmlDevice_t,
    cpu_set: &mut [c_ulong],
) -> Result<(), Error> {
    let cpu_set_size = call::count(
        "nvmlDeviceGetCpuAffinity",
        "cpu_set",
        cpu_set.len(),
    )?;
    check(
        "nvmlDeviceGetCpuAffinity",
        unsafe {
            sys::nvmlDeviceGetCpuAffinity(
                device,
                cpu_set_size,
                call::slice_ptr_mut(cpu_set),
            )
        },
    )
}

/// Calls `nvmlDeviceGetCpuAffinityWithinScope`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlAffinity.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetCpuAffinityWithinScope"))]
#[inline]
pub unsafe fn device_get_cpu_affinity_within_scope(
    device: sys::nvmlDevice_t,
    cpu_set: &mut [c_ulong],
    scope: sys::nvmlAffinityScope_t,
) -> Result<(), Error> {
    let cpu_set_size = call::count(
        "nvmlDeviceGetCpuAffinityWithinScope",
        "cpu_set",
        cpu_set.len(),
    )?;
    check(
        "nvmlDeviceGetCpuAffinityWithinScope",
        unsafe {
            sys::nvmlDeviceGetCpuAffinityWithinScope(
                device,
                cpu_set_size,
                call::slice_ptr_mut(cpu_set),
                scope,
            )
        },
    )
}

/// Calls `nvmlDeviceGetMemoryAffinity`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlAffinity.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetMemoryAffinity"))]
#[inline]
pub unsafe fn device_get_memory_affinity(
    device: sys::nvmlDevice_t,
    node_set: &mut [c_ulong],
    scope: sys::nvmlAffinityScope_t,
) -> Result<(), Error> {
    let node_set_size = call::count(
        "nvmlDeviceGetMemoryAffinity",
        "node_set",
        node_set.len(),
    )?;
    check(
        "nvmlDeviceGetMemoryAffinity",
        unsafe {
            sys::nvmlDeviceGetMemoryAffinity(
                device,
                node_set_size,
                call::slice_ptr_mut(node_set),
                scope,
            )
        },
    )
}

/// Calls `nvmlDeviceGetNumaNodeId`, and returns `node`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlAffinity.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetNumaNodeId"))]
#[inline]
pub unsafe fn device_get_numa_node_id(
    device: sys::nvmlDevice_t,
) -> Result<c_uint, Error> {
    let mut node = 0;
    check_for(
        "nvmlDeviceGetNumaNodeId",
        unsafe { sys::nvmlDeviceGetNumaNodeId(device, &raw mut node) },
        node,
    )
}

/// Calls `nvmlDeviceGetRepairStatus`, and returns `repairStatus`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlAffinity.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetRepairStatus"))]
#[inline]
pub unsafe fn device_get_repair_status(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlRepairStatus_t, Error> {
    let mut repair_status = sys::nvmlRepairStatus_t::default();
    repair_status.version = sys::nvmlRepairStatus_v1;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetRepairStatus);
    let status = unsafe {
        sys::nvmlDeviceGetRepairStatus(device, guard.inout(&raw mut repair_status))
    };
    check_for("nvmlDeviceGetRepairStatus", guard.finish(status), repair_status)
}

/// Calls `nvmlDeviceGetUnrepairableMemoryFlag_v1`, and returns `unrepairableMemoryStatus`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlAffinity.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetUnrepairableMemoryFlag_v1"))]
#[inline]
pub unsafe fn device_get_unrepairable_memory_flag_v1(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlUnrepairableMemoryStatus_v1_t, Error> {
    let mut unrepairable_memory_status = sys::nvmlUnrepairableMemoryStatus_v1_t::default();
    let guard = call::Guard::new(
        &crate::symbols::nvmlDeviceGetUnrepairableMemoryFlag_v1,
    );
    let status = unsafe {
        sys::nvmlDeviceGetUnrepairableMemoryFlag_v1(
            device,
            guard.output(&raw mut unrepairable_memory_status),
        )
    };
    check_for(
        "nvmlDeviceGetUnrepairableMemoryFlag_v1",
        guard.finish(status),
        unrepairable_memory_status,
    )
}

/// Calls `nvmlDeviceSetCpuAffinity`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlAffinity.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceSetCpuAffinity"))]
#[inline]
pub unsafe fn device_set_cpu_affinity(device: sys::nvmlDevice_t) -> Result<(), Error> {
    check("nvmlDeviceSetCpuAffinity", unsafe { sys::nvmlDeviceSetCpuAffinity(device) })
}
