// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=8fd80dd990ef50a0050b1a4cec7e97cd8a05ea3f6d337e09ac1c4d34cec4c542
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "version".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_int;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Returns the newest CUDA release that the installed driver can run, as `1000 * major + 10 * minor`.
///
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
