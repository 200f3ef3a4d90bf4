// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=5296289ac37a5c125dea58cbef8ac2ad06897000443a406fa9c568d66ce091a8
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "logical endpoint".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_ulonglong, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cuLogicalEndpointAddDevice`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html).
#[inline]
pub unsafe fn cuLogicalEndpointAddDevice(
    leId: sys::CUlogicalEndpointId,
    dev: sys::CUdevice,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuLogicalEndpointAddDevice, leId, dev) }
}

/// The C function `cuLogicalEndpointBindAddr`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html).
#[inline]
pub unsafe fn cuLogicalEndpointBindAddr(
    leId: sys::CUlogicalEndpointId,
    dev: sys::CUdevice,
    offset: sys::cuuint64_t,
    ptr: *mut c_void,
    size: sys::cuuint64_t,
    flags: c_ulonglong,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cuLogicalEndpointBindAddr,
            leId,
            dev,
            offset,
            ptr,
            size,
            flags,
        )
    }
}

/// The C function `cuLogicalEndpointBindMem`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html).
#[inline]
pub unsafe fn cuLogicalEndpointBindMem(
    leId: sys::CUlogicalEndpointId,
    dev: sys::CUdevice,
    offset: sys::cuuint64_t,
    memHandle: sys::CUmemGenericAllocationHandle,
    memOffset: sys::cuuint64_t,
    size: sys::cuuint64_t,
    flags: c_ulonglong,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cuLogicalEndpointBindMem,
            leId,
            dev,
            offset,
            memHandle,
            memOffset,
            size,
            flags,
        )
    }
}

/// The C function `cuLogicalEndpointCreate`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html).
#[inline]
pub unsafe fn cuLogicalEndpointCreate(
    leId: sys::CUlogicalEndpointId,
    prop: *const sys::CUlogicalEndpointProp,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuLogicalEndpointCreate, leId, prop) }
}

/// The C function `cuLogicalEndpointDestroy`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html).
#[inline]
pub unsafe fn cuLogicalEndpointDestroy(
    leId: sys::CUlogicalEndpointId,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuLogicalEndpointDestroy, leId) }
}

/// The C function `cuLogicalEndpointExport`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html).
#[inline]
pub unsafe fn cuLogicalEndpointExport(
    handle: *mut c_void,
    leId: sys::CUlogicalEndpointId,
    handleType: sys::CUlogicalEndpointIpcHandleType,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuLogicalEndpointExport, handle, leId, handleType) }
}

/// The C function `cuLogicalEndpointGetLimits`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html).
#[inline]
pub unsafe fn cuLogicalEndpointGetLimits(
    bindAlignment: *mut sys::cuuint64_t,
    maxSize: *mut sys::cuuint64_t,
    prop: *const sys::CUlogicalEndpointProp,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cuLogicalEndpointGetLimits, bindAlignment, maxSize, prop)
    }
}

/// The C function `cuLogicalEndpointIdRelease`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html).
#[inline]
pub unsafe fn cuLogicalEndpointIdRelease(
    baseLeId: sys::CUlogicalEndpointId,
    count: sys::cuuint32_t,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuLogicalEndpointIdRelease, baseLeId, count) }
}

/// The C function `cuLogicalEndpointIdReserve`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html).
#[inline]
pub unsafe fn cuLogicalEndpointIdReserve(
    baseLeId: *mut sys::CUlogicalEndpointId,
    count: sys::cuuint32_t,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuLogicalEndpointIdReserve, baseLeId, count) }
}

/// The C function `cuLogicalEndpointImport`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html).
#[inline]
pub unsafe fn cuLogicalEndpointImport(
    leId: sys::CUlogicalEndpointId,
    handle: *const c_void,
    handleType: sys::CUlogicalEndpointIpcHandleType,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuLogicalEndpointImport, leId, handle, handleType) }
}

/// The C function `cuLogicalEndpointQuery`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html).
#[inline]
pub unsafe fn cuLogicalEndpointQuery(
    leId: sys::CUlogicalEndpointId,
    count: sys::cuuint32_t,
    queryStatus: *mut c_int,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuLogicalEndpointQuery, leId, count, queryStatus) }
}

/// The C function `cuLogicalEndpointUnbind`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html).
#[inline]
pub unsafe fn cuLogicalEndpointUnbind(
    leId: sys::CUlogicalEndpointId,
    dev: sys::CUdevice,
    offset: sys::cuuint64_t,
    size: sys::cuuint64_t,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call4(&symbols::cuLogicalEndpointUnbind, leId, dev, offset, size) }
}
