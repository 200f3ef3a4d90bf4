//! Names, types, signatures and wrappers, decided and made into plain views for templates.

mod availability;
mod constants;
mod contents;
mod context;
mod descriptions;
mod distinct;
mod docs;
mod enums;
mod functions;
mod groups;
mod injection;
mod library;
mod loading;
mod manifest;
pub(crate) mod promises;
mod proposal;
mod records;
mod reexport;
pub mod rust;
mod shared_types;
mod sorted;
mod types;
mod workspace;
pub mod wrappers;

pub(crate) use contents::{CrateContents, LeftOut, MethodName};
pub(crate) use context::Context;
pub(crate) use descriptions::Undescribed;
pub(crate) use distinct::make_names_distinct;
pub(crate) use library::library;
pub(crate) use proposal::{Doubt, Entries, Proposal};
pub use rust::spell;
pub(crate) use workspace::workspace;
