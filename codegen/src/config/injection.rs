//! The `[injection]` table: a library with no file, whose functions a tool fills in at run time.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Exception, Word};
use crate::spec::Name;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Injection {
    /// What every function's name starts with.
    pub prefix: Name,
    /// The tables that a tool fills, by the enumerator with which it asks for each.
    pub tables: BTreeMap<Name, Table>,
    /// By function, the constant that it returns while no tool has filled it in. The default is zero.
    #[serde(default)]
    pub idle_results: BTreeMap<Name, Name>,
    /// The files `rust/<name>.rs` beside `library.toml`, which become modules of the crate.
    pub modules: BTreeMap<Word, Visibility>,
    /// The functions that get a safe wrapper.
    #[serde(default)]
    pub safe: Vec<Name>,
    /// Those that get an `unsafe` one.
    #[serde(default, rename = "unsafe")]
    pub unsafe_: Vec<Name>,
    /// Those that stay in `sys`.
    #[serde(default)]
    pub skip: Vec<Exception>,
    /// Other names for wrappers, by function.
    #[serde(default)]
    pub names: BTreeMap<Name, Name>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Table {
    /// The enumerator that numbers a function's slot has this in place of the function's prefix.
    pub slots: Name,
    /// The enumerator that counts the slots.
    pub size: Name,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Visibility {
    Private,
    Public,
    /// The module is private, and its public items are at the crate's root.
    Root,
}
