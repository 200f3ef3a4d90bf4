//! A release that is added before or between others renames nothing.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::forms::{functions, types};
use crate::support::{RELEASES, Sandbox, assert_has};

const PROBE: &str = "[[loading.version]]\nstyle = \"file_name\"";

/// A project with a baseline, whose names are settled as of 2.0.
fn released(headers: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new(headers).with(PROBE);
    sandbox.replace(RELEASES, "9.0", "2.0");
    let sandbox = sandbox.generated();
    sandbox.run("abi accept").succeeds();
    sandbox
}

/// Adds a release, which fails on a break, and releases the result.
#[track_caller]
fn add(sandbox: &Sandbox, release: &str, header: &str) {
    sandbox.write(&format!("include/{release}/demo.h"), header);
    let command = format!("add-release {release}.1 --include include/{release}");
    sandbox.run(&command).succeeds();
    sandbox.run("abi accept").succeeds();
}

#[test]
fn a_module_keeps_its_name_and_a_new_form_takes_no_root_name() {
    let sandbox = released(&[
        ("1.5", "int f(int a); int g(int a);"),
        ("2.0", "int f(int a, int b); int g(int a);"),
    ]);
    add(&sandbox, "1.4", "int f(int a); int g(void);");
    add(&sandbox, "1.3", "int f(int a); int g(void);");
    assert_has(
        &sandbox.read(RELEASES),
        &["added_after = \"2.0\"", "added_after = \"1.4\""],
    );
    assert_eq!(
        functions(&sandbox.api()),
        [
            "v1_5::f: 1.3 f, 2.0 see v2_0",
            "v2_0::f: 1.3 see v1_5, 2.0 f",
            "g = v1_5::g: 1.3 see v1_4, 1.5 g",
            "v1_4::g: 1.3 g, 1.5 see v1_5",
        ]
    );
}

#[test]
fn a_release_between_two_neither_parts_nor_joins_them() {
    let header =
        |s: &str, t: &str| format!("struct S {{ {s} }}; struct T {{ {t} }}; int f(struct S *s);");
    let sandbox = released(&[
        ("1.0", &header("int a;", "int a, b;")),
        ("1.2", &header("int a;", "int a; float c;")),
    ]);
    add(&sandbox, "1.1", &header("float a;", "int a, reserved;"));
    let api = sandbox.api();
    assert_eq!(
        types(&api),
        ["S = v1_0::S", "v1_0::T", "v1_1::S", "v1_2::T"]
    );
    assert_eq!(
        functions(&api),
        [
            "f = v1_0::f: 1.0 f, 1.1 see v1_1, 1.2 f",
            "v1_1::f: 1.0 see v1_0, 1.1 f, 1.2 see v1_0",
        ]
    );
}

#[test]
fn a_release_that_already_has_the_next_form_joins_it() {
    let [old, new] =
        ["int", "float"].map(|it| format!("struct S {{ {it} a; }}; int f(struct S *s);"));
    let sandbox = released(&[("1.0", &old), ("1.2", &new)]);
    add(&sandbox, "1.1", &new);
    assert_eq!(
        functions(&sandbox.api()),
        [
            "v1_0::f: 1.0 f, 1.1 see v1_2",
            "v1_2::f: 1.0 see v1_0, 1.1 f"
        ]
    );
}

#[test]
fn an_older_spelling_changes_no_name_and_no_type() {
    let new = "typedef struct S_st { int count; union { int id; float share; }; } S;
        typedef enum { RED } Colour; typedef struct H_st *H;
        int f_v2(S *s, Colour colour, H handle);
        #define f f_v2
        int g_v2(long a);
        #define g g_v2
        #define T S
        #define LIMIT 4u
        extern unsigned level;";
    let old = "struct S_st { unsigned n; int id; }; typedef struct S_st Old;
        typedef int Colour; struct H_st; typedef char T;
        int f_v2(const Old *old, int c, struct H_st *h); int f_v1(void);
        #define f f_v1
        int g(void);
        #define LIMIT 4
        extern int level;";
    let sandbox = released(&[("2.0", new)]);
    add(&sandbox, "1.0", old);
    let api = sandbox.api();
    assert_eq!(
        functions(&api),
        ["f_v1: 1.0 f_v1", "f_v2: 1.0 f_v2", "g_v2: 1.0 g_v2"]
    );
    let f = &api.forms_of("f_v2")[0];
    let parameters = Vec::from_iter(f.signature.parameters.iter().map(|it| &*it.name));
    assert_eq!(parameters, ["s", "colour", "handle"]);
    assert_eq!(f.lifetime.to_string(), "1.0 or earlier");
}

#[test]
fn an_older_use_splits_no_struct_that_grew_and_gets_its_own_size() {
    let short = "struct S { int a; };";
    for uses in [
        "int put(struct S s);",
        "struct T { struct S s; int after; };",
    ] {
        let sandbox = released(&[("1.5", short), ("2.0", "struct S { int a, b, c; };")]);
        add(&sandbox, "1.0", &format!("{short} {uses}"));
        assert_eq!(types(&sandbox.api()).last().unwrap(), "v1_0::S", "{uses}");
    }
}

#[test]
fn a_newer_release_takes_no_name_from_one_added_later() {
    let sandbox = released(&[("2.0", "int f(void);")]);
    add(&sandbox, "1.0", "int f(void); int g(int a);");
    add(&sandbox, "3.0", "int f(void); int g(int a, int b);");
    let forms = functions(&sandbox.api());
    assert!(forms[1].starts_with("g = v1_0::g:"), "{forms:?}");
}

#[test]
fn a_library_with_releases_of_its_own_keeps_its_names_too() {
    let sandbox = Sandbox::small();
    sandbox.add_library("aux");
    let mut releases = String::from("schema = 2\nproduct = \"AUX\"\nsettled = \"2.9\"\n");
    for (release, parameters) in [("2.5", "int a"), ("2.9", "void")] {
        sandbox.write(
            &format!("aux/{release}/aux.h"),
            format!("int aux_f({parameters});"),
        );
        releases += &format!(
            "[release.\"{release}\"]\nupdate = \"{release}.1\"\ninclude = [\"aux/{release}\"]\n"
        );
    }
    sandbox.write("specs/aux/releases.toml", releases);
    let sandbox = sandbox.generated();
    sandbox.run("abi accept").succeeds();
    sandbox
        .run("add-release 2.4.1 --lib aux --include aux/2.5")
        .succeeds();
    sandbox
        .run("add-release 2.8.1 --lib aux --include aux/2.9")
        .succeeds();
    assert_has(
        &sandbox.run("show aux_f").succeeds(),
        &["v2_5::aux_f: from 2.4 or earlier", "v2_9::aux_f: from 2.8"],
    );
}

#[test]
fn added_after_must_lead_to_a_release() {
    for other in ["0.9", "1.1"] {
        let sandbox = Sandbox::small();
        sandbox.append(RELEASES, &format!("added_after = \"{other}\"\n"));
        sandbox.refuses("regen", &["releases.toml:", "`added_after` of 1.1"]);
    }
}

/// For each of some items, the ways in which a release may declare it. `@` is the item's number.
const VARIANTS: [&[&str]; 8] = [
    &[
        "",
        "int f@(int a);",
        "int f@(unsigned b);",
        "int f@(int a, int b);",
        "int f@_v2(int a, int b);\n#define f@ f@_v2",
        "int f@(int a); int f@_v2(int a, int b);",
    ],
    &[
        "",
        "struct S@ { int a; }; int s@(struct S@ *s);",
        "struct S@ { int a, b; }; int s@(struct S@ *s);",
        "struct S@ { int a, reserved; }; int s@(struct S@ *s);",
        "struct S@ { int a, renamed; }; int s@(const struct S@ *s);",
        "struct S@ { int a; union { int b; float c; }; }; int s@(struct S@ *s);",
        "struct S@ { float a; }; int s@(struct S@ *s);",
        "struct S@; int s@(struct S@ *s);",
    ],
    &[
        "typedef struct A@ { int a; } T@; int t@(T@ *t);",
        "typedef struct B@ { int a; } T@; int t@(T@ *t);",
        "typedef struct { int a, b; } T@; int t@(T@ *t);",
        "struct A@ { int a; }; typedef struct B@ { long b; } T@; int t@(T@ *t);",
        "struct A@ { int a; }; int t@(struct A@ *t);",
    ],
    &[
        "",
        "enum E@ { X@, Y@ }; int e@(enum E@ e);",
        "enum E@ { X@, Y@, Z@ }; int e@(enum E@ e);",
        "enum E@ { X@, Z@, Y@ }; int e@(enum E@ e);",
        "enum E@ { X@ }; int e@(int e);",
    ],
    &[
        "",
        "#define C@ 1",
        "#define C@ 2",
        "#define C@ 1u",
        "#define C@ \"one\"",
    ],
    &[
        "union V@ { double real; }; int v@(union V@ v);",
        "union V@ { double real; long whole; }; int v@(union V@ v);",
        "union V@ { double real; long whole; }; int v@(union V@ *v);",
        "union V@ { double real; char text[16]; };",
    ],
    &[
        "struct I@ { int a; };",
        "struct I@ { int a, b; };",
        "struct I@ { int a; }; struct O@ { struct I@ i; int after; }; int o@(struct O@ *o);",
        "struct I@ { int a, b; }; struct O@ { struct I@ i; int after; }; int o@(struct O@ *o);",
        "struct I@ { int a; }; int o@(struct I@ *items, int count);",
    ],
    &[
        "",
        "typedef struct H@_st *H@; int h@(H@ h);",
        "struct H@_st; int h@(struct H@_st *h);",
        "typedef void *H@; int h@(H@ h);",
        "typedef int H@; int h@(H@ h);",
    ],
];

#[test]
fn random_releases_added_before_and_between_break_nothing() {
    let mut runner = TestRunner::deterministic();
    let mut header = || {
        let choices = vec(any::<Index>(), 20 * VARIANTS.len()).new_tree(&mut runner);
        let mut header = String::new();
        for (number, choice) in choices.unwrap().current().iter().enumerate() {
            let variant = choice.get(VARIANTS[number % VARIANTS.len()]);
            header += &variant.replace('@', &format!("{number}x"));
            header += "\n";
        }
        header
    };
    let sandbox = released(&[("1.5", &header()), ("2.0", &header()), ("2.4", &header())]);
    for release in ["1.3", "2.2", "1.7", "1.4", "1.0", "2.3"] {
        add(&sandbox, release, &header());
    }
}
