//! Small Cargo packages in the scratch folder, and the peers that they depend on.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::context::Context;
use crate::{Result, files, process};

/// A program, in a workspace and with a target folder of its own.
pub struct Package {
    folder: PathBuf,
}

impl Package {
    /// Writes the package, and downloads what it depends on.
    pub fn new(cx: &Context, name: &str, dependencies: &str, source: &str) -> Result<Self> {
        let folder = cx.scratch.join(name);
        let manifest = format!(
            "[package]\nname = \"program\"\nedition = \"2024\"\n\n[workspace]\n\n\
             [profile.release]\nstrip = true\n\n[dependencies]\n{dependencies}"
        );
        files::write(&folder.join("Cargo.toml"), manifest)?;
        files::write(&folder.join("src/main.rs"), source)?;
        let package = Self { folder };
        process::output(&mut package.cargo(&["fetch"]))?;
        Ok(package)
    }

    pub fn cargo(&self, arguments: &[&str]) -> Command {
        let mut command = plain_cargo(&self.folder);
        // Cargo builds a registry's crates with lints capped and never incrementally. cuspan comes
        // from a path, so it is told to do the same for all.
        command.env("RUSTFLAGS", "--cap-lints=allow");
        command.env("CARGO_INCREMENTAL", "0").args(arguments);
        command
    }

    /// Puts a file beside `main.rs`.
    pub fn add_source(&self, name: &str, content: &str) -> Result<()> {
        files::write(&self.folder.join("src").join(name), content)
    }

    pub fn clean(&self) -> Result<()> {
        files::remove_folder(&self.folder.join("target"))
    }

    pub fn release_binary(&self) -> PathBuf {
        self.folder.join("target/release/program")
    }
}

pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

/// Cargo in `folder`, building in its `target`, without the variables that change or cache a build.
pub fn plain_cargo(folder: &Path) -> Command {
    let mut command = cargo();
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.ends_with("RUSTFLAGS") || text.starts_with("CARGO_PROFILE_") {
            command.env_remove(&name);
        }
    }
    command.current_dir(folder).env_remove("CARGO_INCREMENTAL");
    command.env("CARGO_TARGET_DIR", folder.join("target"));
    command.env("RUSTC_WRAPPER", "");
    command
}

/// A line of `[dependencies]` for this checkout's crate.
pub fn cuspan(cx: &Context, features: &[&str]) -> String {
    let path = toml::Value::from(cx.root.join("generated/cuspan").display().to_string());
    format!("cuspan = {{ path = {path}, default-features = false, features = {features:?} }}\n")
}

/// A line of `[dependencies]` for cudarc, loading at run time.
pub fn cudarc(libraries: &[&str]) -> String {
    cudarc_for("cuda-12080", libraries)
}

/// The same, with the feature of another release.
pub fn cudarc_for(release: &str, libraries: &[&str]) -> String {
    let features = [&["std", "dynamic-loading", release], libraries].concat();
    format!(
        "cudarc = {{ version = \"=0.19.10\", default-features = false, features = {features:?} }}\n"
    )
}
