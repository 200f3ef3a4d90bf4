//! The numbers that NVIDIA's libraries compute with.

use half::{bf16, f16};

use crate::Pod;

/// A number that some library computes with: an integer of 8, 32 or 64 bits, `f16`, `bf16`, `f32`,
/// `f64`, or a [`Complex`] of one of the last two.
///
/// Each library takes some of them, and names those by a trait that extends this one.
pub trait Scalar: Pod + sealed::Typed {}

/// A complex number, with the real part first.
pub type Complex<T> = [T; 2];

pub(crate) use sealed::Kind;

mod sealed {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Kind {
        I8,
        I32,
        I64,
        U8,
        U32,
        U64,
        F16,
        Bf16,
        F32,
        F64,
    }

    pub trait Typed {
        /// Of the number itself, or of each part of a complex one.
        const KIND: Kind;
    }
}

macro_rules! scalars {
    ($($type:ty: $kind:ident),*) => {$(
        impl Scalar for $type {}
        impl sealed::Typed for $type {
            const KIND: Kind = Kind::$kind;
        }
    )*};
}

scalars!(i8: I8, i32: I32, i64: I64, u8: U8, u32: U32, u64: U64);
scalars!(f16: F16, bf16: Bf16, f32: F32, f64: F64, Complex<f32>: F32, Complex<f64>: F64);
