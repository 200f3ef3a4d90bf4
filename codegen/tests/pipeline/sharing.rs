//! Which types of two libraries become one Rust type.

use std::fs;

use walkdir::WalkDir;

use crate::support::{Sandbox, assert_has};

/// Whether the crate of shared types defines `Thing`, when two libraries declare it so.
fn is_shared(demo: &str, other: &str) -> bool {
    let sandbox = Sandbox::new(&[("1.0", &format!("{demo}; int demo_use(void);"))]);
    sandbox.add_library("other");
    sandbox.write(
        "include/1.0/other.h",
        format!("{other}; int other_use(void);"),
    );
    crate_has(&sandbox.generated(), "types", "pub struct Thing")
}

fn crate_has(sandbox: &Sandbox, name: &str, wanted: &str) -> bool {
    let entries = WalkDir::new(sandbox.path(format!("generated/cuspan-{name}")))
        .into_iter()
        .flatten();
    let mut texts = entries.filter_map(|entry| fs::read_to_string(entry.path()).ok());
    texts.any(|text| text.contains(wanted))
}

#[test]
fn one_tag_with_one_layout_is_one_type_however_its_fields_are_spelled() {
    assert!(is_shared(
        "struct Thing { int a; struct Thing *next; }",
        "typedef int Number; struct Thing { Number a; const struct Thing *next; }",
    ));
    assert!(is_shared("enum Thing { A, B }", "enum Thing { A }"));
}

#[test]
fn one_tag_for_different_things_stays_two_types() {
    for (demo, other) in [
        ("struct Thing { int a; }", "struct Thing { float a; }"),
        ("struct Thing { short *a; }", "struct Thing { double *a; }"),
        (
            "struct Thing { char a[8]; }",
            "struct __attribute__((aligned(8))) Thing { char a[8]; }",
        ),
        (
            "struct Thing { int (*a)(int); }",
            "struct Thing { int (*a)(int, int); }",
        ),
        ("enum Thing { A, B = 0x100000000 }", "enum Thing { A }"),
    ] {
        assert!(!is_shared(demo, other), "{demo} and {other}");
    }
}

#[test]
fn a_field_that_would_get_another_rust_type_keeps_two_types() {
    for (before, demo, other) in [
        ("", "int a;", "unsigned a;"),
        ("", "int a : 3;", "unsigned a : 3;"),
        ("", "int a : 3;", "int a : 4;"),
        ("", "long a;", "long long a;"),
        ("", "void *a;", "double *a;"),
        ("struct A; struct B;", "struct A *a;", "struct B *a;"),
        (
            "typedef struct A *HA; typedef struct B *HB;",
            "HA a;",
            "HB a;",
        ),
        ("typedef struct A *HA;", "HA a;", "void *a;"),
        ("enum A { X }; enum B { Y };", "enum A a;", "enum B a;"),
        ("enum A { X };", "enum A a;", "unsigned a;"),
        (
            "struct A { int x; }; struct B { int x; };",
            "struct A a;",
            "struct B a;",
        ),
        (
            "",
            "char c; int a, b;",
            "char c; int a __attribute__((packed)), b;",
        ),
    ] {
        let [demo, other] = [demo, other].map(|it| format!("{before} struct Thing {{ {it} }}"));
        assert!(!is_shared(&demo, &other), "{demo} and {other}");
        assert!(is_shared(&demo, &demo), "{demo}");
    }
}

#[test]
fn what_a_field_leads_to_is_compared_too() {
    for (demo, other) in [
        ("enum A { X, Y }", "enum A { Y, X }"),
        ("struct A { int x; }", "struct A { float x; }"),
    ] {
        let [demo, other] =
            [demo, other].map(|it| format!("typedef {it} A; struct Thing {{ A *a; }}"));
        assert!(!is_shared(&demo, &other), "{demo} and {other}");
    }
}

#[test]
fn of_several_forms_only_the_one_that_agrees_is_shared() {
    let [old, new] = ["int", "float"].map(|it| format!("struct Thing {{ {it} a; }};"));
    let sandbox = Sandbox::new(&[("1.0", &old), ("2.0", &old)]);
    sandbox.add_library("other");
    sandbox.write("include/1.0/other.h", &old);
    sandbox.write("include/2.0/other.h", &new);
    let sandbox = sandbox.generated();
    assert!(crate_has(&sandbox, "types", "pub a: c_int"));
    assert!(!crate_has(&sandbox, "other", "pub a: c_int"));
    assert!(crate_has(&sandbox, "other", "pub a: f32"));
}

#[test]
fn a_type_that_one_library_alone_has_stays_in_its_crate() {
    let common = "struct Part { int a; }; struct Common { struct Part part; };";
    let [old, new] = ["int", "float"].map(|ty| {
        format!("{common} struct Alone {{ struct Common c; }}; struct Changed {{ {ty} a; }};")
    });
    let sandbox = Sandbox::new(&[("1.0", &old), ("2.0", &new)]);
    sandbox.add_library("other");
    sandbox.write("include/1.0/other.h", common);
    sandbox.write("include/2.0/other.h", common);
    // The key once moved every type to the shared crate.
    let sandbox = sandbox.with("[types]\nall_shared = true").generated();

    let compile = |path: &str| {
        sandbox.write("main.rs", format!("fn main() {{ let _: {path}; }}"));
        sandbox.cargo("check", &["demo", "types"])
    };
    compile("(cuspan_types::Common, cuspan_demo::Alone, cuspan_demo::v2_0::Changed)").succeeds();
    assert_has(
        &compile("cuspan_types::Alone").exits(101).stderr,
        &["`Alone`"],
    );
}

#[test]
fn two_shared_types_of_one_name_that_differ_are_an_error() {
    let sandbox = Sandbox::new(&[("1.0", "struct Thing { int a; };")]);
    for (name, ty) in [("second", "int"), ("third", "float"), ("fourth", "float")] {
        sandbox.add_library(name);
        sandbox.write(
            &format!("include/1.0/{name}.h"),
            format!("struct Thing {{ {ty} a; }};"),
        );
    }
    sandbox.refuses("regen", &["demo and fourth", "`Thing`"]);
}

#[test]
fn a_foreign_type_that_nothing_reaches_is_bound_only_if_listed() {
    let project = |config: &str| {
        let header = "#include \"other.h\"\nint demo_set(void *attribute);";
        let sandbox = Sandbox::new(&[("1.0", header)]).with(config);
        let other = "typedef enum { N, T } Operation; typedef enum { LOW } Fill;";
        sandbox.write("include/1.0/other.h", other);
        sandbox
    };
    let types = |config: &str| -> Vec<String> {
        let api = project(config).api();
        api.types.iter().map(|it| it.name.to_string()).collect()
    };
    assert!(types("own = []").is_empty());
    assert_eq!(
        types("own = []\nforeign_types = [\"Operation\"]"),
        ["Operation"]
    );
    project("own = []\nforeign_types = [\"Operatoin\"]")
        .refuses("regen", &["foreign_types", "Operatoin"]);
}
