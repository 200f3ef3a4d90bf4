//! The system loader. Each platform's file has the same items.

use crate::candidates::Platform;
use std::ffi::{OsString, c_void};
use std::path::Path;
use std::ptr::NonNull;

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(target_os = "linux", windows)), path = "other.rs")]
mod system;

pub(crate) use system::{system_folders, trap};

pub(crate) const PLATFORM: Platform = if cfg!(target_os = "linux") {
    Platform::Linux {
        arm: cfg!(target_arch = "aarch64"),
    }
} else if cfg!(windows) {
    Platform::Windows {
        arm: cfg!(target_arch = "aarch64"),
    }
} else {
    Platform::Other
};

/// An open library. Dropping the handle doesn't close it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Handle(NonNull<c_void>);

/// An environment variable, unless it is empty or the program has privileges that its user lacks.
pub(crate) fn variable(name: &str) -> Option<OsString> {
    match std::env::var_os(name) {
        Some(value) if !value.is_empty() && !system::is_privileged() => Some(value),
        _ => None,
    }
}

/// Visits the absolute folders in a variable such as `PATH`.
pub(crate) fn each_folder_in(name: &str, visit: &mut dyn FnMut(&Path)) {
    for folder in std::env::split_paths(&variable(name).unwrap_or_default()) {
        if folder.is_absolute() {
            visit(&folder);
        }
    }
}

/// Visits the file that holds this code, which may be a Python extension, and then the program's.
/// A privileged program has neither, since its user may have linked it into any folder.
pub(crate) fn each_own_file(visit: &mut dyn FnMut(&Path)) {
    if cfg!(miri) || system::is_privileged() {
        return;
    }
    for file in system::own_files().iter().flatten() {
        if file.is_absolute() {
            visit(file);
        }
    }
}
