// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=b3ce42f01c7fd38c6018937ea3c52cd6b4aea147f347cceafec183817c10e1db
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "event api".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cuptiDeviceEnumEventDomains`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiDeviceEnumEventDomains(
    device: sys::CUdevice,
    arraySizeBytes: *mut usize,
    domainArray: *mut sys::CUpti_EventDomainID,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuptiDeviceEnumEventDomains,
            device,
            arraySizeBytes,
            domainArray,
        )
    }
}

/// The C function `cuptiDeviceGetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiDeviceGetAttribute(
    device: sys::CUdevice,
    attrib: sys::CUpti_DeviceAttribute,
    valueSize: *mut usize,
    value: *mut c_void,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuptiDeviceGetAttribute,
            device,
            attrib,
            valueSize,
            value,
        )
    }
}

/// The C function `cuptiDeviceGetEventDomainAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiDeviceGetEventDomainAttribute(
    device: sys::CUdevice,
    eventDomain: sys::CUpti_EventDomainID,
    attrib: sys::CUpti_EventDomainAttribute,
    valueSize: *mut usize,
    value: *mut c_void,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuptiDeviceGetEventDomainAttribute,
            device,
            eventDomain,
            attrib,
            valueSize,
            value,
        )
    }
}

/// The C function `cuptiDeviceGetNumEventDomains`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiDeviceGetNumEventDomains(
    device: sys::CUdevice,
    numDomains: *mut u32,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuptiDeviceGetNumEventDomains, device, numDomains) }
}

/// The C function `cuptiDisableKernelReplayMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiDisableKernelReplayMode(
    context: sys::CUcontext,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiDisableKernelReplayMode, context) }
}

/// The C function `cuptiEnableKernelReplayMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiEnableKernelReplayMode(
    context: sys::CUcontext,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiEnableKernelReplayMode, context) }
}

/// The C function `cuptiEnumEventDomains`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiEnumEventDomains(
    arraySizeBytes: *mut usize,
    domainArray: *mut sys::CUpti_EventDomainID,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cuptiEnumEventDomains, arraySizeBytes, domainArray)
    }
}

/// The C function `cuptiEventDomainEnumEvents`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiEventDomainEnumEvents(
    eventDomain: sys::CUpti_EventDomainID,
    arraySizeBytes: *mut usize,
    eventArray: *mut sys::CUpti_EventID,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuptiEventDomainEnumEvents,
            eventDomain,
            arraySizeBytes,
            eventArray,
        )
    }
}

/// The C function `cuptiEventDomainGetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiEventDomainGetAttribute(
    eventDomain: sys::CUpti_EventDomainID,
    attrib: sys::CUpti_EventDomainAttribute,
    valueSize: *mut usize,
    value: *mut c_void,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuptiEventDomainGetAttribute,
            eventDomain,
            attrib,
            valueSize,
            value,
        )
    }
}

/// The C function `cuptiEventDomainGetNumEvents`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiEventDomainGetNumEvents(
    eventDomain: sys::CUpti_EventDomainID,
    numEvents: *mut u32,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cuptiEventDomainGetNumEvents, eventDomain, numEvents)
    }
}

/// The C function `cuptiEventGetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiEventGetAttribute(
    event: sys::CUpti_EventID,
    attrib: sys::CUpti_EventAttribute,
    valueSize: *mut usize,
    value: *mut c_void,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cuptiEventGetAttribute, event, attrib, valueSize, value)
    }
}

/// The C function `cuptiEventGetIdFromName`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiEventGetIdFromName(
    device: sys::CUdevice,
    eventName: *const c_char,
    event: *mut sys::CUpti_EventID,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuptiEventGetIdFromName, device, eventName, event) }
}

/// The C function `cuptiEventGroupAddEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiEventGroupAddEvent(
    eventGroup: sys::CUpti_EventGroup,
    event: sys::CUpti_EventID,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuptiEventGroupAddEvent, eventGroup, event) }
}

/// The C function `cuptiEventGroupCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiEventGroupCreate(
    context: sys::CUcontext,
    eventGroup: *mut sys::CUpti_EventGroup,
    flags: u32,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuptiEventGroupCreate, context, eventGroup, flags) }
}

/// The C function `cuptiEventGroupDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiEventGroupDestroy(
    eventGroup: sys::CUpti_EventGroup,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiEventGroupDestroy, eventGroup) }
}

/// The C function `cuptiEventGroupDisable`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiEventGroupDisable(
    eventGroup: sys::CUpti_EventGroup,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiEventGroupDisable, eventGroup) }
}

/// The C function `cuptiEventGroupEnable`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiEventGroupEnable(
    eventGroup: sys::CUpti_EventGroup,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiEventGroupEnable, eventGroup) }
}

/// The C function `cuptiEventGroupGetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiEventGroupGetAttribute(
    eventGroup: sys::CUpti_EventGroup,
    attrib: sys::CUpti_EventGroupAttribute,
    valueSize: *mut usize,
    value: *mut c_void,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuptiEventGroupGetAttribute,
            eventGroup,
            attrib,
            valueSize,
            value,
        )
    }
}

/// The C function `cuptiEventGroupReadAllEvents`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiEventGroupReadAllEvents(
    eventGroup: sys::CUpti_EventGroup,
    flags: sys::CUpti_ReadEventFlags,
    eventValueBufferSizeBytes: *mut usize,
    eventValueBuffer: *mut u64,
    eventIdArraySizeBytes: *mut usize,
    eventIdArray: *mut sys::CUpti_EventID,
    numEventIdsRead: *mut usize,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cuptiEventGroupReadAllEvents,
            eventGroup,
            flags,
            eventValueBufferSizeBytes,
            eventValueBuffer,
            eventIdArraySizeBytes,
            eventIdArray,
            numEventIdsRead,
        )
    }
}

/// The C function `cuptiEventGroupReadEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiEventGroupReadEvent(
    eventGroup: sys::CUpti_EventGroup,
    flags: sys::CUpti_ReadEventFlags,
    event: sys::CUpti_EventID,
    eventValueBufferSizeBytes: *mut usize,
    eventValueBuffer: *mut u64,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuptiEventGroupReadEvent,
            eventGroup,
            flags,
            event,
            eventValueBufferSizeBytes,
            eventValueBuffer,
        )
    }
}

/// The C function `cuptiEventGroupRemoveAllEvents`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiEventGroupRemoveAllEvents(
    eventGroup: sys::CUpti_EventGroup,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiEventGroupRemoveAllEvents, eventGroup) }
}

/// The C function `cuptiEventGroupRemoveEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiEventGroupRemoveEvent(
    eventGroup: sys::CUpti_EventGroup,
    event: sys::CUpti_EventID,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuptiEventGroupRemoveEvent, eventGroup, event) }
}

/// The C function `cuptiEventGroupResetAllEvents`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiEventGroupResetAllEvents(
    eventGroup: sys::CUpti_EventGroup,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiEventGroupResetAllEvents, eventGroup) }
}

/// The C function `cuptiEventGroupSetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiEventGroupSetAttribute(
    eventGroup: sys::CUpti_EventGroup,
    attrib: sys::CUpti_EventGroupAttribute,
    valueSize: usize,
    value: *mut c_void,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuptiEventGroupSetAttribute,
            eventGroup,
            attrib,
            valueSize,
            value,
        )
    }
}

/// The C function `cuptiEventGroupSetDisable`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiEventGroupSetDisable(
    eventGroupSet: *mut sys::CUpti_EventGroupSet,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiEventGroupSetDisable, eventGroupSet) }
}

/// The C function `cuptiEventGroupSetEnable`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiEventGroupSetEnable(
    eventGroupSet: *mut sys::CUpti_EventGroupSet,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiEventGroupSetEnable, eventGroupSet) }
}

/// The C function `cuptiEventGroupSetsCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiEventGroupSetsCreate(
    context: sys::CUcontext,
    eventIdArraySizeBytes: usize,
    eventIdArray: *mut sys::CUpti_EventID,
    eventGroupPasses: *mut *mut sys::CUpti_EventGroupSets,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuptiEventGroupSetsCreate,
            context,
            eventIdArraySizeBytes,
            eventIdArray,
            eventGroupPasses,
        )
    }
}

/// The C function `cuptiEventGroupSetsDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiEventGroupSetsDestroy(
    eventGroupSets: *mut sys::CUpti_EventGroupSets,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiEventGroupSetsDestroy, eventGroupSets) }
}

/// The C function `cuptiGetNumEventDomains`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiGetNumEventDomains(
    numDomains: *mut u32,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiGetNumEventDomains, numDomains) }
}

/// The C function `cuptiKernelReplaySubscribeUpdate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiKernelReplaySubscribeUpdate(
    updateFunc: sys::CUpti_KernelReplayUpdateFunc,
    customData: *mut c_void,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cuptiKernelReplaySubscribeUpdate, updateFunc, customData)
    }
}

/// The C function `cuptiSetEventCollectionMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiSetEventCollectionMode(
    context: sys::CUcontext,
    mode: sys::CUpti_EventCollectionMode,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuptiSetEventCollectionMode, context, mode) }
}
