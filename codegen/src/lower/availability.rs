//! Decides which releases each item works on, for the marks that `min-release` reads.

use super::Context;
use crate::config::project::Series;
use crate::model::{Availability, End, Function, Lifetime, Numbering, Target};
use crate::spec::Release;

pub(super) fn numbering(series: Series<'_>) -> Option<Numbering> {
    Some(Numbering {
        library: series.library.cloned(),
        product: series.product.to_string(),
        oldest: *series.releases.keys().next()?,
    })
}

impl Context<'_> {
    /// That of a type, a constant or a variable.
    pub(crate) fn availability(&self, lifetime: Lifetime) -> Availability {
        let since = (!lifetime.or_earlier).then_some(lifetime.introduced);
        Availability {
            product: self.series().product.to_string(),
            since,
            after: since.and_then(|since| self.series().gap_before(since)),
            end: lifetime.removed.map(|release| (release, End::Undeclared)),
            ..Availability::default()
        }
    }

    /// That of a field or an enumerator, unless the mark of its type says the same.
    pub(crate) fn part_availability(
        &self,
        part: Lifetime,
        whole: Lifetime,
    ) -> Option<Availability> {
        Some(self.availability(part)).filter(|it| *it != self.availability(whole))
    }

    pub(crate) fn function_availability(&self, function: &Function) -> Availability {
        self.availability_of_forms(function, function)
    }

    /// That of a call which takes whichever form the library has, from `oldest` to `newest`.
    pub(crate) fn availability_of_forms(
        &self,
        oldest: &Function,
        newest: &Function,
    ) -> Availability {
        let lifetime = oldest.lifetime;
        let has_older = self.series().releases.keys().next() < Some(&lifetime.introduced);
        let end = end(newest);
        let mut earlier = oldest.spans.iter();
        let before = earlier.rfind(|span| span.since < lifetime.introduced);
        Availability {
            unknown_before: (lifetime.or_earlier && has_older).then_some(lifetime.introduced),
            older_form: before.and_then(|span| other_form(&span.target)),
            end,
            newer_form: end.and_then(|(release, _)| other_form(newest.target_on(release))),
            ..self.availability(lifetime)
        }
    }

    /// Narrows the availability of a call to the releases that also have something that it passes:
    /// an attribute's enumerator, or a version of a struct.
    pub(crate) fn narrow(&self, call: &mut Availability, passed: Lifetime) {
        let passed = self.availability(passed);
        if passed.since > call.since {
            (call.since, call.after, call.older_form) = (passed.since, passed.after, None);
        }
        call.end = call.end.or(passed.end);
    }
}

fn other_form(target: &Target) -> Option<Release> {
    match *target {
        Target::OtherForm(module) => Some(module),
        _ => None,
    }
}

fn end(function: &Function) -> Option<(Release, End)> {
    let mut spans = function.spans.iter();
    let last_bound = spans.rposition(|span| matches!(span.target, Target::Bound(_)))?;
    let later = &function.spans[last_bound + 1..];
    let refused = match later.iter().find(|span| span.target != Target::Unverified) {
        Some(span) => Some((span.since, End::Removed)),
        None => later.first().map(|span| (span.since, End::Unverified)),
    };
    // A name that left the headers lives on if a span from then on binds it to another symbol.
    let removed = function.lifetime.removed.filter(|removed| {
        function.spans[last_bound].since < *removed
            && refused.is_none_or(|(from, _)| *removed < from)
    });
    let has_entry_point = function.bindings().any(|it| it.entry_point.is_some());
    match removed {
        Some(removed) if has_entry_point => refused.or(Some((removed, End::Undeclared))),
        Some(removed) => Some((removed, End::Removed)),
        None => refused,
    }
}
