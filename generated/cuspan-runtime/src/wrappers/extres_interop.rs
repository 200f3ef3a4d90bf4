// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=da8f0bb6ef8da6989f29c6d7d15a8a9a3611a35721415dbfa4ba6ad991b2b231
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "extres interop".

use core::ffi::c_void;
use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cudaDestroyExternalMemory`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html).
///
/// # Safety
///
/// - `ext_mem` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaDestroyExternalMemory"))]
#[inline]
pub unsafe fn destroy_external_memory(
    ext_mem: sys::cudaExternalMemory_t,
) -> Result<(), Error> {
    check(
        "cudaDestroyExternalMemory",
        unsafe { sys::cudaDestroyExternalMemory(ext_mem) },
    )
}

/// Calls `cudaDestroyExternalSemaphore`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html).
///
/// # Safety
///
/// - `ext_sem` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaDestroyExternalSemaphore"))]
#[inline]
pub unsafe fn destroy_external_semaphore(
    ext_sem: sys::cudaExternalSemaphore_t,
) -> Result<(), Error> {
    check(
        "cudaDestroyExternalSemaphore",
        unsafe { sys::cudaDestroyExternalSemaphore(ext_sem) },
    )
}

/// Calls `cudaExternalMemoryGetMappedBuffer`, and returns `devPtr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html).
///
/// # Safety
///
/// - `ext_mem` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaExternalMemoryGetMappedBuffer"))]
#[inline]
pub unsafe fn external_memory_get_mapped_buffer(
    ext_mem: sys::cudaExternalMemory_t,
    buffer_desc: &sys::cudaExternalMemoryBufferDesc,
) -> Result<*mut c_void, Error> {
    let mut dev_ptr = ptr::null_mut();
    let guard = call::Guard::new(&crate::symbols::cudaExternalMemoryGetMappedBuffer);
    let status = unsafe {
        sys::cudaExternalMemoryGetMappedBuffer(
            &raw mut dev_ptr,
            ext_mem,
            guard.input(ptr::from_ref(buffer_desc)),
        )
    };
    check_for("cudaExternalMemoryGetMappedBuffer", guard.finish(status), dev_ptr)
}

/// Calls `cudaExternalMemoryGetMappedMipmappedArray`, and returns `mipmap`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html).
///
/// # Safety
///
/// - `ext_mem` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaExternalMemoryGetMappedMipmappedArray"))]
#[inline]
pub unsafe fn external_memory_get_mapped_mipmapped_array(
    ext_mem: sys::cudaExternalMemory_t,
    mipmap_desc: &sys::cudaExternalMemoryMipmappedArrayDesc,
) -> Result<sys::cudaMipmappedArray_t, Error> {
    let mut mipmap = sys::cudaMipmappedArray_t::default();
    let guard = call::Guard::new(
        &crate::symbols::cudaExternalMemoryGetMappedMipmappedArray,
    );
    let status = unsafe {
        sys::cudaExternalMemoryGetMappedMipmappedArray(
            &raw mut mipmap,
            ext_mem,
            guard.input(ptr::from_ref(mipmap_desc)),
        )
    };
    check_for("cudaExternalMemoryGetMappedMipmappedArray", guard.finish(status), mipmap)
}

/// Calls `cudaImportExternalMemory`, and returns `extMem_out`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html).
///
/// # Safety
///
/// - `mem_handle_desc` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaImportExternalMemory"))]
#[inline]
pub unsafe fn import_external_memory(
    mem_handle_desc: &sys::cudaExternalMemoryHandleDesc,
) -> Result<sys::cudaExternalMemory_t, Error> {
    let mut ext_mem_out = sys::cudaExternalMemory_t::default();
    let guard = call::Guard::new(&crate::symbols::cudaImportExternalMemory);
    let status = unsafe {
        sys::cudaImportExternalMemory(
            &raw mut ext_mem_out,
            guard.input(ptr::from_ref(mem_handle_desc)),
        )
    };
    check_for("cudaImportExternalMemory", guard.finish(status), ext_mem_out)
}

/// Calls `cudaImportExternalSemaphore`, and returns `extSem_out`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html).
///
/// # Safety
///
/// - `sem_handle_desc` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaImportExternalSemaphore"))]
#[inline]
pub unsafe fn import_external_semaphore(
    sem_handle_desc: &sys::cudaExternalSemaphoreHandleDesc,
) -> Result<sys::cudaExternalSemaphore_t, Error> {
    let mut ext_sem_out = sys::cudaExternalSemaphore_t::default();
    let guard = call::Guard::new(&crate::symbols::cudaImportExternalSemaphore);
    let status = unsafe {
        sys::cudaImportExternalSemaphore(
            &raw mut ext_sem_out,
            guard.input(ptr::from_ref(sem_handle_desc)),
        )
    };
    check_for("cudaImportExternalSemaphore", guard.finish(status), ext_sem_out)
}

/// Calls `cudaSignalExternalSemaphoresAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html).
///
/// # Safety
///
/// - `ext_sem_array` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `params_array` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(
    alias("cudaSignalExternalSemaphoresAsync", "cudaSignalExternalSemaphoresAsync_v2")
)]
#[inline]
pub unsafe fn signal_external_semaphores_async(
    ext_sem_array: &[sys::cudaExternalSemaphore_t],
    params_array: &[sys::cudaExternalSemaphoreSignalParams],
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    call::same_len(
        "cudaSignalExternalSemaphoresAsync",
        "params_array",
        ext_sem_array.len(),
        params_array.len(),
    )?;
    let num_ext_sems = call::count(
        "cudaSignalExternalSemaphoresAsync",
        "ext_sem_array",
        ext_sem_array.len(),
    )?;
    let guard = call::Guard::new(&crate::symbols::cudaSignalExternalSemaphoresAsync);
    let status = unsafe {
        sys::cudaSignalExternalSemaphoresAsync(
            call::slice_ptr(ext_sem_array),
            guard.input_list(params_array),
            num_ext_sems,
            stream,
        )
    };
    check("cudaSignalExternalSemaphoresAsync", guard.finish(status))
}

/// Calls `cudaWaitExternalSemaphoresAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html).
///
/// # Safety
///
/// - `ext_sem_array` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `params_array` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaWaitExternalSemaphoresAsync", "cudaWaitExternalSemaphoresAsync_v2"))]
#[inline]
pub unsafe fn wait_external_semaphores_async(
    ext_sem_array: &[sys::cudaExternalSemaphore_t],
    params_array: &[sys::cudaExternalSemaphoreWaitParams],
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    call::same_len(
        "cudaWaitExternalSemaphoresAsync",
        "params_array",
        ext_sem_array.len(),
        params_array.len(),
    )?;
    let num_ext_sems = call::count(
        "cudaWaitExternalSemaphoresAsync",
        "ext_sem_array",
        ext_sem_array.len(),
    )?;
    let guard = call::Guard::new(&crate::symbols::cudaWaitExternalSemaphoresAsync);
    let status = unsafe {
        sys::cudaWaitExternalSemaphoresAsync(
            call::slice_ptr(ext_sem_array),
            guard.input_list(params_array),
            num_ext_sems,
            stream,
        )
    };
    check("cudaWaitExternalSemaphoresAsync", guard.finish(status))
}
