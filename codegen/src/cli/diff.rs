//! `diff`.

use super::regen::chosen;
use super::{Access, Outcome, Session};
use crate::Result;
use crate::inspect::report::{self, Printer, Side, Style};
use crate::pipeline::Specs;
use crate::spec::json;

#[derive(Debug, clap::Args)]
pub struct Diff {
    /// The release to start from: 12.9, or 12.9.1
    from: String,
    /// The release to compare it with, newer or older
    to: String,
    /// Only this library; may be given more than once
    #[arg(long = "lib", value_name = "LIBRARY", value_delimiter = ',')]
    libraries: Vec<String>,
    /// How to print the changes
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Format {
    Text,
    Markdown,
    Json,
}

pub(super) fn run(session: &Session<'_>, arguments: &Diff) -> Result<Outcome> {
    let (project, _lock) = session.open(Access::Read)?;
    let only = chosen(&project, &arguments.libraries)?;
    let (from, to) = (
        project.release(&arguments.from)?,
        project.release(&arguments.to)?,
    );
    let mut specs = Specs::committed(&project)?.merged;
    specs.retain(|spec| only.is_empty() || only.contains(&spec.library));
    let side = |release| Side {
        update: &project.releases.releases[&release].update,
        specs: &specs,
    };
    let diff = report::Diff::new(&project.releases.project.product, side(from), side(to));
    let mut printer = Printer::new(match arguments.format {
        Format::Text => Style::Text,
        Format::Markdown => Style::Markdown,
        Format::Json => return Ok(json::pretty(&diff).into()),
    });
    diff.write(&mut printer);
    Ok(printer.finish().into())
}
