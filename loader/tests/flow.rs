//! Imports go one way through the loader: a module imports only from the layers before its own.

use std::fs;
use std::path::{Path, PathBuf};

/// Each module of `src`. Those of one layer don't import each other.
const LAYERS: &[&[&str]] = &[
    &["atomic", "code", "error", "os", "paths", "version"],
    &["log", "profile", "settings"],
    &["identify"],
    &["search"],
    &["bind"],
    &["call"],
];

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

fn may_import(from: &str, to: &str) -> bool {
    match (from, layer(to)) {
        // A profile is plain data.
        ("profile", _) => ["profile", "version"].contains(&to),
        // The last layer may use anything. The others name a module, and not what `lib.rs` re-exports.
        ("call", _) => true,
        (_, None) => false,
        (_, earlier) => from == to || earlier < layer(from),
    }
}

/// The modules down to `file`, which is a path from `src`.
fn modules_of(file: &Path) -> Vec<String> {
    let file = file.with_extension("");
    let names = file.iter().map(|name| name.to_str().unwrap().to_owned());
    names.filter(|name| name != "mod").collect()
}

/// The lines of `source` that import against the flow. Comments and a closing `mod tests` don't count.
fn against_the_flow<'a>(file: &Path, source: &'a str) -> Vec<&'a str> {
    let modules = modules_of(file);
    let roots = ["crate::".to_owned(), "super::".repeat(modules.len())];
    let is_fault = |line: &&str| {
        let mut paths = roots.iter().flat_map(|root| line.split(root).skip(1));
        paths.any(|path| {
            let mut names = path.split(|it: char| !it.is_alphanumeric() && it != '_');
            !may_import(&modules[0], names.next().unwrap())
        })
    };
    let lines = source.lines().take_while(|line| *line != "mod tests {");
    let code = lines.filter(|line| !line.trim_start().starts_with("//"));
    code.filter(is_fault).collect()
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(sources(&path));
        } else if path.extension().is_some_and(|it| it == "rs") && !path.ends_with("lib.rs") {
            files.push(path);
        }
    }
    files
}

#[test]
fn no_module_imports_against_the_flow() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut faults, mut modules) = (Vec::new(), Vec::new());
    for path in sources(&src) {
        let file = path.strip_prefix(&src).unwrap();
        modules.push(modules_of(file).remove(0));
        for line in against_the_flow(file, &fs::read_to_string(&path).unwrap()) {
            faults.push(format!("src/{}: {line}", file.display()));
        }
    }
    modules.sort();
    modules.dedup();
    let mut listed = LAYERS.concat();
    listed.sort_unstable();
    assert_eq!(
        modules, listed,
        "give each module of src one place in LAYERS"
    );
    assert!(
        faults.is_empty(),
        "these imports go against the flow; move what both need to an earlier layer:\n{}",
        faults.join("\n")
    );
}

#[test]
fn an_import_against_the_flow_is_found_however_it_is_written() {
    for (file, source) in [
        ("search/open.rs", "use crate::bind::Loader;"),
        ("search/open.rs", "use crate::{bind, os};"),
        ("search/open.rs", "use crate::Unavailable;"),
        ("search/open.rs", "use crate::*;"),
        ("search/open.rs", "use super::super::bind;"),
        ("search/mod.rs", "use super::bind;"),
        (
            "bind/loader.rs",
            "fn f() { crate::os::g(crate::call::h()); }",
        ),
        ("os/linux.rs", "use crate::paths::join;"),
        ("profile/mod.rs", "use crate::os::PLATFORM;"),
    ] {
        assert_eq!(
            against_the_flow(Path::new(file), source),
            [source],
            "{file}"
        );
    }
}

#[test]
fn an_import_with_the_flow_or_within_a_module_passes() {
    let source = "use crate::os::Handle;\nuse super::Library;\n/// See [`crate::Unavailable`].";
    assert!(against_the_flow(Path::new("search/open.rs"), source).is_empty());
}
