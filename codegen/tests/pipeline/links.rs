//! Symbolic links in a project are written through, and stay links.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::symlink;

use crate::support::{LIB_RS, RELEASES, Sandbox, assert_has};

#[test]
fn a_linked_file_or_folder_is_written_through() {
    for path in [
        RELEASES,
        LIB_RS,
        "specs/demo",
        "generated",
        "generated/cuspan-demo/src",
    ] {
        let sandbox = Sandbox::small().generated();
        fs::rename(sandbox.path(path), sandbox.path("../real")).unwrap();
        symlink(sandbox.path("../real"), sandbox.path(path)).unwrap();
        sandbox.run("check").succeeds();

        sandbox.write(
            "new/demo.h",
            "int demo_open(int flags); int demo_more(void);",
        );
        sandbox.run("add-release 1.2 --include new").succeeds();
        assert!(sandbox.path(path).is_symlink(), "{path}");
        assert_has(&sandbox.read(RELEASES), &["[release.\"1.2\"]"]);
        sandbox.run("check").succeeds();
    }
}

#[test]
fn a_link_to_a_folder_that_is_not_there_yet_is_followed() {
    let sandbox = Sandbox::small();
    symlink("../out", sandbox.path("generated")).unwrap();
    let sandbox = sandbox.generated();
    assert!(sandbox.path("../out/cuspan-demo/src/lib.rs").is_file());
    sandbox.run("check").succeeds();
}

#[test]
fn the_files_behind_a_stray_link_are_never_removed() {
    let [sandbox, other] = [Sandbox::small().generated(), Sandbox::small().generated()];
    let before = other.snapshot();
    symlink(other.path("generated"), sandbox.path("generated/other")).unwrap();
    sandbox.run("regen").succeeds();
    assert_eq!(other.snapshot(), before);
    assert_has(&sandbox.run("check").exits(1).stdout, &["generated/other"]);
}
