//! The error of a function that can't be called.

use super::message;
use super::symbol::{Fault, Symbol};
use crate::error::{LoadError, LoadErrorKind, UnavailableKind, readable_error};
use crate::settings;
use std::fmt;

/// A function can't be called with the library at hand, so no call was made. The one exception is a
/// wrapper whose call wrote past a struct, on a release that the bindings don't know: that is `Unverified` too.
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
            Fault::UnknownMajor | Fault::Unverified => UnavailableKind::Unverified,
        }
    }

    /// Why the library could not be loaded, if that is the reason.
    #[inline]
    pub fn load_error(&self) -> Option<LoadError> {
        match self.load_error {
            Some(error) if error.0.of_call.is_none() && !settings::is_bad_setting(error) => {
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
        message::explain(f, self.symbol, library)
    }
}

readable_error!(Unavailable);
