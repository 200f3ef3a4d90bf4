//! Opens one file and its companions, and turns stubs away.

use crate::os::{Handle, PLATFORM};
use crate::paths::{
    after_so, append, file_name, is_file, is_in_stubs, join, resolved, split, take_number,
};
use crate::profile::{Kind, Profile};
use crate::{Library, Release, Source, install, probe};
use std::path::Path;

/// Why a file won't do.
pub(crate) enum Refusal {
    Stub,
    /// What the system loader said.
    Unloadable(String),
}

/// Loads the file at an absolute path.
pub(crate) fn file(
    profile: &Profile,
    path: &Path,
    source: Source,
) -> Result<Box<Library>, Refusal> {
    if is_in_stubs(path) {
        return Err(Refusal::Stub);
    }
    load_companions(profile, path, None);
    match Handle::open(path) {
        Ok(handle) => adopt(profile, handle, path, source),
        Err(reason) => Err(Refusal::Unloadable(reason)),
    }
}

/// Identifies an open library. A stub is closed, or it would answer to the real library's name.
pub(crate) fn adopt(
    profile: &Profile,
    handle: Handle,
    path: &Path,
    source: Source,
) -> Result<Box<Library>, Refusal> {
    if let Some(addon) = profile.addon {
        return (addon.adopt)(addon, profile, handle, path, source);
    }
    let identity = if is_in_stubs(path) {
        None
    } else {
        probe::identify(profile, handle, path)
    };
    let Some(mut identity) = identity else {
        // SAFETY: No address from this handle has been kept.
        unsafe { handle.close() };
        return Err(Refusal::Stub);
    };
    // Where the version doesn't settle the major, a folder such as `cuda-11.8` rules the file out.
    if identity.is_guess || identity.or_later || identity.release.is_none() {
        if let (Kind::Toolkit, Some(major)) = (profile.kind, install::major_of(profile, path)) {
            if !profile.covers(major) {
                (identity.release, identity.is_guess) = (Some(Release::new(major, 0)), true);
                identity.or_later = false;
            }
        }
    }
    let major = match identity.release {
        Some(release) if !identity.or_later || release.major >= profile.newest.major => {
            Some(release.major)
        }
        _ => install::major_of(profile, path),
    };
    Ok(Box::new(Library {
        handle,
        path: path.to_path_buf(),
        source,
        kind: profile.kind,
        version: identity.version,
        release: identity.release,
        is_release_unknown: identity.is_guess && profile.withholds_guesses(),
        major,
        lookup: profile.lookup.and_then(|name| handle.symbol(name)),
    }))
}

/// Loads companions from the library's own folder, so that the system loader, which may not look
/// there, finds them in the process. Those whose names have no `{minor}` are dependencies, and load
/// first. The others load once the library has told its release.
pub(crate) fn load_companions(profile: &Profile, path: &Path, library: Option<&Library>) {
    for template in PLATFORM.companions(profile) {
        let name = match library.map(|it| it.release) {
            None => dependency_name(profile, path, template),
            Some(Some(it)) => fill(template, Some(it.major.into()), Some(it.minor.into())),
            Some(None) => return,
        };
        if let Some(name) = name {
            load_from_install(path, &name);
        }
    }
}

/// Returns whether the companion exists. The library may be a link from a folder that lacks it.
#[inline(never)]
pub(crate) fn load_from_install(library: &Path, name: &str) -> bool {
    load_beside(library, name) || load_beside(&resolved(library), name)
}

/// The name of a companion that the library at `path` depends on: one without a `{minor}`.
pub(crate) fn dependency_name(profile: &Profile, path: &Path, template: &str) -> Option<String> {
    let major = match major_by_name_or_rule(profile, path) {
        Some(major) => Some(major.into()),
        None => take_number(&mut after_so(path)),
    };
    fill(template, major, None)
}

/// Returns whether the companion exists. If one that is needed fails, the library says so itself.
fn load_beside(library: &Path, name: &str) -> bool {
    let Some(folder) = library.parent() else {
        return false;
    };
    let companion = join(folder, name);
    let found = is_file(&companion);
    if found {
        #[cfg(windows)]
        crate::os::open_companion(library, &companion);
        #[cfg(not(windows))]
        let _ = Handle::open(&companion);
    }
    found
}

/// Fills in a companion's name, unless it has a `{minor}` without one given, or the reverse.
pub(crate) fn fill(template: &str, major: Option<u32>, minor: Option<u32>) -> Option<String> {
    let (mut name, mut rest, mut has_minor) = (String::new(), template, false);
    while let Some((before, after)) = split(rest, b'{') {
        let (key, after) = split(after, b'}')?;
        has_minor |= key == "minor";
        let number = if key == "minor" { minor } else { major }?;
        append(&mut name, format_args!("{before}{number}"));
        rest = after;
    }
    append(&mut name, format_args!("{rest}"));
    (has_minor == minor.is_some()).then_some(name)
}

/// The rule is for a name that all majors share. cuSPARSE's ends in `.so.12` in CUDA 13 too.
#[inline(never)]
pub(crate) fn major_by_name_or_rule(profile: &Profile, path: &Path) -> Option<u16> {
    major_by_name(profile, path).or_else(|| profile.major_rule?(profile, path))
}

fn major_by_name(profile: &Profile, path: &Path) -> Option<u16> {
    let mut names = PLATFORM.names(profile).iter();
    names
        .find(|it| it.name.as_bytes() == file_name(path))?
        .major
}
