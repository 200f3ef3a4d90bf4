// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=8102fa91cd3f2673d8d1abac073e2cf501ca3739c78d087af3e3a6b2fd3dd128
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "clock control api".

use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cuptiClockControlGetStatus`, and returns `pStatus`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `ctx` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiClockControlGetStatus"))]
#[inline]
pub unsafe fn clock_control_get_status(
    ctx: sys::CUcontext,
) -> Result<sys::CUpti_ClockControl_Status, Error> {
    let mut status_ = sys::CUpti_ClockControl_Status::default();
    check_for(
        "cuptiClockControlGetStatus",
        unsafe { sys::cuptiClockControlGetStatus(ctx, &raw mut status_) },
        status_,
    )
}

/// Calls `cuptiClockControlLock`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `ctx` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiClockControlLock"))]
#[inline]
pub unsafe fn clock_control_lock(
    ctx: sys::CUcontext,
    mode: sys::CUpti_ClockControl_Mode,
) -> Result<(), Error> {
    check("cuptiClockControlLock", unsafe { sys::cuptiClockControlLock(ctx, mode) })
}

/// Calls `cuptiClockControlUnlock`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiClockControlUnlock"))]
#[inline]
pub unsafe fn clock_control_unlock() -> Result<(), Error> {
    check("cuptiClockControlUnlock", unsafe { sys::cuptiClockControlUnlock() })
}
