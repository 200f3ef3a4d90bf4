// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=704f7bf3babb670c3a6a1de12508a406abedc5152ac42bdbe329afb4d6acfc86
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "malloc async".

use core::ffi::{c_ulonglong, c_void};
use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cuMemAllocAsync`, and returns `dptr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemAllocAsync"))]
#[inline]
pub unsafe fn mem_alloc_async(
    bytesize: usize,
    stream: sys::CUstream,
) -> Result<sys::CUdeviceptr, Error> {
    let mut dptr = 0;
    check_for(
        "cuMemAllocAsync",
        unsafe { sys::cuMemAllocAsync(&raw mut dptr, bytesize, stream) },
        dptr,
    )
}

/// Calls `cuMemAllocFromPoolAsync`, and returns `dptr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
///
/// # Safety
///
/// - `pool` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemAllocFromPoolAsync"))]
#[inline]
pub unsafe fn mem_alloc_from_pool_async(
    bytesize: usize,
    pool: sys::CUmemoryPool,
    stream: sys::CUstream,
) -> Result<sys::CUdeviceptr, Error> {
    let mut dptr = 0;
    check_for(
        "cuMemAllocFromPoolAsync",
        unsafe { sys::cuMemAllocFromPoolAsync(&raw mut dptr, bytesize, pool, stream) },
        dptr,
    )
}

/// Calls `cuMemFreeAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
///
/// # Safety
///
/// - `dptr` must name device memory or an object that is still valid, for all that the call does with it.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemFreeAsync"))]
#[inline]
pub unsafe fn mem_free_async(
    dptr: sys::CUdeviceptr,
    stream: sys::CUstream,
) -> Result<(), Error> {
    check("cuMemFreeAsync", unsafe { sys::cuMemFreeAsync(dptr, stream) })
}

/// Calls `cuMemGetDefaultMemPool`, and returns `pool_out`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[doc(alias("cuMemGetDefaultMemPool"))]
#[inline]
pub fn mem_get_default_mem_pool(
    location: &sys::CUmemLocation,
    type_: sys::CUmemAllocationType,
) -> Result<sys::CUmemoryPool, Error> {
    let mut pool_out = sys::CUmemoryPool::default();
    let mut location = *location;
    check_for(
        "cuMemGetDefaultMemPool",
        unsafe {
            sys::cuMemGetDefaultMemPool(
                &raw mut pool_out,
                ptr::from_mut(&mut location),
                type_,
            )
        },
        pool_out,
    )
}

/// Calls `cuMemGetMemPool`, and returns `pool`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[doc(alias("cuMemGetMemPool"))]
#[inline]
pub fn mem_get_mem_pool(
    location: &sys::CUmemLocation,
    type_: sys::CUmemAllocationType,
) -> Result<sys::CUmemoryPool, Error> {
    let mut pool = sys::CUmemoryPool::default();
    let mut location = *location;
    check_for(
        "cuMemGetMemPool",
        unsafe {
            sys::cuMemGetMemPool(&raw mut pool, ptr::from_mut(&mut location), type_)
        },
        pool,
    )
}

/// Calls `cuMemPoolCreate`, and returns `pool`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
///
/// # Safety
///
/// - `pool_props` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemPoolCreate"))]
#[inline]
pub unsafe fn mem_pool_create(
    pool_props: &sys::CUmemPoolProps,
) -> Result<sys::CUmemoryPool, Error> {
    let mut pool = sys::CUmemoryPool::default();
    check_for(
        "cuMemPoolCreate",
        unsafe { sys::cuMemPoolCreate(&raw mut pool, ptr::from_ref(pool_props)) },
        pool,
    )
}

/// Calls `cuMemPoolDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
///
/// # Safety
///
/// - `pool` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemPoolDestroy"))]
#[inline]
pub unsafe fn mem_pool_destroy(pool: sys::CUmemoryPool) -> Result<(), Error> {
    check("cuMemPoolDestroy", unsafe { sys::cuMemPoolDestroy(pool) })
}

/// Calls `cuMemPoolExportPointer`, and returns `shareData_out`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
///
/// # Safety
///
/// - `ptr` must name device memory or an object that is still valid, for all that the call does with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemPoolExportPointer"))]
#[inline]
pub unsafe fn mem_pool_export_pointer(
    ptr: sys::CUdeviceptr,
) -> Result<sys::CUmemPoolPtrExportData, Error> {
    let mut share_data_out = sys::CUmemPoolPtrExportData::default();
    check_for(
        "cuMemPoolExportPointer",
        unsafe { sys::cuMemPoolExportPointer(&raw mut share_data_out, ptr) },
        share_data_out,
    )
}

/// Calls `cuMemPoolExportToShareableHandle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
///
/// # Safety
///
/// - `handle_out` must point to what the reference requires, of the right size and in the right kind of memory.
/// - `pool` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemPoolExportToShareableHandle"))]
#[inline]
pub unsafe fn mem_pool_export_to_shareable_handle(
    handle_out: *mut c_void,
    pool: sys::CUmemoryPool,
    handle_type: sys::CUmemAllocationHandleType,
    flags: c_ulonglong,
) -> Result<(), Error> {
    check(
        "cuMemPoolExportToShareableHandle",
        unsafe {
            sys::cuMemPoolExportToShareableHandle(handle_out, pool, handle_type, flags)
        },
    )
}

/// Calls `cuMemPoolGetAccess`, and returns `flags`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
///
/// # Safety
///
/// - `mem_pool` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemPoolGetAccess"))]
#[inline]
pub unsafe fn mem_pool_get_access(
    mem_pool: sys::CUmemoryPool,
    location: &sys::CUmemLocation,
) -> Result<sys::CUmemAccess_flags, Error> {
    let mut flags = sys::CUmemAccess_flags::default();
    let mut location = *location;
    check_for(
        "cuMemPoolGetAccess",
        unsafe {
            sys::cuMemPoolGetAccess(
                &raw mut flags,
                mem_pool,
                ptr::from_mut(&mut location),
            )
        },
        flags,
    )
}

/// Calls `cuMemPoolGetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
///
/// # Safety
///
/// - `pool` must be a live handle, or a special value that the reference allows.
/// - `value` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemPoolGetAttribute"))]
#[inline]
pub unsafe fn mem_pool_get_attribute(
    pool: sys::CUmemoryPool,
    attr: sys::CUmemPool_attribute,
    value: *mut c_void,
) -> Result<(), Error> {
    check(
        "cuMemPoolGetAttribute",
        unsafe { sys::cuMemPoolGetAttribute(pool, attr, value) },
    )
}

/// Calls `cuMemPoolImportFromShareableHandle`, and returns `pool_out`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
///
/// # Safety
///
/// - `handle` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemPoolImportFromShareableHandle"))]
#[inline]
pub unsafe fn mem_pool_import_from_shareable_handle(
    handle: *mut c_void,
    handle_type: sys::CUmemAllocationHandleType,
    flags: c_ulonglong,
) -> Result<sys::CUmemoryPool, Error> {
    let mut pool_out = sys::CUmemoryPool::default();
    check_for(
        "cuMemPoolImportFromShareableHandle",
        unsafe {
            sys::cuMemPoolImportFromShareableHandle(
                &raw mut pool_out,
                handle,
                handle_type,
                flags,
            )
        },
        pool_out,
    )
}

/// Calls `cuMemPoolImportPointer`, and returns `ptr_out`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
///
/// # Safety
///
/// - `pool` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemPoolImportPointer"))]
#[inline]
pub unsafe fn mem_pool_import_pointer(
    pool: sys::CUmemoryPool,
    share_data: &sys::CUmemPoolPtrExportData,
) -> Result<sys::CUdeviceptr, Error> {
    let mut ptr_out = 0;
    check_for(
        "cuMemPoolImportPointer",
        unsafe {
            sys::cuMemPoolImportPointer(
                &raw mut ptr_out,
                pool,
                ptr::from_ref(share_data).cast_mut(),
            )
        },
        ptr_out,
    )
}

/// Calls `cuMemPoolSetAccess`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
///
/// # Safety
///
/// - `pool` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemPoolSetAccess"))]
#[inline]
pub unsafe fn mem_pool_set_access(
    pool: sys::CUmemoryPool,
    map: &[sys::CUmemAccessDesc],
) -> Result<(), Error> {
    let count = map.len();
    check(
        "cuMemPoolSetAccess",
        unsafe { sys::cuMemPoolSetAccess(pool, call::slice_ptr(map), count) },
    )
}

/// Calls `cuMemPoolSetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
///
/// # Safety
///
/// - `pool` must be a live handle, or a special value that the reference allows.
/// - `value` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemPoolSetAttribute"))]
#[inline]
pub unsafe fn mem_pool_set_attribute(
    pool: sys::CUmemoryPool,
    attr: sys::CUmemPool_attribute,
    value: *mut c_void,
) -> Result<(), Error> {
    check(
        "cuMemPoolSetAttribute",
        unsafe { sys::cuMemPoolSetAttribute(pool, attr, value) },
    )
}

/// Calls `cuMemPoolTrimTo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
///
/// # Safety
///
/// - `pool` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemPoolTrimTo"))]
#[inline]
pub unsafe fn mem_pool_trim_to(
    pool: sys::CUmemoryPool,
    min_bytes_to_keep: usize,
) -> Result<(), Error> {
    check("cuMemPoolTrimTo", unsafe { sys::cuMemPoolTrimTo(pool, min_bytes_to_keep) })
}

/// Calls `cuMemSetMemPool`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
///
/// # Safety
///
/// - `pool` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemSetMemPool"))]
#[inline]
pub unsafe fn mem_set_mem_pool(
    location: &sys::CUmemLocation,
    type_: sys::CUmemAllocationType,
    pool: sys::CUmemoryPool,
) -> Result<(), Error> {
    let mut location = *location;
    check(
        "cuMemSetMemPool",
        unsafe { sys::cuMemSetMemPool(ptr::from_mut(&mut location), type_, pool) },
    )
}
