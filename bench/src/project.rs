//! Reads the checkout's specs, and makes copies of the project for the generator to write in.

use std::path::{Path, PathBuf};

use toml::{Table, Value};

use crate::context::Context;
use crate::{Result, files};

pub const RELEASES_FILE: &str = "specs/releases.toml";

fn library_file(root: &Path, library: &str, name: &str) -> PathBuf {
    root.join("specs").join(library).join(name)
}

fn read_json(path: &Path) -> Result<serde_json::Value> {
    Ok(serde_json::from_str(&files::read(path)?)?)
}

pub fn library_config(root: &Path, library: &str) -> Result<Table> {
    Ok(files::read(&library_file(root, library, "library.toml"))?.parse()?)
}

/// The C names of a library's functions.
pub fn functions(root: &Path, library: &str) -> Result<Vec<String>> {
    let merged = read_json(&library_file(root, library, "merged.json"))?;
    let functions = merged["functions"].as_array();
    let functions = functions.ok_or("merged.json lists no functions")?.iter();
    Ok(functions
        .filter_map(|it| Some(it["name"].as_str()?.into()))
        .collect())
}

/// A fresh project with the checkout's templates and no specs.
pub fn empty(cx: &Context, name: &str) -> Result<PathBuf> {
    let folder = cx.scratch.join(name);
    files::remove_folder(&folder)?;
    for part in [
        "templates",
        "ffi",
        "loader",
        "gpu",
        "LICENSE-APACHE",
        "LICENSE-MIT",
    ] {
        files::copy(&cx.root.join(part), &folder.join(part))?;
    }
    Ok(folder)
}

/// A generated copy of the whole project.
pub fn whole(cx: &Context) -> Result<PathBuf> {
    let folder = empty(cx, "whole")?;
    files::copy(&cx.root.join("specs"), &folder.join("specs"))?;
    cx.run_generator(&folder, &["regen"])?;
    Ok(folder)
}

/// The numbers of the project's releases.
pub fn releases(cx: &Context) -> Result<Vec<String>> {
    let project: Table = files::read(&cx.root.join(RELEASES_FILE))?.parse()?;
    let releases = project.get("release").and_then(Value::as_table);
    let releases = releases.ok_or("releases.toml lists no release")?;
    Ok(releases.keys().cloned().collect())
}

/// A copy with only these libraries and releases, and no crate that joins the libraries. It can be
/// generated only with every release, since a `library.toml` names what each of them declares.
pub fn part(cx: &Context, name: &str, libraries: &[&str], releases: &[&str]) -> Result<PathBuf> {
    let folder = empty(cx, name)?;
    let mut project: Table = files::read(&cx.root.join(RELEASES_FILE))?.parse()?;
    project.remove("shared_types");
    if let Some(Value::Table(table)) = project.get_mut("project") {
        table.retain(|key, _| key != "umbrella");
    }
    if let Some(Value::Table(table)) = project.get_mut("release") {
        table.retain(|key, _| releases.contains(&key));
    }
    files::write(&folder.join(RELEASES_FILE), project.to_string())?;
    for library in libraries {
        let specs = Path::new("specs").join(library);
        files::copy(&cx.root.join(&specs), &folder.join(&specs))?;
    }
    Ok(folder)
}
