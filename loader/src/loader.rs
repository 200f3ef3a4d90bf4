//! One library's state in the process: not tried yet, failed, or loaded for good.

use crate::descriptor::Descriptor;
use crate::error::Failure;
use crate::lock::lock;
use crate::os::Handle;
use crate::profile::{Kind, Profile};
use crate::{Library, LoadError, LoadErrorKind, Source, search, settings};
use std::path::{Path, PathBuf};
use std::ptr;
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicU16, Ordering};

/// Loads one library, once. Its pointers are null or leaked boxes, and change only under the lock.
pub struct Loader {
    pub(crate) profile: Profile,
    library: AtomicPtr<Library>,
    /// The newest of all failures, which links to the others.
    failures: AtomicPtr<Failure>,
    failed_search: AtomicPtr<Failure>,
    /// The choice of major when the search failed. Another choice deserves another search.
    failed_major: AtomicU16,
    /// A wrapper has found the library to be of a release that was read, which needs no guard.
    pub(crate) is_read: AtomicBool,
}

impl Loader {
    /// A loader for a library that is described in the literal form.
    pub const fn new(descriptor: &'static Descriptor) -> Self {
        Self::with_profile(&Profile::from_descriptor(descriptor))
    }

    /// A loader that has tried nothing yet.
    pub const fn with_profile(profile: &Profile) -> Self {
        Self {
            profile: *profile,
            library: AtomicPtr::new(ptr::null_mut()),
            failures: AtomicPtr::new(ptr::null_mut()),
            failed_search: AtomicPtr::new(ptr::null_mut()),
            failed_major: AtomicU16::new(0),
            is_read: AtomicBool::new(false),
        }
    }

    /// The library, searched for on the first request.
    pub fn library(&'static self) -> Result<&'static Library, LoadError> {
        if let Some(library) = self.loaded() {
            return Ok(library);
        }
        let _guard = lock();
        if let Some(library) = self.loaded() {
            return Ok(library);
        }
        let major = settings::chosen_major();
        if let Some(failure) = failure_at(&self.failed_search) {
            if major == self.failed_major.load(Ordering::Relaxed) {
                return Err(LoadError(failure));
            }
        }
        match search::find(&self.profile) {
            Ok(library) => Ok(self.publish(library)),
            Err(failure) => {
                let error = self.keep(failure);
                self.failed_search
                    .store(ptr::from_ref(error.0).cast_mut(), Ordering::Release);
                self.failed_major.store(major, Ordering::Relaxed);
                Err(error)
            }
        }
    }

    /// Loads this file instead of searching. It is no error if this file is loaded already.
    ///
    /// # Safety
    ///
    /// The file must be the library that the profile describes, and safe to initialise.
    #[inline]
    pub unsafe fn load_from(&'static self, path: &Path) -> Result<&'static Library, LoadError> {
        let _guard = lock();
        let library = match self.loaded() {
            Some(library) => library,
            None => match search::named(&self.profile, path, Source::LoadFrom) {
                Ok(library) => self.publish(library),
                Err(failure) => return Err(self.keep(failure)),
            },
        };
        if let Ok(path) = std::path::absolute(path) {
            if Handle::loaded(&path) == Some(library.handle) {
                return Ok(library);
            }
        }
        let message = format!(
            "could not load {}: {} at {} is already loaded. Call load_from before its first use",
            path.display(),
            self.profile.title,
            library.path.display()
        );
        Err(self.keep(Failure::new(LoadErrorKind::AlreadyLoaded, message)))
    }

    /// Whether the library has been loaded. Asking loads nothing.
    #[inline]
    pub fn is_loaded(&self) -> bool {
        self.loaded().is_some()
    }

    /// The header folders that were installed with the library, as canonical paths.
    #[inline]
    pub fn include_dirs(&'static self) -> Result<Vec<PathBuf>, LoadError> {
        let path = self.library()?.path();
        // A link to the library may be in a folder with headers, and so may its target.
        let target = path.canonicalize().unwrap_or_default();
        let mut found = Vec::new();
        for file in [path, &target] {
            let Some(folder) = file.parent() else {
                continue;
            };
            for relative in self.profile.include_dirs {
                match folder.join(relative).canonicalize() {
                    Ok(dir) if dir.is_dir() && !found.contains(&dir) => found.push(dir),
                    _ => {}
                }
            }
        }
        Ok(found)
    }

    pub(crate) fn loaded(&self) -> Option<&'static Library> {
        // SAFETY: The pointer is null or a leaked box that nothing writes to.
        unsafe { self.library.load(Ordering::Acquire).as_ref() }
    }

    fn publish(&self, library: Box<Library>) -> &'static Library {
        // The library's constructor may have called back in and published it first.
        if let Some(first) = self.loaded() {
            return first;
        }
        match (self.profile.kind, library.major) {
            (Kind::Toolkit, Some(major)) if self.profile.covers(major) => {
                settings::use_major(major)
            }
            (Kind::Driver, _) => search::record_driver(&library),
            _ => {}
        }
        let library: &'static Library = Box::leak(library);
        self.library
            .store(ptr::from_ref(library).cast_mut(), Ordering::Release);
        library
    }

    /// Makes a failure permanent. A repeated one is shared, so retrying in a loop leaks nothing.
    pub(crate) fn keep(&self, mut failure: Failure) -> LoadError {
        failure.earlier = failure_at(&self.failures);
        let mut next = failure.earlier;
        while let Some(earlier) = next {
            if *earlier.message == *failure.message {
                return LoadError(earlier);
            }
            next = earlier.earlier;
        }
        let failure: &'static Failure = Box::leak(Box::new(failure));
        self.failures
            .store(ptr::from_ref(failure).cast_mut(), Ordering::Release);
        LoadError(failure)
    }
}

fn failure_at(slot: &AtomicPtr<Failure>) -> Option<&'static Failure> {
    // SAFETY: The pointer is null or a leaked box that nothing writes to.
    unsafe { slot.load(Ordering::Acquire).as_ref() }
}
