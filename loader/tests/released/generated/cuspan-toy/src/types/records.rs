// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=897a6ff1d6d81a7b00f10b7aee79f74afb855807201346c1db4e0a80edda8d2c
// Made by `cuspan-codegen regen` from Toy 12.4, 12.8, 13.0.

//! Structs and unions.

use core::ffi::{c_int, c_uint};
use core::fmt;
use cuspan_loader::call;

/// The struct `toyBits`. Since Toy 12.4 or earlier.
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
#[repr(C, align(4))]
#[derive(Copy)]
#[non_exhaustive]
pub struct toyBits {
    _reserved0: [u8; 4],
}

impl toyBits {
    /// The bit-field `low`, since 12.4 or earlier.
    #[inline]
    pub fn low(&self) -> c_uint {
        let bits = unsafe { call::get_bits(self, 0, 3, false) };
        bits as _
    }

    /// Sets [`Self::low()`] to the low 3 bits of `value`.
    #[inline]
    pub fn set_low(&mut self, value: c_uint) {
        unsafe { call::set_bits(self, 0, 3, value as u64) }
    }

    /// The bit-field `high`, since 12.4 or earlier.
    #[inline]
    pub fn high(&self) -> c_int {
        let bits = unsafe { call::get_bits(self, 3, 5, true) };
        bits as _
    }

    /// Sets [`Self::high()`] to the low 5 bits of `value`.
    #[inline]
    pub fn set_high(&mut self, value: c_int) {
        unsafe { call::set_bits(self, 3, 5, value as u64) }
    }
}

impl Clone for toyBits {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for toyBits {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for toyBits {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(f, "toyBits", "_reserved0", &[&self._reserved0])
    }
}

/// The struct `toyPoint`. Since Toy 12.4 or earlier.
#[repr(C)]
#[derive(Copy)]
pub struct toyPoint {
    /// `x`, since 12.4 or earlier.
    pub x: c_int,
    /// `y`, since 12.4 or earlier.
    pub y: c_int,
    _reserved0: [c_int; 2],
}

impl Clone for toyPoint {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for toyPoint {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for toyPoint {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(
            f,
            "toyPoint",
            "x y _reserved0",
            &[&self.x, &self.y, &self._reserved0],
        )
    }
}
