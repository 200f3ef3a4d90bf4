//! Bit-fields and sets of flags.

use std::ptr;

/// Reads a bit-field, counting bits from the lowest of the value's first byte. A signed one is
/// extended to 64 bits.
///
/// # Safety
///
/// The bits must be within `T` and in initialised bytes, and `width` at most 64.
#[inline]
pub unsafe fn get_bits<T>(value: &T, first_bit: usize, width: u32, signed: bool) -> u64 {
    let bytes = ptr::from_ref(value).cast::<u8>();
    let mut bits = 0u64;
    for index in 0..width as usize {
        let at = first_bit + index;
        // SAFETY: The caller vouches for this byte.
        let byte = unsafe { *bytes.add(at / 8) };
        bits |= u64::from((byte >> (at % 8)) & 1) << index;
    }
    if signed && matches!(width, 1..64) && bits >> (width - 1) != 0 {
        bits |= u64::MAX << width;
    }
    bits
}

/// Writes the low `width` bits of `bits` to a bit-field.
///
/// # Safety
///
/// As for [`get_bits`], and the result must be a valid `T`.
#[inline]
pub unsafe fn set_bits<T>(value: &mut T, first_bit: usize, width: u32, bits: u64) {
    let bytes = ptr::from_mut(value).cast::<u8>();
    for index in 0..width as usize {
        let at = first_bit + index;
        // SAFETY: The caller vouches for this byte.
        let byte = unsafe { &mut *bytes.add(at / 8) };
        *byte = (*byte & !(1 << (at % 8))) | (((bits >> index) as u8 & 1) << (at % 8));
    }
}

/// Gives a tuple struct over an integer the operators of a set of flags.
#[macro_export]
macro_rules! bit_operators {
    ($name:ty) => {
        impl $name {
            /// Whether every bit of `other` is set.
            #[inline]
            pub const fn contains(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }
        }
        impl ::core::ops::BitOr for $name {
            type Output = Self;
            #[inline]
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }
        impl ::core::ops::BitOrAssign for $name {
            #[inline]
            fn bitor_assign(&mut self, other: Self) {
                self.0 |= other.0;
            }
        }
        impl ::core::ops::BitAnd for $name {
            type Output = Self;
            #[inline]
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }
        impl ::core::ops::BitAndAssign for $name {
            #[inline]
            fn bitand_assign(&mut self, other: Self) {
                self.0 &= other.0;
            }
        }
        impl ::core::ops::BitXor for $name {
            type Output = Self;
            #[inline]
            fn bitxor(self, other: Self) -> Self {
                Self(self.0 ^ other.0)
            }
        }
        impl ::core::ops::Not for $name {
            type Output = Self;
            #[inline]
            fn not(self) -> Self {
                Self(!self.0)
            }
        }
    };
}
