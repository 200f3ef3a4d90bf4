//! Names and prints enumerations, sets of flags and structs.
//!
//! Names come as one text for each type. That compiles several times faster than a `match` or a
//! derive, and leaves no jump table or relocations in the program.

use std::ffi::c_char;
use std::fmt;

/// The name of `value` in a list like `"-1=NONE,0=OFF,0x10=ON,"`.
pub const fn name_of(value: i64, names: &'static str) -> Option<&'static str> {
    let mut rest = names.as_bytes();
    let (mut number, mut radix, mut sign) = (0i64, 10, 1);
    while let [byte, tail @ ..] = rest {
        rest = tail;
        match *byte {
            b'-' => sign = -1,
            b'x' => radix = 16,
            b'=' => {
                let mut length = 0;
                while length < rest.len() && rest[length] != b',' {
                    length += 1;
                }
                let Some((name, tail)) = rest.split_at_checked(length) else {
                    break;
                };
                if number.wrapping_mul(sign) == value {
                    // SAFETY: These bytes of a string lie between ASCII characters.
                    return Some(unsafe { std::str::from_utf8_unchecked(name) });
                }
                (rest, number, radix, sign) = (tail, 0, 10, 1);
            }
            // Past `i64::MAX` this wraps, as the caller's cast of an unsigned value does.
            byte => {
                if let Some(digit) = (byte as char).to_digit(16) {
                    number = number.wrapping_mul(radix).wrapping_add(digit as i64);
                }
            }
        }
    }
    None
}

/// Prints a struct as its derive would. `names` has the fields' names, with spaces between.
#[inline]
pub fn fmt_struct(
    f: &mut fmt::Formatter<'_>,
    type_name: &str,
    names: &str,
    fields: &[&dyn fmt::Debug],
) -> fmt::Result {
    let mut printer = f.debug_struct(type_name);
    for (name, &field) in names.split(' ').zip(fields) {
        printer.field(name, field);
    }
    printer.finish()
}

/// Prints an enumerator's name, or `Type(5)` for a value without one.
pub fn fmt_enum(
    f: &mut fmt::Formatter<'_>,
    type_name: &str,
    name: Option<&str>,
    value: i64,
) -> fmt::Result {
    match name {
        Some(name) => f.pad(name),
        None => write!(f, "{type_name}({value})"),
    }
}

/// Prints a set of flags: the whole value's name, else `A | B | 0x40`, else `Type(0)`.
#[inline]
pub fn fmt_flags(
    f: &mut fmt::Formatter<'_>,
    type_name: &str,
    value: i64,
    name_of: fn(i64) -> Option<&'static str>,
) -> fmt::Result {
    let whole = name_of(value);
    if whole.is_some() || value == 0 {
        return fmt_enum(f, type_name, whole, value);
    }
    // A negative `int` arrives sign-extended, and so would the constant for its top bit.
    let is_int = matches!(i32::try_from(value), Ok(..0));
    let mut unnamed = if is_int { value & 0xffff_ffff } else { value };
    let mut separator = "";
    for shift in 0..64 {
        let bit = unnamed & (1 << shift);
        if bit == 0 {
            continue;
        }
        if let Some(name) = name_of(if is_int { i64::from(bit as i32) } else { bit }) {
            write!(f, "{separator}{name}")?;
            separator = " | ";
            unnamed ^= bit;
        }
    }
    if unnamed != 0 {
        write!(f, "{separator}{unnamed:#x}")?;
    }
    Ok(())
}

/// An array of `char`, which prints in quotes without the NULs at its end. Nothing else is lost,
/// since such an array may hold any bytes.
pub struct ShownAsText<'a>(pub &'a [c_char]);

impl fmt::Debug for ShownAsText<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = self.0;
        while let [rest @ .., 0] = text {
            text = rest;
        }
        f.write_str("\"")?;
        for &byte in text {
            write!(
                f,
                "{}",
                u8::from_ne_bytes(byte.to_ne_bytes()).escape_ascii()
            )?;
        }
        f.write_str("\"")
    }
}

/// Sixteen bytes, which print as `01234567-89ab-cdef-0123-456789abcdef`.
pub struct ShownAsUuid(pub [u8; 16]);

impl fmt::Debug for ShownAsUuid {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, byte) in self.0.iter().enumerate() {
            let dash = if let 4 | 6 | 8 | 10 = index { "-" } else { "" };
            write!(f, "{dash}{byte:02x}")?;
        }
        Ok(())
    }
}
