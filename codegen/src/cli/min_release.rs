//! `min-release`.

use std::path::PathBuf;

use super::{Outcome, Session};
use crate::Result;
use crate::min_release::{Limit, min_release};

#[derive(Debug, clap::Args)]
pub struct MinRelease {
    /// Rust files of a Cargo package, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Exit with status 1 if the source needs a release newer than this: 12.4. For a library with
    /// releases of its own, give it again with the name: nccl=2.21
    #[arg(long, value_name = "RELEASE")]
    max: Vec<Limit>,
    /// More arguments for `cargo check`, such as --features or --target
    #[arg(last = true, value_name = "CARGO_ARGUMENT")]
    cargo: Vec<String>,
}

pub(super) fn run(session: &Session<'_>, arguments: &MinRelease) -> Result<Outcome> {
    let MinRelease { paths, max, cargo } = arguments;
    let (text, is_finding) = min_release(&session.folder, paths, max, cargo)?;
    Ok(Outcome { text, is_finding })
}
