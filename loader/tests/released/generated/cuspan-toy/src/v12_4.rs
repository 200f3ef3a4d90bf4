// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=beeed8beca85045085598d57ec0872f6a7016992e053cd654f6d58123b441aa5
// Made by `cuspan-codegen regen` from Toy 12.4, 12.8, 13.0.

//! Items with several forms, in the form that Toy 12.4 first had.

use core::ffi::c_int;
use crate::error::Error;
use crate::sys;

/// Calls `toyWiden`.
///
/// This is its form from Toy 12.4 or earlier up to, but not in, 13.0.
/// On 13.0 use the form in `v13_0`.
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("toyWiden"))]
#[inline]
pub unsafe fn widen(value: c_int) -> Result<c_int, Error> {
    let answer = unsafe { sys::v12_4::toyWiden(value) }?;
    Ok(answer)
}
