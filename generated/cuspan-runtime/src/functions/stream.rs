// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=6d9be111343cc22bc1578b7aa45ada85a2f70a0adcdd5d937feaf2da4420b807
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "stream".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_uint, c_ulonglong, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cudaCtxResetPersistingL2Cache`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
#[inline]
pub unsafe fn cudaCtxResetPersistingL2Cache() -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::cudaCtxResetPersistingL2Cache) }
}

/// The C function `cudaStreamAddCallback`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
#[inline]
pub unsafe fn cudaStreamAddCallback(
    stream: sys::cudaStream_t,
    callback: sys::cudaStreamCallback_t,
    userData: *mut c_void,
    flags: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cudaStreamAddCallback, stream, callback, userData, flags)
    }
}

/// The C function `cudaStreamAttachMemAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
#[inline]
pub unsafe fn cudaStreamAttachMemAsync(
    stream: sys::cudaStream_t,
    devPtr: *mut c_void,
    length: usize,
    flags: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cudaStreamAttachMemAsync, stream, devPtr, length, flags)
    }
}

/// The C function `cudaStreamBeginCapture`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
#[inline]
pub unsafe fn cudaStreamBeginCapture(
    stream: sys::cudaStream_t,
    mode: sys::cudaStreamCaptureMode,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaStreamBeginCapture, stream, mode) }
}

/// The C function `cudaStreamBeginCaptureToGraph`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
#[inline]
pub unsafe fn cudaStreamBeginCaptureToGraph(
    stream: sys::cudaStream_t,
    graph: sys::cudaGraph_t,
    dependencies: *const sys::cudaGraphNode_t,
    dependencyData: *const sys::cudaGraphEdgeData,
    numDependencies: usize,
    mode: sys::cudaStreamCaptureMode,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudaStreamBeginCaptureToGraph,
            stream,
            graph,
            dependencies,
            dependencyData,
            numDependencies,
            mode,
        )
    }
}

/// The C function `cudaStreamBeginRecaptureToGraph`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
#[inline]
pub unsafe fn cudaStreamBeginRecaptureToGraph(
    stream: sys::cudaStream_t,
    mode: sys::cudaStreamCaptureMode,
    graph: sys::cudaGraph_t,
    callbackData: *mut sys::cudaGraphRecaptureCallbackData,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudaStreamBeginRecaptureToGraph,
            stream,
            mode,
            graph,
            callbackData,
        )
    }
}

/// The C function `cudaStreamCopyAttributes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
#[inline]
pub unsafe fn cudaStreamCopyAttributes(
    dst: sys::cudaStream_t,
    src: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaStreamCopyAttributes, dst, src) }
}

/// The C function `cudaStreamCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
#[inline]
pub unsafe fn cudaStreamCreate(
    pStream: *mut sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaStreamCreate, pStream) }
}

/// The C function `cudaStreamCreateWithFlags`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
#[inline]
pub unsafe fn cudaStreamCreateWithFlags(
    pStream: *mut sys::cudaStream_t,
    flags: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaStreamCreateWithFlags, pStream, flags) }
}

/// The C function `cudaStreamCreateWithPriority`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
#[inline]
pub unsafe fn cudaStreamCreateWithPriority(
    pStream: *mut sys::cudaStream_t,
    flags: c_uint,
    priority: c_int,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cudaStreamCreateWithPriority, pStream, flags, priority)
    }
}

/// The C function `cudaStreamDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
#[inline]
pub unsafe fn cudaStreamDestroy(
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaStreamDestroy, stream) }
}

/// The C function `cudaStreamEndCapture`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
#[inline]
pub unsafe fn cudaStreamEndCapture(
    stream: sys::cudaStream_t,
    pGraph: *mut sys::cudaGraph_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaStreamEndCapture, stream, pGraph) }
}

/// The C function `cudaStreamGetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
#[inline]
pub unsafe fn cudaStreamGetAttribute(
    hStream: sys::cudaStream_t,
    attr: sys::cudaLaunchAttributeID,
    value_out: *mut sys::cudaLaunchAttributeValue,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudaStreamGetAttribute, hStream, attr, value_out) }
}

/// The C function `cudaStreamGetCaptureInfo_v2`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
#[inline]
pub unsafe fn cudaStreamGetCaptureInfo_v2(
    stream: sys::cudaStream_t,
    captureStatus_out: *mut sys::cudaStreamCaptureStatus,
    id_out: *mut c_ulonglong,
    graph_out: *mut sys::cudaGraph_t,
    dependencies_out: *mut *const sys::cudaGraphNode_t,
    numDependencies_out: *mut usize,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudaStreamGetCaptureInfo_v2,
            stream,
            captureStatus_out,
            id_out,
            graph_out,
            dependencies_out,
            numDependencies_out,
        )
    }
}

/// The C function `cudaStreamGetCaptureInfo_v3`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// From 13.0 on it calls `cudaStreamGetCaptureInfo`, which has the same signature.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
#[inline]
pub unsafe fn cudaStreamGetCaptureInfo_v3(
    stream: sys::cudaStream_t,
    captureStatus_out: *mut sys::cudaStreamCaptureStatus,
    id_out: *mut c_ulonglong,
    graph_out: *mut sys::cudaGraph_t,
    dependencies_out: *mut *const sys::cudaGraphNode_t,
    edgeData_out: *mut *const sys::cudaGraphEdgeData,
    numDependencies_out: *mut usize,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cudaStreamGetCaptureInfo_v3,
            stream,
            captureStatus_out,
            id_out,
            graph_out,
            dependencies_out,
            edgeData_out,
            numDependencies_out,
        )
    }
}

/// The C function `cudaStreamGetDevice`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
#[inline]
pub unsafe fn cudaStreamGetDevice(
    hStream: sys::cudaStream_t,
    device: *mut c_int,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaStreamGetDevice, hStream, device) }
}

/// The C function `cudaStreamGetFlags`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
#[inline]
pub unsafe fn cudaStreamGetFlags(
    hStream: sys::cudaStream_t,
    flags: *mut c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaStreamGetFlags, hStream, flags) }
}

/// The C function `cudaStreamGetId`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
#[inline]
pub unsafe fn cudaStreamGetId(
    hStream: sys::cudaStream_t,
    streamId: *mut c_ulonglong,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaStreamGetId, hStream, streamId) }
}

/// The C function `cudaStreamGetPriority`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
#[inline]
pub unsafe fn cudaStreamGetPriority(
    hStream: sys::cudaStream_t,
    priority: *mut c_int,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaStreamGetPriority, hStream, priority) }
}

/// The C function `cudaStreamIsCapturing`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
#[inline]
pub unsafe fn cudaStreamIsCapturing(
    stream: sys::cudaStream_t,
    pCaptureStatus: *mut sys::cudaStreamCaptureStatus,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaStreamIsCapturing, stream, pCaptureStatus) }
}

/// The C function `cudaStreamQuery`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
#[inline]
pub unsafe fn cudaStreamQuery(
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaStreamQuery, stream) }
}

/// The C function `cudaStreamSetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
#[inline]
pub unsafe fn cudaStreamSetAttribute(
    hStream: sys::cudaStream_t,
    attr: sys::cudaLaunchAttributeID,
    value: *const sys::cudaLaunchAttributeValue,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudaStreamSetAttribute, hStream, attr, value) }
}

/// The C function `cudaStreamSynchronize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
#[inline]
pub unsafe fn cudaStreamSynchronize(
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaStreamSynchronize, stream) }
}

/// The C function `cudaStreamUpdateCaptureDependencies_v2`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// From 13.0 on it calls `cudaStreamUpdateCaptureDependencies`, which has the same signature.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
#[inline]
pub unsafe fn cudaStreamUpdateCaptureDependencies_v2(
    stream: sys::cudaStream_t,
    dependencies: *mut sys::cudaGraphNode_t,
    dependencyData: *const sys::cudaGraphEdgeData,
    numDependencies: usize,
    flags: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudaStreamUpdateCaptureDependencies_v2,
            stream,
            dependencies,
            dependencyData,
            numDependencies,
            flags,
        )
    }
}

/// The C function `cudaStreamWaitEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
#[inline]
pub unsafe fn cudaStreamWaitEvent(
    stream: sys::cudaStream_t,
    event: sys::cudaEvent_t,
    flags: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudaStreamWaitEvent, stream, event, flags) }
}

/// The C function `cudaThreadExchangeStreamCaptureMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
#[inline]
pub unsafe fn cudaThreadExchangeStreamCaptureMode(
    mode: *mut sys::cudaStreamCaptureMode,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaThreadExchangeStreamCaptureMode, mode) }
}
