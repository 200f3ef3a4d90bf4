//! The further files of an add-on, which it opens by name when a call first needs them.
//!
//! cuDNN is a small file over seven or more large ones, and all must be of one build. It asks the
//! system loader for them, which takes a copy in the process first, then one on `LD_LIBRARY_PATH`,
//! and only then the one beside it. Windows never looks beside it.

use crate::os::{self, Handle, PLATFORM};
use crate::paths::{file_name, is_file, join, resolved};
use crate::profile::Profile;
use crate::set::{self, Conflict};
use std::path::Path;

/// None for a file of another name, such as `libcudnn.so.8`, whose own are not known.
#[inline]
fn names(profile: &Profile, file: &Path) -> &'static [&'static str] {
    let has_name = |file: &Path| {
        let mut known = PLATFORM.names(profile).iter();
        known.any(|it| file_name(file).starts_with(it.name.as_bytes()))
    };
    match profile.addon {
        Some(addon) if has_name(file) || has_name(&resolved(file)) => addon.sublibraries,
        _ => &[],
    }
}

/// A sublibrary of another build that is in the process already, and so would be taken.
#[inline]
pub(crate) fn conflict(profile: &Profile, file: &Path) -> Option<Conflict> {
    let mut names = names(profile, file).iter();
    names.find_map(|name| set::other_build(file, name))
}

/// Loads the sublibraries that the system loader would not take from the library's own folder.
///
/// The first is always loaded, and must load, since cuDNN ends the process if it can't open that one.
#[inline]
pub(super) fn load(profile: &Profile, library: &Path) -> Result<(), String> {
    let target = resolved(library);
    for (index, name) in names(profile, library).iter().enumerate() {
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
#[inline]
fn is_shadowed(own: &Path, name: &str) -> bool {
    let mut is_shadowed = os::trap(name).is_some();
    os::each_folder_in("LD_LIBRARY_PATH", &mut |folder| {
        let other = &join(folder, name);
        is_shadowed |= is_file(other) && resolved(other) != resolved(own);
    });
    is_shadowed
}
