// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=2eb730106a296b7d3082580dc45b910f2e3b72a0d15a8b48fce6436233fa2251
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "opengl deprecated".

use core::ffi::{c_int, c_void};
use core::ptr;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cudaGLMapBufferObject`, and returns `devPtr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGLMapBufferObject"))]
#[inline]
pub unsafe fn gl_map_buffer_object(buf_obj: sys::GLuint) -> Result<*mut c_void, Error> {
    let mut dev_ptr = ptr::null_mut();
    check_for(
        "cudaGLMapBufferObject",
        unsafe { sys::cudaGLMapBufferObject(&raw mut dev_ptr, buf_obj) },
        dev_ptr,
    )
}

/// Calls `cudaGLMapBufferObjectAsync`, and returns `devPtr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGLMapBufferObjectAsync"))]
#[inline]
pub unsafe fn gl_map_buffer_object_async(
    buf_obj: sys::GLuint,
    stream: sys::cudaStream_t,
) -> Result<*mut c_void, Error> {
    let mut dev_ptr = ptr::null_mut();
    check_for(
        "cudaGLMapBufferObjectAsync",
        unsafe { sys::cudaGLMapBufferObjectAsync(&raw mut dev_ptr, buf_obj, stream) },
        dev_ptr,
    )
}

/// Calls `cudaGLRegisterBufferObject`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGLRegisterBufferObject"))]
#[inline]
pub unsafe fn gl_register_buffer_object(buf_obj: sys::GLuint) -> Result<(), Error> {
    check(
        "cudaGLRegisterBufferObject",
        unsafe { sys::cudaGLRegisterBufferObject(buf_obj) },
    )
}

/// Calls `cudaGLSetBufferObjectMapFlags`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGLSetBufferObjectMapFlags"))]
#[inline]
pub unsafe fn gl_set_buffer_object_map_flags(
    buf_obj: sys::GLuint,
    flags: sys::cudaGLMapFlags,
) -> Result<(), Error> {
    check(
        "cudaGLSetBufferObjectMapFlags",
        unsafe { sys::cudaGLSetBufferObjectMapFlags(buf_obj, flags.0 as _) },
    )
}

/// Calls `cudaGLSetGLDevice`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGLSetGLDevice"))]
#[inline]
pub unsafe fn gl_set_gl_device(device: c_int) -> Result<(), Error> {
    check("cudaGLSetGLDevice", unsafe { sys::cudaGLSetGLDevice(device) })
}

/// Calls `cudaGLUnmapBufferObject`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGLUnmapBufferObject"))]
#[inline]
pub unsafe fn gl_unmap_buffer_object(buf_obj: sys::GLuint) -> Result<(), Error> {
    check("cudaGLUnmapBufferObject", unsafe { sys::cudaGLUnmapBufferObject(buf_obj) })
}

/// Calls `cudaGLUnmapBufferObjectAsync`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGLUnmapBufferObjectAsync"))]
#[inline]
pub unsafe fn gl_unmap_buffer_object_async(
    buf_obj: sys::GLuint,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "cudaGLUnmapBufferObjectAsync",
        unsafe { sys::cudaGLUnmapBufferObjectAsync(buf_obj, stream) },
    )
}

/// Calls `cudaGLUnregisterBufferObject`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGLUnregisterBufferObject"))]
#[inline]
pub unsafe fn gl_unregister_buffer_object(buf_obj: sys::GLuint) -> Result<(), Error> {
    check(
        "cudaGLUnregisterBufferObject",
        unsafe { sys::cudaGLUnregisterBufferObject(buf_obj) },
    )
}
