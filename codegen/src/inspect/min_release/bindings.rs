//! The generated crates as scopes that a program's paths resolve into.

use crate::inspect::rust::scopes::{Meaning, Reach, Scopes, Space};
use crate::lower::call_index::Index;

/// The generated crates, in which an item's number is its place in `calls`.
pub(crate) fn scopes(index: &Index) -> Scopes {
    let mut scopes = Scopes::default();
    let umbrella = index.umbrella.then(|| scopes.add_crate(Some("cuspan")));
    let mut modules = std::collections::BTreeMap::new();
    let public = || Reach::Public.into();
    for (number, call) in index.calls.iter().enumerate() {
        let root = *modules.entry((&call.library, "")).or_insert_with(|| {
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
        for path in &call.paths {
            let (mut scope, mut start) = (root, 0);
            for (end, _) in path.match_indices("::") {
                let module = modules.entry((&call.library, &path[..end]));
                scope = *module
                    .or_insert_with(|| scopes.add_module(scope, &path[start..end], public()));
                start = end + 2;
            }
            scopes.define(
                scope,
                &path[start..],
                &[Space::Value],
                Meaning::Item(number),
                public(),
            );
        }
    }
    scopes
}
