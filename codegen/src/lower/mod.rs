//! Every decision about names, types, signatures and docs, made into plain views for templates.

pub mod call_index;
mod constants;
mod contents;
mod context;
mod docs;
mod functions;
mod library;
mod loading;
mod manifest;
mod records;
pub mod spell;
mod types;
mod workspace;
pub mod wrappers;

pub use contents::{CrateContents, WrapperName};
pub use context::Context;
pub use library::library;
pub use workspace::workspace;
