//! The error of loading a library.

use super::{UnavailableKind, readable_error};
use std::borrow::Cow;
use std::fmt;

/// A library could not be loaded. The message lists each place tried and says what to do.
#[derive(Clone, Copy)]
pub struct LoadError(pub(crate) &'static Failure);

/// What a [`LoadError`] points to. It is never changed or freed, which lets errors be `Copy`.
pub(crate) struct Failure {
    pub kind: LoadErrorKind,
    pub message: Cow<'static, str>,
    /// Set if a call failed, and not the loading. Users then get the failure only inside an
    /// `Unavailable` of this kind, and `kind` is unused.
    pub of_call: Option<UnavailableKind>,
    /// What `set_cuda_major` had chosen when a search failed. If that changes, the search is repeated.
    pub chosen_major: u16,
    /// The same loader's previous failure.
    pub earlier: Option<&'static Failure>,
}

impl Failure {
    pub fn new(kind: LoadErrorKind, message: String) -> Self {
        Self {
            kind,
            message: Cow::Owned(message),
            of_call: None,
            chosen_major: 0,
            earlier: None,
        }
    }

    pub const fn of_call(kind: UnavailableKind, message: &'static str) -> Self {
        Self {
            kind: LoadErrorKind::Unsupported,
            message: Cow::Borrowed(message),
            of_call: Some(kind),
            chosen_major: 0,
            earlier: None,
        }
    }
}

/// Why a library could not be loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LoadErrorKind {
    /// No file that was tried exists, loads, and fits the major and the libraries in use.
    NotFound,
    /// There was a link-time stub, and no real library.
    Stub,
    /// An environment variable has a value that makes no sense.
    BadSetting,
    /// `load_from` came after another file had been loaded.
    AlreadyLoaded,
    /// The library doesn't exist for this operating system.
    Unsupported,
}

impl LoadError {
    /// Why the library could not be loaded.
    #[inline]
    pub fn kind(&self) -> LoadErrorKind {
        self.0.kind
    }
}

impl fmt::Display for LoadError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)
    }
}

readable_error!(LoadError);
