// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=d9c357b6d1914eea2ac88505a427d6b35c635ecbd3a5d07ca88264925bcab0f2
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "gl deprecated".

use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cuGLCtxCreate_v2`, and returns `pCtx`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGLCtxCreate_v2", "cuGLCtxCreate"))]
#[inline]
pub unsafe fn gl_ctx_create(
    flags: sys::CUctx_flags,
    device: sys::CUdevice,
) -> Result<sys::CUcontext, Error> {
    let mut ctx = sys::CUcontext::default();
    check_for(
        "cuGLCtxCreate_v2",
        unsafe { sys::cuGLCtxCreate_v2(&raw mut ctx, flags.0 as _, device) },
        ctx,
    )
}

/// Calls `cuGLInit`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGLInit"))]
#[inline]
pub unsafe fn gl_init() -> Result<(), Error> {
    check("cuGLInit", unsafe { sys::cuGLInit() })
}

/// Calls `cuGLMapBufferObjectAsync_v2`, and returns `dptr` and `size`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGLMapBufferObjectAsync_v2", "cuGLMapBufferObjectAsync"))]
#[inline]
pub unsafe fn gl_map_buffer_object_async(
    buffer: sys::GLuint,
    stream: sys::CUstream,
) -> Result<(sys::CUdeviceptr, usize), Error> {
    let mut dptr = 0;
    let mut size = 0;
    check_for(
        "cuGLMapBufferObjectAsync_v2",
        unsafe {
            sys::cuGLMapBufferObjectAsync_v2(
                &raw mut dptr,
                &raw mut size,
                buffer,
                stream,
            )
        },
        (dptr, size),
    )
}

/// Calls `cuGLMapBufferObject_v2`, and returns `dptr` and `size`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGLMapBufferObject_v2", "cuGLMapBufferObject"))]
#[inline]
pub unsafe fn gl_map_buffer_object(
    buffer: sys::GLuint,
) -> Result<(sys::CUdeviceptr, usize), Error> {
    let mut dptr = 0;
    let mut size = 0;
    check_for(
        "cuGLMapBufferObject_v2",
        unsafe { sys::cuGLMapBufferObject_v2(&raw mut dptr, &raw mut size, buffer) },
        (dptr, size),
    )
}

/// Calls `cuGLRegisterBufferObject`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGLRegisterBufferObject"))]
#[inline]
pub unsafe fn gl_register_buffer_object(buffer: sys::GLuint) -> Result<(), Error> {
    check("cuGLRegisterBufferObject", unsafe { sys::cuGLRegisterBufferObject(buffer) })
}

/// Calls `cuGLSetBufferObjectMapFlags`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGLSetBufferObjectMapFlags"))]
#[inline]
pub unsafe fn gl_set_buffer_object_map_flags(
    buffer: sys::GLuint,
    flags: sys::CUGLmap_flags,
) -> Result<(), Error> {
    check(
        "cuGLSetBufferObjectMapFlags",
        unsafe { sys::cuGLSetBufferObjectMapFlags(buffer, flags.0 as _) },
    )
}

/// Calls `cuGLUnmapBufferObject`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGLUnmapBufferObject"))]
#[inline]
pub unsafe fn gl_unmap_buffer_object(buffer: sys::GLuint) -> Result<(), Error> {
    check("cuGLUnmapBufferObject", unsafe { sys::cuGLUnmapBufferObject(buffer) })
}

/// Calls `cuGLUnmapBufferObjectAsync`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGLUnmapBufferObjectAsync"))]
#[inline]
pub unsafe fn gl_unmap_buffer_object_async(
    buffer: sys::GLuint,
    stream: sys::CUstream,
) -> Result<(), Error> {
    check(
        "cuGLUnmapBufferObjectAsync",
        unsafe { sys::cuGLUnmapBufferObjectAsync(buffer, stream) },
    )
}

/// Calls `cuGLUnregisterBufferObject`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGLUnregisterBufferObject"))]
#[inline]
pub unsafe fn gl_unregister_buffer_object(buffer: sys::GLuint) -> Result<(), Error> {
    check(
        "cuGLUnregisterBufferObject",
        unsafe { sys::cuGLUnregisterBufferObject(buffer) },
    )
}
