// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=e5dc6222d55dc93538b8ca1a5dc29d0f3784966873c429c6e94ef846bd45ed34
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "gl deprecated".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_uint;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};
pub use self::cuGLCtxCreate_v2 as cuGLCtxCreate;
pub use self::cuGLMapBufferObjectAsync_v2 as cuGLMapBufferObjectAsync;
pub use self::cuGLMapBufferObject_v2 as cuGLMapBufferObject;

/// The C function `cuGLCtxCreate_v2`, also called `cuGLCtxCreate`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html).
#[inline]
pub unsafe fn cuGLCtxCreate_v2(
    pCtx: *mut sys::CUcontext,
    Flags: c_uint,
    device: sys::CUdevice,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuGLCtxCreate_v2, pCtx, Flags, device) }
}

/// The C function `cuGLInit`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html).
#[inline]
pub unsafe fn cuGLInit() -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call0(&symbols::cuGLInit) }
}

/// The C function `cuGLMapBufferObjectAsync_v2`, also called `cuGLMapBufferObjectAsync`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html).
#[inline]
pub unsafe fn cuGLMapBufferObjectAsync_v2(
    dptr: *mut sys::CUdeviceptr,
    size: *mut usize,
    buffer: sys::GLuint,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cuGLMapBufferObjectAsync_v2, dptr, size, buffer, hStream)
    }
}

/// The C function `cuGLMapBufferObject_v2`, also called `cuGLMapBufferObject`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html).
#[inline]
pub unsafe fn cuGLMapBufferObject_v2(
    dptr: *mut sys::CUdeviceptr,
    size: *mut usize,
    buffer: sys::GLuint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuGLMapBufferObject_v2, dptr, size, buffer) }
}

/// The C function `cuGLRegisterBufferObject`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html).
#[inline]
pub unsafe fn cuGLRegisterBufferObject(
    buffer: sys::GLuint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuGLRegisterBufferObject, buffer) }
}

/// The C function `cuGLSetBufferObjectMapFlags`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html).
#[inline]
pub unsafe fn cuGLSetBufferObjectMapFlags(
    buffer: sys::GLuint,
    Flags: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGLSetBufferObjectMapFlags, buffer, Flags) }
}

/// The C function `cuGLUnmapBufferObject`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html).
#[inline]
pub unsafe fn cuGLUnmapBufferObject(
    buffer: sys::GLuint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuGLUnmapBufferObject, buffer) }
}

/// The C function `cuGLUnmapBufferObjectAsync`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html).
#[inline]
pub unsafe fn cuGLUnmapBufferObjectAsync(
    buffer: sys::GLuint,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGLUnmapBufferObjectAsync, buffer, hStream) }
}

/// The C function `cuGLUnregisterBufferObject`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html).
#[inline]
pub unsafe fn cuGLUnregisterBufferObject(
    buffer: sys::GLuint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuGLUnregisterBufferObject, buffer) }
}
