//! `[groups]` decides which file a function and its wrapper are in.

use crate::support::{LIBRARY, Sandbox, assert_has};

const HEADER: &str = "typedef enum { DEMO_OK } demoStatus;
demoStatus demoDaxpy(int n);
demoStatus demoDdot(int n);
demoStatus demoSaxpy(int n);
demoStatus demoSdot(int n);
demoStatus demoStart(int n);
demoStatus demoVersion(int n);
";

fn grouped(groups: &str) -> Sandbox {
    Sandbox::new(&[("1.0", HEADER)]).with(&format!(
        "[types.statuses]\ndemoStatus = \"DEMO_OK\"\n[wrappers]\nprefixes = [\"demo\"]\n\
         [groups]\n{groups}"
    ))
}

/// The functions that `file` of the crate defines, in their order.
fn defined_in(sandbox: &Sandbox, file: &str) -> Vec<String> {
    let text = sandbox.read(&format!("generated/cuspan-demo/src/{file}"));
    let items = syn::parse_file(&text).unwrap().items;
    let names = items.iter().filter_map(|item| match item {
        syn::Item::Fn(function) => Some(function.sig.ident.to_string()),
        _ => None,
    });
    names.collect()
}

#[test]
fn the_longest_pattern_chooses_the_file_and_patterns_order_it() {
    let groups = "level1 = [\"demo?dot\", \"demo?axpy\"]\nsetup = [\"demoS*\"]";
    let sandbox = grouped(groups).generated();
    let defined = |file| defined_in(&sandbox, file);
    assert_eq!(
        defined("wrappers/level1.rs"),
        ["ddot", "sdot", "daxpy", "saxpy"]
    );
    assert_eq!(defined("functions/setup.rs"), ["demoStart"]);
    assert_eq!(defined("functions/general.rs"), ["demoVersion"]);
    let index = sandbox.read("generated/cuspan-demo/src/wrappers/mod.rs");
    assert_has(&index, &["\nmod level1;", "pub use self::level1::*;"]);
}

#[test]
fn a_bad_entry_is_refused_with_its_reason() {
    for (groups, why) in [
        (
            "a = [\"demoNone*\"]",
            "`demoNone*` under `groups.a` matches no function",
        ),
        (
            "a = [\"demoS*\"]\nb = [\"demo*t\"]",
            "`demoSdot` fits the groups `a` and `b`",
        ),
        (
            "Level = [\"demo*\"]",
            "`Level` can't be the name of a module",
        ),
        ("mod = [\"demo*\"]", "`mod` can't be the name of a module"),
        ("aux = [\"demo*\"]", "`aux` can't be the name of a module"),
        ("\"../up\" = [\"demo*\"]", "../up"),
    ] {
        grouped(groups).refuses("regen", &[LIBRARY, why]);
    }
}
