//! Decides which calls a mention may be.
//!
//! A guard must err upwards. So a path counts as all that it may mean, and one that can't be
//! followed counts as each function of its name.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use super::files::Sources;
use super::mentions::{Mention, OWN_ALIAS};
use crate::inspect::rust::scopes::{Alternative, Alternatives, ScopeId, Space};
use crate::lower::call_index::Index;
use crate::spec::LibraryName;

/// A call that a mention may be.
pub(super) struct Match {
    /// Its place in the index.
    pub number: usize,
    /// Its path, if only the name speaks for it.
    pub guess: Option<String>,
}

/// One way to write a call.
struct Spelling<'a> {
    number: usize,
    /// From the library's name on: `nvml`, `owned`, `Device`, `name`.
    path: Vec<&'a str>,
    is_method: bool,
}

impl Spelling<'_> {
    fn as_guess(&self) -> Match {
        Match {
            number: self.number,
            guess: Some(self.path.join("::")),
        }
    }
}

pub(super) struct Matcher<'a> {
    index: &'a Index,
    sources: &'a Sources,
    alternatives: Alternatives<'a>,
    by_name: FxHashMap<&'a str, Vec<Spelling<'a>>>,
    /// The libraries of which the package names an owning type.
    owning: FxHashSet<&'a LibraryName>,
}

/// `encode` and `new` are everyone's names. `logs_current` and `cuInit` are not.
fn is_distinctive(name: &str) -> bool {
    name.contains(|c: char| c == '_' || c.is_uppercase())
}

fn is_type(name: &str) -> bool {
    name.starts_with(char::is_uppercase)
}

impl<'a> Matcher<'a> {
    pub(super) fn new(
        index: &'a Index,
        sources: &'a Sources,
        roots: &'a BTreeSet<ScopeId>,
        owners: &FxHashMap<ScopeId, &'a LibraryName>,
    ) -> Self {
        let alternatives = Alternatives::new(&sources.scopes, roots);
        let mut owning = FxHashSet::default();
        for (scope, path) in &sources.type_paths {
            for meaning in alternatives.of(*scope, path, Space::Type) {
                if let Alternative::Module(scope) = meaning {
                    owning.extend(owners.get(&scope).copied());
                }
            }
        }
        let mut by_name: FxHashMap<&str, Vec<Spelling<'_>>> = FxHashMap::default();
        for (number, call) in index.calls.iter().enumerate() {
            for (mut path, is_method) in super::bindings::paths_of(call) {
                path.insert(0, call.library.as_str());
                let spellings = by_name.entry(path[path.len() - 1]).or_default();
                spellings.push(Spelling {
                    number,
                    path,
                    is_method,
                });
            }
        }
        Self {
            index,
            sources,
            alternatives,
            by_name,
            owning,
        }
    }

    pub(super) fn path(&self, mention: &Mention) -> Vec<Match> {
        let (scope, path) = (mention.scope, &mention.path);
        let mut meanings = self.alternatives.of(scope, path, Space::Value);
        let is_own = |name: &String| self.sources.macros.contains(name);
        // A path in a macro's body starts from wherever the macro is called.
        if mention.is_token
            && let Some(name) = mention.within.last().filter(|it| is_own(it))
        {
            for caller in self.sources.macro_calls.get(name).into_iter().flatten() {
                let there = self.alternatives.of(*caller, path, Space::Value);
                let is_item = |it: &Alternative| matches!(it, Alternative::Item(_));
                meanings.extend(there.into_iter().filter(is_item));
            }
        }
        let mut matches = Vec::new();
        for meaning in &meanings {
            if let Alternative::Item(number) = *meaning
                && number < self.index.calls.len()
            {
                let guess = None;
                matches.push(Match { number, guess });
            }
        }
        let is_resolved = !matches.is_empty();
        // The package's own macro may put a name behind any path, or after a dot.
        if let [name] = &path[..]
            && !is_resolved
            && mention.within.iter().any(is_own)
        {
            matches.extend(self.named(path, true));
            matches.extend(self.method(name));
        }
        // An associated type, as in `Self::Gpu::name`, may be any type.
        if let [.., outer, inner, name] = &path[..]
            && is_type(outer)
            && is_type(inner)
        {
            matches.extend(self.method(name));
        }
        for meaning in &meanings {
            matches.extend(match meaning {
                Alternative::Member(OWN_ALIAS, name) => self.method(name),
                Alternative::Lost(end) if is_resolved && end.last() == path.last() => continue,
                Alternative::Lost(end) => self.named(end, !mention.is_token),
                Alternative::Foreign(end) => self.named(end, false),
                _ => continue,
            });
        }
        matches
    }

    /// The functions whose paths end most like `end`.
    fn named(&self, end: &[String], takes_common_names: bool) -> Vec<Match> {
        let Some((name, parents)) = end.split_last() else {
            return Vec::new();
        };
        let parent = parents.last();
        let owner = parent.filter(|it| is_type(it));
        let shared = |it: &Spelling<'_>| {
            let pairs = it.path.iter().rev().zip(end.iter().rev());
            pairs.take_while(|(ours, theirs)| **ours == *theirs).count()
        };
        let fits = |it: &&Spelling<'_>| {
            let names_library = parents.iter().any(|name| name.ends_with(it.path[0]));
            let is_of_its_kind = match owner {
                Some(_) => it.is_method && shared(it) > 1,
                None => !it.is_method,
            };
            is_of_its_kind && (takes_common_names || names_library || is_distinctive(name))
        };
        let spellings = self.by_name.get(name.as_str()).into_iter().flatten();
        let fitting: Vec<_> = spellings.filter(fits).collect();
        // Another crate may have an owning type under a name of its own.
        if fitting.is_empty() && owner.is_some() && is_distinctive(name) {
            return self.method(name);
        }
        let most = fitting.iter().map(|it| shared(it)).max();
        self.newest(fitting.into_iter().filter(|it| Some(shared(it)) == most))
    }

    /// What `x.name()` may be, since the receiver's type is not known without compiling.
    pub(super) fn method(&self, name: &str) -> Vec<Match> {
        let spellings = self.by_name.get(name).into_iter().flatten();
        let methods = spellings.filter(|it| it.is_method);
        let is_owning = |it: &&Spelling<'_>| {
            let library = &self.index.calls[it.number].library;
            self.owning.contains(library)
        };
        let matches = self.newest(methods.clone().filter(is_owning));
        // Another crate may hand out a value whose type this package never names.
        if matches.is_empty() && is_distinctive(name) && !self.sources.methods.contains(name) {
            return self.newest(methods);
        }
        matches
    }

    /// The newest of `spellings` in each series of releases.
    fn newest<'s>(&self, spellings: impl Iterator<Item = &'s Spelling<'s>>) -> Vec<Match> {
        let mut spellings: Vec<_> = spellings
            .map(|it| (&self.index.calls[it.number], it))
            .collect();
        spellings.sort_by_key(|(call, _)| (!call.or_earlier, call.since));
        let by_series: BTreeMap<_, _> = spellings
            .into_iter()
            .map(|(call, it)| (self.index.series_of(call), it))
            .collect();
        by_series.into_values().map(Spelling::as_guess).collect()
    }
}
