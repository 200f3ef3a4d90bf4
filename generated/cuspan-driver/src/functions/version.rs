// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=f974dcad889ddd3fe158db5cb4d17e2589e32872e8039b0638bd5c90c314013c
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "version".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_int;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cuDriverGetVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VERSION.html).
#[inline]
pub unsafe fn cuDriverGetVersion(
    driverVersion: *mut c_int,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuDriverGetVersion, driverVersion) }
}
