//! A record that is passed by value keeps its form only if it keeps its registers, on each target.

use crate::forms::{functions, types};
use crate::support::Sandbox;

const PUT: &str = "int put(S s);";

/// Whether `S` gets forms, when two releases define it so and `uses` follows.
fn splits(old: &str, new: &str, uses: &str) -> bool {
    let [old, new] = [old, new].map(|it| format!("typedef {it} S; {uses}"));
    let api = Sandbox::new(&[("1.0", &old), ("2.0", &new)]).api();
    types(&api).contains(&"v2_0::S".into())
}

#[test]
fn an_integer_among_floats_is_a_new_form_wherever_the_record_is_passed() {
    let (old, new) = (
        "union { double real; }",
        "union { double real; long whole; }",
    );
    for uses in [
        PUT,
        "S get(void);",
        "int on(void (*callback)(S));",
        "struct Hooks { S (*make)(void); };",
        "struct T { S inner; }; int put(struct T t);",
        "struct T { S inner[2]; }; int put(struct T t);",
    ] {
        assert!(splits(old, new, uses), "{uses}");
    }
    for uses in [
        "int put(S *s);",
        "struct T { S inner; char name[64]; }; int put(struct T t);",
        "union T { S inner; long bits; }; int put(union T t);",
    ] {
        assert!(!splits(old, new, uses), "{uses}");
    }
}

#[test]
fn an_integer_in_reserved_floats_or_in_padding_is_a_new_form() {
    let knob = |rest| format!("struct {{ float gain; {rest}; }}");
    assert!(splits(&knob("float reserved"), &knob("int mode"), PUT));
    assert!(!splits(&knob("float reserved"), &knob("float bias"), PUT));
    assert!(!splits(&knob("int reserved"), &knob("int mode"), PUT));
    let point = |rest| format!("struct {{ double at; float gain; {rest} }}");
    assert!(splits(&point(""), &point("int mode;"), PUT));
    assert!(splits(&point(""), &point("unsigned on : 1;"), PUT));
    assert!(!splits(&point(""), &point("float bias;"), PUT));
}

#[test]
fn where_a_member_lies_in_its_holder_decides_its_registers() {
    let old = "struct { float a; int b; }";
    let new = "struct { union { float a; int bits; }; int b; }";
    assert!(!splits(old, new, PUT));
    let shifted = "struct T { float first; S inner; }; int put(struct T t);";
    assert!(splits(old, new, shifted));
}

#[test]
fn floats_of_two_sizes_are_a_new_form_for_the_sake_of_arm() {
    let old = "union { double real; }";
    assert!(splits(old, "union { double real; float single; }", PUT));
    let wide = |last| format!("struct {{ double a, b, c; {last}; }}");
    assert!(splits(&wide("double reserved"), &wide("long d"), PUT));
    assert!(!splits(&wide("double reserved"), &wide("double d"), PUT));
}

#[test]
fn a_member_that_is_wider_only_on_windows_is_a_new_form() {
    let old = "union { long pair[2]; }";
    assert!(splits(
        old,
        "union { long pair[2]; long long wide[2]; }",
        PUT
    ));
    assert!(!splits(old, "union { long pair[2]; int one; }", PUT));
}

#[test]
fn an_alignment_of_sixteen_is_a_new_form() {
    let new = "struct __attribute__((aligned(16))) { long a, b; }";
    assert!(splits("struct { long a, b; }", new, PUT));
}

#[test]
fn a_function_that_takes_another_record_in_other_registers_has_forms() {
    let records = "union A { double real; }; union B { double real; long whole; };";
    let [old, new] = ["A", "B"].map(|it| format!("{records} int put(union {it} value);"));
    let api = Sandbox::new(&[("1.0", &old), ("2.0", &new)]).api();
    assert_eq!(functions(&api).len(), 2);
}
