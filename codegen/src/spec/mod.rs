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

pub use ctype::{Builtin, CType, Direction, NumberClass, Parameter, Signature};
pub use items::{
    Alias, Constant, EntryPoint, Enum, Enumerator, Field, Function, Record, RecordKind,
    RecordLayout, ReleaseSpec, Skipped, Typedef, Value, Variable,
};
pub use merged::{Declaration, History, Member, MergedSpec, ReleaseRead, find_history};
pub use names::{LibraryName, Name, TypeName};
pub use release::{Release, Update};
pub use validate::find;

/// The version of the JSON format of specs.
pub const SCHEMA: u32 = 1;
