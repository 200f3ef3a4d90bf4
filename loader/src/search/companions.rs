//! The files that a library needs from its own folder, such as cuBLAS's `libcublasLt`.
//!
//! The system loader may not look there. So they are loaded here, and it finds them in the process.

use super::major;
use crate::identify::{Conflict, other_build};
use crate::paths::{after_so, resolved};
use crate::profile::Profile;
use crate::version::{Release, split_number};
use std::path::Path;

/// Loads the companions that must be there before the library at `path` is opened.
pub(super) fn load_dependencies(profile: &Profile, path: &Path) {
    for template in profile.companions() {
        if let Some(name) = dependency(profile, path, template) {
            load(path, &name);
        }
    }
}

/// Loads the companions whose names have a `{minor}`, once the library has told its release.
pub(super) fn load_for_release(profile: &Profile, path: &Path, release: Release) {
    for template in profile.companions() {
        if let Some(name) = fill(template, Some(release.major), Some(release.minor)) {
            load(path, &name);
        }
    }
}

/// Loads an add-on's companions, once it has told its CUDA major.
///
/// They are the toolkit's, and an add-on works with any minor release of that. So one with a
/// `{minor}`, such as NVRTC's builtins, is the newest that is installed.
pub(super) fn load_for_addon(profile: &Profile, path: &Path, major: u16) {
    for template in profile.companions() {
        for minor in (0..20).rev().map(Some).chain([None]) {
            if fill(template, Some(major), minor).is_some_and(|name| load(path, &name)) {
                break;
            }
        }
    }
}

/// A dependency of the library at `path` that is in the process already, as another build.
pub(super) fn conflict(profile: &Profile, path: &Path) -> Option<Conflict> {
    if !profile.same_build_companions {
        return None;
    }
    let mut templates = profile.companions().iter();
    templates.find_map(|template| other_build(path, &dependency(profile, path, template)?))
}

/// The name of a companion, if the library at `path` depends on it. Those have no `{minor}`.
fn dependency(profile: &Profile, path: &Path, template: &str) -> Option<String> {
    let by_suffix = || split_number(after_so(path)?)?.0.try_into().ok();
    fill(
        template,
        major::by_name_or_install(profile, path).or_else(by_suffix),
        None,
    )
}

/// Fills in a companion's name. It is `None` if a number is missing, or if `minor` is left unused.
fn fill(template: &str, major: Option<u16>, minor: Option<u16>) -> Option<String> {
    let mut parts = template.split(['{', '}']);
    let (mut name, mut has_minor) = (parts.next()?.to_owned(), false);
    while let (Some(key), Some(text)) = (parts.next(), parts.next()) {
        has_minor |= key == "minor";
        let number = if key == "minor" { minor } else { major }?;
        name += &format!("{number}{text}");
    }
    (has_minor == minor.is_some()).then_some(name)
}

/// Returns whether the companion exists. The library may be a link from a folder that lacks it.
fn load(library: &Path, name: &str) -> bool {
    load_beside(library, name) || load_beside(&resolved(library), name)
}

/// Returns whether the companion exists. If one that is needed fails, the library says so itself.
fn load_beside(library: &Path, name: &str) -> bool {
    let Some(folder) = library.parent() else {
        return false;
    };
    let companion = folder.join(name);
    let found = companion.is_file();
    if found {
        #[cfg(windows)]
        crate::os::open_companion(library, &companion);
        #[cfg(not(windows))]
        let _ = crate::os::Handle::open(&companion);
    }
    found
}
