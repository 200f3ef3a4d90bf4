//! From the specs of single releases to one API. There are three jobs, in this order:
//!
//! 1. [`merge`] joins the releases of one library into a history. It records facts, and decides
//!    nothing.
//! 2. [`resolve`] decides from that history which forms each item has, and gives the library's
//!    [`Api`](crate::model::Api).
//! 3. [`share`] finds the types that several libraries have, so that each is one Rust type.
//!
//! `docs/maintainers/merging.md` has each rule with an example.

mod forms;
mod history;
mod sharing;

pub use forms::resolve;
pub use history::merge;
pub use sharing::{owners_by_tag, share};
