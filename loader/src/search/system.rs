//! Keeps the system loader's own search away from files that must not be opened.

use crate::os;
use crate::paths::is_in_stubs;
use std::path::{Component, PathBuf};

/// A file in the working folder or among stubs that the system loader could take for `name`.
pub(super) fn forbidden_file(name: &str) -> Option<PathBuf> {
    os::library_path().iter().find_map(|folder| {
        let is_working_folder = folder
            .components()
            .all(|it| matches!(it, Component::CurDir));
        let file = folder.join(name);
        ((is_working_folder || is_in_stubs(&file)) && file.exists()).then_some(file)
    })
}
