//! Method calls, whose receiver's type is not known without compiling.
//!
//! A guard must err upwards. So once a package names any type of a library's `owned`, a call
//! `x.name()` counts as the newest method of that name that the library has.

use std::collections::{BTreeMap, BTreeSet};

use super::files::Sources;
use crate::inspect::rust::scopes::{Meaning, ScopeId, Space};
use crate::lower::call_index::Index;
use crate::spec::LibraryName;

/// What a method call may be.
pub(super) struct Candidate {
    /// The call's place in the index.
    pub number: usize,
    /// The method, as `nvml::owned::Device::name`.
    pub path: String,
}

/// The newest method in each series of releases. The key is the library, if they are its own.
pub(super) type Newest<'a> = BTreeMap<Option<&'a LibraryName>, Candidate>;

/// The newest methods of each name, among the libraries whose owning types `sources` name.
pub(super) fn candidates<'a>(
    index: &'a Index,
    owners: &BTreeMap<ScopeId, &LibraryName>,
    sources: &Sources,
) -> BTreeMap<&'a str, Newest<'a>> {
    let mut libraries = BTreeSet::new();
    for (scope, path) in &sources.type_paths {
        if let Some(Meaning::Module(scope)) = sources.scopes.resolve(*scope, path, Space::Type) {
            libraries.extend(owners.get(&scope).copied());
        }
    }
    let calls = index.calls.iter().enumerate();
    let mut calls: Vec<_> = calls
        .filter(|(_, it)| libraries.contains(&it.library))
        .collect();
    calls.sort_by_key(|(_, call)| (!call.or_earlier, call.since));
    let mut newest: BTreeMap<&str, Newest<'_>> = BTreeMap::new();
    for (number, call) in calls {
        for method in &call.methods {
            let path = format!("{}::owned::{}::{}", call.library, method.owner, method.name);
            let of_name = newest.entry(&method.name).or_default();
            of_name.insert(index.series_of(call), Candidate { number, path });
        }
    }
    newest
}
