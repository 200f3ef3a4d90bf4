//! The file `abi/<crate>.json`: what it should hold, and what it does hold.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use semver::Version;
use serde::Deserialize;

use super::item::{Item, Shape};
use super::manifest::Manifest;
use super::promises::{self, declarations, lines};
use super::read::{self, Hidden, Reader};
use crate::error::TryCollectInOrder;
use crate::generate::Output;
use crate::inspect::rust::source;
use crate::lower::CrateContents;
use crate::project::Project;
use crate::spec::{Release, json};
use crate::{Result, seal, text};

/// From the project's root.
pub(crate) const FOLDER: &str = "abi";
const LOADER: &str = "cuspan-loader";
const SHARED: &str = "cuspan-types";
const SCHEMA: u32 = 2;

#[derive(Deserialize)]
pub(super) struct Baseline {
    schema: u32,
    /// Those that were read of the crate's library.
    pub releases: Vec<Release>,
    pub items: Vec<Item>,
    /// Empty once they are on their items.
    #[serde(default)]
    promises: Vec<lines::Line>,
}

impl Baseline {
    pub(super) fn parse(path: &Path, text: &str) -> Result<Self> {
        let remedy = "restore the file from version control";
        let mut baseline = json::parse(path, text, SCHEMA, |it: &Self| it.schema, remedy)?;
        lines::restore(std::mem::take(&mut baseline.promises), &mut baseline.items);
        Ok(baseline)
    }

    /// `items` as a baseline of this schema would have them. Schema 1 has no promises.
    pub(super) fn comparable(&self, items: &[Item]) -> Vec<Item> {
        let mut items = items.to_vec();
        if self.schema == 1 {
            items.retain(|it| it.shape != Shape::Settings {});
            items.iter_mut().for_each(|it| it.promises.clear());
        }
        items
    }
}

/// A crate as it is now.
pub(super) struct Crate {
    pub name: String,
    /// The library that it binds, if any.
    pub library: Option<String>,
    pub version: Version,
    pub items: Vec<Item>,
    /// Its baseline, sealed.
    pub text: String,
}

pub(crate) fn path_of(name: &str) -> PathBuf {
    Path::new(FOLDER).join(format!("{name}.json"))
}

/// Each crate of `output`, the loader if it is built from source, and the umbrella's extra crates.
pub(super) fn crates(project: &Project, output: &Output) -> Result<Vec<Crate>> {
    let generated = Path::new("generated");
    let mut folders = BTreeMap::new();
    for manifest in output.files.keys().filter(|it| it.ends_with("Cargo.toml")) {
        if let Some(folder) = manifest
            .parent()
            .filter(|it| it.parent() == Some(generated))
        {
            folders.insert(
                folder
                    .file_name()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .into_owned(),
                folder.to_owned(),
            );
        }
    }
    let loader = &project.releases.project.loader_path;
    folders.extend(
        loader
            .iter()
            .map(|path| (LOADER.into(), path.to_string().into())),
    );
    let mut extras = BTreeSet::new();
    for (name, extra) in project.releases.extra_crates() {
        extras.insert(format!("cuspan-{name}"));
        folders.insert(format!("cuspan-{name}"), extra.path.to_string().into());
    }
    let rendered = |path: &Path| Ok(output.files.get(path).cloned());
    let on_disk = |path: &Path| text::read_optional(&project.root.join(path));

    let describe = |(name, folder): (&String, &PathBuf)| {
        let (read, hidden): (Reader<'_>, _) = if name == LOADER {
            (&on_disk, Hidden::Recorded)
        } else if extras.contains(name) {
            (&on_disk, Hidden::LeftOut)
        } else {
            (&rendered, Hidden::LeftOut)
        };
        let mut crates = vec![(&**name, &**folder)];
        let shared = folders
            .get(SHARED)
            .filter(|_| ![LOADER, SHARED].contains(&&**name) && !extras.contains(name));
        crates.extend(shared.map(|folder| (SHARED, &**folder)));
        let manifest = Manifest::read(&folder.join("Cargo.toml"), read, &on_disk)?;
        let mut items = read::items(&crates, hidden, read)?;
        items.extend(manifest.features());
        items.insert(0, manifest.package(&items));

        let mut all = output.crates.iter();
        let contents = all.find(|it| name.strip_prefix("cuspan-") == Some(&it.api.library));
        if let Some(CrateContents { api, promises, .. }) = contents {
            let declared = declarations::of(api, &project.libraries[&api.library].config);
            promises::attach(&mut items, declared.0.iter().chain(&promises.0));
        }
        let api = contents.map(|it| &it.api);
        let releases = match api {
            Some(api) => api.releases.iter().map(|it| &it.update).collect::<Vec<_>>(),
            None => project
                .releases
                .releases
                .values()
                .map(|it| &it.update)
                .collect(),
        };
        let body = json::Document::new(SCHEMA)
            .field("crate", name)
            .field(
                "releases",
                &Vec::from_iter(releases.iter().map(|it| it.release())),
            )
            .list("items", &items)
            .list("promises", lines::of(&items))
            .finish();
        let updates = Vec::from_iter(releases.iter().map(ToString::to_string)).join(", ");
        let origin = format!(
            "Made by `cuspan-codegen abi accept` from {} {updates}.",
            api.map_or(project.series(), |api| project
                .series_of(&project.libraries[&api.library]))
                .product
        );
        Ok(Crate {
            name: name.clone(),
            library: api.map(|api| api.library.to_string()),
            version: manifest
                .version()
                .unwrap_or(&project.releases.project.version)
                .clone(),
            items,
            text: seal::seal(&path_of(name), &origin, &body),
        })
    };
    source::with_stack(4, || {
        Vec::from_iter(&folders)
            .into_par_iter()
            .map(describe)
            .try_collect_in_order()
    })
}
