// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=cb65a349f3f44847c81341130541120dca0fcbac63e33dda534b54113c563a97
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "creation".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_uint, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `nvFatbinAddCubin`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvfatbin/index.html).
#[inline]
pub unsafe fn nvFatbinAddCubin(
    handle: sys::nvFatbinHandle,
    code: *const c_void,
    size: usize,
    arch: *const c_char,
    identifier: *const c_char,
) -> Result<sys::nvFatbinResult, Unavailable> {
    unsafe {
        Symbol::call5(&symbols::nvFatbinAddCubin, handle, code, size, arch, identifier)
    }
}

/// The C function `nvFatbinAddIndex`.
///
/// Since CUDA 12.5.
/// [Reference](https://docs.nvidia.com/cuda/nvfatbin/index.html).
#[inline]
pub unsafe fn nvFatbinAddIndex(
    handle: sys::nvFatbinHandle,
    code: *const c_void,
    size: usize,
    identifier: *const c_char,
) -> Result<sys::nvFatbinResult, Unavailable> {
    unsafe { Symbol::call4(&symbols::nvFatbinAddIndex, handle, code, size, identifier) }
}

/// The C function `nvFatbinAddLTOIR`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvfatbin/index.html).
#[inline]
pub unsafe fn nvFatbinAddLTOIR(
    handle: sys::nvFatbinHandle,
    code: *const c_void,
    size: usize,
    arch: *const c_char,
    identifier: *const c_char,
    optionsCmdLine: *const c_char,
) -> Result<sys::nvFatbinResult, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::nvFatbinAddLTOIR,
            handle,
            code,
            size,
            arch,
            identifier,
            optionsCmdLine,
        )
    }
}

/// The C function `nvFatbinAddPTX`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvfatbin/index.html).
#[inline]
pub unsafe fn nvFatbinAddPTX(
    handle: sys::nvFatbinHandle,
    code: *const c_char,
    size: usize,
    arch: *const c_char,
    identifier: *const c_char,
    optionsCmdLine: *const c_char,
) -> Result<sys::nvFatbinResult, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::nvFatbinAddPTX,
            handle,
            code,
            size,
            arch,
            identifier,
            optionsCmdLine,
        )
    }
}

/// The C function `nvFatbinAddReloc`.
///
/// Since CUDA 12.5.
/// [Reference](https://docs.nvidia.com/cuda/nvfatbin/index.html).
#[inline]
pub unsafe fn nvFatbinAddReloc(
    handle: sys::nvFatbinHandle,
    code: *const c_void,
    size: usize,
) -> Result<sys::nvFatbinResult, Unavailable> {
    unsafe { Symbol::call3(&symbols::nvFatbinAddReloc, handle, code, size) }
}

/// The C function `nvFatbinAddTileIR`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/nvfatbin/index.html).
#[inline]
pub unsafe fn nvFatbinAddTileIR(
    handle: sys::nvFatbinHandle,
    code: *const c_void,
    size: usize,
    identifier: *const c_char,
    optionsCmdLine: *const c_char,
) -> Result<sys::nvFatbinResult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::nvFatbinAddTileIR,
            handle,
            code,
            size,
            identifier,
            optionsCmdLine,
        )
    }
}

/// The C function `nvFatbinCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvfatbin/index.html).
#[inline]
pub unsafe fn nvFatbinCreate(
    handle_indirect: *mut sys::nvFatbinHandle,
    options: *mut *const c_char,
    optionsCount: usize,
) -> Result<sys::nvFatbinResult, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::nvFatbinCreate, handle_indirect, options, optionsCount)
    }
}

/// The C function `nvFatbinDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvfatbin/index.html).
#[inline]
pub unsafe fn nvFatbinDestroy(
    handle_indirect: *mut sys::nvFatbinHandle,
) -> Result<sys::nvFatbinResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvFatbinDestroy, handle_indirect) }
}

/// The C function `nvFatbinGet`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvfatbin/index.html).
#[inline]
pub unsafe fn nvFatbinGet(
    handle: sys::nvFatbinHandle,
    buffer: *mut c_void,
) -> Result<sys::nvFatbinResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvFatbinGet, handle, buffer) }
}

/// The C function `nvFatbinSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvfatbin/index.html).
#[inline]
pub unsafe fn nvFatbinSize(
    handle: sys::nvFatbinHandle,
    size: *mut usize,
) -> Result<sys::nvFatbinResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvFatbinSize, handle, size) }
}

/// The C function `nvFatbinVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvfatbin/index.html).
#[inline]
pub unsafe fn nvFatbinVersion(
    major: *mut c_uint,
    minor: *mut c_uint,
) -> Result<sys::nvFatbinResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvFatbinVersion, major, minor) }
}
