//! The facts from which `templates/docs.j2` writes the docs. None is text of a header.

use serde::Serialize;

use super::Context;
use super::descriptions::Replacement;
use crate::model::{Availability, Function, Lifetime, Place, Target};
use crate::spec::{Name, Release};
use crate::text;

/// The releases that have an item, or one form of it.
#[derive(Clone, Serialize)]
pub(crate) struct History {
    product: String,
    #[serde(flatten)]
    releases: Releases,
    is_form: bool,
}

#[derive(Clone, Copy, Serialize)]
pub(super) struct Releases {
    introduced: Release,
    /// No earlier release was parsed.
    or_earlier: bool,
    /// The release parsed before `introduced`, if it may have come in one between the two.
    after: Option<Release>,
    removed: Option<Release>,
}

impl Releases {
    fn new(cx: &Context<'_>, lifetime: Lifetime) -> Self {
        Self {
            introduced: lifetime.introduced,
            or_earlier: lifetime.or_earlier,
            after: cx.series().gap_before(lifetime.introduced),
            removed: lifetime.removed,
        }
    }

    /// Those of a field or an enumerator, which is not said to be gone if it goes with its type.
    pub(crate) fn of_part(cx: &Context<'_>, part: Lifetime, whole: Lifetime) -> Self {
        Self {
            removed: part.removed.filter(|&it| Some(it) != whole.removed),
            ..Self::new(cx, part)
        }
    }
}

/// One of the values that a constant has had.
#[derive(Serialize)]
pub(super) struct PastValue {
    pub since: Release,
    pub value: String,
}

/// What the docs say of any type, constant or variable.
#[derive(Serialize)]
pub(crate) struct ItemFacts {
    c_name: String,
    history: History,
    availability: Availability,
    reference: Option<String>,
}

/// What `sys` and the wrappers both say of a function.
#[derive(Serialize)]
pub(crate) struct FunctionFacts<'a> {
    /// What it does, as Markdown.
    pub(super) about: Option<String>,
    /// The function that frees what it makes.
    pub(super) freed_by: Option<String>,
    history: History,
    pub(super) availability: Availability,
    deprecated: Option<Releases>,
    pub(super) replacement: Option<Replacement>,
    /// It is gone from the headers, but a call still looks it up.
    is_still_bound: bool,
    /// The symbol that it then calls, if that is not the one that it began with.
    successor: Option<&'a Name>,
    gaps: Vec<Gap>,
    reference: Option<String>,
}

/// Releases on which this form of a function can't be called.
#[derive(Serialize)]
struct Gap {
    since: Release,
    is_last: bool,
    /// The module of the form that can. Without one, those releases were not parsed.
    other_form: Option<String>,
}

impl<'a> Context<'a> {
    /// The library's name, as Markdown.
    pub(crate) fn title(&self) -> String {
        text::markdown(&self.library.config.library.title)
    }

    /// What the releases are releases of, as Markdown.
    pub(crate) fn product(&self) -> String {
        text::markdown(self.series().product)
    }

    pub(crate) fn history(&self, lifetime: Lifetime, place: Place) -> History {
        History {
            product: self.product(),
            releases: Releases::new(self, lifetime),
            is_form: place != Place::Root,
        }
    }

    /// The address of the vendor's page on `group`, or of the whole reference.
    pub(crate) fn reference(&self, group: Option<&Name>) -> Option<String> {
        let about = &self.library.config.library;
        match (&about.group_reference, group) {
            // Doxygen doubles each underscore in the name of a file.
            (Some(link), Some(group)) => Some(link.replace("{group}", &group.replace('_', "__"))),
            _ => about.reference.as_deref().map(String::from),
        }
    }

    pub(crate) fn item_facts(&self, c_name: &str, lifetime: Lifetime, place: Place) -> ItemFacts {
        ItemFacts {
            c_name: c_name.into(),
            history: self.history(lifetime, place),
            availability: self.availability(lifetime),
            reference: self.reference(None),
        }
    }

    pub(crate) fn function_facts(&self, function: &'a Function) -> FunctionFacts<'a> {
        let lifetime = function.lifetime;
        let after_removal = match lifetime.removed.map(|it| function.target_on(it)) {
            Some(Target::Bound(binding)) => Some(&binding.symbol),
            _ => None,
        };
        let first_symbol = function.bindings().next().map(|it| &it.symbol);
        FunctionFacts {
            about: self.about_function(function),
            freed_by: self.freed_by(function),
            replacement: self.replacement(function),
            history: self.history(lifetime, function.place),
            availability: self.function_availability(function),
            deprecated: function.deprecated.map(|since| Releases {
                introduced: since,
                or_earlier: lifetime.or_earlier && since == lifetime.introduced,
                after: self.series().gap_before(since),
                removed: None,
            }),
            is_still_bound: after_removal.is_some(),
            successor: after_removal.filter(|&it| Some(it) != first_symbol),
            gaps: gaps(function),
            reference: self.reference(function.group.as_ref()),
        }
    }
}

fn gaps(function: &Function) -> Vec<Gap> {
    let mut gaps = Vec::new();
    for span in &function.spans {
        let other_form = match span.target {
            Target::OtherForm(release) => Some(release.module()),
            Target::Unverified => None,
            Target::Bound(_) | Target::Absent => continue,
        };
        gaps.push(Gap {
            since: span.since,
            is_last: function.spans.last() == Some(span),
            other_form,
        });
    }
    gaps
}
