// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=c67a32cbc01933798b8bdbbecb250c2fc0b7577092b5d05cc12d8bef27522764
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "opengl deprecated".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_uint, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cudaGLMapBufferObject`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html).
#[inline]
pub unsafe fn cudaGLMapBufferObject(
    devPtr: *mut *mut c_void,
    bufObj: sys::GLuint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGLMapBufferObject, devPtr, bufObj) }
}

/// The C function `cudaGLMapBufferObjectAsync`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html).
#[inline]
pub unsafe fn cudaGLMapBufferObjectAsync(
    devPtr: *mut *mut c_void,
    bufObj: sys::GLuint,
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cudaGLMapBufferObjectAsync, devPtr, bufObj, stream)
    }
}

/// The C function `cudaGLRegisterBufferObject`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html).
#[inline]
pub unsafe fn cudaGLRegisterBufferObject(
    bufObj: sys::GLuint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaGLRegisterBufferObject, bufObj) }
}

/// The C function `cudaGLSetBufferObjectMapFlags`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html).
#[inline]
pub unsafe fn cudaGLSetBufferObjectMapFlags(
    bufObj: sys::GLuint,
    flags: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGLSetBufferObjectMapFlags, bufObj, flags) }
}

/// The C function `cudaGLSetGLDevice`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html).
#[inline]
pub unsafe fn cudaGLSetGLDevice(device: c_int) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaGLSetGLDevice, device) }
}

/// The C function `cudaGLUnmapBufferObject`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html).
#[inline]
pub unsafe fn cudaGLUnmapBufferObject(
    bufObj: sys::GLuint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaGLUnmapBufferObject, bufObj) }
}

/// The C function `cudaGLUnmapBufferObjectAsync`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html).
#[inline]
pub unsafe fn cudaGLUnmapBufferObjectAsync(
    bufObj: sys::GLuint,
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGLUnmapBufferObjectAsync, bufObj, stream) }
}

/// The C function `cudaGLUnregisterBufferObject`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html).
#[inline]
pub unsafe fn cudaGLUnregisterBufferObject(
    bufObj: sys::GLuint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaGLUnregisterBufferObject, bufObj) }
}
