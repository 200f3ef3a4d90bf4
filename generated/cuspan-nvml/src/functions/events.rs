// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=878e39d1b3c3e2441dba859e65eb41557b17157de22d83f4a72eb3ea8858c767
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "events".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_uint, c_ulonglong};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};
pub use self::nvmlEventSetWait_v2 as nvmlEventSetWait;

/// The C function `nvmlDeviceGetSupportedEventTypes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
#[inline]
pub unsafe fn nvmlDeviceGetSupportedEventTypes(
    device: sys::nvmlDevice_t,
    eventTypes: *mut c_ulonglong,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::nvmlDeviceGetSupportedEventTypes, device, eventTypes)
    }
}

/// The C function `nvmlDeviceRegisterEvents`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
#[inline]
pub unsafe fn nvmlDeviceRegisterEvents(
    device: sys::nvmlDevice_t,
    eventTypes: c_ulonglong,
    set: sys::nvmlEventSet_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::nvmlDeviceRegisterEvents, device, eventTypes, set) }
}

/// The C function `nvmlEventSetCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
#[inline]
pub unsafe fn nvmlEventSetCreate(
    set: *mut sys::nvmlEventSet_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvmlEventSetCreate, set) }
}

/// The C function `nvmlEventSetFree`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
#[inline]
pub unsafe fn nvmlEventSetFree(
    set: sys::nvmlEventSet_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvmlEventSetFree, set) }
}

/// The C function `nvmlEventSetGetContextCount_v1`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
#[inline]
pub unsafe fn nvmlEventSetGetContextCount_v1(
    set: sys::nvmlEventSet_t,
    params: *mut sys::nvmlEventSetGetContextCount_v1_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlEventSetGetContextCount_v1, set, params) }
}

/// The C function `nvmlEventSetGetContextData_v1`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
#[inline]
pub unsafe fn nvmlEventSetGetContextData_v1(
    set: sys::nvmlEventSet_t,
    params: *mut sys::nvmlEventSetGetContextData_v1_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlEventSetGetContextData_v1, set, params) }
}

/// The C function `nvmlEventSetGetContextInfo_v1`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
#[inline]
pub unsafe fn nvmlEventSetGetContextInfo_v1(
    set: sys::nvmlEventSet_t,
    params: *mut sys::nvmlEventSetGetContextInfo_v1_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlEventSetGetContextInfo_v1, set, params) }
}

/// The C function `nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
#[inline]
pub unsafe fn nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1(
    set: sys::nvmlEventSet_t,
    params: *mut sys::nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1,
            set,
            params,
        )
    }
}

/// The C function `nvmlEventSetRegisterGpuOperationalEvents_v1`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
#[inline]
pub unsafe fn nvmlEventSetRegisterGpuOperationalEvents_v1(
    eventSet: sys::nvmlEventSet_t,
    config: *const sys::nvmlGpuOperationalEventConfig_v1_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvmlEventSetRegisterGpuOperationalEvents_v1,
            eventSet,
            config,
        )
    }
}

/// The C function `nvmlEventSetWait_v2`, also called `nvmlEventSetWait`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
#[inline]
pub unsafe fn nvmlEventSetWait_v2(
    set: sys::nvmlEventSet_t,
    data: *mut sys::nvmlEventData_t,
    timeoutms: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::nvmlEventSetWait_v2, set, data, timeoutms) }
}

/// The C function `nvmlEventSetWait_v3`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
#[inline]
pub unsafe fn nvmlEventSetWait_v3(
    set: sys::nvmlEventSet_t,
    params: *mut sys::nvmlEventSetWait_v3_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlEventSetWait_v3, set, params) }
}

/// The C function `nvmlSystemEventSetCreate`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
#[inline]
pub unsafe fn nvmlSystemEventSetCreate(
    request: *mut sys::nvmlSystemEventSetCreateRequest_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvmlSystemEventSetCreate, request) }
}

/// The C function `nvmlSystemEventSetFree`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
#[inline]
pub unsafe fn nvmlSystemEventSetFree(
    request: *mut sys::nvmlSystemEventSetFreeRequest_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvmlSystemEventSetFree, request) }
}

/// The C function `nvmlSystemEventSetWait`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
#[inline]
pub unsafe fn nvmlSystemEventSetWait(
    request: *mut sys::nvmlSystemEventSetWaitRequest_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvmlSystemEventSetWait, request) }
}

/// The C function `nvmlSystemRegisterEvents`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
#[inline]
pub unsafe fn nvmlSystemRegisterEvents(
    request: *mut sys::nvmlSystemRegisterEventRequest_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvmlSystemRegisterEvents, request) }
}
