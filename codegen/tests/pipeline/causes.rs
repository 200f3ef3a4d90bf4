//! What `add-release` says of new forms and changed layouts, and what it folds into one line.

use crate::support::{Sandbox, assert_has};

fn report_as(format: &str, config: &str, old: &str, new: &str) -> String {
    let sandbox = Sandbox::new(&[("1.0", old)]).with(config);
    sandbox.write("new/demo.h", new);
    let command = format!("add-release 1.1 --include new --format {format}");
    sandbox.run(&command).succeeds()
}

fn report(old: &str, new: &str) -> String {
    report_as("text", "", old, new)
}

#[test]
fn a_form_names_the_value_that_caused_it_and_the_way_to_it() {
    let header = |value| {
        format!(
            "typedef enum {{ RED, BLUE = {value} }} Colour; typedef struct {{ Colour ink; }} Pen;
             typedef struct {{ int size; Pen *pen; }} Job; int demo_run(int flags, Job *job);
             int demo_other(void);"
        )
    };
    let report = report(&header(1), &header(7));
    let expected = "demo: enum Colour gets a form in v1_1
  BLUE goes from 1 to 7
  so does Job (through pen.ink)
  so does Pen (through ink)
  so does demo_run (through job.pen.ink)
";
    assert_has(&report, &["New forms (1)", expected]);
    assert!(!report.contains("demo_other") && !report.contains("Changed layouts"));
}

#[test]
fn a_struct_that_grows_keeps_its_form_and_moves_the_fields_of_its_holder() {
    let header = |more| {
        format!(
            "typedef struct {{ long reads; {more} }} Basic;
             typedef struct {{ Basic basic; long peak; }} Full;
             int demo_full(Full *stats);
             typedef struct {{ int width; {more} }} Shape; int demo_draw(Shape *shape);"
        )
    };
    let report = report(&header(""), &header("long writes;"));
    let (forms, layouts) = report.split_once("Changed layouts that keep").unwrap();
    let full = "demo: struct Full gets a form in v1_1
  its size goes from 16 to 24
  basic holds Basic, which goes from 8 to 16 bytes
  moved: peak from 8 to 16
  so does demo_full (through stats)
";
    assert_has(forms, &[full]);
    let shape = "demo: struct Shape
  its size goes from 4 to 16
  its alignment goes from 4 to 8
  new: writes at 8
  reached by demo_draw (through shape)
";
    assert_has(layouts, &[shape]);
}

#[test]
fn a_longer_array_names_its_constant_and_a_function_its_declarations() {
    let header = |length, ty| {
        format!(
            "#define SLOTS {length}\ntypedef struct {{ int slots[SLOTS]; }} Table;
             int demo_seek({ty} to);"
        )
    };
    let expected = [
        "New forms (3)",
        "int slots[2] becomes int slots[3], whose length is SLOTS",
        "constant SLOTS gets a form in v1_1\n  int SLOTS = 2 becomes int SLOTS = 3\n",
        "  it was int demo_seek(int to)\n  it is int demo_seek(double to)\n",
    ];
    assert_has(&report(&header(2, "int"), &header(3, "double")), &expected);
}

#[test]
fn an_update_that_replaces_another_has_its_forms_explained_too() {
    let header = "struct Job { int mode; }; int demo_run(struct Job *job);";
    let renamed = header.replace("mode", "kind");
    let sandbox = Sandbox::new(&[("1.0", header), ("1.1", &renamed)]).with(
        "[[types.verdicts]]\ntype = \"Job\"\nrelease = \"1.1\"\ncompatible = false\nreason = \"Other modes.\"",
    );
    sandbox.write("new/demo.h", &renamed);
    assert_has(
        &sandbox.run("add-release 1.1.2 --include new").succeeds(),
        &[
            "new: kind at 0\n  gone: mode\n",
            "so does demo_run (through job)",
        ],
    );
}

#[test]
fn renamed_symbols_and_harmless_changes_are_one_line_each() {
    let header = |release: &str, more: &str| {
        let function = |name: &str| {
            format!(
                "int __{name}_{release}(int x);
                 static inline int {name}(int x) {{ return __{name}_{release}(x); }}"
            )
        };
        let functions = function("demo_open") + &function("demo_close");
        format!("{functions} enum Kind {{ A, {more} KIND_COUNT }};")
    };
    let (old, new) = (header("1_0", ""), header("1_1", "B, C, D, E, F, G,"));
    let expected = "  2 symbols renamed for the release, such as __demo_close_1_1
  6 enumerators added: B, C, D, E and 2 more
  1 value moved, as counts and versions do: KIND_COUNT
";
    let config = "[conventions]\nsymbols_end_in_release = true\n\
                  [[types.moving]]\nnames = [\"KIND_COUNT\"]\nreason = \"It counts.\"";
    let text = report_as("text", config, &old, &new);
    assert_has(&text, &[expected]);
    assert!(
        !text.contains("demo_open") && !text.contains("New forms"),
        "{text}"
    );
    assert_has(
        &report_as("markdown", config, &old, &new),
        &["\n- 2 symbols renamed"],
    );

    let sandbox = Sandbox::new(&[("1.0", &old), ("1.1", &new)]).generated();
    assert_has(
        &sandbox.run("diff 1.0 1.1").succeeds(),
        &["2 symbols renamed", "G = 6"],
    );
    assert_has(
        &sandbox.run("diff 1.0 1.1 --format json").succeeds(),
        &["__demo_open_1_0", "__demo_open_1_1"],
    );
}
