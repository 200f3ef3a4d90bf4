// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=a965c95693c2dd5142e927d419fe0cec7d7c05d4b6777e28b20a24c18ab6f213
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "egl".

use core::ffi::c_uint;
use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cudaEGLStreamConsumerAcquireFrame`, and returns `pCudaResource`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html).
///
/// # Safety
///
/// - `conn` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `stream` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaEGLStreamConsumerAcquireFrame"))]
#[inline]
pub unsafe fn egl_stream_consumer_acquire_frame(
    conn: &mut sys::cudaEglStreamConnection,
    stream: Option<&sys::cudaStream_t>,
    timeout: c_uint,
) -> Result<sys::cudaGraphicsResource_t, Error> {
    let mut cuda_resource = sys::cudaGraphicsResource_t::default();
    let mut stream = stream.copied();
    check_for(
        "cudaEGLStreamConsumerAcquireFrame",
        unsafe {
            sys::cudaEGLStreamConsumerAcquireFrame(
                ptr::from_mut(conn),
                &raw mut cuda_resource,
                call::optional_ptr_mut(stream.as_mut()),
                timeout,
            )
        },
        cuda_resource,
    )
}

/// Calls `cudaEGLStreamConsumerConnect`, and returns `conn`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html).
///
/// # Safety
///
/// - `egl_stream` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaEGLStreamConsumerConnect"))]
#[inline]
pub unsafe fn egl_stream_consumer_connect(
    egl_stream: sys::EGLStreamKHR,
) -> Result<sys::cudaEglStreamConnection, Error> {
    let mut conn = sys::cudaEglStreamConnection::default();
    check_for(
        "cudaEGLStreamConsumerConnect",
        unsafe { sys::cudaEGLStreamConsumerConnect(&raw mut conn, egl_stream) },
        conn,
    )
}

/// Calls `cudaEGLStreamConsumerConnectWithFlags`, and returns `conn`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html).
///
/// # Safety
///
/// - `egl_stream` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaEGLStreamConsumerConnectWithFlags"))]
#[inline]
pub unsafe fn egl_stream_consumer_connect_with_flags(
    egl_stream: sys::EGLStreamKHR,
    flags: sys::cudaEglResourceLocationFlags,
) -> Result<sys::cudaEglStreamConnection, Error> {
    let mut conn = sys::cudaEglStreamConnection::default();
    check_for(
        "cudaEGLStreamConsumerConnectWithFlags",
        unsafe {
            sys::cudaEGLStreamConsumerConnectWithFlags(
                &raw mut conn,
                egl_stream,
                flags.0 as _,
            )
        },
        conn,
    )
}

/// Calls `cudaEGLStreamConsumerDisconnect`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html).
///
/// # Safety
///
/// - `conn` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaEGLStreamConsumerDisconnect"))]
#[inline]
pub unsafe fn egl_stream_consumer_disconnect(
    conn: &mut sys::cudaEglStreamConnection,
) -> Result<(), Error> {
    check(
        "cudaEGLStreamConsumerDisconnect",
        unsafe { sys::cudaEGLStreamConsumerDisconnect(ptr::from_mut(conn)) },
    )
}

/// Calls `cudaEGLStreamConsumerReleaseFrame`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html).
///
/// # Safety
///
/// - `conn` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `cuda_resource` must be a live handle, or a special value that the reference allows.
/// - `stream` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaEGLStreamConsumerReleaseFrame"))]
#[inline]
pub unsafe fn egl_stream_consumer_release_frame(
    conn: &mut sys::cudaEglStreamConnection,
    cuda_resource: sys::cudaGraphicsResource_t,
    stream: Option<&sys::cudaStream_t>,
) -> Result<(), Error> {
    let mut stream = stream.copied();
    check(
        "cudaEGLStreamConsumerReleaseFrame",
        unsafe {
            sys::cudaEGLStreamConsumerReleaseFrame(
                ptr::from_mut(conn),
                cuda_resource,
                call::optional_ptr_mut(stream.as_mut()),
            )
        },
    )
}

/// Calls `cudaEGLStreamProducerConnect`, and returns `conn`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html).
///
/// # Safety
///
/// - `egl_stream` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaEGLStreamProducerConnect"))]
#[inline]
pub unsafe fn egl_stream_producer_connect(
    egl_stream: sys::EGLStreamKHR,
    width: sys::EGLint,
    height: sys::EGLint,
) -> Result<sys::cudaEglStreamConnection, Error> {
    let mut conn = sys::cudaEglStreamConnection::default();
    check_for(
        "cudaEGLStreamProducerConnect",
        unsafe {
            sys::cudaEGLStreamProducerConnect(&raw mut conn, egl_stream, width, height)
        },
        conn,
    )
}

/// Calls `cudaEGLStreamProducerDisconnect`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html).
///
/// # Safety
///
/// - `conn` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaEGLStreamProducerDisconnect"))]
#[inline]
pub unsafe fn egl_stream_producer_disconnect(
    conn: &mut sys::cudaEglStreamConnection,
) -> Result<(), Error> {
    check(
        "cudaEGLStreamProducerDisconnect",
        unsafe { sys::cudaEGLStreamProducerDisconnect(ptr::from_mut(conn)) },
    )
}

/// Calls `cudaEGLStreamProducerPresentFrame`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html).
///
/// # Safety
///
/// - `conn` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `eglframe` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `stream` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaEGLStreamProducerPresentFrame"))]
#[inline]
pub unsafe fn egl_stream_producer_present_frame(
    conn: &mut sys::cudaEglStreamConnection,
    eglframe: sys::cudaEglFrame,
    stream: Option<&sys::cudaStream_t>,
) -> Result<(), Error> {
    let mut stream = stream.copied();
    check(
        "cudaEGLStreamProducerPresentFrame",
        unsafe {
            sys::cudaEGLStreamProducerPresentFrame(
                ptr::from_mut(conn),
                eglframe,
                call::optional_ptr_mut(stream.as_mut()),
            )
        },
    )
}

/// Calls `cudaEGLStreamProducerReturnFrame`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html).
///
/// # Safety
///
/// - `conn` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `eglframe` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `stream` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaEGLStreamProducerReturnFrame"))]
#[inline]
pub unsafe fn egl_stream_producer_return_frame(
    conn: &mut sys::cudaEglStreamConnection,
    eglframe: &mut sys::cudaEglFrame,
    stream: Option<&sys::cudaStream_t>,
) -> Result<(), Error> {
    let mut stream = stream.copied();
    let guard = call::Guard::new(&crate::symbols::cudaEGLStreamProducerReturnFrame);
    let status = unsafe {
        sys::cudaEGLStreamProducerReturnFrame(
            ptr::from_mut(conn),
            guard.inout(ptr::from_mut(eglframe)),
            call::optional_ptr_mut(stream.as_mut()),
        )
    };
    check("cudaEGLStreamProducerReturnFrame", guard.finish(status))
}

/// Calls `cudaEventCreateFromEGLSync`, and returns `phEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html).
///
/// # Safety
///
/// - `egl_sync` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaEventCreateFromEGLSync"))]
#[inline]
pub unsafe fn event_create_from_egl_sync(
    egl_sync: sys::EGLSyncKHR,
    flags: c_uint,
) -> Result<sys::cudaEvent_t, Error> {
    let mut event = sys::cudaEvent_t::default();
    check_for(
        "cudaEventCreateFromEGLSync",
        unsafe { sys::cudaEventCreateFromEGLSync(&raw mut event, egl_sync, flags) },
        event,
    )
}

/// Calls `cudaGraphicsEGLRegisterImage`, and returns `pCudaResource`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html).
///
/// # Safety
///
/// - `image` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphicsEGLRegisterImage"))]
#[inline]
pub unsafe fn graphics_egl_register_image(
    image: sys::EGLImageKHR,
    flags: sys::cudaGraphicsRegisterFlags,
) -> Result<sys::cudaGraphicsResource_t, Error> {
    let mut cuda_resource = sys::cudaGraphicsResource_t::default();
    check_for(
        "cudaGraphicsEGLRegisterImage",
        unsafe {
            sys::cudaGraphicsEGLRegisterImage(
                &raw mut cuda_resource,
                image,
                flags.0 as _,
            )
        },
        cuda_resource,
    )
}

/// Calls `cudaGraphicsResourceGetMappedEglFrame`, and returns `eglFrame`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html).
///
/// # Safety
///
/// - `resource` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphicsResourceGetMappedEglFrame"))]
#[inline]
pub unsafe fn graphics_resource_get_mapped_egl_frame(
    resource: sys::cudaGraphicsResource_t,
    index: c_uint,
    mip_level: c_uint,
) -> Result<sys::cudaEglFrame, Error> {
    let mut egl_frame = sys::cudaEglFrame::default();
    let guard = call::Guard::new(&crate::symbols::cudaGraphicsResourceGetMappedEglFrame);
    let status = unsafe {
        sys::cudaGraphicsResourceGetMappedEglFrame(
            guard.output(&raw mut egl_frame),
            resource,
            index,
            mip_level,
        )
    };
    check_for("cudaGraphicsResourceGetMappedEglFrame", guard.finish(status), egl_frame)
}
