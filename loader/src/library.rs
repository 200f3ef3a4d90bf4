//! A loaded library, and how it was found.

use crate::os::Handle;
use crate::profile::Kind;
use crate::{Release, Version};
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
    pub(crate) version: Option<Version>,
    /// The release by which forms are chosen.
    pub(crate) release: Option<Release>,
    /// That release is only where an unknown version lies among the known ones.
    pub(crate) is_release_unknown: bool,
    /// The major that the library is known to belong to. A release that is only a lower bound
    /// doesn't settle it, and a name or folder can. For an add-on it is CUDA's major, and not its own.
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
        self.version
    }

    /// The release that the library belongs to, if that can be told. That is CUDA's, except for
    /// a library with releases of its own, such as NCCL 2.27.
    #[inline]
    pub fn release(&self) -> Option<Release> {
        if self.is_release_unknown {
            None
        } else {
            self.release
        }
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
            .field("version", &self.version)
            .field("release", &self.release())
            .field("cuda_major", &self.cuda_major())
            .field("found_by", &self.source)
            .finish()
    }
}

/// A step of the search for a library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// The program passed the file to `load_from`.
    LoadFrom,
    /// The library's environment variable named the file.
    Variable,
    /// The process had loaded it already.
    InProcess,
    /// A wheel in the active Python virtual environment.
    VirtualEnv,
    /// The active conda environment, or a wheel in it.
    Conda,
    /// The system loader's own search.
    System,
    /// The toolkit that `CUDA_HOME` or `CUDA_PATH` names.
    CudaHome,
    /// A folder where the toolkit or the driver is usually installed.
    DefaultFolder,
    /// The install of a toolkit library that the process had loaded.
    SameInstall,
    /// The packages of a Python, or a conda environment, that is not active.
    Python,
}

impl fmt::Display for Source {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::LoadFrom => "load_from",
            Self::Variable => "the library's environment variable",
            Self::InProcess => "a copy already in the process",
            Self::VirtualEnv => "the virtual environment",
            Self::Conda => "the conda environment",
            Self::System => "the system loader",
            Self::CudaHome => "CUDA_HOME or CUDA_PATH",
            Self::DefaultFolder => "a default folder",
            Self::SameInstall => "the install of a loaded library",
            Self::Python => "a Python's packages",
        })
    }
}
