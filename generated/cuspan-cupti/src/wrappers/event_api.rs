// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=d22d13281c17aa24d5fb85a9e518f6a36cdd2b763547cb11b69261606fa150ba
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "event api".

use core::ffi::c_void;
use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cuptiDeviceEnumEventDomains`, and returns `arraySizeBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiDeviceEnumEventDomains"))]
#[inline]
pub unsafe fn device_enum_event_domains(
    device: sys::CUdevice,
    domain_array: &mut [sys::CUpti_EventDomainID],
) -> Result<usize, Error> {
    let mut array_size_bytes = size_of_val(domain_array);
    check(
        "cuptiDeviceEnumEventDomains",
        unsafe {
            sys::cuptiDeviceEnumEventDomains(
                device,
                &raw mut array_size_bytes,
                call::slice_ptr_mut(domain_array),
            )
        },
    )?;
    Ok(call::length(array_size_bytes))
}

/// Calls `cuptiDeviceGetAttribute`, and returns `valueSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `value` must be of a type for which the bytes that arrive are valid.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiDeviceGetAttribute"))]
#[inline]
pub unsafe fn device_get_attribute<T: Copy>(
    device: sys::CUdevice,
    attrib: sys::CUpti_DeviceAttribute,
    value: &mut [T],
) -> Result<usize, Error> {
    let mut value_size = size_of_val(value);
    check(
        "cuptiDeviceGetAttribute",
        unsafe {
            sys::cuptiDeviceGetAttribute(
                device,
                attrib,
                &raw mut value_size,
                value.as_mut_ptr().cast::<c_void>(),
            )
        },
    )?;
    Ok(call::length(value_size))
}

/// Calls `cuptiDeviceGetEventDomainAttribute`, and returns `valueSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `value` must be of a type for which the bytes that arrive are valid.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiDeviceGetEventDomainAttribute"))]
#[inline]
pub unsafe fn device_get_event_domain_attribute<T: Copy>(
    device: sys::CUdevice,
    event_domain: sys::CUpti_EventDomainID,
    attrib: sys::CUpti_EventDomainAttribute,
    value: &mut [T],
) -> Result<usize, Error> {
    let mut value_size = size_of_val(value);
    check(
        "cuptiDeviceGetEventDomainAttribute",
        unsafe {
            sys::cuptiDeviceGetEventDomainAttribute(
                device,
                event_domain,
                attrib,
                &raw mut value_size,
                value.as_mut_ptr().cast::<c_void>(),
            )
        },
    )?;
    Ok(call::length(value_size))
}

/// Calls `cuptiDeviceGetNumEventDomains`, and returns `numDomains`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiDeviceGetNumEventDomains"))]
#[inline]
pub unsafe fn device_get_num_event_domains(device: sys::CUdevice) -> Result<u32, Error> {
    let mut num_domains = 0;
    check_for(
        "cuptiDeviceGetNumEventDomains",
        unsafe { sys::cuptiDeviceGetNumEventDomains(device, &raw mut num_domains) },
        num_domains,
    )
}

/// Calls `cuptiDisableKernelReplayMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `context` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiDisableKernelReplayMode"))]
#[inline]
pub unsafe fn disable_kernel_replay_mode(context: sys::CUcontext) -> Result<(), Error> {
    check(
        "cuptiDisableKernelReplayMode",
        unsafe { sys::cuptiDisableKernelReplayMode(context) },
    )
}

/// Calls `cuptiEnableKernelReplayMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `context` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiEnableKernelReplayMode"))]
#[inline]
pub unsafe fn enable_kernel_replay_mode(context: sys::CUcontext) -> Result<(), Error> {
    check(
        "cuptiEnableKernelReplayMode",
        unsafe { sys::cuptiEnableKernelReplayMode(context) },
    )
}

/// Calls `cuptiEnumEventDomains`, and returns `arraySizeBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiEnumEventDomains"))]
#[inline]
pub unsafe fn enum_event_domains(
    domain_array: &mut [sys::CUpti_EventDomainID],
) -> Result<usize, Error> {
    let mut array_size_bytes = size_of_val(domain_array);
    check(
        "cuptiEnumEventDomains",
        unsafe {
            sys::cuptiEnumEventDomains(
                &raw mut array_size_bytes,
                call::slice_ptr_mut(domain_array),
            )
        },
    )?;
    Ok(call::length(array_size_bytes))
}

/// Calls `cuptiEventDomainEnumEvents`, and returns `arraySizeBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiEventDomainEnumEvents"))]
#[inline]
pub unsafe fn event_domain_enum_events(
    event_domain: sys::CUpti_EventDomainID,
    event_array: &mut [sys::CUpti_EventID],
) -> Result<usize, Error> {
    let mut array_size_bytes = size_of_val(event_array);
    check(
        "cuptiEventDomainEnumEvents",
        unsafe {
            sys::cuptiEventDomainEnumEvents(
                event_domain,
                &raw mut array_size_bytes,
                call::slice_ptr_mut(event_array),
            )
        },
    )?;
    Ok(call::length(array_size_bytes))
}

/// Calls `cuptiEventDomainGetAttribute`, and returns `valueSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `value` must be of a type for which the bytes that arrive are valid.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiEventDomainGetAttribute"))]
#[inline]
pub unsafe fn event_domain_get_attribute<T: Copy>(
    event_domain: sys::CUpti_EventDomainID,
    attrib: sys::CUpti_EventDomainAttribute,
    value: &mut [T],
) -> Result<usize, Error> {
    let mut value_size = size_of_val(value);
    check(
        "cuptiEventDomainGetAttribute",
        unsafe {
            sys::cuptiEventDomainGetAttribute(
                event_domain,
                attrib,
                &raw mut value_size,
                value.as_mut_ptr().cast::<c_void>(),
            )
        },
    )?;
    Ok(call::length(value_size))
}

/// Calls `cuptiEventDomainGetNumEvents`, and returns `numEvents`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiEventDomainGetNumEvents"))]
#[inline]
pub unsafe fn event_domain_get_num_events(
    event_domain: sys::CUpti_EventDomainID,
) -> Result<u32, Error> {
    let mut num_events = 0;
    check_for(
        "cuptiEventDomainGetNumEvents",
        unsafe { sys::cuptiEventDomainGetNumEvents(event_domain, &raw mut num_events) },
        num_events,
    )
}

/// Calls `cuptiEventGetAttribute`, and returns `valueSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `value` must be of a type for which the bytes that arrive are valid.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiEventGetAttribute"))]
#[inline]
pub unsafe fn event_get_attribute<T: Copy>(
    event: sys::CUpti_EventID,
    attrib: sys::CUpti_EventAttribute,
    value: &mut [T],
) -> Result<usize, Error> {
    let mut value_size = size_of_val(value);
    check(
        "cuptiEventGetAttribute",
        unsafe {
            sys::cuptiEventGetAttribute(
                event,
                attrib,
                &raw mut value_size,
                value.as_mut_ptr().cast::<c_void>(),
            )
        },
    )?;
    Ok(call::length(value_size))
}

/// Calls `cuptiEventGetIdFromName`, and returns `event`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiEventGetIdFromName"))]
#[inline]
pub unsafe fn event_get_id_from_name(
    device: sys::CUdevice,
    event_name: &str,
) -> Result<sys::CUpti_EventID, Error> {
    let event_name = call::text("cuptiEventGetIdFromName", "event_name", event_name)?;
    let mut event = 0;
    check_for(
        "cuptiEventGetIdFromName",
        unsafe {
            sys::cuptiEventGetIdFromName(device, event_name.as_ptr(), &raw mut event)
        },
        event,
    )
}

/// Calls `cuptiEventGroupAddEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `event_group` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiEventGroupAddEvent"))]
#[inline]
pub unsafe fn event_group_add_event(
    event_group: sys::CUpti_EventGroup,
    event: sys::CUpti_EventID,
) -> Result<(), Error> {
    check(
        "cuptiEventGroupAddEvent",
        unsafe { sys::cuptiEventGroupAddEvent(event_group, event) },
    )
}

/// Calls `cuptiEventGroupCreate`, and returns `eventGroup`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `context` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiEventGroupCreate"))]
#[inline]
pub unsafe fn event_group_create(
    context: sys::CUcontext,
    flags: u32,
) -> Result<sys::CUpti_EventGroup, Error> {
    let mut event_group = sys::CUpti_EventGroup::default();
    check_for(
        "cuptiEventGroupCreate",
        unsafe { sys::cuptiEventGroupCreate(context, &raw mut event_group, flags) },
        event_group,
    )
}

/// Calls `cuptiEventGroupDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `event_group` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiEventGroupDestroy"))]
#[inline]
pub unsafe fn event_group_destroy(
    event_group: sys::CUpti_EventGroup,
) -> Result<(), Error> {
    check("cuptiEventGroupDestroy", unsafe { sys::cuptiEventGroupDestroy(event_group) })
}

/// Calls `cuptiEventGroupDisable`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `event_group` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiEventGroupDisable"))]
#[inline]
pub unsafe fn event_group_disable(
    event_group: sys::CUpti_EventGroup,
) -> Result<(), Error> {
    check("cuptiEventGroupDisable", unsafe { sys::cuptiEventGroupDisable(event_group) })
}

/// Calls `cuptiEventGroupEnable`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `event_group` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiEventGroupEnable"))]
#[inline]
pub unsafe fn event_group_enable(
    event_group: sys::CUpti_EventGroup,
) -> Result<(), Error> {
    check("cuptiEventGroupEnable", unsafe { sys::cuptiEventGroupEnable(event_group) })
}

/// Calls `cuptiEventGroupGetAttribute`, and returns `valueSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `event_group` must be a live handle, or a special value that the reference allows.
/// - `value` must be of a type for which the bytes that arrive are valid.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiEventGroupGetAttribute"))]
#[inline]
pub unsafe fn event_group_get_attribute<T: Copy>(
    event_group: sys::CUpti_EventGroup,
    attrib: sys::CUpti_EventGroupAttribute,
    value: &mut [T],
) -> Result<usize, Error> {
    let mut value_size = size_of_val(value);
    check(
        "cuptiEventGroupGetAttribute",
        unsafe {
            sys::cuptiEventGroupGetAttribute(
                event_group,
                attrib,
                &raw mut value_size,
                value.as_mut_ptr().cast::<c_void>(),
            )
        },
    )?;
    Ok(call::length(value_size))
}

/// Calls `cuptiEventGroupReadAllEvents`, and returns `eventValueBufferSizeBytes`, `eventIdArraySizeBytes` and `numEventIdsRead`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `event_group` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiEventGroupReadAllEvents"))]
#[inline]
pub unsafe fn event_group_read_all_events(
    event_group: sys::CUpti_EventGroup,
    flags: sys::CUpti_ReadEventFlags,
    event_value_buffer: &mut [u64],
    event_id_array: &mut [sys::CUpti_EventID],
) -> Result<(usize, usize, usize), Error> {
    let mut event_value_buffer_size_bytes = size_of_val(event_value_buffer);
    let mut event_id_array_size_bytes = size_of_val(event_id_array);
    let mut num_event_ids_read = 0;
    check(
        "cuptiEventGroupReadAllEvents",
        unsafe {
            sys::cuptiEventGroupReadAllEvents(
                event_group,
                flags,
                &raw mut event_value_buffer_size_bytes,
                call::slice_ptr_mut(event_value_buffer),
                &raw mut event_id_array_size_bytes,
                call::slice_ptr_mut(event_id_array),
                &raw mut num_event_ids_read,
            )
        },
    )?;
    Ok((
        call::length(event_value_buffer_size_bytes),
        call::length(event_id_array_size_bytes),
        num_event_ids_read,
    ))
}

/// Calls `cuptiEventGroupReadEvent`, and returns `eventValueBufferSizeBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `event_group` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiEventGroupReadEvent"))]
#[inline]
pub unsafe fn event_group_read_event(
    event_group: sys::CUpti_EventGroup,
    flags: sys::CUpti_ReadEventFlags,
    event: sys::CUpti_EventID,
    event_value_buffer: &mut [u64],
) -> Result<usize, Error> {
    let mut event_value_buffer_size_bytes = size_of_val(event_value_buffer);
    check(
        "cuptiEventGroupReadEvent",
        unsafe {
            sys::cuptiEventGroupReadEvent(
                event_group,
                flags,
                event,
                &raw mut event_value_buffer_size_bytes,
                call::slice_ptr_mut(event_value_buffer),
            )
        },
    )?;
    Ok(call::length(event_value_buffer_size_bytes))
}

/// Calls `cuptiEventGroupRemoveAllEvents`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `event_group` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiEventGroupRemoveAllEvents"))]
#[inline]
pub unsafe fn event_group_remove_all_events(
    event_group: sys::CUpti_EventGroup,
) -> Result<(), Error> {
    check(
        "cuptiEventGroupRemoveAllEvents",
        unsafe { sys::cuptiEventGroupRemoveAllEvents(event_group) },
    )
}

/// Calls `cuptiEventGroupRemoveEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `event_group` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiEventGroupRemoveEvent"))]
#[inline]
pub unsafe fn event_group_remove_event(
    event_group: sys::CUpti_EventGroup,
    event: sys::CUpti_EventID,
) -> Result<(), Error> {
    check(
        "cuptiEventGroupRemoveEvent",
        unsafe { sys::cuptiEventGroupRemoveEvent(event_group, event) },
    )
}

/// Calls `cuptiEventGroupResetAllEvents`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `event_group` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiEventGroupResetAllEvents"))]
#[inline]
pub unsafe fn event_group_reset_all_events(
    event_group: sys::CUpti_EventGroup,
) -> Result<(), Error> {
    check(
        "cuptiEventGroupResetAllEvents",
        unsafe { sys::cuptiEventGroupResetAllEvents(event_group) },
    )
}

/// Calls `cuptiEventGroupSetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `event_group` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiEventGroupSetAttribute"))]
#[inline]
pub unsafe fn event_group_set_attribute<T: Copy>(
    event_group: sys::CUpti_EventGroup,
    attrib: sys::CUpti_EventGroupAttribute,
    value: &[T],
) -> Result<(), Error> {
    let value_size = size_of_val(value);
    check(
        "cuptiEventGroupSetAttribute",
        unsafe {
            sys::cuptiEventGroupSetAttribute(
                event_group,
                attrib,
                value_size,
                value.as_ptr().cast::<c_void>().cast_mut(),
            )
        },
    )
}

/// Calls `cuptiEventGroupSetDisable`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `event_group_set` must be valid for all that the reference says the call reads and writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiEventGroupSetDisable"))]
#[inline]
pub unsafe fn event_group_set_disable(
    event_group_set: *mut sys::CUpti_EventGroupSet,
) -> Result<(), Error> {
    check(
        "cuptiEventGroupSetDisable",
        unsafe { sys::cuptiEventGroupSetDisable(event_group_set) },
    )
}

/// Calls `cuptiEventGroupSetEnable`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `event_group_set` must be valid for all that the reference says the call reads and writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiEventGroupSetEnable"))]
#[inline]
pub unsafe fn event_group_set_enable(
    event_group_set: *mut sys::CUpti_EventGroupSet,
) -> Result<(), Error> {
    check(
        "cuptiEventGroupSetEnable",
        unsafe { sys::cuptiEventGroupSetEnable(event_group_set) },
    )
}

/// Calls `cuptiEventGroupSetsCreate`, and returns `eventGroupPasses`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `context` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiEventGroupSetsCreate"))]
#[inline]
pub unsafe fn event_group_sets_create(
    context: sys::CUcontext,
    event_id_array: &[sys::CUpti_EventID],
) -> Result<*mut sys::CUpti_EventGroupSets, Error> {
    let event_id_array_size_bytes = size_of_val(event_id_array);
    let mut event_group_passes = ptr::null_mut();
    check_for(
        "cuptiEventGroupSetsCreate",
        unsafe {
            sys::cuptiEventGroupSetsCreate(
                context,
                event_id_array_size_bytes,
                call::slice_ptr(event_id_array).cast_mut(),
                &raw mut event_group_passes,
            )
        },
        event_group_passes,
    )
}

/// Calls `cuptiEventGroupSetsDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `event_group_sets` must be valid for all that the reference says the call reads and writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiEventGroupSetsDestroy"))]
#[inline]
pub unsafe fn event_group_sets_destroy(
    event_group_sets: *mut sys::CUpti_EventGroupSets,
) -> Result<(), Error> {
    check(
        "cuptiEventGroupSetsDestroy",
        unsafe { sys::cuptiEventGroupSetsDestroy(event_group_sets) },
    )
}

/// Calls `cuptiGetNumEventDomains`, and returns `numDomains`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiGetNumEventDomains"))]
#[inline]
pub unsafe fn get_num_event_domains() -> Result<u32, Error> {
    let mut num_domains = 0;
    check_for(
        "cuptiGetNumEventDomains",
        unsafe { sys::cuptiGetNumEventDomains(&raw mut num_domains) },
        num_domains,
    )
}

/// Calls `cuptiKernelReplaySubscribeUpdate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `update_func` must be sound to call, from any thread, for as long as the library keeps it.
/// - `custom_data` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiKernelReplaySubscribeUpdate"))]
#[inline]
pub unsafe fn kernel_replay_subscribe_update(
    update_func: sys::CUpti_KernelReplayUpdateFunc,
    custom_data: *mut c_void,
) -> Result<(), Error> {
    check(
        "cuptiKernelReplaySubscribeUpdate",
        unsafe { sys::cuptiKernelReplaySubscribeUpdate(update_func, custom_data) },
    )
}

/// Calls `cuptiSetEventCollectionMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `context` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiSetEventCollectionMode"))]
#[inline]
pub unsafe fn set_event_collection_mode(
    context: sys::CUcontext,
    mode: sys::CUpti_EventCollectionMode,
) -> Result<(), Error> {
    check(
        "cuptiSetEventCollectionMode",
        unsafe { sys::cuptiSetEventCollectionMode(context, mode) },
    )
}
