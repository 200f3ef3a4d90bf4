//! The one place that compares generated files with the disk, and writes them.

mod compare;
mod report;
mod write;

use std::collections::BTreeMap;
use std::path::PathBuf;

pub(crate) use compare::{Fault, Finding, compare, refuse_hand_edits};
pub(crate) use write::Lock;

/// Sealed text by its path from the project's root.
pub(crate) type Files = BTreeMap<PathBuf, String>;
