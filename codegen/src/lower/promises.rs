//! What programs rely on and no signature shows, such as which status is a success.
//!
//! `abi check` keeps these in the baselines. They are worded from the typed data and never from
//! rendered code, and count parameters from 1, so a template or a parameter's name can't change one.

use semver::Version;
use serde::{Deserialize, Serialize};

use crate::model::{Api, Place, TypeKind};
use crate::names;
use crate::spec::{Release, Value};

/// A value, and the way in which it may change without breaking a program.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Promise {
    /// Entries may be added. Those that are there must stay, in their order.
    Has(Vec<String>),
    /// The first entry that applies decides, so others may be added only at the end.
    Tries(Vec<String>),
    /// A library's own versions, ascending. Each must go on leading to its release.
    Versions(Vec<(Version, Release)>),
    /// A condition for a call to work. It may be lifted.
    Demands(String),
    /// A bound, which may rise or be lifted.
    UpTo(u64),
    /// A value that follows the newest release, as a struct's own size does.
    Moves(String),
    /// Names, with spaces between. Any may change, but no two may trade places.
    Order(String),
    /// It may not change, appear or go.
    #[serde(untagged)]
    Is(String),
}

impl Promise {
    pub(crate) fn is(value: impl ToString) -> Self {
        Self::Is(value.to_string())
    }

    pub(crate) fn has(entry: impl ToString) -> Self {
        Self::Has(vec![entry.to_string()])
    }
}

/// The public item that a promise is about, by one of its paths.
#[derive(Clone, Debug)]
pub(crate) enum Subject {
    Function(String),
    Type(String),
    Method {
        of: String,
        name: String,
    },
    /// A field or a variant.
    Member {
        of: String,
        name: String,
    },
}

impl Subject {
    pub(crate) fn in_sys(name: &str, place: Place) -> Self {
        Self::Function(super::spell::path(name, place).to_string())
    }

    pub(crate) fn wrapper(name: &str, place: Place) -> Self {
        Self::Function(place.paths("", name).swap_remove(0))
    }

    pub(crate) fn method(of: &str, name: &str) -> Self {
        let (of, name) = (of.into(), names::identifier(name));
        Self::Method { of, name }
    }

    pub(crate) fn member(of: &str, name: &str) -> Self {
        let (of, name) = (of.into(), names::identifier(name));
        Self::Member { of, name }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Promised {
    pub subject: Subject,
    /// What the value is, in a word or two. Baselines hold it, so it must stay as it is.
    pub topic: String,
    pub promise: Promise,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Promises(pub Vec<Promised>);

impl Promises {
    pub(crate) fn add(&mut self, subject: &Subject, topic: &str, promise: Promise) {
        self.0.push(Promised {
            subject: subject.clone(),
            topic: topic.into(),
            promise,
        });
    }
}

/// What the enumerator or constant `name` stands for: its value, so that another name for that
/// value is no change. One whose value moves goes by its name.
pub(crate) fn meaning(api: &Api, name: &str) -> String {
    let mut enumerators = api.types.iter().flat_map(|def| match &def.kind {
        TypeKind::Enum(def) => &def.enumerators[..],
        _ => &[],
    });
    if let Some(found) = enumerators.find(|it| *it.name == *name && !it.moves) {
        return found.value.to_string();
    }
    let mut constants = api.constants.iter();
    match constants.find(|it| *it.name == *name && !it.moves) {
        Some(constant) => written(&constant.value),
        None => name.into(),
    }
}

pub(crate) fn written(value: &Value) -> String {
    match value {
        Value::Integer(number) => number.to_string(),
        Value::Float(number) => format!("{number:?}"),
        Value::Text(text) => format!("{text:?}"),
    }
}
