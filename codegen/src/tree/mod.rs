//! The one place that compares generated files with the disk, and writes them.

mod compare;
mod journal;
mod links;
mod lock;
mod report;
mod step;
mod strays;

use std::collections::BTreeMap;
use std::path::PathBuf;

pub(crate) use compare::{Fault, Finding, compare, refuse_hand_edits};
pub(crate) use lock::Lock;

/// Sealed text by its path from the project's root.
pub(crate) type Files = BTreeMap<PathBuf, String>;
