//! The newest release that a program may need: `--max 12.4`, or `--max nccl=2.21`.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use crate::model::Numbering;
use crate::spec::{LibraryName, Release};
use crate::{Error, ErrorKind, Result};

#[derive(Clone, Debug)]
pub(crate) struct Limit {
    /// The library in whose own numbers this is. Without one it is in the project's.
    pub library: Option<LibraryName>,
    pub release: Release,
}

impl FromStr for Limit {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (library, release) = match text.split_once('=') {
            Some((library, release)) => (Some(library.to_lowercase().parse()), release),
            None => (None, text),
        };
        Ok(Self {
            library: library.transpose().map_err(|cause| format!("{cause}"))?,
            release: release.parse().map_err(|cause| format!("{cause}"))?,
        })
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.library {
            Some(library) => write!(f, "{library}={}", self.release),
            None => write!(f, "{}", self.release),
        }
    }
}

impl Limit {
    pub(super) fn applies_to(&self, numbering: &Numbering) -> bool {
        self.library == numbering.library
    }

    /// A limit that names no library of the program could never be exceeded, and must not pass
    /// for a guard.
    pub(super) fn validate(&self, numberings: &BTreeSet<Numbering>) -> Result<()> {
        let Some(library) = &self.library else {
            return Ok(());
        };
        if numberings.iter().any(|it| self.applies_to(it)) {
            return Ok(());
        }
        let what = format!("--max {self}: no dependency `{library}` has releases of its own");
        let own = numberings.iter().filter_map(|it| it.library.as_deref());
        let remedy = match Vec::from_iter(own).join(", ") {
            names if names.is_empty() => "give a release alone".into(),
            names => format!("give a release alone, or name one of: {names}"),
        };
        Err(Error::new(ErrorKind::Usage, what, remedy))
    }
}
