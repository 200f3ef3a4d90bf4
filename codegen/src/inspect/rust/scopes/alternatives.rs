//! All that a path may mean, under any `cfg`.
//!
//! `resolve` gives the one meaning that a path has if all the source is compiled. Here a name with
//! a condition on it hides nothing, and a path that can't be followed is kept as far as it is known.

use std::collections::BTreeSet;

use super::{Meaning, Reach, SPACES, ScopeId, Scopes, Space};
use crate::limits;

/// Of a path that can't be followed, this many names are kept.
const NAMES_KEPT: usize = 4;
/// Only a cycle of imports gives one name so many meanings.
const MOST_MEANINGS: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Alternative {
    Module(ScopeId),
    Item(usize),
    Member(usize, String),
    /// The end of a path into a crate that was not read.
    Foreign(Vec<String>),
    /// The end of a path with a name whose declaration was not found.
    Lost(Vec<String>),
    /// Something else of the standard library or a closed crate.
    Other,
}

type Set = BTreeSet<Alternative>;

pub(crate) struct Alternatives<'a> {
    scopes: &'a Scopes,
    /// The roots of the crates in which all that matters is declared.
    closed: &'a BTreeSet<ScopeId>,
    /// For each binding, by [`Space`].
    meanings: Vec<[Set; 3]>,
}

/// The search for one name.
struct Search<'a> {
    name: &'a str,
    space: Space,
    /// An import does not see itself.
    skip: Option<usize>,
    found: Set,
    /// One of those found is there under every `cfg`.
    is_settled: bool,
    /// A glob on the way could not be followed.
    has_open_glob: bool,
}

impl Search<'_> {
    fn is_in_doubt(&self) -> bool {
        !self.is_settled && (self.has_open_glob || self.found.is_empty())
    }
}

impl<'a> Alternatives<'a> {
    /// `scopes` must be linked.
    pub(crate) fn new(scopes: &'a Scopes, closed: &'a BTreeSet<ScopeId>) -> Self {
        let declared = |meaning: &Option<Meaning>| match meaning {
            Some(Meaning::Module(module)) => Set::from([Alternative::Module(*module)]),
            Some(Meaning::Item(item)) => Set::from([Alternative::Item(*item)]),
            _ => Set::new(),
        };
        let bindings = scopes.bindings.iter();
        let meanings = bindings.map(|it| it.meanings.each_ref().map(declared));
        let mut this = Self {
            scopes,
            closed,
            meanings: meanings.collect(),
        };
        for _ in 0..limits::SOURCE_DEPTH.most {
            let mut has_changed = false;
            for (index, binding) in scopes.bindings.iter().enumerate() {
                if let Some((scope, path)) = &binding.import {
                    let meanings = SPACES.map(|it| this.follow(*scope, path, it, Some(index)));
                    has_changed |= meanings != this.meanings[index];
                    this.meanings[index] = meanings;
                }
            }
            if !has_changed {
                break;
            }
        }
        this
    }

    /// What `path`, written in `scope`, may mean.
    pub(crate) fn of(&self, scope: ScopeId, path: &[String], space: Space) -> Set {
        self.follow(scope, path, space, None)
    }

    fn follow(&self, scope: ScopeId, path: &[String], space: Space, skip: Option<usize>) -> Set {
        let search = |position: usize| Search {
            name: &path[position],
            space: match position + 1 == path.len() {
                true => space,
                false => Space::Type,
            },
            skip,
            found: Set::new(),
            is_settled: false,
            has_open_glob: false,
        };
        let module = |module| Set::from([Alternative::Module(module)]);
        let (mut meanings, used) = match path.first().map(String::as_str) {
            None => return Set::new(),
            Some("") if path.len() > 1 => (Set::from([self.crate_named(scope, &path[1])]), 2),
            Some("crate") => (module(self.scopes.root(scope)), 1),
            Some("self" | "super") => (module(self.scopes.module_of(scope)), 0),
            Some(_) => (self.first(scope, search(0)), 1),
        };
        for position in used..path.len() {
            meanings = self.next(scope, meanings, search(position));
        }
        meanings.into_iter().take(MOST_MEANINGS).collect()
    }

    fn crate_named(&self, scope: ScopeId, name: &str) -> Alternative {
        match self.scopes.crate_named(scope, name) {
            Meaning::Module(root) => Alternative::Module(root),
            _ if matches!(name, "std" | "core" | "alloc") => Alternative::Other,
            _ => Alternative::Foreign(vec![name.into()]),
        }
    }

    /// The first name of a path: in the blocks around it, in their module, or a crate's.
    fn first(&self, scope: ScopeId, mut search: Search<'_>) -> Set {
        let module = self.scopes.module_of(scope);
        let blocks = self.scopes.outwards(scope).take_while(|it| *it != module);
        for place in blocks.chain([module]) {
            self.look(place, scope, true, &mut search);
            if search.is_settled {
                return search.found;
            }
        }
        let dependencies = &self.scopes.scopes[self.scopes.root(scope).0].renames;
        let may_be_globbed = search.has_open_glob && !dependencies.contains_key(search.name);
        let last_resort = match (search.space, self.crate_named(scope, search.name)) {
            // What looks like another crate may be a name that the glob brings.
            (Space::Type, Alternative::Foreign(path)) if may_be_globbed => Alternative::Lost(path),
            (Space::Type, known) => known,
            _ => Alternative::Lost(vec![search.name.into()]),
        };
        if search.is_in_doubt() || matches!(last_resort, Alternative::Module(_)) {
            search.found.insert(last_resort);
        }
        search.found
    }

    /// A further name of a path, in each of `parents`.
    fn next(&self, viewer: ScopeId, parents: Set, mut search: Search<'_>) -> Set {
        let name = search.name;
        if name == "self" {
            return parents;
        }
        let longer = |mut path: Vec<String>| {
            path.push(name.into());
            path.split_off(path.len().saturating_sub(NAMES_KEPT))
        };
        let is_only_parent = parents.len() == 1;
        let (mut meanings, mut has_open_module) = (Set::new(), false);
        for parent in parents {
            meanings.insert(match parent {
                Alternative::Module(module) if name == "super" => {
                    match self.scopes.scopes[module.0].parent {
                        Some(parent) => Alternative::Module(self.scopes.module_of(parent)),
                        None => Alternative::Lost(Vec::new()),
                    }
                }
                Alternative::Module(module) => {
                    self.look(module, viewer, is_only_parent, &mut search);
                    has_open_module |= !self.closed.contains(&self.scopes.root(module));
                    continue;
                }
                Alternative::Item(item) => Alternative::Member(item, name.into()),
                Alternative::Foreign(path) => Alternative::Foreign(longer(path)),
                Alternative::Lost(path) => Alternative::Lost(longer(path)),
                Alternative::Member(..) | Alternative::Other => Alternative::Other,
            });
        }
        if has_open_module && search.is_in_doubt() {
            meanings.insert(Alternative::Lost(vec![name.into()]));
        }
        meanings.extend(search.found);
        if meanings.is_empty() {
            meanings.insert(Alternative::Other);
        }
        meanings
    }

    /// Looks in `scope` and through its globs. `is_certain` says that no `cfg` led here.
    fn look(&self, scope: ScopeId, viewer: ScopeId, is_certain: bool, search: &mut Search<'_>) {
        let Scopes {
            scopes, bindings, ..
        } = self.scopes;
        let (space, skip) = (search.space as usize, search.skip);
        let is_always = |index: usize| bindings[index].exposure.gates.is_empty();
        let (mut left, mut seen) = (vec![(scope, viewer, is_certain)], BTreeSet::new());
        while let Some((scope, viewer, is_certain)) = left.pop() {
            let is_within = self.scopes.outwards(viewer).any(|it| it == scope);
            let is_visible = |index: &&usize| {
                Some(**index) != skip
                    && (is_within || bindings[**index].exposure.reach > Reach::Private)
            };
            let named = scopes[scope.0].names.get(search.name).into_iter().flatten();
            let mut is_hidden = false;
            for &index in named.filter(is_visible) {
                let meanings = &self.meanings[index][space];
                search.found.extend(meanings.iter().cloned());
                is_hidden |= is_always(index) && bindings[index].meanings[space].is_some();
            }
            if is_hidden {
                search.is_settled |= is_certain;
                continue;
            }
            for &glob in scopes[scope.0].globs.iter().filter(is_visible) {
                let sources = &self.meanings[glob][Space::Type as usize];
                let is_certain = is_certain && is_always(glob) && sources.len() == 1;
                for source in sources {
                    match source {
                        Alternative::Module(module) if seen.insert((*module, scope)) => {
                            left.push((*module, scope, is_certain));
                        }
                        Alternative::Foreign(_) | Alternative::Lost(_) => {
                            search.has_open_glob = true;
                        }
                        _ => {}
                    }
                }
            }
        }
    }
}
