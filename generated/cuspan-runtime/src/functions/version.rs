// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=c9d94d1481633c4acd05c6d47d7ed46cc2779b3ac96b8ca7586aebd876f30f34
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "version".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_int;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cudaDriverGetVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART____VERSION.html).
#[inline]
pub unsafe fn cudaDriverGetVersion(
    driverVersion: *mut c_int,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaDriverGetVersion, driverVersion) }
}

/// The C function `cudaRuntimeGetVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART____VERSION.html).
#[inline]
pub unsafe fn cudaRuntimeGetVersion(
    runtimeVersion: *mut c_int,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaRuntimeGetVersion, runtimeVersion) }
}
