// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=5e44a9e2e0a04f0d4ca89c027ded260cb78cd009453cdef4d64f58ec5dccfd35
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Macro constants.

use crate::sys;

/// The constant `NVJITLINK_ERROR_ARCH_MISMATCH`. Since CUDA 12.4 or earlier; gone from the headers in 13.0.
///
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
pub const NVJITLINK_ERROR_ARCH_MISMATCH: sys::nvJitLinkResult = sys::nvJitLinkResult(6);

/// The constant `NVJITLINK_ERROR_INCOMPATIBLE_OPTIONS`. Since CUDA 12.4 or earlier; gone from the headers in 13.0.
///
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
pub const NVJITLINK_ERROR_INCOMPATIBLE_OPTIONS: sys::nvJitLinkResult = sys::nvJitLinkResult(
    3,
);

/// The constant `NVJITLINK_ERROR_INCORRECT_INPUT_TYPE`. Since CUDA 12.4 or earlier; gone from the headers in 13.0.
///
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
pub const NVJITLINK_ERROR_INCORRECT_INPUT_TYPE: sys::nvJitLinkResult = sys::nvJitLinkResult(
    3,
);

/// The constant `NVJITLINK_ERROR_MISSING_FATBIN`. Since CUDA 12.4 or earlier; gone from the headers in 13.0.
///
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
pub const NVJITLINK_ERROR_MISSING_FATBIN: sys::nvJitLinkResult = sys::nvJitLinkResult(3);

/// The constant `NVJITLINK_ERROR_NULL_INPUT`. Since CUDA 12.4 or earlier; gone from the headers in 13.0.
///
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
pub const NVJITLINK_ERROR_NULL_INPUT: sys::nvJitLinkResult = sys::nvJitLinkResult(3);

/// The constant `NVJITLINK_ERROR_OUTDATED_LIBRARY`. Since CUDA 12.4 or earlier; gone from the headers in 13.0.
///
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
pub const NVJITLINK_ERROR_OUTDATED_LIBRARY: sys::nvJitLinkResult = sys::nvJitLinkResult(
    6,
);
