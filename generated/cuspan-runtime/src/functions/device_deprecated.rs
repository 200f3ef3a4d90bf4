// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=53ffbb9a5f44403505c0667e1604ea8db151518499e24d19a988e49d5024de7b
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "device deprecated".

#![allow(clippy::missing_safety_doc)]

use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cudaDeviceGetSharedMemConfig`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE__DEPRECATED.html).
#[inline]
pub unsafe fn cudaDeviceGetSharedMemConfig(
    pConfig: *mut sys::cudaSharedMemConfig,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaDeviceGetSharedMemConfig, pConfig) }
}

/// The C function `cudaDeviceSetSharedMemConfig`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE__DEPRECATED.html).
#[inline]
pub unsafe fn cudaDeviceSetSharedMemConfig(
    config: sys::cudaSharedMemConfig,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaDeviceSetSharedMemConfig, config) }
}
