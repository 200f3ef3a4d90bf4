// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=56c37a5a25af8b6c443e37ef1ad97e7a3cb77f539b8015ddd56201b6a9464165
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "result api".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Returns a message that explains a status.
///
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

/// Returns a short text that names a status.
///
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
