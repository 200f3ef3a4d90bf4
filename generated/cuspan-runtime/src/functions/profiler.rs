// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=0b296213caf43e50449a4c48af1a497c9126aca89cf223ddfa6a8d14c32d0560
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "profiler".

#![allow(clippy::missing_safety_doc)]

use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cudaProfilerStart`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__PROFILER.html).
#[inline]
pub unsafe fn cudaProfilerStart() -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::cudaProfilerStart) }
}

/// The C function `cudaProfilerStop`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__PROFILER.html).
#[inline]
pub unsafe fn cudaProfilerStop() -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::cudaProfilerStop) }
}
