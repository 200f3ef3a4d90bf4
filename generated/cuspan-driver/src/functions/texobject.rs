// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=0140ea628eb6c35697977d52a252ed7d504b5b41b956c7f4077874bf8e837f4d
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "texobject".

#![allow(clippy::missing_safety_doc)]

use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cuTexObjectCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXOBJECT.html).
#[inline]
pub unsafe fn cuTexObjectCreate(
    pTexObject: *mut sys::CUtexObject,
    pResDesc: *const sys::CUDA_RESOURCE_DESC,
    pTexDesc: *const sys::CUDA_TEXTURE_DESC,
    pResViewDesc: *const sys::CUDA_RESOURCE_VIEW_DESC,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuTexObjectCreate,
            pTexObject,
            pResDesc,
            pTexDesc,
            pResViewDesc,
        )
    }
}

/// The C function `cuTexObjectDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXOBJECT.html).
#[inline]
pub unsafe fn cuTexObjectDestroy(
    texObject: sys::CUtexObject,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuTexObjectDestroy, texObject) }
}

/// The C function `cuTexObjectGetResourceDesc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXOBJECT.html).
#[inline]
pub unsafe fn cuTexObjectGetResourceDesc(
    pResDesc: *mut sys::CUDA_RESOURCE_DESC,
    texObject: sys::CUtexObject,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuTexObjectGetResourceDesc, pResDesc, texObject) }
}

/// The C function `cuTexObjectGetResourceViewDesc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXOBJECT.html).
#[inline]
pub unsafe fn cuTexObjectGetResourceViewDesc(
    pResViewDesc: *mut sys::CUDA_RESOURCE_VIEW_DESC,
    texObject: sys::CUtexObject,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cuTexObjectGetResourceViewDesc, pResViewDesc, texObject)
    }
}

/// The C function `cuTexObjectGetTextureDesc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXOBJECT.html).
#[inline]
pub unsafe fn cuTexObjectGetTextureDesc(
    pTexDesc: *mut sys::CUDA_TEXTURE_DESC,
    texObject: sys::CUtexObject,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuTexObjectGetTextureDesc, pTexDesc, texObject) }
}
