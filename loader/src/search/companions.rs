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
    for name in dependencies(profile, path) {
        load(path, &name);
    }
}

/// Loads the companions whose names have a `{minor}`, once the library has told its release.
pub(super) fn load_for_release(profile: &Profile, path: &Path, release: Release) {
    for template in profile
        .companions()
        .iter()
        .filter(|it| it.contains("{minor}"))
    {
        load(path, &fill(template, release.major, release.minor));
    }
}

/// Loads an add-on's companions, once it has told its CUDA major.
///
/// They are the toolkit's, and an add-on works with any minor release of that. So one with a
/// `{minor}`, such as NVRTC's builtins, is the newest that is installed.
pub(super) fn load_for_addon(profile: &Profile, path: &Path, major: u16) {
    for template in profile.companions() {
        let newest = if template.contains("{minor}") { 19 } else { 0 };
        for minor in (0..=newest).rev() {
            if load(path, &fill(template, major, minor)) {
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
    dependencies(profile, path)
        .iter()
        .find_map(|name| other_build(path, name))
}

/// The names of the companions that the library depends on: those without a `{minor}`.
fn dependencies(profile: &Profile, path: &Path) -> Vec<String> {
    let name = |template: &str| {
        if !template.contains("{major}") {
            return Some(template.to_owned());
        }
        let after_so = || split_number(&after_so(path)?)?.0.try_into().ok();
        let major = major::by_name_or_install(profile, path).or_else(after_so)?;
        Some(fill(template, major, 0))
    };
    let templates = profile
        .companions()
        .iter()
        .filter(|it| !it.contains("{minor}"));
    templates.filter_map(|it| name(it)).collect()
}

fn fill(template: &str, major: u16, minor: u16) -> String {
    template
        .replace("{major}", &major.to_string())
        .replace("{minor}", &minor.to_string())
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
