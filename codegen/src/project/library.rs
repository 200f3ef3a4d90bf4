//! One library of a project, and errors that point into its `library.toml`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::TAKEN_NAMES;
use crate::config::{self, LibraryConfig, Pattern};
use crate::spec::{LibraryName, Release};
use crate::{Error, ErrorKind, Result, text};

#[derive(Clone, Debug)]
pub struct Library {
    pub name: LibraryName,
    pub config: LibraryConfig,
    /// The text of `library.toml`, in which errors find their place.
    source: String,
}

/// Reads each `specs/<name>/library.toml` under `root`.
pub(crate) fn read_all(root: &Path) -> Result<BTreeMap<LibraryName, Library>> {
    let specs = root.join("specs");
    let failed = |cause| Error::io("list", &specs, &cause);
    let mut libraries = BTreeMap::new();
    for entry in specs.read_dir().map_err(failed)? {
        let folder = entry.map_err(failed)?.file_name();
        let path = Path::new("specs").join(&folder).join("library.toml");
        if !root.join(&path).exists() {
            continue;
        }
        let bad_name =
            |what| Error::new(ErrorKind::Config, what, "rename the folder").in_file(&path);
        let name = folder.to_string_lossy().parse::<LibraryName>();
        let name = name.map_err(|cause| bad_name(cause.to_string()))?;
        if TAKEN_NAMES.contains(&name.as_str()) {
            return Err(bad_name(format!("the crate cuspan-{name} exists already")));
        }
        let source = text::read(&root.join(&path))?;
        let config = config::parse(&path, &source)?;
        libraries.insert(
            name.clone(),
            Library {
                name,
                config,
                source,
            },
        );
    }
    if libraries.is_empty() {
        let remedy = "add specs/<name>/library.toml, or start a project with `init`";
        return Err(Error::new(ErrorKind::Config, "there is no library", remedy).in_file("specs"));
    }
    Ok(libraries)
}

impl Library {
    /// From the project's root.
    pub(crate) fn spec_path(&self, release: Release) -> PathBuf {
        format!("specs/{}/{release}.json", self.name).into()
    }

    pub(crate) fn merged_path(&self) -> PathBuf {
        format!("specs/{}/merged.json", self.name).into()
    }

    pub(crate) fn config_path(&self) -> PathBuf {
        format!("specs/{}/library.toml", self.name).into()
    }

    pub(super) fn replace_source(&mut self, source: String) -> Result<()> {
        self.config = config::parse(&self.config_path(), &source)?;
        self.source = source;
        Ok(())
    }

    /// An error in `library.toml`, at the entry that the keys of `entry` lead to. Where the file
    /// lacks the last of them, it is at the table in which they belong.
    pub(crate) fn error_at(
        &self,
        entry: &[&str],
        what: impl Into<String>,
        remedy: impl Into<String>,
    ) -> Error {
        let path = self.config_path();
        let error = Error::new(ErrorKind::Config, what, remedy);
        match config::locate(&self.source, entry) {
            Some(offset) => error.at_offset(path, &self.source, offset),
            None => error.in_file(path),
        }
    }

    /// An error at `key`, which may be dotted or in brackets: `loading.version`, `[headers]`.
    pub fn error(&self, key: &str, what: impl Into<String>, remedy: impl Into<String>) -> Error {
        let keys: Vec<&str> = key.trim_matches(['[', ']']).split('.').collect();
        self.error_at(&keys, what, remedy)
    }

    /// The error for an entry under `key` that matches no `kind` of thing.
    pub(crate) fn unmatched(&self, key: &str, entry: &str, kind: &str) -> Error {
        let what = format!("`{entry}` under `{key}` matches no {kind}");
        let keys: Vec<&str> = key.split('.').chain([entry]).collect();
        self.error_at(&keys, what, "correct the entry, or remove it")
    }

    /// Fails unless each of `patterns` matches one of `names`.
    pub(crate) fn require_matches<'a, 'b>(
        &self,
        key: &str,
        patterns: impl IntoIterator<Item = &'a Pattern>,
        kind: &str,
        names: impl Iterator<Item = &'b str> + Clone,
    ) -> Result<()> {
        let is_unused = |pattern: &&Pattern| !names.clone().any(|name| pattern.matches(name));
        match patterns.into_iter().find(is_unused) {
            Some(pattern) => Err(self.unmatched(key, pattern.as_str(), kind)),
            None => Ok(()),
        }
    }
}
