// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=959eaa486324be8c7cf08a79b3d83dfcf48e6a20fdce99c448bf4c043b7af137
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The error of a wrapper, and how wrappers read a C function's result.

use core::fmt;
use cuspan_loader::{BadArgument, Unavailable, call};
use crate::sys;

/// A call to cuSOLVER that failed, or could not be made.
#[derive(Clone, Copy)]
pub struct Error {
    function: &'static str,
    kind: ErrorKind,
}

/// Why a call failed.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The function returned this status, which may be one that the headers don't know.
    Status(sys::cusolverStatus_t),
    /// The library or the function is not there, or its ABI there is unknown.
    Unavailable(Unavailable),
    /// An argument can't be passed to C, and no call was made.
    Argument(BadArgument),
}

impl Error {
    /// The error for a call of `function` that returned `status`.
    #[inline]
    pub const fn new(function: &'static str, status: sys::cusolverStatus_t) -> Self {
        Self {
            function,
            kind: ErrorKind::Status(status),
        }
    }

    /// The C function's name.
    #[inline]
    pub const fn function(&self) -> &'static str {
        self.function
    }

    /// Why the call failed.
    #[inline]
    pub const fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The status that the function returned, if it was called and returned one.
    #[inline]
    pub const fn status(&self) -> Option<sys::cusolverStatus_t> {
        match self.kind {
            ErrorKind::Status(status) => Some(status),
            _ => None,
        }
    }

    /// The cause, if the library or the function is not there, or its ABI there is unknown.
    #[inline]
    pub const fn unavailable(&self) -> Option<Unavailable> {
        match self.kind {
            ErrorKind::Unavailable(cause) => Some(cause),
            _ => None,
        }
    }
}

impl From<Unavailable> for Error {
    #[inline]
    fn from(cause: Unavailable) -> Self {
        Self {
            function: cause.function(),
            kind: ErrorKind::Unavailable(cause),
        }
    }
}

impl From<BadArgument> for Error {
    #[inline]
    fn from(cause: BadArgument) -> Self {
        Self {
            function: cause.function(),
            kind: ErrorKind::Argument(cause),
        }
    }
}

impl fmt::Display for Error {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            ErrorKind::Status(status) => {
                let text = core::ptr::null();
                unsafe {
                    call::fmt_failure(f, self.function, &status, status.name(), text)
                }
            }
            ErrorKind::Unavailable(cause) => fmt::Display::fmt(&cause, f),
            ErrorKind::Argument(cause) => fmt::Display::fmt(&cause, f),
        }
    }
}

/// The same text as `Display`, since this is what `main` and `unwrap` print.
impl fmt::Debug for Error {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl core::error::Error for Error {}
#[inline]
pub fn check(
    function: &'static str,
    result: Result<sys::cusolverStatus_t, Unavailable>,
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
    result: Result<sys::cusolverStatus_t, Unavailable>,
    outputs: T,
) -> Result<T, Error> {
    check(function, result)?;
    Ok(outputs)
}
