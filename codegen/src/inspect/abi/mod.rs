//! The baseline of each crate's public API and C ABI, and the verdict on a change to it.
//!
//! The API is read from the rendered source, so that a template's mistake shows too. The model says
//! which values may move and which layouts may grow, and what each item promises beyond its signature.

mod allowances;
mod baseline;
mod changes;
mod compare;
mod item;
mod manifest;
mod promises;
mod read;
mod releases;
mod symbols;

use std::path::{Path, PathBuf};

use crate::generate::Output;
use crate::project::Project;
use crate::text::{counted, slashed};
use crate::tree::{self, Fault, Files, Lock};
use crate::{ErrorKind, Result};
use allowances::Allowances;
use baseline::{Baseline, Crate};
use changes::{Change, Changes};
use releases::Releases;
pub(crate) use releases::is_told;

/// A short report lists no more compatible changes than this for one crate.
const SHORT_LIST: usize = 12;

/// What `abi check` says of `output`, in short, and whether it finds a break.
pub(crate) fn verdict(project: &Project, output: &Output) -> Result<(String, bool)> {
    let review = Review::new(project, output)?;
    Ok((review.report(Detail::Breaks), review.is_broken()))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    /// Compatible changes are only counted.
    Breaks,
    /// Long lists of compatible changes are counted.
    Short,
    Full,
}

/// How a baseline stands to its crate.
enum State {
    Missing,
    /// With no changes, only its list of releases or a spelling is out of date.
    Differs(Changes),
    /// Its seal is broken, so it proves nothing.
    Edited,
}

/// Every baseline that is not as `abi accept` would write it.
pub(crate) struct Review {
    crates: Vec<(Crate, State)>,
    /// Files that belong to no crate, and whether each is sealed.
    strays: Vec<(PathBuf, bool)>,
    total: usize,
}

impl Review {
    pub(crate) fn new(project: &Project, output: &Output) -> Result<Self> {
        let mut present = baseline::crates(project, output)?;
        let files: Files = present
            .iter()
            .map(|it| (baseline::path_of(&it.name), it.text.clone()))
            .collect();
        let mut review = Self {
            crates: Vec::new(),
            strays: Vec::new(),
            total: files.len(),
        };
        for finding in tree::compare(&project.root, &files, &[baseline::FOLDER.into()])? {
            let is_its = |it: &Crate| baseline::path_of(&it.name) == finding.path;
            let Some(at) = present.iter().position(is_its) else {
                review
                    .strays
                    .push((finding.path, finding.fault == Fault::Stray { sealed: true }));
                continue;
            };
            let now = present.swap_remove(at);
            let parsed = finding
                .found
                .as_ref()
                .map(|text| Baseline::parse(&finding.path, text));
            let state = match parsed {
                None => State::Missing,
                Some(Err(error)) if error.kind() == ErrorKind::Schema => return Err(error),
                Some(_) if finding.is_hand_edit() => State::Edited,
                Some(old) => {
                    let (old, allowances) = (
                        old?,
                        Allowances::new(&output.crates, now.library.as_deref()),
                    );
                    State::Differs(compare::compare(
                        &old.items,
                        &old.comparable(&now.items),
                        &Releases::new(&old.releases, project, output, now.library.as_deref()),
                        &allowances,
                    ))
                }
            };
            review.crates.push((now, state));
        }
        Ok(review)
    }

    /// A sealed stray is the baseline of a crate that is gone.
    fn breaks(&self) -> usize {
        let changed = self.crates.iter().map(|(_, state)| match state {
            State::Differs(changes) => changes.breaks(),
            _ => 0,
        });
        changed.sum::<usize>() + self.strays.iter().filter(|(_, sealed)| *sealed).count()
    }

    fn edits(&self) -> usize {
        self.crates
            .iter()
            .filter(|(_, state)| matches!(state, State::Edited))
            .count()
    }

    /// Whether there is a break, or an edit that may hide one.
    pub(crate) fn is_broken(&self) -> bool {
        self.breaks() + self.edits() > 0
    }

    pub(crate) fn is_exact(&self) -> bool {
        self.crates.is_empty() && self.strays.is_empty()
    }

    /// Whether `abi accept` would write anything.
    pub(crate) fn is_behind(&self) -> bool {
        !self.crates.is_empty()
    }

    pub(crate) fn report(&self, detail: Detail) -> String {
        let mut text = String::new();
        for (now, state) in &self.crates {
            let path = slashed(&baseline::path_of(&now.name));
            text += &match state {
                State::Missing => format!("{path}: behind: there is no baseline yet\n"),
                State::Edited => format!(
                    "{path}: edited by hand: its seal does not hold; restore it from version control\n"
                ),
                State::Differs(changes) if changes.0.is_empty() => {
                    format!("{path}: behind, with no change to the API\n")
                }
                State::Differs(changes) => list(&now.name, changes, detail),
            };
        }
        for (path, sealed) in &self.strays {
            let what = if *sealed {
                "its crate is gone, which is a break"
            } else {
                "it is no baseline; move or delete it"
            };
            text += &format!("{}: stray: {what}\n", slashed(path));
        }
        text + &match (self.breaks(), self.edits(), self.crates.len()) {
            (0, 0, 0) => format!("no break: {} up to date\n", counted(self.total, "baseline")),
            (0, 0, behind) => format!("no break: {} behind\n", counted(behind, "baseline")),
            (0, edits, _) => format!(
                "no verdict: {} edited by hand\n",
                counted(edits, "baseline")
            ),
            (breaks, ..) => format!("{}\n", counted(breaks, "breaking change")),
        }
    }

    /// Writes the baselines, and says which version bumps the changes need.
    pub(crate) fn accept(&self, lock: &Lock) -> Result<String> {
        let paths: Vec<PathBuf> = self
            .crates
            .iter()
            .map(|(it, _)| baseline::path_of(&it.name))
            .collect();
        let writes = paths
            .iter()
            .zip(&self.crates)
            .map(|(path, (it, _))| (&**path, &*it.text));
        let removals: Vec<&Path> = self
            .strays
            .iter()
            .filter(|it| it.1)
            .map(|it| &*it.0)
            .collect();
        lock.apply(&Vec::from_iter(writes), &removals)?;

        let mut text = format!(
            "{} written, {} removed\n",
            counted(paths.len(), "baseline"),
            removals.len()
        );
        let mut needs_bump = false;
        for (Crate { name, version, .. }, state) in &self.crates {
            let is_breaking = match state {
                State::Differs(changes) if !changes.0.is_empty() => changes.breaks() > 0,
                State::Edited => true,
                _ => continue,
            };
            let (part, next) = changes::bump(version, is_breaking);
            text +=
                &format!("{name} needs a {part} version bump: {next}, if {version} is published\n");
            needs_bump = true;
        }
        if !needs_bump {
            text += "no version bump is needed\n";
        }
        Ok(text)
    }
}

/// Breaks come first and are never left out; additions come last.
fn list(name: &str, changes: &Changes, detail: Detail) -> String {
    let (breaks, compatible) = (changes.breaks(), changes.0.len() - changes.breaks());
    let mut text = format!("{name}: {breaks} breaking, {compatible} compatible\n");
    let mut sorted: Vec<&Change> = changes.0.iter().collect();
    sorted.sort_by_key(|change| (!change.is_breaking, change.is_addition()));
    let additions = sorted.iter().filter(|it| it.is_addition()).count();
    let shown = match detail {
        Detail::Short if compatible > SHORT_LIST => breaks + SHORT_LIST.min(compatible - additions),
        Detail::Breaks => breaks,
        _ => sorted.len(),
    };
    text.extend(sorted[..shown].iter().map(ToString::to_string));
    if detail == Detail::Breaks {
        return text;
    }
    match (sorted.len() - shown)
        .checked_sub(additions)
        .filter(|_| shown < sorted.len())
    {
        None => text,
        Some(0) => {
            text + &format!(
                "  compatible: {}, which `abi check` lists\n",
                counted(additions, "addition")
            )
        }
        Some(more) => {
            text + &format!(
                "  compatible: {} and {}, which `abi check` lists\n",
                counted(more, "more change"),
                counted(additions, "addition")
            )
        }
    }
}
