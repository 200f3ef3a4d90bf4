//! Data flows one way through the generator: a module imports only from the layers before its own.

use std::fmt;
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Ident, UseTree};
use walkdir::WalkDir;

/// Each module of `src`. Those of one layer don't import each other: `extract`, `merge` and `lower`
/// meet only in the data of `spec` and `model`.
const LAYERS: &[&[&str]] = &[
    &["error"],
    &["checked", "limits", "names"],
    &["seal", "text"],
    &["spec"],
    &["config"],
    &["model"],
    &["fetch", "render"],
    &["extract", "lower", "merge", "tree"],
    &["edit", "generate"],
    &["migrate"],
    &["abi", "min_release", "pipeline", "report"],
    &["cli"],
];

/// Imports that the layers allow and the design does not. `abi` is handed results, and runs no
/// stage that makes them. Only `extract` has use for a wheel.
const BARRED: &[(&str, &[&str])] = &[
    ("abi", &["extract", "fetch", "merge"]),
    ("lower", &["fetch"]),
    (
        "min_release",
        &[
            "config", "extract", "fetch", "generate", "lower", "merge", "render",
        ],
    ),
    ("report", &["extract", "fetch", "merge", "render"]),
    ("merge", &["fetch", "render"]),
];

/// What `lib.rs` itself offers. Any module may use these.
const AT_THE_ROOT: &[&str] = &["Error", "ErrorKind", "Location", "Result", "VERSION"];

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

fn may_import(from: &str, to: &str) -> bool {
    let is_barred = BARRED
        .iter()
        .any(|(it, barred)| *it == from && barred.contains(&to));
    let is_earlier = layer(to)
        .zip(layer(from))
        .is_some_and(|(to, from)| to < from);
    from == to || AT_THE_ROOT.contains(&to) || is_earlier && !is_barred
}

struct Import {
    /// The first name after the crate's root, or `*` for the root as a whole.
    of: String,
    line: usize,
}

impl fmt::Display for Import {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.line, self.of)
    }
}

/// Collects each path that passes through the crate's root.
struct Imports {
    /// How many modules lie between the root and the item that is being read.
    depth: usize,
    found: Vec<Import>,
}

impl Imports {
    /// What follows the root in `path`, if it starts with `crate` or with enough of `super`.
    fn after_root<'p>(&self, path: &'p [Ident]) -> Option<&'p [Ident]> {
        let path = match path {
            [first, rest @ ..] if first == "crate" => return Some(rest),
            [first, rest @ ..] if first == "self" => rest,
            path => path,
        };
        let climbed = path.iter().take_while(|name| *name == "super").count();
        (climbed >= self.depth).then(|| &path[climbed..])
    }

    fn add(&mut self, of: String, at: &Ident) {
        let line = at.span().start().line;
        self.found.push(Import { of, line });
    }

    fn note(&mut self, path: &[Ident]) {
        if let Some([name, ..]) = self.after_root(path) {
            self.add(name.to_string(), name);
        }
    }

    fn note_use(&mut self, mut path: Vec<Ident>, tree: &UseTree) {
        match tree {
            UseTree::Path(step) => {
                path.push(step.ident.clone());
                return self.note_use(path, &step.tree);
            }
            UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .for_each(|it| self.note_use(path.clone(), it));
            }
            UseTree::Name(syn::UseName { ident, .. })
            | UseTree::Rename(syn::UseRename { ident, .. }) => {
                if ident != "self" {
                    path.push(ident.clone());
                }
            }
            UseTree::Glob(_) => {}
        }
        match self.after_root(&path) {
            // `use crate::*` and `use crate as root` would hide every later import.
            Some([]) => self.add("*".into(), &path[0]),
            _ => self.note(&path),
        }
    }

    /// syn leaves a macro's arguments as tokens, so names joined by `::` are gathered here.
    fn note_tokens(&mut self, tokens: TokenStream) {
        let (mut path, mut colons) = (Vec::new(), 0);
        for token in tokens {
            if matches!(&token, TokenTree::Punct(mark) if mark.as_char() == ':') {
                colons += 1;
                continue;
            }
            if colons != 2 || !matches!(token, TokenTree::Ident(_)) {
                self.note(&std::mem::take(&mut path));
            }
            colons = 0;
            match token {
                TokenTree::Ident(name) => path.push(name),
                TokenTree::Group(group) => self.note_tokens(group.stream()),
                _ => {}
            }
        }
        self.note(&path);
    }
}

impl Visit<'_> for Imports {
    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        self.depth += 1;
        visit::visit_item_mod(self, item);
        self.depth -= 1;
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.note_use(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.note(&Vec::from_iter(
            path.segments.iter().map(|it| it.ident.clone()),
        ));
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.note_tokens(call.tokens.clone());
        visit::visit_macro(self, call);
    }
}

/// The modules down to `file`, which is a path from `src`.
fn modules_of(file: &Path) -> Vec<String> {
    let file = file.with_extension("");
    let names = file.iter().map(|name| name.to_str().unwrap().to_owned());
    names.filter(|name| name != "mod").collect()
}

/// Each import of `source` that goes against the flow, as `line: module`.
fn against_the_flow(file: &Path, source: &str) -> Vec<String> {
    let modules = modules_of(file);
    let mut imports = Imports {
        depth: modules.len(),
        found: Vec::new(),
    };
    imports.visit_file(&syn::parse_file(source).unwrap());
    imports
        .found
        .retain(|import| !may_import(&modules[0], &import.of));
    imports.found.iter().map(Import::to_string).collect()
}

#[test]
fn no_module_imports_against_the_flow() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut faults, mut modules) = (Vec::new(), Vec::new());
    for entry in WalkDir::new(&src).sort_by_file_name() {
        let path = entry.unwrap().into_path();
        let file = path.strip_prefix(&src).unwrap();
        let is_a_root = file == Path::new("lib.rs") || file == Path::new("main.rs");
        if is_a_root || file.extension().is_none_or(|end| end != "rs") {
            continue;
        }
        modules.push(modules_of(file).remove(0));
        for fault in against_the_flow(file, &fs::read_to_string(&path).unwrap()) {
            faults.push(format!("src/{}:{fault}", file.display()));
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
    for (file, source, module) in [
        ("lower/types.rs", "use crate::generate::Output;", "generate"),
        (
            "lower/types.rs",
            "use crate::{Result, spec::{self}, generate as g};",
            "generate",
        ),
        (
            "lower/types.rs",
            "use super::super::generate::*;",
            "generate",
        ),
        ("lower/mod.rs", "use super::generate;", "generate"),
        ("names.rs", "mod tests { use super::super::spec; }", "spec"),
        ("names.rs", "fn f() { crate::spec::json::read(); }", "spec"),
        ("names.rs", "fn f(_: Vec<super::spec::Name>) {}", "spec"),
        (
            "names.rs",
            "fn f() { format!(\"{}\", g(crate::spec::SCHEMA)); }",
            "spec",
        ),
        (
            "names.rs",
            "macro_rules! m { () => { $crate::spec::SCHEMA }; }",
            "spec",
        ),
        ("names.rs", "use crate::*;", "*"),
        ("names.rs", "use crate as root;", "*"),
        ("lower/mod.rs", "use crate::merge::share;", "merge"),
        ("pipeline/mod.rs", "use crate::abi::Review;", "abi"),
        ("abi/mod.rs", "use crate::merge::resolve;", "merge"),
        ("cli/mod.rs", "use crate::unlisted;", "unlisted"),
    ] {
        let found = against_the_flow(Path::new(file), source);
        assert_eq!(found, [format!("1: {module}")], "{file}: {source}");
    }
}

#[test]
fn an_import_with_the_flow_or_within_a_module_passes() {
    let source = "
        use crate::{Result, model::Api};
        use super::generate;
        pub(crate) fn f() { crate::lower::g(); clap_complete::generate(); }
        mod tests { use super::*; }
    ";
    assert!(against_the_flow(Path::new("lower/types.rs"), source).is_empty());
}

#[test]
fn only_the_command_line_may_import_the_tools_that_read_results() {
    for tool in ["abi", "min_release", "report"] {
        let mut modules = LAYERS.concat();
        modules.retain(|module| may_import(module, tool));
        assert_eq!(modules, [tool, "cli"]);
    }
}
