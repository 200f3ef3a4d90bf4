// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=2d6da418e2d0ce9f3ba23f4a14e3be9e9dd77c86355d81edc19d1420db918ebd
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "multi instance gpu".

use core::ffi::c_uint;
use core::ptr;
use cuspan_loader::call;
use crate::error::{self, Error, check, check_for};
use crate::sys;

/// Calls `nvmlComputeInstanceDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `compute_instance` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlComputeInstanceDestroy"))]
#[inline]
pub unsafe fn compute_instance_destroy(
    compute_instance: sys::nvmlComputeInstance_t,
) -> Result<(), Error> {
    check(
        "nvmlComputeInstanceDestroy",
        unsafe { sys::nvmlComputeInstanceDestroy(compute_instance) },
    )
}

/// Calls `nvmlComputeInstanceGetInfo_v2`, and returns `info`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `compute_instance` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlComputeInstanceGetInfo_v2", "nvmlComputeInstanceGetInfo"))]
#[inline]
pub unsafe fn compute_instance_get_info(
    compute_instance: sys::nvmlComputeInstance_t,
) -> Result<sys::nvmlComputeInstanceInfo_t, Error> {
    let mut info = sys::nvmlComputeInstanceInfo_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlComputeInstanceGetInfo_v2);
    let status = unsafe {
        sys::nvmlComputeInstanceGetInfo_v2(compute_instance, guard.output(&raw mut info))
    };
    check_for("nvmlComputeInstanceGetInfo_v2", guard.finish(status), info)
}

/// Calls `nvmlDeviceCreateGpuInstance`, and returns `gpuInstance`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceCreateGpuInstance"))]
#[inline]
pub unsafe fn device_create_gpu_instance(
    device: sys::nvmlDevice_t,
    profile_id: c_uint,
) -> Result<sys::nvmlGpuInstance_t, Error> {
    let mut gpu_instance = sys::nvmlGpuInstance_t::default();
    check_for(
        "nvmlDeviceCreateGpuInstance",
        unsafe {
            sys::nvmlDeviceCreateGpuInstance(device, profile_id, &raw mut gpu_instance)
        },
        gpu_instance,
    )
}

/// Calls `nvmlDeviceCreateGpuInstanceWithPlacement`, and returns `gpuInstance`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceCreateGpuInstanceWithPlacement"))]
#[inline]
pub unsafe fn device_create_gpu_instance_with_placement(
    device: sys::nvmlDevice_t,
    profile_id: c_uint,
    placement: &sys::nvmlGpuInstancePlacement_t,
) -> Result<sys::nvmlGpuInstance_t, Error> {
    let mut gpu_instance = sys::nvmlGpuInstance_t::default();
    let guard = call::Guard::new(
        &crate::symbols::nvmlDeviceCreateGpuInstanceWithPlacement,
    );
    let status = unsafe {
        sys::nvmlDeviceCreateGpuInstanceWithPlacement(
            device,
            profile_id,
            guard.input(ptr::from_ref(placement)),
            &raw mut gpu_instance,
        )
    };
    check_for(
        "nvmlDeviceCreateGpuInstanceWithPlacement",
        guard.finish(status),
        gpu_instance,
    )
}

/// Calls `nvmlDeviceGetComputeInstanceId`, and returns `id`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetComputeInstanceId"))]
#[inline]
pub unsafe fn device_get_compute_instance_id(
    device: sys::nvmlDevice_t,
) -> Result<c_uint, Error> {
    let mut id = 0;
    check_for(
        "nvmlDeviceGetComputeInstanceId",
        unsafe { sys::nvmlDeviceGetComputeInstanceId(device, &raw mut id) },
        id,
    )
}

/// Calls `nvmlDeviceGetDeviceHandleFromMigDeviceHandle`, and returns `device`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `mig_device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetDeviceHandleFromMigDeviceHandle"))]
#[inline]
pub unsafe fn device_get_device_handle_from_mig_device_handle(
    mig_device: sys::nvmlDevice_t,
) -> Result<sys::nvmlDevice_t, Error> {
    let mut device = sys::nvmlDevice_t::default();
    check_for(
        "nvmlDeviceGetDeviceHandleFromMigDeviceHandle",
        unsafe {
            sys::nvmlDeviceGetDeviceHandleFromMigDeviceHandle(
                mig_device,
                &raw mut device,
            )
        },
        device,
    )
}

/// Calls `nvmlDeviceGetGpuInstanceById`, and returns `gpuInstance`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetGpuInstanceById"))]
#[inline]
pub unsafe fn device_get_gpu_instance_by_id(
    device: sys::nvmlDevice_t,
    id: c_uint,
) -> Result<sys::nvmlGpuInstance_t, Error> {
    let mut gpu_instance = sys::nvmlGpuInstance_t::default();
    check_for(
        "nvmlDeviceGetGpuInstanceById",
        unsafe { sys::nvmlDeviceGetGpuInstanceById(device, id, &raw mut gpu_instance) },
        gpu_instance,
    )
}

/// Calls `nvmlDeviceGetGpuInstanceId`, and returns `id`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetGpuInstanceId"))]
#[inline]
pub unsafe fn device_get_gpu_instance_id(
    device: sys::nvmlDevice_t,
) -> Result<c_uint, Error> {
    let mut id = 0;
    check_for(
        "nvmlDeviceGetGpuInstanceId",
        unsafe { sys::nvmlDeviceGetGpuInstanceId(device, &raw mut id) },
        id,
    )
}

/// Calls `nvmlDeviceGetGpuInstancePossiblePlacements_v2`, and returns `placements`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(
    alias(
        "nvmlDeviceGetGpuInstancePossiblePlacements_v2",
        "nvmlDeviceGetGpuInstancePossiblePlacements"
    )
)]
#[inline]
pub unsafe fn device_get_gpu_instance_possible_placements(
    device: sys::nvmlDevice_t,
    profile_id: c_uint,
) -> Result<Vec<sys::nvmlGpuInstancePlacement_t>, Error> {
    let mut placements = Vec::new();
    let guard = call::Guard::new(
        &crate::symbols::nvmlDeviceGetGpuInstancePossiblePlacements_v2,
    );
    let mut query = error::Query::new("nvmlDeviceGetGpuInstancePossiblePlacements_v2");
    let needed = loop {
        let mut count = query.capacity()?;
        let status = unsafe {
            sys::nvmlDeviceGetGpuInstancePossiblePlacements_v2(
                device,
                profile_id,
                guard.output_list(&mut placements),
                &raw mut count,
            )
        };
        let status = guard.finish(status)?;
        if let Some(needed) = query.answer(status, call::length(count))? {
            break needed;
        }
        placements = unsafe { call::zeroed_vec(query.capacity()?) };
    };
    placements.truncate(needed);
    Ok(placements)
}

/// Calls `nvmlDeviceGetGpuInstanceProfileInfo`, and returns `info`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetGpuInstanceProfileInfo"))]
#[inline]
pub unsafe fn device_get_gpu_instance_profile_info(
    device: sys::nvmlDevice_t,
    profile: c_uint,
) -> Result<sys::nvmlGpuInstanceProfileInfo_t, Error> {
    let mut info = sys::nvmlGpuInstanceProfileInfo_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetGpuInstanceProfileInfo);
    let status = unsafe {
        sys::nvmlDeviceGetGpuInstanceProfileInfo(
            device,
            profile,
            guard.output(&raw mut info),
        )
    };
    check_for("nvmlDeviceGetGpuInstanceProfileInfo", guard.finish(status), info)
}

/// Calls `nvmlDeviceGetGpuInstanceProfileInfoByIdV`, and returns `info`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetGpuInstanceProfileInfoByIdV"))]
#[inline]
pub unsafe fn device_get_gpu_instance_profile_info_by_id_v(
    device: sys::nvmlDevice_t,
    profile_id: c_uint,
) -> Result<sys::nvmlGpuInstanceProfileInfo_v2_t, Error> {
    let mut info = sys::nvmlGpuInstanceProfileInfo_v2_t::default();
    info.version = sys::nvmlGpuInstanceProfileInfo_v2;
    let guard = call::Guard::new(
        &crate::symbols::nvmlDeviceGetGpuInstanceProfileInfoByIdV,
    );
    let status = unsafe {
        sys::nvmlDeviceGetGpuInstanceProfileInfoByIdV(
            device,
            profile_id,
            guard.inout(&raw mut info),
        )
    };
    check_for("nvmlDeviceGetGpuInstanceProfileInfoByIdV", guard.finish(status), info)
}

/// Calls `nvmlDeviceGetGpuInstanceProfileInfoByIdV`, and returns `info`.
///
/// It passes `nvmlGpuInstanceProfileInfo_v3_t`, which a library older than 12.4 may refuse.
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetGpuInstanceProfileInfoByIdV"))]
#[inline]
pub unsafe fn device_get_gpu_instance_profile_info_by_id_v_as_v3(
    device: sys::nvmlDevice_t,
    profile_id: c_uint,
) -> Result<sys::nvmlGpuInstanceProfileInfo_v3_t, Error> {
    let mut info = sys::nvmlGpuInstanceProfileInfo_v3_t::default();
    info.version = sys::nvmlGpuInstanceProfileInfo_v3;
    let guard = call::Guard::new(
        &crate::symbols::nvmlDeviceGetGpuInstanceProfileInfoByIdV,
    );
    let status = unsafe {
        sys::nvmlDeviceGetGpuInstanceProfileInfoByIdV(
            device,
            profile_id,
            guard.inout(&raw mut info).cast(),
        )
    };
    check_for("nvmlDeviceGetGpuInstanceProfileInfoByIdV", guard.finish(status), info)
}

/// Calls `nvmlDeviceGetGpuInstanceProfileInfoV`, and returns `info`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetGpuInstanceProfileInfoV"))]
#[inline]
pub unsafe fn device_get_gpu_instance_profile_info_v(
    device: sys::nvmlDevice_t,
    profile: c_uint,
) -> Result<sys::nvmlGpuInstanceProfileInfo_v2_t, Error> {
    let mut info = sys::nvmlGpuInstanceProfileInfo_v2_t::default();
    info.version = sys::nvmlGpuInstanceProfileInfo_v2;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetGpuInstanceProfileInfoV);
    let status = unsafe {
        sys::nvmlDeviceGetGpuInstanceProfileInfoV(
            device,
            profile,
            guard.inout(&raw mut info),
        )
    };
    check_for("nvmlDeviceGetGpuInstanceProfileInfoV", guard.finish(status), info)
}

/// Calls `nvmlDeviceGetGpuInstanceProfileInfoV`, and returns `info`.
///
/// It passes `nvmlGpuInstanceProfileInfo_v3_t`, which a library older than 12.4 may refuse.
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetGpuInstanceProfileInfoV"))]
#[inline]
pub unsafe fn device_get_gpu_instance_profile_info_v_as_v3(
    device: sys::nvmlDevice_t,
    profile: c_uint,
) -> Result<sys::nvmlGpuInstanceProfileInfo_v3_t, Error> {
    let mut info = sys::nvmlGpuInstanceProfileInfo_v3_t::default();
    info.version = sys::nvmlGpuInstanceProfileInfo_v3;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetGpuInstanceProfileInfoV);
    let status = unsafe {
        sys::nvmlDeviceGetGpuInstanceProfileInfoV(
            device,
            profile,
            guard.inout(&raw mut info).cast(),
        )
    };
    check_for("nvmlDeviceGetGpuInstanceProfileInfoV", guard.finish(status), info)
}

/// Calls `nvmlDeviceGetGpuInstanceRemainingCapacity`, and returns `count`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetGpuInstanceRemainingCapacity"))]
#[inline]
pub unsafe fn device_get_gpu_instance_remaining_capacity(
    device: sys::nvmlDevice_t,
    profile_id: c_uint,
) -> Result<c_uint, Error> {
    let mut count = 0;
    check_for(
        "nvmlDeviceGetGpuInstanceRemainingCapacity",
        unsafe {
            sys::nvmlDeviceGetGpuInstanceRemainingCapacity(
                device,
                profile_id,
                &raw mut count,
            )
        },
        count,
    )
}

/// Calls `nvmlDeviceGetGpuInstances`, and returns `count`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - `gpu_instances` must be valid for all that the reference says the call reads and writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetGpuInstances"))]
#[inline]
pub unsafe fn device_get_gpu_instances(
    device: sys::nvmlDevice_t,
    profile_id: c_uint,
    gpu_instances: *mut sys::nvmlGpuInstance_t,
) -> Result<c_uint, Error> {
    let mut count = 0;
    check_for(
        "nvmlDeviceGetGpuInstances",
        unsafe {
            sys::nvmlDeviceGetGpuInstances(
                device,
                profile_id,
                gpu_instances,
                &raw mut count,
            )
        },
        count,
    )
}

/// Calls `nvmlDeviceGetMaxMigDeviceCount`, and returns `count`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetMaxMigDeviceCount"))]
#[inline]
pub unsafe fn device_get_max_mig_device_count(
    device: sys::nvmlDevice_t,
) -> Result<c_uint, Error> {
    let mut count = 0;
    check_for(
        "nvmlDeviceGetMaxMigDeviceCount",
        unsafe { sys::nvmlDeviceGetMaxMigDeviceCount(device, &raw mut count) },
        count,
    )
}

/// Calls `nvmlDeviceGetMigDeviceHandleByIndex`, and returns `migDevice`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetMigDeviceHandleByIndex"))]
#[inline]
pub unsafe fn device_get_mig_device_handle_by_index(
    device: sys::nvmlDevice_t,
    index: c_uint,
) -> Result<sys::nvmlDevice_t, Error> {
    let mut mig_device = sys::nvmlDevice_t::default();
    check_for(
        "nvmlDeviceGetMigDeviceHandleByIndex",
        unsafe {
            sys::nvmlDeviceGetMigDeviceHandleByIndex(device, index, &raw mut mig_device)
        },
        mig_device,
    )
}

/// Calls `nvmlDeviceGetMigMode`, and returns `currentMode` and `pendingMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetMigMode"))]
#[inline]
pub unsafe fn device_get_mig_mode(
    device: sys::nvmlDevice_t,
) -> Result<(c_uint, c_uint), Error> {
    let mut current_mode = 0;
    let mut pending_mode = 0;
    check_for(
        "nvmlDeviceGetMigMode",
        unsafe {
            sys::nvmlDeviceGetMigMode(
                device,
                &raw mut current_mode,
                &raw mut pending_mode,
            )
        },
        (current_mode, pending_mode),
    )
}

/// Calls `nvmlDeviceIsMigDeviceHandle`, and returns `isMigDevice`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceIsMigDeviceHandle"))]
#[inline]
pub unsafe fn device_is_mig_device_handle(
    device: sys::nvmlDevice_t,
) -> Result<c_uint, Error> {
    let mut is_mig_device = 0;
    check_for(
        "nvmlDeviceIsMigDeviceHandle",
        unsafe { sys::nvmlDeviceIsMigDeviceHandle(device, &raw mut is_mig_device) },
        is_mig_device,
    )
}

/// Calls `nvmlDeviceSetMigMode`, and returns `activationStatus`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceSetMigMode"))]
#[inline]
pub unsafe fn device_set_mig_mode(
    device: sys::nvmlDevice_t,
    mode: c_uint,
) -> Result<sys::nvmlReturn_t, Error> {
    let mut activation_status = sys::nvmlReturn_t::default();
    check_for(
        "nvmlDeviceSetMigMode",
        unsafe { sys::nvmlDeviceSetMigMode(device, mode, &raw mut activation_status) },
        activation_status,
    )
}

/// Calls `nvmlGpuInstanceCreateComputeInstance`, and returns `computeInstance`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `gpu_instance` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlGpuInstanceCreateComputeInstance"))]
#[inline]
pub unsafe fn gpu_instance_create_compute_instance(
    gpu_instance: sys::nvmlGpuInstance_t,
    profile_id: c_uint,
) -> Result<sys::nvmlComputeInstance_t, Error> {
    let mut compute_instance = sys::nvmlComputeInstance_t::default();
    check_for(
        "nvmlGpuInstanceCreateComputeInstance",
        unsafe {
            sys::nvmlGpuInstanceCreateComputeInstance(
                gpu_instance,
                profile_id,
                &raw mut compute_instance,
            )
        },
        compute_instance,
    )
}

/// Calls `nvmlGpuInstanceCreateComputeInstanceWithPlacement`, and returns `computeInstance`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `gpu_instance` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlGpuInstanceCreateComputeInstanceWithPlacement"))]
#[inline]
pub unsafe fn gpu_instance_create_compute_instance_with_placement(
    gpu_instance: sys::nvmlGpuInstance_t,
    profile_id: c_uint,
    placement: &sys::nvmlComputeInstancePlacement_t,
) -> Result<sys::nvmlComputeInstance_t, Error> {
    let mut compute_instance = sys::nvmlComputeInstance_t::default();
    let guard = call::Guard::new(
        &crate::symbols::nvmlGpuInstanceCreateComputeInstanceWithPlacement,
    );
    let status = unsafe {
        sys::nvmlGpuInstanceCreateComputeInstanceWithPlacement(
            gpu_instance,
            profile_id,
            guard.input(ptr::from_ref(placement)),
            &raw mut compute_instance,
        )
    };
    check_for(
        "nvmlGpuInstanceCreateComputeInstanceWithPlacement",
        guard.finish(status),
        compute_instance,
    )
}

/// Calls `nvmlGpuInstanceDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `gpu_instance` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlGpuInstanceDestroy"))]
#[inline]
pub unsafe fn gpu_instance_destroy(
    gpu_instance: sys::nvmlGpuInstance_t,
) -> Result<(), Error> {
    check("nvmlGpuInstanceDestroy", unsafe { sys::nvmlGpuInstanceDestroy(gpu_instance) })
}

/// Calls `nvmlGpuInstanceGetComputeInstanceById`, and returns `computeInstance`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `gpu_instance` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlGpuInstanceGetComputeInstanceById"))]
#[inline]
pub unsafe fn gpu_instance_get_compute_instance_by_id(
    gpu_instance: sys::nvmlGpuInstance_t,
    id: c_uint,
) -> Result<sys::nvmlComputeInstance_t, Error> {
    let mut compute_instance = sys::nvmlComputeInstance_t::default();
    check_for(
        "nvmlGpuInstanceGetComputeInstanceById",
        unsafe {
            sys::nvmlGpuInstanceGetComputeInstanceById(
                gpu_instance,
                id,
                &raw mut compute_instance,
            )
        },
        compute_instance,
    )
}

/// Calls `nvmlGpuInstanceGetComputeInstancePossiblePlacements`, and returns `placements`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `gpu_instance` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlGpuInstanceGetComputeInstancePossiblePlacements"))]
#[inline]
pub unsafe fn gpu_instance_get_compute_instance_possible_placements(
    gpu_instance: sys::nvmlGpuInstance_t,
    profile_id: c_uint,
) -> Result<Vec<sys::nvmlComputeInstancePlacement_t>, Error> {
    let mut placements = Vec::new();
    let guard = call::Guard::new(
        &crate::symbols::nvmlGpuInstanceGetComputeInstancePossiblePlacements,
    );
    let mut query = error::Query::new(
        "nvmlGpuInstanceGetComputeInstancePossiblePlacements",
    );
    let needed = loop {
        let mut count = query.capacity()?;
        let status = unsafe {
            sys::nvmlGpuInstanceGetComputeInstancePossiblePlacements(
                gpu_instance,
                profile_id,
                guard.output_list(&mut placements),
                &raw mut count,
            )
        };
        let status = guard.finish(status)?;
        if let Some(needed) = query.answer(status, call::length(count))? {
            break needed;
        }
        placements = unsafe { call::zeroed_vec(query.capacity()?) };
    };
    placements.truncate(needed);
    Ok(placements)
}

/// Calls `nvmlGpuInstanceGetComputeInstanceProfileInfo`, and returns `info`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `gpu_instance` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlGpuInstanceGetComputeInstanceProfileInfo"))]
#[inline]
pub unsafe fn gpu_instance_get_compute_instance_profile_info(
    gpu_instance: sys::nvmlGpuInstance_t,
    profile: c_uint,
    eng_profile: c_uint,
) -> Result<sys::nvmlComputeInstanceProfileInfo_t, Error> {
    let mut info = sys::nvmlComputeInstanceProfileInfo_t::default();
    let guard = call::Guard::new(
        &crate::symbols::nvmlGpuInstanceGetComputeInstanceProfileInfo,
    );
    let status = unsafe {
        sys::nvmlGpuInstanceGetComputeInstanceProfileInfo(
            gpu_instance,
            profile,
            eng_profile,
            guard.output(&raw mut info),
        )
    };
    check_for("nvmlGpuInstanceGetComputeInstanceProfileInfo", guard.finish(status), info)
}

/// Calls `nvmlGpuInstanceGetComputeInstanceProfileInfoV`, and returns `info`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `gpu_instance` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlGpuInstanceGetComputeInstanceProfileInfoV"))]
#[inline]
pub unsafe fn gpu_instance_get_compute_instance_profile_info_v(
    gpu_instance: sys::nvmlGpuInstance_t,
    profile: c_uint,
    eng_profile: c_uint,
) -> Result<sys::nvmlComputeInstanceProfileInfo_v2_t, Error> {
    let mut info = sys::nvmlComputeInstanceProfileInfo_v2_t::default();
    info.version = sys::nvmlComputeInstanceProfileInfo_v2;
    let guard = call::Guard::new(
        &crate::symbols::nvmlGpuInstanceGetComputeInstanceProfileInfoV,
    );
    let status = unsafe {
        sys::nvmlGpuInstanceGetComputeInstanceProfileInfoV(
            gpu_instance,
            profile,
            eng_profile,
            guard.inout(&raw mut info),
        )
    };
    check_for(
        "nvmlGpuInstanceGetComputeInstanceProfileInfoV",
        guard.finish(status),
        info,
    )
}

/// Calls `nvmlGpuInstanceGetComputeInstanceProfileInfoV`, and returns `info`.
///
/// It passes `nvmlComputeInstanceProfileInfo_v3_t`, which a library older than 12.4 may refuse.
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `gpu_instance` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlGpuInstanceGetComputeInstanceProfileInfoV"))]
#[inline]
pub unsafe fn gpu_instance_get_compute_instance_profile_info_v_as_v3(
    gpu_instance: sys::nvmlGpuInstance_t,
    profile: c_uint,
    eng_profile: c_uint,
) -> Result<sys::nvmlComputeInstanceProfileInfo_v3_t, Error> {
    let mut info = sys::nvmlComputeInstanceProfileInfo_v3_t::default();
    info.version = sys::nvmlComputeInstanceProfileInfo_v3;
    let guard = call::Guard::new(
        &crate::symbols::nvmlGpuInstanceGetComputeInstanceProfileInfoV,
    );
    let status = unsafe {
        sys::nvmlGpuInstanceGetComputeInstanceProfileInfoV(
            gpu_instance,
            profile,
            eng_profile,
            guard.inout(&raw mut info).cast(),
        )
    };
    check_for(
        "nvmlGpuInstanceGetComputeInstanceProfileInfoV",
        guard.finish(status),
        info,
    )
}

/// Calls `nvmlGpuInstanceGetComputeInstanceRemainingCapacity`, and returns `count`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `gpu_instance` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlGpuInstanceGetComputeInstanceRemainingCapacity"))]
#[inline]
pub unsafe fn gpu_instance_get_compute_instance_remaining_capacity(
    gpu_instance: sys::nvmlGpuInstance_t,
    profile_id: c_uint,
) -> Result<c_uint, Error> {
    let mut count = 0;
    check_for(
        "nvmlGpuInstanceGetComputeInstanceRemainingCapacity",
        unsafe {
            sys::nvmlGpuInstanceGetComputeInstanceRemainingCapacity(
                gpu_instance,
                profile_id,
                &raw mut count,
            )
        },
        count,
    )
}

/// Calls `nvmlGpuInstanceGetComputeInstances`, and returns `count`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `gpu_instance` must be a live handle, or a special value that the reference allows.
/// - `compute_instances` must be valid for all that the reference says the call reads and writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlGpuInstanceGetComputeInstances"))]
#[inline]
pub unsafe fn gpu_instance_get_compute_instances(
    gpu_instance: sys::nvmlGpuInstance_t,
    profile_id: c_uint,
    compute_instances: *mut sys::nvmlComputeInstance_t,
) -> Result<c_uint, Error> {
    let mut count = 0;
    check_for(
        "nvmlGpuInstanceGetComputeInstances",
        unsafe {
            sys::nvmlGpuInstanceGetComputeInstances(
                gpu_instance,
                profile_id,
                compute_instances,
                &raw mut count,
            )
        },
        count,
    )
}

/// Calls `nvmlGpuInstanceGetInfo`, and returns `info`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
///
/// # Safety
///
/// - `gpu_instance` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlGpuInstanceGetInfo"))]
#[inline]
pub unsafe fn gpu_instance_get_info(
    gpu_instance: sys::nvmlGpuInstance_t,
) -> Result<sys::nvmlGpuInstanceInfo_t, Error> {
    let mut info = sys::nvmlGpuInstanceInfo_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlGpuInstanceGetInfo);
    let status = unsafe {
        sys::nvmlGpuInstanceGetInfo(gpu_instance, guard.output(&raw mut info))
    };
    check_for("nvmlGpuInstanceGetInfo", guard.finish(status), info)
}
