// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=db491427482f3b09eb673635e4745e1c9e1d5e31d2844c450e6228075840c91f
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "texture object".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_int;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cudaCreateChannelDesc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TEXTURE__OBJECT.html).
#[inline]
pub unsafe fn cudaCreateChannelDesc(
    x: c_int,
    y: c_int,
    z: c_int,
    w: c_int,
    f: sys::cudaChannelFormatKind,
) -> Result<sys::cudaChannelFormatDesc, Unavailable> {
    unsafe { Symbol::call5(&symbols::cudaCreateChannelDesc, x, y, z, w, f) }
}

/// The C function `cudaCreateTextureObject`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TEXTURE__OBJECT.html).
#[inline]
pub unsafe fn cudaCreateTextureObject(
    pTexObject: *mut sys::cudaTextureObject_t,
    pResDesc: *const sys::cudaResourceDesc,
    pTexDesc: *const sys::cudaTextureDesc,
    pResViewDesc: *const sys::cudaResourceViewDesc,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudaCreateTextureObject,
            pTexObject,
            pResDesc,
            pTexDesc,
            pResViewDesc,
        )
    }
}

/// The C function `cudaDestroyTextureObject`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TEXTURE__OBJECT.html).
#[inline]
pub unsafe fn cudaDestroyTextureObject(
    texObject: sys::cudaTextureObject_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaDestroyTextureObject, texObject) }
}

/// The C function `cudaGetChannelDesc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TEXTURE__OBJECT.html).
#[inline]
pub unsafe fn cudaGetChannelDesc(
    desc: *mut sys::cudaChannelFormatDesc,
    array: sys::cudaArray_const_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGetChannelDesc, desc, array) }
}

/// The C function `cudaGetTextureObjectResourceDesc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TEXTURE__OBJECT.html).
#[inline]
pub unsafe fn cudaGetTextureObjectResourceDesc(
    pResDesc: *mut sys::cudaResourceDesc,
    texObject: sys::cudaTextureObject_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cudaGetTextureObjectResourceDesc, pResDesc, texObject)
    }
}

/// The C function `cudaGetTextureObjectResourceViewDesc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TEXTURE__OBJECT.html).
#[inline]
pub unsafe fn cudaGetTextureObjectResourceViewDesc(
    pResViewDesc: *mut sys::cudaResourceViewDesc,
    texObject: sys::cudaTextureObject_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cudaGetTextureObjectResourceViewDesc,
            pResViewDesc,
            texObject,
        )
    }
}

/// The C function `cudaGetTextureObjectTextureDesc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TEXTURE__OBJECT.html).
#[inline]
pub unsafe fn cudaGetTextureObjectTextureDesc(
    pTexDesc: *mut sys::cudaTextureDesc,
    texObject: sys::cudaTextureObject_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cudaGetTextureObjectTextureDesc, pTexDesc, texObject)
    }
}
