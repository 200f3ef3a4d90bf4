// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=9f81b8a9c4249100fa0dc13b2708c13eb0185033635c48af9f5ff058efc44114
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "primary ctx".

use core::ffi::{c_int, c_uint};
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cuDevicePrimaryCtxGetState`, and returns `flags` and `active`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PRIMARY__CTX.html).
#[doc(alias("cuDevicePrimaryCtxGetState"))]
#[inline]
pub fn device_primary_ctx_get_state(
    dev: sys::CUdevice,
) -> Result<(c_uint, c_int), Error> {
    let mut flags = 0;
    let mut active = 0;
    check_for(
        "cuDevicePrimaryCtxGetState",
        unsafe { sys::cuDevicePrimaryCtxGetState(dev, &raw mut flags, &raw mut active) },
        (flags, active),
    )
}

/// Calls `cuDevicePrimaryCtxRelease_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PRIMARY__CTX.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuDevicePrimaryCtxRelease_v2", "cuDevicePrimaryCtxRelease"))]
#[inline]
pub unsafe fn device_primary_ctx_release(dev: sys::CUdevice) -> Result<(), Error> {
    check(
        "cuDevicePrimaryCtxRelease_v2",
        unsafe { sys::cuDevicePrimaryCtxRelease_v2(dev) },
    )
}

/// Calls `cuDevicePrimaryCtxReset_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PRIMARY__CTX.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuDevicePrimaryCtxReset_v2", "cuDevicePrimaryCtxReset"))]
#[inline]
pub unsafe fn device_primary_ctx_reset(dev: sys::CUdevice) -> Result<(), Error> {
    check("cuDevicePrimaryCtxReset_v2", unsafe { sys::cuDevicePrimaryCtxReset_v2(dev) })
}

/// Calls `cuDevicePrimaryCtxRetain`, and returns `pctx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PRIMARY__CTX.html).
#[doc(alias("cuDevicePrimaryCtxRetain"))]
#[inline]
pub fn device_primary_ctx_retain(dev: sys::CUdevice) -> Result<sys::CUcontext, Error> {
    let mut pctx = sys::CUcontext::default();
    check_for(
        "cuDevicePrimaryCtxRetain",
        unsafe { sys::cuDevicePrimaryCtxRetain(&raw mut pctx, dev) },
        pctx,
    )
}

/// Calls `cuDevicePrimaryCtxSetFlags_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PRIMARY__CTX.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuDevicePrimaryCtxSetFlags_v2", "cuDevicePrimaryCtxSetFlags"))]
#[inline]
pub unsafe fn device_primary_ctx_set_flags(
    dev: sys::CUdevice,
    flags: sys::CUctx_flags,
) -> Result<(), Error> {
    check(
        "cuDevicePrimaryCtxSetFlags_v2",
        unsafe { sys::cuDevicePrimaryCtxSetFlags_v2(dev, flags.0 as _) },
    )
}
