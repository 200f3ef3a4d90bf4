//! The header folders that were installed with a library.

use super::install::{is_own_wheel, top};
use crate::paths::resolved;
use crate::profile::{Kind, Profile};
use std::path::{Path, PathBuf};

/// The header folders of the library at `path`, as canonical paths.
#[inline]
pub(crate) fn include_dirs(profile: &Profile, path: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    // A link to the library may be in a folder with headers, and so may its target.
    for folder in [path, &resolved(path)].into_iter().filter_map(Path::parent) {
        for relative in profile.include_dirs {
            let headers = resolved(&folder.join(relative));
            if stays_in_install(profile, folder, relative)
                && headers.is_dir()
                && !found.contains(&headers)
            {
                found.push(headers);
            }
        }
    }
    #[cfg(windows)]
    let found = found.into_iter().map(crate::os::for_compiler).collect();
    found
}

/// Whether the path `relative` from the library's `folder` stays in its install. CUDA 12's wheels
/// are one install together; `cu13`, which may lie among them, is another.
#[inline]
fn stays_in_install(profile: &Profile, folder: &Path, relative: &str) -> bool {
    let top = top(folder);
    let has_bounds =
        matches!(profile.kind, Kind::Toolkit) && top != folder && !is_own_wheel(profile, top);
    let steps_up = relative.split('/').take_while(|it| *it == "..").count();
    let highest = folder.ancestors().nth(steps_up);
    !has_bounds || highest.is_some_and(|it| it.starts_with(top))
}
