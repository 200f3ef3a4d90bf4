// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=547e66e64e1c98d3e45a223bb94853bec462fc776c0e6ee5969ffd8039a8ff21
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "surface object".

#![allow(clippy::missing_safety_doc)]

use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cudaCreateSurfaceObject`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__SURFACE__OBJECT.html).
#[inline]
pub unsafe fn cudaCreateSurfaceObject(
    pSurfObject: *mut sys::cudaSurfaceObject_t,
    pResDesc: *const sys::cudaResourceDesc,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaCreateSurfaceObject, pSurfObject, pResDesc) }
}

/// The C function `cudaDestroySurfaceObject`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__SURFACE__OBJECT.html).
#[inline]
pub unsafe fn cudaDestroySurfaceObject(
    surfObject: sys::cudaSurfaceObject_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaDestroySurfaceObject, surfObject) }
}

/// The C function `cudaGetSurfaceObjectResourceDesc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__SURFACE__OBJECT.html).
#[inline]
pub unsafe fn cudaGetSurfaceObjectResourceDesc(
    pResDesc: *mut sys::cudaResourceDesc,
    surfObject: sys::cudaSurfaceObject_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cudaGetSurfaceObjectResourceDesc, pResDesc, surfObject)
    }
}
