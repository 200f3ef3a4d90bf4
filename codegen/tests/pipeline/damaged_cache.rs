//! Damage to the cache is noticed, and mended where pip can be reached.

use std::fs;
use std::path::PathBuf;

use crate::support::{Sandbox, assert_has};

const HEADER: &str = "int demo_open(void);\nint demo_close(void);\n";
const LIST: &str = ".cuspan-contents.json";

/// A project with its crate, and the folder of its cached headers.
fn fetched() -> (Sandbox, PathBuf) {
    let sandbox = Sandbox::from_wheel(HEADER).generated();
    let mut folders = sandbox.path("../cache/headers").read_dir().unwrap();
    let folder = folders.next().unwrap().unwrap().path();
    (sandbox, folder)
}

#[test]
fn a_header_that_is_cut_short_is_fetched_again_with_or_without_a_list() {
    for has_list in [true, false] {
        let (sandbox, folder) = fetched();
        let before = sandbox.snapshot();
        fs::write(folder.join("demo.h"), HEADER.lines().next().unwrap()).unwrap();
        if !has_list {
            fs::remove_file(folder.join(LIST)).unwrap();
        }
        sandbox.run("regen --from-headers").succeeds();
        assert_eq!(sandbox.snapshot(), before);
        assert_eq!(fs::read_to_string(folder.join("demo.h")).unwrap(), HEADER);
    }
}

#[test]
fn a_folder_without_a_list_that_cannot_be_fetched_again_is_an_error_that_says_why() {
    let (sandbox, folder) = fetched();
    fs::remove_file(folder.join(LIST)).unwrap();
    sandbox.remove("../wheels");
    let words = ["its list of files", "is missing", "could not download"];
    sandbox.refuses("check --from-headers", &words);
    let offline = sandbox.run("check --from-headers --cached").exits(0);
    assert_has(&offline.stderr, &["not in the cache: 1 spec"]);
}
