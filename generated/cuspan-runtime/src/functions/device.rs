// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=342f40a064e3525ef3b0e8967d2da64c4b08b0f8406f6650b67419d879d2894e
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "device".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_int, c_uint, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cudaDeviceFlushGPUDirectRDMAWrites`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaDeviceFlushGPUDirectRDMAWrites(
    target: sys::cudaFlushGPUDirectRDMAWritesTarget,
    scope: sys::cudaFlushGPUDirectRDMAWritesScope,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaDeviceFlushGPUDirectRDMAWrites, target, scope) }
}

/// The C function `cudaDeviceGetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaDeviceGetAttribute(
    value: *mut c_int,
    attr: sys::cudaDeviceAttr,
    device: c_int,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudaDeviceGetAttribute, value, attr, device) }
}

/// The C function `cudaDeviceGetByPCIBusId`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaDeviceGetByPCIBusId(
    device: *mut c_int,
    pciBusId: *const c_char,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaDeviceGetByPCIBusId, device, pciBusId) }
}

/// The C function `cudaDeviceGetCacheConfig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaDeviceGetCacheConfig(
    pCacheConfig: *mut sys::cudaFuncCache,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaDeviceGetCacheConfig, pCacheConfig) }
}

/// The C function `cudaDeviceGetDefaultMemPool`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaDeviceGetDefaultMemPool(
    memPool: *mut sys::cudaMemPool_t,
    device: c_int,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaDeviceGetDefaultMemPool, memPool, device) }
}

/// The C function `cudaDeviceGetHostAtomicCapabilities`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaDeviceGetHostAtomicCapabilities(
    capabilities: *mut c_uint,
    operations: *const sys::cudaAtomicOperation,
    count: c_uint,
    device: c_int,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudaDeviceGetHostAtomicCapabilities,
            capabilities,
            operations,
            count,
            device,
        )
    }
}

/// The C function `cudaDeviceGetLimit`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaDeviceGetLimit(
    pValue: *mut usize,
    limit: sys::cudaLimit,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaDeviceGetLimit, pValue, limit) }
}

/// The C function `cudaDeviceGetMemPool`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaDeviceGetMemPool(
    memPool: *mut sys::cudaMemPool_t,
    device: c_int,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaDeviceGetMemPool, memPool, device) }
}

/// The C function `cudaDeviceGetNvSciSyncAttributes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaDeviceGetNvSciSyncAttributes(
    nvSciSyncAttrList: *mut c_void,
    device: c_int,
    flags: c_int,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cudaDeviceGetNvSciSyncAttributes,
            nvSciSyncAttrList,
            device,
            flags,
        )
    }
}

/// The C function `cudaDeviceGetP2PAtomicCapabilities`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaDeviceGetP2PAtomicCapabilities(
    capabilities: *mut c_uint,
    operations: *const sys::cudaAtomicOperation,
    count: c_uint,
    srcDevice: c_int,
    dstDevice: c_int,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudaDeviceGetP2PAtomicCapabilities,
            capabilities,
            operations,
            count,
            srcDevice,
            dstDevice,
        )
    }
}

/// The C function `cudaDeviceGetP2PAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaDeviceGetP2PAttribute(
    value: *mut c_int,
    attr: sys::cudaDeviceP2PAttr,
    srcDevice: c_int,
    dstDevice: c_int,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudaDeviceGetP2PAttribute,
            value,
            attr,
            srcDevice,
            dstDevice,
        )
    }
}

/// The C function `cudaDeviceGetPCIBusId`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaDeviceGetPCIBusId(
    pciBusId: *mut c_char,
    len: c_int,
    device: c_int,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudaDeviceGetPCIBusId, pciBusId, len, device) }
}

/// The C function `cudaDeviceGetStreamPriorityRange`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaDeviceGetStreamPriorityRange(
    leastPriority: *mut c_int,
    greatestPriority: *mut c_int,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cudaDeviceGetStreamPriorityRange,
            leastPriority,
            greatestPriority,
        )
    }
}

/// The C function `cudaDeviceGetTexture1DLinearMaxWidth`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaDeviceGetTexture1DLinearMaxWidth(
    maxWidthInElements: *mut usize,
    fmtDesc: *const sys::cudaChannelFormatDesc,
    device: c_int,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cudaDeviceGetTexture1DLinearMaxWidth,
            maxWidthInElements,
            fmtDesc,
            device,
        )
    }
}

/// The C function `cudaDeviceRegisterAsyncNotification`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaDeviceRegisterAsyncNotification(
    device: c_int,
    callbackFunc: sys::cudaAsyncCallback,
    userData: *mut c_void,
    callback: *mut sys::cudaAsyncCallbackHandle_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudaDeviceRegisterAsyncNotification,
            device,
            callbackFunc,
            userData,
            callback,
        )
    }
}

/// The C function `cudaDeviceReset`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaDeviceReset() -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::cudaDeviceReset) }
}

/// The C function `cudaDeviceSetCacheConfig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaDeviceSetCacheConfig(
    cacheConfig: sys::cudaFuncCache,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaDeviceSetCacheConfig, cacheConfig) }
}

/// The C function `cudaDeviceSetLimit`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaDeviceSetLimit(
    limit: sys::cudaLimit,
    value: usize,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaDeviceSetLimit, limit, value) }
}

/// The C function `cudaDeviceSetMemPool`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaDeviceSetMemPool(
    device: c_int,
    memPool: sys::cudaMemPool_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaDeviceSetMemPool, device, memPool) }
}

/// The C function `cudaDeviceSynchronize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaDeviceSynchronize() -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::cudaDeviceSynchronize) }
}

/// The C function `cudaDeviceUnregisterAsyncNotification`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaDeviceUnregisterAsyncNotification(
    device: c_int,
    callback: sys::cudaAsyncCallbackHandle_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cudaDeviceUnregisterAsyncNotification, device, callback)
    }
}

/// The C function `cudaGetDevice`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaGetDevice(
    device: *mut c_int,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaGetDevice, device) }
}

/// The C function `cudaGetDeviceCount`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaGetDeviceCount(
    count: *mut c_int,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaGetDeviceCount, count) }
}

/// The C function `cudaGetDeviceFlags`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaGetDeviceFlags(
    flags: *mut c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaGetDeviceFlags, flags) }
}

/// The C function `cudaGetDeviceProperties_v2`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaGetDeviceProperties_v2(
    prop: *mut sys::v12_4::cudaDeviceProp,
    device: c_int,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGetDeviceProperties_v2, prop, device) }
}

/// The C function `cudaInitDevice`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaInitDevice(
    device: c_int,
    deviceFlags: c_uint,
    flags: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudaInitDevice, device, deviceFlags, flags) }
}

/// The C function `cudaIpcCloseMemHandle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaIpcCloseMemHandle(
    devPtr: *mut c_void,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaIpcCloseMemHandle, devPtr) }
}

/// The C function `cudaIpcGetEventHandle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaIpcGetEventHandle(
    handle: *mut sys::cudaIpcEventHandle_t,
    event: sys::cudaEvent_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaIpcGetEventHandle, handle, event) }
}

/// The C function `cudaIpcGetMemHandle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaIpcGetMemHandle(
    handle: *mut sys::cudaIpcMemHandle_t,
    devPtr: *mut c_void,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaIpcGetMemHandle, handle, devPtr) }
}

/// The C function `cudaIpcOpenEventHandle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaIpcOpenEventHandle(
    event: *mut sys::cudaEvent_t,
    handle: sys::cudaIpcEventHandle_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaIpcOpenEventHandle, event, handle) }
}

/// The C function `cudaIpcOpenMemHandle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaIpcOpenMemHandle(
    devPtr: *mut *mut c_void,
    handle: sys::cudaIpcMemHandle_t,
    flags: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudaIpcOpenMemHandle, devPtr, handle, flags) }
}

/// The C function `cudaSetDevice`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaSetDevice(device: c_int) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaSetDevice, device) }
}

/// The C function `cudaSetDeviceFlags`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaSetDeviceFlags(
    flags: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaSetDeviceFlags, flags) }
}

/// The C function `cudaSetValidDevices`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[inline]
pub unsafe fn cudaSetValidDevices(
    device_arr: *mut c_int,
    len: c_int,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaSetValidDevices, device_arr, len) }
}
