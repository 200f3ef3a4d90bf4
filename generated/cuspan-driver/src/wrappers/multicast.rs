// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=56873e590e46931f88e08cd77536dd015e3a1683ba261fa8e2671a1661dcf679
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "multicast".

use core::ffi::c_ulonglong;
use core::ptr;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cuMulticastAddDevice`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html).
///
/// # Safety
///
/// - `mc_handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMulticastAddDevice"))]
#[inline]
pub unsafe fn multicast_add_device(
    mc_handle: sys::CUmemGenericAllocationHandle,
    dev: sys::CUdevice,
) -> Result<(), Error> {
    check("cuMulticastAddDevice", unsafe { sys::cuMulticastAddDevice(mc_handle, dev) })
}

/// Calls `cuMulticastBindAddr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html).
///
/// # Safety
///
/// - `mc_handle` must be a live handle, or a special value that the reference allows.
/// - `memptr` must name device memory or an object that is still valid, for all that the call does with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMulticastBindAddr"))]
#[inline]
pub unsafe fn multicast_bind_addr(
    mc_handle: sys::CUmemGenericAllocationHandle,
    mc_offset: usize,
    memptr: sys::CUdeviceptr,
    size: usize,
    flags: c_ulonglong,
) -> Result<(), Error> {
    check(
        "cuMulticastBindAddr",
        unsafe { sys::cuMulticastBindAddr(mc_handle, mc_offset, memptr, size, flags) },
    )
}

/// Calls `cuMulticastBindAddr_v2`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html).
///
/// # Safety
///
/// - `mc_handle` must be a live handle, or a special value that the reference allows.
/// - `memptr` must name device memory or an object that is still valid, for all that the call does with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMulticastBindAddr_v2"))]
#[inline]
pub unsafe fn multicast_bind_addr_v2(
    mc_handle: sys::CUmemGenericAllocationHandle,
    dev: sys::CUdevice,
    mc_offset: usize,
    memptr: sys::CUdeviceptr,
    size: usize,
    flags: c_ulonglong,
) -> Result<(), Error> {
    check(
        "cuMulticastBindAddr_v2",
        unsafe {
            sys::cuMulticastBindAddr_v2(mc_handle, dev, mc_offset, memptr, size, flags)
        },
    )
}

/// Calls `cuMulticastBindMem`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html).
///
/// # Safety
///
/// - `mc_handle` must be a live handle, or a special value that the reference allows.
/// - `mem_handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMulticastBindMem"))]
#[inline]
pub unsafe fn multicast_bind_mem(
    mc_handle: sys::CUmemGenericAllocationHandle,
    mc_offset: usize,
    mem_handle: sys::CUmemGenericAllocationHandle,
    mem_offset: usize,
    size: usize,
    flags: c_ulonglong,
) -> Result<(), Error> {
    check(
        "cuMulticastBindMem",
        unsafe {
            sys::cuMulticastBindMem(
                mc_handle,
                mc_offset,
                mem_handle,
                mem_offset,
                size,
                flags,
            )
        },
    )
}

/// Calls `cuMulticastBindMem_v2`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html).
///
/// # Safety
///
/// - `mc_handle` must be a live handle, or a special value that the reference allows.
/// - `mem_handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMulticastBindMem_v2"))]
#[inline]
pub unsafe fn multicast_bind_mem_v2(
    mc_handle: sys::CUmemGenericAllocationHandle,
    dev: sys::CUdevice,
    mc_offset: usize,
    mem_handle: sys::CUmemGenericAllocationHandle,
    mem_offset: usize,
    size: usize,
    flags: c_ulonglong,
) -> Result<(), Error> {
    check(
        "cuMulticastBindMem_v2",
        unsafe {
            sys::cuMulticastBindMem_v2(
                mc_handle,
                dev,
                mc_offset,
                mem_handle,
                mem_offset,
                size,
                flags,
            )
        },
    )
}

/// Calls `cuMulticastCreate`, and returns `mcHandle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMulticastCreate"))]
#[inline]
pub unsafe fn multicast_create(
    prop: &sys::CUmulticastObjectProp,
) -> Result<sys::CUmemGenericAllocationHandle, Error> {
    let mut mc_handle = 0;
    check_for(
        "cuMulticastCreate",
        unsafe { sys::cuMulticastCreate(&raw mut mc_handle, ptr::from_ref(prop)) },
        mc_handle,
    )
}

/// Calls `cuMulticastGetGranularity`, and returns `granularity`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html).
#[doc(alias("cuMulticastGetGranularity"))]
#[inline]
pub fn multicast_get_granularity(
    prop: &sys::CUmulticastObjectProp,
    option: sys::CUmulticastGranularity_flags,
) -> Result<usize, Error> {
    let mut granularity = 0;
    check_for(
        "cuMulticastGetGranularity",
        unsafe {
            sys::cuMulticastGetGranularity(
                &raw mut granularity,
                ptr::from_ref(prop),
                option,
            )
        },
        granularity,
    )
}

/// Calls `cuMulticastUnbind`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html).
///
/// # Safety
///
/// - `mc_handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMulticastUnbind"))]
#[inline]
pub unsafe fn multicast_unbind(
    mc_handle: sys::CUmemGenericAllocationHandle,
    dev: sys::CUdevice,
    mc_offset: usize,
    size: usize,
) -> Result<(), Error> {
    check(
        "cuMulticastUnbind",
        unsafe { sys::cuMulticastUnbind(mc_handle, dev, mc_offset, size) },
    )
}
