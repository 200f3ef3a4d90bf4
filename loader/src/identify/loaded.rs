//! The list of the toolkit libraries and add-ons that have loaded.

use super::conflict::{self, Conflict};
use crate::atomic::AtomicRef;
use crate::profile::Profile;
use crate::version::Release;
use std::path::Path;

/// One entry of the list. It is never changed or freed.
pub(crate) struct Loaded {
    pub profile: &'static Profile,
    pub path: &'static Path,
    pub release: Option<Release>,
    earlier: Option<&'static Loaded>,
}

static NEWEST: AtomicRef<Loaded> = AtomicRef::none();

/// The libraries, newest first.
pub(crate) fn all() -> impl Iterator<Item = &'static Loaded> {
    std::iter::successors(NEWEST.get(), |it| it.earlier)
}

/// The first loaded library that one of this profile and release can't work with.
pub(crate) fn conflict(profile: &Profile, release: Option<Release>) -> Option<Conflict> {
    let release = release?;
    all().find_map(|loaded| conflict::between_tools(profile, release, loaded))
}

/// Adds a library and returns `true`, unless another thread has added one that conflicts with it.
pub(crate) fn add(
    profile: &'static Profile,
    path: &'static Path,
    release: Option<Release>,
) -> bool {
    loop {
        let earlier = NEWEST.get();
        if conflict(profile, release).is_some() {
            return false;
        }
        // An entry that loses a race is leaked.
        let entry = Box::leak(Box::new(Loaded {
            profile,
            path,
            release,
            earlier,
        }));
        if NEWEST.replace(earlier, entry) {
            return true;
        }
    }
}
