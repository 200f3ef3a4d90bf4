//! The newest release that a program may need: `--max 12.4`, or `--max nccl=2.21`.

use std::fmt;
use std::str::FromStr;

use crate::lower::call_index::Index;
use crate::spec::{LibraryName, Release};
use crate::{Error, ErrorKind, Result};

#[derive(Clone, Debug)]
pub struct Limit {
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
    /// A limit that could never be exceeded must not pass for a guard.
    pub(super) fn validate(&self, index: &Index) -> Result<()> {
        match &self.library {
            Some(library) if !index.own_releases.contains_key(library) => {
                let what = format!("--max {self}: no library `{library}` has releases of its own");
                let own: Vec<&str> = index.own_releases.keys().map(|it| it.as_str()).collect();
                let mut remedy = format!("give a release of {} alone", index.product);
                if !own.is_empty() {
                    remedy += &format!(", or name one of: {}", own.join(", "));
                }
                Err(Error::new(ErrorKind::Usage, what, remedy))
            }
            _ => Ok(()),
        }
    }
}
