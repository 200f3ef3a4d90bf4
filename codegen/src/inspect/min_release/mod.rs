//! Which releases each call exists on, and the oldest release that some Rust source can run on.

mod bindings;
mod files;
mod limit;
mod manifest;
mod mentions;
mod methods;
mod report;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::Result;
use crate::inspect::rust::scopes::{Meaning, Space};
use crate::inspect::rust::source;
use crate::lower::call_index::Index;
use bindings::Bindings;
use files::Sources;
pub use limit::Limit;
use report::{Report, Use};

/// What `min-release` says of `paths`, which start at `folder`, and whether they need more than
/// one of `limits`.
pub fn min_release(
    index: &Index,
    folder: &Path,
    paths: &[PathBuf],
    limits: &[Limit],
) -> Result<(String, bool)> {
    limits.iter().try_for_each(|limit| limit.validate(index))?;
    let Bindings { scopes, owners } = bindings::bindings(index);
    let sources = source::with_stack(1, || Sources::read(folder, paths, scopes))?;
    let methods = methods::candidates(index, &owners, &sources);
    let as_method = |name: &str| -> Vec<(usize, String)> {
        let candidates = methods.get(name).into_iter().flat_map(BTreeMap::values);
        let written = |path| format!(".{name}(), which may be {path},");
        candidates
            .map(|it| (it.number, written(&it.path)))
            .collect()
    };
    let mut found = Vec::new();
    for mention in &sources.mentions {
        let path = &mention.path;
        let calls = match sources.scopes.resolve(mention.scope, path, Space::Value) {
            Some(Meaning::Item(number)) => vec![(number, path.join("::"))],
            // A member of one of the package's own types, which may be an alias of an owning one.
            Some(Meaning::Member(_, name)) => as_method(&name),
            _ => Vec::new(),
        };
        found.extend(calls.into_iter().map(|call| (mention, call)));
    }
    for mention in &sources.method_calls {
        let calls = as_method(&mention.path[0]);
        found.extend(calls.into_iter().map(|call| (mention, call)));
    }

    let mut unseen = sources.unread;
    // A file that several crates share is read once for each.
    let mut uses = BTreeMap::new();
    for (mention, (number, written)) in found {
        let Some(call) = index.calls.get(number) else {
            continue;
        };
        let site = mention.site.clone();
        if let Some(name) = &mention.within {
            let since = call.since;
            let earlier = if call.or_earlier { " or earlier" } else { "" };
            unseen.insert((
                site,
                format!("`{name}` may call {written}, which needs {since}{earlier}"),
            ));
        } else {
            uses.insert(
                (site.clone(), number, written.clone()),
                Use {
                    site,
                    written,
                    call,
                },
            );
        }
    }
    let report = Report {
        index,
        uses: uses.into_values().collect(),
        unseen,
        files: sources.chosen.len(),
    };
    Ok(report.print(limits))
}
