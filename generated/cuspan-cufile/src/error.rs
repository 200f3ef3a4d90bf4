// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=a0c5d8877358a2aadf88be36f3eb58f74ad73b3a3dd51e79834723426333837a
// Made by `cuspan-codegen regen` from CUDA 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The error of a wrapper, and how wrappers read a C function's result.

use core::ffi::c_char;
use core::fmt;
use cuspan_loader::{BadArgument, Unavailable, call};
use crate::library::LIBRARY;
use crate::sys;

/// A call to cuFile that failed, or could not be made.
pub type Error = cuspan_loader::Error<Api>;

/// Why a call failed.
pub type ErrorKind = cuspan_loader::ErrorKind<sys::CUfileError_t>;

/// Stands for cuFile in the type of an error.
pub enum Api {}
impl cuspan_loader::Api for Api {
    type Status = sys::CUfileError_t;
    type Message = ();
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
        let text = core::ptr::null();
        unsafe { call::fmt_failure(f, function, &status, status.err.name(), text) }
    }
}

#[inline]
pub fn check(
    function: &'static str,
    result: Result<sys::CUfileError_t, Unavailable>,
) -> Result<(), Error> {
    match result {
        Ok(status) if status.result().is_ok() => Ok(()),
        Ok(status) => Err(Error::new(function, status)),
        Err(cause) => Err(cause.into()),
    }
}

/// `outputs` if the call succeeded. Arguments are evaluated in order, so the call has filled them.
#[allow(dead_code, reason = "not every library has outputs")]
#[inline]
pub fn check_for<T>(
    function: &'static str,
    result: Result<sys::CUfileError_t, Unavailable>,
    outputs: T,
) -> Result<T, Error> {
    check(function, result)?;
    Ok(outputs)
}

/// Reads a count, which is -1 with `errno` set, or a status negated, for a failure.
#[inline]
pub fn count(function: &'static str, result: i64) -> Result<usize, Error> {
    match result {
        0.. => Ok(result as usize),
        -1 => Err(Error::of_kind(function, ErrorKind::Os(call::errno()))),
        _ => {
            let mut status = sys::CUfileError_t::default();
            status.err.0 = result.unsigned_abs() as _;
            Err(Error::new(function, status))
        }
    }
}
