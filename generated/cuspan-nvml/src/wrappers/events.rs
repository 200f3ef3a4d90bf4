// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=1430f1fa28fea5160a1b00a997f8ca3a53516a6d18ba351917631fc576e738b5
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "events".

use core::ffi::{c_uint, c_ulonglong};
use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `nvmlDeviceGetSupportedEventTypes`, and returns `eventTypes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetSupportedEventTypes"))]
#[inline]
pub unsafe fn device_get_supported_event_types(
    device: sys::nvmlDevice_t,
) -> Result<c_ulonglong, Error> {
    let mut event_types = 0;
    check_for(
        "nvmlDeviceGetSupportedEventTypes",
        unsafe { sys::nvmlDeviceGetSupportedEventTypes(device, &raw mut event_types) },
        event_types,
    )
}

/// Calls `nvmlDeviceRegisterEvents`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - `set` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceRegisterEvents"))]
#[inline]
pub unsafe fn device_register_events(
    device: sys::nvmlDevice_t,
    event_types: c_ulonglong,
    set: sys::nvmlEventSet_t,
) -> Result<(), Error> {
    check(
        "nvmlDeviceRegisterEvents",
        unsafe { sys::nvmlDeviceRegisterEvents(device, event_types, set) },
    )
}

/// Calls `nvmlEventSetCreate`, and returns `set`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
#[doc(alias("nvmlEventSetCreate"))]
#[inline]
pub fn event_set_create() -> Result<sys::nvmlEventSet_t, Error> {
    let mut set = sys::nvmlEventSet_t::default();
    check_for(
        "nvmlEventSetCreate",
        unsafe { sys::nvmlEventSetCreate(&raw mut set) },
        set,
    )
}

/// Calls `nvmlEventSetFree`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
///
/// # Safety
///
/// - `set` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlEventSetFree"))]
#[inline]
pub unsafe fn event_set_free(set: sys::nvmlEventSet_t) -> Result<(), Error> {
    check("nvmlEventSetFree", unsafe { sys::nvmlEventSetFree(set) })
}

/// Calls `nvmlEventSetGetContextCount_v1`, and returns `params`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
///
/// # Safety
///
/// - `set` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlEventSetGetContextCount_v1"))]
#[inline]
pub unsafe fn event_set_get_context_count_v1(
    set: sys::nvmlEventSet_t,
) -> Result<sys::nvmlEventSetGetContextCount_v1_t, Error> {
    let mut params = sys::nvmlEventSetGetContextCount_v1_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlEventSetGetContextCount_v1);
    let status = unsafe {
        sys::nvmlEventSetGetContextCount_v1(set, guard.output(&raw mut params))
    };
    check_for("nvmlEventSetGetContextCount_v1", guard.finish(status), params)
}

/// Calls `nvmlEventSetGetContextData_v1`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
///
/// # Safety
///
/// - `set` must be a live handle, or a special value that the reference allows.
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlEventSetGetContextData_v1"))]
#[inline]
pub unsafe fn event_set_get_context_data_v1(
    set: sys::nvmlEventSet_t,
    params: &mut sys::nvmlEventSetGetContextData_v1_t,
) -> Result<(), Error> {
    let guard = call::Guard::new(&crate::symbols::nvmlEventSetGetContextData_v1);
    let status = unsafe {
        sys::nvmlEventSetGetContextData_v1(set, guard.inout(ptr::from_mut(params)))
    };
    check("nvmlEventSetGetContextData_v1", guard.finish(status))
}

/// Calls `nvmlEventSetGetContextInfo_v1`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
///
/// # Safety
///
/// - `set` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlEventSetGetContextInfo_v1"))]
#[inline]
pub unsafe fn event_set_get_context_info_v1(
    set: sys::nvmlEventSet_t,
    params: &mut sys::nvmlEventSetGetContextInfo_v1_t,
) -> Result<(), Error> {
    let guard = call::Guard::new(&crate::symbols::nvmlEventSetGetContextInfo_v1);
    let status = unsafe {
        sys::nvmlEventSetGetContextInfo_v1(set, guard.inout(ptr::from_mut(params)))
    };
    check("nvmlEventSetGetContextInfo_v1", guard.finish(status))
}

/// Calls `nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
///
/// # Safety
///
/// - `set` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1"))]
#[inline]
pub unsafe fn event_set_get_gpu_operational_event_context_legacy_xid_v1(
    set: sys::nvmlEventSet_t,
    params: &mut sys::nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1_t,
) -> Result<(), Error> {
    let guard = call::Guard::new(
        &crate::symbols::nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1,
    );
    let status = unsafe {
        sys::nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1(
            set,
            guard.inout(ptr::from_mut(params)),
        )
    };
    check("nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1", guard.finish(status))
}

/// Calls `nvmlEventSetRegisterGpuOperationalEvents_v1`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
///
/// # Safety
///
/// - `event_set` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlEventSetRegisterGpuOperationalEvents_v1"))]
#[inline]
pub unsafe fn event_set_register_gpu_operational_events_v1(
    event_set: sys::nvmlEventSet_t,
    config: &sys::nvmlGpuOperationalEventConfig_v1_t,
) -> Result<(), Error> {
    let guard = call::Guard::new(
        &crate::symbols::nvmlEventSetRegisterGpuOperationalEvents_v1,
    );
    let status = unsafe {
        sys::nvmlEventSetRegisterGpuOperationalEvents_v1(
            event_set,
            guard.input(ptr::from_ref(config)),
        )
    };
    check("nvmlEventSetRegisterGpuOperationalEvents_v1", guard.finish(status))
}

/// Calls `nvmlEventSetWait_v2`, and returns `data`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
///
/// # Safety
///
/// - `set` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlEventSetWait_v2", "nvmlEventSetWait"))]
#[inline]
pub unsafe fn event_set_wait(
    set: sys::nvmlEventSet_t,
    timeoutms: c_uint,
) -> Result<sys::nvmlEventData_t, Error> {
    let mut data = sys::nvmlEventData_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlEventSetWait_v2);
    let status = unsafe {
        sys::nvmlEventSetWait_v2(set, guard.output(&raw mut data), timeoutms)
    };
    check_for("nvmlEventSetWait_v2", guard.finish(status), data)
}

/// Calls `nvmlEventSetWait_v3`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
///
/// # Safety
///
/// - `set` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlEventSetWait_v3"))]
#[inline]
pub unsafe fn event_set_wait_v3(
    set: sys::nvmlEventSet_t,
    params: &mut sys::nvmlEventSetWait_v3_t,
) -> Result<(), Error> {
    let guard = call::Guard::new(&crate::symbols::nvmlEventSetWait_v3);
    let status = unsafe {
        sys::nvmlEventSetWait_v3(set, guard.inout(ptr::from_mut(params)))
    };
    check("nvmlEventSetWait_v3", guard.finish(status))
}

/// Calls `nvmlSystemEventSetCreate`, and returns `request`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
#[doc(alias("nvmlSystemEventSetCreate"))]
#[inline]
pub fn system_event_set_create() -> Result<
    sys::nvmlSystemEventSetCreateRequest_t,
    Error,
> {
    let mut request = sys::nvmlSystemEventSetCreateRequest_t::default();
    request.version = sys::nvmlSystemEventSetCreateRequest_v1;
    let guard = call::Guard::new(&crate::symbols::nvmlSystemEventSetCreate);
    let status = unsafe { sys::nvmlSystemEventSetCreate(guard.inout(&raw mut request)) };
    check_for("nvmlSystemEventSetCreate", guard.finish(status), request)
}

/// Calls `nvmlSystemEventSetFree`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
///
/// # Safety
///
/// - `request` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlSystemEventSetFree"))]
#[inline]
pub unsafe fn system_event_set_free(
    request: &sys::nvmlSystemEventSetFreeRequest_t,
) -> Result<(), Error> {
    let mut request = *request;
    request.version = sys::nvmlSystemEventSetFreeRequest_v1;
    let guard = call::Guard::new(&crate::symbols::nvmlSystemEventSetFree);
    let status = unsafe {
        sys::nvmlSystemEventSetFree(guard.inout(ptr::from_mut(&mut request)))
    };
    check("nvmlSystemEventSetFree", guard.finish(status))
}

/// Calls `nvmlSystemEventSetWait`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
///
/// # Safety
///
/// - `request` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlSystemEventSetWait"))]
#[inline]
pub unsafe fn system_event_set_wait(
    request: &mut sys::nvmlSystemEventSetWaitRequest_t,
) -> Result<(), Error> {
    request.version = sys::nvmlSystemEventSetWaitRequest_v1;
    let guard = call::Guard::new(&crate::symbols::nvmlSystemEventSetWait);
    let status = unsafe {
        sys::nvmlSystemEventSetWait(guard.inout(ptr::from_mut(request)))
    };
    check("nvmlSystemEventSetWait", guard.finish(status))
}

/// Calls `nvmlSystemRegisterEvents`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
///
/// # Safety
///
/// - `request` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlSystemRegisterEvents"))]
#[inline]
pub unsafe fn system_register_events(
    request: &sys::nvmlSystemRegisterEventRequest_t,
) -> Result<(), Error> {
    let mut request = *request;
    request.version = sys::nvmlSystemRegisterEventRequest_v1;
    let guard = call::Guard::new(&crate::symbols::nvmlSystemRegisterEvents);
    let status = unsafe {
        sys::nvmlSystemRegisterEvents(guard.inout(ptr::from_mut(&mut request)))
    };
    check("nvmlSystemRegisterEvents", guard.finish(status))
}
