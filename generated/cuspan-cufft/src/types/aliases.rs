// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=d54a85ac451dd36f1c6039f375cde66b7d618482b23d63fa0bb7195086d09c31
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Typedefs, and the other C names of types.

use core::ffi::c_int;
use crate::sys;

#[doc(inline)]
pub use crate::sys::cufftCompatibility as cufftCompatibility_t;

#[doc(inline)]
pub use crate::sys::cufftProperty as cufftProperty_t;

#[doc(inline)]
pub use crate::sys::cufftResult as cufftResult_t;

#[doc(inline)]
pub use crate::sys::cufftType as cufftType_t;

#[doc(inline)]
pub use crate::sys::libraryPropertyType as libraryPropertyType_t;

/// The C type `cuComplex`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
pub type cuComplex = sys::cuFloatComplex;

/// The C type `cuDoubleComplex`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
pub type cuDoubleComplex = sys::double2;

/// The C type `cuFloatComplex`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
pub type cuFloatComplex = sys::float2;

/// The C type `cufftComplex`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
pub type cufftComplex = sys::cuComplex;

/// The C type `cufftDoubleComplex`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
pub type cufftDoubleComplex = sys::cuDoubleComplex;

/// The C type `cufftDoubleReal`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
pub type cufftDoubleReal = f64;

/// The C type `cufftHandle`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
pub type cufftHandle = c_int;

/// The C type `cufftReal`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
pub type cufftReal = f32;
