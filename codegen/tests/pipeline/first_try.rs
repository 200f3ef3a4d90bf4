//! What C libraries do that CUDA's don't: each works at the first try, or says what to change.

use cuspan_codegen::spec::{ReleaseSpec, find};

use crate::support::{LIBRARY, Run, Sandbox, assert_has};

const INIT: &str = "init --name demo --header demo.h --soname libdemo.so --release";

fn with_files(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::empty();
    for (path, text) in files {
        sandbox.write(path, text);
    }
    sandbox
}

fn init(sandbox: &Sandbox, releases: &str) -> Run {
    sandbox.run(&format!("{INIT} {releases}")).exits(0)
}

fn functions(spec: &ReleaseSpec) -> Vec<&str> {
    spec.functions.iter().map(|it| &*it.name).collect()
}

fn reason<'a>(spec: &'a ReleaseSpec, name: &str) -> &'a str {
    let skipped = spec.skipped.iter().find(|it| it.name == name);
    &skipped.unwrap().reason
}

#[test]
fn in_a_folder_of_its_own_every_header_is_the_librarys() {
    let sandbox = with_files(&[
        ("v1/demo.h", "#include <toy/core.h>\nint demo_open(void);"),
        ("v1/toy/core.h", "#include <stdio.h>\nint toy_run(FILE *);"),
    ]);
    init(&sandbox, "1.0=v1");
    assert_has(&sandbox.read(LIBRARY), &["own = [\"toy/*\"]"]);
    assert_eq!(functions(&sandbox.spec()), ["demo_open", "toy_run"]);
}

#[test]
fn in_a_shared_folder_libc_and_other_libraries_are_not_bound() {
    let header =
        "#include \"unistd.h\"\n#include <sys/own.h>\n#include <zip.h>\n#include <demo/a.h>";
    let sandbox = with_files(&[
        ("include/demo.h", header),
        ("include/demo/a.h", "#include \"b.h\"\nint demo_a(void);"),
        ("include/demo/b.h", "int demo_b(void);"),
        ("include/unistd.h", "int fork(void);"),
        ("include/sys/own.h", "int chown(void);"),
        ("include/zip.h", "int zip_open(void);"),
    ]);
    assert_has(
        &init(&sandbox, "1.0=include").stderr,
        &["[\"zip.h\"]", "`own`"],
    );
    assert_eq!(functions(&sandbox.spec()), ["demo_a", "demo_b"]);
}

#[test]
fn a_header_that_only_gathers_others_has_the_library_in_those() {
    let sandbox = with_files(&[
        (
            "include/demo.h",
            "#include <unistd.h>\n#include <toy/core.h>",
        ),
        ("include/toy/core.h", "int toy_run(void);"),
        ("include/unistd.h", "int fork(void);"),
    ]);
    init(&sandbox, "1.0=include");
    assert_eq!(functions(&sandbox.spec()), ["toy_run"]);
}

#[test]
fn an_own_header_may_be_in_one_release_only_but_must_be_in_one() {
    let sandbox = with_files(&[
        ("v1/demo.h", "int demo_open(void);"),
        ("v2/demo.h", "#include <more.h>\nint demo_open(void);"),
        ("v2/more.h", "int demo_more(void);"),
    ]);
    init(&sandbox, "1.0=v1 2.0=v2");
    let sandbox = sandbox.generated();
    assert_eq!(
        sandbox.run("show demo_more --json").json()["introduced"],
        "2.0"
    );
    sandbox.replace(LIBRARY, "more.h", "moor.h");
    sandbox.refuses("regen", &["`moor.h`", "matches no header"]);
}

#[test]
fn a_header_is_found_in_the_folder_for_this_processor() {
    let path = format!("include/{}-linux-gnu/demo.h", std::env::consts::ARCH);
    let sandbox = with_files(&[(&path, "int demo_open(void);")]);
    init(&sandbox, "1.0=include");
    assert_eq!(functions(&sandbox.spec()), ["demo_open"]);
}

#[test]
fn regen_says_how_much_it_bound_and_warns_of_nothing() {
    let sandbox = Sandbox::new(&[("1.0", "#define GUARD\n#include <toy/core.h>")]);
    sandbox.write("include/1.0/toy/core.h", "#define N 4\nint toy_run(void);");
    let run = sandbox.run("regen").exits(0);
    assert_has(&run.stderr, &["warning: no function of demo", "`own`"]);
    assert_eq!(run.stdout.lines().count(), 1);

    let run = sandbox.with("own = [\"toy/*\"]").run("regen").exits(0);
    let summary = "demo: bound 1 function, 0 variables, 0 types and 1 constant; left out 1 name";
    assert_has(&run.stderr, &[summary]);
    assert!(!run.stderr.contains("warning"), "{}", run.stderr);
}

#[test]
fn init_finds_the_headers_that_must_come_first() {
    let cases = [
        ("int demo_dump(FILE *to, size_t n);", "[\"stdio.h\"]"),
        (
            "bool demo_dump(uint8_t n);",
            "[\"stdint.h\", \"stdbool.h\"]",
        ),
    ];
    for (header, first) in cases {
        let sandbox = with_files(&[("v1/demo.h", header)]);
        init(&sandbox, "1.0=v1");
        assert_has(
            &sandbox.read(LIBRARY),
            &[&format!("include_first = {first}")],
        );
        assert_eq!(functions(&sandbox.spec()), ["demo_dump"]);
    }
}

#[test]
fn regen_names_the_header_that_must_come_first() {
    let sandbox = Sandbox::new(&[("1.0", "int demo_dump(FILE *to);")]).with("system = true");
    sandbox.refuses("regen", &["add [\"stdio.h\"] to `include_first`"]);
    sandbox.replace(LIBRARY, "[\"demo.h\"]", "[\"stdio.h\", \"demo.h\"]");
    sandbox.refuses("regen", &["no header stdio.h", "`include_first`"]);
}

#[test]
fn init_warns_of_a_missing_header_and_its_advice_works() {
    let header = "#include <cpu_of_mine.h>\n#include <toy/core.h>";
    let sandbox = with_files(&[
        ("v1/demo.h", header),
        ("v1/toy/core.h", "int toy_run(void);"),
    ]);
    assert_has(
        &init(&sandbox, "1.0=v1").stderr,
        &["warning", "cpu_of_mine.h", "`stand_ins`"],
    );
    let stand_in = "[headers.stand_ins.\"cpu_of_mine.h\"]\ntext = \"\"\nreason = \"Unused.\"";
    assert_eq!(functions(&sandbox.with(stand_in).spec()), ["toy_run"]);
}

#[test]
fn init_without_libclang_warns_and_still_starts_the_project() {
    let sandbox = with_files(&[("v1/demo.h", "int demo_open(void);")]);
    let mut command = sandbox.command(&format!("{INIT} 1.0=v1"));
    let run = Run::of(command.env("LIBCLANG_PATH", "nowhere")).exits(0);
    assert_has(&run.stderr, &["warning", "libclang"]);
    assert_eq!(functions(&sandbox.spec()), ["demo_open"]);
}

#[test]
fn a_reserved_symbol_is_bound_under_the_macro_that_names_it() {
    let header = "#define PASTE(x) __big_##x
        #define big_add __big_add
        #define big_sub PASTE(sub)
        #define big_neg __big_neg
        #define big_version __big_version
        #define big_hidden __big_hidden
        int big_add(int, int), big_sub(int, int), big_neg(int), big_hidden(void), __big_inner(void);
        extern inline __attribute__((gnu_inline)) int big_neg(int a) { return -a; }
        extern const char *const big_version;";
    let skip = "skip = [{ names = [\"__big_hidden\"], reason = \"Private.\" }]";
    let spec = Sandbox::new(&[("1.0", header)]).with(skip).spec();
    assert_eq!(functions(&spec), ["big_add", "big_neg", "big_sub"]);
    for function in &spec.functions {
        let symbol = format!("__{}", function.name);
        assert_eq!(function.forwards_to.as_deref(), Some(&*symbol));
    }
    let version = find(&spec.variables, "big_version").unwrap();
    assert_eq!(version.symbol.as_deref(), Some("__big_version"));
    assert_has(reason(&spec, "__big_inner"), &["reserved"]);
}

#[test]
fn intrinsics_give_their_types_and_fail_no_inline_function() {
    let header = "#include <xmmintrin.h>\n#include <immintrin.h>
        int demo_run(int a);
        __m128 demo_wide(__m128 a);
        static inline int demo_fast(int a) { _mm_prefetch(0, _MM_HINT_T0); return demo_run(a); }
        static inline __m128 demo_sum(__m128 a) { return _mm_add_ps(a, a); }\n";
    let sandbox = Sandbox::new(&[("1.0", header)]);
    let spec = sandbox.spec();
    assert_eq!(functions(&spec), ["demo_run"]);
    assert_has(reason(&spec, "demo_wide"), &["Rust has no type"]);
    sandbox.append("include/1.0/demo.h", "unknown_t demo_broken(void);");
    sandbox.refuses("regen", &["unknown_t"]);
}

#[test]
fn a_thread_local_variable_is_skipped() {
    let header = "extern __thread int a; extern _Thread_local int b; extern int c;
        #define d __d
        extern __thread int d;";
    let spec = Sandbox::new(&[("1.0", header)]).spec();
    assert_eq!(
        Vec::from_iter(spec.variables.iter().map(|it| &*it.name)),
        ["c"]
    );
    for name in ["a", "b", "d"] {
        assert_has(reason(&spec, name), &["thread-local"]);
    }
}

#[test]
fn of_two_names_that_collide_the_older_keeps_its_own() {
    let sandbox = Sandbox::new(&[
        ("1.0", "#define type 1"),
        ("1.1", "#define type 1\n#define type_ 2"),
    ]);
    let constants = sandbox
        .generated()
        .read("generated/cuspan-demo/src/types/constants.rs");
    assert_has(
        &constants,
        &["const type_: c_int = 1;", "const type__: c_int = 2;"],
    );
}
