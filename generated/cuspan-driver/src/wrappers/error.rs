// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=eae30afc6173300ac92bad7026cd20fc541e7533616e8b6100b98641d8b044f1
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "error".

use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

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
