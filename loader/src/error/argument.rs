//! The error of converting an argument for C.

use super::readable_error;
use std::fmt;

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
