//! Systems without CUDA, where a program still builds and every load is an error.

use super::Handle;
use std::ffi::{CStr, OsStr, c_void};
use std::path::{Path, PathBuf};
use std::ptr::NonNull;

pub(super) fn is_privileged() -> bool {
    false
}

pub(super) fn each_own_file(_visit: &mut dyn FnMut(&Path)) {}

impl Handle {
    pub fn open(_file: &Path) -> Result<Self, String> {
        Err(String::from(
            "libraries can be loaded only on Linux and Windows",
        ))
    }

    pub fn loaded(_file: &Path) -> Option<Self> {
        None
    }

    pub fn in_process(_name: &str) -> Option<Self> {
        None
    }

    pub fn symbol(self, _name: &CStr) -> Option<NonNull<c_void>> {
        None
    }

    pub fn path(self) -> Option<PathBuf> {
        None
    }

    /// # Safety
    ///
    /// Nothing is required, since no handle exists.
    pub unsafe fn close(self) {}
}

pub(crate) fn trap(_name: &str) -> Option<PathBuf> {
    None
}

pub(crate) fn each_system_folder(_visit: &mut dyn FnMut(&Path)) {}

pub(crate) fn each_folder_in(_name: &str, _visit: &mut dyn FnMut(&Path)) {}

pub(crate) fn each_entry(_folder: &Path, _visit: &mut dyn FnMut(&OsStr)) {}
