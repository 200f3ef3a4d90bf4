//! The `[[owned.<Type>.attributes]]` tables: the type of each attribute that C passes as `void *`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Line, Word};
use crate::spec::Name;

/// The attributes that one enum names.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Attributes {
    pub get: Name,
    pub set: Option<Name>,
    /// The first of these that an enumerator begins with is left out of its getter's name.
    #[serde(default)]
    pub prefixes: Vec<Word>,
    /// The library locks for itself, so setters take `&self`.
    #[serde(default)]
    pub shared: bool,
    #[serde(default)]
    pub read_write: BTreeMap<Name, ValueType>,
    #[serde(default)]
    pub read_only: BTreeMap<Name, ValueType>,
    /// Enumerators that get no method, each with the reason.
    #[serde(default)]
    pub left_out: BTreeMap<Name, Line>,
    /// Getters' names, where the enumerator gives a poor one.
    #[serde(default)]
    pub names: BTreeMap<Name, Name>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) enum ValueType {
    /// `u64`, or `cublasLtEpilogue_t`.
    Plain(Name),
    /// `bool as i32`: the type in Rust, and the integer that C holds it in.
    HeldAs { shown: Name, held: Name },
    /// `[cublasLtMatmulTile_t]`.
    List(Name),
    /// `*const void` or `*mut void`.
    Pointer { is_const: bool },
}

impl TryFrom<String> for ValueType {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let name = |part: &str| {
            part.parse::<Name>().map_err(|_| {
                format!(
                    "{text:?} is no attribute's type; write one like `u64`, `bool as i32`, \
                     `[u32]` or `*const void`"
                )
            })
        };
        let words: Vec<&str> = text.split_whitespace().collect();
        Ok(match words[..] {
            ["*const", "void"] => Self::Pointer { is_const: true },
            ["*mut", "void"] => Self::Pointer { is_const: false },
            [shown, "as", held] => Self::HeldAs {
                shown: name(shown)?,
                held: name(held)?,
            },
            _ => match text.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
                Some(element) => Self::List(name(element)?),
                None => Self::Plain(name(&text)?),
            },
        })
    }
}
