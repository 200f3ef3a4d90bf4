// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=497fe5bdc4ed50c327b0f58e618e53411dd753638be54b3f2feaa3085314d5ce
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "opengl".

use core::ffi::{c_int, c_uint};
use cuspan_loader::call;
use crate::error::{Error, check_for};
use crate::sys;

/// Calls `cudaGLGetDevices`, and returns `pCudaDeviceCount`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGLGetDevices"))]
#[inline]
pub unsafe fn gl_get_devices(
    cuda_devices: &mut [c_int],
    device_list: sys::cudaGLDeviceList,
) -> Result<c_uint, Error> {
    let cuda_device_count_ = call::count(
        "cudaGLGetDevices",
        "cuda_devices",
        cuda_devices.len(),
    )?;
    let mut cuda_device_count = 0;
    check_for(
        "cudaGLGetDevices",
        unsafe {
            sys::cudaGLGetDevices(
                &raw mut cuda_device_count,
                call::slice_ptr_mut(cuda_devices),
                cuda_device_count_,
                device_list,
            )
        },
        cuda_device_count,
    )
}

/// Calls `cudaGraphicsGLRegisterBuffer`, and returns `resource`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphicsGLRegisterBuffer"))]
#[inline]
pub unsafe fn graphics_gl_register_buffer(
    buffer: sys::GLuint,
    flags: sys::cudaGraphicsRegisterFlags,
) -> Result<sys::cudaGraphicsResource_t, Error> {
    let mut resource = sys::cudaGraphicsResource_t::default();
    check_for(
        "cudaGraphicsGLRegisterBuffer",
        unsafe {
            sys::cudaGraphicsGLRegisterBuffer(&raw mut resource, buffer, flags.0 as _)
        },
        resource,
    )
}

/// Calls `cudaGraphicsGLRegisterImage`, and returns `resource`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphicsGLRegisterImage"))]
#[inline]
pub unsafe fn graphics_gl_register_image(
    image: sys::GLuint,
    target: sys::GLenum,
    flags: sys::cudaGraphicsRegisterFlags,
) -> Result<sys::cudaGraphicsResource_t, Error> {
    let mut resource = sys::cudaGraphicsResource_t::default();
    check_for(
        "cudaGraphicsGLRegisterImage",
        unsafe {
            sys::cudaGraphicsGLRegisterImage(
                &raw mut resource,
                image,
                target,
                flags.0 as _,
            )
        },
        resource,
    )
}
