// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=8251fc566f14eb2abb057fc3d288262e9f305bc922a698a72e2d2e4ed8902ed2
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "interop".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_uint, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cudaGraphicsMapResources`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__INTEROP.html).
#[inline]
pub unsafe fn cudaGraphicsMapResources(
    count: c_int,
    resources: *mut sys::cudaGraphicsResource_t,
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cudaGraphicsMapResources, count, resources, stream)
    }
}

/// The C function `cudaGraphicsResourceGetMappedMipmappedArray`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__INTEROP.html).
#[inline]
pub unsafe fn cudaGraphicsResourceGetMappedMipmappedArray(
    mipmappedArray: *mut sys::cudaMipmappedArray_t,
    resource: sys::cudaGraphicsResource_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cudaGraphicsResourceGetMappedMipmappedArray,
            mipmappedArray,
            resource,
        )
    }
}

/// The C function `cudaGraphicsResourceGetMappedPointer`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__INTEROP.html).
#[inline]
pub unsafe fn cudaGraphicsResourceGetMappedPointer(
    devPtr: *mut *mut c_void,
    size: *mut usize,
    resource: sys::cudaGraphicsResource_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cudaGraphicsResourceGetMappedPointer,
            devPtr,
            size,
            resource,
        )
    }
}

/// The C function `cudaGraphicsResourceSetMapFlags`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__INTEROP.html).
#[inline]
pub unsafe fn cudaGraphicsResourceSetMapFlags(
    resource: sys::cudaGraphicsResource_t,
    flags: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphicsResourceSetMapFlags, resource, flags) }
}

/// The C function `cudaGraphicsSubResourceGetMappedArray`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__INTEROP.html).
#[inline]
pub unsafe fn cudaGraphicsSubResourceGetMappedArray(
    array: *mut sys::cudaArray_t,
    resource: sys::cudaGraphicsResource_t,
    arrayIndex: c_uint,
    mipLevel: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudaGraphicsSubResourceGetMappedArray,
            array,
            resource,
            arrayIndex,
            mipLevel,
        )
    }
}

/// The C function `cudaGraphicsUnmapResources`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__INTEROP.html).
#[inline]
pub unsafe fn cudaGraphicsUnmapResources(
    count: c_int,
    resources: *mut sys::cudaGraphicsResource_t,
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cudaGraphicsUnmapResources, count, resources, stream)
    }
}

/// The C function `cudaGraphicsUnregisterResource`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__INTEROP.html).
#[inline]
pub unsafe fn cudaGraphicsUnregisterResource(
    resource: sys::cudaGraphicsResource_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaGraphicsUnregisterResource, resource) }
}
