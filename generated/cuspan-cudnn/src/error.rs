// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=80e6ddfdac75487ba7a46403853eccb6a01c37750d94141110ad1b3c424da693
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The error of a wrapper, and how wrappers read a C function's result.

use core::ffi::c_char;
use core::fmt;
use cuspan_loader::{BadArgument, Unavailable, call};
use crate::library::LIBRARY;
use crate::sys;

/// A call to cuDNN that failed, or could not be made.
pub type Error = cuspan_loader::Error<Api>;

/// Why a call failed.
pub type ErrorKind = cuspan_loader::ErrorKind<sys::cudnnStatus_t>;

/// Stands for cuDNN in the type of an error.
pub enum Api {}
impl cuspan_loader::Api for Api {
    type Status = sys::cudnnStatus_t;
    type Message = String;
    #[inline]
    fn is_out_of_memory(status: Self::Status) -> bool {
        matches!(
            status,
            sys::cudnnStatus_t::CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED |
            sys::cudnnStatus_t::CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED
        )
    }

    #[inline]
    fn fmt_status(
        f: &mut fmt::Formatter<'_>,
        function: &str,
        status: Self::Status,
    ) -> fmt::Result {
        let text = describe(status);
        unsafe { call::fmt_failure(f, function, &status, status.name(), text) }
    }
}

/// What the library has to say of the call that has just failed.
#[cold]
fn last_message() -> String {
    call::message_from(|room, size| {
        _ = unsafe { sys::cudnnGetLastErrorString(room, size as _) };
    })
}

/// The library's own words for `code`, if it is loaded: printing an error loads nothing.
#[inline]
fn describe(code: sys::cudnnStatus_t) -> *const c_char {
    if !LIBRARY.is_loaded() {
        return core::ptr::null();
    }
    unsafe { sys::cudnnGetErrorString(code) }.unwrap_or(core::ptr::null())
}

#[inline]
pub fn check(
    function: &'static str,
    result: Result<sys::cudnnStatus_t, Unavailable>,
) -> Result<(), Error> {
    match result {
        Ok(status) if status.result().is_ok() => Ok(()),
        Ok(status) => Err(Error::new(function, status).with_message(last_message())),
        Err(cause) => Err(cause.into()),
    }
}

/// `outputs` if the call succeeded. Arguments are evaluated in order, so the call has filled them.
#[allow(dead_code, reason = "not every library has outputs")]
#[inline]
pub fn check_for<T>(
    function: &'static str,
    result: Result<sys::cudnnStatus_t, Unavailable>,
    outputs: T,
) -> Result<T, Error> {
    check(function, result)?;
    Ok(outputs)
}
