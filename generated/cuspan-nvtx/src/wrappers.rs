// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=1e3ac52276283b19d33971f047f6e24c757c1ddba6d5f51b30923dd35c4cf9e3
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The wrappers. They can't fail, and convert no text unless a tool is attached.

use core::ffi::{c_int, c_void};
use crate::{injection, sys};

/// Calls `nvtxDomainCreateA`. Text ends at its first NUL, if it has one.
/// With no tool attached it returns zero, or null.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
#[doc(alias("nvtxDomainCreateA"))]
#[inline]
pub fn domain_create(name: &str) -> sys::nvtxDomainHandle_t {
    if injection::is_idle() {
        return sys::nvtxDomainHandle_t::default();
    }
    injection::with_text(name, move |name| unsafe { sys::nvtxDomainCreateA(name) })
}

/// Calls `nvtxDomainDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
///
/// # Safety
///
/// - `domain` must be live, or a special value that the reference allows.
/// - Nothing that the call ends or destroys may be used again.
#[doc(alias("nvtxDomainDestroy"))]
#[inline]
pub unsafe fn domain_destroy(domain: sys::nvtxDomainHandle_t) {
    unsafe { sys::nvtxDomainDestroy(domain) }
}

/// Calls `nvtxDomainMarkEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
///
/// # Safety
///
/// - `domain` must be live, or a special value that the reference allows.
/// - The fields of `event_attrib` must agree with one another, and each pointer or handle in it must be valid.
/// - Nothing that the call ends or destroys may be used again.
#[doc(alias("nvtxDomainMarkEx"))]
#[inline]
pub unsafe fn domain_mark_ex(
    domain: sys::nvtxDomainHandle_t,
    event_attrib: &sys::nvtxEventAttributes_t,
) {
    unsafe { sys::nvtxDomainMarkEx(domain, event_attrib) }
}

/// Calls `nvtxDomainNameCategoryA`. Text ends at its first NUL, if it has one.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
///
/// # Safety
///
/// - `domain` must be live, or a special value that the reference allows.
/// - `category` must be a value that the reference allows.
/// - Nothing that the call ends or destroys may be used again.
#[doc(alias("nvtxDomainNameCategoryA"))]
#[inline]
pub unsafe fn domain_name_category(
    domain: sys::nvtxDomainHandle_t,
    category: u32,
    name: &str,
) {
    if injection::is_idle() {
        return;
    }
    injection::with_text(
        name,
        move |name| unsafe { sys::nvtxDomainNameCategoryA(domain, category, name) },
    )
}

/// Calls `nvtxDomainRangeEnd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
///
/// # Safety
///
/// - `domain` must be live, or a special value that the reference allows.
/// - `id` must be a value that the reference allows.
/// - Nothing that the call ends or destroys may be used again.
#[doc(alias("nvtxDomainRangeEnd"))]
#[inline]
pub unsafe fn domain_range_end(domain: sys::nvtxDomainHandle_t, id: sys::nvtxRangeId_t) {
    unsafe { sys::nvtxDomainRangeEnd(domain, id) }
}

/// Calls `nvtxDomainRangePop`.
/// With no tool attached it returns `NVTX_NO_PUSH_POP_TRACKING`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
///
/// # Safety
///
/// - `domain` must be live, or a special value that the reference allows.
/// - Nothing that the call ends or destroys may be used again.
#[doc(alias("nvtxDomainRangePop"))]
#[inline]
pub unsafe fn domain_range_pop(domain: sys::nvtxDomainHandle_t) -> c_int {
    unsafe { sys::nvtxDomainRangePop(domain) }
}

/// Calls `nvtxDomainRangePushEx`.
/// With no tool attached it returns `NVTX_NO_PUSH_POP_TRACKING`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
///
/// # Safety
///
/// - `domain` must be live, or a special value that the reference allows.
/// - The fields of `event_attrib` must agree with one another, and each pointer or handle in it must be valid.
/// - Nothing that the call ends or destroys may be used again.
#[doc(alias("nvtxDomainRangePushEx"))]
#[inline]
pub unsafe fn domain_range_push_ex(
    domain: sys::nvtxDomainHandle_t,
    event_attrib: &sys::nvtxEventAttributes_t,
) -> c_int {
    unsafe { sys::nvtxDomainRangePushEx(domain, event_attrib) }
}

/// Calls `nvtxDomainRangeStartEx`.
/// With no tool attached it returns zero, or null.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
///
/// # Safety
///
/// - `domain` must be live, or a special value that the reference allows.
/// - The fields of `event_attrib` must agree with one another, and each pointer or handle in it must be valid.
/// - Nothing that the call ends or destroys may be used again.
#[doc(alias("nvtxDomainRangeStartEx"))]
#[inline]
pub unsafe fn domain_range_start_ex(
    domain: sys::nvtxDomainHandle_t,
    event_attrib: &sys::nvtxEventAttributes_t,
) -> sys::nvtxRangeId_t {
    unsafe { sys::nvtxDomainRangeStartEx(domain, event_attrib) }
}

/// Calls `nvtxDomainRegisterStringA`. Text ends at its first NUL, if it has one.
/// With no tool attached it returns zero, or null.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
///
/// # Safety
///
/// - `domain` must be live, or a special value that the reference allows.
/// - Nothing that the call ends or destroys may be used again.
#[doc(alias("nvtxDomainRegisterStringA"))]
#[inline]
pub unsafe fn domain_register_string(
    domain: sys::nvtxDomainHandle_t,
    string: &str,
) -> sys::nvtxStringHandle_t {
    if injection::is_idle() {
        return sys::nvtxStringHandle_t::default();
    }
    injection::with_text(
        string,
        move |string| unsafe { sys::nvtxDomainRegisterStringA(domain, string) },
    )
}

/// Calls `nvtxDomainResourceCreate`.
/// With no tool attached it returns zero, or null.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
///
/// # Safety
///
/// - `domain` must be live, or a special value that the reference allows.
/// - The fields of `attribs` must agree with one another, and each pointer or handle in it must be valid.
/// - Nothing that the call ends or destroys may be used again.
#[doc(alias("nvtxDomainResourceCreate"))]
#[inline]
pub unsafe fn domain_resource_create(
    domain: sys::nvtxDomainHandle_t,
    attribs: &mut sys::nvtxResourceAttributes_t,
) -> sys::nvtxResourceHandle_t {
    unsafe { sys::nvtxDomainResourceCreate(domain, attribs) }
}

/// Calls `nvtxDomainResourceDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
///
/// # Safety
///
/// - `resource` must be live, or a special value that the reference allows.
/// - Nothing that the call ends or destroys may be used again.
#[doc(alias("nvtxDomainResourceDestroy"))]
#[inline]
pub unsafe fn domain_resource_destroy(resource: sys::nvtxResourceHandle_t) {
    unsafe { sys::nvtxDomainResourceDestroy(resource) }
}

/// Calls `nvtxDomainSyncUserAcquireFailed`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
///
/// # Safety
///
/// - `handle` must be live, or a special value that the reference allows.
/// - Nothing that the call ends or destroys may be used again.
#[doc(alias("nvtxDomainSyncUserAcquireFailed"))]
#[inline]
pub unsafe fn domain_sync_user_acquire_failed(handle: sys::nvtxSyncUser_t) {
    unsafe { sys::nvtxDomainSyncUserAcquireFailed(handle) }
}

/// Calls `nvtxDomainSyncUserAcquireStart`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
///
/// # Safety
///
/// - `handle` must be live, or a special value that the reference allows.
/// - Nothing that the call ends or destroys may be used again.
#[doc(alias("nvtxDomainSyncUserAcquireStart"))]
#[inline]
pub unsafe fn domain_sync_user_acquire_start(handle: sys::nvtxSyncUser_t) {
    unsafe { sys::nvtxDomainSyncUserAcquireStart(handle) }
}

/// Calls `nvtxDomainSyncUserAcquireSuccess`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
///
/// # Safety
///
/// - `handle` must be live, or a special value that the reference allows.
/// - Nothing that the call ends or destroys may be used again.
#[doc(alias("nvtxDomainSyncUserAcquireSuccess"))]
#[inline]
pub unsafe fn domain_sync_user_acquire_success(handle: sys::nvtxSyncUser_t) {
    unsafe { sys::nvtxDomainSyncUserAcquireSuccess(handle) }
}

/// Calls `nvtxDomainSyncUserCreate`.
/// With no tool attached it returns zero, or null.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
///
/// # Safety
///
/// - `domain` must be live, or a special value that the reference allows.
/// - The fields of `attribs` must agree with one another, and each pointer or handle in it must be valid.
/// - Nothing that the call ends or destroys may be used again.
#[doc(alias("nvtxDomainSyncUserCreate"))]
#[inline]
pub unsafe fn domain_sync_user_create(
    domain: sys::nvtxDomainHandle_t,
    attribs: &sys::nvtxSyncUserAttributes_t,
) -> sys::nvtxSyncUser_t {
    unsafe { sys::nvtxDomainSyncUserCreate(domain, attribs) }
}

/// Calls `nvtxDomainSyncUserDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
///
/// # Safety
///
/// - `handle` must be live, or a special value that the reference allows.
/// - Nothing that the call ends or destroys may be used again.
#[doc(alias("nvtxDomainSyncUserDestroy"))]
#[inline]
pub unsafe fn domain_sync_user_destroy(handle: sys::nvtxSyncUser_t) {
    unsafe { sys::nvtxDomainSyncUserDestroy(handle) }
}

/// Calls `nvtxDomainSyncUserReleasing`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
///
/// # Safety
///
/// - `handle` must be live, or a special value that the reference allows.
/// - Nothing that the call ends or destroys may be used again.
#[doc(alias("nvtxDomainSyncUserReleasing"))]
#[inline]
pub unsafe fn domain_sync_user_releasing(handle: sys::nvtxSyncUser_t) {
    unsafe { sys::nvtxDomainSyncUserReleasing(handle) }
}

/// Calls `nvtxInitialize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
///
/// # Safety
///
/// - `reserved` must be live, or a special value that the reference allows.
/// - Nothing that the call ends or destroys may be used again.
#[doc(alias("nvtxInitialize"))]
#[inline]
pub unsafe fn initialize(reserved: *const c_void) {
    unsafe { sys::nvtxInitialize(reserved) }
}

/// Calls `nvtxMarkA`. Text ends at its first NUL, if it has one.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
#[doc(alias("nvtxMarkA"))]
#[inline]
pub fn mark_text(message: &str) {
    if injection::is_idle() {
        return;
    }
    injection::with_text(message, move |message| unsafe { sys::nvtxMarkA(message) })
}

/// Calls `nvtxMarkEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
///
/// # Safety
///
/// - The fields of `event_attrib` must agree with one another, and each pointer or handle in it must be valid.
/// - Nothing that the call ends or destroys may be used again.
#[doc(alias("nvtxMarkEx"))]
#[inline]
pub unsafe fn mark_ex(event_attrib: &sys::nvtxEventAttributes_t) {
    unsafe { sys::nvtxMarkEx(event_attrib) }
}

/// Calls `nvtxNameCategoryA`. Text ends at its first NUL, if it has one.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
#[doc(alias("nvtxNameCategoryA"))]
#[inline]
pub fn name_category(category: u32, name: &str) {
    if injection::is_idle() {
        return;
    }
    injection::with_text(
        name,
        move |name| unsafe { sys::nvtxNameCategoryA(category, name) },
    )
}

/// Calls `nvtxNameCuContextA`. Text ends at its first NUL, if it has one.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
///
/// # Safety
///
/// - `context` must be live, or a special value that the reference allows.
/// - Nothing that the call ends or destroys may be used again.
#[doc(alias("nvtxNameCuContextA"))]
#[inline]
pub unsafe fn name_cu_context(context: sys::CUcontext, name: &str) {
    if injection::is_idle() {
        return;
    }
    injection::with_text(
        name,
        move |name| unsafe { sys::nvtxNameCuContextA(context, name) },
    )
}

/// Calls `nvtxNameCuDeviceA`. Text ends at its first NUL, if it has one.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
#[doc(alias("nvtxNameCuDeviceA"))]
#[inline]
pub fn name_cu_device(device: sys::CUdevice, name: &str) {
    if injection::is_idle() {
        return;
    }
    injection::with_text(
        name,
        move |name| unsafe { sys::nvtxNameCuDeviceA(device, name) },
    )
}

/// Calls `nvtxNameCuEventA`. Text ends at its first NUL, if it has one.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
///
/// # Safety
///
/// - `event` must be live, or a special value that the reference allows.
/// - Nothing that the call ends or destroys may be used again.
#[doc(alias("nvtxNameCuEventA"))]
#[inline]
pub unsafe fn name_cu_event(event: sys::CUevent, name: &str) {
    if injection::is_idle() {
        return;
    }
    injection::with_text(name, move |name| unsafe { sys::nvtxNameCuEventA(event, name) })
}

/// Calls `nvtxNameCuStreamA`. Text ends at its first NUL, if it has one.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
///
/// # Safety
///
/// - `stream` must be live, or a special value that the reference allows.
/// - Nothing that the call ends or destroys may be used again.
#[doc(alias("nvtxNameCuStreamA"))]
#[inline]
pub unsafe fn name_cu_stream(stream: sys::CUstream, name: &str) {
    if injection::is_idle() {
        return;
    }
    injection::with_text(
        name,
        move |name| unsafe { sys::nvtxNameCuStreamA(stream, name) },
    )
}

/// Calls `nvtxNameCudaDeviceA`. Text ends at its first NUL, if it has one.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
#[doc(alias("nvtxNameCudaDeviceA"))]
#[inline]
pub fn name_cuda_device(device: c_int, name: &str) {
    if injection::is_idle() {
        return;
    }
    injection::with_text(
        name,
        move |name| unsafe { sys::nvtxNameCudaDeviceA(device, name) },
    )
}

/// Calls `nvtxNameCudaEventA`. Text ends at its first NUL, if it has one.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
///
/// # Safety
///
/// - `event` must be live, or a special value that the reference allows.
/// - Nothing that the call ends or destroys may be used again.
#[doc(alias("nvtxNameCudaEventA"))]
#[inline]
pub unsafe fn name_cuda_event(event: sys::cudaEvent_t, name: &str) {
    if injection::is_idle() {
        return;
    }
    injection::with_text(
        name,
        move |name| unsafe { sys::nvtxNameCudaEventA(event, name) },
    )
}

/// Calls `nvtxNameCudaStreamA`. Text ends at its first NUL, if it has one.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
///
/// # Safety
///
/// - `stream` must be live, or a special value that the reference allows.
/// - Nothing that the call ends or destroys may be used again.
#[doc(alias("nvtxNameCudaStreamA"))]
#[inline]
pub unsafe fn name_cuda_stream(stream: sys::cudaStream_t, name: &str) {
    if injection::is_idle() {
        return;
    }
    injection::with_text(
        name,
        move |name| unsafe { sys::nvtxNameCudaStreamA(stream, name) },
    )
}

/// Calls `nvtxNameOsThreadA`. Text ends at its first NUL, if it has one.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
#[doc(alias("nvtxNameOsThreadA"))]
#[inline]
pub fn name_os_thread(thread_id: u32, name: &str) {
    if injection::is_idle() {
        return;
    }
    injection::with_text(
        name,
        move |name| unsafe { sys::nvtxNameOsThreadA(thread_id, name) },
    )
}

/// Calls `nvtxRangeEnd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
///
/// # Safety
///
/// - `id` must be a value that the reference allows.
/// - Nothing that the call ends or destroys may be used again.
#[doc(alias("nvtxRangeEnd"))]
#[inline]
pub unsafe fn range_end(id: sys::nvtxRangeId_t) {
    unsafe { sys::nvtxRangeEnd(id) }
}

/// Calls `nvtxRangePop`.
/// With no tool attached it returns `NVTX_NO_PUSH_POP_TRACKING`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
#[doc(alias("nvtxRangePop"))]
#[inline]
pub fn range_pop() -> c_int {
    unsafe { sys::nvtxRangePop() }
}

/// Calls `nvtxRangePushA`. Text ends at its first NUL, if it has one.
/// With no tool attached it returns `NVTX_NO_PUSH_POP_TRACKING`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
#[doc(alias("nvtxRangePushA"))]
#[inline]
pub fn range_push(message: &str) -> c_int {
    if injection::is_idle() {
        return sys::NVTX_NO_PUSH_POP_TRACKING;
    }
    injection::with_text(message, move |message| unsafe { sys::nvtxRangePushA(message) })
}

/// Calls `nvtxRangePushEx`.
/// With no tool attached it returns `NVTX_NO_PUSH_POP_TRACKING`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
///
/// # Safety
///
/// - The fields of `event_attrib` must agree with one another, and each pointer or handle in it must be valid.
/// - Nothing that the call ends or destroys may be used again.
#[doc(alias("nvtxRangePushEx"))]
#[inline]
pub unsafe fn range_push_ex(event_attrib: &sys::nvtxEventAttributes_t) -> c_int {
    unsafe { sys::nvtxRangePushEx(event_attrib) }
}

/// Calls `nvtxRangeStartA`. Text ends at its first NUL, if it has one.
/// With no tool attached it returns zero, or null.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
#[doc(alias("nvtxRangeStartA"))]
#[inline]
pub fn range_start(message: &str) -> sys::nvtxRangeId_t {
    if injection::is_idle() {
        return 0;
    }
    injection::with_text(
        message,
        move |message| unsafe { sys::nvtxRangeStartA(message) },
    )
}

/// Calls `nvtxRangeStartEx`.
/// With no tool attached it returns zero, or null.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://nvidia.github.io/NVTX/doxygen/index.html).
///
/// # Safety
///
/// - The fields of `event_attrib` must agree with one another, and each pointer or handle in it must be valid.
/// - Nothing that the call ends or destroys may be used again.
#[doc(alias("nvtxRangeStartEx"))]
#[inline]
pub unsafe fn range_start_ex(
    event_attrib: &sys::nvtxEventAttributes_t,
) -> sys::nvtxRangeId_t {
    unsafe { sys::nvtxRangeStartEx(event_attrib) }
}
