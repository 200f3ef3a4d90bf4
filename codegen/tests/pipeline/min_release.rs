//! `min-release` on a program that uses a generated crate. Each test compiles the loader, so each
//! asks several things of one project.

use crate::support::{RELEASES, Run, Sandbox, assert_has};

const TYPES: &str = "typedef enum { DEMO_OK, DEMO_BAD } demoStatus;
typedef struct demoJob_st *demoJob;
";

const FUNCTIONS: &str = "demoStatus demoJobCreate(demoJob *job);
demoStatus demoJobDestroy(demoJob job);
demoStatus demoJobGetLevel(demoJob job, int *level);
demoStatus demoJobGetAttribute(demoJob job, demoKey key, void *value);
demoStatus demoStart(void);
";

const UNTIL_2_0: &str = "demoStatus demoTune(int a);
__attribute__((deprecated)) demoStatus demoGone(void);
#define DEMO_OLD_LIMIT 1
";

const IN_1_0: &str = "typedef enum { DEMO_KEY_SIZE } demoKey;
typedef struct { int a; int reserved[3]; } demoOptions;
";

const SINCE_1_1: &str = "typedef enum { DEMO_KEY_SIZE, DEMO_KEY_AGE } demoKey;
typedef struct { int a; int b; int reserved[2]; } demoOptions;
typedef struct { int c; } demoExtra;
#define DEMO_LIMIT 7
demoStatus demoJobPause(demoJob job);
demoStatus demoLog_v2(void);
#define demoLog demoLog_v2
";

const CONFIG: &str = r#"[types.statuses]
demoStatus = "DEMO_OK"
[wrappers]
prefixes = ["demo"]
[wrappers.parameters]
demoJobCreate.job = "out"
demoJobGetLevel.level = "out"
demoJobGetAttribute.value = "raw(host)"
[owned.Job]
about = "A job."
handle = "demoJob"
made_by = ["demoJobCreate"]
free = "demoJobDestroy"
threads = "send"
words = ["job"]
safe = ["demoJobCreate", "demoJobGetLevel", "demoJobPause"]
[[owned.Job.attributes]]
get = "demoJobGetAttribute"
prefixes = ["DEMO_KEY_"]
read_only = { DEMO_KEY_SIZE = "i32", DEMO_KEY_AGE = "i32" }"#;

/// Demo 1.0, 1.1 and 2.0, and a program whose `main.rs` is yet to be written.
fn project() -> Sandbox {
    let in_2_0 = "demoStatus demoTune(double a);";
    let sandbox = Sandbox::new(&[
        ("1.0", &[TYPES, IN_1_0, FUNCTIONS, UNTIL_2_0].concat()),
        ("1.1", &[TYPES, SINCE_1_1, FUNCTIONS, UNTIL_2_0].concat()),
        ("2.0", &[TYPES, SINCE_1_1, FUNCTIONS, in_2_0].concat()),
    ]);
    let docs = "schema = 2\nreplaced_by.demoGone = \"demoStart\"";
    sandbox.write("specs/demo/docs.toml", docs);
    let sandbox = sandbox.with(CONFIG).generated();
    sandbox.write_manifest(&["demo"]);
    sandbox
}

/// The places of the uses that are said to need 1.1, each once.
fn needing_1_1(report: &str) -> Vec<&str> {
    let lines = report.lines().filter(|line| line.ends_with(" needs 1.1"));
    let mut places: Vec<&str> = lines
        .map(|line| line.trim().split(": ").next().unwrap())
        .collect();
    places.dedup();
    places
}

#[test]
fn each_use_of_a_newer_item_counts_and_nothing_else_does() {
    let source = "#![allow(deprecated, unused)]
        #![deny(warnings)]
        use cuspan_demo::{self as demo, owned::Job, sys};
        struct Player;
        impl Player { fn pause(&self) {} }
        #[deprecated = \"the user's own\"] fn own() {}
        macro_rules! call { ($it:expr, $name:ident) => { $it.$name() } }
        macro_rules! pause { ($it:expr) => { $it.pause() } } // newer
        unsafe fn all(job: Job, options: sys::demoOptions) {
            sys::demoLog_v2; // newer
            sys::demoLog; // newer
            demo::log; // newer
            job.pause(); // newer
            Job::pause(&job); // newer
            call!(job, pause); // newer
            pause!(job);
            format!(\"{:?}\", job.pause()); // newer
            job.age(); // newer
            options.b; // newer
            sys::DEMO_LIMIT; // newer
            matches!(sys::demoKey(0), sys::demoKey::DEMO_KEY_AGE); // newer
            size_of::<sys::demoExtra>(); // newer
            (Player.pause(), own(), job.level(), job.size(), options.a, demo::start);
            sys::demoKey::DEMO_KEY_SIZE;
            #[cfg(any())] job.pause();
        }
        #[test] fn tested() { demo::log; } // newer
        fn main() {}";
    let sandbox = project();
    sandbox.write("main.rs", source);
    let newer = (1..)
        .zip(source.lines())
        .filter(|(_, it)| it.ends_with("// newer"));
    let newer: Vec<String> = newer.map(|(line, _)| format!("main.rs:{line}")).collect();
    let report = sandbox.run("min-release main.rs --max 1.1").succeeds();
    assert!(
        report.starts_with("minimum release: Demo 1.1\n"),
        "{report}"
    );
    assert_eq!(needing_1_1(&report), newer, "{report}");
    assert_has(
        &report,
        &["Job::pause needs 1.1", "demoOptions::b needs 1.1"],
    );

    // Nothing is compiled this time, and Cargo repeats the messages.
    let again = sandbox.run("min-release main.rs --max 1.0").exits(1).stdout;
    assert_eq!(
        again,
        report + "this needs Demo 1.1, which is more than --max 1.0\n"
    );
}

#[test]
fn an_item_that_ends_gets_a_warning_and_a_normal_build_sees_no_mark() {
    let sandbox = project();
    let uses = |items: &str| {
        let source = format!("use cuspan_demo::*;\nfn main() {{ let _ = ({items}); }}");
        sandbox.write("main.rs", source);
    };
    uses("gone, v1_0::tune, sys::DEMO_OLD_LIMIT");
    assert_eq!(
        sandbox.run("min-release main.rs --max 1.0").succeeds(),
        "minimum release: Demo 1.0
  nothing needs more than the oldest release that the crates support
warning: main.rs:2: cuspan_demo::DEMO_OLD_LIMIT left the headers in 2.0, and works while the library still supports it
warning: main.rs:2: cuspan_demo::gone was removed in 2.0, which excludes 2.0 and later
warning: main.rs:2: cuspan_demo::v1_0::tune is a form that excludes 2.0 and later: use the one in v2_0 there
1 file checked. Not seen: code that a `cfg` turns off, and dependencies.
"
    );

    uses("gone, log, v2_0::tune");
    assert_has(
        &sandbox.run("min-release main.rs --max 1.0").exits(1).stdout,
        &[
            "cuspan_demo::log needs 1.1",
            "v2_0::tune needs 2.0",
            "excludes releases before 2.0: use the one in v1_0 there",
            "no one release has all of these calls",
            "this needs Demo 2.0, which is more than --max 1.0",
        ],
    );

    // The vendor's own deprecation is the only warning.
    let warnings = sandbox.cargo("check", &["demo"]).exits(0).stderr;
    assert_has(&warnings, &["`cuspan_demo::gone`: use `start`"]);
    assert_eq!(warnings.matches("warning: ").count(), 1, "{warnings}");
}

#[test]
fn the_paths_choose_the_packages_and_the_files() {
    let sandbox = project();
    let newer = "pub const N: i64 = cuspan_demo::sys::DEMO_LIMIT as _;\n";
    sandbox.write("main.rs", "mod a; mod old; fn main() { helper::N; }");
    sandbox.write("a.rs", "mod deep;");
    sandbox.write("a/deep.rs", newer);
    sandbox.write("old.rs", "");
    sandbox.write(
        "helper/src/lib.rs",
        format!("{newer}#[cfg(feature = \"x\")] mod x;"),
    );
    sandbox.write("helper/src/x.rs", newer);
    sandbox.write(
        "helper/Cargo.toml",
        "package = { name = \"helper\", edition = \"2024\" }\nfeatures.x = []\n\
         dependencies.cuspan-demo.path = \"../generated/cuspan-demo\"",
    );
    let dependency = "dependencies.helper.path = \"helper\"\n[workspace]";
    sandbox.replace("Cargo.toml", "[workspace]", dependency);
    sandbox.write("apart/Cargo.toml", "[workspace]");
    sandbox.write("apart/src/lib.rs", newer);

    let report = |paths: &str| sandbox.run(&format!("min-release {paths}")).succeeds();
    for (paths, places) in [
        ("old.rs", &[][..]),
        ("a.rs", &["a/deep.rs:1"]),
        ("main.rs", &["a/deep.rs:1"]),
        ("old.rs helper", &["helper/src/lib.rs:1"]),
        (".", &["a/deep.rs:1", "helper/src/lib.rs:1"]),
        (
            "helper -- --features x",
            &["helper/src/lib.rs:1", "helper/src/x.rs:1"],
        ),
    ] {
        assert_eq!(needing_1_1(&report(paths)), places, "{paths}");
    }
    assert_has(
        &report("."),
        &[
            "warning: apart: not counted: it is in another workspace",
            "warning: helper/src/x.rs: not counted: it is not compiled",
            "5 files checked",
        ],
    );
    let run = sandbox.run("min-release helper/src/x.rs").exits(2);
    assert_has(&run.stderr, &["compiles no file"]);
}

#[test]
fn the_users_own_rustflags_are_kept_and_hide_nothing() {
    let sandbox = project();
    sandbox.write(
        "main.rs",
        "#[cfg(mine)] fn main() { let _ = cuspan_demo::log; }",
    );
    let needs_1_1 = |rustflags: Option<&str>| {
        let mut command = sandbox.command("min-release main.rs --max 1.0");
        command
            .env_remove("CARGO_ENCODED_RUSTFLAGS")
            .env_remove("RUSTFLAGS");
        Run::of(command.envs(rustflags.map(|it| ("RUSTFLAGS", it)))).exits(1);
    };
    let flags = "--cfg mine -Awarnings --cap-lints allow";
    needs_1_1(Some(flags));
    for table in ["build", "target.'cfg(all())'"] {
        sandbox.write(
            ".cargo/config.toml",
            format!("{table}.rustflags = {flags:?}"),
        );
        needs_1_1(None);
    }
}

#[test]
fn a_library_that_was_first_parsed_late_does_not_raise_the_minimum() {
    let sandbox = Sandbox::small();
    sandbox.add_library("late");
    sandbox.replace(RELEASES, "/1.0\"]", "/1.0\"]\nwithout = [\"late\"]");
    sandbox.write("include/1.1/late.h", "int late_open(void);");
    let sandbox = sandbox.generated();
    sandbox.write_manifest(&["late"]);
    sandbox.write(
        "main.rs",
        "fn main() { let _ = cuspan_late::sys::late_open; }",
    );
    assert_has(
        &sandbox.run("min-release main.rs --max 1.0").succeeds(),
        &[
            "minimum release: Demo 1.0\n",
            "late_open is in 1.1 or earlier",
        ],
    );
}

#[test]
fn what_cannot_be_checked_is_an_error_and_never_a_pass() {
    let sandbox = Sandbox::empty();
    let fails = |arguments: &str, words: &[&str]| {
        let run = sandbox.run(&format!("min-release {arguments}")).exits(2);
        assert_has(&run.stderr, words);
        assert_eq!(run.stdout, "");
    };
    fails("src", &["src: cannot read"]);
    fails(".", &["there is no Rust here"]);
    sandbox.write("src/main.rs", "fn main() {\n    missing();\n}");
    fails("src", &["no Cargo.toml"]);
    fails("src --max one", &["is not a release"]);
    sandbox.write("Cargo.toml", "[package");
    fails("src", &["`cargo metadata` failed", "Cargo.toml:1"]);
    sandbox.write("Cargo.toml", "package.name = \"program\"\n[workspace]");
    fails(
        "src",
        &["`cargo check` failed", "src/main.rs:2:5", "`missing`"],
    );
    sandbox.write("src/main.rs", "fn main() {}");
    fails("src --max 1.0", &["depends on no crate"]);
}
