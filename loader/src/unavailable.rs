//! The error of a function that can't be called.

use crate::error::readable_error;
use crate::symbol::{Fault, Symbol};
use crate::{LoadError, LoadErrorKind, settings};
use std::fmt;

/// A function can't be called with the library at hand, so no call was made. The one exception is a
/// wrapper whose call wrote past a struct, on a release that was not read: that is `Unverified` too.
///
/// The message says why:
/// `cuLogsCurrent needs CUDA 12.9; the driver at /usr/lib/libcuda.so.1 is 12.4`.
#[derive(Clone, Copy)]
pub struct Unavailable {
    pub(crate) symbol: &'static Symbol,
    /// With none, the library is loaded. It never changes after that, so the reason can be worked
    /// out when it is asked for, and the error fits in two registers.
    pub(crate) load_error: Option<LoadError>,
}

/// Why a function can't be called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum UnavailableKind {
    /// The library could not be loaded; [`Unavailable::load_error`] says why.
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

impl Unavailable {
    /// The function's C name.
    #[inline]
    pub fn function(&self) -> &'static str {
        self.symbol.name()
    }

    /// Why it can't be called.
    #[inline]
    pub fn kind(&self) -> UnavailableKind {
        if let Some(error) = self.load_error {
            return match (error.0.of_call, error.kind()) {
                (Some(kind), _) => kind,
                (_, LoadErrorKind::BadSetting) => UnavailableKind::BadSetting,
                _ => UnavailableKind::NoLibrary,
            };
        }
        let Some(library) = self.symbol.loader.loaded() else {
            return UnavailableKind::NoLibrary;
        };
        match self.symbol.fault(library) {
            Fault::TooOld(_) | Fault::Hidden => UnavailableKind::TooOld,
            Fault::Removed(_) => UnavailableKind::Removed,
            Fault::Missing => UnavailableKind::Missing,
            Fault::OtherForm(_) => UnavailableKind::OtherForm,
            Fault::UnreadMajor | Fault::Unverified => UnavailableKind::Unverified,
        }
    }

    /// Why the library could not be loaded, if that is the reason.
    #[inline]
    pub fn load_error(&self) -> Option<LoadError> {
        match self.load_error {
            Some(error) if error.0.of_call.is_none() && !settings::is_junk_failure(error) => {
                Some(error)
            }
            _ => None,
        }
    }
}

impl fmt::Display for Unavailable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.function())?;
        if let Some(error) = self.load_error {
            return write!(f, " is unavailable: {error}");
        }
        let Some(library) = self.symbol.loader.loaded() else {
            return f.write_str(" is unavailable");
        };
        let profile = &self.symbol.loader.profile;
        if let Some(addon) = profile.addon {
            return (addon.explain)(f, self.symbol, library);
        }
        fmt_fault(f, self.symbol, self.symbol.fault(library))?;
        write!(f, "; {} at {} ", profile.title, library.path.display())?;
        match (library.release(), library.version) {
            (Some(release), _) => write!(f, "is {release}"),
            (None, Some(version)) => write!(f, "is version {version}, of an unknown release"),
            (None, None) => f.write_str("doesn't tell its release"),
        }
    }
}

readable_error!(Unavailable);

/// Writes what follows the function's name.
#[inline]
pub(crate) fn fmt_fault(f: &mut fmt::Formatter<'_>, symbol: &Symbol, fault: Fault) -> fmt::Result {
    let profile = &symbol.loader.profile;
    let product = profile.product;
    match fault {
        Fault::TooOld(release) => write!(f, " needs {product} {release}"),
        Fault::Hidden => write!(
            f,
            " needs {product} {}, and CUSPAN_MAX_RELEASE hides it",
            symbol.introduced
        ),
        Fault::Removed(release) => write!(f, " was removed in {product} {release}"),
        Fault::Missing => f.write_str(" is missing from the library"),
        Fault::OtherForm(module) => write!(
            f,
            " has another form in this release: use the one in module v{}_{}",
            u32::from(module.major),
            u32::from(module.minor)
        ),
        Fault::UnreadMajor => write!(
            f,
            " can't be called safely: these bindings know {product} {} to {}",
            profile.oldest, profile.newest
        ),
        Fault::Unverified => f.write_str(
            " can't be called safely: its form depends on the release, \
                 and is unknown for this one",
        ),
    }
}
