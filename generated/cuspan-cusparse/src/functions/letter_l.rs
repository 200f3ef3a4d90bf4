// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=14fca87f24e57f6db46eb2612decc3aa94ea4af5dfaf9598fdd7da7eaf49e061
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter l".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_int};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Turns cuSPARSE's log off for the rest of the process.
///
/// The C function `cusparseLoggerForceDisable`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseLoggerForceDisable() -> Result<
    sys::cusparseStatus_t,
    Unavailable,
> {
    unsafe { Symbol::call0(&symbols::cusparseLoggerForceDisable) }
}

/// Opens the file at a path, and sends cuSPARSE's log to it.
///
/// The C function `cusparseLoggerOpenFile`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseLoggerOpenFile(
    logFile: *const c_char,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseLoggerOpenFile, logFile) }
}

/// Sets the function that receives each message of cuSPARSE's log.
///
/// The C function `cusparseLoggerSetCallback`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseLoggerSetCallback(
    callback: sys::cusparseLoggerCallback_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseLoggerSetCallback, callback) }
}

/// Sends cuSPARSE's log to a C `FILE` that is already open.
///
/// The C function `cusparseLoggerSetFile`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseLoggerSetFile(
    file: *mut sys::FILE,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseLoggerSetFile, file) }
}

/// Sets how much cuSPARSE logs, from 0 for nothing to 5 for every call.
///
/// The C function `cusparseLoggerSetLevel`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseLoggerSetLevel(
    level: c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseLoggerSetLevel, level) }
}

/// Chooses the kinds of message that cuSPARSE logs, with one bit for each kind.
///
/// The C function `cusparseLoggerSetMask`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseLoggerSetMask(
    mask: c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseLoggerSetMask, mask) }
}
