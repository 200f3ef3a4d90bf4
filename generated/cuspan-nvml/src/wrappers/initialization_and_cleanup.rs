// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=a1c90fe0af2f6cb7ce22e3a251ba00fc2b3442cf7ff572cb7f0599ff38cfe283
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "initialization and cleanup".

use core::ffi::c_uint;
use crate::error::{Error, check};
use crate::sys;

/// Calls `nvmlInitWithFlags`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlInitializationAndCleanup.html).
#[doc(alias("nvmlInitWithFlags"))]
#[inline]
pub fn init_with_flags(flags: c_uint) -> Result<(), Error> {
    check("nvmlInitWithFlags", unsafe { sys::nvmlInitWithFlags(flags) })
}

/// Calls `nvmlInit_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlInitializationAndCleanup.html).
#[doc(alias("nvmlInit_v2", "nvmlInit"))]
#[inline]
pub fn init() -> Result<(), Error> {
    check("nvmlInit_v2", unsafe { sys::nvmlInit_v2() })
}

/// Calls `nvmlShutdown`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlInitializationAndCleanup.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlShutdown"))]
#[inline]
pub unsafe fn shutdown() -> Result<(), Error> {
    check("nvmlShutdown", unsafe { sys::nvmlShutdown() })
}
