//! What `[records]` makes of structs and unions, and what it refuses.

use crate::support::{LIBRARY, Sandbox, assert_has};

const HEADER: &str = "
typedef enum { DEMO_OK, DEMO_SHORT } demoStatus;
typedef enum { DEMO_REAL, DEMO_WHOLE } demoKind;
typedef struct demoBox_st *demoBox;
typedef union { double real; int whole; demoBox box; } demoNumber;
typedef struct { demoKind kind; demoStatus status; demoNumber number; } demoReading;
typedef struct {
    char fullName[8]; unsigned char uuid[16]; int bIsOn; unsigned size; demoBox parent;
    int count; demoReading readings[4]; void *secret;
} demoInfo;
typedef struct { int mode; char key[8]; unsigned count; int *ids; } demoList;
typedef struct { int id; int answer; } demoSlot;
demoStatus demoGetInfo(demoBox box, demoInfo *info);
demoStatus demoGetList(demoBox box, demoList *list);
demoStatus demoGetSlots(demoBox box, int count, demoSlot *slots);
demoStatus demoIsOpen(demoBox box, int *open);
";

const CONFIG: &str = r#"
[types.statuses]
demoStatus = "DEMO_OK"
[wrappers]
prefixes = ["demo"]
too_small = "DEMO_SHORT"
[wrappers.parameters]
demoGetInfo = { info = "out" }
demoGetList = { list = "inout" }
demoGetSlots = { slots = "slice_mut(count)" }
demoIsOpen = { open = "out" }
[owned.Carton]
about = "A box."
handle = "demoBox"
threads = "sync"
safe = [
    "demoGetInfo",
    { function = "demoGetList", takes = ["mode", "key"] },
    { function = "demoGetSlots", takes = ["id"] },
    { function = "demoIsOpen", bools = ["open"] },
]
[records]
demoList = { only = "ids", lists = { ids = "count" } }
demoSlot = { only = "answer" }
demoReading = { view = "Reading", tags = { number = "kind" }, valid_if = { number = "status" } }
[records.demoInfo]
view = "Info"
lists = { readings = "count" }
none_if = { size = -1 }
bools = ["bIsOn"]
uuids = ["uuid"]
hidden = ["secret"]
rename = { parent = "outer" }
[records.demoNumber]
view = "Number"
cases.Real = { tag = "DEMO_REAL", member = "real" }
cases.Whole = { tag = "DEMO_WHOLE", member = "whole" }
"#;

fn sandbox() -> Sandbox {
    Sandbox::new(&[("1.0", HEADER)]).with(CONFIG)
}

/// A generated file of `owned`, with each run of white space as one space.
fn flat(sandbox: &Sandbox, file: &str) -> String {
    let text = sandbox.read(&format!("generated/cuspan-demo/src/owned/{file}.rs"));
    Vec::from_iter(text.split_whitespace()).join(" ")
}

#[test]
fn each_rule_gives_its_field_a_rust_type() {
    let sandbox = sandbox().generated();
    let views = flat(&sandbox, "views");
    assert_has(
        &views,
        &[
            "#[non_exhaustive] pub struct Info",
            "pub full_name: String",
            "pub uuid: String",
            "pub is_on: bool",
            "pub size: Option<c_uint>",
            "pub outer: super::Carton",
            "pub readings: Vec<Reading>",
            "call::counted(&raw.readings, raw.count)",
            "pub number: Option<Number>",
            "sys::demoKind::DEMO_WHOLE => Self::Whole(raw.whole)",
            "_ => Self::Unknown",
        ],
    );
    for field in ["pub count", "pub kind", "secret"] {
        assert!(!views.contains(field), "{field}");
    }
    assert_has(
        &flat(&sandbox, "carton"),
        &[
            "pub fn info(&self) -> Result<super::views::Info, Error>",
            "pub fn list(&self, mode: c_int, key: &str) -> Result<Vec<c_int>, Error>",
            "guard.output_list(&mut list)",
            "pub fn slots(&self, ids: &[c_int]) -> Result<Vec<c_int>, Error>",
            "pub fn is_open(&self) -> Result<bool, Error>",
        ],
    );
}

#[test]
fn an_entry_that_is_wrong_or_unsound_is_refused() {
    let sandbox = sandbox().generated();
    let good = sandbox.read(LIBRARY);
    for (old, new, why) in [
        ("demoSlot = {", "demoSlat = {", "no such struct"),
        (r#"["bIsOn"]"#, r#"["bIsOff"]"#, "no field `bIsOff`"),
        (r#"["bIsOn"]"#, r#"["uuid"]"#, "`uuid` is no integer"),
        (
            r#"uuids = ["uuid"]"#,
            r#"uuids = ["fullName"]"#,
            "stands for `fullName`",
        ),
        (r#"["secret"]"#, "[]", "stands for `secret`"),
        (
            r#""outer""#,
            r#""size""#,
            "two fields would be called `size`",
        ),
        (
            r#"view = "Info""#,
            r#"view = "Reading""#,
            "the same record or view",
        ),
        (r#"view = "Info""#, r#"view = "Vec""#, "can't be the name"),
        (r#"view = "Info""#, "", "give it a `view`"),
        (r#"tags = { number = "kind" }, "#, "", "stands for `number`"),
        (
            r#"number = "kind""#,
            r#"number = "status""#,
            "not of the type",
        ),
        (
            r#"number = "kind""#,
            r#"number = "sort""#,
            "is the tag `sort`",
        ),
        (
            r#"number = "status""#,
            r#"number = "kind""#,
            "`kind` is no status",
        ),
        (
            r#"tag = "DEMO_WHOLE""#,
            r#"tag = "DEMO_OK""#,
            "`DEMO_OK` is no enumerator",
        ),
        (
            r#"member = "whole""#,
            r#"member = "box""#,
            "not just numbers",
        ),
        (
            r#"["mode", "key"]"#,
            r#"["count"]"#,
            "which the library trusts",
        ),
        (
            r#"["mode", "key"]"#,
            r#"["ids"]"#,
            "no number, text or owned handle",
        ),
        (r#"["mode", "key"]"#, r#"["mood"]"#, "no field `mood`"),
        (r#", takes = ["mode", "key"]"#, "", "listed as safe"),
        (r#", lists = { ids = "count" }"#, "", "would be null"),
        (
            r#"{ ids = "count" }"#,
            r#"{ ids = "count" }, rooms = { ids = "count" }"#,
            "`takes` lacks",
        ),
        (
            r#"list = "inout""#,
            r#"list = "in""#,
            "nothing would read `ids`",
        ),
        (r#"takes = ["id"]"#, "takes = []", "one number or more"),
        (
            r#"bools = ["open"]"#,
            r#"bools = ["box"]"#,
            "no integer that it returns",
        ),
    ] {
        sandbox.replace(LIBRARY, old, new);
        sandbox.refuses("regen", &[LIBRARY, why]);
        sandbox.write(LIBRARY, &good);
    }
}
