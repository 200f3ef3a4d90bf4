// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=a31991e13746217ea049d3f1a5bc9981294cb1acef38f509e845d866b33ac4c1
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter g".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_int;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Returns one part of the loaded cuSOLVER's version: major, minor or patch.
///
/// The C function `cusolverGetProperty`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverGetProperty(
    type_: sys::libraryPropertyType,
    value: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusolverGetProperty, type_, value) }
}

/// Returns the version of the loaded cuSOLVER as one number.
///
/// The C function `cusolverGetVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverGetVersion(
    version: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverGetVersion, version) }
}
