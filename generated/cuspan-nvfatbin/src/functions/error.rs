// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=3d1a06b5822c12e244c8919797193464120281ac7c4bc7f55b5675b9606a6cb6
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "error".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_char;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Returns a short English message for a status. There is none for success.
///
/// The C function `nvFatbinGetErrorString`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvfatbin/index.html).
#[inline]
pub unsafe fn nvFatbinGetErrorString(
    result: sys::nvFatbinResult,
) -> Result<*const c_char, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvFatbinGetErrorString, result) }
}
