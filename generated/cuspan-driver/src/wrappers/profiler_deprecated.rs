// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=e70cb7579252124b0cac5f16756865fb698a46b61e6b3c6f8fd2cba7b14d9b05
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "profiler deprecated".

use std::path::Path;
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Calls `cuProfilerInitialize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PROFILER__DEPRECATED.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuProfilerInitialize"))]
#[inline]
pub unsafe fn profiler_initialize(
    config_file: impl AsRef<Path>,
    output_file: impl AsRef<Path>,
    output_mode: sys::CUoutput_mode,
) -> Result<(), Error> {
    let config_file = call::path(
        "cuProfilerInitialize",
        "config_file",
        config_file.as_ref(),
    )?;
    let output_file = call::path(
        "cuProfilerInitialize",
        "output_file",
        output_file.as_ref(),
    )?;
    check(
        "cuProfilerInitialize",
        unsafe {
            sys::cuProfilerInitialize(
                config_file.as_ptr(),
                output_file.as_ptr(),
                output_mode,
            )
        },
    )
}
