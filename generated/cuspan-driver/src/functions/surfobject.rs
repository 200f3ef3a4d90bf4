// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=fe3fb8245d4b35e6eeb8b4ab27e24cec9dcbf26bdb6311fdb4c5eb23fe358670
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "surfobject".

#![allow(clippy::missing_safety_doc)]

use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Creates a surface object, through which kernels read and write an array. The array needs `CUDA_ARRAY3D_SURFACE_LDST`. Free what it makes with `cuSurfObjectDestroy`.
///
/// The C function `cuSurfObjectCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__SURFOBJECT.html).
#[inline]
pub unsafe fn cuSurfObjectCreate(
    pSurfObject: *mut sys::CUsurfObject,
    pResDesc: *const sys::CUDA_RESOURCE_DESC,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuSurfObjectCreate, pSurfObject, pResDesc) }
}

/// Destroys a surface object, but not its array.
///
/// The C function `cuSurfObjectDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__SURFOBJECT.html).
#[inline]
pub unsafe fn cuSurfObjectDestroy(
    surfObject: sys::CUsurfObject,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuSurfObjectDestroy, surfObject) }
}

/// Returns which array a surface object reads and writes.
///
/// The C function `cuSurfObjectGetResourceDesc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__SURFOBJECT.html).
#[inline]
pub unsafe fn cuSurfObjectGetResourceDesc(
    pResDesc: *mut sys::CUDA_RESOURCE_DESC,
    surfObject: sys::CUsurfObject,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuSurfObjectGetResourceDesc, pResDesc, surfObject) }
}
