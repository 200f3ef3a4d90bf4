// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=1d501d876e9a34c4347b0362cbbb3468226c3c46003b4ef60d67f0293c51d2a9
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "linking".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_uint, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `nvJitLinkAddData`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
#[inline]
pub unsafe fn nvJitLinkAddData(
    handle: sys::nvJitLinkHandle,
    inputType: sys::nvJitLinkInputType,
    data: *const c_void,
    size: usize,
    name: *const c_char,
) -> Result<sys::nvJitLinkResult, Unavailable> {
    unsafe {
        Symbol::call5(&symbols::nvJitLinkAddData, handle, inputType, data, size, name)
    }
}

/// The C function `nvJitLinkAddFile`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
#[inline]
pub unsafe fn nvJitLinkAddFile(
    handle: sys::nvJitLinkHandle,
    inputType: sys::nvJitLinkInputType,
    fileName: *const c_char,
) -> Result<sys::nvJitLinkResult, Unavailable> {
    unsafe { Symbol::call3(&symbols::nvJitLinkAddFile, handle, inputType, fileName) }
}

/// The C function `nvJitLinkComplete`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
#[inline]
pub unsafe fn nvJitLinkComplete(
    handle: sys::nvJitLinkHandle,
) -> Result<sys::nvJitLinkResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvJitLinkComplete, handle) }
}

/// The C function `nvJitLinkCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
#[inline]
pub unsafe fn nvJitLinkCreate(
    handle: *mut sys::nvJitLinkHandle,
    numOptions: u32,
    options: *mut *const c_char,
) -> Result<sys::nvJitLinkResult, Unavailable> {
    unsafe { Symbol::call3(&symbols::nvJitLinkCreate, handle, numOptions, options) }
}

/// The C function `nvJitLinkDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
#[inline]
pub unsafe fn nvJitLinkDestroy(
    handle: *mut sys::nvJitLinkHandle,
) -> Result<sys::nvJitLinkResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvJitLinkDestroy, handle) }
}

/// The C function `nvJitLinkGetErrorLog`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
#[inline]
pub unsafe fn nvJitLinkGetErrorLog(
    handle: sys::nvJitLinkHandle,
    log: *mut c_char,
) -> Result<sys::nvJitLinkResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvJitLinkGetErrorLog, handle, log) }
}

/// The C function `nvJitLinkGetErrorLogSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
#[inline]
pub unsafe fn nvJitLinkGetErrorLogSize(
    handle: sys::nvJitLinkHandle,
    size: *mut usize,
) -> Result<sys::nvJitLinkResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvJitLinkGetErrorLogSize, handle, size) }
}

/// The C function `nvJitLinkGetInfoLog`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
#[inline]
pub unsafe fn nvJitLinkGetInfoLog(
    handle: sys::nvJitLinkHandle,
    log: *mut c_char,
) -> Result<sys::nvJitLinkResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvJitLinkGetInfoLog, handle, log) }
}

/// The C function `nvJitLinkGetInfoLogSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
#[inline]
pub unsafe fn nvJitLinkGetInfoLogSize(
    handle: sys::nvJitLinkHandle,
    size: *mut usize,
) -> Result<sys::nvJitLinkResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvJitLinkGetInfoLogSize, handle, size) }
}

/// The C function `nvJitLinkGetLinkedCubin`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
#[inline]
pub unsafe fn nvJitLinkGetLinkedCubin(
    handle: sys::nvJitLinkHandle,
    cubin: *mut c_void,
) -> Result<sys::nvJitLinkResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvJitLinkGetLinkedCubin, handle, cubin) }
}

/// The C function `nvJitLinkGetLinkedCubinSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
#[inline]
pub unsafe fn nvJitLinkGetLinkedCubinSize(
    handle: sys::nvJitLinkHandle,
    size: *mut usize,
) -> Result<sys::nvJitLinkResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvJitLinkGetLinkedCubinSize, handle, size) }
}

/// The C function `nvJitLinkGetLinkedLTOIR`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
#[inline]
pub unsafe fn nvJitLinkGetLinkedLTOIR(
    handle: sys::nvJitLinkHandle,
    ltoir: *mut c_void,
) -> Result<sys::nvJitLinkResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvJitLinkGetLinkedLTOIR, handle, ltoir) }
}

/// The C function `nvJitLinkGetLinkedLTOIRSize`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
#[inline]
pub unsafe fn nvJitLinkGetLinkedLTOIRSize(
    handle: sys::nvJitLinkHandle,
    size: *mut usize,
) -> Result<sys::nvJitLinkResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvJitLinkGetLinkedLTOIRSize, handle, size) }
}

/// The C function `nvJitLinkGetLinkedPtx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
#[inline]
pub unsafe fn nvJitLinkGetLinkedPtx(
    handle: sys::nvJitLinkHandle,
    ptx: *mut c_char,
) -> Result<sys::nvJitLinkResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvJitLinkGetLinkedPtx, handle, ptx) }
}

/// The C function `nvJitLinkGetLinkedPtxSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
#[inline]
pub unsafe fn nvJitLinkGetLinkedPtxSize(
    handle: sys::nvJitLinkHandle,
    size: *mut usize,
) -> Result<sys::nvJitLinkResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvJitLinkGetLinkedPtxSize, handle, size) }
}

/// The C function `nvJitLinkVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
#[inline]
pub unsafe fn nvJitLinkVersion(
    major: *mut c_uint,
    minor: *mut c_uint,
) -> Result<sys::nvJitLinkResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvJitLinkVersion, major, minor) }
}
