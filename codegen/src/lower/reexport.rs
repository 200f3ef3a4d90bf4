//! A `pub use` in a generated crate.

use serde::Serialize;

use super::spell;
use crate::lower::rust::Path;
use crate::model::Place;
use crate::names;

/// The module from which a re-export takes its item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Sys,
    CrateRoot,
    SameFile,
    SharedTypes,
}

#[derive(Serialize)]
pub(super) struct Reexport {
    path: Path,
    rename: Option<String>,
    /// Its docs are shown in place. Otherwise a hundred `pub use` lines open a crate's front page.
    is_inline: bool,
}

impl Reexport {
    /// Gives the item that `origin` calls `item`, and has in `place`, the name `name`.
    pub(super) fn new(origin: Origin, item: &str, place: Place, name: &str) -> Self {
        let module = match origin {
            Origin::Sys => "crate::sys",
            Origin::CrateRoot => "crate",
            Origin::SameFile => "self",
            Origin::SharedTypes => "cuspan_types",
        };
        Self {
            path: spell::path_in(module, item, place),
            rename: (name != item).then(|| names::item(name)),
            is_inline: origin == Origin::Sys,
        }
    }
}
