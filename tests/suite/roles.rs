//! Checks each role that a wrapper uses, inferred or stated, against `tests/reference`.

use std::collections::BTreeMap;

use cuspan_codegen::config::{RawReason, Returns, Role, Wrappers};
use cuspan_codegen::lower::wrappers::roles::roles;
use cuspan_codegen::model::Ty;
use serde::Deserialize;

use crate::workspace::{SUBJECTS, Subject, release, root};

/// The newest release whose functions the reference describes.
const LABELLED_UP_TO: &str = "13.3";

#[derive(Deserialize)]
struct Reference {
    functions: BTreeMap<String, Entry>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Entry {
    safe: bool,
    not_ready: Option<String>,
    params: BTreeMap<String, String>,
}

/// Each parameter's name, with the role that `config` gives it and the reference's.
fn compared(subject: &Subject, config: &Wrappers) -> Vec<(String, Option<Role>, Role)> {
    let text =
        std::fs::read_to_string(root().join(format!("tests/reference/{}.toml", subject.name())));
    let reference: Reference = toml::from_str(&text.unwrap()).unwrap();
    let (api, nothing, mut rows) = (&subject.api, Entry::default(), Vec::new());
    let mut library = subject.library.config.clone();
    library.wrappers = Some(config.clone());
    let stood_for: Vec<_> = api
        .functions
        .iter()
        .filter_map(|it| it.stands_for.as_ref())
        .collect();
    let labelled = api
        .functions
        .iter()
        .filter(|it| it.lifetime.introduced <= release(LABELLED_UP_TO));
    for function in labelled.filter(|it| !stood_for.contains(&&it.name)) {
        let entry = reference.functions.get(&*function.name).unwrap_or(&nothing);
        assert_eq!(
            config.safe.contains(&function.name),
            entry.safe,
            "is {} safe?",
            function.name
        );
        let not_ready = entry
            .not_ready
            .as_ref()
            .map(|name| Returns::NotReady(name.parse().unwrap()));
        assert_eq!(
            config
                .returns
                .get(&function.name)
                .filter(|it| matches!(it, Returns::NotReady(_))),
            not_ready.as_ref()
        );
        for (role, parameter) in roles(api, &library, function)
            .into_iter()
            .zip(&function.signature.parameters)
        {
            let is_pointer = matches!(api.resolve(&parameter.ty), Ty::Pointer { .. });
            let unlisted = if is_pointer { "raw(device)" } else { "value" };
            let expected = entry
                .params
                .get(&*parameter.name)
                .map_or(unlisted, |role| role);
            let expected = expected.replace("bytes_mut", "memory_mut").parse().unwrap();
            rows.push((
                format!("{}.{}", function.name, parameter.name),
                role,
                expected,
            ));
        }
    }
    rows
}

fn agrees(role: &Role, expected: &Role) -> bool {
    match (role, expected) {
        (Role::Raw(why), Role::Raw(expected)) => {
            (*why == RawReason::Kept) == (*expected == RawReason::Kept)
        }
        (
            Role::Memory {
                size,
                mutable: false,
            },
            Role::Bytes(expected),
        ) => size == expected,
        (Role::Null, Role::Raw(_)) | (Role::Length, Role::Value) => true,
        _ => role == expected,
    }
}

#[test]
fn every_role_is_the_one_in_the_reference() {
    for subject in &*SUBJECTS {
        let mut rows = compared(subject, subject.library.config.wrappers.as_ref().unwrap());
        assert!(rows.len() > 20);
        rows.retain(|(_, role, expected)| {
            !role.as_ref().is_some_and(|role| agrees(role, expected))
        });
        assert!(rows.is_empty(), "{rows:#?}");
    }
}

/// The rules alone meet each function of a new release, so they must be safe without any entry.
#[test]
fn no_rule_takes_a_buffer_for_one_value_or_one_value_for_a_list() {
    let (mut inferred, mut wrong) = (0, Vec::new());
    for subject in &*SUBJECTS {
        let config = Wrappers {
            parameters: BTreeMap::new(),
            ..subject.library.config.wrappers.clone().unwrap()
        };
        for (name, role, expected) in compared(subject, &config) {
            let is_sound = match (&role, &expected) {
                (
                    Some(Role::Out | Role::TextRefOut),
                    Role::Out | Role::TextRefOut | Role::InOut { .. } | Role::Length,
                ) => true,
                (Some(Role::In { .. }), Role::In { .. }) => true,
                (
                    Some(Role::Slice { count, .. }),
                    Role::Slice {
                        count: expected,
                        mutable: false,
                        ..
                    },
                ) => count == expected,
                (Some(Role::Out | Role::TextRefOut | Role::In { .. } | Role::Slice { .. }), _) => {
                    false
                }
                _ => continue,
            };
            inferred += 1;
            wrong.extend((!is_sound).then_some(name));
        }
    }
    assert!(inferred > 800, "{inferred}");
    assert_eq!(wrong, [""; 0]);
}
