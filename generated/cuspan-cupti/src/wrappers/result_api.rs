// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=ee4859b357e5bcc989ac4aa9990ef81e26e3ac45913ecc02f61f15a506a218bc
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "result api".

use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Returns a message that explains a status.
///
/// Calls `cuptiGetErrorMessage`, and returns `str`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - The machine must have an NVIDIA driver. Without one, CUPTI 13.2 overflows the stack.
#[doc(alias("cuptiGetErrorMessage"))]
#[inline]
pub unsafe fn get_error_message(result: sys::CUptiResult) -> Result<String, Error> {
    let mut str = ptr::null();
    check(
        "cuptiGetErrorMessage",
        unsafe { sys::cuptiGetErrorMessage(result, &raw mut str) },
    )?;
    Ok(unsafe { call::string_at(str) })
}

/// Returns a short text that names a status.
///
/// Calls `cuptiGetResultString`, and returns `str`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - The machine must have an NVIDIA driver. Without one, CUPTI 13.2 overflows the stack.
#[doc(alias("cuptiGetResultString"))]
#[inline]
pub unsafe fn get_result_string(result: sys::CUptiResult) -> Result<String, Error> {
    let mut str = ptr::null();
    check(
        "cuptiGetResultString",
        unsafe { sys::cuptiGetResultString(result, &raw mut str) },
    )?;
    Ok(unsafe { call::string_at(str) })
}
