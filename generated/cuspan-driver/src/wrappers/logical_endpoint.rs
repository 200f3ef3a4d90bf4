// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=0f6045ad854e579d4972f2ecedad43adcf7a1e4e4223999e367feec7f3f85980
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "logical endpoint".

use core::ffi::{c_int, c_ulonglong, c_void};
use core::ptr;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cuLogicalEndpointAddDevice`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuLogicalEndpointAddDevice"))]
#[inline]
pub unsafe fn logical_endpoint_add_device(
    le_id: sys::CUlogicalEndpointId,
    dev: sys::CUdevice,
) -> Result<(), Error> {
    check(
        "cuLogicalEndpointAddDevice",
        unsafe { sys::cuLogicalEndpointAddDevice(le_id, dev) },
    )
}

/// Calls `cuLogicalEndpointBindAddr`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html).
///
/// # Safety
///
/// - `ptr` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuLogicalEndpointBindAddr"))]
#[inline]
pub unsafe fn logical_endpoint_bind_addr(
    le_id: sys::CUlogicalEndpointId,
    dev: sys::CUdevice,
    offset: sys::cuuint64_t,
    ptr: *mut c_void,
    size: sys::cuuint64_t,
    flags: c_ulonglong,
) -> Result<(), Error> {
    check(
        "cuLogicalEndpointBindAddr",
        unsafe { sys::cuLogicalEndpointBindAddr(le_id, dev, offset, ptr, size, flags) },
    )
}

/// Calls `cuLogicalEndpointBindMem`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html).
///
/// # Safety
///
/// - `mem_handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuLogicalEndpointBindMem"))]
#[inline]
pub unsafe fn logical_endpoint_bind_mem(
    le_id: sys::CUlogicalEndpointId,
    dev: sys::CUdevice,
    offset: sys::cuuint64_t,
    mem_handle: sys::CUmemGenericAllocationHandle,
    mem_offset: sys::cuuint64_t,
    size: sys::cuuint64_t,
    flags: c_ulonglong,
) -> Result<(), Error> {
    check(
        "cuLogicalEndpointBindMem",
        unsafe {
            sys::cuLogicalEndpointBindMem(
                le_id,
                dev,
                offset,
                mem_handle,
                mem_offset,
                size,
                flags,
            )
        },
    )
}

/// Calls `cuLogicalEndpointCreate`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuLogicalEndpointCreate"))]
#[inline]
pub unsafe fn logical_endpoint_create(
    le_id: sys::CUlogicalEndpointId,
    prop: &sys::CUlogicalEndpointProp,
) -> Result<(), Error> {
    check(
        "cuLogicalEndpointCreate",
        unsafe { sys::cuLogicalEndpointCreate(le_id, ptr::from_ref(prop)) },
    )
}

/// Calls `cuLogicalEndpointDestroy`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuLogicalEndpointDestroy"))]
#[inline]
pub unsafe fn logical_endpoint_destroy(
    le_id: sys::CUlogicalEndpointId,
) -> Result<(), Error> {
    check("cuLogicalEndpointDestroy", unsafe { sys::cuLogicalEndpointDestroy(le_id) })
}

/// Calls `cuLogicalEndpointExport`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html).
///
/// # Safety
///
/// - `handle` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuLogicalEndpointExport"))]
#[inline]
pub unsafe fn logical_endpoint_export(
    handle: *mut c_void,
    le_id: sys::CUlogicalEndpointId,
    handle_type: sys::CUlogicalEndpointIpcHandleType,
) -> Result<(), Error> {
    check(
        "cuLogicalEndpointExport",
        unsafe { sys::cuLogicalEndpointExport(handle, le_id, handle_type) },
    )
}

/// Calls `cuLogicalEndpointGetLimits`, and returns `bindAlignment` and `maxSize`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuLogicalEndpointGetLimits"))]
#[inline]
pub unsafe fn logical_endpoint_get_limits(
    prop: &sys::CUlogicalEndpointProp,
) -> Result<(sys::cuuint64_t, sys::cuuint64_t), Error> {
    let mut bind_alignment = 0;
    let mut max_size = 0;
    check_for(
        "cuLogicalEndpointGetLimits",
        unsafe {
            sys::cuLogicalEndpointGetLimits(
                &raw mut bind_alignment,
                &raw mut max_size,
                ptr::from_ref(prop),
            )
        },
        (bind_alignment, max_size),
    )
}

/// Calls `cuLogicalEndpointIdRelease`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuLogicalEndpointIdRelease"))]
#[inline]
pub unsafe fn logical_endpoint_id_release(
    base_le_id: sys::CUlogicalEndpointId,
    count: sys::cuuint32_t,
) -> Result<(), Error> {
    check(
        "cuLogicalEndpointIdRelease",
        unsafe { sys::cuLogicalEndpointIdRelease(base_le_id, count) },
    )
}

/// Calls `cuLogicalEndpointIdReserve`, and returns `baseLeId`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuLogicalEndpointIdReserve"))]
#[inline]
pub unsafe fn logical_endpoint_id_reserve(
    count: sys::cuuint32_t,
) -> Result<sys::CUlogicalEndpointId, Error> {
    let mut base_le_id = 0;
    check_for(
        "cuLogicalEndpointIdReserve",
        unsafe { sys::cuLogicalEndpointIdReserve(&raw mut base_le_id, count) },
        base_le_id,
    )
}

/// Calls `cuLogicalEndpointImport`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html).
///
/// # Safety
///
/// - `handle` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuLogicalEndpointImport"))]
#[inline]
pub unsafe fn logical_endpoint_import(
    le_id: sys::CUlogicalEndpointId,
    handle: *const c_void,
    handle_type: sys::CUlogicalEndpointIpcHandleType,
) -> Result<(), Error> {
    check(
        "cuLogicalEndpointImport",
        unsafe { sys::cuLogicalEndpointImport(le_id, handle, handle_type) },
    )
}

/// Calls `cuLogicalEndpointQuery`, and returns `queryStatus`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuLogicalEndpointQuery"))]
#[inline]
pub unsafe fn logical_endpoint_query(
    le_id: sys::CUlogicalEndpointId,
    count: sys::cuuint32_t,
) -> Result<c_int, Error> {
    let mut query_status = 0;
    check_for(
        "cuLogicalEndpointQuery",
        unsafe { sys::cuLogicalEndpointQuery(le_id, count, &raw mut query_status) },
        query_status,
    )
}

/// Calls `cuLogicalEndpointUnbind`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuLogicalEndpointUnbind"))]
#[inline]
pub unsafe fn logical_endpoint_unbind(
    le_id: sys::CUlogicalEndpointId,
    dev: sys::CUdevice,
    offset: sys::cuuint64_t,
    size: sys::cuuint64_t,
) -> Result<(), Error> {
    check(
        "cuLogicalEndpointUnbind",
        unsafe { sys::cuLogicalEndpointUnbind(le_id, dev, offset, size) },
    )
}
