//! What a function in `sys` binds to, and how two bindings compare.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::changes::Changes;
use super::releases::Releases;
use crate::model::{self, Lifetime, Span};
use crate::spec::Release;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Symbol {
    pub since: Release,
    /// What a call does from each release on. The first also covers all that is older.
    spans: Vec<(Release, Target)>,
    /// The base name, the version, and the version for the per-thread default stream.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    entry: Option<(String, u32, u32)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    fallbacks: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Target {
    Export(String),
    /// The usual export, and that for the per-thread default stream.
    Exports(String, String),
    OtherForm(Release),
    Absent,
    Unverified,
}

impl Target {
    fn new(target: &model::Target) -> Self {
        match target {
            model::Target::Bound(it) => match &it.per_thread_symbol {
                Some(per_thread) => Self::Exports(it.symbol.to_string(), per_thread.to_string()),
                None => Self::Export(it.symbol.to_string()),
            },
            model::Target::OtherForm(release) => Self::OtherForm(*release),
            model::Target::Absent => Self::Absent,
            model::Target::Unverified => Self::Unverified,
        }
    }

    fn is_bound(&self) -> bool {
        matches!(self, Self::Export(_) | Self::Exports(..))
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Export(export) => f.write_str(export),
            Self::Exports(export, per_thread) => write!(f, "{export}, per thread {per_thread}"),
            Self::OtherForm(module) => write!(f, "refused, for the form in {}", module.module()),
            Self::Absent => f.write_str("refused as absent"),
            Self::Unverified => f.write_str("refused as unverified"),
        }
    }
}

impl Symbol {
    pub(super) fn new(lifetime: Lifetime, spans: &[Span]) -> Self {
        let since = lifetime.introduced;
        let newest = spans.iter().rev().find_map(|span| match &span.target {
            model::Target::Bound(binding) => Some(binding),
            _ => None,
        });
        let entry = newest.and_then(|it| it.entry_point.as_ref());
        let fallbacks = newest.iter().flat_map(|it| &it.fallbacks);
        Self {
            since,
            spans: match spans {
                [only] => vec![(since, Target::new(&only.target))],
                _ => (spans.iter().map(|it| (it.since, Target::new(&it.target)))).collect(),
            },
            entry: entry.map(|it| (it.name.to_string(), it.version, it.per_thread_version)),
            fallbacks: fallbacks.map(ToString::to_string).collect(),
        }
    }

    fn target_on(&self, release: Release) -> &Target {
        let span = self.spans.iter().rfind(|(from, _)| *from <= release);
        span.or(self.spans.first())
            .map_or(&Target::Absent, |(_, target)| target)
    }

    /// Notes how `new` differs.
    pub(crate) fn compare(
        &self,
        new: &Self,
        releases: &Releases<'_>,
        path: &str,
        changes: &mut Changes,
    ) {
        // No program relies on a release that never had the function.
        let differs = |release: &&Release| {
            let (before, now) = (self.target_on(**release), new.target_on(**release));
            **release >= self.since && before != now && (before.is_bound() || now.is_bound())
        };
        // With one span the look-up alone decides. With more, the loader must know the release.
        let needs_release = self.spans.len() == 1 && new.spans.len() > 1;
        let is_lost = |release: &&Release| needs_release && **release >= self.since;
        if let Some(release) = releases.untold.iter().find(is_lost) {
            let what = format!(
                "became unavailable on {release}: it now differs between releases, and no probe under `loading.version` tells that one"
            );
            changes.breaking(path, what);
        } else if let Some(&release) = releases.read.iter().find(differs) {
            let what = format!("its symbol on {release} changed");
            changes
                .breaking(path, what)
                .between(self.target_on(release), new.target_on(release));
        } else if (self.since, &self.spans) != (new.since, &new.spans) {
            let spans = |symbol: &Self| {
                let spans = symbol
                    .spans
                    .iter()
                    .map(|(from, to)| format!("{from}: {to}"));
                spans.collect::<Vec<_>>().join("; ")
            };
            changes
                .compatible(path, "its symbol changed on other releases")
                .between(spans(self), spans(new));
        }
        let entry = |symbol: &Self| match &symbol.entry {
            Some((base, usual, other)) => format!("{base} at {usual}, per thread at {other}"),
            None => "none".into(),
        };
        if self.entry != new.entry {
            changes
                .note(self.entry.is_some(), path, "its entry point changed")
                .between(entry(self), entry(new));
        }
        if self.fallbacks != new.fallbacks {
            let is_lost = self.fallbacks.iter().any(|it| !new.fallbacks.contains(it));
            changes
                .note(is_lost, path, "its fallback symbols changed")
                .between(self.fallbacks.join(", "), new.fallbacks.join(", "));
        }
    }
}
