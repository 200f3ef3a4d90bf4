//! Owning types: what is refused, and what the guards know of methods.

use crate::support::{LIBRARY, Sandbox, assert_has};

const OLD: &str = "typedef enum { DEMO_OK, DEMO_BAD } demoStatus;
typedef struct demoJob_st *demoJob;
typedef struct demoPool_st *demoPool;
typedef struct { void *data; } demoLink;
demoStatus demoJobCreate(demoJob *job);
demoStatus demoJobDestroy(demoJob job);
demoStatus demoJobAbandon(demoJob job);
demoStatus demoJobGetLevel(demoJob job, int *level);
demoStatus demoJobGetSize(demoJob job, int *size);
demoStatus demoJobWrite(demoJob job, void *data);
demoStatus demoJobJoin(demoJob job, demoPool pool);
demoStatus demoJobLink(demoJob job, const demoLink *link);
demoStatus demoReset(void);
";

const CONFIG: &str = r#"[types.statuses]
demoStatus = "DEMO_OK"
[wrappers]
prefixes = ["demo"]
[wrappers.parameters]
demoJobCreate.job = "out"
demoJobGetLevel.level = "out"
demoJobGetSize.size = "out"
demoJobWrite.data = "raw(untyped)"
demoJobLink.link = "in"
[owned.Job]
about = "A job."
handle = "demoJob"
made_by = ["demoJobCreate"]
free = "demoJobDestroy"
threads = "send"
words = ["job"]
safe = ["demoJobCreate", "demoJobGetLevel", "demoJobPause"]"#;

fn project() -> Sandbox {
    let new = format!("{OLD}demoStatus demoJobPause(demoJob job);\n");
    Sandbox::new(&[("1.0", OLD), ("1.1", &new)]).with(CONFIG)
}

#[test]
fn a_method_that_could_be_misused_is_refused_as_safe_and_made_as_unsafe() {
    for (function, why) in [
        ("demoJobWrite", "`data` is a raw pointer"),
        ("demoJobJoin", "`pool` is a handle"),
        ("demoJobLink", "`link` holds pointers"),
    ] {
        let sandbox = project();
        sandbox.replace(LIBRARY, "demoJobPause", function);
        sandbox.refuses("regen", &["library.toml:29:", function, why]);
        let sandbox = project().with(&format!("unsafe = [\"{function}\"]"));
        let job = sandbox
            .generated()
            .read("generated/cuspan-demo/src/owned/job.rs");
        assert_has(
            &job,
            &["pub unsafe fn", "pub fn level(&self)", "pub fn new()"],
        );
    }
}

#[test]
fn an_entry_that_makes_no_sense_says_why() {
    let pause = "\"demoJobPause\"";
    for (old, new, why) in [
        (pause, "\"demoJobDestroy\"", "`Drop` calls it"),
        (pause, "\"demoReset\"", "neither takes the handle"),
        (pause, "\"demoJobSleep\"", "no wrapper of `demoJobSleep`"),
        (pause, "\"demoJobGetLevel\"", "`level` is taken"),
        (
            pause,
            "{ function = \"demoJobPause\", nam = \"x\" }",
            "unknown field `nam`",
        ),
        (
            pause,
            "{ function = \"demoJobPause\", with = { job = \"= 3\" } }",
            "can't take that",
        ),
        (
            pause,
            "{ function = \"demoJobPause\", returns = \"Text\" }",
            "returns no bytes",
        ),
        (
            "free = \"demoJobDestroy\"",
            "free = \"demoJobJoin\"",
            "takes more than the handle",
        ),
        (
            "handle = \"demoJob\"",
            "handle = \"demoTask\"",
            "no type `demoTask`",
        ),
        ("threads = \"send\"", "needs = \"Job\"", "needs itself"),
        (
            "threads = \"send\"",
            "log = \"demoJobGetSize\"",
            "does not return text",
        ),
        ("threads = \"send\"", "context = true", "has a driver"),
        (
            "threads = \"send\"",
            "finished_by = \"demoJobPause\"",
            "not under `safe_mut`",
        ),
        ("owned.Job", "owned.Error", "can't be the name of a type"),
    ] {
        let sandbox = project();
        sandbox.replace(LIBRARY, old, new);
        sandbox.refuses("regen", &["library.toml:", why]);
    }
}

#[test]
fn abi_check_finds_each_break_of_an_owning_type() {
    let level = "\"demoJobGetLevel\"";
    for (old, new, what) in [
        (
            level,
            "{ function = \"demoJobGetSize\", name = \"level\" }",
            "C functions that it calls",
        ),
        (
            level,
            "{ function = \"demoJobGetLevel\", name = \"height\" }",
            "Job::level",
        ),
        ("demoJobDestroy", "demoJobAbandon", "demoJobDestroy"),
        ("\"send\"", "\"one\"", "Send"),
        ("safe = ", "safe_mut = ", "Job::level"),
        ("safe = ", "unsafe = ", "Job::new"),
    ] {
        let sandbox = project().generated();
        sandbox.run("abi accept").succeeds();
        sandbox.replace(LIBRARY, old, new);
        let report = sandbox.run("abi check").exits(1).stdout;
        assert_has(&report, &["breaking: owned::Job", what]);
    }
}
