//! The C compiler as referee. rustc says what the generated types are, syn reads the generated
//! signatures, and the compiler compares both with the real headers of each release.

mod claims;
mod signatures;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::process::Command;
use std::sync::LazyLock;

use cuspan_codegen::config::{Language, ReleaseConfig};
use cuspan_codegen::spec::Release;
use test_support::run;

use self::claims::Claim;
use crate::needs::has_cpp_compiler;
use crate::tools::{Consumer, write};
use crate::workspace::{Subject, chosen_subjects, release, subject};

/// What rustc gives for the Rust side of every claim, as a C literal.
static RUST: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
    // The negative control uses the runtime, so that is always included.
    let subjects = chosen_subjects().into_iter().chain([subject("runtime")]);
    let releases = subjects.flat_map(|it| {
        it.releases_in_scope()
            .into_iter()
            .map(move |(number, _)| (it, number))
    });
    let claims = releases.flat_map(|(subject, number)| claims::of(subject, number));
    let expressions: BTreeSet<String> = claims.map(|claim| claim.rust).collect();
    let mut main = include_str!("../../programs/facts.rs").to_owned() + "fn main() {\n";
    // Small functions compile much faster than one long one.
    for chunk in Vec::from_iter(&expressions).chunks(100) {
        let lines: String = chunk.iter().map(|it| format!("show({it});\n")).collect();
        writeln!(main, "{{ fn part() {{\n{lines}}} part(); }}").unwrap();
    }
    let output = run(&mut Command::new(
        Consumer::new("facts", &(main + "}\n")).build(),
    ));
    assert_eq!(output.lines().count(), expressions.len());
    expressions
        .into_iter()
        .zip(output.lines().map(String::from))
        .collect()
});

/// The claims and signatures of a release, as statements that print each one that fails.
fn statements(subject: &Subject, number: Release) -> Vec<String> {
    let check = |claim: Claim| {
        format!(
            "CHECK({}, {:?});",
            claim.c.replace('@', &RUST[&claim.rust]),
            claim.rust
        )
    };
    claims::of(subject, number)
        .into_iter()
        .map(check)
        .chain(signatures::of(subject, number))
        .collect()
}

/// What the compiler finds wrong with `statements`.
fn verdict(subject: &Subject, release: &ReleaseConfig, statements: &[String]) -> String {
    let (headers, folder) = (
        &subject.library.config.headers,
        tempfile::tempdir().unwrap(),
    );
    let optional = headers.include_if_present.iter();
    let includes: String = headers
        .include_first
        .iter()
        .chain(&headers.include)
        .map(|name| format!("#include <{name}>\n"))
        .chain(optional.map(|it| format!("#if __has_include(<{it}>)\n#include <{it}>\n#endif\n")))
        .collect();
    let body = statements.join("\n");
    write(
        &folder.path().join("referee.c"),
        &format!(
            "{includes}{}int main(void) {{\n{body}\n}}\n",
            include_str!("../../programs/referee.h")
        ),
    );
    // The half types' headers want this one from another wheel, only for the bodies of functions.
    write(
        &folder.path().join("nv/target"),
        "#define NV_IF_ELSE_TARGET(...)\n#define NV_IF_TARGET(...)\n",
    );
    // A stand-in is read only for a header that this machine lacks, as it may lack OpenGL's.
    for (name, stand_in) in &headers.stand_ins {
        write(
            &folder.path().join("absent").join(&**name),
            &format!("#pragma once\n{}\n", stand_in.text),
        );
    }
    let mut compiler = Command::new(if headers.language == Language::C {
        "cc"
    } else {
        "c++"
    });
    compiler.current_dir(&folder).args([
        "-w",
        "-I.",
        "-idirafter",
        "absent",
        "referee.c",
        "-o",
        "referee",
    ]);
    compiler.args(headers.defines.iter().map(|it| format!("-D{it}")));
    for include in subject.include_folders(release) {
        compiler.arg("-I").arg(include);
    }
    run(&mut compiler);
    run(&mut Command::new(folder.path().join("referee")))
}

#[test]
fn the_compiler_confirms_every_layout_value_and_signature() {
    let (mut faults, mut total) = (String::new(), 0);
    for subject in chosen_subjects() {
        let releases = subject.tested_releases();
        let is_c = subject.library.config.headers.language == Language::C;
        if !is_c && !has_cpp_compiler(subject.name()) {
            continue;
        }
        for (number, release) in releases {
            let statements = statements(subject, number);
            let functions = subject.spec.functions.iter();
            let declared = functions.filter(|it| it.at(number).is_some()).count();
            assert!(statements.len() > declared, "{} {number}", subject.name());
            total += statements.len();
            for fault in verdict(subject, release, &statements).lines() {
                writeln!(faults, "{} {number}: {fault}", subject.name()).unwrap();
            }
        }
    }
    assert!(faults.is_empty(), "{faults}");
    println!("{total} checks");
}

/// The facts of one release are a wrong spec for the headers of another.
#[test]
fn the_referee_fails_when_a_spec_is_wrong() {
    let runtime = subject("runtime");
    let names = [
        "cudaDeviceProp, multiProcessorCount)",
        "sys::v12_4::cudaDeviceProp>",
        "\"cudaMemAdvise\"",
        "\"cudaMalloc\"",
    ];
    let mut statements = statements(runtime, release("12.4"));
    statements.retain(|statement| names.iter().any(|name| statement.contains(name)));
    let wrong_value = "CHECK((unsigned)cudaErrorNotReady == 601, \"a wrong value\");";
    statements.push(wrong_value.into());
    let headers = |number| &crate::workspace::PROJECT.releases.releases[&release(number)];
    assert_eq!(
        verdict(runtime, headers("12.4"), &statements),
        "a wrong value\n"
    );
    let faults = verdict(runtime, headers("13.0"), &statements);
    for expected in ["multiProcessorCount", "cudaMemAdvise"] {
        assert!(faults.contains(expected), "{faults}");
    }
    assert!(!faults.contains("cudaMalloc"));
}
