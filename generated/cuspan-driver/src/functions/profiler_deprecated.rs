// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=ddb72b50a30fc678811b75323f8ba4dd8ec2124ccb04c86e5e560a4293bf6ed3
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "profiler deprecated".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_char;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cuProfilerInitialize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PROFILER__DEPRECATED.html).
#[inline]
pub unsafe fn cuProfilerInitialize(
    configFile: *const c_char,
    outputFile: *const c_char,
    outputMode: sys::CUoutput_mode,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cuProfilerInitialize, configFile, outputFile, outputMode)
    }
}
