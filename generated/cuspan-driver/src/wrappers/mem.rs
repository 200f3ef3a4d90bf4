// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=f1604573d8b1d74fa8f1b9040d6f20796798ed8e8e87cc9d80f8370e5f1228d1
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "mem".

use core::ffi::{c_uchar, c_uint, c_ulonglong, c_ushort, c_void};
use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cuArray3DCreate_v2`, and returns `pHandle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[doc(alias("cuArray3DCreate_v2", "cuArray3DCreate"))]
#[inline]
pub fn array_3d_create(
    allocate_array: &sys::CUDA_ARRAY3D_DESCRIPTOR,
) -> Result<sys::CUarray, Error> {
    let mut handle = sys::CUarray::default();
    check_for(
        "cuArray3DCreate_v2",
        unsafe {
            sys::cuArray3DCreate_v2(&raw mut handle, ptr::from_ref(allocate_array))
        },
        handle,
    )
}

/// Calls `cuArray3DGetDescriptor_v2`, and returns `pArrayDescriptor`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `array` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuArray3DGetDescriptor_v2", "cuArray3DGetDescriptor"))]
#[inline]
pub unsafe fn array_3d_get_descriptor(
    array: sys::CUarray,
) -> Result<sys::CUDA_ARRAY3D_DESCRIPTOR, Error> {
    let mut array_descriptor = sys::CUDA_ARRAY3D_DESCRIPTOR::default();
    check_for(
        "cuArray3DGetDescriptor_v2",
        unsafe { sys::cuArray3DGetDescriptor_v2(&raw mut array_descriptor, array) },
        array_descriptor,
    )
}

/// Calls `cuArrayCreate_v2`, and returns `pHandle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[doc(alias("cuArrayCreate_v2", "cuArrayCreate"))]
#[inline]
pub fn array_create(
    allocate_array: &sys::CUDA_ARRAY_DESCRIPTOR,
) -> Result<sys::CUarray, Error> {
    let mut handle = sys::CUarray::default();
    check_for(
        "cuArrayCreate_v2",
        unsafe { sys::cuArrayCreate_v2(&raw mut handle, ptr::from_ref(allocate_array)) },
        handle,
    )
}

/// Calls `cuArrayDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `array` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuArrayDestroy"))]
#[inline]
pub unsafe fn array_destroy(array: sys::CUarray) -> Result<(), Error> {
    check("cuArrayDestroy", unsafe { sys::cuArrayDestroy(array) })
}

/// Calls `cuArrayGetDescriptor_v2`, and returns `pArrayDescriptor`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `array` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuArrayGetDescriptor_v2", "cuArrayGetDescriptor"))]
#[inline]
pub unsafe fn array_get_descriptor(
    array: sys::CUarray,
) -> Result<sys::CUDA_ARRAY_DESCRIPTOR, Error> {
    let mut array_descriptor = sys::CUDA_ARRAY_DESCRIPTOR::default();
    check_for(
        "cuArrayGetDescriptor_v2",
        unsafe { sys::cuArrayGetDescriptor_v2(&raw mut array_descriptor, array) },
        array_descriptor,
    )
}

/// Calls `cuArrayGetMemoryRequirements`, and returns `memoryRequirements`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `array` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuArrayGetMemoryRequirements"))]
#[inline]
pub unsafe fn array_get_memory_requirements(
    array: sys::CUarray,
    device: sys::CUdevice,
) -> Result<sys::CUDA_ARRAY_MEMORY_REQUIREMENTS, Error> {
    let mut memory_requirements = sys::CUDA_ARRAY_MEMORY_REQUIREMENTS::default();
    check_for(
        "cuArrayGetMemoryRequirements",
        unsafe {
            sys::cuArrayGetMemoryRequirements(
                &raw mut memory_requirements,
                array,
                device,
            )
        },
        memory_requirements,
    )
}

/// Calls `cuArrayGetPlane`, and returns `pPlaneArray`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `array` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuArrayGetPlane"))]
#[inline]
pub unsafe fn array_get_plane(
    array: sys::CUarray,
    plane_idx: c_uint,
) -> Result<sys::CUarray, Error> {
    let mut plane_array = sys::CUarray::default();
    check_for(
        "cuArrayGetPlane",
        unsafe { sys::cuArrayGetPlane(&raw mut plane_array, array, plane_idx) },
        plane_array,
    )
}

/// Calls `cuArrayGetSparseProperties`, and returns `sparseProperties`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `array` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuArrayGetSparseProperties"))]
#[inline]
pub unsafe fn array_get_sparse_properties(
    array: sys::CUarray,
) -> Result<sys::CUDA_ARRAY_SPARSE_PROPERTIES, Error> {
    let mut sparse_properties = sys::CUDA_ARRAY_SPARSE_PROPERTIES::default();
    check_for(
        "cuArrayGetSparseProperties",
        unsafe { sys::cuArrayGetSparseProperties(&raw mut sparse_properties, array) },
        sparse_properties,
    )
}

/// Calls `cuDeviceGetByPCIBusId`, and returns `dev`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[doc(alias("cuDeviceGetByPCIBusId"))]
#[inline]
pub fn device_get_by_pci_bus_id(pci_bus_id: &str) -> Result<sys::CUdevice, Error> {
    let mut dev = 0;
    let pci_bus_id = call::text("cuDeviceGetByPCIBusId", "pci_bus_id", pci_bus_id)?;
    check_for(
        "cuDeviceGetByPCIBusId",
        unsafe { sys::cuDeviceGetByPCIBusId(&raw mut dev, pci_bus_id.as_ptr()) },
        dev,
    )
}

/// Calls `cuDeviceGetPCIBusId`, and returns `pciBusId`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[doc(alias("cuDeviceGetPCIBusId"))]
#[inline]
pub fn device_get_pci_bus_id(dev: sys::CUdevice) -> Result<String, Error> {
    let len = call::count("cuDeviceGetPCIBusId", "pci_bus_id", 32)?;
    let mut pci_bus_id = vec![0u8; 32 + 1];
    check(
        "cuDeviceGetPCIBusId",
        unsafe { sys::cuDeviceGetPCIBusId(pci_bus_id.as_mut_ptr().cast(), len, dev) },
    )?;
    Ok(call::string(pci_bus_id))
}

/// Calls `cuDeviceRegisterAsyncNotification`, and returns `callback`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `callback_func` must be sound to call, from any thread, for as long as the library keeps it.
/// - `user_data` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuDeviceRegisterAsyncNotification"))]
#[inline]
pub unsafe fn device_register_async_notification(
    device: sys::CUdevice,
    callback_func: sys::CUasyncCallback,
    user_data: *mut c_void,
) -> Result<sys::CUasyncCallbackHandle, Error> {
    let mut callback = sys::CUasyncCallbackHandle::default();
    check_for(
        "cuDeviceRegisterAsyncNotification",
        unsafe {
            sys::cuDeviceRegisterAsyncNotification(
                device,
                callback_func,
                user_data,
                &raw mut callback,
            )
        },
        callback,
    )
}

/// Calls `cuDeviceUnregisterAsyncNotification`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `callback` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuDeviceUnregisterAsyncNotification"))]
#[inline]
pub unsafe fn device_unregister_async_notification(
    device: sys::CUdevice,
    callback: sys::CUasyncCallbackHandle,
) -> Result<(), Error> {
    check(
        "cuDeviceUnregisterAsyncNotification",
        unsafe { sys::cuDeviceUnregisterAsyncNotification(device, callback) },
    )
}

/// Calls `cuIpcCloseMemHandle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dptr` must name device memory or an object that is still valid, for all that the call does with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuIpcCloseMemHandle"))]
#[inline]
pub unsafe fn ipc_close_mem_handle(dptr: sys::CUdeviceptr) -> Result<(), Error> {
    check("cuIpcCloseMemHandle", unsafe { sys::cuIpcCloseMemHandle(dptr) })
}

/// Calls `cuIpcGetEventHandle`, and returns `pHandle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `event` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuIpcGetEventHandle"))]
#[inline]
pub unsafe fn ipc_get_event_handle(
    event: sys::CUevent,
) -> Result<sys::CUipcEventHandle, Error> {
    let mut handle = sys::CUipcEventHandle::default();
    check_for(
        "cuIpcGetEventHandle",
        unsafe { sys::cuIpcGetEventHandle(&raw mut handle, event) },
        handle,
    )
}

/// Calls `cuIpcGetMemHandle`, and returns `pHandle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dptr` must name device memory or an object that is still valid, for all that the call does with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuIpcGetMemHandle"))]
#[inline]
pub unsafe fn ipc_get_mem_handle(
    dptr: sys::CUdeviceptr,
) -> Result<sys::CUipcMemHandle, Error> {
    let mut handle = sys::CUipcMemHandle::default();
    check_for(
        "cuIpcGetMemHandle",
        unsafe { sys::cuIpcGetMemHandle(&raw mut handle, dptr) },
        handle,
    )
}

/// Calls `cuIpcOpenEventHandle`, and returns `phEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuIpcOpenEventHandle"))]
#[inline]
pub unsafe fn ipc_open_event_handle(
    handle: sys::CUipcEventHandle,
) -> Result<sys::CUevent, Error> {
    let mut event = sys::CUevent::default();
    check_for(
        "cuIpcOpenEventHandle",
        unsafe { sys::cuIpcOpenEventHandle(&raw mut event, handle) },
        event,
    )
}

/// Calls `cuIpcOpenMemHandle_v2`, and returns `pdptr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuIpcOpenMemHandle_v2", "cuIpcOpenMemHandle"))]
#[inline]
pub unsafe fn ipc_open_mem_handle(
    handle: sys::CUipcMemHandle,
    flags: sys::CUipcMem_flags,
) -> Result<sys::CUdeviceptr, Error> {
    let mut pdptr = 0;
    check_for(
        "cuIpcOpenMemHandle_v2",
        unsafe { sys::cuIpcOpenMemHandle_v2(&raw mut pdptr, handle, flags.0 as _) },
        pdptr,
    )
}

/// Calls `cuMemAllocHost_v2`, and returns `pp`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[doc(alias("cuMemAllocHost_v2", "cuMemAllocHost"))]
#[inline]
pub fn mem_alloc_host(bytesize: usize) -> Result<*mut c_void, Error> {
    let mut pp = ptr::null_mut();
    check_for(
        "cuMemAllocHost_v2",
        unsafe { sys::cuMemAllocHost_v2(&raw mut pp, bytesize) },
        pp,
    )
}

/// Calls `cuMemAllocManaged`, and returns `dptr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[doc(alias("cuMemAllocManaged"))]
#[inline]
pub fn mem_alloc_managed(
    bytesize: usize,
    flags: sys::CUmemAttach_flags,
) -> Result<sys::CUdeviceptr, Error> {
    let mut dptr = 0;
    check_for(
        "cuMemAllocManaged",
        unsafe { sys::cuMemAllocManaged(&raw mut dptr, bytesize, flags.0 as _) },
        dptr,
    )
}

/// Calls `cuMemAllocPitch_v2`, and returns `dptr` and `pPitch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[doc(alias("cuMemAllocPitch_v2", "cuMemAllocPitch"))]
#[inline]
pub fn mem_alloc_pitch(
    width_in_bytes: usize,
    height: usize,
    element_size_bytes: c_uint,
) -> Result<(sys::CUdeviceptr, usize), Error> {
    let mut dptr = 0;
    let mut pitch = 0;
    check_for(
        "cuMemAllocPitch_v2",
        unsafe {
            sys::cuMemAllocPitch_v2(
                &raw mut dptr,
                &raw mut pitch,
                width_in_bytes,
                height,
                element_size_bytes,
            )
        },
        (dptr, pitch),
    )
}

/// Calls `cuMemAlloc_v2`, and returns `dptr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[doc(alias("cuMemAlloc_v2", "cuMemAlloc"))]
#[inline]
pub fn mem_alloc(bytesize: usize) -> Result<sys::CUdeviceptr, Error> {
    let mut dptr = 0;
    check_for(
        "cuMemAlloc_v2",
        unsafe { sys::cuMemAlloc_v2(&raw mut dptr, bytesize) },
        dptr,
    )
}

/// Calls `cuMemBatchDecompressAsync`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `params_array` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemBatchDecompressAsync"))]
#[inline]
pub unsafe fn mem_batch_decompress_async(
    params_array: &[sys::CUmemDecompressParams],
    flags: c_uint,
    error_index: Option<&mut usize>,
    stream: sys::CUstream,
) -> Result<(), Error> {
    let count = params_array.len();
    check(
        "cuMemBatchDecompressAsync",
        unsafe {
            sys::cuMemBatchDecompressAsync(
                call::slice_ptr(params_array).cast_mut(),
                count,
                flags,
                call::optional_ptr_mut(error_index),
                stream,
            )
        },
    )
}

/// Calls `cuMemFreeHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `p` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemFreeHost"))]
#[inline]
pub unsafe fn mem_free_host(p: *mut c_void) -> Result<(), Error> {
    check("cuMemFreeHost", unsafe { sys::cuMemFreeHost(p) })
}

/// Calls `cuMemFree_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dptr` must name device memory or an object that is still valid, for all that the call does with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemFree_v2", "cuMemFree"))]
#[inline]
pub unsafe fn mem_free(dptr: sys::CUdeviceptr) -> Result<(), Error> {
    check("cuMemFree_v2", unsafe { sys::cuMemFree_v2(dptr) })
}

/// Calls `cuMemGetAddressRange_v2`, and returns `pbase` and `psize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dptr` must name device memory or an object that is still valid, for all that the call does with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemGetAddressRange_v2", "cuMemGetAddressRange"))]
#[inline]
pub unsafe fn mem_get_address_range(
    dptr: sys::CUdeviceptr,
) -> Result<(sys::CUdeviceptr, usize), Error> {
    let mut pbase = 0;
    let mut psize = 0;
    check_for(
        "cuMemGetAddressRange_v2",
        unsafe { sys::cuMemGetAddressRange_v2(&raw mut pbase, &raw mut psize, dptr) },
        (pbase, psize),
    )
}

/// Calls `cuMemGetHandleForAddressRange`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `handle` must point to what the reference requires, of the right size and in the right kind of memory.
/// - `dptr` must name device memory or an object that is still valid, for all that the call does with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemGetHandleForAddressRange"))]
#[inline]
pub unsafe fn mem_get_handle_for_address_range(
    handle: *mut c_void,
    dptr: sys::CUdeviceptr,
    size: usize,
    handle_type: sys::CUmemRangeHandleType,
    flags: sys::CUmemRangeFlags,
) -> Result<(), Error> {
    check(
        "cuMemGetHandleForAddressRange",
        unsafe {
            sys::cuMemGetHandleForAddressRange(
                handle,
                dptr,
                size,
                handle_type,
                flags.0 as _,
            )
        },
    )
}

/// Calls `cuMemGetInfo_v2`, and returns `free` and `total`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[doc(alias("cuMemGetInfo_v2", "cuMemGetInfo"))]
#[inline]
pub fn mem_get_info() -> Result<(usize, usize), Error> {
    let mut free = 0;
    let mut total = 0;
    check_for(
        "cuMemGetInfo_v2",
        unsafe { sys::cuMemGetInfo_v2(&raw mut free, &raw mut total) },
        (free, total),
    )
}

/// Calls `cuMemHostAlloc`, and returns `pp`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[doc(alias("cuMemHostAlloc"))]
#[inline]
pub fn mem_host_alloc(bytesize: usize, flags: c_uint) -> Result<*mut c_void, Error> {
    let mut pp = ptr::null_mut();
    check_for(
        "cuMemHostAlloc",
        unsafe { sys::cuMemHostAlloc(&raw mut pp, bytesize, flags) },
        pp,
    )
}

/// Calls `cuMemHostGetDevicePointer_v2`, and returns `pdptr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `p` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemHostGetDevicePointer_v2", "cuMemHostGetDevicePointer"))]
#[inline]
pub unsafe fn mem_host_get_device_pointer(
    p: *mut c_void,
    flags: c_uint,
) -> Result<sys::CUdeviceptr, Error> {
    let mut pdptr = 0;
    check_for(
        "cuMemHostGetDevicePointer_v2",
        unsafe { sys::cuMemHostGetDevicePointer_v2(&raw mut pdptr, p, flags) },
        pdptr,
    )
}

/// Calls `cuMemHostGetFlags`, and returns `pFlags`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `p` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemHostGetFlags"))]
#[inline]
pub unsafe fn mem_host_get_flags(p: *mut c_void) -> Result<c_uint, Error> {
    let mut flags = 0;
    check_for(
        "cuMemHostGetFlags",
        unsafe { sys::cuMemHostGetFlags(&raw mut flags, p) },
        flags,
    )
}

/// Calls `cuMemHostRegister_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `p` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemHostRegister_v2", "cuMemHostRegister"))]
#[inline]
pub unsafe fn mem_host_register(
    p: *mut c_void,
    bytesize: usize,
    flags: c_uint,
) -> Result<(), Error> {
    check(
        "cuMemHostRegister_v2",
        unsafe { sys::cuMemHostRegister_v2(p, bytesize, flags) },
    )
}

/// Calls `cuMemHostUnregister`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `p` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemHostUnregister"))]
#[inline]
pub unsafe fn mem_host_unregister(p: *mut c_void) -> Result<(), Error> {
    check("cuMemHostUnregister", unsafe { sys::cuMemHostUnregister(p) })
}

/// Calls `cuMemcpy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst` must name device memory or an object that is still valid, for all that the call does with it.
/// - `src` must name device memory or an object that is still valid, for all that the call does with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpy"))]
#[inline]
pub unsafe fn memcpy(
    dst: sys::CUdeviceptr,
    src: sys::CUdeviceptr,
    byte_count: usize,
) -> Result<(), Error> {
    check("cuMemcpy", unsafe { sys::cuMemcpy(dst, src, byte_count) })
}

/// Calls `cuMemcpy2DAsync_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `copy` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpy2DAsync_v2", "cuMemcpy2DAsync"))]
#[inline]
pub unsafe fn memcpy_2d_async(
    copy: &sys::CUDA_MEMCPY2D,
    stream: sys::CUstream,
) -> Result<(), Error> {
    check(
        "cuMemcpy2DAsync_v2",
        unsafe { sys::cuMemcpy2DAsync_v2(ptr::from_ref(copy), stream) },
    )
}

/// Calls `cuMemcpy2DUnaligned_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `copy` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpy2DUnaligned_v2", "cuMemcpy2DUnaligned"))]
#[inline]
pub unsafe fn memcpy_2d_unaligned(copy: &sys::CUDA_MEMCPY2D) -> Result<(), Error> {
    check(
        "cuMemcpy2DUnaligned_v2",
        unsafe { sys::cuMemcpy2DUnaligned_v2(ptr::from_ref(copy)) },
    )
}

/// Calls `cuMemcpy2D_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `copy` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpy2D_v2", "cuMemcpy2D"))]
#[inline]
pub unsafe fn memcpy_2d(copy: &sys::CUDA_MEMCPY2D) -> Result<(), Error> {
    check("cuMemcpy2D_v2", unsafe { sys::cuMemcpy2D_v2(ptr::from_ref(copy)) })
}

/// Calls `cuMemcpy3DAsync_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `copy` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpy3DAsync_v2", "cuMemcpy3DAsync"))]
#[inline]
pub unsafe fn memcpy_3d_async(
    copy: &sys::CUDA_MEMCPY3D,
    stream: sys::CUstream,
) -> Result<(), Error> {
    check(
        "cuMemcpy3DAsync_v2",
        unsafe { sys::cuMemcpy3DAsync_v2(ptr::from_ref(copy), stream) },
    )
}

/// Calls `cuMemcpy3DBatchAsync`.
///
/// Since CUDA 12.8; gone from the headers in 13.0.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `op_list` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpy3DBatchAsync"))]
#[inline]
pub unsafe fn memcpy_3d_batch_async(
    op_list: &[sys::CUDA_MEMCPY3D_BATCH_OP],
    fail_idx: &mut usize,
    flags: c_ulonglong,
    stream: sys::CUstream,
) -> Result<(), Error> {
    let num_ops = op_list.len();
    check(
        "cuMemcpy3DBatchAsync",
        unsafe {
            sys::cuMemcpy3DBatchAsync(
                num_ops,
                call::slice_ptr(op_list).cast_mut(),
                ptr::from_mut(fail_idx),
                flags,
                stream,
            )
        },
    )
}

/// Calls `cuMemcpy3DBatchAsync_v2`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `op_list` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpy3DBatchAsync_v2"))]
#[inline]
pub unsafe fn memcpy_3d_batch_async_v2(
    op_list: &[sys::CUDA_MEMCPY3D_BATCH_OP],
    flags: c_ulonglong,
    stream: sys::CUstream,
) -> Result<(), Error> {
    let num_ops = op_list.len();
    check(
        "cuMemcpy3DBatchAsync_v2",
        unsafe {
            sys::cuMemcpy3DBatchAsync_v2(
                num_ops,
                call::slice_ptr(op_list).cast_mut(),
                flags,
                stream,
            )
        },
    )
}

/// Calls `cuMemcpy3DPeer`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `copy` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpy3DPeer"))]
#[inline]
pub unsafe fn memcpy_3d_peer(copy: &sys::CUDA_MEMCPY3D_PEER) -> Result<(), Error> {
    check("cuMemcpy3DPeer", unsafe { sys::cuMemcpy3DPeer(ptr::from_ref(copy)) })
}

/// Calls `cuMemcpy3DPeerAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `copy` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpy3DPeerAsync"))]
#[inline]
pub unsafe fn memcpy_3d_peer_async(
    copy: &sys::CUDA_MEMCPY3D_PEER,
    stream: sys::CUstream,
) -> Result<(), Error> {
    check(
        "cuMemcpy3DPeerAsync",
        unsafe { sys::cuMemcpy3DPeerAsync(ptr::from_ref(copy), stream) },
    )
}

/// Calls `cuMemcpy3DWithAttributesAsync`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `op` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpy3DWithAttributesAsync"))]
#[inline]
pub unsafe fn memcpy_3d_with_attributes_async(
    op: &sys::CUDA_MEMCPY3D_BATCH_OP,
    flags: c_ulonglong,
    stream: sys::CUstream,
) -> Result<(), Error> {
    let mut op = *op;
    check(
        "cuMemcpy3DWithAttributesAsync",
        unsafe {
            sys::cuMemcpy3DWithAttributesAsync(ptr::from_mut(&mut op), flags, stream)
        },
    )
}

/// Calls `cuMemcpy3D_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `copy` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpy3D_v2", "cuMemcpy3D"))]
#[inline]
pub unsafe fn memcpy_3d(copy: &sys::CUDA_MEMCPY3D) -> Result<(), Error> {
    check("cuMemcpy3D_v2", unsafe { sys::cuMemcpy3D_v2(ptr::from_ref(copy)) })
}

/// Calls `cuMemcpyAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst` must name device memory or an object that is still valid, for all that the call does with it.
/// - `src` must name device memory or an object that is still valid, for all that the call does with it.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpyAsync"))]
#[inline]
pub unsafe fn memcpy_async(
    dst: sys::CUdeviceptr,
    src: sys::CUdeviceptr,
    byte_count: usize,
    stream: sys::CUstream,
) -> Result<(), Error> {
    check("cuMemcpyAsync", unsafe { sys::cuMemcpyAsync(dst, src, byte_count, stream) })
}

/// Calls `cuMemcpyAtoA_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst_array` must be a live handle, or a special value that the reference allows.
/// - `src_array` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpyAtoA_v2", "cuMemcpyAtoA"))]
#[inline]
pub unsafe fn memcpy_atoa(
    dst_array: sys::CUarray,
    dst_offset: usize,
    src_array: sys::CUarray,
    src_offset: usize,
    byte_count: usize,
) -> Result<(), Error> {
    check(
        "cuMemcpyAtoA_v2",
        unsafe {
            sys::cuMemcpyAtoA_v2(
                dst_array,
                dst_offset,
                src_array,
                src_offset,
                byte_count,
            )
        },
    )
}

/// Calls `cuMemcpyAtoD_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst_device` must name device memory or an object that is still valid, for all that the call does with it.
/// - `src_array` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpyAtoD_v2", "cuMemcpyAtoD"))]
#[inline]
pub unsafe fn memcpy_atod(
    dst_device: sys::CUdeviceptr,
    src_array: sys::CUarray,
    src_offset: usize,
    byte_count: usize,
) -> Result<(), Error> {
    check(
        "cuMemcpyAtoD_v2",
        unsafe { sys::cuMemcpyAtoD_v2(dst_device, src_array, src_offset, byte_count) },
    )
}

/// Calls `cuMemcpyAtoHAsync_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst_host` is used after the call returns, and must stay valid until the library is done with it.
/// - `src_array` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpyAtoHAsync_v2", "cuMemcpyAtoHAsync"))]
#[inline]
pub unsafe fn memcpy_atoh_async(
    dst_host: *mut c_void,
    src_array: sys::CUarray,
    src_offset: usize,
    byte_count: usize,
    stream: sys::CUstream,
) -> Result<(), Error> {
    check(
        "cuMemcpyAtoHAsync_v2",
        unsafe {
            sys::cuMemcpyAtoHAsync_v2(
                dst_host,
                src_array,
                src_offset,
                byte_count,
                stream,
            )
        },
    )
}

/// Calls `cuMemcpyAtoH_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst_host` must be of a type for which the bytes that arrive are valid.
/// - `src_array` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpyAtoH_v2", "cuMemcpyAtoH"))]
#[inline]
pub unsafe fn memcpy_atoh<T: Copy>(
    dst_host: &mut [T],
    src_array: sys::CUarray,
    src_offset: usize,
) -> Result<(), Error> {
    let byte_count = size_of_val(dst_host);
    check(
        "cuMemcpyAtoH_v2",
        unsafe {
            sys::cuMemcpyAtoH_v2(
                dst_host.as_mut_ptr().cast::<c_void>(),
                src_array,
                src_offset,
                byte_count,
            )
        },
    )
}

/// Calls `cuMemcpyBatchAsync`.
///
/// Since CUDA 12.8; gone from the headers in 13.0.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dsts` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `srcs` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpyBatchAsync"))]
#[inline]
pub unsafe fn memcpy_batch_async(
    dsts: &[sys::CUdeviceptr],
    srcs: &[sys::CUdeviceptr],
    sizes: &[usize],
    attrs: &[sys::CUmemcpyAttributes],
    attrs_idxs: &[usize],
    fail_idx: &mut usize,
    stream: sys::CUstream,
) -> Result<(), Error> {
    call::same_len("cuMemcpyBatchAsync", "srcs", dsts.len(), srcs.len())?;
    call::same_len("cuMemcpyBatchAsync", "sizes", dsts.len(), sizes.len())?;
    let count = dsts.len();
    call::same_len("cuMemcpyBatchAsync", "attrs_idxs", attrs.len(), attrs_idxs.len())?;
    let num_attrs = attrs.len();
    check(
        "cuMemcpyBatchAsync",
        unsafe {
            sys::cuMemcpyBatchAsync(
                call::slice_ptr(dsts).cast_mut(),
                call::slice_ptr(srcs).cast_mut(),
                call::slice_ptr(sizes).cast_mut(),
                count,
                call::slice_ptr(attrs).cast_mut(),
                call::slice_ptr(attrs_idxs).cast_mut(),
                num_attrs,
                ptr::from_mut(fail_idx),
                stream,
            )
        },
    )
}

/// Calls `cuMemcpyBatchAsync_v2`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dsts` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `srcs` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpyBatchAsync_v2"))]
#[inline]
pub unsafe fn memcpy_batch_async_v2(
    dsts: &[sys::CUdeviceptr],
    srcs: &[sys::CUdeviceptr],
    sizes: &[usize],
    attrs: &[sys::CUmemcpyAttributes],
    attrs_idxs: &[usize],
    stream: sys::CUstream,
) -> Result<(), Error> {
    call::same_len("cuMemcpyBatchAsync_v2", "srcs", dsts.len(), srcs.len())?;
    call::same_len("cuMemcpyBatchAsync_v2", "sizes", dsts.len(), sizes.len())?;
    let count = dsts.len();
    call::same_len(
        "cuMemcpyBatchAsync_v2",
        "attrs_idxs",
        attrs.len(),
        attrs_idxs.len(),
    )?;
    let num_attrs = attrs.len();
    check(
        "cuMemcpyBatchAsync_v2",
        unsafe {
            sys::cuMemcpyBatchAsync_v2(
                call::slice_ptr(dsts).cast_mut(),
                call::slice_ptr(srcs).cast_mut(),
                call::slice_ptr(sizes).cast_mut(),
                count,
                call::slice_ptr(attrs).cast_mut(),
                call::slice_ptr(attrs_idxs).cast_mut(),
                num_attrs,
                stream,
            )
        },
    )
}

/// Calls `cuMemcpyDtoA_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst_array` must be a live handle, or a special value that the reference allows.
/// - `src_device` must name device memory or an object that is still valid, for all that the call does with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpyDtoA_v2", "cuMemcpyDtoA"))]
#[inline]
pub unsafe fn memcpy_dtoa(
    dst_array: sys::CUarray,
    dst_offset: usize,
    src_device: sys::CUdeviceptr,
    byte_count: usize,
) -> Result<(), Error> {
    check(
        "cuMemcpyDtoA_v2",
        unsafe { sys::cuMemcpyDtoA_v2(dst_array, dst_offset, src_device, byte_count) },
    )
}

/// Calls `cuMemcpyDtoDAsync_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst_device` must name device memory or an object that is still valid, for all that the call does with it.
/// - `src_device` must name device memory or an object that is still valid, for all that the call does with it.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpyDtoDAsync_v2", "cuMemcpyDtoDAsync"))]
#[inline]
pub unsafe fn memcpy_dtod_async(
    dst_device: sys::CUdeviceptr,
    src_device: sys::CUdeviceptr,
    byte_count: usize,
    stream: sys::CUstream,
) -> Result<(), Error> {
    check(
        "cuMemcpyDtoDAsync_v2",
        unsafe { sys::cuMemcpyDtoDAsync_v2(dst_device, src_device, byte_count, stream) },
    )
}

/// Calls `cuMemcpyDtoD_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst_device` must name device memory or an object that is still valid, for all that the call does with it.
/// - `src_device` must name device memory or an object that is still valid, for all that the call does with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpyDtoD_v2", "cuMemcpyDtoD"))]
#[inline]
pub unsafe fn memcpy_dtod(
    dst_device: sys::CUdeviceptr,
    src_device: sys::CUdeviceptr,
    byte_count: usize,
) -> Result<(), Error> {
    check(
        "cuMemcpyDtoD_v2",
        unsafe { sys::cuMemcpyDtoD_v2(dst_device, src_device, byte_count) },
    )
}

/// Calls `cuMemcpyDtoHAsync_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst_host` is used after the call returns, and must stay valid until the library is done with it.
/// - `src_device` must name device memory or an object that is still valid, for all that the call does with it.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpyDtoHAsync_v2", "cuMemcpyDtoHAsync"))]
#[inline]
pub unsafe fn memcpy_dtoh_async(
    dst_host: *mut c_void,
    src_device: sys::CUdeviceptr,
    byte_count: usize,
    stream: sys::CUstream,
) -> Result<(), Error> {
    check(
        "cuMemcpyDtoHAsync_v2",
        unsafe { sys::cuMemcpyDtoHAsync_v2(dst_host, src_device, byte_count, stream) },
    )
}

/// Calls `cuMemcpyDtoH_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst_host` must be of a type for which the bytes that arrive are valid.
/// - `src_device` must name device memory or an object that is still valid, for all that the call does with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpyDtoH_v2", "cuMemcpyDtoH"))]
#[inline]
pub unsafe fn memcpy_dtoh<T: Copy>(
    dst_host: &mut [T],
    src_device: sys::CUdeviceptr,
) -> Result<(), Error> {
    let byte_count = size_of_val(dst_host);
    check(
        "cuMemcpyDtoH_v2",
        unsafe {
            sys::cuMemcpyDtoH_v2(
                dst_host.as_mut_ptr().cast::<c_void>(),
                src_device,
                byte_count,
            )
        },
    )
}

/// Calls `cuMemcpyHtoAAsync_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst_array` must be a live handle, or a special value that the reference allows.
/// - `src_host` is used after the call returns, and must stay valid until the library is done with it.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpyHtoAAsync_v2", "cuMemcpyHtoAAsync"))]
#[inline]
pub unsafe fn memcpy_htoa_async(
    dst_array: sys::CUarray,
    dst_offset: usize,
    src_host: *const c_void,
    byte_count: usize,
    stream: sys::CUstream,
) -> Result<(), Error> {
    check(
        "cuMemcpyHtoAAsync_v2",
        unsafe {
            sys::cuMemcpyHtoAAsync_v2(
                dst_array,
                dst_offset,
                src_host,
                byte_count,
                stream,
            )
        },
    )
}

/// Calls `cuMemcpyHtoA_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst_array` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpyHtoA_v2", "cuMemcpyHtoA"))]
#[inline]
pub unsafe fn memcpy_htoa<T: Copy>(
    dst_array: sys::CUarray,
    dst_offset: usize,
    src_host: &[T],
) -> Result<(), Error> {
    let byte_count = size_of_val(src_host);
    check(
        "cuMemcpyHtoA_v2",
        unsafe {
            sys::cuMemcpyHtoA_v2(
                dst_array,
                dst_offset,
                src_host.as_ptr().cast::<c_void>(),
                byte_count,
            )
        },
    )
}

/// Calls `cuMemcpyHtoDAsync_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst_device` must name device memory or an object that is still valid, for all that the call does with it.
/// - `src_host` is used after the call returns, and must stay valid until the library is done with it.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpyHtoDAsync_v2", "cuMemcpyHtoDAsync"))]
#[inline]
pub unsafe fn memcpy_htod_async(
    dst_device: sys::CUdeviceptr,
    src_host: *const c_void,
    byte_count: usize,
    stream: sys::CUstream,
) -> Result<(), Error> {
    check(
        "cuMemcpyHtoDAsync_v2",
        unsafe { sys::cuMemcpyHtoDAsync_v2(dst_device, src_host, byte_count, stream) },
    )
}

/// Calls `cuMemcpyHtoD_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst_device` must name device memory or an object that is still valid, for all that the call does with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpyHtoD_v2", "cuMemcpyHtoD"))]
#[inline]
pub unsafe fn memcpy_htod<T: Copy>(
    dst_device: sys::CUdeviceptr,
    src_host: &[T],
) -> Result<(), Error> {
    let byte_count = size_of_val(src_host);
    check(
        "cuMemcpyHtoD_v2",
        unsafe {
            sys::cuMemcpyHtoD_v2(
                dst_device,
                src_host.as_ptr().cast::<c_void>(),
                byte_count,
            )
        },
    )
}

/// Calls `cuMemcpyPeer`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst_device` must name device memory or an object that is still valid, for all that the call does with it.
/// - `dst_context` must be a live handle, or a special value that the reference allows.
/// - `src_device` must name device memory or an object that is still valid, for all that the call does with it.
/// - `src_context` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpyPeer"))]
#[inline]
pub unsafe fn memcpy_peer(
    dst_device: sys::CUdeviceptr,
    dst_context: sys::CUcontext,
    src_device: sys::CUdeviceptr,
    src_context: sys::CUcontext,
    byte_count: usize,
) -> Result<(), Error> {
    check(
        "cuMemcpyPeer",
        unsafe {
            sys::cuMemcpyPeer(
                dst_device,
                dst_context,
                src_device,
                src_context,
                byte_count,
            )
        },
    )
}

/// Calls `cuMemcpyPeerAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst_device` must name device memory or an object that is still valid, for all that the call does with it.
/// - `dst_context` must be a live handle, or a special value that the reference allows.
/// - `src_device` must name device memory or an object that is still valid, for all that the call does with it.
/// - `src_context` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpyPeerAsync"))]
#[inline]
pub unsafe fn memcpy_peer_async(
    dst_device: sys::CUdeviceptr,
    dst_context: sys::CUcontext,
    src_device: sys::CUdeviceptr,
    src_context: sys::CUcontext,
    byte_count: usize,
    stream: sys::CUstream,
) -> Result<(), Error> {
    check(
        "cuMemcpyPeerAsync",
        unsafe {
            sys::cuMemcpyPeerAsync(
                dst_device,
                dst_context,
                src_device,
                src_context,
                byte_count,
                stream,
            )
        },
    )
}

/// Calls `cuMemcpyWithAttributesAsync`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst` must name device memory or an object that is still valid, for all that the call does with it.
/// - `src` must name device memory or an object that is still valid, for all that the call does with it.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemcpyWithAttributesAsync"))]
#[inline]
pub unsafe fn memcpy_with_attributes_async(
    dst: sys::CUdeviceptr,
    src: sys::CUdeviceptr,
    size: usize,
    attr: &sys::CUmemcpyAttributes,
    stream: sys::CUstream,
) -> Result<(), Error> {
    let mut attr = *attr;
    check(
        "cuMemcpyWithAttributesAsync",
        unsafe {
            sys::cuMemcpyWithAttributesAsync(
                dst,
                src,
                size,
                ptr::from_mut(&mut attr),
                stream,
            )
        },
    )
}

/// Calls `cuMemsetD16Async`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst_device` must name device memory or an object that is still valid, for all that the call does with it.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemsetD16Async"))]
#[inline]
pub unsafe fn memset_d16_async(
    dst_device: sys::CUdeviceptr,
    us: c_ushort,
    n: usize,
    stream: sys::CUstream,
) -> Result<(), Error> {
    check(
        "cuMemsetD16Async",
        unsafe { sys::cuMemsetD16Async(dst_device, us, n, stream) },
    )
}

/// Calls `cuMemsetD16_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst_device` must name device memory or an object that is still valid, for all that the call does with it.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemsetD16_v2", "cuMemsetD16"))]
#[inline]
pub unsafe fn memset_d16(
    dst_device: sys::CUdeviceptr,
    us: c_ushort,
    n: usize,
) -> Result<(), Error> {
    check("cuMemsetD16_v2", unsafe { sys::cuMemsetD16_v2(dst_device, us, n) })
}

/// Calls `cuMemsetD2D16Async`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst_device` must name device memory or an object that is still valid, for all that the call does with it.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemsetD2D16Async"))]
#[inline]
pub unsafe fn memset_d2d16_async(
    dst_device: sys::CUdeviceptr,
    dst_pitch: usize,
    us: c_ushort,
    width: usize,
    height: usize,
    stream: sys::CUstream,
) -> Result<(), Error> {
    check(
        "cuMemsetD2D16Async",
        unsafe {
            sys::cuMemsetD2D16Async(dst_device, dst_pitch, us, width, height, stream)
        },
    )
}

/// Calls `cuMemsetD2D16_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst_device` must name device memory or an object that is still valid, for all that the call does with it.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemsetD2D16_v2", "cuMemsetD2D16"))]
#[inline]
pub unsafe fn memset_d2d16(
    dst_device: sys::CUdeviceptr,
    dst_pitch: usize,
    us: c_ushort,
    width: usize,
    height: usize,
) -> Result<(), Error> {
    check(
        "cuMemsetD2D16_v2",
        unsafe { sys::cuMemsetD2D16_v2(dst_device, dst_pitch, us, width, height) },
    )
}

/// Calls `cuMemsetD2D32Async`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst_device` must name device memory or an object that is still valid, for all that the call does with it.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemsetD2D32Async"))]
#[inline]
pub unsafe fn memset_d2d32_async(
    dst_device: sys::CUdeviceptr,
    dst_pitch: usize,
    ui: c_uint,
    width: usize,
    height: usize,
    stream: sys::CUstream,
) -> Result<(), Error> {
    check(
        "cuMemsetD2D32Async",
        unsafe {
            sys::cuMemsetD2D32Async(dst_device, dst_pitch, ui, width, height, stream)
        },
    )
}

/// Calls `cuMemsetD2D32_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst_device` must name device memory or an object that is still valid, for all that the call does with it.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemsetD2D32_v2", "cuMemsetD2D32"))]
#[inline]
pub unsafe fn memset_d2d32(
    dst_device: sys::CUdeviceptr,
    dst_pitch: usize,
    ui: c_uint,
    width: usize,
    height: usize,
) -> Result<(), Error> {
    check(
        "cuMemsetD2D32_v2",
        unsafe { sys::cuMemsetD2D32_v2(dst_device, dst_pitch, ui, width, height) },
    )
}

/// Calls `cuMemsetD2D8Async`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst_device` must name device memory or an object that is still valid, for all that the call does with it.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemsetD2D8Async"))]
#[inline]
pub unsafe fn memset_d2d8_async(
    dst_device: sys::CUdeviceptr,
    dst_pitch: usize,
    uc: c_uchar,
    width: usize,
    height: usize,
    stream: sys::CUstream,
) -> Result<(), Error> {
    check(
        "cuMemsetD2D8Async",
        unsafe {
            sys::cuMemsetD2D8Async(dst_device, dst_pitch, uc, width, height, stream)
        },
    )
}

/// Calls `cuMemsetD2D8_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst_device` must name device memory or an object that is still valid, for all that the call does with it.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemsetD2D8_v2", "cuMemsetD2D8"))]
#[inline]
pub unsafe fn memset_d2d8(
    dst_device: sys::CUdeviceptr,
    dst_pitch: usize,
    uc: c_uchar,
    width: usize,
    height: usize,
) -> Result<(), Error> {
    check(
        "cuMemsetD2D8_v2",
        unsafe { sys::cuMemsetD2D8_v2(dst_device, dst_pitch, uc, width, height) },
    )
}

/// Calls `cuMemsetD32Async`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst_device` must name device memory or an object that is still valid, for all that the call does with it.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemsetD32Async"))]
#[inline]
pub unsafe fn memset_d32_async(
    dst_device: sys::CUdeviceptr,
    ui: c_uint,
    n: usize,
    stream: sys::CUstream,
) -> Result<(), Error> {
    check(
        "cuMemsetD32Async",
        unsafe { sys::cuMemsetD32Async(dst_device, ui, n, stream) },
    )
}

/// Calls `cuMemsetD32_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst_device` must name device memory or an object that is still valid, for all that the call does with it.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemsetD32_v2", "cuMemsetD32"))]
#[inline]
pub unsafe fn memset_d32(
    dst_device: sys::CUdeviceptr,
    ui: c_uint,
    n: usize,
) -> Result<(), Error> {
    check("cuMemsetD32_v2", unsafe { sys::cuMemsetD32_v2(dst_device, ui, n) })
}

/// Calls `cuMemsetD8Async`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst_device` must name device memory or an object that is still valid, for all that the call does with it.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemsetD8Async"))]
#[inline]
pub unsafe fn memset_d8_async(
    dst_device: sys::CUdeviceptr,
    uc: c_uchar,
    n: usize,
    stream: sys::CUstream,
) -> Result<(), Error> {
    check("cuMemsetD8Async", unsafe { sys::cuMemsetD8Async(dst_device, uc, n, stream) })
}

/// Calls `cuMemsetD8_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `dst_device` must name device memory or an object that is still valid, for all that the call does with it.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMemsetD8_v2", "cuMemsetD8"))]
#[inline]
pub unsafe fn memset_d8(
    dst_device: sys::CUdeviceptr,
    uc: c_uchar,
    n: usize,
) -> Result<(), Error> {
    check("cuMemsetD8_v2", unsafe { sys::cuMemsetD8_v2(dst_device, uc, n) })
}

/// Calls `cuMipmappedArrayCreate`, and returns `pHandle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
#[doc(alias("cuMipmappedArrayCreate"))]
#[inline]
pub fn mipmapped_array_create(
    mipmapped_array_desc: &sys::CUDA_ARRAY3D_DESCRIPTOR,
    num_mipmap_levels: c_uint,
) -> Result<sys::CUmipmappedArray, Error> {
    let mut handle = sys::CUmipmappedArray::default();
    check_for(
        "cuMipmappedArrayCreate",
        unsafe {
            sys::cuMipmappedArrayCreate(
                &raw mut handle,
                ptr::from_ref(mipmapped_array_desc),
                num_mipmap_levels,
            )
        },
        handle,
    )
}

/// Calls `cuMipmappedArrayDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `mipmapped_array` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMipmappedArrayDestroy"))]
#[inline]
pub unsafe fn mipmapped_array_destroy(
    mipmapped_array: sys::CUmipmappedArray,
) -> Result<(), Error> {
    check(
        "cuMipmappedArrayDestroy",
        unsafe { sys::cuMipmappedArrayDestroy(mipmapped_array) },
    )
}

/// Calls `cuMipmappedArrayGetLevel`, and returns `pLevelArray`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `mipmapped_array` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMipmappedArrayGetLevel"))]
#[inline]
pub unsafe fn mipmapped_array_get_level(
    mipmapped_array: sys::CUmipmappedArray,
    level: c_uint,
) -> Result<sys::CUarray, Error> {
    let mut level_array = sys::CUarray::default();
    check_for(
        "cuMipmappedArrayGetLevel",
        unsafe {
            sys::cuMipmappedArrayGetLevel(&raw mut level_array, mipmapped_array, level)
        },
        level_array,
    )
}

/// Calls `cuMipmappedArrayGetMemoryRequirements`, and returns `memoryRequirements`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `mipmap` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMipmappedArrayGetMemoryRequirements"))]
#[inline]
pub unsafe fn mipmapped_array_get_memory_requirements(
    mipmap: sys::CUmipmappedArray,
    device: sys::CUdevice,
) -> Result<sys::CUDA_ARRAY_MEMORY_REQUIREMENTS, Error> {
    let mut memory_requirements = sys::CUDA_ARRAY_MEMORY_REQUIREMENTS::default();
    check_for(
        "cuMipmappedArrayGetMemoryRequirements",
        unsafe {
            sys::cuMipmappedArrayGetMemoryRequirements(
                &raw mut memory_requirements,
                mipmap,
                device,
            )
        },
        memory_requirements,
    )
}

/// Calls `cuMipmappedArrayGetSparseProperties`, and returns `sparseProperties`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
///
/// # Safety
///
/// - `mipmap` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuMipmappedArrayGetSparseProperties"))]
#[inline]
pub unsafe fn mipmapped_array_get_sparse_properties(
    mipmap: sys::CUmipmappedArray,
) -> Result<sys::CUDA_ARRAY_SPARSE_PROPERTIES, Error> {
    let mut sparse_properties = sys::CUDA_ARRAY_SPARSE_PROPERTIES::default();
    check_for(
        "cuMipmappedArrayGetSparseProperties",
        unsafe {
            sys::cuMipmappedArrayGetSparseProperties(&raw mut sparse_properties, mipmap)
        },
        sparse_properties,
    )
}
