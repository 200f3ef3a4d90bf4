//! Typed attributes: what they become, and what is refused.

use crate::support::{LIBRARY, Sandbox, assert_has};

const HEADER: &str = "typedef enum { DEMO_OK, DEMO_BAD } demoStatus;
typedef struct demoJob_st *demoJob;
typedef struct { _Bool on; } demoSwitch;
typedef enum { DEMO_JOB_FAST, DEMO_JOB_DATA, DEMO_JOB_IDS, DEMO_JOB_ODD LATER } demoKey;
demoStatus demoJobGet(demoJob job, demoKey which, void *data, int bytes, int *written);
demoStatus demoJobSet(demoJob job, demoKey which, const void *data, int bytes);
demoStatus demoJobPeek(demoJob job, demoKey which, void *data);
demoStatus demoJobPoke(demoJob job, demoKey which, void *data, void *more);
demoStatus demoGet(demoKey which, void *data);
";

const CONFIG: &str = r#"[types.statuses]
demoStatus = "DEMO_OK"
[wrappers]
prefixes = ["demo"]
[wrappers.parameters]
demoJobGet = { data = "raw(host)", written = "out" }
demoJobSet = { data = "raw(host)" }
demoJobPeek = { data = "raw(host)" }
demoJobPoke = { data = "raw(host)", more = "raw(host)" }
demoGet = { data = "raw(host)" }
[owned.Job]
about = "A job."
handle = "demoJob"
[[owned.Job.attributes]]
get = "demoJobGet"
set = "demoJobSet"
prefixes = ["DEMO_JOB_"]
read_write = { DEMO_JOB_FAST = "bool as i8", DEMO_JOB_DATA = "*const void" }
read_only = { DEMO_JOB_IDS = "[u32]", DEMO_JOB_AGE = "u64" }
left_out = { DEMO_JOB_ODD = "It is odd." }"#;

fn project() -> Sandbox {
    let old = HEADER.replace("LATER", "");
    let new = HEADER.replace("LATER", ", DEMO_JOB_AGE");
    Sandbox::new(&[("1.0", &old), ("1.1", &new)]).with(CONFIG)
}

#[test]
fn each_attribute_gets_the_methods_that_its_type_allows() {
    let sandbox = project().generated();
    let job = sandbox.read("generated/cuspan-demo/src/owned/job.rs");
    assert_has(
        &job,
        &[
            "pub fn fast(&self) -> Result<bool, Error>",
            "let value: i8 =",
            "Ok(value != 0)",
            "pub fn set_fast(&mut self, value: bool)",
            "pub unsafe fn set_data(&mut self, value: *const c_void)",
            "pub fn ids(&self) -> Result<Vec<u32>, Error>",
        ],
    );
    let age = &job[job.find("`DEMO_JOB_AGE`").unwrap()..job.find("fn age(").unwrap()];
    assert_has(age, &[" 1.1."]);
    assert!(!job.contains("set_age") && !job.contains("fn odd"));
}

#[test]
fn a_table_that_does_not_fit_the_header_is_refused() {
    for (old, new, why) in [
        ("bool as i8", "bool", "as in `bool as i32`"),
        ("bool as i8", "bool as f32", "no integer"),
        ("bool as i8", "demoJob as i8", "no enum"),
        ("bool as i8", "demoSwitch", "not all bytes make one"),
        ("bool as i8", "demoNothing", "there is none"),
        ("bool as i8", "two words", "no attribute's type"),
        ("bool as i8", "[u8]", "must be read-only"),
        ("DEMO_JOB_ODD", "DEMO_OK", "no attribute of `demoJobGet`"),
        ("DEMO_JOB_ODD", "DEMO_JOB_IDS", "listed twice"),
        ("set = \"demoJobSet\"", "", "nothing to set it"),
        ("\"demoJobGet\"", "\"demoJobPeek\"", "must report a size"),
        ("\"demoJobGet\"", "\"demoJobPoke\"", "`more` has no part"),
        ("\"demoJobGet\"", "\"demoGet\"", "does not take the handle"),
        (
            "left_out",
            "names = { DEMO_JOB_AGE = \"as_raw\" }\nleft_out",
            "`as_raw`",
        ),
    ] {
        let sandbox = project();
        sandbox.replace(LIBRARY, old, new);
        sandbox.refuses("regen", &[why]);
    }
}
