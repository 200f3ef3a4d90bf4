//! Prints a failed call.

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
