//! Changes to a project's own templates and hand-written modules, which the model can't see.

use std::fs;
use std::path::Path;

use crate::support::Toy;

fn accepted() -> Toy {
    let toy = Toy::new(&[(
        "1.0",
        "typedef enum { TOY_RED } toyColor; int toyPaint(toyColor c);",
    )]);
    toy.accept();
    toy
}

/// Gives the project its own copy of a built-in template, and returns its path.
fn copy_template(toy: &Toy, name: &str) -> String {
    let path = format!("templates/{name}");
    let builtin = Path::new(env!("CARGO_MANIFEST_DIR")).join(&path);
    toy.write(&path, fs::read_to_string(builtin).unwrap());
    path
}

/// `abi check` must fail with `wanted`, and pass after `abi accept`.
#[track_caller]
fn fails_until_accepted(toy: &Toy, wanted: &str) {
    toy.run("abi check")
        .expect(1, &[wanted, "no verdict", "abi accept`"]);
    toy.run("abi accept")
        .expect(0, &["if they changed the API"]);
    toy.run("abi check --exact").expect(0, &["up to date"]);
}

#[test]
fn a_mistake_in_a_template_shows_before_anything_is_written() {
    let toy = accepted();
    for (name, old, new) in [
        ("enum.j2", ", Hash", ""),
        ("record.j2", "#[repr(C", "#[repr(Rust"),
        ("lib.rs.j2", "pub use self::types::*;", ""),
        ("symbols.rs.j2", "symbol.name", "symbol.name ~ '_v2'"),
        ("library.rs.j2", "it.variable", "'X_' ~ it.variable"),
        (
            "Cargo.toml.j2",
            "rust-version = \"1.",
            "rust-version = \"1.1",
        ),
    ] {
        let path = copy_template(&toy, name);
        fails_until_accepted(&toy, &format!("{path}: added"));
        toy.replace(&path, old, new);
        fails_until_accepted(&toy, &format!("{path}: changed"));
        fs::remove_file(toy.path(&path)).unwrap();
        fails_until_accepted(&toy, &format!("{path}: removed"));
    }
}

#[test]
fn line_ends_are_no_change_to_a_template() {
    let toy = accepted();
    let path = copy_template(&toy, "enum.j2");
    toy.accept();
    toy.replace(&path, "\n", "\r\n");
    toy.run("abi check --exact").expect(0, &["up to date"]);
}

#[test]
fn edited_digests_prove_nothing() {
    let toy = accepted();
    copy_template(&toy, "enum.j2");
    toy.accept();
    toy.replace("abi/templates.json", "enum.j2", "other.j2");
    toy.run("abi check")
        .expect(1, &["abi/templates.json: edited by hand"]);
    toy.run("abi accept").expect(1, &["nothing was written"]);
}

#[test]
fn a_hand_written_module_may_be_added_and_any_other_change_must_be_accepted() {
    let (toy, config) = (crate::behaviour::injected(), "specs/toy/library.toml");
    toy.accept();
    toy.write("specs/toy/rust/more.rs", "pub fn more() {}\n");
    toy.replace(config, "modules = {", "modules = { more = \"public\",");
    toy.check().expect(0, &["behind"]);
    toy.accept();
    toy.replace("specs/toy/rust/more.rs", "pub fn", "pub unsafe fn");
    fails_until_accepted(&toy, "specs/toy/rust/more.rs: changed");
    toy.replace(config, "more = \"public\"", "more = \"private\"");
    fails_until_accepted(&toy, "specs/toy/rust/more.rs: changed");
}
