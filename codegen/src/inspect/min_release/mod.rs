//! Which releases each call exists on, and the oldest release that some Rust source can run on.

mod bindings;
mod files;
mod limit;
mod manifest;
mod matcher;
mod mentions;
mod report;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::Result;
use crate::inspect::rust::source;
use crate::lower::call_index::Index;
use bindings::Bindings;
use files::Sources;
pub use limit::Limit;
use matcher::{Match, Matcher};
use report::{Report, Use};

/// What `min-release` says of `paths`, which start at `folder`, and whether they may need more
/// than one of `limits`.
pub fn min_release(
    index: &Index,
    folder: &Path,
    paths: &[PathBuf],
    limits: &[Limit],
) -> Result<(String, bool)> {
    limits.iter().try_for_each(|limit| limit.validate(index))?;
    let Bindings {
        scopes,
        roots,
        owners,
    } = bindings::bindings(index);
    let sources = source::with_stack(1, || Sources::read(folder, paths, scopes))?;
    let matcher = Matcher::new(index, &sources, &roots, &owners);
    let paths = (sources.mentions.iter()).map(|it| (it, it.path.join("::"), matcher.path(it)));
    let methods = sources.method_calls.iter().map(|it| {
        let name = &it.path[0];
        (it, format!(".{name}()"), matcher.method(name))
    });
    // A file that several crates or modules share is read once for each.
    let mut uses = BTreeMap::new();
    for (mention, written, matches) in paths.chain(methods) {
        for Match { number, guess } in matches {
            let found = Use {
                site: mention.site.clone(),
                written: match guess {
                    Some(path) => format!("{written}, which may be {path},"),
                    None => written.clone(),
                },
                call: &index.calls[number],
            };
            let key = (mention.site.clone(), number, written.clone());
            uses.entry(key).or_insert(found);
        }
    }
    let report = Report {
        index,
        uses: uses.into_values().collect(),
        unseen: &sources.unread,
        files: sources.chosen.len(),
    };
    Ok(report.print(limits))
}
