// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=71cd659f648a0e98de9407aff2becdc1c1c6a4affd8a810bab9c92f1b633415d
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "surfobject".

#![allow(clippy::missing_safety_doc)]

use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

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
