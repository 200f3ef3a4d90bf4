// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=c018aca4ed7883d0be7b611d46dd89b853af58b23a452dad7384b40251dc9e4c
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "stream".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_uint, c_ulonglong, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};
pub use self::cuStreamBeginCapture_v2 as cuStreamBeginCapture;
pub use self::cuStreamDestroy_v2 as cuStreamDestroy;
pub use self::cuStreamGetCaptureInfo_v2 as cuStreamGetCaptureInfo;

/// The C function `cuStreamAddCallback`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[inline]
pub unsafe fn cuStreamAddCallback(
    hStream: sys::CUstream,
    callback: sys::CUstreamCallback,
    userData: *mut c_void,
    flags: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cuStreamAddCallback, hStream, callback, userData, flags)
    }
}

/// The C function `cuStreamAttachMemAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[inline]
pub unsafe fn cuStreamAttachMemAsync(
    hStream: sys::CUstream,
    dptr: sys::CUdeviceptr,
    length: usize,
    flags: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cuStreamAttachMemAsync, hStream, dptr, length, flags)
    }
}

/// The C function `cuStreamBeginCaptureToCig`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[inline]
pub unsafe fn cuStreamBeginCaptureToCig(
    hStream: sys::CUstream,
    streamCigCaptureParams: *mut sys::CUstreamCigCaptureParams,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cuStreamBeginCaptureToCig,
            hStream,
            streamCigCaptureParams,
        )
    }
}

/// The C function `cuStreamBeginCaptureToGraph`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[inline]
pub unsafe fn cuStreamBeginCaptureToGraph(
    hStream: sys::CUstream,
    hGraph: sys::CUgraph,
    dependencies: *const sys::CUgraphNode,
    dependencyData: *const sys::CUgraphEdgeData,
    numDependencies: usize,
    mode: sys::CUstreamCaptureMode,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cuStreamBeginCaptureToGraph,
            hStream,
            hGraph,
            dependencies,
            dependencyData,
            numDependencies,
            mode,
        )
    }
}

/// The C function `cuStreamBeginCapture_v2`, also called `cuStreamBeginCapture`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[inline]
pub unsafe fn cuStreamBeginCapture_v2(
    hStream: sys::CUstream,
    mode: sys::CUstreamCaptureMode,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuStreamBeginCapture_v2, hStream, mode) }
}

/// The C function `cuStreamBeginRecaptureToGraph`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[inline]
pub unsafe fn cuStreamBeginRecaptureToGraph(
    hStream: sys::CUstream,
    mode: sys::CUstreamCaptureMode,
    hGraph: sys::CUgraph,
    callbackFunc: sys::CUgraphRecaptureCallback,
    userData: *mut c_void,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuStreamBeginRecaptureToGraph,
            hStream,
            mode,
            hGraph,
            callbackFunc,
            userData,
        )
    }
}

/// The C function `cuStreamCopyAttributes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[inline]
pub unsafe fn cuStreamCopyAttributes(
    dst: sys::CUstream,
    src: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuStreamCopyAttributes, dst, src) }
}

/// The C function `cuStreamCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[inline]
pub unsafe fn cuStreamCreate(
    phStream: *mut sys::CUstream,
    Flags: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuStreamCreate, phStream, Flags) }
}

/// The C function `cuStreamCreateWithPriority`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[inline]
pub unsafe fn cuStreamCreateWithPriority(
    phStream: *mut sys::CUstream,
    flags: c_uint,
    priority: c_int,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cuStreamCreateWithPriority, phStream, flags, priority)
    }
}

/// The C function `cuStreamDestroy_v2`, also called `cuStreamDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[inline]
pub unsafe fn cuStreamDestroy_v2(
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuStreamDestroy_v2, hStream) }
}

/// The C function `cuStreamEndCapture`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[inline]
pub unsafe fn cuStreamEndCapture(
    hStream: sys::CUstream,
    phGraph: *mut sys::CUgraph,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuStreamEndCapture, hStream, phGraph) }
}

/// The C function `cuStreamEndCaptureToCig`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[inline]
pub unsafe fn cuStreamEndCaptureToCig(
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuStreamEndCaptureToCig, hStream) }
}

/// The C function `cuStreamGetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[inline]
pub unsafe fn cuStreamGetAttribute(
    hStream: sys::CUstream,
    attr: sys::CUstreamAttrID,
    value_out: *mut sys::CUstreamAttrValue,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuStreamGetAttribute, hStream, attr, value_out) }
}

/// The C function `cuStreamGetCaptureInfo_v2`, also called `cuStreamGetCaptureInfo`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[inline]
pub unsafe fn cuStreamGetCaptureInfo_v2(
    hStream: sys::CUstream,
    captureStatus_out: *mut sys::CUstreamCaptureStatus,
    id_out: *mut sys::cuuint64_t,
    graph_out: *mut sys::CUgraph,
    dependencies_out: *mut *const sys::CUgraphNode,
    numDependencies_out: *mut usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cuStreamGetCaptureInfo_v2,
            hStream,
            captureStatus_out,
            id_out,
            graph_out,
            dependencies_out,
            numDependencies_out,
        )
    }
}

/// The C function `cuStreamGetCaptureInfo_v3`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[inline]
pub unsafe fn cuStreamGetCaptureInfo_v3(
    hStream: sys::CUstream,
    captureStatus_out: *mut sys::CUstreamCaptureStatus,
    id_out: *mut sys::cuuint64_t,
    graph_out: *mut sys::CUgraph,
    dependencies_out: *mut *const sys::CUgraphNode,
    edgeData_out: *mut *const sys::CUgraphEdgeData,
    numDependencies_out: *mut usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cuStreamGetCaptureInfo_v3,
            hStream,
            captureStatus_out,
            id_out,
            graph_out,
            dependencies_out,
            edgeData_out,
            numDependencies_out,
        )
    }
}

/// The C function `cuStreamGetCtx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[inline]
pub unsafe fn cuStreamGetCtx(
    hStream: sys::CUstream,
    pctx: *mut sys::CUcontext,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuStreamGetCtx, hStream, pctx) }
}

/// The C function `cuStreamGetCtx_v2`.
///
/// Since CUDA 12.5.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[inline]
pub unsafe fn cuStreamGetCtx_v2(
    hStream: sys::CUstream,
    pCtx: *mut sys::CUcontext,
    pGreenCtx: *mut sys::CUgreenCtx,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuStreamGetCtx_v2, hStream, pCtx, pGreenCtx) }
}

/// The C function `cuStreamGetDevice`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[inline]
pub unsafe fn cuStreamGetDevice(
    hStream: sys::CUstream,
    device: *mut sys::CUdevice,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuStreamGetDevice, hStream, device) }
}

/// The C function `cuStreamGetFlags`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[inline]
pub unsafe fn cuStreamGetFlags(
    hStream: sys::CUstream,
    flags: *mut c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuStreamGetFlags, hStream, flags) }
}

/// The C function `cuStreamGetId`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[inline]
pub unsafe fn cuStreamGetId(
    hStream: sys::CUstream,
    streamId: *mut c_ulonglong,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuStreamGetId, hStream, streamId) }
}

/// The C function `cuStreamGetPriority`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[inline]
pub unsafe fn cuStreamGetPriority(
    hStream: sys::CUstream,
    priority: *mut c_int,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuStreamGetPriority, hStream, priority) }
}

/// The C function `cuStreamIsCapturing`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[inline]
pub unsafe fn cuStreamIsCapturing(
    hStream: sys::CUstream,
    captureStatus: *mut sys::CUstreamCaptureStatus,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuStreamIsCapturing, hStream, captureStatus) }
}

/// The C function `cuStreamQuery`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[inline]
pub unsafe fn cuStreamQuery(
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuStreamQuery, hStream) }
}

/// The C function `cuStreamSetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[inline]
pub unsafe fn cuStreamSetAttribute(
    hStream: sys::CUstream,
    attr: sys::CUstreamAttrID,
    value: *const sys::CUstreamAttrValue,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuStreamSetAttribute, hStream, attr, value) }
}

/// The C function `cuStreamSynchronize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[inline]
pub unsafe fn cuStreamSynchronize(
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuStreamSynchronize, hStream) }
}

/// The C function `cuStreamUpdateCaptureDependencies`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[inline]
pub unsafe fn cuStreamUpdateCaptureDependencies(
    hStream: sys::CUstream,
    dependencies: *mut sys::CUgraphNode,
    numDependencies: usize,
    flags: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuStreamUpdateCaptureDependencies,
            hStream,
            dependencies,
            numDependencies,
            flags,
        )
    }
}

/// The C function `cuStreamUpdateCaptureDependencies_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[inline]
pub unsafe fn cuStreamUpdateCaptureDependencies_v2(
    hStream: sys::CUstream,
    dependencies: *mut sys::CUgraphNode,
    dependencyData: *const sys::CUgraphEdgeData,
    numDependencies: usize,
    flags: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuStreamUpdateCaptureDependencies_v2,
            hStream,
            dependencies,
            dependencyData,
            numDependencies,
            flags,
        )
    }
}

/// The C function `cuStreamWaitEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[inline]
pub unsafe fn cuStreamWaitEvent(
    hStream: sys::CUstream,
    hEvent: sys::CUevent,
    Flags: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuStreamWaitEvent, hStream, hEvent, Flags) }
}

/// The C function `cuThreadExchangeStreamCaptureMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[inline]
pub unsafe fn cuThreadExchangeStreamCaptureMode(
    mode: *mut sys::CUstreamCaptureMode,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuThreadExchangeStreamCaptureMode, mode) }
}
