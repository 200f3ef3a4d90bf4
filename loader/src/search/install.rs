//! The install that a library's file belongs to: a toolkit, a conda environment, or a folder of wheels.

use crate::identify::loaded;
use crate::os::Handle;
use crate::paths::{file_name, resolved};
use crate::profile::Profile;
use std::path::{Path, PathBuf};

/// Files that most installs have one of: the parts of each name before and after the major.
const LANDMARKS: [(&str, &str); 3] = if cfg!(windows) {
    [
        ("cudart64_", ".dll"),
        ("nvrtc64_", "0_0.dll"),
        ("cublasLt64_", ".dll"),
    ]
} else {
    [
        ("libcudart.so.", ""),
        ("libnvrtc.so.", ""),
        ("libcublasLt.so.", ""),
    ]
};

/// The folders that may lie between the top of an install and its libraries.
const INNER: &[&str] = &[
    "lib",
    "lib64",
    "bin",
    "x64",
    "x86_64",
    "arm64",
    "nvvm",
    "targets",
    "Library",
    "x86_64-linux",
    "sbsa-linux",
    "aarch64-linux",
    "x86_64-linux-gnu",
    "aarch64-linux-gnu",
];

/// The top of the toolkit, conda environment or single wheel whose libraries are in `folder`.
pub(super) fn top(folder: &Path) -> &Path {
    let mut ancestors = folder.ancestors();
    ancestors
        .find(|it| !INNER.contains(&file_name(it)))
        .unwrap_or(folder)
}

/// Adds `folder` to the list, if it is absolute, exists, and is not there yet.
pub(super) fn add(folders: &mut Vec<PathBuf>, folder: &Path) {
    if !folders.iter().any(|it| it.as_os_str() == folder) && folder.is_absolute() && folder.exists()
    {
        folders.push(folder.to_path_buf());
    }
}

/// Adds the folder of `file`, and the install around it. For a link, those of its target follow.
pub(super) fn add_around(installs: &mut Vec<PathBuf>, file: &Path) {
    for folder in [file, &resolved(file)].into_iter().filter_map(Path::parent) {
        let top = top(folder);
        let wheels = top.parent().filter(|it| file_name(it) == "nvidia");
        add(installs, folder);
        add(installs, wheels.unwrap_or(top));
    }
}

/// The installs of the toolkit libraries that cuspan, or anything else in the process, has loaded.
pub(super) fn of_loaded(profile: &Profile) -> Vec<PathBuf> {
    let mut installs = Vec::new();
    for library in loaded::all() {
        add_around(&mut installs, library.path);
    }
    for (name, _) in landmarks(profile) {
        if let Some(file) = Handle::in_process(&name).and_then(Handle::path) {
            add_around(&mut installs, &file);
        }
    }
    installs
}

/// The names of the [`LANDMARKS`] in each major that the library is looked for with, and that major.
pub(super) fn landmarks(profile: &Profile) -> Vec<(String, u16)> {
    let mut names = Vec::new();
    for major in profile.oldest_cuda..=profile.newest_cuda {
        for (start, end) in &LANDMARKS {
            names.push((format!("{start}{major}{end}"), major));
        }
    }
    names
}

/// Whether `folder` has the name of the library's CUDA 12 wheel.
pub(super) fn is_own_wheel(profile: &Profile, folder: &Path) -> bool {
    let wheel = profile.wheel_folder.and_then(|it| it.split_once('/'));
    wheel.is_some_and(|(name, _)| name == file_name(folder))
}
