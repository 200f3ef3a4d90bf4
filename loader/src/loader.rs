//! One library's state in the process: not tried yet, failed, or loaded for good.
//!
//! Nothing here waits for another thread. A lock that was held while a file opens would deadlock
//! with the system loader's own, and would stay locked in the child of a `fork`. So threads that
//! come together each search, and the first to finish publishes its library for all.

use crate::descriptor::Descriptor;
use crate::error::Failure;
use crate::os::Handle;
use crate::profile::{Kind, Profile};
use crate::{Library, LoadError, LoadErrorKind, Source, install, log, search, set, settings};
use std::path::{Path, PathBuf};
use std::ptr;
use std::sync::atomic::{AtomicBool, AtomicPtr, Ordering};

/// Loads one library, once. Its pointers are null or leaked boxes.
pub struct Loader {
    pub(crate) profile: Profile,
    library: AtomicPtr<Library>,
    /// The newest of all failures, which links to the others.
    failures: AtomicPtr<Failure>,
    failed_search: AtomicPtr<Failure>,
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
            profile: profile.completed(),
            library: AtomicPtr::new(ptr::null_mut()),
            failures: AtomicPtr::new(ptr::null_mut()),
            failed_search: AtomicPtr::new(ptr::null_mut()),
            is_read: AtomicBool::new(false),
        }
    }

    /// The library, searched for on the first request.
    pub fn library(&'static self) -> Result<&'static Library, LoadError> {
        loop {
            if let Some(library) = self.loaded() {
                return Ok(library);
            }
            let major = settings::chosen_major();
            match failure_at(&self.failed_search) {
                Some(failure) if failure.chosen_major == major => return Err(LoadError(failure)),
                _ => {}
            }
            match search::find(&self.profile) {
                Ok(library) => self.offer(library),
                Err(mut failure) => {
                    failure.chosen_major = major;
                    let failure = ptr::from_ref(self.keep(failure).0).cast_mut();
                    self.failed_search.store(failure, Ordering::Release);
                }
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
        let library = loop {
            if let Some(library) = self.loaded() {
                break library;
            }
            match search::named(&self.profile, path, Source::LoadFrom) {
                Ok(library) => self.offer(library),
                Err(failure) => return Err(self.keep(failure)),
            }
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
                if !install::holds(&self.profile, folder, relative) {
                    continue;
                }
                match folder.join(relative).canonicalize() {
                    Ok(dir) if dir.is_dir() && !found.contains(&dir) => found.push(dir),
                    _ => {}
                }
            }
        }
        #[cfg(windows)]
        let found = found.into_iter().map(crate::os::for_compiler).collect();
        Ok(found)
    }

    pub(crate) fn loaded(&self) -> Option<&'static Library> {
        // SAFETY: The pointer is null or a leaked box that nothing writes to.
        unsafe { self.library.load(Ordering::Acquire).as_ref() }
    }

    /// Publishes the library, unless another thread or its own constructor has published one first,
    /// or the process has settled on another major, or loaded a library that conflicts, during the
    /// search.
    fn offer(&'static self, library: Box<Library>) {
        if self.loaded().is_some() {
            return;
        }
        let goes_with_toolkit = self.profile.kind.goes_with_toolkit();
        if let (true, Some(major)) = (goes_with_toolkit, library.major) {
            let is_named = matches!(library.source, Source::LoadFrom | Source::Variable);
            if self.profile.covers_cuda(major) && settings::use_major(major) != major && !is_named {
                return;
            }
        }
        // The loser of a close race is leaked too, which happens at most once to a thread.
        let library: &'static Library = Box::leak(library);
        if goes_with_toolkit && !set::admit(&self.profile, library) {
            return;
        }
        if replace(&self.library, None, library) {
            log::step(self.profile.title, &library.path, format_args!("loaded"));
            crate::call::exit::after_load();
            if let Kind::Driver = self.profile.kind {
                search::record_driver(library);
            }
        }
    }

    /// Makes a failure permanent. A repeated one is shared, so retrying in a loop leaks nothing.
    pub(crate) fn keep(&self, mut failure: Failure) -> LoadError {
        failure.earlier = failure_at(&self.failures);
        let mut next = failure.earlier;
        while let Some(earlier) = next {
            if *earlier.message == *failure.message && earlier.chosen_major == failure.chosen_major
            {
                return LoadError(earlier);
            }
            next = earlier.earlier;
        }
        let failure: &'static Failure = Box::leak(Box::new(failure));
        // One that loses a race stays out of the list, and is only not shared.
        replace(&self.failures, failure.earlier, failure);
        LoadError(failure)
    }
}

/// Stores `new` if the slot still holds `old`, and returns whether it did.
#[inline]
pub(crate) fn replace<T>(slot: &AtomicPtr<T>, old: Option<&T>, new: &'static T) -> bool {
    let old = old.map_or(ptr::null(), ptr::from_ref).cast_mut();
    let new = ptr::from_ref(new).cast_mut();
    slot.compare_exchange(old, new, Ordering::AcqRel, Ordering::Acquire)
        .is_ok()
}

fn failure_at(slot: &AtomicPtr<Failure>) -> Option<&'static Failure> {
    // SAFETY: The pointer is null or a leaked box that nothing writes to.
    unsafe { slot.load(Ordering::Acquire).as_ref() }
}
