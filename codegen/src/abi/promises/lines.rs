//! The list `promises` of a baseline, which has a line for each item that makes any.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::abi::item::{Item, Shape, Space};
use crate::lower::promises::Promise;

#[derive(Serialize, Deserialize)]
pub(in super::super) struct Line {
    of: String,
    /// A type and a function may have the same path.
    #[serde(default, rename = "type", skip_serializing_if = "std::ops::Not::not")]
    is_type: bool,
    #[serde(flatten)]
    by_topic: BTreeMap<String, Promise>,
}

pub(in super::super) fn of(items: &[Item]) -> impl Iterator<Item = Line> {
    let promising = items.iter().filter(|it| !it.promises.is_empty());
    promising.map(|item| Line {
        of: item.path.clone(),
        is_type: is_type(item),
        by_topic: item.promises.clone(),
    })
}

/// Puts each line back on the item that it was taken from.
pub(in super::super) fn restore(lines: Vec<Line>, items: &mut [Item]) {
    let keyed = |line: Line| ((line.of, line.is_type), line.by_topic);
    let mut lines: FxHashMap<_, _> = lines.into_iter().map(keyed).collect();
    for item in items {
        if !matches!(item.shape, Shape::Feature(_)) {
            let key = (item.path.clone(), is_type(item));
            item.promises = lines.remove(&key).unwrap_or_default();
        }
    }
}

fn is_type(item: &Item) -> bool {
    item.space() == Some(Space::Type)
}
