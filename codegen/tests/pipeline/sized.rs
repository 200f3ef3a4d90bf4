//! Structs that state their own size, and structs that don't start from zero.

use cuspan_codegen::model::{Place, Target};

use crate::support::{LIBRARY, Sandbox, assert_has};

const RECORDS: &str = "generated/cuspan-demo/src/types/records.rs";
const WRAPPERS: &str = "generated/cuspan-demo/src/wrappers/general.rs";

/// A header whose struct has the tag `tag`, and ends in `fields` that start from `values`.
fn header(tag: &str, fields: &str, values: &str) -> String {
    let last = fields.trim_end_matches(';').rsplit(' ').next().unwrap();
    format!(
        "#include <stddef.h>
        typedef enum {{ DEMO_OK }} demoStatus;
        typedef struct {tag} {{ size_t size; const char *name; float scale; {fields} }} demoConfig;
        #define DEMO_START {{ sizeof(demoConfig), NULL, -1.5f, {values} }}
        #define demoConfig_SIZE (offsetof(demoConfig, {last}) + 4)
        demoStatus demoOpen(int count, demoConfig *config);\n"
    )
}

/// Two releases, between which the struct grows from 24 to 32 bytes. Its fields end at 24 and 28.
fn growing(sized: &str, role: &str) -> Sandbox {
    Sandbox::new(&[
        ("1.0", &header("demoConfig_v1", "int version;", "10")),
        (
            "1.2",
            &header("demoConfig_v2", "int version; int depth;", "12, -7"),
        ),
    ])
    .with(&format!(
        "initializers = {{ demoConfig = \"DEMO_START\" }}
        [types.statuses]
        demoStatus = \"DEMO_OK\"
        [[types.sized]]
        names = [\"demoConfig\"]
        field = \"size\"
        reason = \"It says so.\"
        {sized}
        [wrappers]
        prefixes = [\"demo\"]
        parameters.demoOpen = {{ config = \"{role}\" }}"
    ))
}

#[test]
fn a_struct_that_states_its_size_keeps_one_form_under_a_new_tag_and_beside_a_count() {
    let api = growing("", "in").api();
    let config = api.type_named("demoConfig").unwrap();
    assert_eq!(api.def(config).place, Place::Root);
    let [open] = api.forms_of("demoOpen") else {
        panic!("demoOpen has several forms");
    };
    // It has grown within a major, and a later release is trusted with it all the same.
    let mut targets = open.spans.iter().map(|span| &span.target);
    assert!(targets.all(|it| matches!(it, Target::Bound(_))));
}

#[test]
fn default_is_the_newest_initializer_and_the_wrapper_states_the_size() {
    let sandbox = growing("", "in?").generated();
    let values = [
        "size = 32;",
        "scale = -1.5;",
        "version = 12;",
        "depth = -7;",
    ];
    assert_has(&sandbox.read(RECORDS), &values);
    assert_has(&sandbox.read(WRAPPERS), &["config.size = 32;"]);
}

#[test]
fn an_exact_size_is_that_of_the_loaded_release() {
    let sandbox = growing("constant_suffix = \"_SIZE\"\nexact = true", "inout").generated();
    assert_has(&sandbox.read(RECORDS), &["size = 28;", "24 from 1.0"]);
    assert_has(&sandbox.read(WRAPPERS), &["LIBRARY, 24, &[(1, 2, 28)])"]);
    let api = sandbox.api();
    let sizes = api.constants.iter();
    assert_eq!(sizes.filter(|it| *it.name == *"demoConfig_SIZE").count(), 1);
}

#[test]
fn entries_that_do_not_fit_the_header_are_refused() {
    for (old, new, words) in [
        ("\"size\"", "\"name\"", "matches no further struct"),
        (
            "field =",
            "constant_suffix = \"_X\"\nfield =",
            "`demoConfig_X`",
        ),
        (
            "\"DEMO_START\"",
            "\"DEMO_NONE\"",
            "`DEMO_NONE` gives `size` no",
        ),
        ("{ demoConfig =", "{ demoStatus =", "no typedef of a struct"),
        ("{ demoConfig =", "{ demoOther =", "`demoOther`"),
        ("\"in\"", "\"slice(count)\"", "one at a time"),
    ] {
        let sandbox = growing("", "in");
        sandbox.replace(LIBRARY, old, new);
        sandbox.refuses("regen", &[LIBRARY, words]);
    }
}

#[test]
fn a_bool_may_become_a_byte_only_by_a_verdict() {
    let releases = [
        ("1.0", "struct Options { _Bool on; };"),
        ("1.1", "struct Options { unsigned char on; };"),
    ];
    assert_eq!(Sandbox::new(&releases).api().types.len(), 2);
    let verdict = r#"[types]
        verdicts = [{ type = "Options", release = "1.1", compatible = true, reason = "An input." }]"#;
    assert_eq!(Sandbox::new(&releases).with(verdict).api().types.len(), 1);
}
