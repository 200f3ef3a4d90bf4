// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=9ec97c68e45130ed42b2354a250adb8d622fc88f849ab1151e21d2a6186e5703
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The error of a wrapper, and how wrappers read a C function's result.

use core::ffi::c_char;
use core::fmt;
use cuspan_loader::{BadArgument, Unavailable, call};
use crate::library::LIBRARY;
use crate::sys;

/// A call to the runtime that failed, or could not be made.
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
    Status(sys::cudaError_t),
    /// The library or the function is not there, or its ABI there is unknown.
    Unavailable(Unavailable),
    /// An argument can't be passed to C, and no call was made.
    Argument(BadArgument),
    /// The function's list outgrew its room each time that it was asked for.
    KeptGrowing,
}

impl Error {
    /// The error for a call of `function` that returned `status`.
    #[inline]
    pub const fn new(function: &'static str, status: sys::cudaError_t) -> Self {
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
    pub const fn status(&self) -> Option<sys::cudaError_t> {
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
                let text = describe(status);
                unsafe {
                    call::fmt_failure(f, self.function, &status, status.name(), text)
                }?;
                if status == sys::cudaError_t::cudaErrorUnsupportedPtxVersion {
                    call::fmt_newer_ptx(f, &LIBRARY)?;
                }
                Ok(())
            }
            ErrorKind::Unavailable(cause) => fmt::Display::fmt(&cause, f),
            ErrorKind::Argument(cause) => fmt::Display::fmt(&cause, f),
            ErrorKind::KeptGrowing => {
                write!(
                    f, "{} gave a longer list in each of {} calls", self.function,
                    Query::MOST_ATTEMPTS
                )
            }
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
/// The library's own words for `code`, if it is loaded: printing an error loads nothing.
#[inline]
fn describe(code: sys::cudaError_t) -> *const c_char {
    if !LIBRARY.is_loaded() {
        return core::ptr::null();
    }
    unsafe { sys::cudaGetErrorString(code) }.unwrap_or(core::ptr::null())
}

#[inline]
pub fn check(
    function: &'static str,
    result: Result<sys::cudaError_t, Unavailable>,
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
    result: Result<sys::cudaError_t, Unavailable>,
    outputs: T,
) -> Result<T, Error> {
    check(function, result)?;
    Ok(outputs)
}

#[inline]
pub fn ready(
    function: &'static str,
    not_ready: sys::cudaError_t,
    result: Result<sys::cudaError_t, Unavailable>,
) -> Result<bool, Error> {
    match result {
        Ok(status) if status == not_ready => Ok(false),
        _ => check(function, result).map(|()| true),
    }
}

/// Asks for a list again and again, until it fits: it may grow between two calls.
pub struct Query {
    function: &'static str,
    capacity: usize,
    attempts: u32,
}

impl Query {
    const MOST_ATTEMPTS: u32 = 16;
    #[inline]
    pub fn new(function: &'static str) -> Self {
        Self {
            function,
            capacity: 0,
            attempts: 0,
        }
    }

    /// For a function that refuses a null list: its first call has room for one element.
    #[allow(dead_code, reason = "not every library has such a function")]
    #[inline]
    pub fn with_room(function: &'static str) -> Self {
        Self {
            function,
            capacity: 1,
            attempts: 0,
        }
    }

    /// How many elements the next call has room for.
    #[inline]
    pub fn capacity<T: TryFrom<usize>>(&self) -> Result<T, BadArgument> {
        call::count(self.function, "the list", self.capacity)
    }

    /// How many elements the last call gave, or `None` to call again with more room.
    #[inline]
    pub fn answer(
        &mut self,
        status: sys::cudaError_t,
        needed: usize,
    ) -> Result<Option<usize>, Error> {
        let is_short = status.result().is_ok() && needed > self.capacity;
        self.attempts += 1;
        if !is_short {
            return check(self.function, Ok(status)).map(|()| Some(needed));
        }
        if self.attempts == Self::MOST_ATTEMPTS {
            check(self.function, Ok(status))?;
            return Err(Error {
                function: self.function,
                kind: ErrorKind::KeptGrowing,
            });
        }
        self.capacity = needed.max(2 * self.capacity).max(1);
        Ok(None)
    }
}
