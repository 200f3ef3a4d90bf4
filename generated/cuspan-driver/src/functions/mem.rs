// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=2b95293cebd5795e09cc729e94a1a69bd7aa9d0760394812a68afef32bb61370
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "mem".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_int, c_uchar, c_uint, c_ulonglong, c_ushort, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};
pub use self::cuArray3DCreate_v2 as cuArray3DCreate;
pub use self::cuArray3DGetDescriptor_v2 as cuArray3DGetDescriptor;
pub use self::cuArrayCreate_v2 as cuArrayCreate;
pub use self::cuArrayGetDescriptor_v2 as cuArrayGetDescriptor;
pub use self::cuIpcOpenMemHandle_v2 as cuIpcOpenMemHandle;
pub use self::cuMemAllocHost_v2 as cuMemAllocHost;
pub use self::cuMemAllocPitch_v2 as cuMemAllocPitch;
pub use self::cuMemAlloc_v2 as cuMemAlloc;
pub use self::cuMemFree_v2 as cuMemFree;
pub use self::cuMemGetAddressRange_v2 as cuMemGetAddressRange;
pub use self::cuMemGetInfo_v2 as cuMemGetInfo;
pub use self::cuMemHostGetDevicePointer_v2 as cuMemHostGetDevicePointer;
pub use self::cuMemHostRegister_v2 as cuMemHostRegister;
pub use self::cuMemcpy2DAsync_v2 as cuMemcpy2DAsync;
pub use self::cuMemcpy2DUnaligned_v2 as cuMemcpy2DUnaligned;
pub use self::cuMemcpy2D_v2 as cuMemcpy2D;
pub use self::cuMemcpy3DAsync_v2 as cuMemcpy3DAsync;
pub use self::cuMemcpy3D_v2 as cuMemcpy3D;
pub use self::cuMemcpyAtoA_v2 as cuMemcpyAtoA;
pub use self::cuMemcpyAtoD_v2 as cuMemcpyAtoD;
pub use self::cuMemcpyAtoHAsync_v2 as cuMemcpyAtoHAsync;
pub use self::cuMemcpyAtoH_v2 as cuMemcpyAtoH;
pub use self::cuMemcpyDtoA_v2 as cuMemcpyDtoA;
pub use self::cuMemcpyDtoDAsync_v2 as cuMemcpyDtoDAsync;
pub use self::cuMemcpyDtoD_v2 as cuMemcpyDtoD;
pub use self::cuMemcpyDtoHAsync_v2 as cuMemcpyDtoHAsync;
pub use self::cuMemcpyDtoH_v2 as cuMemcpyDtoH;
pub use self::cuMemcpyHtoAAsync_v2 as cuMemcpyHtoAAsync;
pub use self::cuMemcpyHtoA_v2 as cuMemcpyHtoA;
pub use self::cuMemcpyHtoDAsync_v2 as cuMemcpyHtoDAsync;
pub use self::cuMemcpyHtoD_v2 as cuMemcpyHtoD;
pub use self::cuMemsetD16_v2 as cuMemsetD16;
pub use self::cuMemsetD2D16_v2 as cuMemsetD2D16;
pub use self::cuMemsetD2D32_v2 as cuMemsetD2D32;
pub use self::cuMemsetD2D8_v2 as cuMemsetD2D8;
pub use self::cuMemsetD32_v2 as cuMemsetD32;
pub use self::cuMemsetD8_v2 as cuMemsetD8;

/// The C function `cuArray3DCreate_v2`, also called `cuArray3DCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuArray3DCreate_v2(
    pHandle: *mut sys::CUarray,
    pAllocateArray: *const sys::CUDA_ARRAY3D_DESCRIPTOR,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuArray3DCreate_v2, pHandle, pAllocateArray) }
}

/// The C function `cuArray3DGetDescriptor_v2`, also called `cuArray3DGetDescriptor`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuArray3DGetDescriptor_v2(
    pArrayDescriptor: *mut sys::CUDA_ARRAY3D_DESCRIPTOR,
    hArray: sys::CUarray,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cuArray3DGetDescriptor_v2, pArrayDescriptor, hArray)
    }
}

/// The C function `cuArrayCreate_v2`, also called `cuArrayCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuArrayCreate_v2(
    pHandle: *mut sys::CUarray,
    pAllocateArray: *const sys::CUDA_ARRAY_DESCRIPTOR,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuArrayCreate_v2, pHandle, pAllocateArray) }
}

/// The C function `cuArrayDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuArrayDestroy(
    hArray: sys::CUarray,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuArrayDestroy, hArray) }
}

/// The C function `cuArrayGetDescriptor_v2`, also called `cuArrayGetDescriptor`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuArrayGetDescriptor_v2(
    pArrayDescriptor: *mut sys::CUDA_ARRAY_DESCRIPTOR,
    hArray: sys::CUarray,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuArrayGetDescriptor_v2, pArrayDescriptor, hArray) }
}

/// The C function `cuArrayGetMemoryRequirements`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuArrayGetMemoryRequirements(
    memoryRequirements: *mut sys::CUDA_ARRAY_MEMORY_REQUIREMENTS,
    array: sys::CUarray,
    device: sys::CUdevice,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuArrayGetMemoryRequirements,
            memoryRequirements,
            array,
            device,
        )
    }
}

/// The C function `cuArrayGetPlane`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuArrayGetPlane(
    pPlaneArray: *mut sys::CUarray,
    hArray: sys::CUarray,
    planeIdx: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuArrayGetPlane, pPlaneArray, hArray, planeIdx) }
}

/// The C function `cuArrayGetSparseProperties`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuArrayGetSparseProperties(
    sparseProperties: *mut sys::CUDA_ARRAY_SPARSE_PROPERTIES,
    array: sys::CUarray,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cuArrayGetSparseProperties, sparseProperties, array)
    }
}

/// The C function `cuDeviceGetByPCIBusId`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuDeviceGetByPCIBusId(
    dev: *mut sys::CUdevice,
    pciBusId: *const c_char,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuDeviceGetByPCIBusId, dev, pciBusId) }
}

/// The C function `cuDeviceGetPCIBusId`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuDeviceGetPCIBusId(
    pciBusId: *mut c_char,
    len: c_int,
    dev: sys::CUdevice,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuDeviceGetPCIBusId, pciBusId, len, dev) }
}

/// The C function `cuDeviceRegisterAsyncNotification`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuDeviceRegisterAsyncNotification(
    device: sys::CUdevice,
    callbackFunc: sys::CUasyncCallback,
    userData: *mut c_void,
    callback: *mut sys::CUasyncCallbackHandle,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuDeviceRegisterAsyncNotification,
            device,
            callbackFunc,
            userData,
            callback,
        )
    }
}

/// The C function `cuDeviceUnregisterAsyncNotification`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuDeviceUnregisterAsyncNotification(
    device: sys::CUdevice,
    callback: sys::CUasyncCallbackHandle,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cuDeviceUnregisterAsyncNotification, device, callback)
    }
}

/// The C function `cuIpcCloseMemHandle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuIpcCloseMemHandle(
    dptr: sys::CUdeviceptr,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuIpcCloseMemHandle, dptr) }
}

/// The C function `cuIpcGetEventHandle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuIpcGetEventHandle(
    pHandle: *mut sys::CUipcEventHandle,
    event: sys::CUevent,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuIpcGetEventHandle, pHandle, event) }
}

/// The C function `cuIpcGetMemHandle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuIpcGetMemHandle(
    pHandle: *mut sys::CUipcMemHandle,
    dptr: sys::CUdeviceptr,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuIpcGetMemHandle, pHandle, dptr) }
}

/// The C function `cuIpcOpenEventHandle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuIpcOpenEventHandle(
    phEvent: *mut sys::CUevent,
    handle: sys::CUipcEventHandle,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuIpcOpenEventHandle, phEvent, handle) }
}

/// The C function `cuIpcOpenMemHandle_v2`, also called `cuIpcOpenMemHandle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuIpcOpenMemHandle_v2(
    pdptr: *mut sys::CUdeviceptr,
    handle: sys::CUipcMemHandle,
    Flags: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuIpcOpenMemHandle_v2, pdptr, handle, Flags) }
}

/// The C function `cuMemAllocHost_v2`, also called `cuMemAllocHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemAllocHost_v2(
    pp: *mut *mut c_void,
    bytesize: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuMemAllocHost_v2, pp, bytesize) }
}

/// The C function `cuMemAllocManaged`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemAllocManaged(
    dptr: *mut sys::CUdeviceptr,
    bytesize: usize,
    flags: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuMemAllocManaged, dptr, bytesize, flags) }
}

/// The C function `cuMemAllocPitch_v2`, also called `cuMemAllocPitch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemAllocPitch_v2(
    dptr: *mut sys::CUdeviceptr,
    pPitch: *mut usize,
    WidthInBytes: usize,
    Height: usize,
    ElementSizeBytes: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuMemAllocPitch_v2,
            dptr,
            pPitch,
            WidthInBytes,
            Height,
            ElementSizeBytes,
        )
    }
}

/// The C function `cuMemAlloc_v2`, also called `cuMemAlloc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemAlloc_v2(
    dptr: *mut sys::CUdeviceptr,
    bytesize: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuMemAlloc_v2, dptr, bytesize) }
}

/// The C function `cuMemBatchDecompressAsync`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemBatchDecompressAsync(
    paramsArray: *mut sys::CUmemDecompressParams,
    count: usize,
    flags: c_uint,
    errorIndex: *mut usize,
    stream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuMemBatchDecompressAsync,
            paramsArray,
            count,
            flags,
            errorIndex,
            stream,
        )
    }
}

/// The C function `cuMemFreeHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemFreeHost(p: *mut c_void) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuMemFreeHost, p) }
}

/// The C function `cuMemFree_v2`, also called `cuMemFree`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemFree_v2(
    dptr: sys::CUdeviceptr,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuMemFree_v2, dptr) }
}

/// The C function `cuMemGetAddressRange_v2`, also called `cuMemGetAddressRange`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemGetAddressRange_v2(
    pbase: *mut sys::CUdeviceptr,
    psize: *mut usize,
    dptr: sys::CUdeviceptr,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuMemGetAddressRange_v2, pbase, psize, dptr) }
}

/// The C function `cuMemGetHandleForAddressRange`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemGetHandleForAddressRange(
    handle: *mut c_void,
    dptr: sys::CUdeviceptr,
    size: usize,
    handleType: sys::CUmemRangeHandleType,
    flags: c_ulonglong,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuMemGetHandleForAddressRange,
            handle,
            dptr,
            size,
            handleType,
            flags,
        )
    }
}

/// The C function `cuMemGetInfo_v2`, also called `cuMemGetInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemGetInfo_v2(
    free: *mut usize,
    total: *mut usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuMemGetInfo_v2, free, total) }
}

/// The C function `cuMemHostAlloc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemHostAlloc(
    pp: *mut *mut c_void,
    bytesize: usize,
    Flags: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuMemHostAlloc, pp, bytesize, Flags) }
}

/// The C function `cuMemHostGetDevicePointer_v2`, also called `cuMemHostGetDevicePointer`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemHostGetDevicePointer_v2(
    pdptr: *mut sys::CUdeviceptr,
    p: *mut c_void,
    Flags: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuMemHostGetDevicePointer_v2, pdptr, p, Flags) }
}

/// The C function `cuMemHostGetFlags`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemHostGetFlags(
    pFlags: *mut c_uint,
    p: *mut c_void,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuMemHostGetFlags, pFlags, p) }
}

/// The C function `cuMemHostRegister_v2`, also called `cuMemHostRegister`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemHostRegister_v2(
    p: *mut c_void,
    bytesize: usize,
    Flags: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuMemHostRegister_v2, p, bytesize, Flags) }
}

/// The C function `cuMemHostUnregister`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemHostUnregister(p: *mut c_void) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuMemHostUnregister, p) }
}

/// The C function `cuMemcpy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpy(
    dst: sys::CUdeviceptr,
    src: sys::CUdeviceptr,
    ByteCount: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuMemcpy, dst, src, ByteCount) }
}

/// The C function `cuMemcpy2DAsync_v2`, also called `cuMemcpy2DAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpy2DAsync_v2(
    pCopy: *const sys::CUDA_MEMCPY2D,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuMemcpy2DAsync_v2, pCopy, hStream) }
}

/// The C function `cuMemcpy2DUnaligned_v2`, also called `cuMemcpy2DUnaligned`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpy2DUnaligned_v2(
    pCopy: *const sys::CUDA_MEMCPY2D,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuMemcpy2DUnaligned_v2, pCopy) }
}

/// The C function `cuMemcpy2D_v2`, also called `cuMemcpy2D`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpy2D_v2(
    pCopy: *const sys::CUDA_MEMCPY2D,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuMemcpy2D_v2, pCopy) }
}

/// The C function `cuMemcpy3DAsync_v2`, also called `cuMemcpy3DAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpy3DAsync_v2(
    pCopy: *const sys::CUDA_MEMCPY3D,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuMemcpy3DAsync_v2, pCopy, hStream) }
}

/// The C function `cuMemcpy3DBatchAsync`.
///
/// Since CUDA 12.8; gone from the headers in 13.0.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpy3DBatchAsync(
    numOps: usize,
    opList: *mut sys::CUDA_MEMCPY3D_BATCH_OP,
    failIdx: *mut usize,
    flags: c_ulonglong,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuMemcpy3DBatchAsync,
            numOps,
            opList,
            failIdx,
            flags,
            hStream,
        )
    }
}

/// The C function `cuMemcpy3DBatchAsync_v2`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpy3DBatchAsync_v2(
    numOps: usize,
    opList: *mut sys::CUDA_MEMCPY3D_BATCH_OP,
    flags: c_ulonglong,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cuMemcpy3DBatchAsync_v2, numOps, opList, flags, hStream)
    }
}

/// The C function `cuMemcpy3DPeer`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpy3DPeer(
    pCopy: *const sys::CUDA_MEMCPY3D_PEER,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuMemcpy3DPeer, pCopy) }
}

/// The C function `cuMemcpy3DPeerAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpy3DPeerAsync(
    pCopy: *const sys::CUDA_MEMCPY3D_PEER,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuMemcpy3DPeerAsync, pCopy, hStream) }
}

/// The C function `cuMemcpy3DWithAttributesAsync`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpy3DWithAttributesAsync(
    op: *mut sys::CUDA_MEMCPY3D_BATCH_OP,
    flags: c_ulonglong,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuMemcpy3DWithAttributesAsync, op, flags, hStream) }
}

/// The C function `cuMemcpy3D_v2`, also called `cuMemcpy3D`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpy3D_v2(
    pCopy: *const sys::CUDA_MEMCPY3D,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuMemcpy3D_v2, pCopy) }
}

/// The C function `cuMemcpyAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpyAsync(
    dst: sys::CUdeviceptr,
    src: sys::CUdeviceptr,
    ByteCount: usize,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call4(&symbols::cuMemcpyAsync, dst, src, ByteCount, hStream) }
}

/// The C function `cuMemcpyAtoA_v2`, also called `cuMemcpyAtoA`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpyAtoA_v2(
    dstArray: sys::CUarray,
    dstOffset: usize,
    srcArray: sys::CUarray,
    srcOffset: usize,
    ByteCount: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuMemcpyAtoA_v2,
            dstArray,
            dstOffset,
            srcArray,
            srcOffset,
            ByteCount,
        )
    }
}

/// The C function `cuMemcpyAtoD_v2`, also called `cuMemcpyAtoD`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpyAtoD_v2(
    dstDevice: sys::CUdeviceptr,
    srcArray: sys::CUarray,
    srcOffset: usize,
    ByteCount: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuMemcpyAtoD_v2,
            dstDevice,
            srcArray,
            srcOffset,
            ByteCount,
        )
    }
}

/// The C function `cuMemcpyAtoHAsync_v2`, also called `cuMemcpyAtoHAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpyAtoHAsync_v2(
    dstHost: *mut c_void,
    srcArray: sys::CUarray,
    srcOffset: usize,
    ByteCount: usize,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuMemcpyAtoHAsync_v2,
            dstHost,
            srcArray,
            srcOffset,
            ByteCount,
            hStream,
        )
    }
}

/// The C function `cuMemcpyAtoH_v2`, also called `cuMemcpyAtoH`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpyAtoH_v2(
    dstHost: *mut c_void,
    srcArray: sys::CUarray,
    srcOffset: usize,
    ByteCount: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cuMemcpyAtoH_v2, dstHost, srcArray, srcOffset, ByteCount)
    }
}

/// The C function `cuMemcpyBatchAsync`.
///
/// Since CUDA 12.8; gone from the headers in 13.0.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpyBatchAsync(
    dsts: *mut sys::CUdeviceptr,
    srcs: *mut sys::CUdeviceptr,
    sizes: *mut usize,
    count: usize,
    attrs: *mut sys::CUmemcpyAttributes,
    attrsIdxs: *mut usize,
    numAttrs: usize,
    failIdx: *mut usize,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cuMemcpyBatchAsync,
            dsts,
            srcs,
            sizes,
            count,
            attrs,
            attrsIdxs,
            numAttrs,
            failIdx,
            hStream,
        )
    }
}

/// The C function `cuMemcpyBatchAsync_v2`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpyBatchAsync_v2(
    dsts: *mut sys::CUdeviceptr,
    srcs: *mut sys::CUdeviceptr,
    sizes: *mut usize,
    count: usize,
    attrs: *mut sys::CUmemcpyAttributes,
    attrsIdxs: *mut usize,
    numAttrs: usize,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cuMemcpyBatchAsync_v2,
            dsts,
            srcs,
            sizes,
            count,
            attrs,
            attrsIdxs,
            numAttrs,
            hStream,
        )
    }
}

/// The C function `cuMemcpyDtoA_v2`, also called `cuMemcpyDtoA`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpyDtoA_v2(
    dstArray: sys::CUarray,
    dstOffset: usize,
    srcDevice: sys::CUdeviceptr,
    ByteCount: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuMemcpyDtoA_v2,
            dstArray,
            dstOffset,
            srcDevice,
            ByteCount,
        )
    }
}

/// The C function `cuMemcpyDtoDAsync_v2`, also called `cuMemcpyDtoDAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpyDtoDAsync_v2(
    dstDevice: sys::CUdeviceptr,
    srcDevice: sys::CUdeviceptr,
    ByteCount: usize,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuMemcpyDtoDAsync_v2,
            dstDevice,
            srcDevice,
            ByteCount,
            hStream,
        )
    }
}

/// The C function `cuMemcpyDtoD_v2`, also called `cuMemcpyDtoD`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpyDtoD_v2(
    dstDevice: sys::CUdeviceptr,
    srcDevice: sys::CUdeviceptr,
    ByteCount: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuMemcpyDtoD_v2, dstDevice, srcDevice, ByteCount) }
}

/// The C function `cuMemcpyDtoHAsync_v2`, also called `cuMemcpyDtoHAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpyDtoHAsync_v2(
    dstHost: *mut c_void,
    srcDevice: sys::CUdeviceptr,
    ByteCount: usize,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuMemcpyDtoHAsync_v2,
            dstHost,
            srcDevice,
            ByteCount,
            hStream,
        )
    }
}

/// The C function `cuMemcpyDtoH_v2`, also called `cuMemcpyDtoH`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpyDtoH_v2(
    dstHost: *mut c_void,
    srcDevice: sys::CUdeviceptr,
    ByteCount: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuMemcpyDtoH_v2, dstHost, srcDevice, ByteCount) }
}

/// The C function `cuMemcpyHtoAAsync_v2`, also called `cuMemcpyHtoAAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpyHtoAAsync_v2(
    dstArray: sys::CUarray,
    dstOffset: usize,
    srcHost: *const c_void,
    ByteCount: usize,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuMemcpyHtoAAsync_v2,
            dstArray,
            dstOffset,
            srcHost,
            ByteCount,
            hStream,
        )
    }
}

/// The C function `cuMemcpyHtoA_v2`, also called `cuMemcpyHtoA`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpyHtoA_v2(
    dstArray: sys::CUarray,
    dstOffset: usize,
    srcHost: *const c_void,
    ByteCount: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cuMemcpyHtoA_v2, dstArray, dstOffset, srcHost, ByteCount)
    }
}

/// The C function `cuMemcpyHtoDAsync_v2`, also called `cuMemcpyHtoDAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpyHtoDAsync_v2(
    dstDevice: sys::CUdeviceptr,
    srcHost: *const c_void,
    ByteCount: usize,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuMemcpyHtoDAsync_v2,
            dstDevice,
            srcHost,
            ByteCount,
            hStream,
        )
    }
}

/// The C function `cuMemcpyHtoD_v2`, also called `cuMemcpyHtoD`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpyHtoD_v2(
    dstDevice: sys::CUdeviceptr,
    srcHost: *const c_void,
    ByteCount: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuMemcpyHtoD_v2, dstDevice, srcHost, ByteCount) }
}

/// The C function `cuMemcpyPeer`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpyPeer(
    dstDevice: sys::CUdeviceptr,
    dstContext: sys::CUcontext,
    srcDevice: sys::CUdeviceptr,
    srcContext: sys::CUcontext,
    ByteCount: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuMemcpyPeer,
            dstDevice,
            dstContext,
            srcDevice,
            srcContext,
            ByteCount,
        )
    }
}

/// The C function `cuMemcpyPeerAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpyPeerAsync(
    dstDevice: sys::CUdeviceptr,
    dstContext: sys::CUcontext,
    srcDevice: sys::CUdeviceptr,
    srcContext: sys::CUcontext,
    ByteCount: usize,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cuMemcpyPeerAsync,
            dstDevice,
            dstContext,
            srcDevice,
            srcContext,
            ByteCount,
            hStream,
        )
    }
}

/// The C function `cuMemcpyWithAttributesAsync`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemcpyWithAttributesAsync(
    dst: sys::CUdeviceptr,
    src: sys::CUdeviceptr,
    size: usize,
    attr: *mut sys::CUmemcpyAttributes,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuMemcpyWithAttributesAsync,
            dst,
            src,
            size,
            attr,
            hStream,
        )
    }
}

/// The C function `cuMemsetD16Async`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemsetD16Async(
    dstDevice: sys::CUdeviceptr,
    us: c_ushort,
    N: usize,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call4(&symbols::cuMemsetD16Async, dstDevice, us, N, hStream) }
}

/// The C function `cuMemsetD16_v2`, also called `cuMemsetD16`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemsetD16_v2(
    dstDevice: sys::CUdeviceptr,
    us: c_ushort,
    N: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuMemsetD16_v2, dstDevice, us, N) }
}

/// The C function `cuMemsetD2D16Async`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemsetD2D16Async(
    dstDevice: sys::CUdeviceptr,
    dstPitch: usize,
    us: c_ushort,
    Width: usize,
    Height: usize,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cuMemsetD2D16Async,
            dstDevice,
            dstPitch,
            us,
            Width,
            Height,
            hStream,
        )
    }
}

/// The C function `cuMemsetD2D16_v2`, also called `cuMemsetD2D16`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemsetD2D16_v2(
    dstDevice: sys::CUdeviceptr,
    dstPitch: usize,
    us: c_ushort,
    Width: usize,
    Height: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(&symbols::cuMemsetD2D16_v2, dstDevice, dstPitch, us, Width, Height)
    }
}

/// The C function `cuMemsetD2D32Async`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemsetD2D32Async(
    dstDevice: sys::CUdeviceptr,
    dstPitch: usize,
    ui: c_uint,
    Width: usize,
    Height: usize,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cuMemsetD2D32Async,
            dstDevice,
            dstPitch,
            ui,
            Width,
            Height,
            hStream,
        )
    }
}

/// The C function `cuMemsetD2D32_v2`, also called `cuMemsetD2D32`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemsetD2D32_v2(
    dstDevice: sys::CUdeviceptr,
    dstPitch: usize,
    ui: c_uint,
    Width: usize,
    Height: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(&symbols::cuMemsetD2D32_v2, dstDevice, dstPitch, ui, Width, Height)
    }
}

/// The C function `cuMemsetD2D8Async`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemsetD2D8Async(
    dstDevice: sys::CUdeviceptr,
    dstPitch: usize,
    uc: c_uchar,
    Width: usize,
    Height: usize,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cuMemsetD2D8Async,
            dstDevice,
            dstPitch,
            uc,
            Width,
            Height,
            hStream,
        )
    }
}

/// The C function `cuMemsetD2D8_v2`, also called `cuMemsetD2D8`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemsetD2D8_v2(
    dstDevice: sys::CUdeviceptr,
    dstPitch: usize,
    uc: c_uchar,
    Width: usize,
    Height: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(&symbols::cuMemsetD2D8_v2, dstDevice, dstPitch, uc, Width, Height)
    }
}

/// The C function `cuMemsetD32Async`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemsetD32Async(
    dstDevice: sys::CUdeviceptr,
    ui: c_uint,
    N: usize,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call4(&symbols::cuMemsetD32Async, dstDevice, ui, N, hStream) }
}

/// The C function `cuMemsetD32_v2`, also called `cuMemsetD32`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemsetD32_v2(
    dstDevice: sys::CUdeviceptr,
    ui: c_uint,
    N: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuMemsetD32_v2, dstDevice, ui, N) }
}

/// The C function `cuMemsetD8Async`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemsetD8Async(
    dstDevice: sys::CUdeviceptr,
    uc: c_uchar,
    N: usize,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call4(&symbols::cuMemsetD8Async, dstDevice, uc, N, hStream) }
}

/// The C function `cuMemsetD8_v2`, also called `cuMemsetD8`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMemsetD8_v2(
    dstDevice: sys::CUdeviceptr,
    uc: c_uchar,
    N: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuMemsetD8_v2, dstDevice, uc, N) }
}

/// The C function `cuMipmappedArrayCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMipmappedArrayCreate(
    pHandle: *mut sys::CUmipmappedArray,
    pMipmappedArrayDesc: *const sys::CUDA_ARRAY3D_DESCRIPTOR,
    numMipmapLevels: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuMipmappedArrayCreate,
            pHandle,
            pMipmappedArrayDesc,
            numMipmapLevels,
        )
    }
}

/// The C function `cuMipmappedArrayDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMipmappedArrayDestroy(
    hMipmappedArray: sys::CUmipmappedArray,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuMipmappedArrayDestroy, hMipmappedArray) }
}

/// The C function `cuMipmappedArrayGetLevel`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMipmappedArrayGetLevel(
    pLevelArray: *mut sys::CUarray,
    hMipmappedArray: sys::CUmipmappedArray,
    level: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuMipmappedArrayGetLevel,
            pLevelArray,
            hMipmappedArray,
            level,
        )
    }
}

/// The C function `cuMipmappedArrayGetMemoryRequirements`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMipmappedArrayGetMemoryRequirements(
    memoryRequirements: *mut sys::CUDA_ARRAY_MEMORY_REQUIREMENTS,
    mipmap: sys::CUmipmappedArray,
    device: sys::CUdevice,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuMipmappedArrayGetMemoryRequirements,
            memoryRequirements,
            mipmap,
            device,
        )
    }
}

/// The C function `cuMipmappedArrayGetSparseProperties`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[inline]
pub unsafe fn cuMipmappedArrayGetSparseProperties(
    sparseProperties: *mut sys::CUDA_ARRAY_SPARSE_PROPERTIES,
    mipmap: sys::CUmipmappedArray,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cuMipmappedArrayGetSparseProperties,
            sparseProperties,
            mipmap,
        )
    }
}
