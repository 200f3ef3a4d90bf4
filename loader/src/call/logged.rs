//! The error of an owning type whose handle has a log.

use super::error::{Api, Error};
use std::{error, fmt};

/// A call that failed, with the log that says why. It prints both.
pub struct LoggedError<L: Api> {
    cause: Error<L>,
    log: String,
}

impl<L: Api> LoggedError<L> {
    #[doc(hidden)]
    pub fn new(cause: Error<L>, log: String) -> Self {
        Self { cause, log }
    }

    /// The call that failed, and its status.
    pub fn cause(&self) -> Error<L> {
        self.cause.clone()
    }

    /// What the library wrote to its log. It may be empty.
    pub fn log(&self) -> &str {
        &self.log
    }
}

impl<L: Api> Clone for LoggedError<L> {
    fn clone(&self) -> Self {
        Self::new(self.cause(), self.log.clone())
    }
}

impl<L: Api> From<Error<L>> for LoggedError<L> {
    fn from(cause: Error<L>) -> Self {
        Self::new(cause, String::new())
    }
}

impl<L: Api> fmt::Display for LoggedError<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cause.fmt(f)?;
        match self.log.trim_end() {
            "" => Ok(()),
            log => write!(f, "\n{log}"),
        }
    }
}

/// The same text as `Display`, since this is what `main` and `unwrap` print.
impl<L: Api> fmt::Debug for LoggedError<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<L: Api> error::Error for LoggedError<L> {
    fn source(&self) -> Option<&(dyn error::Error + 'static)> {
        Some(&self.cause)
    }
}
