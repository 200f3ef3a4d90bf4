//! From the paths on the command line to the packages to check and the files that count.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::canonical;
use super::cargo::Workspace;
use crate::{Error, ErrorKind, Result};

/// What the paths choose in one workspace. No path in it has links.
pub(super) struct Selection {
    pub workspace: Workspace,
    /// By their ids. No generated crate is among them.
    pub packages: BTreeSet<String>,
    pub files: BTreeSet<PathBuf>,
    /// The folders of packages that lie under the paths, and are no members of the workspace.
    pub strangers: BTreeSet<PathBuf>,
}

/// One selection for each workspace that `paths`, which start at `folder`, lead into.
pub(super) fn select(folder: &Path, paths: &[PathBuf]) -> Result<Vec<Selection>> {
    let mut selections: Vec<Selection> = Vec::new();
    for written in paths {
        let path = folder.join(written);
        let files = rust_files(&path)?;
        let Some(package) = package_of(&path) else {
            let what = "there is no Cargo.toml here or above";
            let remedy = "name a Cargo package, or files of one";
            return Err(Error::new(ErrorKind::Usage, what, remedy).in_file(written));
        };
        let workspace = Workspace::around(package)?;
        let mut known = selections.iter();
        let index = known.position(|it| it.workspace.root == workspace.root);
        let index = index.unwrap_or_else(|| {
            selections.push(Selection::new(workspace));
            selections.len() - 1
        });
        files.iter().for_each(|file| selections[index].add(file));
    }
    selections.retain(|it| !it.packages.is_empty());
    Ok(selections)
}

impl Selection {
    fn new(workspace: Workspace) -> Self {
        Self {
            workspace,
            packages: BTreeSet::new(),
            files: BTreeSet::new(),
            strangers: BTreeSet::new(),
        }
    }

    fn add(&mut self, file: &Path) {
        let Some(folder) = package_of(file).map(canonical) else {
            return;
        };
        let mut members = self.workspace.members.iter();
        match members.find(|it| it.manifest_path.parent().map(canonical).as_ref() == Some(&folder))
        {
            Some(package) if package.is_generated() => return,
            Some(package) => self.packages.extend([package.id.clone()]),
            // A file that only a workspace's manifest is above may be a module of any member.
            None if folder == canonical(&self.workspace.root) => {
                let own = self
                    .workspace
                    .members
                    .iter()
                    .filter(|it| !it.is_generated());
                self.packages.extend(own.map(|it| it.id.clone()));
            }
            None => return self.strangers.extend([folder]),
        }
        self.files.insert(canonical(file));
    }

    pub(super) fn has_package(&self, id: &str) -> bool {
        self.packages.contains(id)
    }

    pub(super) fn has_file(&self, file: &Path) -> bool {
        self.files.contains(file)
    }
}

/// The nearest folder at or above `path` that has a `Cargo.toml`.
fn package_of(path: &Path) -> Option<&Path> {
    path.ancestors().find(|it| it.join("Cargo.toml").is_file())
}

/// The Rust files that `path` stands for. A module's file stands for its submodules too.
fn rust_files(path: &Path) -> Result<Vec<PathBuf>> {
    let mut files = search(path)?;
    if files.is_empty() {
        let (what, remedy) = ("there is no Rust here", "name `.rs` files, or their folder");
        return Err(Error::new(ErrorKind::Usage, what, remedy).in_file(path));
    }
    let submodules = match path.parent() {
        Some(folder) if path.ends_with("mod.rs") => folder.into(),
        _ => path.with_extension(""),
    };
    if path.is_file() && submodules.is_dir() {
        files.extend(search(&submodules)?);
    }
    Ok(files)
}

/// The `.rs` files at or under `path`, but for those in hidden folders and in Cargo's output.
fn search(path: &Path) -> Result<Vec<PathBuf>> {
    let is_searched = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_output = name == "target" && entry.path().with_file_name("Cargo.toml").exists();
        entry.depth() == 0 || !(name.starts_with('.') || is_output)
    };
    let mut files = Vec::new();
    let walk = WalkDir::new(path).follow_links(true).into_iter();
    for entry in walk.filter_entry(is_searched) {
        match entry {
            Ok(entry) => files.push(entry.into_path()),
            // A link that leads nowhere, or back up, hides no file.
            Err(cause) if cause.depth() > 0 && cause.path().is_some_and(Path::is_symlink) => {}
            Err(cause) => {
                let at = cause.path().unwrap_or(path).to_owned();
                return Err(Error::io("read", &at, &cause.into()));
            }
        }
    }
    files.retain(|it| it.extension().is_some_and(|end| end == "rs") && it.is_file());
    Ok(files)
}
