//! Remembers the file that a search is about to open, and by which step.
//!
//! Threads that make their first call together each search. One may find in the process the file
//! that another has just opened, and finish first. It then reports the other's step.

use crate::Source;
use crate::os::Handle;
use crate::profile::Profile;
use std::path::{Path, PathBuf};
use std::ptr;
use std::sync::atomic::{AtomicPtr, Ordering};

struct Opening {
    /// Only compared, to tell one library's searches from another's.
    profile: *const Profile,
    file: PathBuf,
    source: Source,
}

/// Null or a leaked box.
static LATEST: AtomicPtr<Opening> = AtomicPtr::new(ptr::null_mut());

pub(crate) fn announce(profile: &Profile, file: &Path, source: Source) {
    // A program may retry `load_from` in a loop, which must leak nothing.
    if source != Source::LoadFrom {
        let file = file.to_path_buf();
        let opening = Box::new(Opening {
            profile,
            file,
            source,
        });
        LATEST.store(Box::into_raw(opening), Ordering::Release);
    }
}

/// The step that brought a library into the process.
pub(crate) fn source_of(profile: &Profile, handle: Handle) -> Source {
    // SAFETY: The pointer is null or a leaked box that nothing writes to.
    match unsafe { LATEST.load(Ordering::Acquire).as_ref() } {
        Some(it) if ptr::eq(it.profile, profile) && Handle::loaded(&it.file) == Some(handle) => {
            it.source
        }
        _ => Source::InProcess,
    }
}
