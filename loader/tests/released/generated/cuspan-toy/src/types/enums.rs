// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=6a84b6daf99b457ab7b41ee2505a54070e0654e8cb26ed68bfae300cc4053035
// Made by `cuspan-codegen regen` from Toy 12.4, 12.8, 13.0.

//! Enums, as integers that may hold any value.

use core::fmt;
use cuspan_loader::call;

/// The enum `toyFlags`. Since Toy 12.4 or earlier.
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct toyFlags(pub u32);

impl toyFlags {
    /// Since 12.4 or earlier.
    pub const TOY_READ: Self = Self(1);
    /// Since 12.4 or earlier.
    pub const TOY_WRITE: Self = Self(2);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            1=TOY_READ,\
            2=TOY_WRITE,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for toyFlags {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_flags(f, "toyFlags", self.0 as i64, |bits| Self(bits as _).name())
    }
}

impl Eq for toyFlags {}
cuspan_loader::bit_operators!(toyFlags);

/// The enum `toyStatus`. Since Toy 12.4 or earlier.
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
#[must_use]
pub struct toyStatus(pub u32);

impl toyStatus {
    /// Since 12.4 or earlier.
    pub const TOY_OK: Self = Self(0);
    /// Since 12.4 or earlier.
    pub const TOY_BAD: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=TOY_OK,\
            1=TOY_BAD,\
        ";
        call::name_of(self.0 as i64, names)
    }

    /// `Ok` for success, and this status as the error for any other.
    #[inline]
    pub const fn result(self) -> Result<(), Self> {
        if self.0 == Self::TOY_OK.0 { Ok(()) } else { Err(self) }
    }
}

impl fmt::Debug for toyStatus {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "toyStatus", Self::name(*self), self.0 as i64)
    }
}

impl Eq for toyStatus {}
impl fmt::Display for toyStatus {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl core::error::Error for toyStatus {}
