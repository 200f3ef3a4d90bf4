// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=82ad99d004cd640c8ee5e2e817885f13a93e824231ba064ba563d88bd31a031e
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "error reporting".

use cuspan_loader::call;
use crate::error::Error;
use crate::sys;

/// Returns a short English text for a status.
///
/// Calls `nvmlErrorString`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlErrorReporting.html).
#[doc(alias("nvmlErrorString"))]
#[inline]
pub fn error_string(result: sys::nvmlReturn_t) -> Result<String, Error> {
    let answer = unsafe { sys::nvmlErrorString(result) }?;
    let answer = unsafe { call::string_at(answer) };
    Ok(answer)
}
