//! A loaded library, and how it was found.

use super::Source;
use crate::identify::{Certainty, Identity};
use crate::os::Handle;
use crate::profile::Kind;
use crate::version::{Release, Version};
use std::ffi::c_void;
use std::fmt;
use std::path::{Path, PathBuf};
use std::ptr::NonNull;

/// A loaded library. It stays loaded until the process ends.
pub struct Library {
    pub(crate) handle: Handle,
    pub(crate) path: PathBuf,
    pub(crate) source: Source,
    pub(crate) kind: Kind,
    pub(crate) identity: Identity,
    /// The major of CUDA that the file is known to be for. Its name or folder may tell that where
    /// its release does not.
    pub(crate) major: Option<u16>,
    /// The export that [`Profile::lookup`](crate::raw::Profile::lookup) names.
    pub(crate) lookup: Option<NonNull<c_void>>,
}

// SAFETY: The handle and the function's address are valid in every thread, and no field changes.
unsafe impl Send for Library {}
// SAFETY: As for `Send`.
unsafe impl Sync for Library {}

impl Library {
    /// The file that was loaded. Symbolic links are not resolved.
    #[inline]
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The library's own version numbers, if it tells them.
    #[inline]
    pub fn version(&self) -> Option<Version> {
        self.identity.version
    }

    /// The release that the library belongs to, if that can be told. That is CUDA's, except for
    /// a library with releases of its own, such as NCCL 2.27.
    #[inline]
    pub fn release(&self) -> Option<Release> {
        let is_known = self.identity.certainty != Certainty::Guess;
        self.identity.release.filter(|_| is_known)
    }

    /// The major release of CUDA that the file is part of or was built for, if that can be told.
    #[inline]
    pub fn cuda_major(&self) -> Option<u16> {
        match self.kind {
            Kind::Plain => None,
            _ => self.major,
        }
    }

    /// The step of the search that found it.
    #[inline]
    pub fn found_by(&self) -> Source {
        self.source
    }
}

impl fmt::Debug for Library {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Library")
            .field("path", &self.path)
            .field("version", &self.version())
            .field("release", &self.release())
            .field("cuda_major", &self.cuda_major())
            .field("found_by", &self.source)
            .finish()
    }
}
