// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=40dd47fafbd06f9880c2868951847a8c49605ea3a0de1c8ae7569941882c222e
// Made by `cuspan-codegen regen` from NCCL 2.21.5, 2.26.5, 2.27.7, 2.28.9, 2.32.7.

//! The error of a wrapper, and how wrappers read a C function's result.

use core::ffi::c_char;
use core::fmt;
use cuspan_loader::{BadArgument, Unavailable, call};
use crate::library::LIBRARY;
use crate::sys;

/// A call to NCCL that failed, or could not be made.
pub type Error = cuspan_loader::Error<Api>;

/// Why a call failed.
pub type ErrorKind = cuspan_loader::ErrorKind<sys::ncclResult_t>;

/// Stands for NCCL in the type of an error.
pub enum Api {}
impl cuspan_loader::Api for Api {
    type Status = sys::ncclResult_t;
    type Message = String;
    #[inline]
    fn is_out_of_memory(_: Self::Status) -> bool {
        false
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
    let text = unsafe { sys::ncclGetLastError(Default::default()) };
    unsafe { call::message_at(text.unwrap_or(core::ptr::null())) }
}

/// The library's own words for `code`, if it is loaded: printing an error loads nothing.
#[inline]
fn describe(code: sys::ncclResult_t) -> *const c_char {
    if !LIBRARY.is_loaded() {
        return core::ptr::null();
    }
    unsafe { sys::ncclGetErrorString(code) }.unwrap_or(core::ptr::null())
}

#[inline]
pub fn check(
    function: &'static str,
    result: Result<sys::ncclResult_t, Unavailable>,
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
    result: Result<sys::ncclResult_t, Unavailable>,
    outputs: T,
) -> Result<T, Error> {
    check(function, result)?;
    Ok(outputs)
}
