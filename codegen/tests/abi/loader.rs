//! What generated code calls in the loader, changed in a copy of the real one.

use crate::support::{Run, Toy};

fn project_with_the_loader() -> Toy {
    let toy = Toy::new(&[("1.0", "int toy_open(void);")]);
    toy.edit(
        "specs/releases.toml",
        "[project]\n",
        "[project]\nloader_path = \"loader\"\n",
    );
    toy.copy("loader", "loader");
    toy.accept();
    toy
}

/// Runs `abi check` with `old` replaced by `new` in one of the loader's files.
fn check_edit(toy: &Toy, file: &str, old: &str, new: &str) -> Run {
    let path = format!("loader/src/{file}");
    let before = toy.read(&path);
    toy.edit(&path, old, new);
    let run = toy.run("abi check");
    toy.write(&path, &before);
    run
}

#[test]
fn a_change_to_what_generated_code_calls_is_a_break() {
    let toy = project_with_the_loader();
    for (file, old, new, wanted) in [
        (
            "descriptor.rs",
            "pub streams: bool,",
            "pub streams: bool, pub more: bool,",
            "raw::Descriptor.more: added to an exhaustive type",
        ),
        (
            "symbol.rs",
            "pub const fn removed",
            "pub fn removed",
            "raw::Symbol::removed: is no longer const",
        ),
        (
            "call.rs",
            "pub fn errno() -> i32",
            "pub fn errno() -> i64",
            "call::errno: its signature changed",
        ),
        (
            "invoke.rs",
            "call!(call2 A B);",
            "",
            "raw::Symbol::call2: removed",
        ),
        (
            "invoke.rs",
            "call!(call2 A B);",
            "call!(call2 A);",
            "raw::Symbol::call2: its signature changed",
        ),
        (
            "invoke.rs",
            "Result<R, Unavailable>",
            "Option<R>",
            "raw::Symbol::call32: its signature changed",
        ),
        (
            "call/bits.rs",
            "($name:ty)",
            "($name:ty, $bits:ty)",
            "bit_operators: no longer provides the rule ($:ty)",
        ),
        (
            "call/bits.rs",
            "ops::Not",
            "ops::Neg",
            "bit_operators: no longer provides std::ops::Not for M0",
        ),
        (
            "call/bits.rs",
            "fn contains",
            "fn has",
            "bit_operators: no longer provides M0::contains",
        ),
    ] {
        check_edit(&toy, file, old, new).expect(1, &[&format!("breaking: {wanted}")]);
    }
}

#[test]
fn the_names_within_a_macro_are_its_own_business() {
    let toy = project_with_the_loader();
    for (file, old, new) in [
        ("call/bits.rs", "$name", "$flags"),
        ("invoke.rs", "call2 A B", "call2 X Y"),
    ] {
        check_edit(&toy, file, old, new).expect(0, &["up to date"]);
    }
}

#[test]
fn a_hidden_item_of_a_generated_crate_is_left_out() {
    let toy = Toy::new(&[("1.0", "int toy_open(void);")]);
    toy.write("templates/loader.rs.j2", "pub fn extra() {}");
    toy.accept();
    toy.write("templates/loader.rs.j2", "#[doc(hidden)] pub fn extra() {}");
    toy.check().expect(1, &["breaking: loader::extra: removed"]);
}
