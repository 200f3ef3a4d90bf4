//! The `[records]` table: what the methods of `owned` make of a struct or a union.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::spec::Name;

/// Every key but the first three is by field.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct RecordRules {
    /// The name of the Rust type that stands for it.
    pub view: Option<Name>,
    /// The one field that stands for it.
    pub only: Option<Name>,
    /// For a union, each variant of its view.
    pub cases: BTreeMap<Name, Case>,
    /// An array or a pointer, and the field that counts its elements.
    pub lists: BTreeMap<Name, Name>,
    /// A pointer under `lists`, and the field in which the caller says how many to make room for.
    pub rooms: BTreeMap<Name, Name>,
    /// A union and its tag: a field of this record or of one around it, or an output of the call.
    pub tags: BTreeMap<Name, Name>,
    /// The number that means "not available".
    pub none_if: BTreeMap<Name, i64>,
    /// The field whose status says whether this one was filled.
    pub valid_if: BTreeMap<Name, Name>,
    pub bools: Vec<Name>,
    /// Sixteen bytes that become text.
    pub uuids: Vec<Name>,
    pub hidden: Vec<Name>,
    pub rename: BTreeMap<Name, Name>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Case {
    /// The enumerator or constant that the tag equals.
    pub tag: Name,
    pub member: Name,
}

impl RecordRules {
    /// Each name that must be a field of the record.
    pub(crate) fn fields(&self) -> impl Iterator<Item = &Name> {
        let pairs = [&self.lists, &self.rooms, &self.valid_if].into_iter();
        (pairs.flatten().flat_map(|(one, other)| [one, other]))
            .chain(&self.only)
            .chain(self.cases.values().map(|it| &it.member))
            .chain(self.tags.keys())
            .chain(self.none_if.keys())
            .chain(self.rename.keys())
            .chain(
                [&self.bools, &self.uuids, &self.hidden]
                    .into_iter()
                    .flatten(),
            )
    }

    /// Whether `field` says how to read another one, so that no caller may choose it.
    pub(crate) fn describes_another(&self, field: &Name) -> bool {
        (self.lists.values().chain(self.tags.values())).any(|it| it == field)
    }
}
