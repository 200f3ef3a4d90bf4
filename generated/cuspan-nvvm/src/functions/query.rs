// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=18c665f4766f66817afaff17db8051ad74840634e66dd3fd83eb2a27186a02c4
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "query".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_int};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `nvvmIRVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/libnvvm-api/index.html).
#[inline]
pub unsafe fn nvvmIRVersion(
    majorIR: *mut c_int,
    minorIR: *mut c_int,
    majorDbg: *mut c_int,
    minorDbg: *mut c_int,
) -> Result<sys::nvvmResult, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::nvvmIRVersion, majorIR, minorIR, majorDbg, minorDbg)
    }
}

/// The C function `nvvmLLVMVersion`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/libnvvm-api/index.html).
#[inline]
pub unsafe fn nvvmLLVMVersion(
    arch: *const c_char,
    major: *mut c_int,
) -> Result<sys::nvvmResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvvmLLVMVersion, arch, major) }
}

/// The C function `nvvmVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/libnvvm-api/index.html).
#[inline]
pub unsafe fn nvvmVersion(
    major: *mut c_int,
    minor: *mut c_int,
) -> Result<sys::nvvmResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvvmVersion, major, minor) }
}
