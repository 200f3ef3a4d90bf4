//! What a user's `Cargo.toml` says about names: its own, and those of its dependencies.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::{Error, ErrorKind, Result, text};

#[derive(Default)]
pub(super) struct Package {
    /// The library's name and root file, if there is one.
    pub library: Option<(String, PathBuf)>,
    /// The root files of its programs.
    pub programs: Vec<PathBuf>,
    /// Each dependency's name in source, and the package that it means.
    pub renames: Vec<(String, String)>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Manifest {
    package: Option<Target>,
    lib: Target,
    bin: Vec<Target>,
    workspace: Option<Box<Manifest>>,
    target: BTreeMap<String, Manifest>,
    dependencies: BTreeMap<String, Dependency>,
    dev_dependencies: BTreeMap<String, Dependency>,
    build_dependencies: BTreeMap<String, Dependency>,
}

#[derive(Default, Deserialize)]
struct Target {
    name: Option<String>,
    path: Option<PathBuf>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Dependency {
    Renamed { package: String },
    Inherited { workspace: bool },
    Plain(IgnoredAny),
}

/// The folder of the nearest `Cargo.toml` above `file`.
pub(crate) fn folder_of(file: &Path) -> Option<&Path> {
    let mut folders = file.ancestors().skip(1);
    folders.find(|folder| folder.join("Cargo.toml").is_file())
}

fn parse(folder: &Path) -> Result<Manifest> {
    let path = folder.join("Cargo.toml");
    let source = text::read(&path)?;
    toml::from_str(&source).map_err(|cause| {
        let what = format!("broken manifest: {}", cause.message());
        let offset = cause.span().map_or(0, |span| span.start);
        Error::new(ErrorKind::Source, what, "correct it").at_offset(&path, &source, offset)
    })
}

/// The dependencies of the workspace that `folder` is in.
fn inherited(folder: &Path) -> Result<BTreeMap<String, Dependency>> {
    for folder in folder
        .ancestors()
        .filter(|it| it.join("Cargo.toml").is_file())
    {
        if let Some(workspace) = parse(folder)?.workspace {
            return Ok(workspace.dependencies);
        }
    }
    Ok(BTreeMap::new())
}

pub(super) fn read(folder: &Path) -> Result<Package> {
    let manifest = parse(folder)?;
    let tables = manifest.target.values().chain([&manifest]);
    let dependencies = tables.flat_map(|it| {
        [
            &it.dependencies,
            &it.dev_dependencies,
            &it.build_dependencies,
        ]
    });
    let (mut renames, mut shared) = (Vec::new(), None);
    for (name, dependency) in dependencies.flatten() {
        let dependency = match dependency {
            Dependency::Inherited { workspace: true } => {
                if shared.is_none() {
                    shared = Some(inherited(folder)?);
                }
                shared.as_ref().and_then(|shared| shared.get(name))
            }
            own => Some(own),
        };
        match dependency {
            Some(Dependency::Renamed { package }) => renames.push((name.clone(), package.clone())),
            // A rename for another target must come later, and so win.
            _ => renames.insert(0, (name.clone(), name.clone())),
        }
    }
    let existing = |path: PathBuf| folder.join(path).canonicalize().ok();
    let name = manifest
        .lib
        .name
        .or(manifest.package.and_then(|it| it.name));
    let programs = manifest.bin.into_iter().filter_map(|it| it.path);
    Ok(Package {
        library: name.zip(existing(manifest.lib.path.unwrap_or("src/lib.rs".into()))),
        programs: programs
            .chain(["src/main.rs".into()])
            .filter_map(existing)
            .collect(),
        renames,
    })
}
