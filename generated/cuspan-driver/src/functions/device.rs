// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=c1bd0bbe96c22661d8e1be0ac76abf8c2c75d2e69917d250efd17a106b9dcd49
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "device".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_int, c_uint, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};
pub use self::cuDeviceTotalMem_v2 as cuDeviceTotalMem;

/// The C function `cuDeviceGet`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[inline]
pub unsafe fn cuDeviceGet(
    device: *mut sys::CUdevice,
    ordinal: c_int,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuDeviceGet, device, ordinal) }
}

/// The C function `cuDeviceGetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[inline]
pub unsafe fn cuDeviceGetAttribute(
    pi: *mut c_int,
    attrib: sys::CUdevice_attribute,
    dev: sys::CUdevice,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuDeviceGetAttribute, pi, attrib, dev) }
}

/// The C function `cuDeviceGetCount`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[inline]
pub unsafe fn cuDeviceGetCount(count: *mut c_int) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuDeviceGetCount, count) }
}

/// The C function `cuDeviceGetDefaultMemPool`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[inline]
pub unsafe fn cuDeviceGetDefaultMemPool(
    pool_out: *mut sys::CUmemoryPool,
    dev: sys::CUdevice,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuDeviceGetDefaultMemPool, pool_out, dev) }
}

/// The C function `cuDeviceGetExecAffinitySupport`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[inline]
pub unsafe fn cuDeviceGetExecAffinitySupport(
    pi: *mut c_int,
    type_: sys::CUexecAffinityType,
    dev: sys::CUdevice,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuDeviceGetExecAffinitySupport, pi, type_, dev) }
}

/// The C function `cuDeviceGetHostAtomicCapabilities`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[inline]
pub unsafe fn cuDeviceGetHostAtomicCapabilities(
    capabilities: *mut c_uint,
    operations: *const sys::CUatomicOperation,
    count: c_uint,
    dev: sys::CUdevice,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuDeviceGetHostAtomicCapabilities,
            capabilities,
            operations,
            count,
            dev,
        )
    }
}

/// The C function `cuDeviceGetLuid`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[inline]
pub unsafe fn cuDeviceGetLuid(
    luid: *mut c_char,
    deviceNodeMask: *mut c_uint,
    dev: sys::CUdevice,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuDeviceGetLuid, luid, deviceNodeMask, dev) }
}

/// The C function `cuDeviceGetMemPool`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[inline]
pub unsafe fn cuDeviceGetMemPool(
    pool: *mut sys::CUmemoryPool,
    dev: sys::CUdevice,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuDeviceGetMemPool, pool, dev) }
}

/// The C function `cuDeviceGetName`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[inline]
pub unsafe fn cuDeviceGetName(
    name: *mut c_char,
    len: c_int,
    dev: sys::CUdevice,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuDeviceGetName, name, len, dev) }
}

/// The C function `cuDeviceGetNvSciSyncAttributes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[inline]
pub unsafe fn cuDeviceGetNvSciSyncAttributes(
    nvSciSyncAttrList: *mut c_void,
    dev: sys::CUdevice,
    flags: c_int,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuDeviceGetNvSciSyncAttributes,
            nvSciSyncAttrList,
            dev,
            flags,
        )
    }
}

/// The C function `cuDeviceGetTexture1DLinearMaxWidth`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[inline]
pub unsafe fn cuDeviceGetTexture1DLinearMaxWidth(
    maxWidthInElements: *mut usize,
    format: sys::CUarray_format,
    numChannels: c_uint,
    dev: sys::CUdevice,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuDeviceGetTexture1DLinearMaxWidth,
            maxWidthInElements,
            format,
            numChannels,
            dev,
        )
    }
}

/// The C function `cuDeviceGetUuid`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[inline]
pub unsafe fn cuDeviceGetUuid(
    uuid: *mut sys::CUuuid,
    dev: sys::CUdevice,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuDeviceGetUuid, uuid, dev) }
}

/// The C function `cuDeviceGetUuid_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[inline]
pub unsafe fn cuDeviceGetUuid_v2(
    uuid: *mut sys::CUuuid,
    dev: sys::CUdevice,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuDeviceGetUuid_v2, uuid, dev) }
}

/// The C function `cuDeviceSetMemPool`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[inline]
pub unsafe fn cuDeviceSetMemPool(
    dev: sys::CUdevice,
    pool: sys::CUmemoryPool,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuDeviceSetMemPool, dev, pool) }
}

/// The C function `cuDeviceTotalMem_v2`, also called `cuDeviceTotalMem`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[inline]
pub unsafe fn cuDeviceTotalMem_v2(
    bytes: *mut usize,
    dev: sys::CUdevice,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuDeviceTotalMem_v2, bytes, dev) }
}

/// The C function `cuFlushGPUDirectRDMAWrites`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[inline]
pub unsafe fn cuFlushGPUDirectRDMAWrites(
    target: sys::CUflushGPUDirectRDMAWritesTarget,
    scope: sys::CUflushGPUDirectRDMAWritesScope,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFlushGPUDirectRDMAWrites, target, scope) }
}
