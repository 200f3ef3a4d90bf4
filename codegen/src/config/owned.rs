//! The `[owned.<Type>]` tables: types that own a handle, and their methods.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::{Attributes, Line, Role, Word};
use crate::spec::Name;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct OwnedType {
    /// The first sentence of its docs.
    pub about: Line,
    /// The typedef that it holds. Without one it stands for a state, such as "NVML is initialised".
    pub handle: Option<Name>,
    /// It holds a `void *`, which has no typedef: a method's first such parameter is its receiver.
    #[serde(default)]
    pub pointer: bool,
    /// The functions that give a new one, which must be freed.
    #[serde(default)]
    pub made_by: Vec<Name>,
    pub free: Option<Name>,
    /// A parameter of `made_by` that `free` takes too, so that the type must remember it.
    pub keeps: Option<Name>,
    /// The type of which one must outlive it.
    pub needs: Option<Name>,
    /// The function that makes the handle current on a thread. It is called before every method,
    /// of this type and of those that need it.
    pub enter: Option<Name>,
    /// The library keeps its state in the driver's context that is current when it is made. The type
    /// keeps that context alive. It enters it for every method, and so do the types that need it.
    #[serde(default)]
    pub context: bool,
    /// After this method, whatever it returned, those that take `&mut self` are refused.
    pub finished_by: Option<Name>,
    /// The function that gives the log, which every error then holds.
    pub log: Option<Name>,
    #[serde(default)]
    pub threads: Threads,
    /// Words of a wrapper's name that the receiver makes redundant.
    #[serde(default)]
    pub words: Vec<Word>,
    #[serde(default)]
    pub safe: Vec<Method>,
    #[serde(default)]
    pub safe_mut: Vec<Method>,
    #[serde(default, rename = "unsafe")]
    pub unsafe_shared: Vec<Method>,
    #[serde(default)]
    pub unsafe_mut: Vec<Method>,
    #[serde(default)]
    pub attributes: Vec<Attributes>,
    /// Another type of the same handle, whose attributes it has too.
    pub attributes_of: Option<Name>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Threads {
    /// It stays on the thread that made it.
    #[default]
    One,
    /// It may move to another thread.
    Send,
    /// Several threads may use it at once.
    Sync,
}

/// Written as a function's name, or as a table of these keys.
#[derive(Clone, Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub(crate) struct Method {
    /// Its name, or the key of one form: `v13_4::cuFileGetStatsL1`.
    pub function: String,
    pub name: Option<Name>,
    /// The other version of the function's struct that it passes.
    pub version: Option<Name>,
    /// Where it differs from the wrapper, by parameter.
    #[serde(default)]
    pub with: BTreeMap<Name, With>,
    /// What the bytes that it returns are.
    pub returns: Option<Content>,
    /// The fields of its struct that become arguments. The method then builds the struct.
    pub takes: Option<Vec<Name>>,
    /// Outputs that are truth values.
    #[serde(default)]
    pub bools: Vec<Name>,
    /// What a caller of an `unsafe` method must see to, beyond what its parameters show.
    pub requires: Option<Line>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) enum With {
    Role(Role),
    /// `= 0`.
    Number(i64),
    /// `= NVJITLINK_INPUT_PTX`.
    Enumerator(Name),
    /// Bytes that the library trusts, taken as a type that vouches for them.
    Content(Content),
}

/// `Text` is `str`. The others are types of `cuspan_loader::code`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Content {
    Text,
    Cubin,
    Fatbin,
    LtoIr,
}

impl TryFrom<String> for With {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if let Some(value) = text.strip_prefix('=').map(str::trim) {
            let name = || value.parse().map(Self::Enumerator);
            let parsed = value.parse().map(Self::Number).or_else(|_| name());
            return parsed.map_err(|_| format!("{value:?} is no number and no enumerator"));
        }
        let as_content = de::value::StrDeserializer::<de::value::Error>::new(&text);
        match Content::deserialize(as_content) {
            Ok(content) => Ok(Self::Content(content)),
            Err(_) => text.parse().map(Self::Role),
        }
    }
}

impl<'de> Deserialize<'de> for Method {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NameOrTable)
    }
}

/// Unlike an untagged enum, it keeps the message of an error within the table.
struct NameOrTable;

impl<'de> Visitor<'de> for NameOrTable {
    type Value = Method;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a function's name, or a table with the key `function`")
    }

    fn visit_str<E: de::Error>(self, function: &str) -> Result<Method, E> {
        Ok(Method::plain(function))
    }

    fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<Method, A::Error> {
        Method::deserialize(MapAccessDeserializer::new(table))
    }
}

impl OwnedType {
    pub(crate) fn methods(&self) -> impl Iterator<Item = &Method> {
        [
            &self.safe,
            &self.safe_mut,
            &self.unsafe_shared,
            &self.unsafe_mut,
        ]
        .into_iter()
        .flatten()
    }
}

impl Method {
    pub(crate) fn plain(function: &str) -> Self {
        Self {
            function: function.into(),
            name: None,
            version: None,
            with: BTreeMap::new(),
            returns: None,
            takes: None,
            bools: Vec::new(),
            requires: None,
        }
    }
}
