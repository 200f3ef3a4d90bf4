//! A program that links to a library in the ordinary way shares that copy with the loader.

#![cfg(target_os = "linux")]

use std::path::Path;
use std::process::Command;
use std::{env, fs};

const LIBRARY: &str = "int count(void) { static int calls; return ++calls; }";

const PROGRAM: &str = r#"
    use cuspan_loader::raw::*;

    #[link(name = "fake")]
    unsafe extern "C" {
        safe fn count() -> i32;
    }

    const V12: Release = Release::new(12, 4);
    static FAKE: Loader = Loader::with_profile(
        &Profile::new("the fake", "FAKE_LIBRARY", "CUDA", V12, V12)
            .kind(Kind::Toolkit)
            .linux(&[FileName::new("libfake.so").major(12)]),
    );
    static COUNT: Symbol = Symbol::new(&FAKE, c"count", V12);

    fn main() {
        let counts = [count(), unsafe { COUNT.call0() }.unwrap(), count()];
        print!("{counts:?} {:?}", FAKE.library().unwrap().found_by());
    }
"#;

#[test]
fn the_linked_copy_wins_over_the_active_environments() {
    let root =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("linked-{}", std::process::id()));
    fs::create_dir_all(&root).unwrap();
    fs::write(root.join("main.rs"), PROGRAM).unwrap();
    let run = |command: &mut Command| test_support::run(command.current_dir(&root));
    let rustc = |arguments: &str| {
        let mut command = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        command.arg("--edition=2024").args(arguments.split(' '));
        command
    };
    for file in ["libfake.so", "conda/lib/libfake.so"] {
        test_support::cc::compile(LIBRARY, &root.join(file), &[]);
    }
    let loader = Path::new(env!("CARGO_MANIFEST_DIR"));
    run(rustc("--crate-type=rlib --crate-name=cuspan_ffi").arg(loader.join("../ffi/src/lib.rs")));
    let options = "--crate-type=rlib --crate-name=cuspan_loader -L . --extern cuspan_ffi";
    run(rustc(options).arg(loader.join("src/lib.rs")));
    run(&mut rustc(
        "main.rs -L . --extern cuspan_loader -C link-arg=-Wl,-rpath,$ORIGIN",
    ));

    let mut program = Command::new(root.join("main"));
    program.env_clear().env("CONDA_PREFIX", root.join("conda"));
    assert_eq!(run(&mut program), "[1, 2, 3] InProcess");
    fs::remove_dir_all(&root).unwrap();
}
