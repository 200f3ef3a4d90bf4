//! For random pairs of headers, a call through one name is right on both compiled libraries.
//!
//! The C compiler is the referee. Each case is a record that the second release changes, with three
//! functions that pass it by value. All cases share one pair of headers, so there is one build.

#![cfg(target_os = "linux")]

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::support::{RELEASES, Run, Sandbox};

const CASES: usize = 200;

/// What the second release does to one member, with a new one of some type.
#[derive(Clone, Copy, Debug)]
enum Change {
    /// Adds it at the end.
    Append,
    /// Puts it in the member's place, which was reserved.
    NameReserved,
    /// Puts it in the member's place, as reserved.
    Retire,
    /// Puts both in an anonymous union.
    Overlay,
    /// Puts the member and the next in an anonymous struct, and that in a union with it.
    OverlayPair,
}

#[derive(Clone, Debug)]
struct Case {
    is_union: bool,
    members: Vec<&'static str>,
    change: Change,
    changed: usize,
    added: &'static str,
    /// The type of a field before the record, if that is passed within a struct.
    before: Option<&'static str>,
}

fn number() -> impl Strategy<Value = &'static str> + Clone {
    select(
        &[
            "float",
            "float",
            "float",
            "double",
            "double",
            "int",
            "long",
            "short",
            "signed char",
        ][..],
    )
}

prop_compose! {
    fn case()(
        is_union in prop::bool::weighted(0.25),
        members in vec(number(), 1..5),
        change in select(&[
            Change::Append, Change::NameReserved, Change::Retire, Change::Overlay, Change::OverlayPair,
        ][..]),
        changed: Index,
        added in number(),
        before in prop::option::weighted(0.3, number()),
    ) -> Case {
        let change = if is_union { Change::Append } else { change };
        Case { is_union, changed: changed.index(members.len()), members, change, added, before }
    }
}

impl Case {
    fn definition(&self, id: usize, is_new: bool) -> String {
        let declare = |(index, ty)| format!("{ty} m{index};");
        let mut members: Vec<String> = self.members.iter().enumerate().map(declare).collect();
        let (at, added) = (self.changed, self.added);
        match (self.change, is_new) {
            (Change::NameReserved, false) => {
                members[at] = format!("{} reserved;", self.members[at])
            }
            (_, false) => {}
            (Change::Append, true) => members.push(format!("{added} added;")),
            (Change::NameReserved, true) => members[at] = format!("{added} added;"),
            (Change::Retire, true) => members[at] = format!("{added} reserved;"),
            (Change::Overlay, true) => {
                members[at] = format!("union {{ {} {added} added; }};", members[at])
            }
            (Change::OverlayPair, true) => {
                let pair: String = members.drain(at..members.len().min(at + 2)).collect();
                members.insert(
                    at,
                    format!("union {{ struct {{ {pair} }}; {added} added; }};"),
                );
            }
        }
        let kind = if self.is_union { "union" } else { "struct" };
        let record = format!("{kind} {{ {} }}", members.join(" "));
        match self.before {
            None => format!("typedef {record} T{id};\n"),
            Some(ty) => format!(
                "typedef {record} I{id}; typedef struct {{ {ty} first; I{id} inner; }} T{id};\n"
            ),
        }
    }

    /// The paths of the fields that both releases have, and that can hold a value at one time.
    fn fields(&self) -> Vec<String> {
        let is_lost = matches!(self.change, Change::NameReserved | Change::Retire);
        let count = if self.is_union { 1 } else { self.members.len() };
        let kept = (0..count).filter(|&index| !(is_lost && index == self.changed));
        let holder = if self.before.is_some() { "inner." } else { "" };
        let mut fields: Vec<String> = kept.map(|index| format!("v.{holder}m{index}")).collect();
        if self.before.is_some() {
            fields.push("v.first".into());
        }
        fields
    }

    /// Statements, in C or in Rust, that give each field of `v` its own value.
    fn fill(&self, cast: &str) -> String {
        let fields = (3..).zip(self.fields());
        fields
            .map(|(value, field)| format!("{field} = {value}{cast}; "))
            .collect()
    }

    /// An expression that says whether `v` has those values, and the arguments after it theirs.
    fn check(&self, cast: &str) -> String {
        let fields = (3..).zip(self.fields());
        let tests = fields.map(|(value, field)| format!("({field}{cast}) == {value}.0 && "));
        tests.collect::<String>() + "whole == 77 && real == 0.5"
    }

    /// The declaration and the body of each function.
    fn functions(&self, id: usize) -> [(String, String); 3] {
        let filled = format!("T{id} v = {{0}}; {}", self.fill(""));
        let parameters = format!("T{id} v, int whole, double real");
        [
            (
                format!("int take{id}({parameters})"),
                format!("return {};", self.check("")),
            ),
            (
                format!("T{id} make{id}(void)"),
                format!("{filled} return v;"),
            ),
            (
                format!("int call{id}(int (*back)({parameters}))"),
                format!("{filled} return back(v, 77, 0.5);"),
            ),
        ]
    }

    /// A block that prints the case's number and what came of its calls.
    fn calls(&self, id: usize) -> String {
        let (fill, check) = (self.fill(" as _"), self.check(" as f64"));
        format!(
            "{{ unsafe extern \"C\" fn check(v: T{id}, whole: i32, real: f64) -> i32 {{ ({check}) as i32 }}
            let mut v = T{id}::default(); {fill}
            report({id}, [take{id}(v, 77, 0.5).ok(), make{id}().ok().map(|v| check(v, 77, 0.5)), call{id}(Some(check)).ok()]); }}\n"
        )
    }
}

const REPORT: &str = r#"
fn report(id: usize, results: [Option<i32>; 3]) {
    match results {
        [Some(1), Some(1), Some(1)] => println!("{id} right"),
        [None, None, None] => println!("{id} refused"),
        _ => println!("{id} wrong"),
    }
}"#;

/// A project with both releases, each compiled to `<release>.so`.
fn project(cases: &[Case]) -> Sandbox {
    let releases = ["1.0", "2.0"];
    let probe = "[[loading.version]]\nstyle = \"text\"\nfunction = \"demo_version\"";
    let sandbox = Sandbox::new(&releases.map(|it| (it, ""))).with(probe);
    // So each first form is at the root, and one program serves whatever the merge decides.
    sandbox.replace(RELEASES, "9.0", "1.0");
    for release in releases {
        let mut header = String::from("const char *demo_version(void);\n");
        let mut source = format!("const char *demo_version(void) {{ return \"{release}\"; }}\n");
        for (id, case) in cases.iter().enumerate() {
            header += &case.definition(id, release == "2.0");
            for (declaration, body) in case.functions(id) {
                header += &format!("{declaration};\n");
                source += &format!("{declaration} {{ {body} }}\n");
            }
        }
        sandbox.write(&format!("include/{release}/demo.h"), &header);
        sandbox.write("demo.c", header + &source);
        let arguments = ["-shared", "-fPIC", "demo.c", "-o", &format!("{release}.so")];
        Run::of(sandbox.command_of("gcc").args(arguments)).succeeds();
    }
    sandbox.generated()
}

fn build_program(sandbox: &Sandbox, cases: &[Case]) {
    let calls: String = cases
        .iter()
        .enumerate()
        .map(|(id, it)| it.calls(id))
        .collect();
    let main = format!(
        "#![allow(warnings)]\nuse cuspan_demo::sys::*;\nfn main() {{ unsafe {{ {calls} }} }}"
    );
    sandbox.write("main.rs", main + REPORT);
    sandbox.cargo("build", &["demo"]).succeeds();
}

#[test]
fn a_call_through_one_name_is_right_on_both_libraries_or_refused() {
    let tree = vec(case(), CASES).new_tree(&mut TestRunner::deterministic());
    let cases = tree.unwrap().current();
    let sandbox = project(&cases);
    build_program(&sandbox, &cases);
    let [old, new] = ["1.0.so", "2.0.so"].map(|library| {
        let mut command =
            sandbox.command_of(sandbox.path("target/debug/program").to_str().unwrap());
        Run::of(command.env("CUSPAN_DEMO_LIBRARY", sandbox.path(library))).succeeds()
    });
    let (mut kept, mut wrong) = (0, Vec::new());
    for (id, (old, new)) in old.lines().zip(new.lines()).enumerate() {
        if !old.ends_with("right") || new.ends_with("wrong") {
            let [before, after] = [false, true].map(|is_new| cases[id].definition(id, is_new));
            wrong.push(format!("{old} on 1.0, {new} on 2.0:\n{before}{after}"));
        }
        kept += usize::from(new.ends_with("right"));
    }
    assert!(
        wrong.is_empty(),
        "{} cases:\n{}",
        wrong.len(),
        wrong.concat()
    );
    assert_eq!([old.lines().count(), new.lines().count()], [CASES; 2]);
    // A merge that gave everything forms would pass so far.
    assert!(kept > CASES / 4, "only {kept} cases have one form");
    println!("{kept} of {CASES} cases have one form");
}
