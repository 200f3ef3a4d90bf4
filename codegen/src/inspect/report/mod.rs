//! What the specs say, for people and for their scripts: one item's history, and what changed
//! between two releases.

mod changes;
mod decisions;
mod declarations;
mod diff;
mod history;
mod printer;
mod search;

pub(crate) use decisions::{Decision, write_decisions};
pub(crate) use diff::{Diff, Side};
pub(crate) use history::{history_json, history_text};
pub(crate) use printer::{Printer, Style};
pub(crate) use search::search;
