//! What the specs say, for people and for their scripts: one item's history, and what changed
//! between two releases.

mod changes;
mod declarations;
mod diff;
mod history;
mod page;
mod search;

pub use diff::{Diff, Side};
pub use history::{history_json, history_text};
pub use page::{Page, Style};
pub use search::search;
