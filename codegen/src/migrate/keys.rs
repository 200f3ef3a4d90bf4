//! The changes to a TOML file that need nothing but the file itself.

use toml_edit::{Array, Decor, Item, RawString, Table, TableLike};

use crate::config::SCHEMA;
use crate::edit::{Document, put};

/// Keys that no longer have an effect, each after its table.
const RETIRED: [(&str, &str); 2] = [("project", "embed_calls"), ("types", "all_shared")];

/// Raises a file of schema 1 to today's schema, and says whether it was one.
pub(super) fn raise_schema(document: &mut Document) -> bool {
    let is_first = document.toml.get("schema").and_then(Item::as_integer) == Some(1);
    if is_first {
        let top = document.toml.as_table_mut();
        put(top, "schema", i64::from(SCHEMA).into());
    }
    is_first
}

/// A `library.toml` of schema 1 had CUDA's conventions, unless it stated its own.
pub(super) fn state_conventions(document: &mut Document) {
    let list = |item: &str| toml_edit::value(Array::from_iter([item]));
    let conventions = Table::from_iter([
        ("addresses", list("*")),
        ("not_addresses", list("*int64*")),
        ("handles", list("*Handle")),
        ("output_words", list("occupancy")),
        ("symbols_end_in_release", toml_edit::value(true)),
    ]);
    let entry = document.toml.entry("conventions");
    entry.or_insert(Item::Table(conventions));
}

pub(super) fn remove_retired(document: &mut Document) {
    for (table, key) in RETIRED {
        let table = document.toml.get_mut(table);
        if let Some(table) = table.and_then(Item::as_table_like_mut) {
            remove(table, key);
        }
    }
}

/// Removes `key`. Comments above and beside it move to the first key that is left.
pub(super) fn remove(table: &mut dyn TableLike, key: &str) {
    let above = table.key(key).map_or("", |it| prefix(it.leaf_decor()));
    let value = table.get(key).and_then(Item::as_value);
    let beside = value.and_then(|it| it.decor().suffix()?.as_str());
    let lines = above.lines().chain(beside).map(str::trim);
    let comments = lines.filter(|line| line.starts_with('#'));
    let comments = String::from_iter(comments.flat_map(|line| [line, "\n"]));
    table.remove(key);
    if !comments.is_empty()
        && let Some((mut first, _)) = table.iter_mut().find(|(_, item)| item.is_value())
    {
        let joined = comments + prefix(first.leaf_decor());
        first.leaf_decor_mut().set_prefix(joined);
    }
}

fn prefix(decor: &Decor) -> &str {
    decor.prefix().and_then(RawString::as_str).unwrap_or("")
}
