// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=365c7efcd5877842fcc9d794e15e111fdf9752449b137b2c249afe9694b6213f
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "compilation".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_int};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `nvvmAddModuleToProgram`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/libnvvm-api/index.html).
#[inline]
pub unsafe fn nvvmAddModuleToProgram(
    prog: sys::nvvmProgram,
    buffer: *const c_char,
    size: usize,
    name: *const c_char,
) -> Result<sys::nvvmResult, Unavailable> {
    unsafe { Symbol::call4(&symbols::nvvmAddModuleToProgram, prog, buffer, size, name) }
}

/// The C function `nvvmCompileProgram`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/libnvvm-api/index.html).
#[inline]
pub unsafe fn nvvmCompileProgram(
    prog: sys::nvvmProgram,
    numOptions: c_int,
    options: *mut *const c_char,
) -> Result<sys::nvvmResult, Unavailable> {
    unsafe { Symbol::call3(&symbols::nvvmCompileProgram, prog, numOptions, options) }
}

/// The C function `nvvmCreateProgram`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/libnvvm-api/index.html).
#[inline]
pub unsafe fn nvvmCreateProgram(
    prog: *mut sys::nvvmProgram,
) -> Result<sys::nvvmResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvvmCreateProgram, prog) }
}

/// The C function `nvvmDestroyProgram`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/libnvvm-api/index.html).
#[inline]
pub unsafe fn nvvmDestroyProgram(
    prog: *mut sys::nvvmProgram,
) -> Result<sys::nvvmResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvvmDestroyProgram, prog) }
}

/// The C function `nvvmGetCompiledResult`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/libnvvm-api/index.html).
#[inline]
pub unsafe fn nvvmGetCompiledResult(
    prog: sys::nvvmProgram,
    buffer: *mut c_char,
) -> Result<sys::nvvmResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvvmGetCompiledResult, prog, buffer) }
}

/// The C function `nvvmGetCompiledResultSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/libnvvm-api/index.html).
#[inline]
pub unsafe fn nvvmGetCompiledResultSize(
    prog: sys::nvvmProgram,
    bufferSizeRet: *mut usize,
) -> Result<sys::nvvmResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvvmGetCompiledResultSize, prog, bufferSizeRet) }
}

/// The C function `nvvmGetProgramLog`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/libnvvm-api/index.html).
#[inline]
pub unsafe fn nvvmGetProgramLog(
    prog: sys::nvvmProgram,
    buffer: *mut c_char,
) -> Result<sys::nvvmResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvvmGetProgramLog, prog, buffer) }
}

/// The C function `nvvmGetProgramLogSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/libnvvm-api/index.html).
#[inline]
pub unsafe fn nvvmGetProgramLogSize(
    prog: sys::nvvmProgram,
    bufferSizeRet: *mut usize,
) -> Result<sys::nvvmResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvvmGetProgramLogSize, prog, bufferSizeRet) }
}

/// The C function `nvvmLazyAddModuleToProgram`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/libnvvm-api/index.html).
#[inline]
pub unsafe fn nvvmLazyAddModuleToProgram(
    prog: sys::nvvmProgram,
    buffer: *const c_char,
    size: usize,
    name: *const c_char,
) -> Result<sys::nvvmResult, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::nvvmLazyAddModuleToProgram, prog, buffer, size, name)
    }
}

/// The C function `nvvmVerifyProgram`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/libnvvm-api/index.html).
#[inline]
pub unsafe fn nvvmVerifyProgram(
    prog: sys::nvvmProgram,
    numOptions: c_int,
    options: *mut *const c_char,
) -> Result<sys::nvvmResult, Unavailable> {
    unsafe { Symbol::call3(&symbols::nvvmVerifyProgram, prog, numOptions, options) }
}
