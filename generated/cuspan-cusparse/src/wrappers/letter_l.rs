// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=0150bdaf05c1334b8965b7f8de6bc0ea453adcc8ec7f7c87392962a0e96851ae
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter l".

use core::ffi::c_int;
use std::path::Path;
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Turns cuSPARSE's log off for the rest of the process.
///
/// Calls `cusparseLoggerForceDisable`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[doc(alias("cusparseLoggerForceDisable"))]
#[inline]
pub fn logger_force_disable() -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseLoggerForceDisable)?;
    check("cusparseLoggerForceDisable", unsafe { sys::cusparseLoggerForceDisable() })
}

/// Opens the file at a path, and sends cuSPARSE's log to it.
///
/// Calls `cusparseLoggerOpenFile`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - No other thread may be inside cuSPARSE, since the whole process shares the logger.
#[doc(alias("cusparseLoggerOpenFile"))]
#[inline]
pub unsafe fn logger_open_file(log_file: impl AsRef<Path>) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseLoggerOpenFile)?;
    let log_file = call::path("cusparseLoggerOpenFile", "log_file", log_file.as_ref())?;
    check(
        "cusparseLoggerOpenFile",
        unsafe { sys::cusparseLoggerOpenFile(log_file.as_ptr()) },
    )
}

/// Sets the function that receives each message of cuSPARSE's log.
///
/// Calls `cusparseLoggerSetCallback`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `callback` must be sound to call, from any thread, for as long as the library keeps it.
/// - No other thread may be inside cuSPARSE, since the whole process shares the logger.
#[doc(alias("cusparseLoggerSetCallback"))]
#[inline]
pub unsafe fn logger_set_callback(
    callback: sys::cusparseLoggerCallback_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseLoggerSetCallback)?;
    check(
        "cusparseLoggerSetCallback",
        unsafe { sys::cusparseLoggerSetCallback(callback) },
    )
}

/// Sends cuSPARSE's log to a C `FILE` that is already open.
///
/// Calls `cusparseLoggerSetFile`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `file` is used after the call returns, and must stay valid until the library is done with it.
/// - No other thread may be inside cuSPARSE, since the whole process shares the logger.
/// - The file must stay open for writing until the log is sent elsewhere.
#[doc(alias("cusparseLoggerSetFile"))]
#[inline]
pub unsafe fn logger_set_file(file: *mut sys::FILE) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseLoggerSetFile)?;
    check("cusparseLoggerSetFile", unsafe { sys::cusparseLoggerSetFile(file) })
}

/// Sets how much cuSPARSE logs, from 0 for nothing to 5 for every call.
///
/// Calls `cusparseLoggerSetLevel`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[doc(alias("cusparseLoggerSetLevel"))]
#[inline]
pub fn logger_set_level(level: c_int) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseLoggerSetLevel)?;
    check("cusparseLoggerSetLevel", unsafe { sys::cusparseLoggerSetLevel(level) })
}

/// Chooses the kinds of message that cuSPARSE logs, with one bit for each kind.
///
/// Calls `cusparseLoggerSetMask`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[doc(alias("cusparseLoggerSetMask"))]
#[inline]
pub fn logger_set_mask(mask: c_int) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseLoggerSetMask)?;
    check("cusparseLoggerSetMask", unsafe { sys::cusparseLoggerSetMask(mask) })
}
