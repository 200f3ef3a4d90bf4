//! Words the answer of `min-release`.

use std::collections::BTreeSet;
use std::path::Path;

use super::{Findings, Limit};
use crate::model::{Availability, End, Numbering};
use crate::spec::Release;
use crate::text::{counted, slashed};

/// The text, with paths from `folder`, and whether the source needs more than one of `limits`.
pub(super) fn write(findings: &Findings, limits: &[Limit], folder: &Path) -> (String, bool) {
    let shown = |path: &Path| slashed(path.strip_prefix(folder).unwrap_or(path));
    let (mut lines, mut verdicts) = (Vec::new(), Vec::new());
    for numbering in &findings.numberings {
        let uses = findings.uses.iter();
        let uses = uses.filter(|(_, availability)| availability.product == numbering.product);
        let uses = uses.map(|(it, availability)| {
            let subject = format!("{}:{}: {}", shown(&it.file), it.line, it.item);
            (subject, availability)
        });
        let section = Section {
            numbering,
            uses: uses.collect(),
        };
        let (product, minimum) = (&numbering.product, section.minimum());
        let own = limits.iter().filter(|it| it.applies_to(numbering));
        let exceeded = own
            .filter(|it| it.release < minimum)
            .min_by_key(|it| it.release);
        lines.push(format!("minimum release: {product} {minimum}"));
        lines.extend(section.reasons(exceeded));
        lines.extend(section.warnings());
        lines.extend(section.notes());
        verdicts.extend(
            exceeded.map(|max| {
                format!("this needs {product} {minimum}, which is more than --max {max}")
            }),
        );
    }
    for (path, why) in &findings.left_out {
        lines.push(format!("warning: {}: not counted: {why}", shown(path)));
    }
    lines.push(format!(
        "{} checked. Not seen: code that a `cfg` turns off, and dependencies.",
        counted(findings.compiled.len(), "file")
    ));
    let is_finding = !verdicts.is_empty();
    lines.extend(verdicts);
    (lines.join("\n") + "\n", is_finding)
}

/// The uses whose releases can be compared: those of one product.
struct Section<'a> {
    numbering: &'a Numbering,
    /// Each as `file:line: item`, in that order.
    uses: Vec<(String, &'a Availability)>,
}

impl Section<'_> {
    fn minimum(&self) -> Release {
        let needed = self.uses.iter().filter_map(|(_, it)| it.since);
        needed.fold(self.numbering.oldest, Release::max)
    }

    /// The uses that set the minimum, and all others that need more than an `exceeded` limit.
    fn reasons(&self, exceeded: Option<&Limit>) -> Vec<String> {
        let minimum = self.minimum();
        if minimum == self.numbering.oldest {
            let line = "  nothing needs more than the oldest release that the crates support";
            return vec![line.into()];
        }
        let is_listed =
            |since: &Release| *since == minimum || exceeded.is_some_and(|max| *since > max.release);
        let reason = |(subject, availability): &(String, &Availability)| {
            let since = availability.since.filter(is_listed)?;
            Some(match availability.after {
                Some(after) => {
                    format!("  {subject} needs {since} (it came after {after}, by {since})")
                }
                None => format!("  {subject} needs {since}"),
            })
        };
        self.uses.iter().filter_map(reason).collect()
    }

    fn warnings(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (subject, availability) in &self.uses {
            for what in [older_form(availability), end(availability)]
                .iter()
                .flatten()
            {
                lines.push(format!("warning: {subject} {what}"));
            }
        }
        let minimum = self.minimum();
        let mut ends = self.uses.iter().filter_map(|(_, it)| it.end);
        if ends.any(|(release, end)| end != End::Undeclared && release <= minimum) {
            let line = "warning: no one release has all of these calls, so the program must \
                        choose among them as it runs";
            lines.push(line.into());
        }
        lines
    }

    /// Says where the minimum may be too low, since a library's older headers are not available.
    fn notes(&self) -> Vec<String> {
        let (minimum, mut noted, mut lines) = (self.minimum(), BTreeSet::new(), Vec::new());
        for (subject, availability) in &self.uses {
            if let Some(first) = availability.unknown_before
                && first > minimum
                && noted.insert(first)
            {
                lines.push(format!(
                    "note: {subject} is in {first} or earlier: no older release of its library \
                     was parsed, so such calls do not raise the minimum"
                ));
            }
        }
        lines
    }
}

fn older_form(availability: &Availability) -> Option<String> {
    let (since, module) = (availability.since?, availability.older_form?.module());
    Some(format!(
        "is a form that excludes releases before {since}: use the one in {module} there"
    ))
}

fn end(availability: &Availability) -> Option<String> {
    let (release, end) = availability.end?;
    Some(match (end, availability.newer_form.map(Release::module)) {
        (_, Some(module)) => {
            format!("is a form that excludes {release} and later: use the one in {module} there")
        }
        (End::Removed, _) => {
            format!("was removed in {release}, which excludes {release} and later")
        }
        (End::Undeclared, _) => {
            format!("left the headers in {release}, and works while the library still supports it")
        }
        (End::Unverified, _) => format!(
            "is refused on {release} and later, which were not parsed: its types may be larger there"
        ),
    })
}
