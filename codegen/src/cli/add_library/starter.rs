//! The first `library.toml` of a new library: all that its wheels can tell.

use std::collections::{BTreeMap, BTreeSet};

use toml_edit::{Array, InlineTable, Value};

use super::{AddLibrary, Wheels};
use crate::config::SCHEMA;
use crate::spec::Release;
use crate::{Error, ErrorKind, Result};

/// The library's file in one wheel.
struct File<'a> {
    folder: &'a str,
    name: &'a str,
}

pub(super) fn text(arguments: &AddLibrary, wheels: &Wheels) -> Result<String> {
    let (name, title) = (&arguments.name, arguments.title());
    let files = files(arguments, wheels)?;
    let is_own = !arguments.releases.is_empty();
    let components = [&**name].into_iter();
    let components =
        Array::from_iter(components.chain(arguments.components.iter().map(|it| &**it)));
    let headers = Array::from_iter(arguments.headers.iter().map(|it| &**it));
    let own = Array::from_iter(&arguments.own);
    let kind = if is_own { "addon" } else { "toolkit" };
    let mut stand_ins = String::new();
    for header in &arguments.stand_ins {
        let header = Value::from(&**header);
        stand_ins += &format!("\n[headers.stand_ins.{header}]\ntext = \"\"\nreason = \"TODO\"\n");
    }
    let mut text = format!(
        r#"schema = {SCHEMA}

[library]
title = "{title}"
description = "{title}, loaded at run time"

[headers]
wheels = {components}
include = {headers}
own = {own}
{stand_ins}
[loading]
kind = "{kind}"
linux = {linux}
# TODO: add the names on Windows, as `windows = [{{ name = "{name}.dll" }}]`.
"#,
        linux = names(&files, is_own),
    );
    // Later wheels of the toolkit share one folder, which the loader knows.
    if let Some(File { folder, .. }) = files.values().next() {
        text += &match folder.strip_prefix("nvidia/") {
            Some(inner) => format!("wheel_folder = {}\n", Value::from(inner)),
            None if is_own => format!("site_folder = {}\n", Value::from(*folder)),
            None => String::new(),
        };
    }
    text += "\n# TODO: say how the library tells its version.\n\
             # [[loading.version]]\n# style = \"property\"\n# function = \"\"\n";
    text.extend(arguments.status.iter().map(|it| it.tables(name)));
    Ok(text)
}

/// Finds the library among the files of each wheel.
fn files<'a>(arguments: &AddLibrary, wheels: &'a Wheels) -> Result<BTreeMap<Release, File<'a>>> {
    let usual = format!("lib{}.so", arguments.name);
    let stem = arguments.file.as_deref().unwrap_or(&usual).to_lowercase();
    let mut files = BTreeMap::new();
    for (release, wheel) in wheels {
        let all = wheel.libraries.iter().map(|path| {
            let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
            File { folder, name }
        });
        let named = all
            .clone()
            .filter(|it| it.name.to_lowercase().starts_with(&stem));
        // The name that others link to has one number, as in `libnccl.so.2`.
        let by_one_number =
            |it: &File<'_>| (it.name.matches('.').count().abs_diff(2), it.name.len());
        let Some(file) = named.min_by_key(by_one_number) else {
            let (package, version) = (&wheel.pin.package, &wheel.pin.version);
            let what = format!("{package} {version} has no file {stem}; its libraries are:");
            let listed: Vec<&str> = all.map(|it| it.name).collect();
            let remedy = "name the library with --file, up to and with its `.so`";
            return Err(Error::new(ErrorKind::Usage, what, remedy).with_detail(&listed.join("\n")));
        };
        files.insert(*release, file);
    }
    Ok(files)
}

/// The file names, newest first. A toolkit's name that only one major has says so.
fn names(files: &BTreeMap<Release, File<'_>>, is_own: bool) -> Array {
    let mut names = Array::new();
    let mut seen = BTreeSet::new();
    for file in files.values().rev().filter(|it| seen.insert(it.name)) {
        let namesakes = files.iter().filter(|(_, it)| it.name == file.name);
        let majors: BTreeSet<u16> = namesakes.map(|(release, _)| release.major).collect();
        let mut entry = InlineTable::from_iter([("name", file.name)]);
        if let (false, [major]) = (is_own, &Vec::from_iter(majors)[..]) {
            entry.insert("major", i64::from(*major).into());
        }
        names.push(entry);
    }
    names
}
