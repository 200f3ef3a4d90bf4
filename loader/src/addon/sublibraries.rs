//! The further files of an add-on, which it opens by name when a call first needs them.
//!
//! cuDNN is a small file over seven or more large ones, and all must be of one build. It asks the
//! system loader for them, which takes a copy in the process first, then one on `LD_LIBRARY_PATH`,
//! and only then the one beside it. Windows never looks beside it.

use super::Addon;
use crate::os::{self, Handle};
use crate::paths::{is_file, join, resolved};
use crate::profile::Profile;
use crate::set::{self, Conflict};
use std::path::Path;

/// A sublibrary of another build that is in the process already, and so would be taken.
#[inline]
pub(crate) fn conflict(profile: &Profile, file: &Path) -> Option<Conflict> {
    let mut names = profile.addon?.sublibraries.iter();
    names.find_map(|name| set::other_build(file, name))
}

/// Loads the sublibraries that the system loader would not take from the library's own folder.
///
/// The first is always loaded, and must load, since cuDNN ends the process if it can't open that one.
#[inline]
pub(super) fn load(addon: &Addon, library: &Path) -> Result<(), String> {
    let target = resolved(library);
    for (index, name) in addon.sublibraries.iter().enumerate() {
        let is_first = index == 0;
        if Handle::in_process(name).is_some() {
            continue;
        }
        // The library may be a link from a folder that lacks the others.
        let beside = library.with_file_name(name);
        let is_beside = is_file(&beside);
        let own = if is_beside {
            beside
        } else {
            target.with_file_name(name)
        };
        if !is_file(&own) {
            if is_first {
                return Err(format!("it needs {name} beside it, and there is none"));
            }
            continue;
        }
        if is_first || cfg!(windows) || !is_beside || is_shadowed(&own, name) {
            if let (Err(reason), true) = (Handle::open(&own), is_first) {
                return Err(format!("the {name} beside it doesn't load: {reason}"));
            }
        }
    }
    Ok(())
}

/// Whether `LD_LIBRARY_PATH` may lead to another file of this name.
#[inline]
fn is_shadowed(own: &Path, name: &str) -> bool {
    let mut is_shadowed = os::trap(name).is_some();
    os::each_folder_in("LD_LIBRARY_PATH", &mut |folder| {
        let other = &join(folder, name);
        is_shadowed |= is_file(other) && resolved(other) != resolved(own);
    });
    is_shadowed
}
