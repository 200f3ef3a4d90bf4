// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=622050dadd7abf45d742700d5db3a89e9ad95084acbe3e2f7837066b2cbaa497
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "profiler".

use crate::error::{Error, check};
use crate::sys;

/// Tells an attached profiler to begin collecting for the current context. It does nothing if that has begun.
///
/// Calls `cuProfilerStart`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PROFILER.html).
#[doc(alias("cuProfilerStart"))]
#[inline]
pub fn profiler_start() -> Result<(), Error> {
    check("cuProfilerStart", unsafe { sys::cuProfilerStart() })
}

/// Tells an attached profiler to stop collecting for the current context. It does nothing if that has stopped.
///
/// Calls `cuProfilerStop`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PROFILER.html).
#[doc(alias("cuProfilerStop"))]
#[inline]
pub fn profiler_stop() -> Result<(), Error> {
    check("cuProfilerStop", unsafe { sys::cuProfilerStop() })
}
