//! Joins releases into a history, and decides each item's forms.
//!
//! Forms follow from types and layouts alone. Releases are counted by their index in the merged
//! spec throughout this module.

mod compatibility;
mod constants;
mod definitions;
mod entities;
mod fields;
mod functions;
mod naming;
mod splits;

use std::ops::Range;

use crate::Result;
use crate::model::{Api, Lifetime, Place};
use crate::project::Library;
use crate::spec::{MergedSpec, Release};

/// The API of all releases of `library`, with names settled as of `settled`.
pub fn resolve(spec: &MergedSpec, library: &Library, settled: Release) -> Result<Api> {
    let timeline = Timeline {
        releases: spec.releases.iter().map(|read| read.release).collect(),
        settled,
    };
    let mut graph = entities::Graph::new(spec, &library.config.types, &timeline);
    graph.check_config(library)?;
    splits::decide(&mut graph);
    let mut builder = definitions::Builder::new(&graph, library)?;
    builder.api.functions = functions::forms(&builder);
    builder.api.variables = functions::variables(&builder);
    builder.api.constants = constants::forms(&builder);
    Ok(builder.api)
}

/// The releases that were read of one library.
struct Timeline {
    releases: Vec<Release>,
    settled: Release,
}

impl Timeline {
    fn all(&self) -> Range<usize> {
        0..self.releases.len()
    }

    /// The lifetime of something that the releases in `present` have.
    fn lifetime(&self, present: impl IntoIterator<Item = usize>) -> Lifetime {
        let widen =
            |(first, last): (usize, usize), index: usize| (first.min(index), last.max(index));
        let (first, last) = present
            .into_iter()
            .fold((self.releases.len() - 1, 0), widen);
        Lifetime {
            introduced: self.releases[first],
            or_earlier: first == 0,
            removed: self.releases.get(last + 1).copied(),
        }
    }

    /// Where form number `form` lives, of an item whose forms are in the releases of `runs`.
    fn place(&self, runs: &[Vec<usize>], form: usize) -> Place {
        let since = self.releases[runs[form][0]];
        match runs.get(1) {
            None => Place::Root,
            Some(second) if form == 0 && self.releases[second[0]] > self.settled => {
                Place::RootAndForm(since)
            }
            Some(_) => Place::Form(since),
        }
    }

    /// The releases of `run` in the order in which their spellings win: the newest as of settling
    /// first, so that a later release changes nothing that a program may have used.
    fn by_precedence(&self, run: &[usize]) -> Vec<usize> {
        let (settled, later) =
            run.split_at(run.partition_point(|&at| self.releases[at] <= self.settled));
        settled.iter().rev().chain(later).copied().collect()
    }
}

/// Cuts `present` wherever `differs` says so of two neighbours.
fn runs(
    present: impl IntoIterator<Item = usize>,
    mut differs: impl FnMut(usize, usize) -> bool,
) -> Vec<Vec<usize>> {
    let present: Vec<usize> = present.into_iter().collect();
    present
        .chunk_by(|&old, &new| !differs(old, new))
        .map(Vec::from)
        .collect()
}
