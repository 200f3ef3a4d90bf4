//! What the extractor records of a few lines of C.

use cuspan_codegen::spec::{Builtin, CType, Direction, ReleaseSpec, Value, find};

use crate::support::{LIBRARY, RELEASES, Run, Sandbox};

fn sandbox(header: &str) -> Sandbox {
    Sandbox::new(&[("1.0", header)])
}

fn parse(header: &str) -> ReleaseSpec {
    sandbox(header).spec()
}

fn declared(spec: &ReleaseSpec) -> Vec<String> {
    spec.functions
        .iter()
        .map(|it| it.signature.declare(&it.name))
        .collect()
}

fn skipped(spec: &ReleaseSpec) -> Vec<(&str, &str)> {
    spec.skipped
        .iter()
        .map(|it| (&*it.name, &*it.reason))
        .collect()
}

/// The size, the alignment, and each field with its offset.
fn layout(spec: &ReleaseSpec, name: &str) -> String {
    let layout = find(&spec.records, name).unwrap().layout.as_ref().unwrap();
    let mut text = format!("{}/{}", layout.size, layout.align);
    for field in &layout.fields {
        text += &format!(
            "; {} @{}",
            field.ty.declare(field.name.as_deref().unwrap_or("")),
            field.offset
        );
    }
    text
}

#[test]
fn types_stay_symbolic_and_array_parameters_decay() {
    let spec = parse(
        "#include <stddef.h>\n#include <stdint.h>
        long a(size_t n, const char *const *names, uint8_t id[16], int);
        int b(const char *format, ...);
        void c();",
    );
    let wanted = [
        "long a(size_t n, const char *const *names, uint8_t *id, int)",
        "int b(const char *format, ...)",
        "void c(void)",
    ];
    assert_eq!(declared(&spec), wanted);
    assert_eq!(
        spec.functions[0].signature.parameters[2].array_len,
        Some(16)
    );
}

#[test]
fn anonymous_members_are_named_by_their_path() {
    let spec = parse(
        "typedef struct { char kind; union { int id; struct { short a, b; } pair; }; struct { double x; }; } Place;",
    );
    assert_eq!(
        layout(&spec, "Place"),
        "16/8; char kind @0; Place.1 @4; Place.2 @8"
    );
    assert_eq!(
        layout(&spec, "Place.1"),
        "4/4; int id @0; Place.1.pair pair @0"
    );
    assert_eq!(layout(&spec, "Place.1.pair"), "4/2; short a @0; short b @2");
    assert!(spec.records.iter().all(|record| record.untagged));
}

#[test]
fn bit_fields_have_their_byte_first_bit_and_width() {
    let spec = parse("struct Flags { unsigned a : 3, : 2, b : 9, c : 1; };");
    let bits: Vec<_> = spec.records[0]
        .fields()
        .iter()
        .map(|it| (it.label(), it.offset, it.bits.unwrap()))
        .collect();
    assert_eq!(
        bits,
        [
            ("a", 0, (0, 3)),
            ("(unnamed)", 0, (3, 2)),
            ("b", 0, (5, 9)),
            ("c", 1, (6, 1))
        ]
    );
}

#[test]
fn arrays_keep_their_lengths_and_the_macro_that_gives_one() {
    let spec = parse("#define ROWS 3\nstruct Grid { short cells[ROWS][2]; int rest[]; };");
    assert_eq!(
        layout(&spec, "Grid"),
        "12/4; short cells[3][2] @0; int rest[0] @12"
    );
    let CType::Array { len_name, .. } = &spec.records[0].fields()[0].ty else {
        panic!("no array");
    };
    assert_eq!(len_name.as_deref(), Some("ROWS"));
}

#[test]
fn alignment_and_packing_are_recorded() {
    let spec = parse(
        "struct __attribute__((aligned(64))) Wide { char a; };
        struct __attribute__((packed)) Tight { char a; long b; };",
    );
    assert_eq!(layout(&spec, "Wide"), "64/64; char a @0");
    assert_eq!(layout(&spec, "Tight"), "9/1; char a @0; long b @1");
}

#[test]
fn function_pointers_keep_their_signatures() {
    let spec = parse("typedef void (*Done)(int, void *);\nint on(Done done, int each(char));");
    assert_eq!(spec.typedefs[0].ty.to_string(), "void (*)(int, void *)");
    assert_eq!(declared(&spec), ["int on(Done done, int (*each)(char))"]);
}

#[test]
fn enumerators_keep_values_beyond_int_and_loose_ones_are_constants() {
    let spec =
        parse("enum Big { TOP = 0xFFFFFFFFu }; enum Low { UNDER = -2, NEXT }; enum { LOOSE = 4 };");
    let values = |at: usize| Vec::from_iter(spec.enums[at].enumerators.iter().map(|it| it.value));
    assert_eq!(
        (spec.enums[0].underlying, values(0)),
        (Builtin::UnsignedInt, vec![0xFFFF_FFFF])
    );
    assert_eq!(
        (spec.enums[1].underlying, values(1)),
        (Builtin::Int, vec![-2, -1])
    );
    assert_eq!(
        (&*spec.constants[0].name, &spec.constants[0].value),
        ("LOOSE", &Value::Integer(4))
    );
}

#[test]
fn macros_with_casts_and_sizeof_are_typed_constants() {
    let spec = parse(
        r#"typedef struct Stream_st *Stream; typedef int Device; typedef struct { long a[5]; } Info;
        enum Mode { MODE_FAST = 2 };
        #define VERSION_OF(type, n) (unsigned int)(sizeof(type) | (n << 24U))
        #define A_STREAM ((Stream)0x2)
        #define B_CPU ((Device)-1)
        #define C_INFO VERSION_OF(Info, 2)
        #define D_ALL (~0ULL)
        #define E_HALF 0.5f
        #define F_NAME "de" "mo"
        #define G_MODE MODE_FAST"#,
    );
    let found: Vec<_> = spec
        .constants
        .iter()
        .map(|it| format!("{} = {:?}", it.ty.declare(&it.name), it.value))
        .collect();
    let wanted = [
        "Stream A_STREAM = Integer(2)",
        "Device B_CPU = Integer(-1)",
        "unsigned int C_INFO = Integer(33554472)",
        "unsigned long long D_ALL = Integer(18446744073709551615)",
        "float E_HALF = Float(0.5)",
        "const char *F_NAME = Text(\"demo\")",
        "Mode G_MODE = Integer(2)",
    ];
    assert_eq!(found, wanted);
}

#[test]
fn a_macro_that_is_no_constant_does_not_derail_the_next() {
    let spec = parse(
        "#define A {\n#define B (\n#define C __LINE__\n#define D int;\n#define E 1/0\n#define Z 26\n",
    );
    assert_eq!(
        Vec::from_iter(spec.skipped.iter().map(|it| &*it.name)),
        ["A", "B", "C", "D", "E"]
    );
    assert_eq!(spec.constants[0].value, Value::Integer(26));
}

#[test]
fn comments_give_groups_directions_and_deprecation_but_no_prose() {
    let sandbox = sandbox(
        r"/** \defgroup DEMO_MEM Secret title
         * @{ */
        /** Secret sentence.
         * \param[out] to where
         * \param[in,out] size how much
         * \param from [in] whence */
        int a(char *to, int *size, char *from, int other);
        /** \deprecated */
        int b(char *to);
        /** @} */
        __attribute__((deprecated)) int c(void);
        /** @ingroup other */
        int d(void);",
    );
    let spec = sandbox.spec();
    let notes: Vec<_> = spec
        .functions
        .iter()
        .map(|it| (it.group.as_deref(), it.deprecated))
        .collect();
    assert_eq!(
        notes,
        [
            (Some("DEMO_MEM"), false),
            (Some("DEMO_MEM"), true),
            (None, true),
            (Some("other"), false)
        ]
    );
    let directions = |at: usize| {
        Vec::from_iter(
            spec.functions[at]
                .signature
                .parameters
                .iter()
                .map(|it| it.direction),
        )
    };
    assert_eq!(
        directions(0),
        [
            Some(Direction::Out),
            Some(Direction::InOut),
            Some(Direction::In),
            None
        ]
    );
    assert_eq!(directions(1), [None]);
    assert!(!format!("{spec:?}").contains("Secret"));
}

#[test]
fn entry_points_and_per_thread_symbols_follow_the_headers() {
    let sandbox = sandbox(
        "#ifdef PER_THREAD\n#define PT(name) name##_ptsz\n#else\n#define PT(name) name\n#endif
        #define copy PT(copy_v2)
        int copy(long size);
        int init(void);",
    )
    .with("per_thread_define = \"PER_THREAD\"\nentry_points = { headers = [\"pfn.h\"], prefix = \"PFN_\", per_thread_suffixes = [\"_ptsz\"] }");
    let names = ["copy_v2000", "copy_v3020", "copy_v7000_ptsz", "init_v12090"];
    sandbox.write(
        "include/1.0/pfn.h",
        names
            .map(|it| format!("typedef int (*PFN_{it})();\n"))
            .concat(),
    );
    let spec = sandbox.spec();
    let entry = |at: usize| {
        let entry = spec.functions[at].entry_point.as_ref().unwrap();
        (&*entry.name, entry.version, entry.per_thread_version)
    };
    assert_eq!(
        [entry(0), entry(1)],
        [("copy", 3020, 7000), ("init", 12090, 12090)]
    );
    assert_eq!(
        spec.functions[0].per_thread_symbol.as_deref(),
        Some("copy_v2_ptsz")
    );
    assert_eq!(spec.functions[1].per_thread_symbol, None);
    assert_eq!(
        (&*spec.aliases[0].name, &*spec.aliases[0].target),
        ("copy", "copy_v2")
    );
}

#[test]
fn an_inline_function_is_bound_only_if_it_passes_its_arguments_on_unchanged() {
    let spec = parse(
        "int __link_1_0(int a, int b);
        static inline int link(int a, int b) { return __link_1_0(a, b); }
        static inline int swapped(int a, int b) { return __link_1_0(b, a); }",
    );
    assert_eq!(declared(&spec), ["int link(int a, int b)"]);
    assert_eq!(spec.functions[0].forwards_to.as_deref(), Some("__link_1_0"));
    let wanted = [
        ("__link_1_0", "its name is reserved for the implementation"),
        ("swapped", "it is defined in the header, and has no symbol"),
    ];
    assert_eq!(skipped(&spec), wanted);
}

#[test]
fn what_is_left_out_is_listed_with_its_reason() {
    let header = "#include <stdarg.h>\n#define GUARD\n#define MAX(a, b) a
        int logv(const char *format, va_list list);
        long double precise(void);
        struct Odd { long double x; };
        int by_value(struct Odd odd);
        int unwanted(void);";
    let spec = sandbox(header)
        .with("skip = [{ names = [\"unw*\"], reason = \"not needed\" }]")
        .spec();
    let wanted = [
        ("GUARD", "it is a macro without a value"),
        ("MAX", "it is a macro with parameters"),
        ("Odd (its fields)", "Rust has no type for `long double`"),
        (
            "by_value",
            "it holds or passes `Odd`, which has no layout here",
        ),
        ("logv", "Rust has no stable type for `va_list`"),
        ("precise", "Rust has no type for `long double`"),
        ("unwanted", "not needed"),
    ];
    assert_eq!(skipped(&spec), wanted);
    assert_eq!(spec.functions, []);
}

#[test]
fn globals_are_variables_and_static_numbers_are_constants() {
    let spec = parse("extern const char version[]; extern int level; static const int LIMIT = 3;");
    let found: Vec<_> = spec
        .variables
        .iter()
        .map(|it| (it.ty.declare(&it.name), it.is_const))
        .collect();
    assert_eq!(
        found,
        [
            ("int level".into(), false),
            ("char version[0]".into(), true)
        ]
    );
    assert_eq!(spec.constants[0].value, Value::Integer(3));
}

#[test]
fn a_const_object_that_the_header_defines_is_a_constant_and_no_export() {
    let spec = parse(
        "typedef enum { RED = 4 } Colour;
        const Colour WARM = RED;
        extern const int LATE; const int LATE = 2 + 3;
        const char *const TITLE = \"demo\";
        extern const Colour exported;",
    );
    let constants: Vec<_> = (spec.constants.iter())
        .map(|it| format!("{} = {:?}", it.ty.declare(&it.name), it.value))
        .collect();
    assert_eq!(
        constants,
        ["int LATE = Integer(5)", "Colour WARM = Integer(4)"]
    );
    let variables: Vec<&str> = spec.variables.iter().map(|it| &*it.name).collect();
    assert_eq!(variables, ["exported"]);
    assert_eq!(spec.skipped[0].name, "TITLE");
}

#[test]
fn of_other_headers_only_the_types_that_are_reached_are_recorded() {
    let sandbox = sandbox("#include \"own.h\"\n#include <other.h>\nint a(Used *it);");
    sandbox.write("include/1.0/own.h", "int b(void);");
    sandbox.write(
        "include/1.0/other.h",
        "typedef int Used, Unused; int c(void);",
    );
    let spec = sandbox.spec();
    assert_eq!(declared(&spec), ["int a(Used *it)", "int b(void)"]);
    assert_eq!(
        Vec::from_iter(spec.typedefs.iter().map(|it| (&*it.name, it.foreign))),
        [("Used", true)]
    );
}

const MIXED: &str = "#include <stdint.h>\n#define SUM (1 + \\\n2)\n/** \\param[out] to it */\nint get(uint32_t *to);\nstruct S { int a[SUM]; };\n";

#[test]
fn crlf_and_a_bom_in_headers_and_toml_change_nothing() {
    let (clean, saved) = (sandbox(MIXED), sandbox(MIXED));
    for path in ["include/1.0/demo.h", RELEASES, LIBRARY] {
        saved.write(
            path,
            format!("\u{feff}{}", saved.read(path).replace('\n', "\r\n")),
        );
    }
    assert_eq!(saved.spec(), clean.spec());
}

#[test]
fn the_environment_does_not_reach_the_parse() {
    let (clean, dirty) = (sandbox(MIXED).generated(), sandbox(MIXED));
    dirty.write("../junk/stdint.h", "#error junk");
    let mut command = dirty.command("regen");
    for name in ["CPATH", "C_INCLUDE_PATH"] {
        command.env(name, dirty.path("../junk"));
    }
    Run::of(command.env("LC_ALL", "tr_TR.UTF-8").env("TZ", "Asia/Tokyo")).succeeds();
    assert_eq!(dirty.snapshot(), clean.snapshot());
}

#[test]
fn a_header_that_only_later_releases_have_is_read_in_those() {
    let sandbox = Sandbox::small().with("include_if_present = [\"later.h\"]");
    sandbox.write("include/1.1/later.h", "int demo_later(void);");
    let api = sandbox.api();
    let since = api.forms_of("demo_later")[0].lifetime.introduced;
    assert_eq!(since.to_string(), "1.1");
}
