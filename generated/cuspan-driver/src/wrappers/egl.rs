// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=9155ece307ef600662f438a7bb9921b8cc8f9bfbb7566ff32431f8347e029524
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "egl".

use core::ffi::c_uint;
use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cuEGLStreamConsumerAcquireFrame`, and returns `pCudaResource`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
///
/// # Safety
///
/// - `conn` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `stream` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuEGLStreamConsumerAcquireFrame"))]
#[inline]
pub unsafe fn egl_stream_consumer_acquire_frame(
    conn: &mut sys::CUeglStreamConnection,
    stream: Option<&sys::CUstream>,
    timeout: c_uint,
) -> Result<sys::CUgraphicsResource, Error> {
    let mut cuda_resource = sys::CUgraphicsResource::default();
    let mut stream = stream.copied();
    check_for(
        "cuEGLStreamConsumerAcquireFrame",
        unsafe {
            sys::cuEGLStreamConsumerAcquireFrame(
                ptr::from_mut(conn),
                &raw mut cuda_resource,
                call::optional_ptr_mut(stream.as_mut()),
                timeout,
            )
        },
        cuda_resource,
    )
}

/// Calls `cuEGLStreamConsumerConnect`, and returns `conn`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
///
/// # Safety
///
/// - `stream` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuEGLStreamConsumerConnect"))]
#[inline]
pub unsafe fn egl_stream_consumer_connect(
    stream: sys::EGLStreamKHR,
) -> Result<sys::CUeglStreamConnection, Error> {
    let mut conn = sys::CUeglStreamConnection::default();
    check_for(
        "cuEGLStreamConsumerConnect",
        unsafe { sys::cuEGLStreamConsumerConnect(&raw mut conn, stream) },
        conn,
    )
}

/// Calls `cuEGLStreamConsumerConnectWithFlags`, and returns `conn`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
///
/// # Safety
///
/// - `stream` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuEGLStreamConsumerConnectWithFlags"))]
#[inline]
pub unsafe fn egl_stream_consumer_connect_with_flags(
    stream: sys::EGLStreamKHR,
    flags: sys::CUeglResourceLocationFlags,
) -> Result<sys::CUeglStreamConnection, Error> {
    let mut conn = sys::CUeglStreamConnection::default();
    check_for(
        "cuEGLStreamConsumerConnectWithFlags",
        unsafe {
            sys::cuEGLStreamConsumerConnectWithFlags(&raw mut conn, stream, flags.0 as _)
        },
        conn,
    )
}

/// Calls `cuEGLStreamConsumerDisconnect`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
///
/// # Safety
///
/// - `conn` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuEGLStreamConsumerDisconnect"))]
#[inline]
pub unsafe fn egl_stream_consumer_disconnect(
    conn: &mut sys::CUeglStreamConnection,
) -> Result<(), Error> {
    check(
        "cuEGLStreamConsumerDisconnect",
        unsafe { sys::cuEGLStreamConsumerDisconnect(ptr::from_mut(conn)) },
    )
}

/// Calls `cuEGLStreamConsumerReleaseFrame`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
///
/// # Safety
///
/// - `conn` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `cuda_resource` must be a live handle, or a special value that the reference allows.
/// - `stream` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuEGLStreamConsumerReleaseFrame"))]
#[inline]
pub unsafe fn egl_stream_consumer_release_frame(
    conn: &mut sys::CUeglStreamConnection,
    cuda_resource: sys::CUgraphicsResource,
    stream: Option<&sys::CUstream>,
) -> Result<(), Error> {
    let mut stream = stream.copied();
    check(
        "cuEGLStreamConsumerReleaseFrame",
        unsafe {
            sys::cuEGLStreamConsumerReleaseFrame(
                ptr::from_mut(conn),
                cuda_resource,
                call::optional_ptr_mut(stream.as_mut()),
            )
        },
    )
}

/// Calls `cuEGLStreamProducerConnect`, and returns `conn`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
///
/// # Safety
///
/// - `stream` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuEGLStreamProducerConnect"))]
#[inline]
pub unsafe fn egl_stream_producer_connect(
    stream: sys::EGLStreamKHR,
    width: sys::EGLint,
    height: sys::EGLint,
) -> Result<sys::CUeglStreamConnection, Error> {
    let mut conn = sys::CUeglStreamConnection::default();
    check_for(
        "cuEGLStreamProducerConnect",
        unsafe { sys::cuEGLStreamProducerConnect(&raw mut conn, stream, width, height) },
        conn,
    )
}

/// Calls `cuEGLStreamProducerDisconnect`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
///
/// # Safety
///
/// - `conn` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuEGLStreamProducerDisconnect"))]
#[inline]
pub unsafe fn egl_stream_producer_disconnect(
    conn: &mut sys::CUeglStreamConnection,
) -> Result<(), Error> {
    check(
        "cuEGLStreamProducerDisconnect",
        unsafe { sys::cuEGLStreamProducerDisconnect(ptr::from_mut(conn)) },
    )
}

/// Calls `cuEGLStreamProducerPresentFrame`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
///
/// # Safety
///
/// - `conn` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `eglframe` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `stream` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuEGLStreamProducerPresentFrame"))]
#[inline]
pub unsafe fn egl_stream_producer_present_frame(
    conn: &mut sys::CUeglStreamConnection,
    eglframe: sys::CUeglFrame,
    stream: Option<&sys::CUstream>,
) -> Result<(), Error> {
    let mut stream = stream.copied();
    check(
        "cuEGLStreamProducerPresentFrame",
        unsafe {
            sys::cuEGLStreamProducerPresentFrame(
                ptr::from_mut(conn),
                eglframe,
                call::optional_ptr_mut(stream.as_mut()),
            )
        },
    )
}

/// Calls `cuEGLStreamProducerReturnFrame`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
///
/// # Safety
///
/// - `conn` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `eglframe` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `stream` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuEGLStreamProducerReturnFrame"))]
#[inline]
pub unsafe fn egl_stream_producer_return_frame(
    conn: &mut sys::CUeglStreamConnection,
    eglframe: &mut sys::CUeglFrame,
    stream: Option<&sys::CUstream>,
) -> Result<(), Error> {
    let mut stream = stream.copied();
    check(
        "cuEGLStreamProducerReturnFrame",
        unsafe {
            sys::cuEGLStreamProducerReturnFrame(
                ptr::from_mut(conn),
                ptr::from_mut(eglframe),
                call::optional_ptr_mut(stream.as_mut()),
            )
        },
    )
}

/// Calls `cuEventCreateFromEGLSync`, and returns `phEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
///
/// # Safety
///
/// - `egl_sync` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuEventCreateFromEGLSync"))]
#[inline]
pub unsafe fn event_create_from_egl_sync(
    egl_sync: sys::EGLSyncKHR,
    flags: sys::CUevent_flags,
) -> Result<sys::CUevent, Error> {
    let mut event = sys::CUevent::default();
    check_for(
        "cuEventCreateFromEGLSync",
        unsafe { sys::cuEventCreateFromEGLSync(&raw mut event, egl_sync, flags.0 as _) },
        event,
    )
}

/// Calls `cuGraphicsEGLRegisterImage`, and returns `pCudaResource`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
///
/// # Safety
///
/// - `image` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphicsEGLRegisterImage"))]
#[inline]
pub unsafe fn graphics_egl_register_image(
    image: sys::EGLImageKHR,
    flags: sys::CUgraphicsMapResourceFlags,
) -> Result<sys::CUgraphicsResource, Error> {
    let mut cuda_resource = sys::CUgraphicsResource::default();
    check_for(
        "cuGraphicsEGLRegisterImage",
        unsafe {
            sys::cuGraphicsEGLRegisterImage(&raw mut cuda_resource, image, flags.0 as _)
        },
        cuda_resource,
    )
}

/// Calls `cuGraphicsResourceGetMappedEglFrame`, and returns `eglFrame`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
///
/// # Safety
///
/// - `resource` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphicsResourceGetMappedEglFrame"))]
#[inline]
pub unsafe fn graphics_resource_get_mapped_egl_frame(
    resource: sys::CUgraphicsResource,
    index: c_uint,
    mip_level: c_uint,
) -> Result<sys::CUeglFrame, Error> {
    let mut egl_frame = sys::CUeglFrame::default();
    check_for(
        "cuGraphicsResourceGetMappedEglFrame",
        unsafe {
            sys::cuGraphicsResourceGetMappedEglFrame(
                &raw mut egl_frame,
                resource,
                index,
                mip_level,
            )
        },
        egl_frame,
    )
}
