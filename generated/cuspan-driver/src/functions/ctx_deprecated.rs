// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=7a5e0df986c662aa462d518d21a65d81bca4980a7ba8bff8daeb29a04ef4c887
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "ctx deprecated".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_uint;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cuCtxAttach`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX__DEPRECATED.html).
#[inline]
pub unsafe fn cuCtxAttach(
    pctx: *mut sys::CUcontext,
    flags: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuCtxAttach, pctx, flags) }
}

/// The C function `cuCtxDetach`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX__DEPRECATED.html).
#[inline]
pub unsafe fn cuCtxDetach(ctx: sys::CUcontext) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuCtxDetach, ctx) }
}

/// The C function `cuCtxGetSharedMemConfig`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX__DEPRECATED.html).
#[inline]
pub unsafe fn cuCtxGetSharedMemConfig(
    pConfig: *mut sys::CUsharedconfig,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuCtxGetSharedMemConfig, pConfig) }
}

/// The C function `cuCtxSetSharedMemConfig`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX__DEPRECATED.html).
#[inline]
pub unsafe fn cuCtxSetSharedMemConfig(
    config: sys::CUsharedconfig,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuCtxSetSharedMemConfig, config) }
}
