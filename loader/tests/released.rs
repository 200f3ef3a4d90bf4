//! Crates that the first released generator made, compiled and run on today's loader.

#![cfg(target_os = "linux")]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/released")
        .join(path)
}

#[track_caller]
fn run(command: &mut Command) -> String {
    let output = command
        .output()
        .unwrap_or_else(|cause| panic!("can't run {command:?}: {cause}"));
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?} failed:\n{errors}");
    String::from_utf8(output.stdout).unwrap()
}

/// Builds `program.rs`. A warning fails, since it would appear in every user's build.
fn build_program(scratch: &Path) -> PathBuf {
    let manifest = format!(
        "[workspace]\n[package]\nname = \"program\"\nedition = \"2024\"\n\
         [[bin]]\nname = \"program\"\npath = {:?}\n\
         [dependencies]\ncuspan-toy.path = {:?}\ncuspan-base.path = {:?}\n\
         [patch.crates-io]\ncuspan-loader.path = {:?}\n",
        fixture("program.rs"),
        fixture("generated/cuspan-toy"),
        fixture("generated/cuspan-base"),
        env!("CARGO_MANIFEST_DIR"),
    );
    fs::write(scratch.join("Cargo.toml"), manifest).unwrap();
    run(Command::new(env!("CARGO"))
        .args(["build", "--quiet", "--offline", "--target-dir", "target"])
        .env("RUSTFLAGS", "-Dwarnings")
        .current_dir(scratch));
    scratch.join("target/debug/program")
}

fn build_library(source: &Path, release: &str, file: &Path) {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    run(Command::new("cc")
        .args(["-shared", "-fPIC", "-I", ".", "-I", release, "-o"])
        .args([file, source])
        .current_dir(fixture("include")));
}

#[test]
fn crates_of_the_first_generator_compile_and_run() {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("released");
    fs::create_dir_all(&scratch).unwrap();
    let scratch = scratch.canonicalize().unwrap();
    let program = build_program(&scratch);

    // Wheels of both majors are installed, so the driver's release decides between them.
    let wheels = scratch.join("venv/lib/python3.12/site-packages/nvidia");
    for (release, wheel, name) in [
        ("12.8", "toy", "libtoy.so.1"),
        ("13.0", "cu13", "libtoy.so.2"),
    ] {
        let folder = wheels.join(wheel);
        build_library(&fixture("toy.c"), release, &folder.join("lib").join(name));
        let companion = folder.join(format!("lib/libmate.so.{release}"));
        build_library(&fixture("base.c"), release, &companion);
        fs::create_dir_all(folder.join("include")).unwrap();
    }
    let run_with = |driver_release: &str, per_thread: &str| {
        let driver = scratch.join("libbase.so.1");
        build_library(&fixture("base.c"), driver_release, &driver);
        run(Command::new(&program)
            .env_clear()
            .env("VIRTUAL_ENV", scratch.join("venv"))
            .env("CUSPAN_BASE_LIBRARY", driver)
            .env("CUSPAN_PER_THREAD_DEFAULT_STREAM", per_thread))
    };
    assert_eq!(
        run_with("12.4", "0"),
        "release 12.8\nold Ok(TOY_OK)\nnew Err(TooOld)\nnarrow Ok(112)\nwide Err(OtherForm)\nstream 1\n"
    );
    assert_eq!(
        run_with("13.0", "1"),
        "release 13.0\nold Err(Removed)\nnew Ok(TOY_OK)\nnarrow Err(OtherForm)\nwide Ok(113)\nstream 2\n"
    );
}
