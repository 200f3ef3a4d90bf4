//! What a reduction works on, and what it does.

use cuspan_nccl::{ncclDataType_t, ncclRedOp_t};
use half::{bf16, f16};

use crate::Scalar;
use crate::scalar::Kind;

/// An integer of 8, 32 or 64 bits, or an `f16`, `bf16`, `f32` or `f64`.
pub trait Number: Scalar {}

macro_rules! numbers {
    ($($type:ty),*) => {$(impl Number for $type {})*};
}

numbers!(i8, i32, i64, u8, u32, u64, f16, bf16, f32, f64);

pub(super) fn data_type<T: Number>() -> ncclDataType_t {
    match T::KIND {
        Kind::I8 => ncclDataType_t::ncclInt8,
        Kind::I32 => ncclDataType_t::ncclInt32,
        Kind::I64 => ncclDataType_t::ncclInt64,
        Kind::U8 => ncclDataType_t::ncclUint8,
        Kind::U32 => ncclDataType_t::ncclUint32,
        Kind::U64 => ncclDataType_t::ncclUint64,
        Kind::F16 => ncclDataType_t::ncclFloat16,
        Kind::Bf16 => ncclDataType_t::ncclBfloat16,
        Kind::F32 => ncclDataType_t::ncclFloat32,
        Kind::F64 => ncclDataType_t::ncclFloat64,
    }
}

/// How the ranks' numbers at one index are combined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reduction {
    /// Their sum.
    Sum,
    /// Their product.
    Product,
    /// The least of them.
    Min,
    /// The greatest of them.
    Max,
    /// Their sum, divided by the number of ranks.
    Mean,
}

impl Reduction {
    pub(super) fn raw(self) -> ncclRedOp_t {
        match self {
            Self::Sum => ncclRedOp_t::ncclSum,
            Self::Product => ncclRedOp_t::ncclProd,
            Self::Min => ncclRedOp_t::ncclMin,
            Self::Max => ncclRedOp_t::ncclMax,
            Self::Mean => ncclRedOp_t::ncclAvg,
        }
    }
}
