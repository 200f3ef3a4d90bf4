// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=a5c19c767a357c18f5d25caa997a6addb84e3b636f7532f97875afcd09b4135e
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter l".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_int};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Turns the log of cuBLAS calls on or off for the process, and chooses where it goes.
///
/// The C function `cublasLoggerConfigure`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasLoggerConfigure(
    logIsOn: c_int,
    logToStdOut: c_int,
    logToStdErr: c_int,
    logFileName: *const c_char,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cublasLoggerConfigure,
            logIsOn,
            logToStdOut,
            logToStdErr,
            logFileName,
        )
    }
}
