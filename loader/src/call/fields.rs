//! Moves text and lists in and out of the arrays of a struct.

use super::{Name, bad, length, string};
use crate::{BadArgument, BadArgumentKind};
use std::ffi::c_char;

/// The text in `array`, up to its NUL or its end.
#[inline]
pub fn array_text(array: &[c_char]) -> String {
    string(array.iter().map(|it| it.to_ne_bytes()[0]).collect())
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

/// The first `count` of `room`, or all of it if the library counts more than it holds.
#[inline]
pub fn counted<T, N: TryInto<usize>>(room: &[T], count: N) -> &[T] {
    &room[..length(count).min(room.len())]
}

/// `bytes` in groups of 8, 4, 4, 4 and 12 digits.
#[inline]
pub fn uuid_text(bytes: [u8; 16]) -> String {
    let mut text = format!("{:032x}", u128::from_be_bytes(bytes));
    for place in [20, 16, 12, 8] {
        text.insert(place, '-');
    }
    text
}
