// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=4796c3adef53bae92c2d0abddb82022efed585290a851fb0f8f620afe05b4d28
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "precompiled header".

#![allow(clippy::missing_safety_doc)]

use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `nvrtcGetPCHCreateStatus`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[inline]
pub unsafe fn nvrtcGetPCHCreateStatus(
    prog: sys::nvrtcProgram,
) -> Result<sys::nvrtcResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvrtcGetPCHCreateStatus, prog) }
}

/// The C function `nvrtcGetPCHHeapSize`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[inline]
pub unsafe fn nvrtcGetPCHHeapSize(
    ret: *mut usize,
) -> Result<sys::nvrtcResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvrtcGetPCHHeapSize, ret) }
}

/// The C function `nvrtcGetPCHHeapSizeRequired`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[inline]
pub unsafe fn nvrtcGetPCHHeapSizeRequired(
    prog: sys::nvrtcProgram,
    size: *mut usize,
) -> Result<sys::nvrtcResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvrtcGetPCHHeapSizeRequired, prog, size) }
}

/// The C function `nvrtcSetPCHHeapSize`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[inline]
pub unsafe fn nvrtcSetPCHHeapSize(size: usize) -> Result<sys::nvrtcResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvrtcSetPCHHeapSize, size) }
}
