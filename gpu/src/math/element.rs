//! The numbers that matrices hold.

use std::ffi::c_void;

#[cfg(feature = "cublas")]
pub(super) use cuspan_cublas::sys::{cublasComputeType_t, cublasOperation_t, cudaDataType};
#[cfg(not(feature = "cublas"))]
pub(super) use cuspan_cublaslt::sys::{cublasComputeType_t, cublasOperation_t, cudaDataType};
use half::{bf16, f16};

use crate::Pod;

/// `f16`, `bf16`, `f32` or `f64`. Products of the first three are computed in `f32`.
pub trait Element: Pod + sealed::Described {}

mod sealed {
    pub trait Described {
        const DATA_TYPE: super::cudaDataType;
    }
}

macro_rules! element {
    ($type:ty, $data_type:ident) => {
        impl Element for $type {}
        impl sealed::Described for $type {
            const DATA_TYPE: cudaDataType = cudaDataType::$data_type;
        }
    };
}

element!(f16, CUDA_R_16F);
element!(bf16, CUDA_R_16BF);
element!(f32, CUDA_R_32F);
element!(f64, CUDA_R_64F);

pub(super) fn compute_type<T: Element>() -> cublasComputeType_t {
    match T::DATA_TYPE {
        cudaDataType::CUDA_R_64F => cublasComputeType_t::CUBLAS_COMPUTE_64F,
        _ => cublasComputeType_t::CUBLAS_COMPUTE_32F,
    }
}

/// A factor, in the type in which a product is computed.
pub(super) enum Factor {
    Single(f32),
    Double(f64),
}

impl Factor {
    pub fn new<T: Element>(value: f64) -> Self {
        match T::DATA_TYPE {
            cudaDataType::CUDA_R_64F => Self::Double(value),
            _ => Self::Single(value as f32),
        }
    }

    pub fn as_ptr(&self) -> *const c_void {
        match self {
            Self::Single(value) => std::ptr::from_ref(value).cast(),
            Self::Double(value) => std::ptr::from_ref(value).cast(),
        }
    }
}
