// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=d049fe7e11af7c7a6f8c399107b89f13bf21a5df9da1d1edec5c9508d8ab7702
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "clock control api".

#![allow(clippy::missing_safety_doc)]

use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cuptiClockControlGetStatus`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiClockControlGetStatus(
    ctx: sys::CUcontext,
    pStatus: *mut sys::CUpti_ClockControl_Status,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuptiClockControlGetStatus, ctx, pStatus) }
}

/// The C function `cuptiClockControlLock`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiClockControlLock(
    ctx: sys::CUcontext,
    mode: sys::CUpti_ClockControl_Mode,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuptiClockControlLock, ctx, mode) }
}

/// The C function `cuptiClockControlUnlock`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiClockControlUnlock() -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call0(&symbols::cuptiClockControlUnlock) }
}
