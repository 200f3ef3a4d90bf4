//! The file `abi/templates.json`: a digest of each source that the model can't speak for.
//!
//! Those are the project's own templates, and the hand-written modules that are copied into a
//! crate. A change to one may break a program or not, so it must be looked at and accepted.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::baseline::{self, SCHEMA};
use crate::config::Visibility;
use crate::config::project::Project;
use crate::spec::json;
use crate::text::slashed;
use crate::{Result, render, seal};

const TEMPLATES: &str = "templates/";

#[derive(Serialize, Deserialize)]
struct Source {
    path: String,
    sha256: String,
}

#[derive(Deserialize)]
struct Document {
    schema: u32,
    sources: Vec<Source>,
}

/// The digest of each source, by its path from the project's root.
pub(super) struct Digests(BTreeMap<String, String>);

pub(super) fn path() -> PathBuf {
    baseline::path_of("templates")
}

impl Digests {
    pub(super) fn of(project: &Project) -> Result<Self> {
        let mut digests = BTreeMap::new();
        for (name, text) in render::own_templates(&project.root)? {
            digests.insert(format!("{TEMPLATES}{name}"), seal::sha256([text]));
        }
        for library in project.libraries.values() {
            for (name, visibility) in library.config.injection.iter().flat_map(|it| &it.modules) {
                // The visibility decides which paths the module's items have.
                let visibility = match visibility {
                    Visibility::Private => "private",
                    Visibility::Public => "public",
                    Visibility::Root => "root",
                };
                let digest = seal::sha256([visibility, "\n", &library.modules[name]]);
                digests.insert(slashed(&library.module_path(name)), digest);
            }
        }
        Ok(Self(digests))
    }

    pub(super) fn parse(path: &Path, text: &str) -> Result<Self> {
        let document = json::parse(
            path,
            text,
            SCHEMA,
            |it: &Document| it.schema,
            baseline::REMEDY,
        )?;
        let sources = document.sources.into_iter();
        Ok(Self(sources.map(|it| (it.path, it.sha256)).collect()))
    }

    /// The sealed file.
    pub(super) fn text(&self) -> String {
        let sources = self.0.iter().map(|(path, digest)| Source {
            path: path.clone(),
            sha256: digest.clone(),
        });
        let body = json::Document::new(SCHEMA)
            .list("sources", sources)
            .finish();
        seal::seal(&path(), "Made by `cuspan-codegen abi accept`.", &body)
    }

    /// Each source that differs in `new`, and how. A new module only adds to a crate, so it is not
    /// listed. A new template replaces a built-in one, so it is.
    pub(super) fn changes(&self, new: &Self) -> Vec<(String, &'static str)> {
        let mut changes = Vec::new();
        for (path, digest) in &self.0 {
            match new.0.get(path) {
                None => changes.push((path.clone(), "removed")),
                Some(now) if now != digest => changes.push((path.clone(), "changed")),
                Some(_) => {}
            }
        }
        let added = new.0.keys().filter(|path| !self.0.contains_key(*path));
        let templates = added.filter(|path| path.starts_with(TEMPLATES));
        changes.extend(templates.map(|path| (path.clone(), "added")));
        changes
    }
}
