// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=d214921c8cf4d4cce5ac4f8dfe1f119ba160f609fe3c5981cd3637228aeb48aa
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "device".

use core::ffi::{c_int, c_uint, c_void};
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cuDeviceGet`, and returns `device`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[doc(alias("cuDeviceGet"))]
#[inline]
pub fn device_get(ordinal: c_int) -> Result<sys::CUdevice, Error> {
    let mut device = 0;
    check_for(
        "cuDeviceGet",
        unsafe { sys::cuDeviceGet(&raw mut device, ordinal) },
        device,
    )
}

/// Calls `cuDeviceGetAttribute`, and returns `pi`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[doc(alias("cuDeviceGetAttribute"))]
#[inline]
pub fn device_get_attribute(
    attrib: sys::CUdevice_attribute,
    dev: sys::CUdevice,
) -> Result<c_int, Error> {
    let mut pi = 0;
    check_for(
        "cuDeviceGetAttribute",
        unsafe { sys::cuDeviceGetAttribute(&raw mut pi, attrib, dev) },
        pi,
    )
}

/// Calls `cuDeviceGetCount`, and returns `count`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[doc(alias("cuDeviceGetCount"))]
#[inline]
pub fn device_get_count() -> Result<c_int, Error> {
    let mut count = 0;
    check_for(
        "cuDeviceGetCount",
        unsafe { sys::cuDeviceGetCount(&raw mut count) },
        count,
    )
}

/// Calls `cuDeviceGetDefaultMemPool`, and returns `pool_out`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[doc(alias("cuDeviceGetDefaultMemPool"))]
#[inline]
pub fn device_get_default_mem_pool(
    dev: sys::CUdevice,
) -> Result<sys::CUmemoryPool, Error> {
    let mut pool_out = sys::CUmemoryPool::default();
    check_for(
        "cuDeviceGetDefaultMemPool",
        unsafe { sys::cuDeviceGetDefaultMemPool(&raw mut pool_out, dev) },
        pool_out,
    )
}

/// Calls `cuDeviceGetExecAffinitySupport`, and returns `pi`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[doc(alias("cuDeviceGetExecAffinitySupport"))]
#[inline]
pub fn device_get_exec_affinity_support(
    type_: sys::CUexecAffinityType,
    dev: sys::CUdevice,
) -> Result<c_int, Error> {
    let mut pi = 0;
    check_for(
        "cuDeviceGetExecAffinitySupport",
        unsafe { sys::cuDeviceGetExecAffinitySupport(&raw mut pi, type_, dev) },
        pi,
    )
}

/// Calls `cuDeviceGetHostAtomicCapabilities`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[doc(alias("cuDeviceGetHostAtomicCapabilities"))]
#[inline]
pub fn device_get_host_atomic_capabilities(
    capabilities: &mut [c_uint],
    operations: &[sys::CUatomicOperation],
    dev: sys::CUdevice,
) -> Result<(), Error> {
    call::same_len(
        "cuDeviceGetHostAtomicCapabilities",
        "operations",
        capabilities.len(),
        operations.len(),
    )?;
    let count = call::count(
        "cuDeviceGetHostAtomicCapabilities",
        "capabilities",
        capabilities.len(),
    )?;
    check(
        "cuDeviceGetHostAtomicCapabilities",
        unsafe {
            sys::cuDeviceGetHostAtomicCapabilities(
                call::slice_ptr_mut(capabilities),
                call::slice_ptr(operations),
                count,
                dev,
            )
        },
    )
}

/// Calls `cuDeviceGetLuid`, and returns `luid` and `deviceNodeMask`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[doc(alias("cuDeviceGetLuid"))]
#[inline]
pub fn device_get_luid(dev: sys::CUdevice) -> Result<([u8; 8], c_uint), Error> {
    let mut luid = [0u8; 8];
    let mut device_node_mask = 0;
    check_for(
        "cuDeviceGetLuid",
        unsafe {
            sys::cuDeviceGetLuid(
                luid.as_mut_ptr().cast(),
                &raw mut device_node_mask,
                dev,
            )
        },
        (luid, device_node_mask),
    )
}

/// Calls `cuDeviceGetMemPool`, and returns `pool`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[doc(alias("cuDeviceGetMemPool"))]
#[inline]
pub fn device_get_mem_pool(dev: sys::CUdevice) -> Result<sys::CUmemoryPool, Error> {
    let mut pool = sys::CUmemoryPool::default();
    check_for(
        "cuDeviceGetMemPool",
        unsafe { sys::cuDeviceGetMemPool(&raw mut pool, dev) },
        pool,
    )
}

/// Calls `cuDeviceGetName`, and returns `name`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[doc(alias("cuDeviceGetName"))]
#[inline]
pub fn device_get_name(dev: sys::CUdevice) -> Result<String, Error> {
    let len = call::count("cuDeviceGetName", "name", 256)?;
    let mut name = vec![0u8; 256 + 1];
    check(
        "cuDeviceGetName",
        unsafe { sys::cuDeviceGetName(name.as_mut_ptr().cast(), len, dev) },
    )?;
    Ok(call::string(name))
}

/// Calls `cuDeviceGetNvSciSyncAttributes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
///
/// # Safety
///
/// - `nv_sci_sync_attr_list` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuDeviceGetNvSciSyncAttributes"))]
#[inline]
pub unsafe fn device_get_nv_sci_sync_attributes(
    nv_sci_sync_attr_list: *mut c_void,
    dev: sys::CUdevice,
    flags: c_int,
) -> Result<(), Error> {
    check(
        "cuDeviceGetNvSciSyncAttributes",
        unsafe { sys::cuDeviceGetNvSciSyncAttributes(nv_sci_sync_attr_list, dev, flags) },
    )
}

/// Calls `cuDeviceGetTexture1DLinearMaxWidth`, and returns `maxWidthInElements`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[doc(alias("cuDeviceGetTexture1DLinearMaxWidth"))]
#[inline]
pub fn device_get_texture_1d_linear_max_width(
    format: sys::CUarray_format,
    num_channels: c_uint,
    dev: sys::CUdevice,
) -> Result<usize, Error> {
    let mut max_width_in_elements = 0;
    check_for(
        "cuDeviceGetTexture1DLinearMaxWidth",
        unsafe {
            sys::cuDeviceGetTexture1DLinearMaxWidth(
                &raw mut max_width_in_elements,
                format,
                num_channels,
                dev,
            )
        },
        max_width_in_elements,
    )
}

/// Calls `cuDeviceGetUuid`, and returns `uuid`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[doc(alias("cuDeviceGetUuid"))]
#[inline]
pub fn device_get_uuid(dev: sys::CUdevice) -> Result<sys::CUuuid, Error> {
    let mut uuid = sys::CUuuid::default();
    check_for(
        "cuDeviceGetUuid",
        unsafe { sys::cuDeviceGetUuid(&raw mut uuid, dev) },
        uuid,
    )
}

/// Calls `cuDeviceGetUuid_v2`, and returns `uuid`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[doc(alias("cuDeviceGetUuid_v2"))]
#[inline]
pub fn device_get_uuid_v2(dev: sys::CUdevice) -> Result<sys::CUuuid, Error> {
    let mut uuid = sys::CUuuid::default();
    check_for(
        "cuDeviceGetUuid_v2",
        unsafe { sys::cuDeviceGetUuid_v2(&raw mut uuid, dev) },
        uuid,
    )
}

/// Calls `cuDeviceSetMemPool`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
///
/// # Safety
///
/// - `pool` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuDeviceSetMemPool"))]
#[inline]
pub unsafe fn device_set_mem_pool(
    dev: sys::CUdevice,
    pool: sys::CUmemoryPool,
) -> Result<(), Error> {
    check("cuDeviceSetMemPool", unsafe { sys::cuDeviceSetMemPool(dev, pool) })
}

/// Calls `cuDeviceTotalMem_v2`, and returns `bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[doc(alias("cuDeviceTotalMem_v2", "cuDeviceTotalMem"))]
#[inline]
pub fn device_total_mem(dev: sys::CUdevice) -> Result<usize, Error> {
    let mut bytes = 0;
    check_for(
        "cuDeviceTotalMem_v2",
        unsafe { sys::cuDeviceTotalMem_v2(&raw mut bytes, dev) },
        bytes,
    )
}

/// Calls `cuFlushGPUDirectRDMAWrites`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[doc(alias("cuFlushGPUDirectRDMAWrites"))]
#[inline]
pub fn flush_gpu_direct_rdma_writes(
    target: sys::CUflushGPUDirectRDMAWritesTarget,
    scope: sys::CUflushGPUDirectRDMAWritesScope,
) -> Result<(), Error> {
    check(
        "cuFlushGPUDirectRDMAWrites",
        unsafe { sys::cuFlushGPUDirectRDMAWrites(target, scope) },
    )
}
