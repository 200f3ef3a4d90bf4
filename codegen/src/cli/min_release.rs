//! `min-release`.

use std::path::PathBuf;

use super::{Access, Outcome, Session};
use crate::inspect::min_release::{Limit, min_release};
use crate::lower::call_index::Index;
use crate::pipeline::Specs;
use crate::project::Project;
use crate::{Result, generate};

#[derive(Debug, clap::Args)]
pub struct MinRelease {
    /// Rust files, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Exit with status 1 if the source needs a release newer than this: 12.4. For a library with
    /// releases of its own, give it again with the name: nccl=2.21
    #[arg(long, value_name = "RELEASE")]
    max: Vec<Limit>,
}

pub(super) fn run(session: &Session<'_>, arguments: &MinRelease) -> Result<Outcome> {
    let index = match (Project::find_root(&session.folder), session.host.calls) {
        (None, Some(embedded)) => Index::read(embedded)?,
        _ => {
            let (project, _lock) = session.open(Access::Read)?;
            let (specs, templates) = (Specs::committed(&project)?, session.templates(&project)?);
            let output = generate::generate(&project, &specs.merged, &templates, &|_| false)?;
            Index::new(&project, &output.crates)
        }
    };
    let (text, is_finding) =
        min_release(&index, &session.folder, &arguments.paths, &arguments.max)?;
    Ok(Outcome { text, is_finding })
}
