//! Which types of two libraries become one Rust type.

use std::fs;

use walkdir::WalkDir;

use crate::support::Sandbox;

/// Whether the crate of shared types defines `Thing`, when two libraries declare it so.
fn is_shared(demo: &str, other: &str) -> bool {
    let sandbox = Sandbox::new(&[("1.0", &format!("{demo}; int demo_use(void);"))]);
    sandbox.add_library("other");
    sandbox.write(
        "include/1.0/other.h",
        format!("{other}; int other_use(void);"),
    );
    let sandbox = sandbox.generated();
    let entries = WalkDir::new(sandbox.path("generated/cuspan-types"))
        .into_iter()
        .flatten();
    let mut texts = entries.filter_map(|entry| fs::read_to_string(entry.path()).ok());
    texts.any(|text| text.contains("pub struct Thing"))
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
