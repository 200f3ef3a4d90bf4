// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=03bf0949e3ce52f799f7e33a28bfc4b95e953ad6c290f4e56c525ed47cb8938f
// Made by `cuspan-codegen regen` from Toy 12.4, 12.8, 13.0.

//! Enums, as integers that may hold any value.

use core::fmt;
use cuspan_loader::call;

/// The enum `baseStatus`. Since Toy 12.4 or earlier.
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct baseStatus(pub u32);

impl baseStatus {
    /// Since 12.4 or earlier.
    pub const BASE_OK: Self = Self(0);
    /// Since 12.4 or earlier.
    pub const BASE_STUB: Self = Self(34);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=BASE_OK,\
            34=BASE_STUB,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for baseStatus {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "baseStatus", Self::name(*self), self.0 as i64)
    }
}

impl Eq for baseStatus {}
