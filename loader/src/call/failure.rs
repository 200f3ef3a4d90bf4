//! A library's own words for a failed call.

use std::ffi::{CStr, c_char};
use std::fmt;

/// Prints a failed call, with the library's own words for the status if they are more than its
/// name.
///
/// # Safety
///
/// `text` must be null, or point to bytes that end in a NUL.
pub unsafe fn fmt_failure(
    f: &mut fmt::Formatter<'_>,
    function: &str,
    status: &dyn fmt::Display,
    name: Option<&str>,
    text: *const c_char,
) -> fmt::Result {
    write!(f, "{function} failed with {status}")?;
    if text.is_null() {
        return Ok(());
    }
    // SAFETY: The caller vouches for the pointer.
    match unsafe { CStr::from_ptr(text) }.to_bytes() {
        [] => Ok(()),
        text if text == name.unwrap_or("").as_bytes() => Ok(()),
        text => write!(f, ": {}", String::from_utf8_lossy(text)),
    }
}

/// The most bytes of a library's last message that an error keeps.
const LONGEST_MESSAGE: usize = 4096;

/// The message that `fill` writes into a buffer of the given size.
#[inline]
pub fn message_from(fill: impl FnOnce(*mut c_char, usize)) -> String {
    let mut bytes = vec![0; LONGEST_MESSAGE + 1];
    fill(bytes.as_mut_ptr().cast(), LONGEST_MESSAGE);
    super::string(bytes)
}

/// A copy of the message in a library's own buffer. Null is no message.
///
/// # Safety
///
/// `text` must be null, or point to a buffer that always has a NUL.
#[inline]
pub unsafe fn message_at(text: *const c_char) -> String {
    unsafe extern "C" {
        fn strncpy(to: *mut c_char, from: *const c_char, most: usize) -> *mut c_char;
    }
    if text.is_null() {
        return String::new();
    }
    // The library's threads may write the next message meanwhile, so Rust must not borrow the text.
    // SAFETY: `to` has room for `size` bytes, and the caller vouches for `text`.
    message_from(|to, size| _ = unsafe { strncpy(to, text, size) })
}
