// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=79436ae7b6b6b550874f0a232f9a9916c3ca971892e3b1606263949015d375fa
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "memory pools".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_uint, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cudaFreeAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
#[inline]
pub unsafe fn cudaFreeAsync(
    devPtr: *mut c_void,
    hStream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaFreeAsync, devPtr, hStream) }
}

/// The C function `cudaMallocAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
#[inline]
pub unsafe fn cudaMallocAsync(
    devPtr: *mut *mut c_void,
    size: usize,
    hStream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudaMallocAsync, devPtr, size, hStream) }
}

/// The C function `cudaMallocFromPoolAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
#[inline]
pub unsafe fn cudaMallocFromPoolAsync(
    ptr: *mut *mut c_void,
    size: usize,
    memPool: sys::cudaMemPool_t,
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cudaMallocFromPoolAsync, ptr, size, memPool, stream)
    }
}

/// The C function `cudaMemGetDefaultMemPool`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
#[inline]
pub unsafe fn cudaMemGetDefaultMemPool(
    memPool: *mut sys::cudaMemPool_t,
    location: *mut sys::cudaMemLocation,
    type_: sys::cudaMemAllocationType,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cudaMemGetDefaultMemPool, memPool, location, type_)
    }
}

/// The C function `cudaMemGetMemPool`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
#[inline]
pub unsafe fn cudaMemGetMemPool(
    memPool: *mut sys::cudaMemPool_t,
    location: *mut sys::cudaMemLocation,
    type_: sys::cudaMemAllocationType,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudaMemGetMemPool, memPool, location, type_) }
}

/// The C function `cudaMemPoolCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
#[inline]
pub unsafe fn cudaMemPoolCreate(
    memPool: *mut sys::cudaMemPool_t,
    poolProps: *const sys::cudaMemPoolProps,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaMemPoolCreate, memPool, poolProps) }
}

/// The C function `cudaMemPoolDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
#[inline]
pub unsafe fn cudaMemPoolDestroy(
    memPool: sys::cudaMemPool_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaMemPoolDestroy, memPool) }
}

/// The C function `cudaMemPoolExportPointer`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
#[inline]
pub unsafe fn cudaMemPoolExportPointer(
    exportData: *mut sys::cudaMemPoolPtrExportData,
    ptr: *mut c_void,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaMemPoolExportPointer, exportData, ptr) }
}

/// The C function `cudaMemPoolExportToShareableHandle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
#[inline]
pub unsafe fn cudaMemPoolExportToShareableHandle(
    shareableHandle: *mut c_void,
    memPool: sys::cudaMemPool_t,
    handleType: sys::cudaMemAllocationHandleType,
    flags: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudaMemPoolExportToShareableHandle,
            shareableHandle,
            memPool,
            handleType,
            flags,
        )
    }
}

/// The C function `cudaMemPoolGetAccess`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
#[inline]
pub unsafe fn cudaMemPoolGetAccess(
    flags: *mut sys::cudaMemAccessFlags,
    memPool: sys::cudaMemPool_t,
    location: *mut sys::cudaMemLocation,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudaMemPoolGetAccess, flags, memPool, location) }
}

/// The C function `cudaMemPoolGetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
#[inline]
pub unsafe fn cudaMemPoolGetAttribute(
    memPool: sys::cudaMemPool_t,
    attr: sys::cudaMemPoolAttr,
    value: *mut c_void,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudaMemPoolGetAttribute, memPool, attr, value) }
}

/// The C function `cudaMemPoolImportFromShareableHandle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
#[inline]
pub unsafe fn cudaMemPoolImportFromShareableHandle(
    memPool: *mut sys::cudaMemPool_t,
    shareableHandle: *mut c_void,
    handleType: sys::cudaMemAllocationHandleType,
    flags: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudaMemPoolImportFromShareableHandle,
            memPool,
            shareableHandle,
            handleType,
            flags,
        )
    }
}

/// The C function `cudaMemPoolImportPointer`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
#[inline]
pub unsafe fn cudaMemPoolImportPointer(
    ptr: *mut *mut c_void,
    memPool: sys::cudaMemPool_t,
    exportData: *mut sys::cudaMemPoolPtrExportData,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cudaMemPoolImportPointer, ptr, memPool, exportData)
    }
}

/// The C function `cudaMemPoolSetAccess`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
#[inline]
pub unsafe fn cudaMemPoolSetAccess(
    memPool: sys::cudaMemPool_t,
    descList: *const sys::cudaMemAccessDesc,
    count: usize,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudaMemPoolSetAccess, memPool, descList, count) }
}

/// The C function `cudaMemPoolSetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
#[inline]
pub unsafe fn cudaMemPoolSetAttribute(
    memPool: sys::cudaMemPool_t,
    attr: sys::cudaMemPoolAttr,
    value: *mut c_void,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudaMemPoolSetAttribute, memPool, attr, value) }
}

/// The C function `cudaMemPoolTrimTo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
#[inline]
pub unsafe fn cudaMemPoolTrimTo(
    memPool: sys::cudaMemPool_t,
    minBytesToKeep: usize,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaMemPoolTrimTo, memPool, minBytesToKeep) }
}

/// The C function `cudaMemSetMemPool`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
#[inline]
pub unsafe fn cudaMemSetMemPool(
    location: *mut sys::cudaMemLocation,
    type_: sys::cudaMemAllocationType,
    memPool: sys::cudaMemPool_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudaMemSetMemPool, location, type_, memPool) }
}
