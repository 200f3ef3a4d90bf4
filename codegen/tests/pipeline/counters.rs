//! Which enumerators may change their value under a program.

use cuspan_codegen::model::{Api, TypeKind};

use crate::forms::types;
use crate::support::Sandbox;

const SPLIT: [&str; 2] = ["v1_0::Op", "v2_0::Op"];

/// An enum that gains a value between `first` and `last`.
fn sandbox(first: &str, last: &str) -> Sandbox {
    Sandbox::new(&[
        ("1.0", &format!("enum Op {{ {first}, {last} }};")),
        ("2.0", &format!("enum Op {{ {first}, OP_NEW, {last} }};")),
    ])
}

#[test]
fn no_name_makes_a_count_unless_it_is_listed() {
    for last in [
        "OP_MAX", "OP_COUNT", "OP_LAST", "OP_END", "OP_TOTAL", "OP_NUM",
    ] {
        let sandbox = sandbox("OP_NONE", last);
        assert_eq!(types(&sandbox.api()), SPLIT, "{last}");
        let listed = format!("[[types.moving]]\nnames = [\"{last}\"]\nreason = \"It counts.\"");
        assert_eq!(types(&sandbox.with(&listed).api()), ["Op"], "{last}");
    }
}

#[test]
fn the_upgrade_from_schema_1_lists_a_count_by_its_name_unless_a_peer_stands_beside_it() {
    let sandbox = |first, last| sandbox(first, last).of_schema_1().generated();
    assert_eq!(types(&sandbox("OP_NONE", "OP_MAX").api()), ["Op"]);
    assert_eq!(types(&sandbox("OP_MIN_SIZE", "OP_MAX").api()), ["Op"]);
    for (first, last) in [
        ("OP_MIN", "OP_MAX"),
        ("OP_SUM", "OP_COUNT"),
        ("OP_FIRST", "OP_LAST"),
        ("opStart", "opEnd"),
    ] {
        assert_eq!(types(&sandbox(first, last).api()), SPLIT, "{last}");
    }
}

#[test]
fn an_enumerator_that_comes_back_with_another_value_is_a_new_form() {
    let sandbox = Sandbox::new(&[
        ("1.0", "enum Op { OP_NONE, OP_ADD };"),
        ("1.5", "enum Op { OP_NONE };"),
        ("2.0", "enum Op { OP_NONE, OP_NEW, OP_ADD };"),
    ]);
    assert_eq!(types(&sandbox.api()), SPLIT);
}

/// The API of two releases, once a project of schema 1 has been upgraded.
fn upgraded(old: &str, new: &str) -> Api {
    let sandbox = Sandbox::new(&[("1.0", old), ("2.0", new)]);
    sandbox.of_schema_1().generated().api()
}

#[test]
fn in_the_upgrade_a_count_still_moves_when_a_far_value_comes_after_it() {
    let releases = [
        ("1.0", "enum Kind { A, END };"),
        ("2.0", "enum Kind { A, B, END, RESERVED = 0x7f };"),
        ("3.0", "enum Kind { A, B, C = 8, END, RESERVED = 0x7f };"),
    ];
    let api = Sandbox::new(&releases).of_schema_1().generated().api();
    assert_eq!(types(&api), ["Kind"]);
    let TypeKind::Enum(kind) = &api.types[0].kind else {
        panic!("no enum");
    };
    let end = kind.enumerators.iter().find(|it| &*it.name == "END");
    assert_eq!(end.map(|it| (it.value, it.moves)), Some((9, true)));
}

#[test]
fn in_the_upgrade_a_count_moves_though_a_value_that_sets_the_width_comes_after_it() {
    let api = upgraded(
        "enum Kind { A, COUNT, FORCE_INT = 0x7fffffff };",
        "enum Kind { A, B, COUNT, FORCE_INT = 0x7fffffff };",
    );
    assert_eq!(types(&api), ["Kind"]);
}

#[test]
fn in_the_upgrade_a_maximum_among_other_values_is_no_count() {
    let continued = upgraded("enum Op { MIN, MAX };", "enum Op { MIN, OR, MAX, SUM };");
    assert_eq!(types(&continued), ["v1_0::Op", "v2_0::Op"]);
    let never_last = upgraded(
        "enum Op { MIN, MAX, SUM = 9 };",
        "enum Op { MIN, OR, MAX, SUM = 9 };",
    );
    assert_eq!(types(&never_last), ["v1_0::Op", "v2_0::Op"]);
}
