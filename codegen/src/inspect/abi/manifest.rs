//! What a crate's `Cargo.toml` promises.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use semver::Version;
use serde::Deserialize;

use super::item::{Item, Shape};
use super::read::Reader;
use crate::lower::promises::Promise;
use crate::{Error, ErrorKind, Result};

#[derive(Deserialize)]
pub(super) struct Manifest {
    #[serde(default)]
    package: Package,
    #[serde(default)]
    lib: Target,
    #[serde(default)]
    features: BTreeMap<String, BTreeSet<String>>,
    #[serde(default)]
    dependencies: BTreeMap<String, Declared<Dependency>>,
    workspace: Option<Workspace>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Package {
    name: Option<String>,
    version: Option<Declared<Version>>,
    edition: Option<Declared<String>>,
    rust_version: Option<Declared<String>>,
}

#[derive(Deserialize)]
struct Workspace {
    #[serde(default)]
    package: Package,
}

#[derive(Default, Deserialize)]
struct Target {
    name: Option<String>,
}

#[derive(Deserialize)]
struct Dependency {
    #[serde(default)]
    features: Vec<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Declared<T> {
    Here(T),
    /// By the workspace, or in a shorter way.
    Otherwise(serde::de::IgnoredAny),
}

impl Manifest {
    /// `on_disk` reads the workspace's manifest, from which the crate may inherit.
    pub(super) fn read(path: &Path, read: Reader<'_>, on_disk: Reader<'_>) -> Result<Self> {
        let missing = || Error::io("read", path, &std::io::ErrorKind::NotFound.into());
        let mut manifest = Self::parse(path, &read(path)?.ok_or_else(missing)?)?;
        let is_inherited =
            |it: &Option<Declared<String>>| matches!(it, Some(Declared::Otherwise(_)));
        let own = &mut manifest.package;
        if is_inherited(&own.edition) || is_inherited(&own.rust_version) {
            let shared = Self::inherited_by(path, on_disk)?;
            if is_inherited(&own.edition) {
                own.edition = shared.edition;
            }
            if is_inherited(&own.rust_version) {
                own.rust_version = shared.rust_version;
            }
        }
        Ok(manifest)
    }

    /// What the nearest workspace offers to the manifest at `path`. One outside the project is
    /// not read.
    fn inherited_by(path: &Path, on_disk: Reader<'_>) -> Result<Package> {
        for folder in path.ancestors().skip(1) {
            let path = folder.join("Cargo.toml");
            if let Some(source) = on_disk(&path)?
                && let Some(workspace) = Self::parse(&path, &source)?.workspace
            {
                return Ok(workspace.package);
            }
        }
        Ok(Package::default())
    }

    fn parse(path: &Path, source: &str) -> Result<Self> {
        toml::from_str(source).map_err(|cause| {
            let what = format!("broken manifest: {}", cause.message());
            let offset = cause.span().map_or(0, |span| span.start);
            Error::new(ErrorKind::Source, what, "correct it, or its template")
                .at_offset(path, source, offset)
        })
    }

    pub(super) fn version(&self) -> Option<&Version> {
        match &self.package.version {
            Some(Declared::Here(version)) => Some(version),
            _ => None,
        }
    }

    /// Which dependencies a feature needs is the crate's own business.
    pub(super) fn features(&self) -> impl Iterator<Item = Item> {
        self.features.iter().map(|(name, enables)| {
            let own = enables.iter().filter(|it| self.features.contains_key(*it));
            Item::new(name.clone(), Shape::Feature(own.cloned().collect()))
        })
    }

    /// The item for the crate as a whole, whose other items are `items`.
    pub(super) fn package(&self, items: &[Item]) -> Item {
        let mut item = Item::new("(package)".into(), Shape::Settings {});
        let mut add = |topic: &str, promise| item.promises.insert(topic.into(), promise);
        let package = &self.package;
        if let Some(name) = &package.name {
            add("name", Promise::is(name));
        }
        if let Some(name) = self.lib.name.as_ref().or(package.name.as_ref()) {
            add("name in Rust", Promise::Is(name.replace('-', "_")));
        }
        for (topic, declared) in [
            ("edition", &package.edition),
            ("rust-version", &package.rust_version),
        ] {
            if let Some(Declared::Here(version)) = declared {
                add(topic, Promise::Needs(numbers(version)));
            }
        }
        for (name, dependency) in &self.dependencies {
            let whole = Shape::Use(name.replace('-', "_"));
            let enabled = self.enabled_in(name, dependency);
            if !enabled.is_empty() && items.iter().any(|it| it.shape == whole) {
                add(&format!("features of {name}"), Promise::Has(enabled));
            }
        }
        item
    }

    /// The features that are turned on in a dependency. If the crate re-exports that, they decide
    /// what its own users can name.
    fn enabled_in(&self, name: &str, dependency: &Declared<Dependency>) -> Vec<String> {
        let mut enabled = BTreeSet::new();
        if let Declared::Here(dependency) = dependency {
            enabled.extend(dependency.features.iter().cloned());
        }
        for (own, enables) in &self.features {
            for (target, feature) in enables.iter().filter_map(|it| it.split_once('/')) {
                if target.trim_end_matches('?') == name {
                    enabled.insert(format!("{feature} by {own}"));
                }
            }
        }
        enabled.into_iter().collect()
    }
}

/// `1.85` and `1.85.0` are the same.
fn numbers(version: &str) -> Vec<u64> {
    let mut numbers: Vec<u64> = version.split('.').map_while(|it| it.parse().ok()).collect();
    while numbers.last() == Some(&0) {
        numbers.pop();
    }
    numbers
}
