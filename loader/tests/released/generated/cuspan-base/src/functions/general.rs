// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=4aa8b2bd4b10e43cc7f7e6052816404bbd85be2d04966d5a2f955e742930e479
// Made by `cuspan-codegen regen` from Toy 12.4, 12.8, 13.0.

//! The group "general".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_int, c_ulonglong, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `baseLookUp`.
///
/// Since Toy 12.4 or earlier.
#[inline]
pub unsafe fn baseLookUp(
    name: *const c_char,
    address: *mut *mut c_void,
    version: c_int,
    flags: c_ulonglong,
    found: *mut c_int,
) -> Result<sys::baseStatus, Unavailable> {
    unsafe { Symbol::call5(&symbols::baseLookUp, name, address, version, flags, found) }
}

/// The C function `baseStream`.
///
/// Since Toy 12.4 or earlier.
#[inline]
pub unsafe fn baseStream() -> Result<c_int, Unavailable> {
    unsafe { Symbol::call0(&symbols::baseStream) }
}

/// The C function `baseVersion`.
///
/// Since Toy 12.4 or earlier.
#[inline]
pub unsafe fn baseVersion(version: *mut c_int) -> Result<sys::baseStatus, Unavailable> {
    unsafe { Symbol::call1(&symbols::baseVersion, version) }
}
