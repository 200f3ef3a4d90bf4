// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=79ad951cce4f6bdf9f9b654722946d3b5cac415b51e0551309810b1116317957
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "error".

use cuspan_loader::call;
use crate::error::Error;
use crate::sys;

/// Returns the C name of a status, such as `NVRTC_ERROR_COMPILATION`.
///
/// Calls `nvrtcGetErrorString`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias("nvrtcGetErrorString"))]
#[inline]
pub fn get_error_string(result: sys::nvrtcResult) -> Result<String, Error> {
    let _inside = call::delay_exit(&crate::symbols::nvrtcGetErrorString)?;
    let answer = unsafe { sys::nvrtcGetErrorString(result) }?;
    let answer = unsafe { call::string_at(answer) };
    Ok(answer)
}
