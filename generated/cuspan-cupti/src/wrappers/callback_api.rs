// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=eb6193b400ffec8bcc2465362625bab51cb35cec6044709457d678f6bc9a40df
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "callback api".

use core::ffi::c_void;
use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cuptiEnableAllDomains`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `subscriber` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiEnableAllDomains"))]
#[inline]
pub unsafe fn enable_all_domains(
    enable: u32,
    subscriber: sys::CUpti_SubscriberHandle,
) -> Result<(), Error> {
    check(
        "cuptiEnableAllDomains",
        unsafe { sys::cuptiEnableAllDomains(enable, subscriber) },
    )
}

/// Calls `cuptiEnableCallback`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `subscriber` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiEnableCallback"))]
#[inline]
pub unsafe fn enable_callback(
    enable: u32,
    subscriber: sys::CUpti_SubscriberHandle,
    domain: sys::CUpti_CallbackDomain,
    cbid: sys::CUpti_CallbackId,
) -> Result<(), Error> {
    check(
        "cuptiEnableCallback",
        unsafe { sys::cuptiEnableCallback(enable, subscriber, domain, cbid) },
    )
}

/// Calls `cuptiEnableDomain`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `subscriber` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiEnableDomain"))]
#[inline]
pub unsafe fn enable_domain(
    enable: u32,
    subscriber: sys::CUpti_SubscriberHandle,
    domain: sys::CUpti_CallbackDomain,
) -> Result<(), Error> {
    check(
        "cuptiEnableDomain",
        unsafe { sys::cuptiEnableDomain(enable, subscriber, domain) },
    )
}

/// Calls `cuptiGetCallbackName`, and returns `name`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiGetCallbackName"))]
#[inline]
pub unsafe fn get_callback_name(
    domain: sys::CUpti_CallbackDomain,
    cbid: u32,
) -> Result<String, Error> {
    let mut name = ptr::null();
    check(
        "cuptiGetCallbackName",
        unsafe { sys::cuptiGetCallbackName(domain, cbid, &raw mut name) },
    )?;
    Ok(unsafe { call::string_at(name) })
}

/// Calls `cuptiGetCallbackState`, and returns `enable`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `subscriber` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiGetCallbackState"))]
#[inline]
pub unsafe fn get_callback_state(
    subscriber: sys::CUpti_SubscriberHandle,
    domain: sys::CUpti_CallbackDomain,
    cbid: sys::CUpti_CallbackId,
) -> Result<u32, Error> {
    let mut enable = 0;
    check_for(
        "cuptiGetCallbackState",
        unsafe { sys::cuptiGetCallbackState(&raw mut enable, subscriber, domain, cbid) },
        enable,
    )
}

/// Calls `cuptiGetEnabledCallbacks`, and returns `enabledCallbacksCount`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `subscriber` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiGetEnabledCallbacks"))]
#[inline]
pub unsafe fn get_enabled_callbacks(
    subscriber: sys::CUpti_SubscriberHandle,
    domain: sys::CUpti_CallbackDomain,
    buffer: *mut sys::CUpti_CallbackId,
    buffer_size: Option<&mut u32>,
) -> Result<u32, Error> {
    let mut enabled_callbacks_count = 0;
    check_for(
        "cuptiGetEnabledCallbacks",
        unsafe {
            sys::cuptiGetEnabledCallbacks(
                subscriber,
                domain,
                buffer,
                call::optional_ptr_mut(buffer_size),
                &raw mut enabled_callbacks_count,
            )
        },
        enabled_callbacks_count,
    )
}

/// Calls `cuptiSubscribe`, and returns `subscriber`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `callback` must be sound to call, from any thread, for as long as the library keeps it.
/// - `userdata` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiSubscribe"))]
#[inline]
pub unsafe fn subscribe(
    callback: sys::CUpti_CallbackFunc,
    userdata: *mut c_void,
) -> Result<sys::CUpti_SubscriberHandle, Error> {
    let mut subscriber = sys::CUpti_SubscriberHandle::default();
    check_for(
        "cuptiSubscribe",
        unsafe { sys::cuptiSubscribe(&raw mut subscriber, callback, userdata) },
        subscriber,
    )
}

/// Calls `cuptiSubscribe_v2`, and returns `subscriber`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `callback` must be sound to call, from any thread, for as long as the library keeps it.
/// - `userdata` is used after the call returns, and must stay valid until the library is done with it.
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiSubscribe_v2"))]
#[inline]
pub unsafe fn subscribe_v2(
    callback: sys::CUpti_CallbackFunc,
    userdata: *mut c_void,
    params: Option<&sys::CUpti_SubscriberParams>,
) -> Result<sys::CUpti_SubscriberHandle, Error> {
    let mut subscriber = sys::CUpti_SubscriberHandle::default();
    let mut params = params.copied();
    if let Some(params) = &mut params {
        params.structSize = call::stated_size(
            &crate::library::LIBRARY,
            32,
            &[(13, 2, 40)],
        );
    }
    let guard = call::Guard::new(&crate::symbols::cuptiSubscribe_v2);
    let status = unsafe {
        sys::cuptiSubscribe_v2(
            &raw mut subscriber,
            callback,
            userdata,
            guard.inout(call::optional_ptr_mut(params.as_mut())),
        )
    };
    check_for("cuptiSubscribe_v2", guard.finish(status), subscriber)
}

/// Calls `cuptiSupportedDomains`, and returns `domainCount` and `domainTable`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiSupportedDomains"))]
#[inline]
pub unsafe fn supported_domains() -> Result<(usize, sys::CUpti_DomainTable), Error> {
    let mut domain_count = 0;
    let mut domain_table = ptr::null_mut();
    check_for(
        "cuptiSupportedDomains",
        unsafe {
            sys::cuptiSupportedDomains(&raw mut domain_count, &raw mut domain_table)
        },
        (domain_count, domain_table),
    )
}

/// Calls `cuptiUnsubscribe`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `subscriber` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiUnsubscribe"))]
#[inline]
pub unsafe fn unsubscribe(subscriber: sys::CUpti_SubscriberHandle) -> Result<(), Error> {
    check("cuptiUnsubscribe", unsafe { sys::cuptiUnsubscribe(subscriber) })
}
