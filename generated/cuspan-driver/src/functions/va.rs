// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=46cdfc535a528f6cc10d87ade8d55cc30642aa2a93e7e678ae6d2437e13351d3
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "va".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_uint, c_ulonglong, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cuMemAddressFree`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html).
#[inline]
pub unsafe fn cuMemAddressFree(
    ptr: sys::CUdeviceptr,
    size: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuMemAddressFree, ptr, size) }
}

/// The C function `cuMemAddressReserve`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html).
#[inline]
pub unsafe fn cuMemAddressReserve(
    ptr: *mut sys::CUdeviceptr,
    size: usize,
    alignment: usize,
    addr: sys::CUdeviceptr,
    flags: c_ulonglong,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(&symbols::cuMemAddressReserve, ptr, size, alignment, addr, flags)
    }
}

/// The C function `cuMemCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html).
#[inline]
pub unsafe fn cuMemCreate(
    handle: *mut sys::CUmemGenericAllocationHandle,
    size: usize,
    prop: *const sys::CUmemAllocationProp,
    flags: c_ulonglong,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call4(&symbols::cuMemCreate, handle, size, prop, flags) }
}

/// The C function `cuMemExportToShareableHandle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html).
#[inline]
pub unsafe fn cuMemExportToShareableHandle(
    shareableHandle: *mut c_void,
    handle: sys::CUmemGenericAllocationHandle,
    handleType: sys::CUmemAllocationHandleType,
    flags: c_ulonglong,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuMemExportToShareableHandle,
            shareableHandle,
            handle,
            handleType,
            flags,
        )
    }
}

/// The C function `cuMemGetAccess`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html).
#[inline]
pub unsafe fn cuMemGetAccess(
    flags: *mut c_ulonglong,
    location: *const sys::CUmemLocation,
    ptr: sys::CUdeviceptr,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuMemGetAccess, flags, location, ptr) }
}

/// The C function `cuMemGetAllocationGranularity`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html).
#[inline]
pub unsafe fn cuMemGetAllocationGranularity(
    granularity: *mut usize,
    prop: *const sys::CUmemAllocationProp,
    option: sys::CUmemAllocationGranularity_flags,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cuMemGetAllocationGranularity, granularity, prop, option)
    }
}

/// The C function `cuMemGetAllocationPropertiesFromHandle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html).
#[inline]
pub unsafe fn cuMemGetAllocationPropertiesFromHandle(
    prop: *mut sys::CUmemAllocationProp,
    handle: sys::CUmemGenericAllocationHandle,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cuMemGetAllocationPropertiesFromHandle, prop, handle)
    }
}

/// The C function `cuMemImportFromShareableHandle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html).
#[inline]
pub unsafe fn cuMemImportFromShareableHandle(
    handle: *mut sys::CUmemGenericAllocationHandle,
    osHandle: *mut c_void,
    shHandleType: sys::CUmemAllocationHandleType,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuMemImportFromShareableHandle,
            handle,
            osHandle,
            shHandleType,
        )
    }
}

/// The C function `cuMemMap`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html).
#[inline]
pub unsafe fn cuMemMap(
    ptr: sys::CUdeviceptr,
    size: usize,
    offset: usize,
    handle: sys::CUmemGenericAllocationHandle,
    flags: c_ulonglong,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call5(&symbols::cuMemMap, ptr, size, offset, handle, flags) }
}

/// The C function `cuMemMapArrayAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html).
#[inline]
pub unsafe fn cuMemMapArrayAsync(
    mapInfoList: *mut sys::CUarrayMapInfo,
    count: c_uint,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuMemMapArrayAsync, mapInfoList, count, hStream) }
}

/// The C function `cuMemRelease`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html).
#[inline]
pub unsafe fn cuMemRelease(
    handle: sys::CUmemGenericAllocationHandle,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuMemRelease, handle) }
}

/// The C function `cuMemRetainAllocationHandle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html).
#[inline]
pub unsafe fn cuMemRetainAllocationHandle(
    handle: *mut sys::CUmemGenericAllocationHandle,
    addr: *mut c_void,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuMemRetainAllocationHandle, handle, addr) }
}

/// The C function `cuMemSetAccess`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html).
#[inline]
pub unsafe fn cuMemSetAccess(
    ptr: sys::CUdeviceptr,
    size: usize,
    desc: *const sys::CUmemAccessDesc,
    count: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call4(&symbols::cuMemSetAccess, ptr, size, desc, count) }
}

/// The C function `cuMemUnmap`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html).
#[inline]
pub unsafe fn cuMemUnmap(
    ptr: sys::CUdeviceptr,
    size: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuMemUnmap, ptr, size) }
}
