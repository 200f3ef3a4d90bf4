// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=9fe9c3f7b4498c5749c523de81708ada694318ca85249e9ee14112357af85a31
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "egl".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_uint;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cuEGLStreamConsumerAcquireFrame`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
#[inline]
pub unsafe fn cuEGLStreamConsumerAcquireFrame(
    conn: *mut sys::CUeglStreamConnection,
    pCudaResource: *mut sys::CUgraphicsResource,
    pStream: *mut sys::CUstream,
    timeout: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuEGLStreamConsumerAcquireFrame,
            conn,
            pCudaResource,
            pStream,
            timeout,
        )
    }
}

/// The C function `cuEGLStreamConsumerConnect`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
#[inline]
pub unsafe fn cuEGLStreamConsumerConnect(
    conn: *mut sys::CUeglStreamConnection,
    stream: sys::EGLStreamKHR,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuEGLStreamConsumerConnect, conn, stream) }
}

/// The C function `cuEGLStreamConsumerConnectWithFlags`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
#[inline]
pub unsafe fn cuEGLStreamConsumerConnectWithFlags(
    conn: *mut sys::CUeglStreamConnection,
    stream: sys::EGLStreamKHR,
    flags: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cuEGLStreamConsumerConnectWithFlags, conn, stream, flags)
    }
}

/// The C function `cuEGLStreamConsumerDisconnect`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
#[inline]
pub unsafe fn cuEGLStreamConsumerDisconnect(
    conn: *mut sys::CUeglStreamConnection,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuEGLStreamConsumerDisconnect, conn) }
}

/// The C function `cuEGLStreamConsumerReleaseFrame`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
#[inline]
pub unsafe fn cuEGLStreamConsumerReleaseFrame(
    conn: *mut sys::CUeglStreamConnection,
    pCudaResource: sys::CUgraphicsResource,
    pStream: *mut sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuEGLStreamConsumerReleaseFrame,
            conn,
            pCudaResource,
            pStream,
        )
    }
}

/// The C function `cuEGLStreamProducerConnect`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
#[inline]
pub unsafe fn cuEGLStreamProducerConnect(
    conn: *mut sys::CUeglStreamConnection,
    stream: sys::EGLStreamKHR,
    width: sys::EGLint,
    height: sys::EGLint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cuEGLStreamProducerConnect, conn, stream, width, height)
    }
}

/// The C function `cuEGLStreamProducerDisconnect`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
#[inline]
pub unsafe fn cuEGLStreamProducerDisconnect(
    conn: *mut sys::CUeglStreamConnection,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuEGLStreamProducerDisconnect, conn) }
}

/// The C function `cuEGLStreamProducerPresentFrame`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
#[inline]
pub unsafe fn cuEGLStreamProducerPresentFrame(
    conn: *mut sys::CUeglStreamConnection,
    eglframe: sys::CUeglFrame,
    pStream: *mut sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cuEGLStreamProducerPresentFrame, conn, eglframe, pStream)
    }
}

/// The C function `cuEGLStreamProducerReturnFrame`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
#[inline]
pub unsafe fn cuEGLStreamProducerReturnFrame(
    conn: *mut sys::CUeglStreamConnection,
    eglframe: *mut sys::CUeglFrame,
    pStream: *mut sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cuEGLStreamProducerReturnFrame, conn, eglframe, pStream)
    }
}

/// The C function `cuEventCreateFromEGLSync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
#[inline]
pub unsafe fn cuEventCreateFromEGLSync(
    phEvent: *mut sys::CUevent,
    eglSync: sys::EGLSyncKHR,
    flags: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuEventCreateFromEGLSync, phEvent, eglSync, flags) }
}

/// The C function `cuGraphicsEGLRegisterImage`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
#[inline]
pub unsafe fn cuGraphicsEGLRegisterImage(
    pCudaResource: *mut sys::CUgraphicsResource,
    image: sys::EGLImageKHR,
    flags: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cuGraphicsEGLRegisterImage, pCudaResource, image, flags)
    }
}

/// The C function `cuGraphicsResourceGetMappedEglFrame`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
#[inline]
pub unsafe fn cuGraphicsResourceGetMappedEglFrame(
    eglFrame: *mut sys::CUeglFrame,
    resource: sys::CUgraphicsResource,
    index: c_uint,
    mipLevel: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuGraphicsResourceGetMappedEglFrame,
            eglFrame,
            resource,
            index,
            mipLevel,
        )
    }
}
