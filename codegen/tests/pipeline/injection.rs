//! A library with no file, whose functions a tool fills in.

use crate::support::{LIBRARY, Sandbox, assert_has};

const HEADER: &str = "
    typedef enum { DEMO_TABLE_MAIN = 4 } demoTable;
    typedef enum { DEMO_SLOT_None, DEMO_SLOT_Say, DEMO_SLOT_Use, DEMO_SLOTS } demoSlot;
    typedef struct { int size; short version; } demoOptions;
    typedef int demoWide;
    #define DEMO_UNHEARD -2
    #define DEMO_VERSION 7
    #define DEMO_TITLE \"demo\"
    int demoSay(const char *text);
    void demoUse(const demoOptions *options, const demoWide *wide);";

const MODULE: &str = "specs/demo/rust/injection.rs";
const BY_HAND: &str = "// A comment, which printing would drop.\npub struct Slot;\n";

fn injected() -> Sandbox {
    let sandbox = Sandbox::new(&[("1.0", HEADER)]).with(
        r#"[types]
        windows_types = { demoWide = "uint16_t" }
        [[types.sized]]
        names = ["demoOptions"]
        field = "size"
        initial = { version = "DEMO_VERSION" }
        reason = "It says so."
        [injection]
        prefix = "demo"
        safe = ["demoSay"]
        unsafe = ["demoUse"]
        names = {}
        idle_results = { demoSay = "DEMO_UNHEARD" }
        tables.DEMO_TABLE_MAIN = { slots = "DEMO_SLOT_", size = "DEMO_SLOTS" }
        modules = { injection = "private" }"#,
    );
    let file = "linux = [{ name = \"libdemo.so.1\" }]";
    sandbox.replace(LIBRARY, file, "kind = \"injected\"");
    sandbox.write(MODULE, BY_HAND);
    sandbox
}

#[test]
fn slots_come_from_the_header_and_modules_are_copied() {
    let sandbox = injected().generated();
    let file = |name: &str| sandbox.read(&format!("generated/cuspan-demo/src/{name}.rs"));
    let slots = [
        "[Slot; 3]",
        "(4, &DEMO_TABLE_MAIN)",
        "demoUse: &Slot = &DEMO_TABLE_MAIN[2]",
    ];
    assert_has(&file("slots"), &slots);
    assert_has(&file("functions/general"), &["return sys::DEMO_UNHEARD;"]);
    assert_has(&file("wrappers"), &["pub fn say(text: &str) -> c_int"]);
    assert_has(&file("types/records"), &["version = 7;", "size = 8;"]);
    let on_windows = "#[cfg(windows)]\npub type demoWide = u16;";
    assert_has(&file("types/aliases"), &[on_windows]);
    assert!(file("injection").ends_with(BY_HAND));

    sandbox.run("check").succeeds();
    sandbox.append(MODULE, "pub struct Later;\n");
    sandbox.run("check").exits(1);
}

#[test]
fn entries_that_do_not_fit_are_refused() {
    for (old, new, words) in [
        ("\"injected\"", "\"plain\"", "go together"),
        ("\"DEMO_SLOT_\"", "\"DEMO_\"", "no table has a slot for"),
        ("\"DEMO_SLOTS\"", "\"DEMO_SLOT_Use\"", "slot for `demoUse`"),
        ("\"DEMO_SLOTS\"", "\"DEMO_ALL\"", "matches no enumerator"),
        ("[\"demoSay\"]", "[\"demoUse\"]", "can't be safe"),
        ("[\"demoUse\"]", "[\"demoOther\"]", "matches no function"),
        ("= {}", "= { demoUse = \"say\" }", "two wrappers"),
        ("\"DEMO_UNHEARD\"", "\"DEMO_TITLE\"", "is no constant of"),
        ("{ injection = \"private\" }", "{}", "need a module"),
        ("{ injection", "{ other = \"root\", injection", "no file"),
        ("\"DEMO_VERSION\"", "\"DEMO_TITLE\"", "has no integer"),
        ("{ demoWide", "{ demoNarrow", "matches no typedef"),
    ] {
        let sandbox = injected();
        sandbox.replace(LIBRARY, old, new);
        sandbox.refuses("regen", &[LIBRARY, words]);
    }
}
