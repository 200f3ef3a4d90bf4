//! What a reduction works on, and what it does.

use cuspan_nccl::{ncclDataType_t, ncclRedOp_t};
use half::{bf16, f16};

use crate::Pod;

/// An integer of 8, 32 or 64 bits, or an `f16`, `bf16`, `f32` or `f64`.
pub trait Number: Pod + sealed::Described {}

mod sealed {
    pub trait Described {
        const DATA_TYPE: super::ncclDataType_t;
    }
}

macro_rules! numbers {
    ($($type:ty: $data_type:ident),*) => {$(
        impl Number for $type {}
        impl sealed::Described for $type {
            const DATA_TYPE: ncclDataType_t = ncclDataType_t::$data_type;
        }
    )*};
}

numbers!(i8: ncclInt8, i32: ncclInt32, i64: ncclInt64);
numbers!(u8: ncclUint8, u32: ncclUint32, u64: ncclUint64);
numbers!(f16: ncclFloat16, bf16: ncclBfloat16, f32: ncclFloat32, f64: ncclFloat64);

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
