// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=9624ff1dcbdd3af8e96e2a05111afc74678b613eba4d0d8f077c437b0bd92a21
// Made by `cuspan-codegen regen` from Toy 12.4, 12.8, 13.0.

//! The group "general".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_int, c_long, c_uchar, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `toyDescribe`.
///
/// Since Toy 12.4 or earlier.
#[inline]
pub unsafe fn toyDescribe(status: sys::toyStatus) -> Result<*const c_char, Unavailable> {
    unsafe { Symbol::call1(&symbols::toyDescribe, status) }
}

/// The C function `toyDot`.
///
/// Since Toy 12.4 or earlier.
#[inline]
pub unsafe fn toyDot(
    a: *const c_int,
    b: *const c_int,
    count: c_uchar,
    dot: *mut c_int,
) -> Result<sys::toyStatus, Unavailable> {
    unsafe { Symbol::call4(&symbols::toyDot, a, b, count, dot) }
}

/// The C function `toyJoin`.
///
/// Since Toy 12.4 or earlier.
#[inline]
pub unsafe fn toyJoin(
    text: *const c_char,
    maybe: *const c_char,
    path: *const c_char,
    maybePath: *const c_char,
    words: *const *const c_char,
    count: c_int,
    joined: *mut c_char,
    size: c_int,
) -> Result<sys::toyStatus, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::toyJoin,
            text,
            maybe,
            path,
            maybePath,
            words,
            count,
            joined,
            size,
        )
    }
}

/// The C function `toyList`.
///
/// Since Toy 12.4 or earlier.
#[inline]
pub unsafe fn toyList(
    items: *mut c_int,
    count: *mut c_int,
) -> Result<sys::toyStatus, Unavailable> {
    unsafe { Symbol::call2(&symbols::toyList, items, count) }
}

/// The C function `toyMeasure`.
///
/// Since Toy 12.4 or earlier.
#[inline]
pub unsafe fn toyMeasure(
    image: *const c_void,
    length: *mut usize,
) -> Result<sys::toyStatus, Unavailable> {
    unsafe { Symbol::call2(&symbols::toyMeasure, image, length) }
}

/// The C function `toyMove`.
///
/// Since Toy 12.4 or earlier.
#[inline]
pub unsafe fn toyMove(
    by: *const sys::toyPoint,
    point: *mut sys::toyPoint,
) -> Result<sys::toyStatus, Unavailable> {
    unsafe { Symbol::call2(&symbols::toyMove, by, point) }
}

/// The C function `toyName`.
///
/// Since Toy 12.4 or earlier.
#[inline]
pub unsafe fn toyName(name: *mut *const c_char) -> Result<sys::toyStatus, Unavailable> {
    unsafe { Symbol::call1(&symbols::toyName, name) }
}

/// The C function `toyNew`.
///
/// Since Toy 13.0.
#[inline]
pub unsafe fn toyNew() -> Result<sys::toyStatus, Unavailable> {
    unsafe { Symbol::call0(&symbols::toyNew) }
}

/// The C function `toyOld`.
///
/// Since Toy 12.4 or earlier; gone from the headers in 13.0.
/// It stays callable wherever the library still exports it.
#[inline]
pub unsafe fn toyOld() -> Result<sys::toyStatus, Unavailable> {
    unsafe { Symbol::call0(&symbols::toyOld) }
}

/// The C function `toyRead`.
///
/// Since Toy 12.4 or earlier.
#[inline]
pub unsafe fn toyRead() -> Result<c_long, Unavailable> {
    unsafe { Symbol::call0(&symbols::toyRead) }
}

/// The C function `toySquares`.
///
/// Since Toy 12.4 or earlier.
#[inline]
pub unsafe fn toySquares(squares: *mut c_int) -> Result<sys::toyStatus, Unavailable> {
    unsafe { Symbol::call1(&symbols::toySquares, squares) }
}

/// The C function `toySum`.
///
/// Since Toy 12.4 or earlier.
#[inline]
pub unsafe fn toySum(bits: sys::toyBits) -> Result<c_int, Unavailable> {
    unsafe { Symbol::call1(&symbols::toySum, bits) }
}

/// The C function `toyVersion`.
///
/// Since Toy 12.4 or earlier.
#[inline]
pub unsafe fn toyVersion(
    major: *mut c_int,
    minor: *mut c_int,
) -> Result<sys::toyStatus, Unavailable> {
    unsafe { Symbol::call2(&symbols::toyVersion, major, minor) }
}
