//! NVTX, under a profiler that prints each call. The oracle is a C program with NVIDIA's headers.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use cuspan_codegen::config::ReleaseConfig;
use test_support::run;

use crate::tools::{Consumer, cargo, scratch, shared_library};
use crate::workspace::{root, subject};

const VARIABLE: &str = "NVTX_INJECTION64_PATH";
const SOURCE: &str = include_str!("../programs/nvtx.rs");
const SCENES: [&str; 2] = ["every-function", "safe-layer"];

static IN_RUST: LazyLock<PathBuf> =
    LazyLock::new(|| Consumer::with_features("nvtx", SOURCE, &["nvtx"]).build());
static IN_C: LazyLock<PathBuf> = LazyLock::new(|| in_c("newest", newest(), &[]));
static PROFILER: LazyLock<PathBuf> =
    LazyLock::new(|| profiler("profiler.so", newest(), &["-shared"]));

fn newest() -> &'static ReleaseConfig {
    subject("nvtx").tested_releases().last().unwrap().1
}

fn compile(source: &str, name: &str, release: &ReleaseConfig, flags: &[&str]) -> PathBuf {
    let output = scratch("nvtx-in-c").join(name);
    let mut compiler = Command::new("cc");
    compiler.arg(root().join("tests").join(source));
    for folder in subject("nvtx").include_folders(release) {
        compiler.arg("-I").arg(folder);
    }
    run(compiler.args(flags).args(["-fPIC", "-o"]).arg(&output));
    output
}

fn in_c(name: &str, release: &ReleaseConfig, flags: &[&str]) -> PathBuf {
    compile("programs/nvtx.c", name, release, flags)
}

fn profiler(name: &str, release: &ReleaseConfig, flags: &[&str]) -> PathBuf {
    compile("fakes/profiler.c", name, release, flags)
}

fn output(program: &Path, scene: &str, variables: &[(&str, &OsStr)]) -> String {
    let mut command = Command::new(program);
    run(command.arg(scene).env_clear().envs(variables.to_vec()))
}

/// What the Rust program prints under the profiler, after the profiler's own first line.
fn profiled(scene: &str, mode: &str) -> String {
    let variables = [
        (VARIABLE, PROFILER.as_os_str()),
        ("PROFILER_MODE", mode.as_ref()),
    ];
    let output = output(&IN_RUST, scene, &variables);
    let (first, rest) = output.split_once('\n').unwrap();
    assert!(first.starts_with("start: "), "{output}");
    rest.replace("v3 size 48 category 0 color 0:0 payload 0:0 ", "")
}

#[test]
fn the_profiler_of_each_release_sees_what_it_sees_of_c() {
    for (number, release) in subject("nvtx").tested_releases() {
        let in_c = in_c(&format!("of-{number}"), release, &[]);
        let profiler = profiler(&format!("of-{number}.so"), release, &["-shared"]);
        let variables = [(VARIABLE, profiler.as_os_str())];
        for scene in SCENES {
            let expected = output(&in_c, scene, &variables);
            assert!(expected.contains("nvtxDomainMarkEx:"), "{expected}");
            assert_eq!(output(&IN_RUST, scene, &variables), expected, "{number}");
        }
    }
    let seen = profiled("every-function", "");
    for function in &subject("nvtx").spec.functions {
        let name = function.name();
        assert!(seen.contains(&format!("{name}:")), "{name} is not called");
    }
}

#[test]
fn a_call_that_reaches_no_profiler_returns_what_it_does_in_c() {
    let unrelated = shared_library("no-profiler.so", "int nothing;", &[]);
    let with = |mode: &'static str| {
        vec![
            (VARIABLE, PROFILER.as_os_str()),
            ("PROFILER_MODE", mode.as_ref()),
        ]
    };
    let cases = [
        (vec![], "NVTX_INJECTION64_PATH is not set"),
        (vec![(VARIABLE, "./.".as_ref())], "turns profilers off"),
        (
            vec![(VARIABLE, "/nonexistent/profiler.so".as_ref())],
            "\"/nonexistent/profiler.so\", which NVTX_INJECTION64_PATH names, can't be loaded",
        ),
        (vec![(VARIABLE, unrelated.as_os_str())], "does not export"),
        (with("refuse"), "refused to start"),
        (with("few"), "Variable [true, false, false]"),
    ];
    for (variables, words) in cases {
        for scene in SCENES {
            let expected = output(&IN_C, scene, &variables);
            assert_eq!(output(&IN_RUST, scene, &variables), expected, "{words}");
        }
        let source = output(&IN_RUST, "source", &variables);
        assert!(source.contains(words), "{source}");
    }
}

#[test]
fn without_a_profiler_no_text_is_made() {
    let idle = output(&IN_RUST, "idle", &[]);
    assert_eq!(idle, "allocated: false, formatted: 0\n");
    assert!(profiled("idle", "").ends_with("allocated: true, formatted: 1\n"));
}

#[test]
fn a_guard_ends_the_ranges_inside_it_and_no_other() {
    let expected = r#"nvtxDomainCreateA: "io"
nvtxRangePushEx: {"outer"}
nvtxRangePushEx: {"first"}
nvtxDomainRangePushEx: 1 {"other"}
nvtxRangePushEx: {"second"}
nvtxRangePushEx: {"forgotten"}
drop first
nvtxRangePop:
nvtxRangePop:
nvtxRangePop:
nvtxRangePushEx: {"third"}
drop second
drop other
nvtxDomainRangePop: 1
drop third
nvtxRangePop:
drop outer
nvtxRangePop:
nvtxRangePushEx: {"kept"}
nvtxRangePop:
"#;
    assert_eq!(profiled("disorder", ""), expected);
}

#[test]
fn threads_that_race_for_the_first_call_start_the_profiler_once_and_lose_nothing() {
    let seen = profiled("threads", "slow");
    let counts = ["start: ", "nvtxRangePushEx", "nvtxRangePop"].map(|it| seen.matches(it).count());
    assert_eq!(counts, [0, 8, 8], "{seen}");
}

/// In C, the call from the profiler that is starting would wait for ever.
#[test]
fn the_profiler_may_call_back() {
    let expected = r#"called back
nvtxNameCategoryA: 1 "one"
called back
nvtxRangePushEx: {"from the profiler"}
nvtxRangePop:
"#;
    assert_eq!(profiled("re-entry", ""), expected);
}

/// Compares the two programs, which `command` sets up to find the profiler by `source`.
fn assert_attaches(source: &str, [in_rust, in_c]: [&Path; 2], command: impl Fn(&Path) -> Command) {
    let expected = run(command(in_c).arg("every-function"));
    assert!(expected.contains("nvtxMarkA:"), "{expected}");
    assert_eq!(run(command(in_rust).arg("every-function")), expected);
    let said = run(command(in_rust).arg("source"));
    assert!(said.contains(&format!("\n{source} [true, true,")), "{said}");
    let said = run(command(in_rust).arg("source").env(VARIABLE, "./."));
    assert!(said.starts_with("no profiler"), "{said}");
}

fn bare(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.env_clear();
    command
}

#[test]
fn a_preloaded_profiler_attaches() {
    let library = profiler("preloaded.so", newest(), &["-shared", "-DPRELOADED"]);
    let flags = ["-DNVTX_SUPPORT_ALREADY_INJECTED_LIBRARY=1"];
    let in_c = in_c("preloaded", newest(), &flags);
    assert_attaches("Preloaded", [&IN_RUST, &in_c], |program| {
        let mut command = bare(program);
        command.env("LD_PRELOAD", &library);
        command
    });
}

#[test]
fn a_linked_profiler_attaches() {
    let object = profiler("linked.o", newest(), &["-c", "-DLINKED"]);
    let object = object.to_str().unwrap();
    let in_c = in_c("linked", newest(), &[object]);
    let consumer = Consumer::with_features("nvtx-linked", SOURCE, &["nvtx"]);
    // Cargo does not know of the object, so it links again only if the program is gone or changed.
    fs::write(consumer.0.join("src/main.rs"), SOURCE).unwrap();
    run(cargo(&consumer.0, "rustc").args(["--", &format!("-Clink-arg={object}")]));
    let in_rust = scratch("target").join("debug/nvtx-linked");
    assert_attaches("Linked", [&in_rust, &in_c], bare);
}

#[test]
fn the_driver_supplies_the_profiler_if_a_file_asks_for_it() {
    // For root the file would have to be in /run, so root runs the programs as nobody, from here.
    const NOBODY: u32 = 65534;
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    fs::set_permissions(folder, fs::Permissions::from_mode(0o755)).unwrap();
    let is_root = folder.metadata().unwrap().uid() == 0;
    let driver = profiler("driver.so", newest(), &["-shared", "-DDRIVER"]);
    let files = [
        (&*IN_RUST, "rust"),
        (&*IN_C, "c"),
        (&driver, "libcuda.so.1"),
    ];
    let [in_rust, in_c, _] = files.map(|(file, name)| {
        // Use `cp`. If this process wrote the file, another test's child could inherit it open,
        // and running it would fail with ETXTBSY.
        run(Command::new("cp").arg(file).arg(folder.join(name)));
        folder.join(name)
    });
    let command = |program: &Path| {
        let mut command = bare(program);
        command.envs([("XDG_RUNTIME_DIR", folder), ("LD_LIBRARY_PATH", folder)]);
        if is_root {
            command.uid(NOBODY);
        }
        command
    };
    assert!(run(command(&in_rust).arg("source")).starts_with("no profiler"));
    crate::tools::write(&folder.join("nvidia/nvtx/nvtx-cuda.yaml"), "\n");
    assert_attaches("Driver", [&in_rust, &in_c], command);
}
