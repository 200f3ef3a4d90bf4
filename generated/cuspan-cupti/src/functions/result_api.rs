// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=7db09ecbaaa994946d25fe4fae7b93cadb1f4bd7485a18642862ce66f1a314d9
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "result api".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_char;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cuptiGetErrorMessage`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiGetErrorMessage(
    result: sys::CUptiResult,
    str: *mut *const c_char,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuptiGetErrorMessage, result, str) }
}

/// The C function `cuptiGetResultString`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiGetResultString(
    result: sys::CUptiResult,
    str: *mut *const c_char,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuptiGetResultString, result, str) }
}
