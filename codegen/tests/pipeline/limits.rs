//! Input past a limit is refused with that limit's name, and never crashes or hangs a run.

use cuspan_codegen::spec::{Value, find};

use crate::support::{LIBRARY, RELEASES, Sandbox};

/// `header` is refused both as the library's header and as one that it includes.
#[track_caller]
fn refused(header: &str, limit: &str) {
    let sandbox = Sandbox::new(&[("1.0", header)]);
    sandbox.refuses("regen", &["demo.h", limit]);
    sandbox.write("include/1.0/inner.h", header);
    sandbox.write("include/1.0/demo.h", "#include \"inner.h\"\n");
    sandbox.refuses("regen", &["inner.h", limit]);
}

/// `first`, then `step` for each level, with `NEW` and `OLD` for its number and the one before.
fn ladder(first: &str, step: &str, levels: usize) -> String {
    let line = |level: usize| {
        step.replace("NEW", &level.to_string())
            .replace("OLD", &(level - 1).to_string())
            + "\n"
    };
    format!("{first}\n{}", String::from_iter((1..=levels).map(line)))
}

fn bombs() -> [String; 2] {
    [
        ladder("#define M0 1", "#define MNEW (MOLD + MOLD)", 40) + "#define BOMB M40\n",
        ladder("#define M0(x) (x + x)", "#define MNEW(x) MOLD(MOLD(x))", 8)
            + "#define BOMB M8(1)\n",
    ]
}

#[test]
fn a_huge_header() {
    refused(&" ".repeat(17 << 20), "bytes in one header");
}

#[test]
fn deep_source() {
    refused(
        &format!("int {}p;", "*".repeat(100_000)),
        "levels of nesting in source",
    );
    refused(
        &format!("int a = {}1{};", "(".repeat(5000), ")".repeat(5000)),
        "nesting level",
    );
    refused(
        &format!("{} int a; {}", "struct {".repeat(5000), "} a;".repeat(5000)),
        "nesting level",
    );
    refused(
        &format!("int a = {}1;", "1?1:".repeat(100_000)),
        "tokens in one expression",
    );
}

#[test]
fn the_longest_expressions_allowed_are_evaluated() {
    let header = format!(
        "#define SUM {}1\nenum {{ CAST = {}7 }};",
        "1+".repeat(10_000),
        "(int)".repeat(3000)
    );
    let spec = Sandbox::new(&[("1.0", &header)]).spec();
    let values: Vec<_> = spec.constants.into_iter().map(|it| it.value).collect();
    assert_eq!(values, [Value::Integer(7), Value::Integer(10_001)]);
}

#[test]
fn deep_types() {
    refused(
        &format!("int {}p;", "*".repeat(100)),
        "levels of nesting in one type",
    );
    let chains = [
        ladder("typedef int T0;", "typedef TOLD TNEW;", 1000),
        ladder(
            "struct S0 { int a; };",
            "struct SNEW { struct SOLD a; };",
            1000,
        ),
    ];
    for header in chains {
        Sandbox::new(&[("1.0", &header)]).refuses("regen", &["demo.h", "past the limit"]);
    }
}

#[test]
fn a_macro_bomb_that_a_header_uses() {
    for bomb in bombs() {
        refused(&format!("{bomb}int a[BOMB];"), "tokens in one expression");
        refused(
            &format!("{bomb}#if BOMB\n#endif\n"),
            "tokens in one expression",
        );
    }
}

#[test]
fn a_macro_bomb_that_is_only_defined_is_skipped() {
    for bomb in bombs() {
        let spec = Sandbox::new(&[("1.0", &bomb)]).spec();
        let reason = &find(&spec.skipped, "BOMB").unwrap().reason;
        assert_eq!(reason, "it is a macro whose expansion is past the limit");
    }
}

#[test]
fn a_header_that_includes_itself() {
    Sandbox::new(&[("1.0", "#include \"demo.h\"\n#include \"demo.h\"\n")])
        .refuses("regen", &["demo.h", "too deeply"]);
}

#[test]
fn types_that_double_at_each_level() {
    let unions = ladder(
        "union U0 { int a; };",
        "union UNEW { union UOLD a, b; };",
        40,
    );
    let callbacks = ladder(
        "typedef int F0;",
        "typedef void (*FNEW)(FOLD, FOLD, FOLD, FOLD);",
        14,
    );
    for header in [unions, callbacks] {
        refused(&header, "fields and parameters within one type");
    }
}

#[test]
fn a_function_with_too_many_parameters_is_skipped() {
    let spec = Sandbox::new(&[("1.0", &format!("int f({}int);", "int, ".repeat(127)))]).spec();
    assert_eq!(spec.skipped[0].reason, "it has more than 127 parameters");
}

#[test]
fn a_function_with_more_parameters_than_the_loader_passes_makes_its_own_call() {
    let [most, more] = [31, 32].map(|count| "int, ".repeat(count));
    let header = format!("int most({most}int); void more({more}float last);");
    let sandbox = Sandbox::new(&[("1.0", &header)]).generated();
    let functions = sandbox.read("generated/cuspan-demo/src/functions/general.rs");
    let functions: String = functions.split_whitespace().collect();
    for call in [
        "Symbol::call32(&symbols::most,",
        "Symbol::address(&symbols::more)?",
        "c_int,f32,)->()",
    ] {
        assert!(functions.contains(call), "{call} in {functions}");
    }
    assert!(!functions.contains("call33"));
}

#[test]
fn deep_or_huge_toml_and_json() {
    let deep = "[".repeat(100_000);
    Sandbox::small()
        .with(&format!("defines = {deep}"))
        .refuses("check", &["library.toml:"]);
    Sandbox::small()
        .with(&format!("{}a = 1", "a.".repeat(100_000)))
        .refuses("check", &["library.toml:"]);
    let sandbox = Sandbox::small();
    let ty = "{\"pointer\": ".repeat(100_000);
    sandbox.write(
        "specs/demo/merged.json",
        format!(
            "{{\"schema\": 1, \"typedefs\": [{{\"history\": [{{\"declaration\": {{\"type\": {ty}"
        ),
    );
    sandbox.refuses("check", &["merged.json:1:", "recursion limit"]);
    let file = std::fs::File::create(sandbox.path(LIBRARY)).unwrap();
    file.set_len(65 << 20).unwrap();
    sandbox.refuses("check", &["library.toml", "bytes in one file"]);
}

#[test]
fn too_many_releases() {
    let sandbox = Sandbox::new(&[]);
    sandbox.append(
        RELEASES,
        &ladder(
            "",
            "[release.\"1.NEW\"]\nupdate = \"1.NEW\"\ninclude = [\".\"]",
            1001,
        ),
    );
    sandbox.refuses("check", &["releases.toml", "1000 releases"]);
}
