//! Errors of loading a library and of converting an argument.

use crate::UnavailableKind;
use std::borrow::Cow;
use std::fmt;

/// Makes a type an error whose `Debug` is its `Display`, so that `unwrap` and `main` print advice.
macro_rules! readable_error {
    ($name:ty) => {
        impl std::error::Error for $name {}

        impl std::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }
    };
}
pub(crate) use readable_error;

/// A library could not be loaded. The message lists each place tried and says what to do.
#[derive(Clone, Copy)]
pub struct LoadError(pub(crate) &'static Failure);

/// What a [`LoadError`] points to. It is never changed or freed, which lets errors be `Copy`.
pub(crate) struct Failure {
    pub kind: LoadErrorKind,
    pub message: Cow<'static, str>,
    /// It is the failure of a call, and not of loading. Users never get this one as a [`LoadError`],
    /// and `kind` means nothing.
    pub of_call: Option<UnavailableKind>,
    /// What `set_cuda_major` had chosen when a search failed. Another choice deserves another search.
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

/// An argument has no C equivalent, so the function was not called.
#[derive(Clone, Copy)]
pub struct BadArgument {
    pub(crate) function: &'static str,
    pub(crate) parameter: &'static str,
    pub(crate) kind: BadArgumentKind,
}

/// What is wrong with an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BadArgumentKind {
    /// A string or path contains a NUL, which would end it early.
    InnerNul,
    /// A slice's length doesn't fit the C type that counts it.
    TooLong,
    /// Slices that share one count differ in length.
    LengthsDiffer,
    /// A path can't be written as a C string on this system. On Windows, it has a name outside
    /// ASCII that has no short name.
    UnrepresentablePath,
    /// A number is outside the range that the library can bear.
    OutOfRange,
    /// Code to be compiled or linked is empty.
    Empty,
    /// Text begins as a binary image does, so the library would trust it for one.
    NotText,
    /// Text and its NUL don't fit the array that takes them.
    TextTooLong,
    /// Source text has more than 100,000 operators and open brackets around one place.
    TooDeep,
    /// An option is one with which the library may end the process.
    FatalOption,
    /// An option has a number with which the library may end the process.
    OptionOutOfRange,
    /// The handle has had its last change, as a link has once it is completed.
    Finished,
}

impl BadArgument {
    /// The C function that was to be called.
    #[inline]
    pub fn function(&self) -> &'static str {
        self.function
    }

    /// The parameter at fault.
    #[inline]
    pub fn parameter(&self) -> &'static str {
        self.parameter
    }

    /// What is wrong with its value.
    #[inline]
    pub fn kind(&self) -> BadArgumentKind {
        self.kind
    }
}

impl fmt::Display for BadArgument {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fault = match self.kind {
            BadArgumentKind::InnerNul => "contains a NUL, which a C string can't",
            BadArgumentKind::TooLong => "is too long for the C type that counts it",
            BadArgumentKind::LengthsDiffer => "must be as long as the slices that share its count",
            BadArgumentKind::UnrepresentablePath if cfg!(windows) => {
                "has a name outside ASCII and no short name for it, so the library would open \
                 another file; use an ASCII name"
            }
            BadArgumentKind::UnrepresentablePath => "is a path that isn't valid Unicode",
            BadArgumentKind::OutOfRange => "is outside the range that the wrapper's docs state",
            BadArgumentKind::Empty => "is empty",
            BadArgumentKind::NotText => "begins like a binary image, and must be source text",
            BadArgumentKind::TextTooLong => "is too long for the array that takes it",
            BadArgumentKind::TooDeep => {
                "has an expression or a nest of more than 100,000 operators and brackets, which \
                 could overflow the compiler's stack; split it into statements"
            }
            BadArgumentKind::Finished => "is finished, and takes no more changes; make a new one",
            BadArgumentKind::FatalOption => {
                "has an option with which the library may end the process; the wrapper's docs \
                 list those"
            }
            BadArgumentKind::OptionOutOfRange => {
                "has an option whose number is outside the range that the wrapper's docs state"
            }
        };
        write!(
            f,
            "{} was not called: `{}` {fault}",
            self.function, self.parameter
        )
    }
}

readable_error!(BadArgument);
