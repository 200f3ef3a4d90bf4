//! The `[loading]` table of an add-on or of a library with an annex, and the profile that it becomes.

use crate::support::{LIBRARY, Sandbox, assert_has};

const HEADER: &str = "unsigned long demoVersion(void); unsigned long demoCuda(void);";

fn with_keys(keys: &str) -> Sandbox {
    let sandbox = Sandbox::new(&[("12.4", HEADER), ("13.0", HEADER)]);
    sandbox.replace(LIBRARY, "[loading]\n", &format!("[loading]\n{keys}\n"));
    sandbox
}

/// The profile's text, without the spaces and last commas that depend on how it is wrapped.
fn profile(keys: &str) -> String {
    let sandbox = with_keys(keys).generated();
    let text = sandbox.read("generated/cuspan-demo/src/library.rs");
    String::from_iter(text.split_whitespace()).replace(",)", ")")
}

#[test]
fn an_addons_keys_reach_its_profile() {
    let text = profile(
        r#"kind = "addon"
        wheel_folder = "demo/lib"
        cuda_version = "demoCuda"
        linux_sublibraries = ["libpart.so.1"]
        version = [{ style = "returned_number", function = "demoVersion", if_exported = "demoCuda" }]"#,
    );
    assert_has(
        &text,
        &[
            r#".addon(12,13,&Addon::new().site_folder("nvidia/demo/lib")"#,
            r#".cuda_version(c"demoCuda").linux_sublibraries(&["libpart.so.1"])"#,
            r#"Style::ReturnedNumber(c"demoVersion")).if_exported(c"demoCuda")"#,
        ],
    );
    // To the loader, that folder would mean a wheel for CUDA 12.
    assert!(!text.contains("wheel_folder"), "{text}");
}

#[test]
fn a_wheel_may_be_outside_nvidia() {
    let text = profile("kind = \"addon\"\nsite_folder = \"demo/lib\"");
    assert_has(&text, &[r#".site_folder("demo/lib")"#]);
}

#[test]
fn keys_that_do_not_fit_the_kind_are_refused() {
    for (keys, words) in [
        ("cuda_version = 'demoCuda'", "is only for an add-on"),
        ("kind = 'addon'\ncuda_version = 'demoOther'", "demoOther"),
        (
            "kind = 'addon'\nsite_folder = 'a/lib'\nwheel_folder = 'b/lib'",
            "`site_folder` doesn't fit",
        ),
        (
            "kind = 'addon'\nwindows = [{ name = 'demo.dll', major = 12 }]",
            "`major` doesn't fit",
        ),
    ] {
        with_keys(keys).refuses("regen --from-headers", &[words]);
    }
}

#[test]
fn an_annex_reaches_the_profile() {
    let text = profile("annex = { prefix = 'demoC', linux = [{ name = 'far.so', major = 12 }] }");
    let annex = r#".annex(&Annex::new("demoC").linux(&[FileName::new("far.so").major(12)]))"#;
    assert_has(&text, &[annex]);
}

#[test]
fn an_annex_that_could_give_no_function_is_refused() {
    for (keys, words) in [
        (
            "annex = { prefix = 'other', linux = [{ name = 'far.so' }] }",
            "no function has the annex's prefix",
        ),
        ("annex = { prefix = 'demoC' }", "has no file name"),
        (
            "lookup = 'demoVersion'\nannex = { prefix = 'demoC', linux = [{ name = 'far.so' }] }",
            "gives all its functions itself",
        ),
    ] {
        with_keys(keys).refuses("regen --from-headers", &[words]);
    }
}

const PROBES: &str = "typedef enum { OK } Status; typedef struct { Status own; int other; } Both;\n\
    typedef struct { float x, y; } Floats; typedef struct { int a, b, c, d, e; } Large;\n\
    Status number(int *); Both both(unsigned *); int pair(int *, int *); int property(Status, int *);\n\
    const char *text(void); int buffer(char *, unsigned long); unsigned returned(void);\n\
    int triple(int *, int *, int *); int wide(long *); void silent(int *); Floats floats(int *);\n\
    Large large(int *); int variadic(int *, ...); const int *numbers(void); double real(void);";

fn probed(style: &str, function: &str) -> Sandbox {
    let sandbox = Sandbox::new(&[
        ("1.0", &format!("{PROBES} int changed(int *);")),
        ("1.1", &format!("{PROBES} int changed(int *, int *);")),
    ]);
    let probe =
        format!("[loading]\nversion = [{{ style = '{style}', function = '{function}' }}]\n");
    sandbox.replace(LIBRARY, "[loading]\n", &probe);
    sandbox
}

#[test]
fn a_probe_with_the_signature_of_its_style_is_taken() {
    for (style, function) in [
        ("number", "number"),
        ("number", "both"),
        ("pair", "pair"),
        ("property", "property"),
        ("text", "text"),
        ("text_buffer", "buffer"),
        ("returned_number", "returned"),
    ] {
        probed(style, function).run("regen").succeeds();
    }
}

#[test]
fn a_probe_with_another_signature_is_refused_with_the_style_that_fits() {
    for (style, function, advice) in [
        ("pair", "triple", "no style fits"),
        ("text", "returned", "`returned_number`"),
        ("number", "returned", "`returned_number`"),
        ("number", "pair", "`pair`"),
        ("pair", "property", "`property`"),
        ("number", "wide", "no style fits"),
        ("number", "silent", "no style fits"),
        ("number", "floats", "no style fits"),
        ("number", "large", "no style fits"),
        ("number", "variadic", "no style fits"),
        ("text", "numbers", "no style fits"),
        ("returned_number", "real", "no style fits"),
        ("stub_text", "text", "`text`"),
        ("number", "changed", "in 1.1"),
    ] {
        let call = format!("would call `{function}`");
        probed(style, function).refuses("regen", &["library.toml:8", &call, advice]);
    }
}

#[test]
fn the_other_functions_that_the_loader_calls_are_checked_too() {
    with_keys("lookup = 'demoVersion'").refuses("regen", &["would call `demoVersion`", "void **"]);
    let sandbox = Sandbox::new(&[("12.4", "int demoCuda(int *);")]);
    sandbox.replace(
        LIBRARY,
        "[loading]\n",
        "[loading]\nkind = 'addon'\ncuda_version = 'demoCuda'\n",
    );
    sandbox.refuses("regen", &["would call `demoCuda` as `size_t f(void)`"]);
}
