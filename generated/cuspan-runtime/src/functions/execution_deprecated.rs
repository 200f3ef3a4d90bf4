// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=9432b4be59302e36212c86b8ecadd3e2521d50d14c369beab012c8d81bb61e75
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "execution deprecated".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_void;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Sets the width of the banks of shared memory for one kernel. Devices with a fixed width ignore it.
///
/// The C function `cudaFuncSetSharedMemConfig`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__DEPRECATED.html).
#[inline]
pub unsafe fn cudaFuncSetSharedMemConfig(
    func: *const c_void,
    config: sys::cudaSharedMemConfig,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaFuncSetSharedMemConfig, func, config) }
}
