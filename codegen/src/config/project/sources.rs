//! The text of a project's TOML files: as saved, or as a command is about to save them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::{Error, Result, text};

/// Text that takes the place of files, by their paths from the project's root.
pub(crate) type Edits = BTreeMap<PathBuf, String>;

#[derive(Clone, Copy)]
pub(crate) struct Sources<'a> {
    pub root: &'a Path,
    pub edits: &'a Edits,
}

impl Sources<'_> {
    pub(crate) fn exists(&self, path: &Path) -> bool {
        self.edits.contains_key(path) || self.root.join(path).exists()
    }

    pub(crate) fn read(&self, path: &Path) -> Result<String> {
        match self.edits.get(path) {
            Some(text) => Ok(text.clone()),
            None => text::read(&self.root.join(path)),
        }
    }

    /// Each `specs/<folder>` that has a `library.toml`.
    pub(crate) fn library_folders(&self) -> Result<BTreeSet<PathBuf>> {
        let specs = self.root.join("specs");
        let failed = |cause| Error::io("list", &specs, &cause);
        let edited = self.edits.keys().filter_map(|path| path.parent());
        let mut folders: BTreeSet<PathBuf> = edited.map(PathBuf::from).collect();
        // A project that `init` is about to write has no folder yet.
        if specs.exists() {
            for entry in specs.read_dir().map_err(failed)? {
                folders.insert(Path::new("specs").join(entry.map_err(failed)?.file_name()));
            }
        }
        folders.retain(|it| it != Path::new("specs") && self.exists(&it.join("library.toml")));
        Ok(folders)
    }
}
