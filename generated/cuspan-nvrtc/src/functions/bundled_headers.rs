// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=79f74df7171ea2261fee7ccacad29a2fc5fed34894e3de152a19c29f85dd6579
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "bundled headers".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_uint};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `nvrtcGetBundledHeadersInfo`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[inline]
pub unsafe fn nvrtcGetBundledHeadersInfo(
    info: *mut sys::nvrtcBundledHeadersInfo,
    errorLog: *mut *const c_char,
) -> Result<sys::nvrtcResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvrtcGetBundledHeadersInfo, info, errorLog) }
}

/// The C function `nvrtcInstallBundledHeaders`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[inline]
pub unsafe fn nvrtcInstallBundledHeaders(
    installPath: *const c_char,
    flags: c_uint,
    errorLog: *mut *const c_char,
) -> Result<sys::nvrtcResult, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::nvrtcInstallBundledHeaders, installPath, flags, errorLog)
    }
}

/// The C function `nvrtcRemoveBundledHeaders`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[inline]
pub unsafe fn nvrtcRemoveBundledHeaders(
    installPath: *const c_char,
    errorLog: *mut *const c_char,
) -> Result<sys::nvrtcResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvrtcRemoveBundledHeaders, installPath, errorLog) }
}
