//! The generated crates as scopes that a program's paths resolve into.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use crate::inspect::rust::scopes::{Meaning, Reach, ScopeId, Scopes, Space};
use crate::lower::call_index::{Call, Index};
use crate::spec::LibraryName;

pub(super) struct Bindings<'a> {
    pub scopes: Scopes,
    /// The root of each crate.
    pub roots: BTreeSet<ScopeId>,
    /// Each type in an `owned`, as the scope of its methods, and its library.
    pub owners: FxHashMap<ScopeId, &'a LibraryName>,
}

/// The generated crates, in which an item's number is its place in `calls`.
pub(super) fn bindings(index: &Index) -> Bindings<'_> {
    let mut owners = FxHashMap::default();
    let mut scopes = Scopes::default();
    let umbrella = index.umbrella.then(|| scopes.add_crate(Some("cuspan")));
    let mut roots = BTreeSet::from_iter(umbrella);
    let mut modules = FxHashMap::default();
    let public = || Reach::Public.into();
    for (number, call) in index.calls.iter().enumerate() {
        let root = *modules
            .entry((&call.library, String::new()))
            .or_insert_with(|| {
                let root = scopes.add_crate(Some(&format!("cuspan-{}", call.library)));
                if let Some(umbrella) = umbrella {
                    scopes.define(
                        umbrella,
                        &call.library,
                        &[Space::Type],
                        Meaning::Module(root),
                        public(),
                    );
                }
                root
            });
        roots.insert(root);
        for (path, is_method) in paths_of(call) {
            let Some((name, folders)) = path.split_last() else {
                continue;
            };
            let mut scope = root;
            for (depth, folder) in folders.iter().enumerate() {
                let module = modules.entry((&call.library, folders[..=depth].join("::")));
                scope = *module.or_insert_with(|| scopes.add_module(scope, folder, public()));
            }
            scopes.define(
                scope,
                name,
                &[Space::Value],
                Meaning::Item(number),
                public(),
            );
            if is_method {
                owners.insert(scope, &call.library);
            }
        }
    }
    Bindings {
        scopes,
        roots,
        owners,
    }
}

/// Each path of `call` from its crate's root, and whether it is a method's.
pub(super) fn paths_of(call: &Call) -> impl Iterator<Item = (Vec<&str>, bool)> {
    let plain = (call.paths.iter()).map(|it| (it.split("::").collect(), false));
    let methods = (call.methods.iter()).map(|it| (vec!["owned", &it.owner, &it.name], true));
    plain.chain(methods)
}
