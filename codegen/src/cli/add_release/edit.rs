//! Writes a release into `releases.toml`, and keeps the rest as its author has it.

use std::path::Path;

use toml_edit::{Array, InlineTable, Item, Table, TableLike, Value};

use crate::cli::document::Document;
use crate::config::{self, Pin, ReleaseConfig};
use crate::project::RELEASES_FILE;
use crate::spec::Release;
use crate::{Error, ErrorKind, Result, text};

pub(super) struct Source(pub Document);

fn unusable(what: impl Into<String>) -> Error {
    let remedy = "give each release a table of its own, such as [release.\"1.2\"]";
    Error::new(ErrorKind::Config, what, remedy).in_file(RELEASES_FILE)
}

impl Source {
    pub(super) fn read(root: &Path) -> Result<Self> {
        Document::read(root, Path::new(RELEASES_FILE)).map(Self)
    }

    /// Brings a file of schema 1, which trusts the rules for any release, to the newest schema, and
    /// trusts them for the releases that it has now.
    pub(super) fn limit_trust(&mut self) {
        let toml = &mut self.0.toml;
        put(
            toml.as_table_mut(),
            "schema",
            i64::from(config::SCHEMA).into(),
        );
        let releases = toml.get_mut("release").and_then(Item::as_table_like_mut);
        for (_, release) in releases.into_iter().flat_map(|it| it.iter_mut()) {
            if let Some(table) = release.as_table_like_mut() {
                put(table, "trust_rules", true.into());
            }
        }
    }

    /// Adds `release` in its place among the others, or writes it over another update of it.
    pub(super) fn set(&mut self, release: &ReleaseConfig) -> Result<()> {
        let releases = self.0.toml.get_mut("release").and_then(Item::as_table_mut);
        let releases = releases.ok_or_else(|| unusable("`release` is an inline table"))?;
        let key = release.update.release().to_string();
        releases.entry(&key).or_insert_with(toml_edit::table);
        // A new table is printed after the one before it in this order.
        releases.sort_values_by(|a, _, b, _| {
            let [a, b] = [a, b].map(|key| key.parse::<Release>().ok());
            a.cmp(&b)
        });
        let table = releases.get_mut(&key).and_then(Item::as_table_mut);
        let table = table.ok_or_else(|| unusable(format!("release {key} is an inline table")))?;

        table.remove("trust_rules");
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
            .ok_or_else(|| unusable("`wheels` is no table"))?;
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

/// Sets `key`, and keeps the comments above and beside it.
fn put(table: &mut dyn TableLike, key: &str, mut value: Value) {
    match table.get_mut(key) {
        Some(Item::Value(old)) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        _ => drop(table.insert(key, Item::Value(value))),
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
