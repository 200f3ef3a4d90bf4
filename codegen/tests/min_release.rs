//! `min-release`: which calls it finds in Rust source, and what it says of them.

mod abi_support;
#[path = "min_release/upwards.rs"]
mod upwards;

use std::fs;
use std::path::PathBuf;

use abi_support::Toy;
use cuspan_codegen::inspect::min_release;
use cuspan_codegen::lower::call_index::Index;
use cuspan_codegen::{ErrorKind, Result};

const INDEX: &str = r#"{"schema": 1, "product": "Toy", "releases": ["1.0", "1.2", "2.0"], "umbrella": true, "calls": [
    {"lib": "toy", "paths": ["sys::toyOld", "old"], "since": "1.0", "or_earlier": true},
    {"lib": "toy", "paths": ["sys::toyNew", "new"], "since": "1.2"},
    {"lib": "late", "paths": ["open"], "since": "1.2", "or_earlier": true}
]}"#;

/// The report on `paths` in a folder that holds `files`.
fn report(files: &[(&str, &str)], paths: &[&str]) -> Result<String> {
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let paths: Vec<PathBuf> = paths.iter().map(PathBuf::from).collect();
    Ok(min_release::min_release(&Index::read(INDEX)?, folder.path(), &paths, &[])?.0)
}

fn report_on(source: &str) -> Result<String> {
    report(&[("a.rs", source)], &["a.rs"])
}

/// The places of the calls that need 1.2.
fn deciding(report: &str) -> Vec<&str> {
    let lines = report
        .lines()
        .filter(|line| line.starts_with("  ") && line.ends_with("needs 1.2"));
    lines
        .map(|line| line.trim().split(": ").next().unwrap())
        .collect()
}

#[test]
fn every_way_to_name_a_function_is_followed() {
    for source in [
        "fn f() { cuspan_toy::new(); }",
        "fn f() { ::cuspan_toy::sys::toyNew(); }",
        "fn f() { cuspan::toy::r#new(); }",
        "use cuspan_toy::{sys::{self as raw}, old}; fn f() { raw::toyNew(); }",
        "use cuspan::toy::sys::*; fn f() { toyNew(); }",
        "use toy::*; use cuspan::*; fn f() { new(); }",
        "use cuspan_toy::new as old; fn f() { old(); }",
        "use cuspan_toy; fn f() { cuspan_toy::new(); }",
        "extern crate cuspan_toy as t; mod m { fn f() { t::new(); } }",
        "use cuspan_toy::new; mod m { use super::*; fn f() { new(); } }",
        "mod a { pub mod b { pub use cuspan_toy::*; } } mod c { fn f() { crate::a::b::new(); } }",
        "fn f() { { new(); } use cuspan_toy::new; }",
        "fn f(new: u8) { { use cuspan_toy::new; new(); } }",
        "fn f() { let g = cuspan_toy::new; }",
        "use cuspan_toy::new; fn f() { let new = new(); new.x(); }",
        "use cuspan_toy::new; fn f() { if let Some(new) = g() { new(); } else { new(); } }",
        "use cuspan_toy::new; impl S { fn a(new: u8) {} fn b() { new(); } }",
        "use cuspan_toy::new; fn f() { g(|new| new); match 0 { new => new, }; new(); }",
        "fn f() { println!(\"{x}\", x = format!(\"{:?}\", cuspan_toy::new())); }",
        "fn f() { vec![cuspan_toy::new(); 3]; }",
        "thread_local! { static X: u8 = cuspan_toy::new(); }",
    ] {
        assert_eq!(
            deciding(&report_on(source).unwrap()),
            ["a.rs:1"],
            "{source}"
        );
    }
}

#[test]
fn other_things_of_the_same_name_are_not_calls() {
    for source in [
        "fn new() {} fn f() { new(); Vec::new(); x.new(); }",
        "use cuspan_toy::*; fn new() {} fn f() { new(); }",
        "use cuspan_toy::*; use other::new; fn f() { new(); }",
        "use cuspan_toy::new; fn f(new: fn()) { new(); }",
        "use cuspan_toy::new; fn f() { for new in g() { new(); } }",
        "use cuspan_toy::new; mod m { fn new() {} fn f() { new(); } }",
        "mod m { use cuspan_toy::*; } mod n { pub fn new() {} } use m::*; use n::*; fn f() { new(); }",
        "fn new() {} fn f() { use cuspan_toy::new; } fn g() { new(); }",
        "mod cuspan_toy { pub fn new() {} } fn f() { cuspan_toy::new(); }",
        "use cuspan_toy::*; fn f() { println!(\"cuspan_toy::new() {new}\", new = 1); } // new()",
        "use a::b; use b::a; mod x { pub use super::y::*; } mod y { pub use super::x::*; } fn f() { a(); x::none(); }",
    ] {
        let text = report_on(source).unwrap();
        assert!(
            text.starts_with("minimum release: Toy 1.0\n  no call was found"),
            "{source}\n{text}"
        );
    }
}

#[test]
fn re_exports_and_renamed_dependencies_are_followed_across_files() {
    let files = [
        (
            "Cargo.toml",
            "[workspace.dependencies]\ngpu-all = { package = \"cuspan\", version = \"1\" }",
        ),
        (
            "app/Cargo.toml",
            "[package]\nname = \"my-app\"\n[dependencies]\ngpu-all.workspace = true\nx = \"1\"\n[target.'cfg(unix)'.dependencies]\nt = { package = \"cuspan-toy\" }",
        ),
        (
            "app/src/lib.rs",
            "pub mod gpu;\nmod a;\n#[cfg_attr(unix, path = \"odd.rs\")] mod b;",
        ),
        ("app/src/gpu/mod.rs", "pub use gpu_all::toy::new as fresh;"),
        ("app/src/a.rs", "mod deep;"),
        (
            "app/src/a/deep.rs",
            "\u{feff}use crate::gpu::*;\r\nfn f() {\r\n    fresh();\r\n}\r\n",
        ),
        ("app/src/odd.rs", "fn f() { t::new(); }"),
        (
            "app/examples/e.rs",
            "#!/usr/bin/env run\nfn main() { my_app::gpu::fresh(); }",
        ),
        ("app/target/out.rs", "not Rust"),
        ("app/.hidden/out.rs", "not Rust"),
    ];
    let all = [
        "app/examples/e.rs:2",
        "app/src/a/deep.rs:3",
        "app/src/odd.rs:1",
    ];
    assert_eq!(deciding(&report(&files, &["app", "app/src"]).unwrap()), all);
    assert_eq!(
        deciding(&report(&files, &["app/src/lib.rs"]).unwrap()),
        all[1..]
    );
    assert_eq!(
        deciding(&report(&files, &["app/src/a.rs"]).unwrap()),
        all[1..2]
    );
    assert_eq!(
        deciding(&report(&files, &["app/examples"]).unwrap()),
        all[..1]
    );
}

#[test]
fn it_says_what_it_cannot_see() {
    let source = "macro_rules! m { ($x:expr) => { cuspan_toy::new($x) } }\n\
                  fn f() { odd!(a => cuspan::toy::new()); }\n\
                  include!(\"more.rs\");\n\
                  mod gone;";
    assert_eq!(
        report_on(source).unwrap(),
        "minimum release: Toy 1.2\n  \
         a.rs:1: cuspan_toy::new needs 1.2\n  \
         a.rs:2: cuspan::toy::new needs 1.2\n\
         warning: a.rs:3: not counted: the file of this `include!` was not found\n\
         warning: a.rs:4: not counted: the file of `mod gone` was not found\n\
         2 calls in 1 file. Not seen: calls that macros write, and calls in dependencies.\n"
    );
}

#[test]
fn a_library_that_was_first_read_late_does_not_raise_the_minimum() {
    let text = report_on("fn f() { cuspan_late::open(); }").unwrap();
    assert!(text.starts_with("minimum release: Toy 1.0\n"), "{text}");
    assert!(
        text.contains("note: a.rs:1: cuspan_late::open is in 1.2 or earlier"),
        "{text}"
    );
}

#[test]
fn bad_input_is_an_error_with_its_place() {
    let error = report_on("fn f() {\n  let = 1;\n}").unwrap_err();
    assert!(
        error.to_string().starts_with("a.rs:2:7: this is not Rust"),
        "{error}"
    );
    assert_eq!(report_on("fn f() {").unwrap_err().kind(), ErrorKind::Source);
    assert_eq!(report(&[], &["none.rs"]).unwrap_err().kind(), ErrorKind::Io);
    assert_eq!(
        report(&[("a.txt", "")], &["."]).unwrap_err().kind(),
        ErrorKind::Usage
    );
    assert!(report_on("#[path = \"a.rs\"] mod again;").is_ok());
}

#[test]
fn no_nesting_overflows_the_stack() {
    for (start, open, middle, close) in [
        ("", "(", "1", ")"),
        ("", "m!(", "1", ")"),
        ("", "!", "x", ""),
        ("", "||", "x", ""),
        ("", "|a, b| ", "x", ""),
        ("", "return ", "x", ""),
        ("", "x = ", "x", ""),
        ("", "if ", "x", " {}"),
        ("", "if x {} else ", "{}", ""),
        ("", "", "x", "?"),
        ("", "", "x", " + {x}"),
        ("x as ", "&", "T", ""),
        ("x as ", "A<B, ", "T", ">"),
        ("x as ", "<", "T", ">::A"),
        ("x as ", "fn() -> ", "T", ""),
        ("let ", "&", "x", ""),
        ("use ", "a::", "x", ""),
    ] {
        let nested = |depth| {
            let (open, close) = (open.repeat(depth), close.repeat(depth));
            report_on(&format!("fn f() {{ {start}{open}{middle}{close}; }}"))
        };
        assert!(nested(100).is_ok(), "{open}{close}");
        for depth in [1000, 1350, 2000, 4050] {
            assert!(
                nested(depth)
                    .err()
                    .is_none_or(|it| it.kind() == ErrorKind::Limit)
            );
        }
        assert_eq!(
            nested(20_000).unwrap_err().kind(),
            ErrorKind::Limit,
            "{open}{close}"
        );
    }
    let unclosed = format!("type T = {}u8;", "A<".repeat(2040));
    assert_eq!(report_on(&unclosed).unwrap_err().kind(), ErrorKind::Source);
    let flat = format!(
        "const A: &[u8] = &[{}]; {}",
        "1, ".repeat(9000),
        "/// A.\nfn f() {}\n".repeat(3000)
    );
    assert!(report_on(&flat).is_ok());
}

#[test]
fn a_project_answers_from_its_own_releases() {
    let status = "typedef enum { TOY_OK } toyStatus;";
    let old = format!(
        "{status} toyStatus toyTune(int a); toyStatus toyTune_v2(double a); toyStatus toyGone(void);"
    );
    let log = "toyStatus toyLog_v2(void);\n#define toyLog toyLog_v2\n";
    let new = format!("{status} toyStatus toyTune(double a); {log}");
    let toy = Toy::new(&[("1.0", &old), ("1.1", &(old.clone() + log)), ("2.0", &new)]);
    toy.append(
        "specs/toy/library.toml",
        "[types.statuses]\ntoyStatus = \"TOY_OK\"\n[wrappers]\nprefixes = [\"toy\"]\n",
    );
    toy.run("regen").expect(0, &[]);

    toy.write("a.rs", "use cuspan_toy::*;\nfn f() {\nsys::toyLog();\nlog();\nsys::toyTune_v2(1.0);\nv1_0::tune(1);\ngone();\n}");
    let run = toy.run("min-release a.rs --max 1.1");
    assert_eq!(
        run.text,
        "minimum release: Toy 1.1\n  a.rs:3: sys::toyLog needs 1.1\n  a.rs:4: log needs 1.1\n\
         warning: a.rs:6: v1_0::tune is a form that excludes 2.0 and later: use the one in v2_0 there\n\
         warning: a.rs:7: gone was removed in 2.0, which excludes 2.0 and later\n\
         5 calls in 1 file. Not seen: calls that macros write, and calls in dependencies.\n"
    );
    assert_eq!(run.status, 0);

    toy.write("b.rs", "fn f() { cuspan_toy::sys::v2_0::toyTune(1.0); }");
    toy.run("min-release a.rs b.rs --max 1.0").expect(
        1,
        &[
            "a.rs:4: log needs 1.1",
            "b.rs:1: cuspan_toy::sys::v2_0::toyTune needs 2.0",
            "excludes releases before 2.0: use the one in v1_0 there",
            "no one release has all of these calls",
            "this needs Toy 2.0, which is more than --max 1.0",
        ],
    );
    toy.run("min-release a.rs --max one")
        .expect(2, &["is not a release"]);
}
