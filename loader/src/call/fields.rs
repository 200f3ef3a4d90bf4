//! Moves text and lists in and out of the arrays of a struct.

use super::{Name, ShownAsUuid, bad, length};
use crate::{BadArgument, BadArgumentKind};
use std::borrow::Cow;
use std::ffi::c_char;

/// The text in a C character array, up to its first NUL or its end. Bytes that aren't UTF-8 become
/// U+FFFD.
///
/// ```
/// let name = [72, 50, 48, 48, 0, 0];
/// assert_eq!(cuspan_loader::text_of(&name), "H200");
/// ```
#[inline]
pub fn text_of(characters: &[c_char]) -> Cow<'_, str> {
    let length = characters
        .iter()
        .position(|&c| c == 0)
        .unwrap_or(characters.len());
    // SAFETY: `c_char` is a byte, and `length` is within the slice.
    String::from_utf8_lossy(unsafe {
        std::slice::from_raw_parts(characters.as_ptr().cast(), length)
    })
}

/// A copy of [`text_of`] the array.
#[inline]
pub fn array_text(array: &[c_char]) -> String {
    text_of(array).into_owned()
}

/// `text` and its NUL, as an array.
#[inline]
pub fn text_array<const N: usize>(
    function: Name,
    parameter: Name,
    text: &str,
) -> Result<[c_char; N], BadArgument> {
    if text.contains('\0') {
        return bad(function, parameter, BadArgumentKind::InnerNul);
    }
    if text.len() >= N {
        return bad(function, parameter, BadArgumentKind::TextTooLong);
    }
    let mut array = [0; N];
    for (place, byte) in array.iter_mut().zip(text.bytes()) {
        *place = c_char::from_ne_bytes([byte]);
    }
    Ok(array)
}

/// The first `count` of `buffer`, or all of it if the library counts more than it holds.
#[inline]
pub fn counted<T, N: TryInto<usize>>(buffer: &[T], count: N) -> &[T] {
    &buffer[..length(count).min(buffer.len())]
}

/// `bytes` in groups of 8, 4, 4, 4 and 12 digits.
#[inline]
pub fn uuid_text(bytes: [u8; 16]) -> String {
    format!("{:?}", ShownAsUuid(bytes))
}
