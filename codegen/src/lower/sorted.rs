//! The files that the functions of `sys`, and the wrappers, are sorted into.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Context;
use super::groups::Group;
use super::reexport::{Origin, Reexport};
use super::sys::types::{Folder, Index};
use crate::model::Place;
use crate::render::Page;
use crate::spec::Release;

#[derive(Clone, Copy, Debug)]
pub(super) enum Layer {
    Sys,
    Wrappers,
}

/// The functions of one file.
#[derive(Serialize)]
struct File<T> {
    functions: Vec<T>,
    /// The [`Group::rank`] of each function.
    #[serde(skip)]
    ranks: Vec<usize>,
    reexports: Vec<Reexport>,
}

impl<T> Default for File<T> {
    fn default() -> Self {
        Self {
            functions: Vec::new(),
            ranks: Vec::new(),
            reexports: Vec::new(),
        }
    }
}

#[derive(Serialize)]
struct FileView<'a, T> {
    #[serde(flatten)]
    file: &'a File<T>,
    /// The words of its API group. A module of forms has none.
    group: Option<String>,
    product: String,
    release: Option<Release>,
    /// For a module of forms, its name, if it has types or constants too.
    forms: Option<String>,
}

/// Functions by API group, and those that have forms by release.
pub(super) struct Sorted<T> {
    layer: Layer,
    groups: BTreeMap<String, File<T>>,
    forms: BTreeMap<Release, File<T>>,
}

pub(super) struct SortedPages {
    pub pages: Vec<Page>,
    pub form_modules: Vec<String>,
}

impl<T: Serialize> Sorted<T> {
    pub(super) fn new(layer: Layer) -> Self {
        Self {
            layer,
            groups: BTreeMap::new(),
            forms: BTreeMap::new(),
        }
    }

    /// Adds `view`, which defines the first of `names`, and re-exports it under the others.
    pub(super) fn add(&mut self, group: Group, place: Place, names: &[impl AsRef<str>], view: T) {
        let names: Vec<&str> = names.iter().map(AsRef::as_ref).collect();
        if let Place::RootAndForm(release) = place {
            let origin = match self.layer {
                Layer::Sys => Origin::Sys,
                Layer::Wrappers => Origin::CrateRoot,
            };
            let from_root = names.iter().map(|it| Reexport::new(origin, it, place, it));
            let module = self.forms.entry(release).or_default();
            module.reexports.extend(from_root);
        }
        let file = match place {
            Place::Form(release) => self.forms.entry(release).or_default(),
            _ => self.groups.entry(group.module).or_default(),
        };
        for alias in &names[1..] {
            let reexport = Reexport::new(Origin::SameFile, names[0], Place::Root, alias);
            file.reexports.push(reexport);
        }
        let index = file.ranks.partition_point(|it| *it <= group.rank);
        file.ranks.insert(index, group.rank);
        file.functions.insert(index, view);
    }

    pub(crate) fn has_groups(&self) -> bool {
        !self.groups.is_empty()
    }

    /// `with_types` are the modules of forms that have types, and so exist without a function too.
    pub(crate) fn pages(mut self, cx: &Context<'_>, with_types: &[String]) -> SortedPages {
        let (folder, path, forms_path, template) = match self.layer {
            Layer::Sys => (
                Folder::Functions,
                "src/functions",
                "src/sys",
                "functions.rs.j2",
            ),
            Layer::Wrappers => (Folder::Wrappers, "src/wrappers", "src", "wrappers.rs.j2"),
        };
        for release in cx.api.form_modules() {
            if with_types.contains(&release.module()) {
                self.forms.entry(release).or_default();
            }
        }
        let mut pages = Vec::new();
        if self.has_groups() {
            let index = Index::new(folder, self.groups.keys().cloned().collect());
            pages.push(cx.page(&format!("{path}/mod.rs"), "index.rs.j2", &index));
        }
        for (group, file) in &self.groups {
            let view = FileView {
                file,
                group: Some(group.replace('_', " ").trim().into()),
                product: cx.product(),
                release: None,
                forms: None,
            };
            pages.push(cx.page(&format!("{path}/{group}.rs"), template, &view));
        }
        for (release, file) in &self.forms {
            let module = release.module();
            let view = FileView {
                file,
                group: None,
                product: cx.product(),
                release: Some(*release),
                forms: with_types.contains(&module).then(|| module.clone()),
            };
            pages.push(cx.page(&format!("{forms_path}/{module}.rs"), template, &view));
        }
        SortedPages {
            pages,
            form_modules: self.forms.keys().map(|it| it.module()).collect(),
        }
    }
}
