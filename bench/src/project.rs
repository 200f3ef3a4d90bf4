//! Reads the checkout's specs, and makes copies of the project for the generator to write in.

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use toml::{Table, Value};

use crate::context::Context;
use crate::{Result, files, process};

const RELEASES_FILE: &str = "specs/releases.toml";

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

/// The folder with one wheel's headers. The generator fetches them if they aren't cached.
pub fn headers(cx: &Context, release: &str, wheel: &str) -> Result<PathBuf> {
    let releases: Table = files::read(&cx.root.join(RELEASES_FILE))?.parse()?;
    let name = || {
        let pin = releases
            .get("release")?
            .get(release)?
            .get("wheels")?
            .get(wheel)?;
        let parts = ["package", "version", "sha256"].map(|key| pin.get(key)?.as_str());
        Some(parts.into_iter().collect::<Option<Vec<_>>>()?.join("-"))
    };
    let name = name().ok_or_else(|| format!("{release} pins no wheel {wheel}"))?;
    let variable = |name| {
        env::var_os(name)
            .filter(|it| !it.is_empty())
            .map(PathBuf::from)
    };
    let cache = variable("CUSPAN_CACHE_DIR")
        .or_else(|| Some(variable("XDG_CACHE_HOME")?.join("cuspan")))
        .or_else(|| Some(variable("HOME")?.join(".cache/cuspan")));
    let folder = cache
        .ok_or("set CUSPAN_CACHE_DIR")?
        .join("headers")
        .join(name);
    if !folder.is_dir() {
        // What it finds is of no interest here, so only an error counts.
        let output = cx
            .generator(&cx.root, &["check", "--from-headers"])?
            .output()?;
        if !folder.is_dir() {
            let errors = String::from_utf8_lossy(&output.stderr);
            return Err(format!("cannot fetch the headers of {wheel} {release}\n{errors}").into());
        }
    }
    Ok(folder)
}

/// The C compiler's `stddef.h` and its kin, for bindgen: a libclang may come without its own.
pub fn compiler_headers() -> Result<String> {
    let folder = process::output(Command::new("cc").arg("-print-file-name=include"))?;
    Ok(folder.trim().into())
}

/// A fresh project with the checkout's templates and no specs.
pub fn empty(cx: &Context, name: &str) -> Result<PathBuf> {
    let folder = cx.scratch.join(name);
    files::remove_folder(&folder)?;
    for part in [
        "templates",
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
    process::output(&mut cx.generator(&folder, &["regen"])?)?;
    Ok(folder)
}

/// A generated copy with only these libraries and releases, and no crate that joins them.
pub fn part(cx: &Context, libraries: &[&str], releases: &[&str]) -> Result<PathBuf> {
    let folder = empty(cx, "part")?;
    let mut project: Table = files::read(&cx.root.join(RELEASES_FILE))?.parse()?;
    if let Some(Value::Table(table)) = project.get_mut("project") {
        table.retain(|key, _| !["umbrella", "embed_calls"].contains(&key));
    }
    if let Some(Value::Table(table)) = project.get_mut("release") {
        table.retain(|key, _| releases.contains(&key));
    }
    files::write(&folder.join(RELEASES_FILE), project.to_string())?;
    for library in libraries {
        let mut later = names_in(&library_file(&cx.root, library, "merged.json"))?;
        for release in releases {
            let spec = |root| library_file(root, library, &format!("{release}.json"));
            later = &later - &names_in(&spec(&cx.root))?;
            files::copy(&spec(&cx.root), &spec(&folder))?;
        }
        drop_entries(&cx.root, &folder, library, &later)?;
    }
    // What is left of later releases, such as patterns, the generator names one at a time.
    while let Err(error) = process::output(&mut cx.generator(&folder, &["regen"])?) {
        let message = error.to_string();
        let named = |it: &&&str| message.contains(&format!("specs/{it}/library.toml"));
        let (Some(library), Some(entry)) = (libraries.iter().find(named), unmatched(&message))
        else {
            return Err(error);
        };
        if !drop_entries(&folder, &folder, library, &[entry.into()].into())? {
            return Err(error);
        }
    }
    Ok(folder)
}

/// The entry of `library.toml` that an error says matches nothing.
fn unmatched(message: &str) -> Option<&str> {
    let line = message.lines().find(|line| line.contains("matches no"))?;
    line.split('`').nth(1)
}

/// Every name that a spec declares, at any depth.
fn names_in(spec: &Path) -> Result<BTreeSet<String>> {
    let spec = read_json(spec)?;
    let (mut names, mut pending) = (BTreeSet::new(), vec![&spec]);
    while let Some(value) = pending.pop() {
        names.extend(value["name"].as_str().map(String::from));
        pending.extend(value.as_array().into_iter().flatten());
        pending.extend(value.as_object().into_iter().flat_map(|it| it.values()));
    }
    Ok(names)
}

/// Copies a `library.toml` without its entries for `names`, and returns whether there were any.
fn drop_entries(from: &Path, to: &Path, library: &str, names: &BTreeSet<String>) -> Result<bool> {
    let before = library_config(from, library)?;
    let mut after = before.clone();
    for (_, section) in after.iter_mut() {
        prune(section, names);
    }
    files::write(
        &library_file(to, library, "library.toml"),
        after.to_string(),
    )?;
    Ok(after != before)
}

fn prune(value: &mut Value, names: &BTreeSet<String>) {
    match value {
        Value::Array(items) => items.retain_mut(|item| {
            prune(item, names);
            let listed = item.get("names").and_then(Value::as_array);
            !listed.is_some_and(Vec::is_empty)
                && !item.as_str().is_some_and(|it| names.contains(it))
        }),
        Value::Table(table) => table.retain(|key, item| {
            prune(item, names);
            !names.contains(key)
        }),
        _ => {}
    }
}
