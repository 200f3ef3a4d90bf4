// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=456666645a02381e856714cfddff16e6eb6b0796718a19a965860c43299513e5
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "error".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_char;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cudaGetErrorName`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__ERROR.html).
#[inline]
pub unsafe fn cudaGetErrorName(
    error: sys::cudaError_t,
) -> Result<*const c_char, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaGetErrorName, error) }
}

/// The C function `cudaGetErrorString`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__ERROR.html).
#[inline]
pub unsafe fn cudaGetErrorString(
    error: sys::cudaError_t,
) -> Result<*const c_char, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaGetErrorString, error) }
}

/// The C function `cudaGetLastError`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__ERROR.html).
#[inline]
pub unsafe fn cudaGetLastError() -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::cudaGetLastError) }
}

/// The C function `cudaPeekAtLastError`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__ERROR.html).
#[inline]
pub unsafe fn cudaPeekAtLastError() -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::cudaPeekAtLastError) }
}
