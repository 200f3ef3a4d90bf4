// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=f54cc841d09b118b8e2459b6277e7113bfb78c3effb1a60e9677720a30facaab
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "profiler".

use crate::error::{Error, check};
use crate::sys;

/// Calls `cudaProfilerStart`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__PROFILER.html).
#[doc(alias("cudaProfilerStart"))]
#[inline]
pub fn profiler_start() -> Result<(), Error> {
    check("cudaProfilerStart", unsafe { sys::cudaProfilerStart() })
}

/// Calls `cudaProfilerStop`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__PROFILER.html).
#[doc(alias("cudaProfilerStop"))]
#[inline]
pub fn profiler_stop() -> Result<(), Error> {
    check("cudaProfilerStop", unsafe { sys::cudaProfilerStop() })
}
