//! The generated crates as scopes that a program's paths resolve into.

use std::collections::BTreeMap;

use crate::inspect::rust::scopes::{Meaning, Reach, ScopeId, Scopes, Space};
use crate::lower::call_index::Index;
use crate::spec::LibraryName;

pub(super) struct Bindings<'a> {
    pub scopes: Scopes,
    /// Each type in an `owned`, as the scope of its methods, and its library.
    pub owners: BTreeMap<ScopeId, &'a LibraryName>,
}

/// The generated crates, in which an item's number is its place in `calls`.
pub(super) fn bindings(index: &Index) -> Bindings<'_> {
    let mut owners = BTreeMap::new();
    let mut scopes = Scopes::default();
    let umbrella = index.umbrella.then(|| scopes.add_crate(Some("cuspan")));
    let mut modules = BTreeMap::new();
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
        let plain = call
            .paths
            .iter()
            .map(|it| (it.split("::").collect(), false));
        let methods = (call.methods.iter()).map(|it| (vec!["owned", &it.owner, &it.name], true));
        for (path, is_method) in plain.chain(methods) {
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
    Bindings { scopes, owners }
}
