// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=6714316c98812506e19d3c363b9f5ec6faeec500cc981e42d0b03818b3113756
// Made by `cuspan-codegen regen` from Toy 12.4, 12.8, 13.0.

//! The group "general".

use core::ffi::{c_int, c_void};
use core::ptr;
use std::path::Path;
use cuspan_loader::call;
use crate::error::{self, Error, check, check_for};
use crate::sys;

/// Calls `toyDescribe`.
///
/// Since Toy 12.4 or earlier.
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("toyDescribe"))]
#[inline]
pub unsafe fn describe(status_: sys::toyStatus) -> Result<String, Error> {
    let answer = unsafe { sys::toyDescribe(status_) }?;
    let answer = unsafe { call::string_at(answer) };
    Ok(answer)
}

/// Calls `toyDot`, and returns `dot`.
///
/// Since Toy 12.4 or earlier.
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("toyDot"))]
#[inline]
pub unsafe fn dot(a: &[c_int], b: &[c_int]) -> Result<c_int, Error> {
    call::same_len("toyDot", "b", a.len(), b.len())?;
    let count = call::count("toyDot", "a", a.len())?;
    let mut dot = 0;
    check_for(
        "toyDot",
        unsafe {
            sys::toyDot(call::slice_ptr(a), call::slice_ptr(b), count, &raw mut dot)
        },
        dot,
    )
}

/// Calls `toyJoin`, and returns `joined`.
///
/// Since Toy 12.4 or earlier.
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("toyJoin"))]
#[inline]
pub unsafe fn join(
    text: &str,
    maybe: Option<&str>,
    path: impl AsRef<Path>,
    maybe_path: Option<&Path>,
    words: &[&str],
) -> Result<String, Error> {
    let count = call::count("toyJoin", "words", words.len())?;
    let size = call::count("toyJoin", "joined", 64)?;
    let text = call::text("toyJoin", "text", text)?;
    let maybe = call::optional_text("toyJoin", "maybe", maybe)?;
    let path = call::path("toyJoin", "path", path.as_ref())?;
    let maybe_path = call::optional_path("toyJoin", "maybe_path", maybe_path)?;
    let words = call::Texts::new("toyJoin", "words", words)?;
    let mut joined = vec![0u8; 64 + 1];
    check(
        "toyJoin",
        unsafe {
            sys::toyJoin(
                text.as_ptr(),
                call::text_ptr(&maybe),
                path.as_ptr(),
                call::text_ptr(&maybe_path),
                words.as_ptr(),
                count,
                joined.as_mut_ptr().cast(),
                size,
            )
        },
    )?;
    Ok(call::string(joined))
}

/// Calls `toyList`, and returns `items`.
///
/// Since Toy 12.4 or earlier.
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("toyList"))]
#[inline]
pub unsafe fn list() -> Result<Vec<c_int>, Error> {
    let mut items = Vec::new();
    let mut query = error::Query::new("toyList");
    let needed = loop {
        let mut count = query.capacity()?;
        let status = unsafe {
            sys::toyList(call::slice_ptr_mut(&mut items), &raw mut count)
        }?;
        if let Some(needed) = query.answer(status, call::length(count))? {
            break needed;
        }
        items = unsafe { call::zeroed_vec(query.capacity()?) };
    };
    items.truncate(needed);
    Ok(items)
}

/// Calls `toyMeasure`, and returns `length`.
///
/// Since Toy 12.4 or earlier.
///
/// # Safety
///
/// - `image` must be well formed: the library trusts the sizes and offsets in it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("toyMeasure"))]
#[inline]
pub unsafe fn measure(image: impl AsRef<[u8]>) -> Result<usize, Error> {
    let image = call::image(image.as_ref());
    let mut length = 0;
    check_for(
        "toyMeasure",
        unsafe { sys::toyMeasure(image.as_ptr().cast::<c_void>(), &raw mut length) },
        length,
    )
}

/// Calls `toyMove`.
///
/// Since Toy 12.4 or earlier.
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("toyMove"))]
#[inline]
pub unsafe fn move_(
    by: Option<&sys::toyPoint>,
    point: Option<&mut sys::toyPoint>,
) -> Result<(), Error> {
    check(
        "toyMove",
        unsafe { sys::toyMove(call::optional_ptr(by), call::optional_ptr_mut(point)) },
    )
}

/// Calls `toyName`, and returns `name`.
///
/// Since Toy 12.4 or earlier.
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("toyName"))]
#[inline]
pub unsafe fn name() -> Result<String, Error> {
    let mut name = ptr::null();
    check("toyName", unsafe { sys::toyName(&raw mut name) })?;
    Ok(unsafe { call::string_at(name) })
}

/// Calls `toyNew`.
///
/// Since Toy 13.0.
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("toyNew"))]
#[inline]
pub unsafe fn new() -> Result<(), Error> {
    check("toyNew", unsafe { sys::toyNew() })
}

/// Calls `toyOld`.
///
/// Since Toy 12.4 or earlier; gone from the headers in 13.0.
/// It stays callable wherever the library still exports it.
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("toyOld"))]
#[inline]
pub unsafe fn old() -> Result<(), Error> {
    check("toyOld", unsafe { sys::toyOld() })
}

/// Calls `toyRead`.
///
/// Since Toy 12.4 or earlier.
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("toyRead"))]
#[inline]
pub unsafe fn read() -> Result<usize, Error> {
    let answer = unsafe { sys::toyRead() }?;
    let answer = error::count("toyRead", answer as i64)?;
    Ok(answer)
}

/// Calls `toySquares`, and returns `squares`.
///
/// Since Toy 12.4 or earlier.
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("toySquares"))]
#[inline]
pub unsafe fn squares() -> Result<[c_int; 3], Error> {
    let mut squares = [0; 3];
    check_for("toySquares", unsafe { sys::toySquares(squares.as_mut_ptr()) }, squares)
}

/// Calls `toySum`.
///
/// Since Toy 12.4 or earlier.
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("toySum"))]
#[inline]
pub unsafe fn sum(bits: sys::toyBits) -> Result<c_int, Error> {
    let answer = unsafe { sys::toySum(bits) }?;
    Ok(answer)
}

/// Calls `toyVersion`, and returns `major` and `minor`.
///
/// Since Toy 12.4 or earlier.
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("toyVersion"))]
#[inline]
pub unsafe fn version() -> Result<(c_int, c_int), Error> {
    let mut major = 0;
    let mut minor = 0;
    check_for(
        "toyVersion",
        unsafe { sys::toyVersion(&raw mut major, &raw mut minor) },
        (major, minor),
    )
}
