//! The Rust names that a wrapper's docs can send the reader to.

use std::collections::BTreeMap;

use serde::Serialize;

use super::select::Selection;
use crate::lower::docs::FunctionFacts;
use crate::model::Function;
use crate::spec::Name;

/// How safe code has a C function called, through a type of the module `owned`.
#[derive(Clone, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum SafeWay {
    Method { owner: Name, name: String },
    Attributes { owner: Name },
    Drop { owner: Name },
}

/// By the function's name in `sys`.
#[derive(Default)]
pub(crate) struct SafeWays(BTreeMap<Name, Vec<SafeWay>>);

impl SafeWays {
    pub(crate) fn add(&mut self, function: &Name, way: SafeWay) {
        let ways = self.0.entry(function.clone()).or_default();
        if !ways.contains(&way) {
            ways.push(way);
        }
    }
}

pub(crate) struct Directory<'s> {
    /// Each wrapper, by every C name of its function.
    wrappers: BTreeMap<&'s str, &'s str>,
    safe_ways: SafeWays,
}

impl<'s> Directory<'s> {
    pub(crate) fn new(selections: &'s [Selection<'_>], safe_ways: SafeWays) -> Self {
        let mut wrappers = BTreeMap::new();
        let all = selections.iter().flat_map(|it| &it.wrappers);
        for wrapper in all.filter(|it| it.is_plain()) {
            let function = wrapper.plan.function;
            for name in function.aliases.iter().chain([&function.name]) {
                wrappers.entry(&**name).or_insert(&*wrapper.name);
            }
        }
        Self {
            wrappers,
            safe_ways,
        }
    }

    pub(crate) fn safe_ways(&self, function: &Function) -> Vec<SafeWay> {
        self.safe_ways
            .0
            .get(&function.name)
            .cloned()
            .unwrap_or_default()
    }

    /// Calls the other functions in `facts` by the names of their wrappers, where they have one.
    pub(crate) fn name_wrappers(&self, facts: &mut FunctionFacts<'_>) {
        let replacement = facts.replacement.as_mut().map(|it| &mut it.name);
        for name in facts.freed_by.iter_mut().chain(replacement) {
            if let Some(&wrapper) = self.wrappers.get(&**name) {
                *name = wrapper.into();
            }
        }
    }
}
