//! The system loader. Each platform has the same items, and Windows a few more.

use crate::candidates::Platform;
use std::ffi::{OsString, c_void};
use std::path::Path;
use std::ptr::NonNull;

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
#[cfg_attr(not(any(target_os = "linux", windows)), path = "other.rs")]
mod system;

pub(crate) use system::{each_entry, each_folder_in, each_system_folder, trap};
#[cfg(windows)]
pub(crate) use system::{for_compiler, narrow, open_companion};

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
#[inline(never)]
pub(crate) fn variable(name: &str) -> Option<OsString> {
    match std::env::var_os(name) {
        Some(value) if !value.is_empty() && !system::is_privileged() => Some(value),
        _ => None,
    }
}

/// Visits the file that holds this code, which may be a Python extension, and then the program's.
/// A privileged program has neither, since its user may have linked it into any folder.
pub(crate) fn each_own_file(visit: &mut dyn FnMut(&Path)) {
    if !cfg!(miri) && !system::is_privileged() {
        system::each_own_file(visit);
    }
}
