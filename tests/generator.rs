//! The generator's commands with the checkout's templates, for tests that run them elsewhere.
//!
//! Cargo builds only a package's own programs for its tests, so the `cuspan-codegen` in the target
//! folder may be stale or missing. This one never is.

use std::process::ExitCode;

use clap::Parser;
use cuspan_codegen::cli::{self, Cli, Host};

fn main() -> std::io::Result<ExitCode> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../templates"))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        files.push((name, std::fs::read_to_string(entry.path())?));
    }
    let templates: Vec<(&str, &str)> = files
        .iter()
        .map(|(name, text)| (&**name, &**text))
        .collect();
    let host = Host {
        program: "cuspan-codegen",
        templates: &templates,
    };
    Ok(cli::run(Cli::parse().command, host))
}
