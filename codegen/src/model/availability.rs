//! The releases that an item works on, as its crate tells them to `min-release`.
//!
//! A generated item that some release lacks has a *mark*:
//! `#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.9")]`. `min-release` turns that
//! `cfg` on, and rustc then quotes the text at each use. This file writes and reads the text.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

use crate::spec::{LibraryName, Release};

/// What a generated crate's manifest says under `[package.metadata.cuspan]`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Numbering {
    /// The library, if it has releases of its own.
    pub library: Option<LibraryName>,
    pub product: String,
    /// The release that an item without a mark needs.
    pub oldest: Release,
}

/// The text of a mark: the product, and then a clause for each fact.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Availability {
    pub product: String,
    /// The release that added the item.
    pub since: Option<Release>,
    /// The parsed release before `since`, if the item may have come in one between the two.
    pub after: Option<Release>,
    /// The oldest parsed release of the item's library, if its product has older ones.
    pub unknown_before: Option<Release>,
    /// The module of the form that the release before `since` has.
    pub older_form: Option<Release>,
    pub end: Option<(Release, End)>,
    /// The module of the form that takes over at the `end`.
    pub newer_form: Option<Release>,
}

/// What becomes of an item in a later release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    /// A call fails from that release on.
    Removed,
    /// It leaves the headers, and the library may still support it.
    Undeclared,
    /// That release was never parsed, and a call is refused there.
    Unverified,
}

impl Availability {
    /// How the text of every mark starts.
    pub(crate) const PREFIX: &str = "cuspan: ";

    /// Reads the text that follows [`Self::PREFIX`].
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let mut clauses = text.split(", ");
        let mut parsed = Self {
            product: clauses.next()?.into(),
            ..Self::default()
        };
        for clause in clauses {
            let (words, release) = clause.rsplit_once(' ')?;
            let release = release.parse().ok()?;
            match words {
                "since" => parsed.since = Some(release),
                "after" => parsed.after = Some(release),
                "unknown before" => parsed.unknown_before = Some(release),
                "older form" => parsed.older_form = Some(release),
                "removed in" => parsed.end = Some((release, End::Removed)),
                "undeclared in" => parsed.end = Some((release, End::Undeclared)),
                "unverified in" => parsed.end = Some((release, End::Unverified)),
                "newer form" => parsed.newer_form = Some(release),
                _ => return None,
            }
        }
        Some(parsed)
    }

    /// Whether there is nothing to say, so that the item needs no mark.
    pub(crate) fn is_universal(&self) -> bool {
        self.since.is_none() && self.unknown_before.is_none() && self.end.is_none()
    }
}

impl fmt::Display for Availability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let end = match self.end {
            Some((release, End::Undeclared)) => ("undeclared in", Some(release)),
            Some((release, End::Unverified)) => ("unverified in", Some(release)),
            end => ("removed in", end.map(|(release, _)| release)),
        };
        write!(f, "{}{}", Self::PREFIX, self.product)?;
        for (words, release) in [
            ("since", self.since),
            ("after", self.after),
            ("unknown before", self.unknown_before),
            ("older form", self.older_form),
            end,
            ("newer form", self.newer_form),
        ] {
            if let Some(release) = release {
                write!(f, ", {words} {release}")?;
            }
        }
        Ok(())
    }
}

/// Templates get the text of the mark, or `none` for an item that needs no mark.
impl Serialize for Availability {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.is_universal() {
            true => serializer.serialize_none(),
            false => serializer.collect_str(self),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_reads_back_as_it_was_written() {
        for text in [
            "NCCL, since 2.27, after 2.21, older form 2.18, removed in 2.29, newer form 2.29",
            "CUDA, unknown before 12.6, unverified in 14.0",
            "CUDA, undeclared in 13.0",
        ] {
            let written = Availability::parse(text).unwrap().to_string();
            assert_eq!(written, format!("cuspan: {text}"));
        }
    }

    #[test]
    fn an_unknown_clause_is_not_passed_over() {
        assert_eq!(Availability::parse("CUDA, needs 12.9"), None);
        assert_eq!(Availability::parse("CUDA, since twelve"), None);
    }
}
