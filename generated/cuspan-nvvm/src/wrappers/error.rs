// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=0c04d09036a3fadeb6a14c679d01f8a901b5f59187890e1e8d6207ff20992c7a
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "error".

use cuspan_loader::call;
use crate::error::Error;
use crate::sys;

/// Returns a short text that names a status.
///
/// Calls `nvvmGetErrorString`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/libnvvm-api/index.html).
#[doc(alias("nvvmGetErrorString"))]
#[inline]
pub fn get_error_string(result: sys::nvvmResult) -> Result<String, Error> {
    let _inside = call::delay_exit(&crate::symbols::nvvmGetErrorString)?;
    let answer = unsafe { sys::nvvmGetErrorString(result) }?;
    let answer = unsafe { call::string_at(answer) };
    Ok(answer)
}
