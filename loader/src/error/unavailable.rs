//! The reasons why a function can't be called.

/// Why a function can't be called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum UnavailableKind {
    /// The library could not be loaded; [`Unavailable::load_error`](crate::Unavailable::load_error) says why.
    NoLibrary,
    /// An environment variable has a value that makes no sense.
    BadSetting,
    /// The library is older than the function, or `CUSPAN_MAX_RELEASE` makes it seem so.
    TooOld,
    /// The library's release no longer has the function.
    Removed,
    /// The library doesn't provide the function, and its release doesn't explain that.
    Missing,
    /// The library has the function with another ABI. The message names the module to use.
    OtherForm,
    /// The function's ABI in this library is unknown, so a call could corrupt memory, or has shown
    /// that a struct is larger there.
    Unverified,
    /// Another thread is ending the process, and the library may be torn down already.
    Exiting,
    /// The system refused the memory for the stack on which a compiler runs.
    NoStack,
}
