//! The further files of an add-on, which it opens by name when a call first needs them.
//!
//! cuDNN is a small file over seven or more large ones, and all must be of one build. It asks the
//! system loader for them, which takes a copy in the process first, then one on `LD_LIBRARY_PATH`,
//! and only then the one beside it. Windows never looks beside it.

use crate::identify::{Conflict, other_build};
use crate::os::{self, Handle};
use crate::paths::{file_name, resolved};
use crate::profile::Profile;
use crate::search::system;
use std::path::{Path, PathBuf};

/// The sublibraries of `file`. None are known for a file of another name, such as `libcudnn.so.8`.
fn names(profile: &Profile, file: &Path) -> &'static [&'static str] {
    let has_name = |file: &Path| {
        let mut known = profile.names().iter();
        known.any(|it| file_name(file).starts_with(it.name))
    };
    match profile.as_addon() {
        Some(addon) if has_name(file) || has_name(&resolved(file)) => addon.sublibraries,
        _ => &[],
    }
}

/// A sublibrary of another build that is in the process already, and so would be taken.
pub(crate) fn sublibrary_conflict(profile: &Profile, file: &Path) -> Option<Conflict> {
    let mut names = names(profile, file).iter();
    names.find_map(|name| other_build(file, name))
}

/// Loads the sublibraries that the system loader would not take from the library's own folder.
///
/// The first is always loaded, and must load, since cuDNN ends the process if it can't open that one.
pub(crate) fn load_sublibraries(profile: &Profile, library: &Path) -> Result<(), String> {
    for (index, name) in names(profile, library).iter().enumerate() {
        let is_first = index == 0;
        if Handle::in_process(name).is_some() {
            continue;
        }
        // The library may be a link from a folder that lacks the others.
        let beside = library.with_file_name(name);
        let is_beside = beside.is_file();
        let own = if is_beside {
            beside
        } else {
            resolved(library).with_file_name(name)
        };
        if !own.is_file() {
            if is_first {
                return Err(format!("it needs {name} beside it, and there is none"));
            }
            continue;
        }
        if is_first {
            Handle::open(&own)
                .map_err(|why| format!("the {name} beside it doesn't load: {why}"))?;
        } else if cfg!(windows) || !is_beside || is_shadowed(&own, name) {
            // If one that is needed fails, the library says so itself.
            let _ = Handle::open(&own);
        }
    }
    Ok(())
}

/// Whether `LD_LIBRARY_PATH` may lead to another file of this name.
fn is_shadowed(own: &Path, name: &str) -> bool {
    let is_other = |folder: &PathBuf| {
        let file = &folder.join(name);
        folder.is_absolute() && file.is_file() && resolved(file) != resolved(own)
    };
    system::forbidden_file(name).is_some() || os::library_path().iter().any(is_other)
}
