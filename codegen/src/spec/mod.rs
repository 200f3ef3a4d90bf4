//! The serde data: what one release's headers declare, and the history of many.
//!
//! This module imports no other stage.

mod ctype;
mod items;
pub mod json;
mod merged;
mod names;
mod release;
mod validate;

pub use ctype::{Builtin, CType, Direction, Parameter, Signature};
pub(crate) use items::EntryPoint;
pub use items::{
    Alias, Constant, Enum, Enumerator, Field, Function, Record, RecordKind, RecordLayout,
    ReleaseSpec, Skipped, Typedef, Value, Variable,
};
pub use merged::MergedSpec;
pub(crate) use merged::{Declaration, History, Member, ParsedRelease, find_history};
pub use names::Name;
pub(crate) use names::{LibraryName, TypeName};
pub use release::Release;
pub(crate) use release::Update;
pub use validate::find;

/// The version of the JSON format of specs.
pub const SCHEMA: u32 = 1;
