//! What `[wrappers]` and `[conventions]` make of a header, and what they refuse.

use crate::support::{LIBRARY, Sandbox, assert_has};

const WRAPPERS: &str = "generated/cuspan-demo/src/wrappers/general.rs";

const STATUS: &str = "typedef enum { DEMO_OK, DEMO_BUSY } demoStatus;\n";

/// A library that declares `header`, whose `library.toml` ends in `[wrappers]` and `entries`.
fn wrapped(header: &str, entries: &str) -> Sandbox {
    let header = format!("{STATUS}{header}\n");
    Sandbox::new(&[("1.0", &header)]).with(&format!(
        "[types.statuses]\ndemoStatus = \"DEMO_OK\"\n[wrappers]\nprefixes = [\"demo\"]\n{entries}"
    ))
}

/// How an error names the last line of `library.toml` that has `text`.
fn place_of(sandbox: &Sandbox, text: &str) -> String {
    let config = sandbox.read(LIBRARY);
    let line = config[..config.rfind(text).unwrap()].matches('\n').count() + 1;
    format!("{LIBRARY}:{line}:")
}

#[test]
fn a_role_that_does_not_fit_says_why_at_its_own_entry() {
    let header = "demoStatus demoUse(int plain, float scale, int *number, char *name, void *any);";
    let fitting = [
        ("plain", "value"),
        ("number", "out"),
        ("name", "raw(other)"),
        ("any", "raw(other)"),
    ];
    for (parameter, role, why) in [
        ("plain", "out", "is for a pointer"),
        ("plain", "flags(demoFlags)", "there is no enum `demoFlags`"),
        ("plain", "length", "no other parameter has it as its length"),
        ("number", "value", "is for a value"),
        ("number", "text", "a pointer to `char`"),
        ("number", "bytes(plain)", "to `void` or to bytes"),
        ("number", "slice(count)", "`count` is no parameter"),
        ("number", "slice(scale)", "`scale` is not an integer"),
        ("number", "list_query(plain)", "`plain` is passed by value"),
        ("name", "text_out(-, DEMO_MOST)", "no constant `DEMO_MOST`"),
        ("name", "text_sized(demoUse)", "no function `demoUse` that"),
        ("any", "out", "needs the size of what it points to"),
        ("number", "at_most(9)", "is for a value"),
        ("number", "out_or_free(demoUse)", "a pointer to a handle"),
        ("any", "image_kept(number, KEEP)", "`number` is no `slice`"),
        ("any", "args", "a pointer to pointers"),
    ] {
        let mut entries = String::from("# demoUse is mentioned here first.\n");
        entries += "[wrappers.parameters.demoUse]\n";
        for (name, usual) in fitting {
            let role = if name == parameter { role } else { usual };
            entries += &format!("{name} = \"{role}\"\n");
        }
        let sandbox = wrapped(header, &entries);
        let place = place_of(&sandbox, &format!("{parameter} = "));
        sandbox.refuses("regen", &[&place, &format!("`{parameter}`"), why]);
    }
}

#[test]
fn a_refusal_that_would_check_nothing_is_an_error() {
    let with = |parameter: &str| {
        let entries = format!(
            "[[wrappers.refusals]]\nof = {{ demoUse = [\"{parameter}\"] }}\nrule = \"depth\"\n\
             reason = \"It recurses.\"\n[wrappers.parameters]\ndemoUse = {{ source = \"text\" }}"
        );
        wrapped(
            "demoStatus demoUse(int plain, const char *source);",
            &entries,
        )
    };
    with("plain").refuses("regen", &["no parameter `plain` with the role `text`"]);
    let wrappers = with("source").generated().read(WRAPPERS);
    assert_has(&wrappers, &["call::shallow(", "It recurses."]);
}

#[test]
fn a_role_from_a_pattern_is_refused_at_that_pattern() {
    let sandbox = wrapped(
        "demoStatus demoUse(int plain, int *number);",
        "[wrappers.parameters]\ndemoUse = { number = \"out\" }\n\"demo*\" = { plain = \"out\" }",
    );
    sandbox.refuses("regen", &[&place_of(&sandbox, "demo*"), "`plain`"]);
}

#[test]
fn a_result_that_does_not_fit_is_refused_at_its_entry() {
    let sandbox = wrapped(
        "demoStatus demoUse(void);\nfloat demoLevel(void);",
        "safe = [\"demoLevel\"]\n[wrappers.returns]\ndemoLevel = \"count\"",
    );
    let place = place_of(&sandbox, "demoLevel = ");
    sandbox.refuses("regen", &[&place, "returns an integer"]);
}

#[test]
fn a_function_with_a_safety_requirement_is_refused_on_the_safe_list() {
    let sandbox = wrapped(
        "demoStatus demoUse(void *any);",
        "names = { demoUse = \"apply\" }\nsafe = [\"demoUse\"]\n\
         parameters.demoUse.any = \"raw(untyped)\"",
    );
    let place = place_of(&sandbox, "safe = ");
    sandbox.refuses("regen", &[&place, "`any` is a raw pointer"]);
}

#[test]
fn untyped_elements_are_counted_as_elements_and_are_never_safe() {
    let header = "demoStatus demoSet(int kind, long count, const void *all);
        demoStatus demoGet(int kind, long room, void *into);";
    let roles = "[wrappers.parameters]
        demoSet = { all = \"elements(count)\" }
        demoGet = { into = \"elements_mut(room)\" }";
    let wrappers = wrapped(header, roles).generated().read(WRAPPERS);
    let wanted = [
        "all: &[T]",
        "all.len()",
        "into: &mut [T]",
        "into.len()",
        "slice_ptr_mut(into)",
    ];
    assert_has(&wrappers, &wanted);
    assert!(!wrappers.contains("size_of_val"));
    let listed = wrapped(header, &format!("safe = [\"demoSet\"]\n{roles}"));
    listed.refuses("regen", &["`all` has elements whose type"]);
}

#[test]
fn a_word_may_be_part_of_a_parameter_alone() {
    let header = "demoStatus demoUse(int workSpace);";
    let sandbox = wrapped(header, "words = { workSpace = \"workspace\" }").generated();
    assert_has(&sandbox.read(WRAPPERS), &["(workspace: c_int)"]);
    let unused = wrapped(header, "words = { workArea = \"area\" }");
    unused.refuses("regen", &["`workArea`", "a parameter's name"]);
}

const HABITS: &str = "typedef unsigned long long demoTicks;
typedef int demoFileHandle;
demoStatus demoWait(demoTicks ticks, demoFileHandle file);
demoStatus demoOccupancy(int *level);";

/// What the first release of the generator wrote for [`HABITS`].
const OF_CUDA: [&str; 3] = [
    "`ticks` must name device memory",
    "`file` must be a live handle",
    "fn occupancy() -> Result<c_int, Error>",
];

#[test]
fn a_config_of_schema_1_keeps_the_conventions_of_cuda() {
    let sandbox = wrapped(HABITS, "").of_schema_1().generated();
    assert_has(&sandbox.read(WRAPPERS), &OF_CUDA);
}

#[test]
fn a_config_of_schema_2_has_only_the_conventions_that_it_states() {
    let sandbox = wrapped(HABITS, "").accepted();
    let wrappers = sandbox.read(WRAPPERS);
    assert!(wrappers.contains("fn wait("));
    for text in OF_CUDA {
        assert!(!wrappers.contains(text), "{text}");
    }
    let stated = "[conventions]\naddresses = [\"demoTicks\"]\nhandles = [\"*Handle\"]\n\
                  output_words = [\"occupancy\"]";
    assert_has(&sandbox.with(stated).accepted().read(WRAPPERS), &OF_CUDA);
}

#[test]
fn a_template_that_asks_for_missing_data_is_refused_at_its_line() {
    let sandbox = wrapped(HABITS, "");
    sandbox.write("templates/wrappers.rs.j2", "\n//! {{ heading }}\n");
    let words = ["templates/wrappers.rs.j2:2", "correct the template"];
    sandbox.refuses("regen", &words);
}

#[test]
fn memory_of_a_known_type_is_a_slice_of_it_that_is_measured_in_bytes() {
    let sandbox = wrapped(
        "demoStatus demoList(unsigned *bytes, double *values);",
        "[wrappers.parameters]\ndemoList = { values = \"memory_mut(bytes)\" }",
    );
    let expected = ["values: &mut [f64]", "size_of_val(values)"];
    assert_has(&sandbox.generated().read(WRAPPERS), &expected);
}
