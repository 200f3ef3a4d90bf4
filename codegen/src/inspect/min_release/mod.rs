//! Which releases each call exists on, and the oldest release that some Rust source can run on.

mod bindings;
mod files;
mod manifest;
mod mentions;
mod report;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::Result;
use crate::inspect::rust::scopes::{Meaning, Space};
use crate::inspect::rust::source;
use crate::lower::call_index::Index;
use crate::spec::Release;
use files::Sources;
use report::{Report, Use};

/// What `min-release` says of `paths`, which start at `folder`, and whether they need more than
/// `max`.
pub fn min_release(
    index: &Index,
    folder: &Path,
    paths: &[PathBuf],
    max: Option<Release>,
) -> Result<(String, bool)> {
    let sources = source::with_stack(1, || Sources::read(folder, paths, bindings::scopes(index)))?;
    let mut unseen = sources.unread;
    // A file that several crates share is read once for each.
    let mut uses = BTreeMap::new();
    for mention in sources.mentions {
        let meaning = sources
            .scopes
            .resolve(mention.scope, &mention.path, Space::Value);
        let Some(Meaning::Item(number)) = meaning else {
            continue;
        };
        let Some(call) = index.calls.get(number) else {
            continue;
        };
        let (site, written) = (mention.site, mention.path.join("::"));
        if let Some(name) = mention.within {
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
    Ok(report.print(max))
}
