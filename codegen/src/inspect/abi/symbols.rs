//! What a function in `sys` binds to, read from its `Symbol`, and how two bindings compare.

use std::fmt;

use serde::{Deserialize, Serialize};
use syn::{Expr, Lit};

use super::changes::Changes;
use super::releases::Releases;
use crate::spec::Release;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Symbol {
    /// The function's C name.
    #[serde(skip)]
    pub name: String,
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
    fn bound(export: String, per_thread: Option<String>) -> Self {
        match per_thread {
            Some(per_thread) => Self::Exports(export, per_thread),
            None => Self::Export(export),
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
    /// Reads `Symbol::new(..)` or `Symbol::with_entry(..)`, and the calls chained to it.
    pub(super) fn read(mut chain: &Expr) -> Option<Self> {
        let (mut export, mut per_thread, mut entry) = (None, None, None);
        let (mut spans, mut fallbacks) = (Vec::new(), Vec::new());
        // The last call is met first, and it is the one that counts.
        while let Expr::MethodCall(call) = chain {
            match (&*call.method.to_string(), &Vec::from_iter(&call.args)[..]) {
                ("export", [name]) => export = export.or(Some(text(name)?)),
                ("per_thread", [name]) => per_thread = per_thread.or(Some(text(name)?)),
                ("entry", [base, usual, other]) => {
                    entry = entry.or(Some((text(base)?, number(usual)?, number(other)?)))
                }
                ("fallbacks", [names]) => fallbacks = list(names, text)?,
                ("spans", [all]) => spans = list(all, span)?,
                // It only words an error.
                ("removed", [_]) => {}
                _ => return None,
            }
            chain = &call.receiver;
        }
        let (constructor, arguments) = call(chain)?;
        let (name, since) = match (&*constructor, &arguments[..]) {
            ("new", [_, name, since]) => (name, since),
            ("with_entry", [_, name, since, base, usual, other]) => {
                entry = entry.or(Some((text(base)?, number(usual)?, number(other)?)));
                (name, since)
            }
            _ => return None,
        };
        let (name, since) = (text(name)?, release(since)?);
        if spans.is_empty() {
            spans.push((
                since,
                Target::bound(export.unwrap_or(name.clone()), per_thread),
            ));
        }
        Some(Self {
            name,
            since,
            spans,
            entry,
            fallbacks,
        })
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

/// The last name of the function that `expression` calls, and the arguments.
fn call(expression: &Expr) -> Option<(String, Vec<&Expr>)> {
    match expression {
        Expr::Call(call) => Some((last_name(&call.func)?, call.args.iter().collect())),
        _ => None,
    }
}

fn last_name(expression: &Expr) -> Option<String> {
    match expression {
        Expr::Path(path) => Some(path.path.segments.last()?.ident.to_string()),
        _ => None,
    }
}

fn text(expression: &Expr) -> Option<String> {
    match expression {
        Expr::Lit(syn::ExprLit {
            lit: Lit::CStr(text),
            ..
        }) => text.value().into_string().ok(),
        _ => None,
    }
}

fn number<T: std::str::FromStr>(expression: &Expr) -> Option<T> {
    match expression {
        Expr::Lit(syn::ExprLit {
            lit: Lit::Int(number),
            ..
        }) => number.base10_digits().parse().ok(),
        _ => None,
    }
}

/// `Release::new(12, 4)`, or `V12_4` where the crate does not define that constant itself.
fn release(expression: &Expr) -> Option<Release> {
    match call(expression)
        .as_ref()
        .map(|(_, arguments)| &arguments[..])
    {
        Some([major, minor]) => Some(Release::new(number(major)?, number(minor)?)),
        _ => last_name(expression)?
            .strip_prefix('V')?
            .replace('_', ".")
            .parse()
            .ok(),
    }
}

fn list<T>(expression: &Expr, element: fn(&Expr) -> Option<T>) -> Option<Vec<T>> {
    match expression {
        Expr::Reference(reference) => list(&reference.expr, element),
        Expr::Array(array) => array.elems.iter().map(element).collect(),
        _ => None,
    }
}

fn span(expression: &Expr) -> Option<(Release, Target)> {
    let (name, arguments) = call(expression)?;
    let (from, rest) = arguments.split_first()?;
    let target = match (&*name, rest) {
        ("bound", [export, per_thread]) => match call(per_thread) {
            Some((_, inner)) => Target::Exports(text(export)?, text(inner.first()?)?),
            None => Target::Export(text(export)?),
        },
        ("other_form", [module]) => Target::OtherForm(release(module)?),
        ("absent", []) => Target::Absent,
        ("unverified", []) => Target::Unverified,
        _ => return None,
    };
    Some((release(from)?, target))
}
