//! What a baseline records of each public item.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::{Deserialize, Serialize};

use super::symbols::Symbol;
use crate::lower::promises::Promise;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Item {
    /// The path by which other items name it. A method or associated constant follows its type's.
    pub path: String,
    /// Its other paths.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub also: Vec<String>,
    /// Paths that are `type` aliases of it, which can't stand for a tuple struct's constructor.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub aliases: Vec<String>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub cfg: BTreeSet<String>,
    #[serde(flatten)]
    pub shape: Shape,
    /// What programs rely on beyond its shape, by topic. A baseline lists these apart.
    #[serde(skip)]
    pub promises: BTreeMap<String, Promise>,
    /// The modules of forms that its paths lie in. A baseline has an item for each.
    #[serde(skip)]
    pub form_modules: Vec<String>,
}

/// A type and a function may have the same path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Space {
    Type,
    Value,
}

/// Types are written with aliases expanded, and each defined type by its [`Item::path`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Shape {
    Mod {},
    /// Another crate, which the umbrella re-exports.
    Use(String),
    /// An alias of a type that is no item of this crate.
    Alias(String),
    Type(Definition),
    Fn(Function),
    /// The type and the value.
    Const(String, String),
    /// A Cargo feature, and those that it turns on.
    Feature(BTreeSet<String>),
    /// No item of Rust: it holds the promises of the manifest, or of the search for the library.
    Settings {},
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Function {
    #[serde(default, rename = "unsafe", skip_serializing_if = "std::ops::Not::not")]
    pub is_unsafe: bool,
    #[serde(default, rename = "const", skip_serializing_if = "std::ops::Not::not")]
    pub is_const: bool,
    #[serde(rename = "sig")]
    pub signature: String,
    /// For a function in `sys`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub symbol: Option<Symbol>,
    /// For a wrapper, the C functions that it calls.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub calls: BTreeSet<String>,
}

/// A struct, union or enum.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Definition {
    /// `struct`, `union` or `enum`, after its `repr` and before its generics.
    pub kind: String,
    /// Users may write it as a literal, or match all its variants.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub exhaustive: bool,
    /// It is defined in the crate of shared types.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub shared: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub layout: Option<Layout>,
    /// The layout on Windows, where it is another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub windows: Option<Layout>,
    pub traits: BTreeSet<String>,
    /// The public fields, or the variants.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub members: Vec<Member>,
}

/// Size and alignment, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Layout(pub u64, pub u64);

/// A name, a type, and the offset if the layout is known. For a variant, the type is all that
/// follows its name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Member(pub String, pub String, pub Option<u64>);

impl Item {
    pub(super) fn new(path: String, shape: Shape) -> Self {
        Self {
            path,
            also: Vec::new(),
            aliases: Vec::new(),
            cfg: BTreeSet::new(),
            shape,
            promises: BTreeMap::new(),
            form_modules: Vec::new(),
        }
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = &String> {
        [&self.path]
            .into_iter()
            .chain(&self.also)
            .chain(&self.aliases)
    }

    /// The namespace of its paths; none for a feature or for settings.
    pub(crate) fn space(&self) -> Option<Space> {
        match self.shape {
            Shape::Fn(_) | Shape::Const(..) => Some(Space::Value),
            Shape::Feature(_) | Shape::Settings {} => None,
            _ => Some(Space::Type),
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mod {} => f.write_str("mod"),
            Self::Use(path) => write!(f, "use {path}"),
            Self::Alias(ty) => write!(f, "type = {ty}"),
            Self::Type(definition) => f.write_str(&definition.kind),
            Self::Fn(function) => function.fmt(f),
            Self::Const(ty, value) => write!(f, "const {ty} = {value}"),
            Self::Settings {} => f.write_str("settings"),
            Self::Feature(enables) => write!(f, "feature = {:?}", Vec::from_iter(enables)),
        }
    }
}

impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let constness = if self.is_const { "const " } else { "" };
        let safety = if self.is_unsafe { "unsafe " } else { "" };
        write!(f, "{constness}{safety}{}", self.signature)
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "size {}, alignment {}", self.0, self.1)
    }
}

impl fmt::Display for Member {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.1.is_empty() {
            "no fields"
        } else {
            &self.1
        })?;
        self.2
            .map_or(Ok(()), |offset| write!(f, " at offset {offset}"))
    }
}
