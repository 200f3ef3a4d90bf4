//! What was added, removed, deprecated and changed between two releases.

mod write;

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::changes::{Aspect, Change, Described, Kind};
use super::declarations::flattened;
use crate::spec::{Enumerator, Field, LibraryName, MergedSpec, Record, ReleaseSpec, Update, find};

#[derive(Debug, Serialize)]
pub(crate) struct Diff {
    product: String,
    from: Update,
    to: Update,
    libraries: Vec<LibraryDiff>,
}

/// One of the two releases, and the libraries in which to look for it.
#[derive(Clone, Copy)]
pub(crate) struct Side<'a> {
    pub update: &'a Update,
    pub specs: &'a [MergedSpec],
}

impl Side<'_> {
    pub(super) fn spec_of(self, library: &LibraryName) -> Option<ReleaseSpec> {
        let spec = self.specs.iter().find(|spec| spec.library == *library)?;
        spec.release(self.update.release())
    }
}

#[derive(Debug, Serialize)]
struct LibraryDiff {
    library: LibraryName,
    /// Those of the two releases whose headers of this library were not parsed.
    no_data: Vec<Update>,
    added: Vec<Item>,
    removed: Vec<Item>,
    deprecated: Vec<Item>,
    changed: Vec<Changed>,
}

#[derive(Debug, Serialize)]
struct Item {
    kind: Kind,
    name: String,
    declaration: String,
}

#[derive(Debug, Serialize)]
struct Changed {
    kind: Kind,
    name: String,
    #[serde(flatten)]
    change: Change,
}

impl Item {
    fn of(item: &impl Described) -> Self {
        Self {
            kind: item.kind(),
            name: item.name().into(),
            declaration: item.headline(),
        }
    }
}

/// The enumerators of all enums in one list, since an enumerator keeps its name if its enum is renamed.
fn enumerators(spec: &ReleaseSpec) -> Vec<Enumerator> {
    let items = spec.enums.iter().flat_map(|item| &item.enumerators);
    items.cloned().collect()
}

/// An anonymous member is listed only as fields of its holder.
fn records(spec: &ReleaseSpec) -> Vec<Record> {
    let fields = spec.records.iter().flat_map(Record::fields);
    let anonymous: BTreeSet<&str> = fields
        .filter(|it| it.name.is_none())
        .map(Field::label)
        .collect();
    let named = spec
        .records
        .iter()
        .filter(|it| !anonymous.contains(&*it.name));
    named
        .map(|it| flattened(it, &|name| find(&spec.records, name)))
        .collect()
}

impl LibraryDiff {
    fn new(library: &LibraryName, sides: [Side<'_>; 2]) -> Self {
        let sides = sides.map(|side| (side.update, side.spec_of(library)));
        let unparsed = sides.iter().filter(|(_, spec)| spec.is_none());
        let mut diff = Self {
            library: library.clone(),
            no_data: unparsed.map(|(update, _)| (*update).clone()).collect(),
            added: Vec::new(),
            removed: Vec::new(),
            deprecated: Vec::new(),
            changed: Vec::new(),
        };
        diff.no_data.dedup();
        if let [(_, Some(old)), (_, Some(new))] = &sides {
            diff.compare_specs(old, new);
        }
        diff
    }

    fn compare_specs(&mut self, old: &ReleaseSpec, new: &ReleaseSpec) {
        self.compare(&old.functions, &new.functions);
        self.compare(&old.variables, &new.variables);
        self.compare(&records(old), &records(new));
        self.compare(&old.enums, &new.enums);
        self.compare(&old.typedefs, &new.typedefs);
        self.compare(&enumerators(old), &enumerators(new));
        self.compare(&old.constants, &new.constants);
        self.compare(&old.aliases, &new.aliases);
        self.compare(&old.skipped, &new.skipped);
        let deprecated = new.functions.iter().filter(|function| {
            function.deprecated
                && find(&old.functions, &function.name).is_some_and(|was| !was.deprecated)
        });
        self.deprecated = deprecated.map(Item::of).collect();
        self.changed
            .retain_mut(|Changed { name, change, .. }| match change.what {
                Aspect::Deprecation => find(&new.functions, name).is_some_and(|it| !it.deprecated),
                // Enumerators are listed on their own, so only an enum's integer type is compared here.
                Aspect::Enumerators => {
                    (change.what, change.members) = (Aspect::Type, Vec::new());
                    change.old != change.new
                }
                _ => true,
            });
        self.changed.sort_by_key(|item| item.change.what);
        self.added.sort_by_key(|item| item.kind);
        self.removed.sort_by_key(|item| item.kind);
    }

    fn compare<T: Described>(&mut self, old: &[T], new: &[T]) {
        let mut gone: FxHashMap<&str, &T> = old.iter().map(|item| (item.name(), item)).collect();
        for item in new {
            match gone.remove(item.name()) {
                None => self.added.push(Item::of(item)),
                Some(before) if before == item => {}
                Some(before) => {
                    let changed = |change| Changed {
                        kind: item.kind(),
                        name: item.name().into(),
                        change,
                    };
                    self.changed
                        .extend(before.changes(item).into_iter().map(changed));
                }
            }
        }
        let mut gone = Vec::from_iter(gone.into_values());
        gone.sort_by_key(|item| item.name());
        self.removed.extend(gone.into_iter().map(Item::of));
    }
}

impl Diff {
    pub(crate) fn new(product: &str, from: Side<'_>, to: Side<'_>) -> Self {
        let compare = |spec: &MergedSpec| LibraryDiff::new(&spec.library, [from, to]);
        Self {
            product: product.into(),
            from: from.update.clone(),
            to: to.update.clone(),
            libraries: to.specs.iter().map(compare).collect(),
        }
    }
}
