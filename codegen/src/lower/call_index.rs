//! The index of calls: each function's paths, and the releases that it works on.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{CrateContents, MethodName};
use crate::Result;
use crate::model::{Function, Lifetime, Place, Target};
use crate::names::identifier;
use crate::project::Project;
use crate::spec::{LibraryName, Release, json};

const SCHEMA: u32 = 1;

#[derive(Debug, Deserialize)]
pub struct Index {
    schema: u32,
    pub product: String,
    /// Oldest first.
    pub releases: Vec<Release>,
    /// Whether a crate `cuspan` re-exports the others.
    pub umbrella: bool,
    /// The libraries that don't have those releases.
    #[serde(default)]
    pub own_releases: BTreeMap<LibraryName, OwnSeries>,
    pub calls: Vec<Call>,
}

/// The releases of a library's own. The releases of its calls are among these.
#[derive(Debug, Serialize, Deserialize)]
pub struct OwnSeries {
    pub product: String,
    /// Oldest first.
    pub releases: Vec<Release>,
}

/// Functions that work on the same releases: one in `sys`, its aliases, wrappers and methods.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Call {
    #[serde(rename = "lib")]
    pub library: LibraryName,
    /// From the crate's root.
    pub paths: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub methods: Vec<Method>,
    pub since: Release,
    /// No earlier release of the library was read.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub or_earlier: bool,
    /// The module of the form that the release before `since` has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub older_form: Option<Release>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub until: Option<(Release, End)>,
}

/// A method of a type in the crate's `owned`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Method {
    pub owner: String,
    pub name: String,
}

/// What becomes of a function in a later release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum End {
    /// Another form takes over, in that release's module.
    OtherForm(Release),
    Removed,
    /// It leaves the headers, but its versioned entry point stays.
    Undeclared,
    /// The release was never read, and the call is refused there.
    Unverified,
}

impl Index {
    pub(crate) fn new(project: &Project, crates: &[CrateContents]) -> Self {
        let mut own_releases = BTreeMap::new();
        for series in project.libraries.values().map(|it| project.series_of(it)) {
            if let Some(library) = series.library {
                let own = OwnSeries {
                    product: series.product.to_string(),
                    releases: series.releases.keys().copied().collect(),
                };
                own_releases.insert(library.clone(), own);
            }
        }
        Self {
            own_releases,
            schema: SCHEMA,
            product: project.releases.project.product.to_string(),
            releases: project.releases.releases.keys().copied().collect(),
            umbrella: project.releases.project.umbrella.is_some(),
            calls: crates.iter().flat_map(calls_of).collect(),
        }
    }

    /// The library of `call`, if that has releases of its own.
    pub(crate) fn series_of<'a>(&self, call: &'a Call) -> Option<&'a LibraryName> {
        let is_own = self.own_releases.contains_key(&call.library);
        is_own.then_some(&call.library)
    }

    pub fn read(text: &str) -> Result<Self> {
        let remedy = "install cuspan-codegen again";
        json::parse(
            Path::new("calls.json"),
            text,
            SCHEMA,
            |it: &Self| it.schema,
            remedy,
        )
    }

    pub fn write(&self) -> String {
        json::Document::new(SCHEMA)
            .field("product", &self.product)
            .field("releases", &self.releases)
            .field("umbrella", &self.umbrella)
            .field("own_releases", &self.own_releases)
            .list("calls", &self.calls)
            .finish()
    }
}

fn calls_of(
    CrateContents {
        api,
        wrappers,
        methods,
        ..
    }: &CrateContents,
) -> Vec<Call> {
    let plain = |paths, lifetime: Lifetime| Call {
        library: api.library.clone(),
        paths,
        methods: Vec::new(),
        since: lifetime.introduced,
        or_earlier: lifetime.or_earlier,
        older_form: None,
        until: lifetime.removed.map(|release| (release, End::Removed)),
    };
    let mut calls = Vec::new();
    for function in &api.functions {
        let names = [&function.name].into_iter().chain(&function.aliases);
        let in_sys = names.flat_map(|name| function.place.paths("sys::", &identifier(name)));
        let wrapped = wrappers
            .iter()
            .filter(|it| it.place == Some(function.place) && it.function == function.name)
            .flat_map(|it| function.place.paths("", &it.name));
        let mut call = Call {
            older_form: older_form(function),
            until: end(function),
            ..plain(in_sys.chain(wrapped).collect(), function.lifetime)
        };
        // The getter and setter of an attribute that is newer than the function need its release.
        let mut later: BTreeMap<Release, Vec<Method>> = BTreeMap::new();
        let is_its = |it: &&MethodName| it.place == function.place && it.function == function.name;
        for method in methods.iter().filter(is_its) {
            let list = match method.attribute {
                Some(own) if !own.or_earlier && own.introduced > call.since => {
                    later.entry(own.introduced).or_default()
                }
                _ => &mut call.methods,
            };
            list.push(Method {
                owner: method.owner.to_string(),
                name: method.name.clone(),
            });
        }
        calls.push(call);
        calls.extend(later.into_iter().map(|(since, methods)| Call {
            methods,
            since,
            or_earlier: false,
            until: end(function),
            ..plain(Vec::new(), function.lifetime)
        }));
    }
    for portable in wrappers.iter().filter(|it| it.place.is_none()) {
        let mut forms = Vec::from_iter(api.forms_of(&portable.function));
        forms.sort_by_key(|it| it.lifetime.introduced);
        if let (Some(oldest), Some(newest)) = (forms.first(), forms.last()) {
            calls.push(Call {
                until: end(newest),
                ..plain(vec![portable.name.clone()], oldest.lifetime)
            });
        }
    }
    for variable in &api.variables {
        calls.push(plain(
            Place::Root.paths("sys::", &identifier(&variable.name)),
            variable.lifetime,
        ));
    }
    calls
}

fn older_form(function: &Function) -> Option<Release> {
    let mut spans = function.spans.iter();
    match spans
        .rfind(|span| span.since < function.lifetime.introduced)?
        .target
    {
        Target::OtherForm(module) => Some(module),
        _ => None,
    }
}

fn end(function: &Function) -> Option<(Release, End)> {
    let is_bound = |target: &Target| matches!(target, Target::Bound(_));
    let last = function
        .spans
        .iter()
        .rposition(|span| is_bound(&span.target))?;
    let later = &function.spans[last + 1..];
    let known = later.iter().find(|span| span.target != Target::Unverified);
    let refused = known.or(later.first()).map(|span| match span.target {
        Target::OtherForm(module) => (span.since, End::OtherForm(module)),
        Target::Unverified => (span.since, End::Unverified),
        _ => (span.since, End::Removed),
    });
    // A name that left the headers lives on if a span from then on binds it to another symbol.
    let removed = function.lifetime.removed.filter(|removed| {
        function.spans[last].since < *removed && refused.is_none_or(|(from, _)| *removed < from)
    });
    let has_entry_point = function.bindings().any(|it| it.entry_point.is_some());
    match removed {
        Some(removed) if has_entry_point => refused.or(Some((removed, End::Undeclared))),
        Some(removed) => Some((removed, End::Removed)),
        None => refused,
    }
}
