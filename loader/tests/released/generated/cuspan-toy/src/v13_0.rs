// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=e2fb46acdc8d77a21dcb97f938ec1a7f4f0245c90cb0ce3fef17b2d7eb46960a
// Made by `cuspan-codegen regen` from Toy 12.4, 12.8, 13.0.

//! Items with several forms, in the form that Toy 13.0 first had.

use core::ffi::c_longlong;
use crate::error::Error;
use crate::sys;

/// Calls `toyWiden`.
///
/// This is its form since Toy 13.0.
/// On 12.4 use the form in `v12_4`.
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("toyWiden"))]
#[inline]
pub unsafe fn widen(value: c_longlong) -> Result<c_longlong, Error> {
    let answer = unsafe { sys::v13_0::toyWiden(value) }?;
    Ok(answer)
}
