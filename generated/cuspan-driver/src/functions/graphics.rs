// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=ff9887f0f30ac0b31a2ce0a6ed566bc70dc8835dc495b090c9e6613b184bef45
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "graphics".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_uint;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};
pub use self::cuGraphicsResourceGetMappedPointer_v2 as cuGraphicsResourceGetMappedPointer;
pub use self::cuGraphicsResourceSetMapFlags_v2 as cuGraphicsResourceSetMapFlags;

/// The C function `cuGraphicsMapResources`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html).
#[inline]
pub unsafe fn cuGraphicsMapResources(
    count: c_uint,
    resources: *mut sys::CUgraphicsResource,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuGraphicsMapResources, count, resources, hStream) }
}

/// The C function `cuGraphicsResourceGetMappedMipmappedArray`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html).
#[inline]
pub unsafe fn cuGraphicsResourceGetMappedMipmappedArray(
    pMipmappedArray: *mut sys::CUmipmappedArray,
    resource: sys::CUgraphicsResource,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cuGraphicsResourceGetMappedMipmappedArray,
            pMipmappedArray,
            resource,
        )
    }
}

/// The C function `cuGraphicsResourceGetMappedPointer_v2`, also called `cuGraphicsResourceGetMappedPointer`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html).
#[inline]
pub unsafe fn cuGraphicsResourceGetMappedPointer_v2(
    pDevPtr: *mut sys::CUdeviceptr,
    pSize: *mut usize,
    resource: sys::CUgraphicsResource,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuGraphicsResourceGetMappedPointer_v2,
            pDevPtr,
            pSize,
            resource,
        )
    }
}

/// The C function `cuGraphicsResourceSetMapFlags_v2`, also called `cuGraphicsResourceSetMapFlags`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html).
#[inline]
pub unsafe fn cuGraphicsResourceSetMapFlags_v2(
    resource: sys::CUgraphicsResource,
    flags: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphicsResourceSetMapFlags_v2, resource, flags) }
}

/// The C function `cuGraphicsSubResourceGetMappedArray`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html).
#[inline]
pub unsafe fn cuGraphicsSubResourceGetMappedArray(
    pArray: *mut sys::CUarray,
    resource: sys::CUgraphicsResource,
    arrayIndex: c_uint,
    mipLevel: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuGraphicsSubResourceGetMappedArray,
            pArray,
            resource,
            arrayIndex,
            mipLevel,
        )
    }
}

/// The C function `cuGraphicsUnmapResources`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html).
#[inline]
pub unsafe fn cuGraphicsUnmapResources(
    count: c_uint,
    resources: *mut sys::CUgraphicsResource,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cuGraphicsUnmapResources, count, resources, hStream)
    }
}

/// The C function `cuGraphicsUnregisterResource`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html).
#[inline]
pub unsafe fn cuGraphicsUnregisterResource(
    resource: sys::CUgraphicsResource,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuGraphicsUnregisterResource, resource) }
}
