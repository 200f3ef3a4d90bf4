// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=f66de966fd8507109bd89bbc381cf2efdd7a87b138b7f15b7b3c056763d28f49
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "memory pools".

use core::ffi::{c_uint, c_void};
use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cudaFreeAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
///
/// # Safety
///
/// - `dev_ptr` must point to what the reference requires, of the right size and in the right kind of memory.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaFreeAsync"))]
#[inline]
pub unsafe fn free_async(
    dev_ptr: *mut c_void,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check("cudaFreeAsync", unsafe { sys::cudaFreeAsync(dev_ptr, stream) })
}

/// Calls `cudaMallocAsync`, and returns `devPtr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaMallocAsync"))]
#[inline]
pub unsafe fn malloc_async(
    size: usize,
    stream: sys::cudaStream_t,
) -> Result<*mut c_void, Error> {
    let mut dev_ptr = ptr::null_mut();
    check_for(
        "cudaMallocAsync",
        unsafe { sys::cudaMallocAsync(&raw mut dev_ptr, size, stream) },
        dev_ptr,
    )
}

/// Calls `cudaMallocFromPoolAsync`, and returns `ptr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
///
/// # Safety
///
/// - `mem_pool` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaMallocFromPoolAsync"))]
#[inline]
pub unsafe fn malloc_from_pool_async(
    size: usize,
    mem_pool: sys::cudaMemPool_t,
    stream: sys::cudaStream_t,
) -> Result<*mut c_void, Error> {
    let mut ptr = ptr::null_mut();
    check_for(
        "cudaMallocFromPoolAsync",
        unsafe { sys::cudaMallocFromPoolAsync(&raw mut ptr, size, mem_pool, stream) },
        ptr,
    )
}

/// Calls `cudaMemGetDefaultMemPool`, and returns `memPool`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
#[doc(alias("cudaMemGetDefaultMemPool"))]
#[inline]
pub fn mem_get_default_mem_pool(
    location: &sys::cudaMemLocation,
    type_: sys::cudaMemAllocationType,
) -> Result<sys::cudaMemPool_t, Error> {
    let mut mem_pool = sys::cudaMemPool_t::default();
    let mut location = *location;
    let guard = call::Guard::new(&crate::symbols::cudaMemGetDefaultMemPool);
    let status = unsafe {
        sys::cudaMemGetDefaultMemPool(
            &raw mut mem_pool,
            guard.inout(ptr::from_mut(&mut location)),
            type_,
        )
    };
    check_for("cudaMemGetDefaultMemPool", guard.finish(status), mem_pool)
}

/// Calls `cudaMemGetMemPool`, and returns `memPool`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
#[doc(alias("cudaMemGetMemPool"))]
#[inline]
pub fn mem_get_mem_pool(
    location: &sys::cudaMemLocation,
    type_: sys::cudaMemAllocationType,
) -> Result<sys::cudaMemPool_t, Error> {
    let mut mem_pool = sys::cudaMemPool_t::default();
    let mut location = *location;
    let guard = call::Guard::new(&crate::symbols::cudaMemGetMemPool);
    let status = unsafe {
        sys::cudaMemGetMemPool(
            &raw mut mem_pool,
            guard.inout(ptr::from_mut(&mut location)),
            type_,
        )
    };
    check_for("cudaMemGetMemPool", guard.finish(status), mem_pool)
}

/// Calls `cudaMemPoolCreate`, and returns `memPool`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
///
/// # Safety
///
/// - `pool_props` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaMemPoolCreate"))]
#[inline]
pub unsafe fn mem_pool_create(
    pool_props: &sys::cudaMemPoolProps,
) -> Result<sys::cudaMemPool_t, Error> {
    let mut mem_pool = sys::cudaMemPool_t::default();
    let guard = call::Guard::new(&crate::symbols::cudaMemPoolCreate);
    let status = unsafe {
        sys::cudaMemPoolCreate(&raw mut mem_pool, guard.input(ptr::from_ref(pool_props)))
    };
    check_for("cudaMemPoolCreate", guard.finish(status), mem_pool)
}

/// Calls `cudaMemPoolDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
///
/// # Safety
///
/// - `mem_pool` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaMemPoolDestroy"))]
#[inline]
pub unsafe fn mem_pool_destroy(mem_pool: sys::cudaMemPool_t) -> Result<(), Error> {
    check("cudaMemPoolDestroy", unsafe { sys::cudaMemPoolDestroy(mem_pool) })
}

/// Calls `cudaMemPoolExportPointer`, and returns `exportData`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
///
/// # Safety
///
/// - `ptr` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaMemPoolExportPointer"))]
#[inline]
pub unsafe fn mem_pool_export_pointer(
    ptr: *mut c_void,
) -> Result<sys::cudaMemPoolPtrExportData, Error> {
    let mut export_data = sys::cudaMemPoolPtrExportData::default();
    let guard = call::Guard::new(&crate::symbols::cudaMemPoolExportPointer);
    let status = unsafe {
        sys::cudaMemPoolExportPointer(guard.output(&raw mut export_data), ptr)
    };
    check_for("cudaMemPoolExportPointer", guard.finish(status), export_data)
}

/// Calls `cudaMemPoolExportToShareableHandle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
///
/// # Safety
///
/// - `shareable_handle` must point to what the reference requires, of the right size and in the right kind of memory.
/// - `mem_pool` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaMemPoolExportToShareableHandle"))]
#[inline]
pub unsafe fn mem_pool_export_to_shareable_handle(
    shareable_handle: *mut c_void,
    mem_pool: sys::cudaMemPool_t,
    handle_type: sys::cudaMemAllocationHandleType,
    flags: c_uint,
) -> Result<(), Error> {
    check(
        "cudaMemPoolExportToShareableHandle",
        unsafe {
            sys::cudaMemPoolExportToShareableHandle(
                shareable_handle,
                mem_pool,
                handle_type,
                flags,
            )
        },
    )
}

/// Calls `cudaMemPoolGetAccess`, and returns `flags`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
///
/// # Safety
///
/// - `mem_pool` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaMemPoolGetAccess"))]
#[inline]
pub unsafe fn mem_pool_get_access(
    mem_pool: sys::cudaMemPool_t,
    location: &sys::cudaMemLocation,
) -> Result<sys::cudaMemAccessFlags, Error> {
    let mut flags = sys::cudaMemAccessFlags::default();
    let mut location = *location;
    let guard = call::Guard::new(&crate::symbols::cudaMemPoolGetAccess);
    let status = unsafe {
        sys::cudaMemPoolGetAccess(
            &raw mut flags,
            mem_pool,
            guard.inout(ptr::from_mut(&mut location)),
        )
    };
    check_for("cudaMemPoolGetAccess", guard.finish(status), flags)
}

/// Calls `cudaMemPoolGetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
///
/// # Safety
///
/// - `mem_pool` must be a live handle, or a special value that the reference allows.
/// - `value` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaMemPoolGetAttribute"))]
#[inline]
pub unsafe fn mem_pool_get_attribute(
    mem_pool: sys::cudaMemPool_t,
    attr: sys::cudaMemPoolAttr,
    value: *mut c_void,
) -> Result<(), Error> {
    check(
        "cudaMemPoolGetAttribute",
        unsafe { sys::cudaMemPoolGetAttribute(mem_pool, attr, value) },
    )
}

/// Calls `cudaMemPoolImportFromShareableHandle`, and returns `memPool`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
///
/// # Safety
///
/// - `shareable_handle` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaMemPoolImportFromShareableHandle"))]
#[inline]
pub unsafe fn mem_pool_import_from_shareable_handle(
    shareable_handle: *mut c_void,
    handle_type: sys::cudaMemAllocationHandleType,
    flags: c_uint,
) -> Result<sys::cudaMemPool_t, Error> {
    let mut mem_pool = sys::cudaMemPool_t::default();
    check_for(
        "cudaMemPoolImportFromShareableHandle",
        unsafe {
            sys::cudaMemPoolImportFromShareableHandle(
                &raw mut mem_pool,
                shareable_handle,
                handle_type,
                flags,
            )
        },
        mem_pool,
    )
}

/// Calls `cudaMemPoolImportPointer`, and returns `ptr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
///
/// # Safety
///
/// - `mem_pool` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaMemPoolImportPointer"))]
#[inline]
pub unsafe fn mem_pool_import_pointer(
    mem_pool: sys::cudaMemPool_t,
    export_data: &sys::cudaMemPoolPtrExportData,
) -> Result<*mut c_void, Error> {
    let mut ptr = ptr::null_mut();
    let guard = call::Guard::new(&crate::symbols::cudaMemPoolImportPointer);
    let status = unsafe {
        sys::cudaMemPoolImportPointer(
            &raw mut ptr,
            mem_pool,
            guard.input(ptr::from_ref(export_data)).cast_mut(),
        )
    };
    check_for("cudaMemPoolImportPointer", guard.finish(status), ptr)
}

/// Calls `cudaMemPoolSetAccess`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
///
/// # Safety
///
/// - `mem_pool` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaMemPoolSetAccess"))]
#[inline]
pub unsafe fn mem_pool_set_access(
    mem_pool: sys::cudaMemPool_t,
    desc_list: &[sys::cudaMemAccessDesc],
) -> Result<(), Error> {
    let count = desc_list.len();
    let guard = call::Guard::new(&crate::symbols::cudaMemPoolSetAccess);
    let status = unsafe {
        sys::cudaMemPoolSetAccess(mem_pool, guard.input_list(desc_list), count)
    };
    check("cudaMemPoolSetAccess", guard.finish(status))
}

/// Calls `cudaMemPoolSetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
///
/// # Safety
///
/// - `mem_pool` must be a live handle, or a special value that the reference allows.
/// - `value` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaMemPoolSetAttribute"))]
#[inline]
pub unsafe fn mem_pool_set_attribute(
    mem_pool: sys::cudaMemPool_t,
    attr: sys::cudaMemPoolAttr,
    value: *mut c_void,
) -> Result<(), Error> {
    check(
        "cudaMemPoolSetAttribute",
        unsafe { sys::cudaMemPoolSetAttribute(mem_pool, attr, value) },
    )
}

/// Calls `cudaMemPoolTrimTo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
///
/// # Safety
///
/// - `mem_pool` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaMemPoolTrimTo"))]
#[inline]
pub unsafe fn mem_pool_trim_to(
    mem_pool: sys::cudaMemPool_t,
    min_bytes_to_keep: usize,
) -> Result<(), Error> {
    check(
        "cudaMemPoolTrimTo",
        unsafe { sys::cudaMemPoolTrimTo(mem_pool, min_bytes_to_keep) },
    )
}

/// Calls `cudaMemSetMemPool`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
///
/// # Safety
///
/// - `mem_pool` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaMemSetMemPool"))]
#[inline]
pub unsafe fn mem_set_mem_pool(
    location: &sys::cudaMemLocation,
    type_: sys::cudaMemAllocationType,
    mem_pool: sys::cudaMemPool_t,
) -> Result<(), Error> {
    let mut location = *location;
    let guard = call::Guard::new(&crate::symbols::cudaMemSetMemPool);
    let status = unsafe {
        sys::cudaMemSetMemPool(
            guard.inout(ptr::from_mut(&mut location)),
            type_,
            mem_pool,
        )
    };
    check("cudaMemSetMemPool", guard.finish(status))
}
