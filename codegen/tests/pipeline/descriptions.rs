//! `docs.toml`: what its sentences become, and what is refused.

use crate::support::{Sandbox, assert_has};

const DOCS: &str = "specs/demo/docs.toml";
const WRAPPERS: &str = "generated/cuspan-demo/src/wrappers/general.rs";
const CATCH_ALL: &str = "Nothing that the call frees";

const OLD: &str = "typedef enum { DEMO_OK, DEMO_BAD } demoStatus;
typedef struct demoJob_st *demoJob;
#define DEMO_UNKNOWN (-1)
demoStatus demoJobCreate(demoJob *job);
demoStatus demoJobDestroy(demoJob job);
demoStatus demoJobGetLevel(demoJob job, int *level);
demoStatus demoSscale(float x);
demoStatus demoDscale(double x);
demoStatus demoDscale_64(double x);
demoStatus demoReset(void);
__attribute__((deprecated)) demoStatus demoOldCreate(demoJob *job);
__attribute__((deprecated)) demoStatus demoJobHalt(demoJob job);
";
const NEW: &str = "demoStatus demoJobPause(demoJob job);\n";

const CONFIG: &str = r#"[types.statuses]
demoStatus = "DEMO_OK"
[wrappers]
prefixes = ["demo"]
[wrappers.parameters]
demoJobCreate.job = "out"
demoJobGetLevel.level = "out"
demoOldCreate.job = "out"
[owned.Job]
about = "A job."
handle = "demoJob"
made_by = ["demoJobCreate"]
free = "demoJobDestroy"
threads = "send"
words = ["job"]
safe = ["demoJobCreate", "demoJobGetLevel", { function = "demoJobGetLevel", name = "rank" }]"#;

const WORDS: &str = r#"schema = 2
[words.type]
S = "`f32`"
D = "`f64`"
[words.wide]
"" = ""
_64 = " It is wide."
[functions]
"demoJobCreate demoOldCreate" = "Starts a job."
demoJobDestroy = "Ends a job."
demoJobGetLevel = "Returns the level."
"demoJobHalt demoJobPause" = "Holds a job."
demoReset = "Starts over."
"demo{type}scale{wide}" = "Scales by an {type}.{wide}"
demoSscale = "Scales roughly."
[methods]
"Job::rank" = "Returns the rank."
[freed_by]
demoJobCreate = "demoJobDestroy"
[safety]
"demo*Destroy" = "The job must be idle."
[replaced_by]
demoOldCreate = "demoJobCreate"
demoJobHalt = "demoJobPause"
[values]
DEMO_OK = "It worked."
DEMO_BAD = "It failed."
DEMO_UNKNOWN = "Cast it first."
"#;

fn project() -> Sandbox {
    let sandbox = Sandbox::new(&[("1.0", OLD), ("1.1", &format!("{OLD}{NEW}"))]).with(CONFIG);
    sandbox.write(DOCS, WORDS);
    sandbox
}

/// The comment and the attributes of the item whose line has `head`.
fn above(source: &str, head: &str) -> String {
    let mut items = source.split("\n\n");
    let item = items.find(|it| it.contains(head));
    let item = item.unwrap_or_else(|| panic!("no {head} in:\n{source}"));
    item[..item.find(head).unwrap()].trim_start().into()
}

#[test]
fn a_sentence_comes_first_wherever_its_function_is() {
    let sandbox = project().generated();
    let read = |path| sandbox.read(&format!("generated/cuspan-demo/src/{path}.rs"));
    let made = "/// Starts a job. Free what it makes with";
    for (file, head, start) in [
        (
            "functions/general",
            "fn demoJobCreate",
            &*format!("{made} `demoJobDestroy`.\n///\n"),
        ),
        (
            "wrappers/general",
            "fn job_create",
            &format!("{made} `job_destroy`.\n///\n"),
        ),
        ("owned/job", "fn new", "/// Starts a job.\n"),
        ("owned/job", "fn level", "/// Returns the level.\n"),
        ("owned/job", "fn rank", "/// Returns the rank.\n"),
        ("wrappers/general", "fn sscale", "/// Scales roughly.\n"),
        (
            "wrappers/general",
            "fn dscale(",
            "/// Scales by an `f64`.\n",
        ),
        (
            "wrappers/general",
            "fn dscale_64",
            "/// Scales by an `f64`. It is wide.\n",
        ),
        ("types/constants", "DEMO_UNKNOWN:", "/// Cast it first.\n"),
        ("types/enums", "DEMO_BAD:", "/// It failed. Since 1.0"),
    ] {
        let source = read(file).replace("{\n    ///", "{\n\n    ///");
        let source = source.replace(";\n    ///", ";\n\n    ///");
        let comment = above(&source, head);
        assert!(comment.starts_with(start), "{head}:\n{comment}");
    }
    assert!(
        !sandbox
            .read("generated/COVERAGE.md")
            .contains("Without a description")
    );
}

#[test]
fn safety_says_what_this_call_needs_and_names_the_safe_way() {
    let wrappers = project().generated().read(WRAPPERS);
    let (destroy, level) = (
        above(&wrappers, "fn job_destroy"),
        above(&wrappers, "fn job_get_level"),
    );
    assert_has(
        &destroy,
        &["- The job must be idle.", "dropping an `owned::Job`."],
    );
    assert_has(
        &level,
        &[
            "`job` must be a live handle",
            "`owned::Job::level` or `owned::Job::rank`.",
        ],
    );
    assert!(!level.contains("idle") && !level.contains(CATCH_ALL) && !destroy.contains(CATCH_ALL));
    // An unsafe function never has an empty section.
    assert_has(&above(&wrappers, "fn reset"), &[CATCH_ALL]);
}

#[test]
fn a_function_that_nobody_has_described_keeps_the_general_warning() {
    let sandbox = project();
    sandbox.remove(DOCS);
    let wrappers = sandbox.generated().read(WRAPPERS);
    assert_has(&above(&wrappers, "fn job_destroy"), &[CATCH_ALL]);
}

#[test]
fn only_what_every_release_replaces_gets_the_attribute() {
    let wrappers = project().generated().read(WRAPPERS);
    assert_has(
        &above(&wrappers, "fn old_create"),
        &["#[deprecated(note = \"use `job_create`\")]"],
    );
    let halt = above(&wrappers, "fn job_halt");
    assert_has(&halt, &["Use `job_pause` where the library has it."]);
    assert!(!halt.contains("#[deprecated"));
}

#[test]
fn what_a_new_release_brings_is_reported_as_lacking_a_description() {
    let sandbox = project().generated();
    let header = format!("{OLD}{NEW}demoStatus demoRewind(void);\n");
    sandbox.write(
        "next/demo.h",
        header.replace("DEMO_BAD }", "DEMO_BAD, DEMO_LATE }"),
    );
    let report = sandbox.run("add-release 1.2 --include next").succeeds();
    let (_, section) = report.split_once("Needs a description (2)").expect(&report);
    assert_has(section, &["demo::demoRewind", "demo::DEMO_LATE"]);
    assert_has(
        &sandbox.read("generated/COVERAGE.md"),
        &["- `demoRewind`, since 1.2"],
    );
}

#[test]
fn an_entry_that_makes_no_sense_is_refused_at_its_line() {
    let sandbox = project().generated();
    for (old, new, line, why) in [
        (
            "demoReset =",
            "demoRest =",
            13,
            "`demoRest` under `functions` matches no function",
        ),
        (
            "demoJobHalt demoJobP",
            "demoJobHold demoJobP",
            12,
            "`demoJobHold`",
        ),
        (
            "demo{type}scale",
            "demo{kind}{type}scale",
            14,
            "a family without words",
        ),
        (
            "Starts over.",
            "Starts {type} over.",
            13,
            "the text has `{type}`",
        ),
        ("Starts over.", "Starts `over.", 13, "backticks in pairs"),
        ("Starts over.", "```rust ` ", 13, "backticks in pairs"),
        ("Starts over.", "Starts\\nover.", 13, "one line"),
        ("Job::rank", "Job::rang", 17, "matches no method"),
        (
            "= \"demoJobDestroy\"",
            "= \"demoFree\"",
            19,
            "no function `demoFree`",
        ),
        ("demo*Destroy", "demo*Free", 21, "matches no function"),
        (
            "demoOldCreate = ",
            "demoReset = ",
            23,
            "no deprecated function",
        ),
        ("DEMO_BAD", "DEMO_SAD", 27, "no enumerator or constant"),
        ("[values]", "[valves]", 25, "unknown field"),
    ] {
        sandbox.write(DOCS, WORDS.replace(old, new));
        sandbox.refuses("regen", &[&format!("docs.toml:{line}:"), why]);
    }
}

#[test]
fn families_that_multiply_past_the_limit_are_refused() {
    let sandbox = project().generated();
    let words: String = (0..100).map(|it| format!("w{it} = \"\"\n")).collect();
    let families = ["a", "b", "c"]
        .map(|it| format!("[words.{it}]\n{words}"))
        .concat();
    sandbox.write(
        DOCS,
        format!("schema = 2\n{families}[functions]\n\"{{a}}{{b}}{{c}}\" = \"x\"\n"),
    );
    sandbox.refuses("regen", &["docs.toml", "past the limit"]);
}

#[test]
fn text_stays_text_however_the_file_is_saved() {
    let sandbox = project();
    let odd = WORDS.replace("Starts over.", "# Takes <b>a[i] * 2</b>, or `a[i] * 2`.");
    sandbox.write(DOCS, format!("\u{feff}{}", odd.replace('\n', "\r\n")));
    let comment = above(&sandbox.generated().read(WRAPPERS), "fn reset");
    assert_has(
        &comment,
        &[r"/// \# Takes \<b\>a\[i\] \* 2\</b\>, or `a[i] * 2`."],
    );
}
