//! Wheels through pip, sound and unsound.

use walkdir::WalkDir;

use crate::support::{RELEASES, Run, Sandbox, assert_has, digest, zip};

const HEADER: &str = "int demo_open(void);";

fn wheel(files: &[(&str, &str)]) -> Vec<u8> {
    zip("demo-dev", "1.0.7", "", files)
}

/// The names of the files in the cache, but for locks and lists of contents.
fn cached(sandbox: &Sandbox) -> Vec<String> {
    let entries = WalkDir::new(sandbox.path("../cache")).into_iter().flatten();
    let names = entries
        .filter(|it| it.file_type().is_file())
        .map(|it| it.file_name().display().to_string());
    let is_content = |name: &String| !name.ends_with(".lock") && name != ".cuspan-contents.json";
    names.filter(is_content).collect()
}

#[test]
fn only_headers_are_kept_and_a_cached_wheel_needs_no_pip() {
    let sandbox = Sandbox::from_wheel(HEADER);
    sandbox.write(
        "../cache/downloads/demo-dev-1.0.7/left-by-a-killed-run.whl",
        "",
    );
    assert_has(
        &sandbox.run("regen").exits(0).stderr,
        &["fetching demo-dev 1.0.7"],
    );
    assert_eq!(cached(&sandbox), ["demo.h"]);
    Run::of(sandbox.command("check --from-headers").env("PATH", "")).succeeds();
}

#[test]
fn a_wrong_sha256_is_refused_with_both_digests() {
    let sound = wheel(&[("demo/include/demo.h", HEADER)]);
    let (sandbox, wrong) = (Sandbox::pinning(&sound), "0".repeat(64));
    sandbox.replace(RELEASES, &digest(&sound), &wrong);
    sandbox.refuses(
        "regen",
        &["specs/releases.toml:15:", &digest(&sound), &wrong],
    );
    assert!(cached(&sandbox).is_empty());
}

#[test]
fn a_cut_off_wheel_is_refused_whatever_is_pinned() {
    let sound = wheel(&[("demo/include/demo.h", HEADER)]);
    let cut = &sound[..sound.len() / 2];
    for pinned in [&sound, cut] {
        let sandbox = Sandbox::pinning(pinned);
        sandbox.publish("demo-dev", "1.0.7", cut);
        sandbox.refuses("regen", &["specs/releases.toml:15:", "demo-dev"]);
        assert!(cached(&sandbox).is_empty());
    }
}

#[test]
fn an_entry_that_points_outside_its_folder_is_refused() {
    let sandbox = Sandbox::pinning(&wheel(&[
        ("demo/include/demo.h", HEADER),
        ("demo/include/../../../out.h", ""),
    ]));
    sandbox.refuses(
        "regen",
        &[
            "specs/releases.toml:15:",
            "out.h",
            "points outside its folder",
        ],
    );
    assert!(cached(&sandbox).is_empty());
}

#[test]
fn a_header_that_unpacks_past_the_limit_is_refused() {
    let sandbox = Sandbox::pinning(&wheel(&[("demo/include/demo.h", &" ".repeat(17 << 20))]));
    sandbox.refuses("regen", &["specs/releases.toml:15:", "bytes in one header"]);
}

#[test]
fn no_pip_is_an_error_that_says_how_to_get_it() {
    let sandbox = Sandbox::from_wheel(HEADER);
    sandbox.refuses_to_run(
        sandbox.command("regen").env("PATH", sandbox.path("specs")),
        &["install pip"],
    );
}

#[test]
fn a_wheel_that_pip_cannot_get_is_an_error_that_points_to_the_network() {
    let sandbox = Sandbox::from_wheel(HEADER);
    sandbox.remove("../wheels");
    sandbox.refuses(
        "regen",
        &["specs/releases.toml:15:", "demo-dev==1.0.7", "network"],
    );
}
