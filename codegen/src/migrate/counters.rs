//! A `library.toml` of schema 1 guessed from its name that an enumerator counts the others, and so
//! may change its value. This makes that guess once, and lists the result under `types.moving`.

use std::collections::BTreeMap;

use toml_edit::{Array, ArrayOfTables, InlineTable, Item};

use crate::config::project::Project;
use crate::config::{Exception, ReleaseConfig};
use crate::edit::{Document, table_in};
use crate::names::words;
use crate::spec::{Enum, Enumerator, MergedSpec, Name};

const REASON: &str = "Unreviewed: by its name and place, each counts the other enumerators.";

const TOTALS: [&str; 6] = ["count", "end", "last", "max", "num", "total"];

/// Words of the values beside which one of [`TOTALS`] is a value like them.
const PEERS: [&str; 8] = [
    "avg", "average", "begin", "first", "mean", "min", "start", "sum",
];

/// Whether `name` sounds like a count, and no other enumerator differs from it just as `OP_MIN` does
/// from `OP_MAX`, or `SEEK_START` from `SEEK_END`.
fn sounds_like_a_count(item: &Enum, name: &str) -> bool {
    let own = words(name);
    let is_total = |word: &String| TOTALS.contains(&word.as_str());
    let is_peer = |other: &Enumerator| {
        let other = words(&other.name);
        let mut differences = own.iter().zip(&other).filter(|(a, b)| a != b);
        let first = differences.next();
        own.len() == other.len()
            && first.is_some_and(|(a, b)| is_total(a) && PEERS.contains(&b.as_str()))
            && differences.next().is_none()
    };
    own.iter().any(is_total) && !item.enumerators.iter().any(is_peer)
}

/// The enumerators but for a last one that only makes the enum 32 bits wide, as
/// `CUPTI_ACTIVITY_KIND_FORCE_INT = 0x7fffffff` does after `CUPTI_ACTIVITY_KIND_COUNT`.
fn without_widener(item: &Enum) -> &[Enumerator] {
    match &item.enumerators[..] {
        [others @ .., last] if [i32::MAX.into(), u32::MAX.into()].contains(&last.value) => others,
        all => all,
    }
}

/// Whether the enumerator at `index` seems to count those before it. It must be last, or have come
/// as the last and still end the sequence: 13.4 puts `…_RESERVED = 0x7f` after
/// `CUBLASLT_MATMUL_MATRIX_SCALE_END`.
fn counts(item: &Enum, index: usize, came_as_last: bool) -> bool {
    let Some(([.., before, it], after)) = without_widener(item).split_at_checked(index + 1) else {
        return false;
    };
    it.value == before.value + 1
        && after.iter().all(|later| later.value > it.value + 1)
        && (after.is_empty() || came_as_last)
        && sounds_like_a_count(item, &it.name)
}

/// An enumerator in one release.
struct Sighting {
    value: i128,
    is_last: bool,
    counts: bool,
}

/// Whether to list an enumerator, so that its enum keeps the forms that it had. If its value ever
/// changes, it must count on both sides of each change. If not, the release added last decides.
fn moves(sightings: &[Sighting]) -> bool {
    let changes = Vec::from_iter(sightings.windows(2).filter(|it| it[0].value != it[1].value));
    if changes.is_empty() {
        sightings.last().is_some_and(|it| it.counts)
    } else {
        changes.into_iter().flatten().all(|it| it.counts)
    }
}

fn guess<'a>(project: &Project, spec: &'a MergedSpec) -> Vec<&'a Name> {
    let library = &project.libraries[&spec.library];
    let mut by_name: BTreeMap<&Name, Vec<Sighting>> = BTreeMap::new();
    for release in ReleaseConfig::in_order_added(project.series_of(library).releases) {
        for item in spec.enums.iter().filter_map(|history| history.at(release)) {
            for (index, enumerator) in item.enumerators.iter().enumerate() {
                let sightings = by_name.entry(&enumerator.name).or_default();
                let is_last = index + 1 == without_widener(item).len();
                let came_as_last = sightings.first().map_or(is_last, |it| it.is_last);
                sightings.push(Sighting {
                    value: enumerator.value,
                    is_last,
                    counts: counts(item, index, came_as_last),
                });
            }
        }
    }
    let listed = &library.config.types.moving;
    by_name.retain(|name, it| moves(it) && Exception::reason_for(listed, name).is_none());
    by_name.into_keys().collect()
}

/// Adds the enumerators that seem to count to `document`, the `library.toml` of `spec`.
pub(super) fn record(project: &Project, spec: &MergedSpec, document: &mut Document) {
    let names = Array::from_iter(guess(project, spec).into_iter().map(|name| &**name));
    if names.is_empty() {
        return;
    }
    let mut entry = InlineTable::new();
    entry.insert("names", names.into());
    entry.insert("reason", REASON.into());
    let is_inline = document
        .toml
        .get("types")
        .is_some_and(Item::is_inline_table);
    let empty = match is_inline {
        true => toml_edit::value(Array::new()),
        false => Item::ArrayOfTables(ArrayOfTables::new()),
    };
    let types = table_in(document.toml.as_item_mut(), "types");
    let moving = types.entry("moving").or_insert(empty);
    if let Some(tables) = moving.as_array_of_tables_mut() {
        tables.push(entry.into_table());
    } else if let Some(values) = moving.as_array_mut() {
        values.push(entry);
    }
}
