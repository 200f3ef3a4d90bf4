//! `spec`.

use super::{Access, Outcome, Session};
use crate::{Result, pipeline};

#[derive(Debug, clap::Args)]
pub struct Spec {
    /// The library's short name: nvrtc
    library: String,
    /// The release: 12.8, or 12.8.1
    release: String,
}

pub(super) fn run(session: &Session<'_>, arguments: &Spec) -> Result<Outcome> {
    let (project, _lock) = session.open(Access::Read)?;
    let library = project.library(&arguments.library)?;
    let release = project.series_of(library).release(&arguments.release)?;
    pipeline::spec_text(&project, library, release).map(Outcome::from)
}
