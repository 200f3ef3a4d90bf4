//! The installed program: the commands, with the templates built in.

use std::process::ExitCode;

use clap::Parser;
use cuspan_codegen::cli::{self, Cli, Host};
use include_dir::{Dir, include_dir};

/// Parsing and printing Rust is mostly small allocations.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

static TEMPLATES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");

fn main() -> ExitCode {
    let files = TEMPLATES.files();
    let templates: Vec<_> = files
        .filter_map(|file| Some((file.path().to_str()?, file.contents_utf8()?)))
        .collect();
    let host = Host {
        program: "cuspan-codegen",
        templates: &templates,
    };
    cli::run(Cli::parse().command, host)
}
