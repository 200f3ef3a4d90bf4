//! The text of one crate's snapshot.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::{Value, json};
use xshell::{Shell, cmd};

use crate::Result;

/// No program on stable Rust can name these traits, and they come and go with the toolchain.
const UNSTABLE_TRAITS: [&str; 3] = ["::Freeze ", "::UnsafeUnpin ", "::StructuralPartialEq "];

/// The part of the output of `cargo metadata` that is needed here.
#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
    target_directory: PathBuf,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    edition: String,
    rust_version: Option<String>,
    features: BTreeMap<String, Vec<String>>,
}

/// What the manifest of `package` promises, and then each public item, one to a line.
pub fn describe(root: &Path, package: &str) -> Result<String> {
    let shell = Shell::new()?;
    shell.change_dir(root);
    let cargo = std::env::var_os("CARGO").unwrap_or("cargo".into());
    let metadata = cmd!(shell, "{cargo} metadata --format-version 1 --no-deps").read()?;
    let metadata: Metadata = serde_json::from_str(&metadata)?;
    let manifest = (metadata.packages.iter().find(|it| it.name == package))
        .ok_or_else(|| format!("the workspace has no package `{package}`"))?;

    // Rustdoc's JSON is unstable. The variable lets a stable toolchain write it. Build scripts
    // run again when it changes, so this build is kept apart from the others.
    let target = metadata.target_directory.join("snapshots");
    cmd!(shell, "{cargo} rustdoc --quiet --lib --all-features")
        .arg("--target-dir")
        .arg(&target)
        .args(["--package", package, "--"])
        .args(["-Z", "unstable-options", "--output-format", "json"])
        .arg("--document-hidden-items")
        .env("RUSTC_BOOTSTRAP", "1")
        .quiet()
        .run()?;
    let json = format!("doc/{}.json", package.replace('-', "_"));
    let json = target.join(json);
    let visible = json.with_extension("visible.json");
    shell.write_file(&visible, without_hidden_items(&shell.read_file(&json)?)?)?;
    let api = public_api::Builder::from_rustdoc_json(visible)
        .omit_blanket_impls(true)
        .build()
        .map_err(|cause| {
            format!(
                "cannot read rustdoc's JSON for {package}: {cause}\n\
                 update `public-api` in tests/snapshots/Cargo.toml to a version for this toolchain"
            )
        })?;

    let mut text = describe_manifest(manifest)?;
    for item in api.items() {
        let line = item.to_string();
        if !UNSTABLE_TRAITS.iter().any(|name| line.contains(name)) {
            writeln!(text, "{line}")?;
        }
    }
    Ok(text)
}

/// Removes the items that are `#[doc(hidden)]` themselves. Rustdoc would also remove all that is
/// within a hidden module, even a type that the crate re-exports for its users.
fn without_hidden_items(json: &str) -> Result<String> {
    let mut document: Value = serde_json::from_str(json)?;
    let hidden = json!({"other": "#[doc(hidden)]"});
    let is_hidden = |item: &Value| {
        item["attrs"]
            .as_array()
            .is_some_and(|it| it.contains(&hidden))
    };
    if let Some(Value::Object(index)) = document.get_mut("index") {
        index.retain(|_, item| !is_hidden(item));
    }
    Ok(document.to_string())
}

fn describe_manifest(package: &Package) -> Result<String> {
    let mut text = format!("edition {}\n", package.edition);
    if let Some(version) = &package.rust_version {
        writeln!(text, "rust-version {version}")?;
    }
    for (feature, enables) in &package.features {
        // Which dependencies a feature needs is not part of the API.
        let is_own = |name: &&String| package.features.contains_key(*name);
        let own: Vec<&String> = enables.iter().filter(is_own).collect();
        writeln!(text, "feature {feature} = {own:?}")?;
    }
    Ok(text)
}
