//! Differences between a baseline and a crate, each breaking or compatible.

use std::fmt::{self, Display};

use semver::Version;

#[derive(Debug)]
pub(super) struct Change {
    pub is_breaking: bool,
    path: String,
    what: String,
    old: Option<String>,
    new: Option<String>,
}

#[derive(Debug, Default)]
pub(super) struct Changes(pub Vec<Change>);

impl Changes {
    pub(super) fn note(
        &mut self,
        is_breaking: bool,
        path: &str,
        what: impl Into<String>,
    ) -> &mut Change {
        let at = self.0.len();
        self.0.push(Change {
            is_breaking,
            path: path.into(),
            what: what.into(),
            old: None,
            new: None,
        });
        &mut self.0[at]
    }

    pub(super) fn breaking(&mut self, path: &str, what: impl Into<String>) -> &mut Change {
        self.note(true, path, what)
    }

    pub(super) fn compatible(&mut self, path: &str, what: impl Into<String>) -> &mut Change {
        self.note(false, path, what)
    }

    pub(super) fn added(&mut self, path: &str) {
        self.compatible(path, ADDED);
    }

    pub(crate) fn breaks(&self) -> usize {
        self.0.iter().filter(|change| change.is_breaking).count()
    }
}

const ADDED: &str = "added";

impl Change {
    pub(super) fn between(&mut self, old: impl Display, new: impl Display) {
        self.was(old);
        self.new = Some(new.to_string());
    }

    pub(super) fn was(&mut self, old: impl Display) {
        self.old = Some(old.to_string());
    }

    pub(crate) fn is_addition(&self) -> bool {
        !self.is_breaking && self.what == ADDED
    }
}

impl Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = if self.is_breaking {
            "breaking"
        } else {
            "compatible"
        };
        writeln!(f, "  {verdict}: {}: {}", self.path, self.what)?;
        for (label, text) in [("old", &self.old), ("new", &self.new)] {
            if let Some(text) = text {
                writeln!(f, "      {label}: {text}")?;
            }
        }
        Ok(())
    }
}

/// The name of the bump that a change to `version` needs by Cargo's rules, and the next version.
pub(super) fn bump(version: &Version, is_breaking: bool) -> (&'static str, Version) {
    let Version {
        major,
        minor,
        patch,
        ..
    } = *version;
    match (major, minor, is_breaking) {
        (1.., _, true) => ("major", Version::new(major.saturating_add(1), 0, 0)),
        (1.., _, false) | (0, 1.., true) => {
            ("minor", Version::new(major, minor.saturating_add(1), 0))
        }
        _ => ("patch", Version::new(major, minor, patch.saturating_add(1))),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_first_number_that_is_not_zero_marks_a_break() {
        for (from, compatible, breaking) in [
            ("1.2.3", "1.3.0", "2.0.0"),
            ("0.2.3", "0.2.4", "0.3.0"),
            ("0.0.3", "0.0.4", "0.0.4"),
        ] {
            let next = |is_breaking| {
                super::bump(&from.parse().unwrap(), is_breaking)
                    .1
                    .to_string()
            };
            assert_eq!([next(false), next(true)], [compatible, breaking]);
        }
    }
}
