//! Systems without CUDA, where a program still builds and every load is an error.

use super::Handle;
use std::ffi::{CStr, c_void};
use std::path::{Path, PathBuf};
use std::ptr::NonNull;

pub(super) fn is_privileged() -> bool {
    false
}

pub(super) fn own_module() -> Option<PathBuf> {
    None
}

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

pub(crate) fn library_path() -> Vec<PathBuf> {
    Vec::new()
}

pub(crate) fn system_folders() -> Vec<PathBuf> {
    Vec::new()
}
