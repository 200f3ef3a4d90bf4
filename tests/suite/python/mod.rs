//! NVIDIA's Python bindings as the referee of roles: what is taken, what is returned, and what is a
//! list. `tests/data/python-disagreements.toml` has each difference that is meant, with its reason.

mod compare;
mod theirs;

use std::collections::{BTreeMap, BTreeSet};

use cuspan_codegen::config::{Exception, Role};
use cuspan_codegen::lower::wrappers::roles::roles;
use cuspan_codegen::model::Function;
use cuspan_codegen::spec::{self, ReleaseSpec, find};
use serde::Deserialize;

use self::compare::{Parameter, disagreements};
use self::theirs::{BINDINGS, Bindings, Signature, WITHOUT_BINDINGS, folded};
use crate::needs::has_python_3_11;
use crate::workspace::{PROJECT, SUBJECTS, Subject, root};

/// One form of a C function that has a wrapper, and their function for it.
struct Pairing {
    name: String,
    declaration: String,
    parameters: Vec<Parameter>,
    theirs: Option<&'static Signature>,
}

/// One library's headers in the release of some bindings, and their signatures by C function.
struct Referee {
    headers: ReleaseSpec,
    signatures: BTreeMap<String, &'static Signature>,
}

impl Referee {
    fn new(subject: &Subject, bindings: &'static Bindings) -> Option<Self> {
        // Their release is CUDA's, which says nothing of a library that has its own.
        let release = match PROJECT.series_of(subject.library).library {
            Some(_) => subject.spec.releases.last()?.release,
            None => bindings.release,
        };
        let headers = subject.spec.release(release)?;
        let mut meanings = BTreeMap::new();
        for function in &headers.functions {
            meanings.insert(folded(&function.name), &function.name);
        }
        // They follow the header's macros: their `cuMemAlloc` is `cuMemAlloc_v2`.
        for alias in &headers.aliases {
            meanings.insert(folded(&alias.name), &alias.target);
        }
        let mut signatures = BTreeMap::new();
        for signature in bindings.signatures.get(subject.name())? {
            if let Some(function) = meanings.get(&folded(&signature.name)) {
                signatures.entry(function.to_string()).or_insert(signature);
            }
        }
        Some(Self {
            headers,
            signatures,
        })
    }

    /// The declaration of this form, and their function for it.
    fn knows(&self, function: &Function) -> Option<(&spec::Function, &'static Signature)> {
        if !function.lifetime.contains(self.headers.release) {
            return None;
        }
        let name = function.stands_for.as_ref().unwrap_or(&function.name);
        Some((
            find(&self.headers.functions, name)?,
            self.signatures.get(&**name)?,
        ))
    }
}

/// The parameters of the wrapper of `function`, if it has one.
fn wrapped(subject: &Subject, function: &Function) -> Option<Vec<Parameter>> {
    let config = &subject.library.config;
    let skipped = &config.wrappers.as_ref()?.skip;
    let is_it = |other: &Function| other.stands_for.as_ref() == Some(&function.name);
    if Exception::reason_for(skipped, &function.name).is_some()
        || function.signature.variadic
        || subject.api.functions.iter().any(is_it)
    {
        return None;
    }
    let mut parameters = Vec::new();
    let roles = roles(&subject.api, config, function);
    for (role, parameter) in roles.into_iter().zip(&function.signature.parameters) {
        let name = parameter.name.to_string();
        parameters.push(Parameter { name, role: role? });
    }
    Some(parameters)
}

/// Each wrapped form, with the newest bindings that have it.
fn pairings(subject: &Subject) -> Vec<Pairing> {
    let referees = BINDINGS.iter().filter_map(|it| Referee::new(subject, it));
    let (referees, mut pairings) = (Vec::from_iter(referees), Vec::new());
    for function in &subject.api.functions {
        let Some(parameters) = wrapped(subject, function) else {
            continue;
        };
        let mut pairing = Pairing {
            name: function.place.paths("", &function.name).remove(0),
            declaration: String::new(),
            parameters,
            theirs: None,
        };
        if let Some((declared, theirs)) = referees.iter().find_map(|it| it.knows(function)) {
            pairing.declaration = declared.signature.declare(&declared.name);
            pairing.theirs = Some(theirs);
            // Ours keep the names of the settled release, and theirs have those of their own.
            for (ours, theirs) in pairing
                .parameters
                .iter_mut()
                .zip(&declared.signature.parameters)
            {
                if let Some(name) = &theirs.name {
                    ours.name = name.to_string();
                }
            }
        }
        pairings.push(pairing);
    }
    pairings
}

/// The entries of the data file: a function, a dot and the place of a disagreement.
fn listed() -> BTreeSet<String> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct File {
        group: Vec<Group>,
    }
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Group {
        reason: String,
        entries: Vec<String>,
    }
    let text = std::fs::read_to_string(root().join("tests/data/python-disagreements.toml"));
    let mut listed = BTreeSet::new();
    for group in toml::from_str::<File>(&text.unwrap()).unwrap().group {
        assert!(!group.reason.is_empty() && !group.entries.is_empty());
        for entry in group.entries {
            assert!(listed.insert(entry.clone()), "{entry} is listed twice");
        }
    }
    listed
}

/// Each disagreement that is not listed, and each entry that is no disagreement.
fn faults(pairings: &[Pairing], mut listed: BTreeSet<String>) -> Vec<String> {
    let mut faults = Vec::new();
    for pairing in pairings {
        let Some(theirs) = pairing.theirs else {
            continue;
        };
        for found in disagreements(&pairing.parameters, theirs) {
            let entry = format!("{}.{}", pairing.name, found.place);
            if !listed.remove(&entry) {
                faults.push(format!(
                    "{entry}: {}, in {}",
                    found.what, pairing.declaration
                ));
            }
        }
    }
    faults.extend(listed.iter().map(|it| format!("{it}: listed, but agrees")));
    faults
}

#[test]
fn every_wrapper_agrees_with_nvidias_python_bindings_or_is_listed_with_its_reason() {
    if !has_python_3_11() {
        return;
    }
    let mut all = Vec::new();
    println!("| library | wrapped | they lack | agree | listed |");
    for subject in &*SUBJECTS {
        if WITHOUT_BINDINGS.contains(&subject.name()) {
            continue;
        }
        let pairings = pairings(subject);
        let (mut lacking, mut agreeing, mut differing) = (0, 0, 0);
        for pairing in &pairings {
            match pairing
                .theirs
                .map(|it| disagreements(&pairing.parameters, it))
            {
                None => lacking += 1,
                Some(found) if found.is_empty() => agreeing += 1,
                Some(_) => differing += 1,
            }
        }
        let (name, count) = (subject.name(), pairings.len());
        println!("| {name} | {count} | {lacking} | {agreeing} | {differing} |");
        assert!(lacking * 2 < count, "most of {name} was not compared");
        all.extend(pairings);
    }
    let faults = faults(&all, listed());
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn a_wrong_role_fails_and_so_does_a_needless_entry() {
    if !has_python_3_11() {
        return;
    }
    let mut all: Vec<Pairing> = SUBJECTS.iter().flat_map(pairings).collect();
    let (one_input, before) = (Role::In { optional: false }, faults(&all, listed()));
    let planted = [
        ("cuGraphGetNodes", "nodes", Role::Out),
        ("cuMemcpyBatchAsync_v2", "attrs", one_input.clone()),
        ("cudaMemPoolCreate", "poolProps", Role::Out),
        ("cufftMakePlanMany", "inembed", one_input.clone()),
        ("cusolverDnDgetrf", "devInfo", Role::Out),
        ("cusparseSpMV_bufferSize", "bufferSize", one_input.clone()),
        ("nvmlDeviceGetUtilizationRates", "utilization", one_input),
    ];
    let mut expected = vec!["cuInit.Flags".to_owned()];
    for (function, parameter, role) in planted {
        let pairing = all.iter_mut().find(|it| it.name == function).unwrap();
        let mut parameters = pairing.parameters.iter_mut();
        parameters.find(|it| it.name == parameter).unwrap().role = role;
        expected.push(format!("{function}.{parameter}"));
    }
    let mut listed = listed();
    listed.insert(expected[0].clone());
    let mut after = faults(&all, listed);
    after.retain(|it| !before.contains(it));
    let places = after
        .iter()
        .map(|it| it.split_once(": ").unwrap().0.to_owned());
    assert_eq!(BTreeSet::from_iter(places), BTreeSet::from_iter(expected));
}
