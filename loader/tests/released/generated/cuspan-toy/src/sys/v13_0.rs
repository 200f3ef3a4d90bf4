// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=e7801acf1f361ee46c74808b374cc5e3209dd09f50774855886a0bf9a0c8cd04
// Made by `cuspan-codegen regen` from Toy 12.4, 12.8, 13.0.

//! Items with several forms, in the form that Toy 13.0 first had.

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_longlong;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::symbols;

/// The C function `toyWiden`.
///
/// This is its form since Toy 13.0.
/// On 12.4 use the form in `v12_4`.
#[inline]
pub unsafe fn toyWiden(value: c_longlong) -> Result<c_longlong, Unavailable> {
    unsafe { Symbol::call1(&symbols::v13_0_toyWiden, value) }
}
