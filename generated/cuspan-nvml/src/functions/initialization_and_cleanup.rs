// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=ea4360ae387dbad2170c67fc0f9cff2f3cd7b141afb413475364236c7bbb0c7a
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "initialization and cleanup".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_uint;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};
pub use self::nvmlInit_v2 as nvmlInit;

/// The C function `nvmlInitWithFlags`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlInitializationAndCleanup.html).
#[inline]
pub unsafe fn nvmlInitWithFlags(
    flags: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvmlInitWithFlags, flags) }
}

/// The C function `nvmlInit_v2`, also called `nvmlInit`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlInitializationAndCleanup.html).
#[inline]
pub unsafe fn nvmlInit_v2() -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::nvmlInit_v2) }
}

/// The C function `nvmlShutdown`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlInitializationAndCleanup.html).
#[inline]
pub unsafe fn nvmlShutdown() -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::nvmlShutdown) }
}
