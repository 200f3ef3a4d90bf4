// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=9d1e5df992c2bcdc990cc95756591e9ce0f7d785aed6392a6e5315ec709ae6bd
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "error".

use cuspan_loader::call;
use crate::error::Error;
use crate::sys;

/// Returns a short English message for a status. There is none for success.
///
/// Calls `nvFatbinGetErrorString`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvfatbin/index.html).
#[doc(alias("nvFatbinGetErrorString"))]
#[inline]
pub fn get_error_string(result: sys::nvFatbinResult) -> Result<String, Error> {
    let _inside = call::delay_exit(&crate::symbols::nvFatbinGetErrorString)?;
    let answer = unsafe { sys::nvFatbinGetErrorString(result) }?;
    let answer = unsafe { call::string_at(answer) };
    Ok(answer)
}
