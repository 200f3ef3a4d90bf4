// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=3288e6880597f48b2686c2c7f83d7a9dc8f6a7f5ec9bc5e6fb441f79c826de21
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "error".

use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Returns the C name of a status, such as `CUDA_ERROR_INVALID_VALUE`. It fails for a status that the driver does not know.
///
/// Calls `cuGetErrorName`, and returns `pStr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__ERROR.html).
#[doc(alias("cuGetErrorName"))]
#[inline]
pub fn get_error_name(error: sys::CUresult) -> Result<String, Error> {
    let mut str = ptr::null();
    check("cuGetErrorName", unsafe { sys::cuGetErrorName(error, &raw mut str) })?;
    Ok(unsafe { call::string_at(str) })
}

/// Returns a short English message for a status. It fails for a status that the driver does not know.
///
/// Calls `cuGetErrorString`, and returns `pStr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__ERROR.html).
#[doc(alias("cuGetErrorString"))]
#[inline]
pub fn get_error_string(error: sys::CUresult) -> Result<String, Error> {
    let mut str = ptr::null();
    check("cuGetErrorString", unsafe { sys::cuGetErrorString(error, &raw mut str) })?;
    Ok(unsafe { call::string_at(str) })
}
