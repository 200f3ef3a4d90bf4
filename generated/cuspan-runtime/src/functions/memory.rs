// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=28a4ae6c29b9939008ed1877b0950dff775b4692b8db7d36619beb19b71915fd
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "memory".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_uint, c_ulonglong, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cudaArrayGetInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaArrayGetInfo(
    desc: *mut sys::cudaChannelFormatDesc,
    extent: *mut sys::cudaExtent,
    flags: *mut c_uint,
    array: sys::cudaArray_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call4(&symbols::cudaArrayGetInfo, desc, extent, flags, array) }
}

/// The C function `cudaArrayGetMemoryRequirements`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaArrayGetMemoryRequirements(
    memoryRequirements: *mut sys::cudaArrayMemoryRequirements,
    array: sys::cudaArray_t,
    device: c_int,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cudaArrayGetMemoryRequirements,
            memoryRequirements,
            array,
            device,
        )
    }
}

/// The C function `cudaArrayGetPlane`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaArrayGetPlane(
    pPlaneArray: *mut sys::cudaArray_t,
    hArray: sys::cudaArray_t,
    planeIdx: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudaArrayGetPlane, pPlaneArray, hArray, planeIdx) }
}

/// The C function `cudaArrayGetSparseProperties`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaArrayGetSparseProperties(
    sparseProperties: *mut sys::cudaArraySparseProperties,
    array: sys::cudaArray_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cudaArrayGetSparseProperties, sparseProperties, array)
    }
}

/// The C function `cudaFree`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaFree(devPtr: *mut c_void) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaFree, devPtr) }
}

/// The C function `cudaFreeArray`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaFreeArray(
    array: sys::cudaArray_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaFreeArray, array) }
}

/// The C function `cudaFreeHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaFreeHost(ptr: *mut c_void) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaFreeHost, ptr) }
}

/// The C function `cudaFreeMipmappedArray`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaFreeMipmappedArray(
    mipmappedArray: sys::cudaMipmappedArray_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaFreeMipmappedArray, mipmappedArray) }
}

/// The C function `cudaGetMipmappedArrayLevel`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaGetMipmappedArrayLevel(
    levelArray: *mut sys::cudaArray_t,
    mipmappedArray: sys::cudaMipmappedArray_const_t,
    level: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cudaGetMipmappedArrayLevel,
            levelArray,
            mipmappedArray,
            level,
        )
    }
}

/// The C function `cudaGetSymbolAddress`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaGetSymbolAddress(
    devPtr: *mut *mut c_void,
    symbol: *const c_void,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGetSymbolAddress, devPtr, symbol) }
}

/// The C function `cudaGetSymbolSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaGetSymbolSize(
    size: *mut usize,
    symbol: *const c_void,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGetSymbolSize, size, symbol) }
}

/// The C function `cudaHostAlloc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaHostAlloc(
    pHost: *mut *mut c_void,
    size: usize,
    flags: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudaHostAlloc, pHost, size, flags) }
}

/// The C function `cudaHostGetDevicePointer`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaHostGetDevicePointer(
    pDevice: *mut *mut c_void,
    pHost: *mut c_void,
    flags: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudaHostGetDevicePointer, pDevice, pHost, flags) }
}

/// The C function `cudaHostGetFlags`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaHostGetFlags(
    pFlags: *mut c_uint,
    pHost: *mut c_void,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaHostGetFlags, pFlags, pHost) }
}

/// The C function `cudaHostRegister`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaHostRegister(
    ptr: *mut c_void,
    size: usize,
    flags: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudaHostRegister, ptr, size, flags) }
}

/// The C function `cudaHostUnregister`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaHostUnregister(
    ptr: *mut c_void,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaHostUnregister, ptr) }
}

/// The C function `cudaMalloc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMalloc(
    devPtr: *mut *mut c_void,
    size: usize,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaMalloc, devPtr, size) }
}

/// The C function `cudaMalloc3D`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMalloc3D(
    pitchedDevPtr: *mut sys::cudaPitchedPtr,
    extent: sys::cudaExtent,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaMalloc3D, pitchedDevPtr, extent) }
}

/// The C function `cudaMalloc3DArray`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMalloc3DArray(
    array: *mut sys::cudaArray_t,
    desc: *const sys::cudaChannelFormatDesc,
    extent: sys::cudaExtent,
    flags: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call4(&symbols::cudaMalloc3DArray, array, desc, extent, flags) }
}

/// The C function `cudaMallocArray`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMallocArray(
    array: *mut sys::cudaArray_t,
    desc: *const sys::cudaChannelFormatDesc,
    width: usize,
    height: usize,
    flags: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(&symbols::cudaMallocArray, array, desc, width, height, flags)
    }
}

/// The C function `cudaMallocHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMallocHost(
    ptr: *mut *mut c_void,
    size: usize,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaMallocHost, ptr, size) }
}

/// The C function `cudaMallocManaged`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMallocManaged(
    devPtr: *mut *mut c_void,
    size: usize,
    flags: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudaMallocManaged, devPtr, size, flags) }
}

/// The C function `cudaMallocMipmappedArray`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMallocMipmappedArray(
    mipmappedArray: *mut sys::cudaMipmappedArray_t,
    desc: *const sys::cudaChannelFormatDesc,
    extent: sys::cudaExtent,
    numLevels: c_uint,
    flags: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudaMallocMipmappedArray,
            mipmappedArray,
            desc,
            extent,
            numLevels,
            flags,
        )
    }
}

/// The C function `cudaMallocPitch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMallocPitch(
    devPtr: *mut *mut c_void,
    pitch: *mut usize,
    width: usize,
    height: usize,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call4(&symbols::cudaMallocPitch, devPtr, pitch, width, height) }
}

/// The C function `cudaMemAdvise_v2`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// From 13.0 on it calls `cudaMemAdvise`, which has the same signature.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemAdvise_v2(
    devPtr: *const c_void,
    count: usize,
    advice: sys::cudaMemoryAdvise,
    location: sys::cudaMemLocation,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call4(&symbols::cudaMemAdvise_v2, devPtr, count, advice, location) }
}

/// The C function `cudaMemDiscardAndPrefetchBatchAsync`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemDiscardAndPrefetchBatchAsync(
    dptrs: *mut *mut c_void,
    sizes: *mut usize,
    count: usize,
    prefetchLocs: *mut sys::cudaMemLocation,
    prefetchLocIdxs: *mut usize,
    numPrefetchLocs: usize,
    flags: c_ulonglong,
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudaMemDiscardAndPrefetchBatchAsync,
            dptrs,
            sizes,
            count,
            prefetchLocs,
            prefetchLocIdxs,
            numPrefetchLocs,
            flags,
            stream,
        )
    }
}

/// The C function `cudaMemDiscardBatchAsync`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemDiscardBatchAsync(
    dptrs: *mut *mut c_void,
    sizes: *mut usize,
    count: usize,
    flags: c_ulonglong,
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudaMemDiscardBatchAsync,
            dptrs,
            sizes,
            count,
            flags,
            stream,
        )
    }
}

/// The C function `cudaMemGetInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemGetInfo(
    free: *mut usize,
    total: *mut usize,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaMemGetInfo, free, total) }
}

/// The C function `cudaMemGetLocationInfo`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemGetLocationInfo(
    devPtr: *mut c_void,
    size: usize,
    summaryGranularity: usize,
    samplingGranularity: usize,
    location_out: *mut sys::cudaMemLocation,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudaMemGetLocationInfo,
            devPtr,
            size,
            summaryGranularity,
            samplingGranularity,
            location_out,
        )
    }
}

/// The C function `cudaMemPrefetchAsync_v2`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// From 13.0 on it calls `cudaMemPrefetchAsync`, which has the same signature.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemPrefetchAsync_v2(
    devPtr: *const c_void,
    count: usize,
    location: sys::cudaMemLocation,
    flags: c_uint,
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudaMemPrefetchAsync_v2,
            devPtr,
            count,
            location,
            flags,
            stream,
        )
    }
}

/// The C function `cudaMemPrefetchBatchAsync`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemPrefetchBatchAsync(
    dptrs: *mut *mut c_void,
    sizes: *mut usize,
    count: usize,
    prefetchLocs: *mut sys::cudaMemLocation,
    prefetchLocIdxs: *mut usize,
    numPrefetchLocs: usize,
    flags: c_ulonglong,
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudaMemPrefetchBatchAsync,
            dptrs,
            sizes,
            count,
            prefetchLocs,
            prefetchLocIdxs,
            numPrefetchLocs,
            flags,
            stream,
        )
    }
}

/// The C function `cudaMemRangeGetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemRangeGetAttribute(
    data: *mut c_void,
    dataSize: usize,
    attribute: sys::cudaMemRangeAttribute,
    devPtr: *const c_void,
    count: usize,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudaMemRangeGetAttribute,
            data,
            dataSize,
            attribute,
            devPtr,
            count,
        )
    }
}

/// The C function `cudaMemRangeGetAttributes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemRangeGetAttributes(
    data: *mut *mut c_void,
    dataSizes: *mut usize,
    attributes: *mut sys::cudaMemRangeAttribute,
    numAttributes: usize,
    devPtr: *const c_void,
    count: usize,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudaMemRangeGetAttributes,
            data,
            dataSizes,
            attributes,
            numAttributes,
            devPtr,
            count,
        )
    }
}

/// The C function `cudaMemcpy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemcpy(
    dst: *mut c_void,
    src: *const c_void,
    count: usize,
    kind: sys::cudaMemcpyKind,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call4(&symbols::cudaMemcpy, dst, src, count, kind) }
}

/// The C function `cudaMemcpy2D`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemcpy2D(
    dst: *mut c_void,
    dpitch: usize,
    src: *const c_void,
    spitch: usize,
    width: usize,
    height: usize,
    kind: sys::cudaMemcpyKind,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cudaMemcpy2D,
            dst,
            dpitch,
            src,
            spitch,
            width,
            height,
            kind,
        )
    }
}

/// The C function `cudaMemcpy2DArrayToArray`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemcpy2DArrayToArray(
    dst: sys::cudaArray_t,
    wOffsetDst: usize,
    hOffsetDst: usize,
    src: sys::cudaArray_const_t,
    wOffsetSrc: usize,
    hOffsetSrc: usize,
    width: usize,
    height: usize,
    kind: sys::cudaMemcpyKind,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cudaMemcpy2DArrayToArray,
            dst,
            wOffsetDst,
            hOffsetDst,
            src,
            wOffsetSrc,
            hOffsetSrc,
            width,
            height,
            kind,
        )
    }
}

/// The C function `cudaMemcpy2DAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemcpy2DAsync(
    dst: *mut c_void,
    dpitch: usize,
    src: *const c_void,
    spitch: usize,
    width: usize,
    height: usize,
    kind: sys::cudaMemcpyKind,
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudaMemcpy2DAsync,
            dst,
            dpitch,
            src,
            spitch,
            width,
            height,
            kind,
            stream,
        )
    }
}

/// The C function `cudaMemcpy2DFromArray`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemcpy2DFromArray(
    dst: *mut c_void,
    dpitch: usize,
    src: sys::cudaArray_const_t,
    wOffset: usize,
    hOffset: usize,
    width: usize,
    height: usize,
    kind: sys::cudaMemcpyKind,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudaMemcpy2DFromArray,
            dst,
            dpitch,
            src,
            wOffset,
            hOffset,
            width,
            height,
            kind,
        )
    }
}

/// The C function `cudaMemcpy2DFromArrayAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemcpy2DFromArrayAsync(
    dst: *mut c_void,
    dpitch: usize,
    src: sys::cudaArray_const_t,
    wOffset: usize,
    hOffset: usize,
    width: usize,
    height: usize,
    kind: sys::cudaMemcpyKind,
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cudaMemcpy2DFromArrayAsync,
            dst,
            dpitch,
            src,
            wOffset,
            hOffset,
            width,
            height,
            kind,
            stream,
        )
    }
}

/// The C function `cudaMemcpy2DToArray`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemcpy2DToArray(
    dst: sys::cudaArray_t,
    wOffset: usize,
    hOffset: usize,
    src: *const c_void,
    spitch: usize,
    width: usize,
    height: usize,
    kind: sys::cudaMemcpyKind,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudaMemcpy2DToArray,
            dst,
            wOffset,
            hOffset,
            src,
            spitch,
            width,
            height,
            kind,
        )
    }
}

/// The C function `cudaMemcpy2DToArrayAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemcpy2DToArrayAsync(
    dst: sys::cudaArray_t,
    wOffset: usize,
    hOffset: usize,
    src: *const c_void,
    spitch: usize,
    width: usize,
    height: usize,
    kind: sys::cudaMemcpyKind,
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cudaMemcpy2DToArrayAsync,
            dst,
            wOffset,
            hOffset,
            src,
            spitch,
            width,
            height,
            kind,
            stream,
        )
    }
}

/// The C function `cudaMemcpy3D`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemcpy3D(
    p: *const sys::cudaMemcpy3DParms,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaMemcpy3D, p) }
}

/// The C function `cudaMemcpy3DAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemcpy3DAsync(
    p: *const sys::cudaMemcpy3DParms,
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaMemcpy3DAsync, p, stream) }
}

/// The C function `cudaMemcpy3DPeer`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemcpy3DPeer(
    p: *const sys::cudaMemcpy3DPeerParms,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaMemcpy3DPeer, p) }
}

/// The C function `cudaMemcpy3DPeerAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemcpy3DPeerAsync(
    p: *const sys::cudaMemcpy3DPeerParms,
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaMemcpy3DPeerAsync, p, stream) }
}

/// The C function `cudaMemcpy3DWithAttributesAsync`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemcpy3DWithAttributesAsync(
    op: *mut sys::cudaMemcpy3DBatchOp,
    flags: c_ulonglong,
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cudaMemcpy3DWithAttributesAsync, op, flags, stream)
    }
}

/// The C function `cudaMemcpyAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemcpyAsync(
    dst: *mut c_void,
    src: *const c_void,
    count: usize,
    kind: sys::cudaMemcpyKind,
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cudaMemcpyAsync, dst, src, count, kind, stream) }
}

/// The C function `cudaMemcpyFromSymbol`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemcpyFromSymbol(
    dst: *mut c_void,
    symbol: *const c_void,
    count: usize,
    offset: usize,
    kind: sys::cudaMemcpyKind,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(&symbols::cudaMemcpyFromSymbol, dst, symbol, count, offset, kind)
    }
}

/// The C function `cudaMemcpyFromSymbolAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemcpyFromSymbolAsync(
    dst: *mut c_void,
    symbol: *const c_void,
    count: usize,
    offset: usize,
    kind: sys::cudaMemcpyKind,
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudaMemcpyFromSymbolAsync,
            dst,
            symbol,
            count,
            offset,
            kind,
            stream,
        )
    }
}

/// The C function `cudaMemcpyPeer`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemcpyPeer(
    dst: *mut c_void,
    dstDevice: c_int,
    src: *const c_void,
    srcDevice: c_int,
    count: usize,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(&symbols::cudaMemcpyPeer, dst, dstDevice, src, srcDevice, count)
    }
}

/// The C function `cudaMemcpyPeerAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemcpyPeerAsync(
    dst: *mut c_void,
    dstDevice: c_int,
    src: *const c_void,
    srcDevice: c_int,
    count: usize,
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudaMemcpyPeerAsync,
            dst,
            dstDevice,
            src,
            srcDevice,
            count,
            stream,
        )
    }
}

/// The C function `cudaMemcpyToSymbol`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemcpyToSymbol(
    symbol: *const c_void,
    src: *const c_void,
    count: usize,
    offset: usize,
    kind: sys::cudaMemcpyKind,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(&symbols::cudaMemcpyToSymbol, symbol, src, count, offset, kind)
    }
}

/// The C function `cudaMemcpyToSymbolAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemcpyToSymbolAsync(
    symbol: *const c_void,
    src: *const c_void,
    count: usize,
    offset: usize,
    kind: sys::cudaMemcpyKind,
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudaMemcpyToSymbolAsync,
            symbol,
            src,
            count,
            offset,
            kind,
            stream,
        )
    }
}

/// The C function `cudaMemcpyWithAttributesAsync`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemcpyWithAttributesAsync(
    dst: *mut c_void,
    src: *const c_void,
    size: usize,
    attr: *mut sys::cudaMemcpyAttributes,
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudaMemcpyWithAttributesAsync,
            dst,
            src,
            size,
            attr,
            stream,
        )
    }
}

/// The C function `cudaMemset`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemset(
    devPtr: *mut c_void,
    value: c_int,
    count: usize,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudaMemset, devPtr, value, count) }
}

/// The C function `cudaMemset2D`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemset2D(
    devPtr: *mut c_void,
    pitch: usize,
    value: c_int,
    width: usize,
    height: usize,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cudaMemset2D, devPtr, pitch, value, width, height) }
}

/// The C function `cudaMemset2DAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemset2DAsync(
    devPtr: *mut c_void,
    pitch: usize,
    value: c_int,
    width: usize,
    height: usize,
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudaMemset2DAsync,
            devPtr,
            pitch,
            value,
            width,
            height,
            stream,
        )
    }
}

/// The C function `cudaMemset3D`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemset3D(
    pitchedDevPtr: sys::cudaPitchedPtr,
    value: c_int,
    extent: sys::cudaExtent,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudaMemset3D, pitchedDevPtr, value, extent) }
}

/// The C function `cudaMemset3DAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemset3DAsync(
    pitchedDevPtr: sys::cudaPitchedPtr,
    value: c_int,
    extent: sys::cudaExtent,
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cudaMemset3DAsync, pitchedDevPtr, value, extent, stream)
    }
}

/// The C function `cudaMemsetAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMemsetAsync(
    devPtr: *mut c_void,
    value: c_int,
    count: usize,
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call4(&symbols::cudaMemsetAsync, devPtr, value, count, stream) }
}

/// The C function `cudaMipmappedArrayGetMemoryRequirements`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMipmappedArrayGetMemoryRequirements(
    memoryRequirements: *mut sys::cudaArrayMemoryRequirements,
    mipmap: sys::cudaMipmappedArray_t,
    device: c_int,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cudaMipmappedArrayGetMemoryRequirements,
            memoryRequirements,
            mipmap,
            device,
        )
    }
}

/// The C function `cudaMipmappedArrayGetSparseProperties`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[inline]
pub unsafe fn cudaMipmappedArrayGetSparseProperties(
    sparseProperties: *mut sys::cudaArraySparseProperties,
    mipmap: sys::cudaMipmappedArray_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cudaMipmappedArrayGetSparseProperties,
            sparseProperties,
            mipmap,
        )
    }
}
