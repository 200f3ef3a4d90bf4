// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=674b1ae7a7f2ee517719e094224d5901beeef210ce7a0274b7669d1651a7b557
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "initialize".

use core::ffi::c_uint;
use crate::error::{Error, check};
use crate::sys;

/// Starts the driver for this process, which nearly every other call needs first. `flags` must be 0.
///
/// Calls `cuInit`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__INITIALIZE.html).
#[doc(alias("cuInit"))]
#[inline]
pub fn init(flags: c_uint) -> Result<(), Error> {
    check("cuInit", unsafe { sys::cuInit(flags) })
}
