//! Whoever comes from cudarc finds each function of its `sys` modules here, or a reason.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::process::Command;

use cuspan_codegen::config::Exception;
use cuspan_codegen::spec::Release;
use serde::Deserialize;
use test_support::run;

use crate::workspace::{PROJECT, Subject, root, subject};

/// The source of the cudarc that the benchmarks are locked to.
fn source_folder() -> PathBuf {
    #[derive(Deserialize)]
    struct Metadata {
        packages: Vec<Package>,
    }
    #[derive(Deserialize)]
    struct Package {
        name: String,
        manifest_path: PathBuf,
    }
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "metadata",
        "--quiet",
        "--locked",
        "--format-version=1",
        "--manifest-path",
    ]);
    let text = run(cargo.arg(root().join("bench/Cargo.toml")));
    let metadata: Metadata = serde_json::from_str(&text).unwrap();
    let cudarc = metadata.packages.into_iter().find(|it| it.name == "cudarc");
    cudarc.unwrap().manifest_path.with_file_name("src")
}

/// The releases that a `cfg` names: `cuda-12040` is 12.4, and `nccl-02027` is 2.27.
fn releases_in(condition: &str) -> Vec<Release> {
    let release = |feature: &str| {
        let (product, digits) = feature.split_once('-')?;
        let number: u16 = digits.parse().ok()?;
        let step = if product == "cuda" { 10 } else { 1 };
        Some(Release::new(number / 1000, number % 1000 / step))
    };
    condition.split('"').filter_map(release).collect()
}

/// The C functions in `source` that some release from `oldest` on has.
fn functions(source: &str, oldest: Release) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for item in syn::parse_file(source).unwrap().items {
        let syn::Item::Fn(function) = item else {
            continue;
        };
        let conditions = function.attrs.iter().filter(|it| it.path().is_ident("cfg"));
        let conditions = conditions.map(|it| it.meta.require_list().unwrap().tokens.to_string());
        let releases = releases_in(&conditions.collect::<String>());
        let name = function.sig.ident.to_string();
        let is_its_loader = ["culib", "is_culib_present", "load"].contains(&&*name);
        if !is_its_loader && (releases.is_empty() || releases.iter().any(|it| *it >= oldest)) {
            names.insert(name);
        }
    }
    names
}

fn has(subject: &Subject, name: &str) -> bool {
    let mut functions = subject.api.functions.iter();
    functions.any(|it| *it.name == *name || it.aliases.iter().any(|alias| **alias == *name))
}

#[test]
fn every_function_of_cudarc_is_here_or_listed_with_its_reason() {
    let listed: BTreeMap<String, Vec<Exception>> =
        toml::from_str(include_str!("../data/not-from-cudarc.toml")).unwrap();
    let mut faults = Vec::new();
    let mut modules = 0;
    for entry in source_folder().read_dir().unwrap() {
        let folder = entry.unwrap().path();
        let Ok(source) = std::fs::read_to_string(folder.join("sys/mod.rs")) else {
            continue;
        };
        let module = folder.file_name().unwrap().to_str().unwrap();
        let ours = subject(if module == "cusolvermg" {
            "cusolver"
        } else {
            module
        });
        let oldest = PROJECT
            .series_of(ours.library)
            .releases
            .keys()
            .next()
            .unwrap();
        let theirs = functions(&source, *oldest);
        assert!(theirs.len() > 10, "only {theirs:?} in {module}");
        let absent: Vec<&String> = theirs.iter().filter(|name| !has(ours, name)).collect();
        let reasons = listed.get(module).map_or(&[][..], Vec::as_slice);
        let unlisted = absent
            .iter()
            .filter(|name| Exception::reason_for(reasons, name).is_none());
        faults.extend(unlisted.map(|name| format!("{module}: {name} is absent")));
        let needless =
            Exception::patterns(reasons).filter(|it| !absent.iter().any(|name| it.matches(name)));
        faults.extend(needless.map(|it| format!("{module}: {} needs no reason", it.as_str())));
        println!(
            "{module}: {} of {}",
            theirs.len() - absent.len(),
            theirs.len()
        );
        modules += 1;
    }
    assert!(modules >= 16, "only {modules} modules were found");
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_function_counts_if_any_release_from_our_oldest_has_it() {
    let source = r#"
        #[cfg(any(feature = "cuda-11080", feature = "cuda-12030"))] pub unsafe fn gone() {}
        #[cfg(any(feature = "cuda-12030", feature = "cuda-12040"))] pub unsafe fn kept() {}
        pub unsafe fn always() {}
    "#;
    let found = functions(source, Release::new(12, 4));
    assert_eq!(Vec::from_iter(found), ["always", "kept"]);
    assert_eq!(
        releases_in(r#"feature = "nccl-02027""#),
        [Release::new(2, 27)]
    );
}
