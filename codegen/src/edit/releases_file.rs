//! Writes releases into a `releases.toml`, and keeps the rest as its author has it.

use std::path::{Path, PathBuf};

use toml_edit::{Array, InlineTable, Item, Table, TableLike, Value};

use super::{Document, put};
use crate::config::{Pin, ReleaseConfig, Token};
use crate::spec::{LibraryName, Release, TypeName};
use crate::{Error, ErrorKind, Result, text};

pub(crate) struct ReleasesFile {
    path: PathBuf,
    document: Document,
}

fn unusable(path: &Path, what: impl Into<String>) -> Error {
    let remedy = "give each release a table of its own, such as [release.\"1.2\"]";
    Error::new(ErrorKind::Config, what, remedy).in_file(path)
}

impl ReleasesFile {
    /// `path` starts at the project's `root`.
    pub(crate) fn read(root: &Path, path: PathBuf) -> Result<Self> {
        let document = Document::read(root, &path)?;
        Ok(Self { path, document })
    }

    /// A file that starts with `head`, and has no release yet.
    pub(crate) fn new(path: PathBuf, head: &str) -> Result<Self> {
        let mut document = Document::parse(&path, head.into())?;
        let mut releases = Table::new();
        releases.set_implicit(true);
        document.toml.insert("release", Item::Table(releases));
        Ok(Self { path, document })
    }

    /// Its path and text, for `Project::edited`.
    pub(crate) fn as_edit(&self) -> (PathBuf, String) {
        (self.path.clone(), self.document.normalized())
    }

    /// Its path, and the text to write there.
    pub(crate) fn as_saved(&self) -> (PathBuf, String) {
        (self.path.clone(), self.document.as_saved())
    }

    /// Adds one wheel to a release that has others.
    pub(crate) fn add_pin(&mut self, release: Release, component: &Token, pin: &Pin) -> Result<()> {
        let wheels = &mut self.document.toml["release"][release.to_string()]["wheels"];
        let wheels = wheels.as_table_like_mut();
        let wheels = wheels.ok_or_else(|| unusable(&self.path, "`wheels` is no table"))?;
        put_in_order(wheels, component, inline(pin).into());
        Ok(())
    }

    /// Records that `release`, which the file has, was added when `last` was there.
    pub(crate) fn set_added_after(&mut self, release: Release, last: Release) {
        let table = &mut self.document.toml["release"][release.to_string()];
        table["added_after"] = toml_edit::value(last.to_string());
    }

    /// Adds a line to `[shared_types]`, if the file has that table.
    pub(crate) fn declare_owner(&mut self, tag: &TypeName, owner: &LibraryName) {
        let table = self.document.toml.get_mut("shared_types");
        if let Some(table) = table.and_then(Item::as_table_like_mut) {
            put_in_order(table, tag, owner.as_str().into());
        }
    }

    /// Adds `release` in its place among the others, or writes it over another update of it.
    pub(crate) fn set(&mut self, release: &ReleaseConfig) -> Result<()> {
        let releases = self
            .document
            .toml
            .get_mut("release")
            .and_then(Item::as_table_mut);
        let releases =
            releases.ok_or_else(|| unusable(&self.path, "`release` is an inline table"))?;
        let key = release.update.release().to_string();
        releases.entry(&key).or_insert_with(toml_edit::table);
        // A new table is printed after the one before it in this order.
        releases.sort_values_by(|a, _, b, _| {
            let [a, b] = [a, b].map(|key| key.parse::<Release>().ok());
            a.cmp(&b)
        });
        let table = releases.get_mut(&key).and_then(Item::as_table_mut);
        let table = table
            .ok_or_else(|| unusable(&self.path, format!("release {key} is an inline table")))?;

        put(table, "update", release.update.to_string().into());
        put_list(
            table,
            "include",
            release.include.iter().map(|it| text::slashed(it)),
        );
        put_list(
            table,
            "without",
            release.without.iter().map(ToString::to_string),
        );
        if release.wheels.is_empty() {
            table.remove("wheels");
            return Ok(());
        }
        let wheels = table.entry("wheels").or_insert_with(toml_edit::table);
        let wheels = wheels
            .as_table_like_mut()
            .ok_or_else(|| unusable(&self.path, "`wheels` is no table"))?;
        let names: Vec<String> = wheels.iter().map(|(name, _)| name.into()).collect();
        for name in names
            .iter()
            .filter(|name| release.wheels.keys().all(|it| **it != ***name))
        {
            wheels.remove(name);
        }
        for (component, pin) in &release.wheels {
            put(wheels, component, inline(pin).into());
        }
        Ok(())
    }
}

fn inline(pin: &Pin) -> InlineTable {
    InlineTable::from_iter([
        ("package", &*pin.package),
        ("version", &*pin.version),
        ("sha256", &*pin.sha256),
    ])
}

/// As [`put`], and a table that is sorted stays so.
fn put_in_order(table: &mut dyn TableLike, key: &str, value: Value) {
    let was_sorted = table.iter().map(|(key, _)| key).is_sorted();
    put(table, key, value);
    if was_sorted {
        table.sort_values();
    }
}

fn put_list(table: &mut Table, key: &str, items: impl Iterator<Item = String>) {
    let list = Array::from_iter(items);
    if list.is_empty() {
        table.remove(key);
    } else {
        put(table, key, list.into());
    }
}
