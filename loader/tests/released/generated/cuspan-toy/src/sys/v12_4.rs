// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=81a477595dfe3de695a79c21f278e6c21fbc6456d1f66870ea9bb7455e4025f3
// Made by `cuspan-codegen regen` from Toy 12.4, 12.8, 13.0.

//! Items with several forms, in the form that Toy 12.4 first had.

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_int;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::symbols;

/// The C function `toyWiden`.
///
/// This is its form from Toy 12.4 or earlier up to, but not in, 13.0.
/// On 13.0 use the form in `v13_0`.
#[inline]
pub unsafe fn toyWiden(value: c_int) -> Result<c_int, Unavailable> {
    unsafe { Symbol::call1(&symbols::v12_4_toyWiden, value) }
}
