// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=e2444dc8bc26180286bbe82e312d2e437e2767b8fd53cd8a3f6cd090bc5635d5
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Typedefs, and the other C names of types.

use core::ffi::c_char;
use crate::sys;

#[doc(inline)]
pub use crate::sys::cudaDataType as cublasDataType_t;

#[doc(inline)]
pub use crate::sys::cudaDataType as cudaDataType_t;

#[doc(inline)]
pub use crate::sys::cudaEmulationMantissaControl as cudaEmulationMantissaControl_t;

#[doc(inline)]
pub use crate::sys::cudaEmulationSpecialValuesSupport as cudaEmulationSpecialValuesSupport_t;

#[doc(inline)]
pub use crate::sys::libraryPropertyType as libraryPropertyType_t;

/// The C type `cuComplex`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
pub type cuComplex = sys::cuFloatComplex;

/// The C type `cuDoubleComplex`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
pub type cuDoubleComplex = sys::double2;

/// The C type `cuFloatComplex`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
pub type cuFloatComplex = sys::float2;

/// The C type `cublasLogCallback`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
pub type cublasLogCallback = Option<unsafe extern "C" fn(*const c_char)>;
