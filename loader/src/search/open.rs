//! Opens one file and identifies it, or says why it won't do.

use super::{Library, Source, addon, companions, major};
use crate::identify::{Certainty, Identity, identify};
use crate::os::Handle;
use crate::paths::is_in_stubs;
use crate::profile::{Kind, Profile};
use crate::version::Release;
use std::path::Path;

/// Why a file won't do.
pub(super) enum Refusal {
    Stub,
    /// What the system loader said.
    Unloadable(String),
}

/// Loads the file at an absolute path.
pub(super) fn file(profile: &Profile, path: &Path, source: Source) -> Result<Library, Refusal> {
    if is_in_stubs(path) {
        return Err(Refusal::Stub);
    }
    companions::load_dependencies(profile, path);
    let handle = Handle::open(path).map_err(Refusal::Unloadable)?;
    adopt(profile, handle, path, source)
}

/// Identifies an open library. A stub is closed, or it would answer to the real library's name.
pub(super) fn adopt(
    profile: &Profile,
    handle: Handle,
    path: &Path,
    source: Source,
) -> Result<Library, Refusal> {
    if !is_in_stubs(path) {
        addon::load_sublibraries(profile, path).map_err(Refusal::Unloadable)?;
    }
    let Some(mut identity) = identify(profile, handle, path) else {
        // SAFETY: No address from this handle has been kept.
        unsafe { handle.close() };
        return Err(Refusal::Stub);
    };
    let major = match profile.as_addon() {
        // An add-on's release is its own, and says nothing of CUDA's.
        Some(facts) => addon::major_by_probe(facts, handle)
            .or_else(|| addon::major_of_file(profile, path))
            .inspect(|major| companions::load_for_addon(profile, path, *major)),
        None => {
            correct_by_folder(profile, path, &mut identity);
            major_of(profile, path, identity)
        }
    };
    Ok(Library {
        handle,
        path: path.to_path_buf(),
        source,
        kind: profile.kind,
        identity,
        major,
        lookup: profile.lookup.and_then(|name| handle.symbol(name)),
    })
}

/// Where the version doesn't settle the major, a folder such as `cuda-11.8` shows that the file is
/// of one that the bindings don't know.
fn correct_by_folder(profile: &Profile, path: &Path, identity: &mut Identity) {
    if let (Kind::Toolkit, Certainty::AtLeast | Certainty::Guess) =
        (profile.kind, identity.certainty)
    {
        if let Some(major) = major::of_file(profile, path).filter(|it| !profile.covers(*it)) {
            (identity.release, identity.certainty) =
                (Some(Release::new(major, 0)), Certainty::Guess);
        }
    }
}

/// A release that is only a lower bound tells the major if no later one is known.
fn major_of(profile: &Profile, path: &Path, identity: Identity) -> Option<u16> {
    let is_bound = identity.certainty == Certainty::AtLeast;
    match identity.release {
        Some(release) if !is_bound || release.major >= profile.newest.major => Some(release.major),
        _ => major::of_file(profile, path),
    }
}
