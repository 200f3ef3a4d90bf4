// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=151e7d568d7186b98e02598eb7958ad4934f03611c3b3a600ae67a776b51d9a8
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "malloc async".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_ulonglong, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cuMemAllocAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[inline]
pub unsafe fn cuMemAllocAsync(
    dptr: *mut sys::CUdeviceptr,
    bytesize: usize,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuMemAllocAsync, dptr, bytesize, hStream) }
}

/// The C function `cuMemAllocFromPoolAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[inline]
pub unsafe fn cuMemAllocFromPoolAsync(
    dptr: *mut sys::CUdeviceptr,
    bytesize: usize,
    pool: sys::CUmemoryPool,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cuMemAllocFromPoolAsync, dptr, bytesize, pool, hStream)
    }
}

/// The C function `cuMemFreeAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[inline]
pub unsafe fn cuMemFreeAsync(
    dptr: sys::CUdeviceptr,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuMemFreeAsync, dptr, hStream) }
}

/// The C function `cuMemGetDefaultMemPool`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[inline]
pub unsafe fn cuMemGetDefaultMemPool(
    pool_out: *mut sys::CUmemoryPool,
    location: *mut sys::CUmemLocation,
    type_: sys::CUmemAllocationType,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuMemGetDefaultMemPool, pool_out, location, type_) }
}

/// The C function `cuMemGetMemPool`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[inline]
pub unsafe fn cuMemGetMemPool(
    pool: *mut sys::CUmemoryPool,
    location: *mut sys::CUmemLocation,
    type_: sys::CUmemAllocationType,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuMemGetMemPool, pool, location, type_) }
}

/// The C function `cuMemPoolCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[inline]
pub unsafe fn cuMemPoolCreate(
    pool: *mut sys::CUmemoryPool,
    poolProps: *const sys::CUmemPoolProps,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuMemPoolCreate, pool, poolProps) }
}

/// The C function `cuMemPoolDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[inline]
pub unsafe fn cuMemPoolDestroy(
    pool: sys::CUmemoryPool,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuMemPoolDestroy, pool) }
}

/// The C function `cuMemPoolExportPointer`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[inline]
pub unsafe fn cuMemPoolExportPointer(
    shareData_out: *mut sys::CUmemPoolPtrExportData,
    ptr: sys::CUdeviceptr,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuMemPoolExportPointer, shareData_out, ptr) }
}

/// The C function `cuMemPoolExportToShareableHandle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[inline]
pub unsafe fn cuMemPoolExportToShareableHandle(
    handle_out: *mut c_void,
    pool: sys::CUmemoryPool,
    handleType: sys::CUmemAllocationHandleType,
    flags: c_ulonglong,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuMemPoolExportToShareableHandle,
            handle_out,
            pool,
            handleType,
            flags,
        )
    }
}

/// The C function `cuMemPoolGetAccess`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[inline]
pub unsafe fn cuMemPoolGetAccess(
    flags: *mut sys::CUmemAccess_flags,
    memPool: sys::CUmemoryPool,
    location: *mut sys::CUmemLocation,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuMemPoolGetAccess, flags, memPool, location) }
}

/// The C function `cuMemPoolGetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[inline]
pub unsafe fn cuMemPoolGetAttribute(
    pool: sys::CUmemoryPool,
    attr: sys::CUmemPool_attribute,
    value: *mut c_void,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuMemPoolGetAttribute, pool, attr, value) }
}

/// The C function `cuMemPoolImportFromShareableHandle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[inline]
pub unsafe fn cuMemPoolImportFromShareableHandle(
    pool_out: *mut sys::CUmemoryPool,
    handle: *mut c_void,
    handleType: sys::CUmemAllocationHandleType,
    flags: c_ulonglong,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuMemPoolImportFromShareableHandle,
            pool_out,
            handle,
            handleType,
            flags,
        )
    }
}

/// The C function `cuMemPoolImportPointer`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[inline]
pub unsafe fn cuMemPoolImportPointer(
    ptr_out: *mut sys::CUdeviceptr,
    pool: sys::CUmemoryPool,
    shareData: *mut sys::CUmemPoolPtrExportData,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuMemPoolImportPointer, ptr_out, pool, shareData) }
}

/// The C function `cuMemPoolSetAccess`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[inline]
pub unsafe fn cuMemPoolSetAccess(
    pool: sys::CUmemoryPool,
    map: *const sys::CUmemAccessDesc,
    count: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuMemPoolSetAccess, pool, map, count) }
}

/// The C function `cuMemPoolSetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[inline]
pub unsafe fn cuMemPoolSetAttribute(
    pool: sys::CUmemoryPool,
    attr: sys::CUmemPool_attribute,
    value: *mut c_void,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuMemPoolSetAttribute, pool, attr, value) }
}

/// The C function `cuMemPoolTrimTo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[inline]
pub unsafe fn cuMemPoolTrimTo(
    pool: sys::CUmemoryPool,
    minBytesToKeep: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuMemPoolTrimTo, pool, minBytesToKeep) }
}

/// The C function `cuMemSetMemPool`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[inline]
pub unsafe fn cuMemSetMemPool(
    location: *mut sys::CUmemLocation,
    type_: sys::CUmemAllocationType,
    pool: sys::CUmemoryPool,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuMemSetMemPool, location, type_, pool) }
}
