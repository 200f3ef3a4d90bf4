// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=0e5aff0692babcf3ab8cd4b6d79fb07265a8f8b2b71de27c0faec0de0ece8dac
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "thread deprecated".

#![allow(clippy::missing_safety_doc)]

use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cudaThreadExit`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__THREAD__DEPRECATED.html).
#[inline]
pub unsafe fn cudaThreadExit() -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::cudaThreadExit) }
}

/// The C function `cudaThreadGetCacheConfig`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__THREAD__DEPRECATED.html).
#[inline]
pub unsafe fn cudaThreadGetCacheConfig(
    pCacheConfig: *mut sys::cudaFuncCache,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaThreadGetCacheConfig, pCacheConfig) }
}

/// The C function `cudaThreadGetLimit`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__THREAD__DEPRECATED.html).
#[inline]
pub unsafe fn cudaThreadGetLimit(
    pValue: *mut usize,
    limit: sys::cudaLimit,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaThreadGetLimit, pValue, limit) }
}

/// The C function `cudaThreadSetCacheConfig`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__THREAD__DEPRECATED.html).
#[inline]
pub unsafe fn cudaThreadSetCacheConfig(
    cacheConfig: sys::cudaFuncCache,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaThreadSetCacheConfig, cacheConfig) }
}

/// The C function `cudaThreadSetLimit`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__THREAD__DEPRECATED.html).
#[inline]
pub unsafe fn cudaThreadSetLimit(
    limit: sys::cudaLimit,
    value: usize,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaThreadSetLimit, limit, value) }
}

/// The C function `cudaThreadSynchronize`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__THREAD__DEPRECATED.html).
#[inline]
pub unsafe fn cudaThreadSynchronize() -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::cudaThreadSynchronize) }
}
