// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=a40b103513f45b053fa881ba77432fc9c39875c644df28ca0ae08513254ce910
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Types that own the handles of NVRTC: each frees its handle when it is dropped, and has the
//! functions that take it as methods.
//!
//! `as_raw`, `into_raw` and `from_raw` lead to the wrappers and back.

mod program;

use core::fmt;
pub use cuspan_loader::code::Cubin;
pub use cuspan_loader::code::LtoIr;
pub use self::program::Program;

/// A call that failed, with the log that says why. It prints both.
#[derive(Clone)]
pub struct Error {
    cause: crate::Error,
    log: String,
}

impl Error {
    /// The call that failed, and its status.
    #[inline]
    pub const fn cause(&self) -> crate::Error {
        self.cause
    }

    /// What NVRTC wrote to its log. It may be empty.
    #[inline]
    pub fn log(&self) -> &str {
        &self.log
    }
}

impl From<crate::Error> for Error {
    #[inline]
    fn from(cause: crate::Error) -> Self {
        Self { cause, log: String::new() }
    }
}

impl fmt::Display for Error {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.cause, f)?;
        match self.log.trim_end() {
            "" => Ok(()),
            log => write!(f, "\n{log}"),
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
