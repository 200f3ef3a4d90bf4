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
fn the_cache_of_an_older_generator_serves_without_a_network() {
    let (sandbox, folder) = fetched();
    let before = sandbox.snapshot();
    fs::remove_file(folder.join(LIST)).unwrap();
    sandbox.remove("../wheels");
    let proof = sandbox.run("check --from-headers").exits(0);
    assert!(!proof.stderr.contains("warning"), "{}", proof.stderr);

    sandbox.remove("specs/demo/1.0.json");
    assert_has(&sandbox.run("regen").exits(0).stderr, &["used unchecked"]);
    assert_eq!(sandbox.snapshot(), before);
}

/// The first megabyte of the real libclang. Loading it would end in SIGBUS.
#[cfg(target_os = "linux")]
fn cut_libclang() -> Vec<u8> {
    let libclang = cuspan_codegen::extract::Libclang::get().unwrap();
    fs::read(libclang.path()).unwrap()[..1 << 20].into()
}

#[test]
#[cfg(target_os = "linux")]
fn a_chosen_libclang_that_is_cut_short_is_an_error() {
    let sandbox = Sandbox::small();
    sandbox.write("../libclang.so", cut_libclang());
    let mut command = sandbox.command("regen");
    command.env("LIBCLANG_PATH", sandbox.path("../libclang.so"));
    sandbox.refuses_to_run(&mut command, &["libclang.so", "cut short"]);
}
