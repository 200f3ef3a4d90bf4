//! Remembers the step of the search that is opening a file.
//!
//! Threads that make their first call together each search. One may find in the process the file
//! that another has just opened, and finish first. It then reports the other's step.

use crate::Source;
use crate::profile::Profile;
use std::ptr;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

/// The steps that come after the look in the process.
const STEPS: [Source; 7] = [
    Source::VirtualEnv,
    Source::Conda,
    Source::System,
    Source::CudaHome,
    Source::DefaultFolder,
    Source::SameInstall,
    Source::Python,
];

/// Zero, or a [`mark`].
static LATEST: AtomicUsize = AtomicUsize::new(0);

/// One number for a library and a step. A profile has more bytes than there are steps.
fn mark(profile: &Profile, source: Source) -> usize {
    ptr::from_ref(profile).addr() + source as usize
}

pub(crate) fn announce(profile: &Profile, source: Source) {
    LATEST.store(mark(profile, source), SeqCst);
}

/// Announces a request by bare name, unless another thread has got to a file already.
pub(crate) fn announce_by_name(profile: &Profile) {
    let latest = LATEST.load(SeqCst);
    if step_in(latest, profile).is_none() {
        let _ = LATEST.compare_exchange(latest, mark(profile, Source::System), SeqCst, SeqCst);
    }
}

/// Says that the file was not taken.
pub(crate) fn withdraw() {
    LATEST.store(0, SeqCst);
}

/// The step that brought a library into the process, if a search did.
pub(crate) fn source_of(profile: &Profile) -> Option<Source> {
    step_in(LATEST.load(SeqCst), profile)
}

#[inline(never)]
fn step_in(latest: usize, profile: &Profile) -> Option<Source> {
    STEPS.into_iter().find(|it| mark(profile, *it) == latest)
}
