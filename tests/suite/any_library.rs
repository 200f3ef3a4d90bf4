//! `init` and `regen` on libraries that have nothing to do with CUDA, outside the checkout.

use std::path::{Path, PathBuf};
use std::process::Command;

use cuspan_codegen::extract::Libclang;

use crate::tools::{cargo, conda, run, scratch, shared_library, write};
use crate::workspace::{ok, root, variable};

fn generator(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_test-generator"));
    command
        .current_dir(folder)
        .env("LIBCLANG_PATH", ok(Libclang::get()).path());
    command
}

/// Makes a project, builds `main` against its crate without a warning, and returns the program.
fn program(name: &str, header: &str, releases: [(&str, PathBuf); 2], main: &str) -> Command {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path().join("déjà vu");
    std::fs::create_dir(&folder).unwrap();
    let mut init = generator(&folder);
    init.args([
        "init",
        "--name",
        name,
        "--header",
        header,
        "--soname",
        &format!("lib{name}.so.1"),
    ]);
    for (version, include) in releases {
        init.args(["--release", &format!("{version}={}", include.display())]);
    }
    run(&mut init);
    run(generator(&folder).arg("regen"));
    run(generator(&folder).arg("check"));
    for entry in walkdir::WalkDir::new(folder.join("generated"))
        .into_iter()
        .flatten()
        .filter(|it| it.file_type().is_file())
    {
        let text = std::fs::read_to_string(entry.path())
            .unwrap()
            .to_lowercase();
        assert!(
            !text.contains("cuda") && !text.contains("nvidia"),
            "{}",
            entry.path().display()
        );
    }
    let manifest = format!(
        "[workspace]\nmembers = [\"generated/cuspan-{name}\"]\n[package]\nname = \"use-{name}\"\nedition = \"2024\"\n\
         [dependencies]\ncuspan-{name} = {{ path = \"generated/cuspan-{name}\" }}\n\
         [patch.crates-io]\ncuspan-loader = {{ path = {:?} }}\n",
        root().join("loader"),
    );
    write(&folder.join("Cargo.toml"), &manifest);
    write(&folder.join("src/main.rs"), main);
    run(cargo(&folder, "clippy").args(["--workspace", "--", "-D", "warnings"]));
    run(&mut cargo(&folder, "build"));
    Command::new(scratch("target").join(format!("debug/use-{name}")))
}

#[test]
fn zlib_compresses_and_inflates_in_two_versions() {
    let [old, new] = [
        conda(&["zlib=1.2.13", "libzlib=1.2.13"]),
        conda(&["zlib=1.3.1", "libzlib=1.3.1"]),
    ];
    let releases = [
        ("1.2.13", old.join("include")),
        ("1.3.1", new.join("include")),
    ];
    let mut program = program("z", "zlib.h", releases, include_str!("../programs/zlib.rs"));
    for (prefix, version) in [(old, "1.2.13\n"), (new, "1.3.1\n")] {
        assert_eq!(
            run(program.env("LD_LIBRARY_PATH", prefix.join("lib"))),
            version
        );
    }
}

#[test]
fn sqlite_runs_a_query_in_two_versions() {
    let [old, new] = [conda(&["libsqlite=3.40.0"]), conda(&["libsqlite=3.46.1"])];
    let releases = [("3.40", old.join("include")), ("3.46", new.join("include"))];
    let mut program = program(
        "sqlite",
        "sqlite3.h",
        releases,
        include_str!("../programs/sqlite.rs"),
    );
    for (prefix, expected) in [(old, "3.40.0 false\n"), (new, "3.46.1 true\n")] {
        assert_eq!(
            run(program.env(variable("sqlite"), prefix.join("lib/libsqlite3.so.0"))),
            expected
        );
    }
}

#[test]
fn bit_fields_and_packed_structs_reach_c_as_gcc_lays_them_out() {
    let header = |release| {
        format!(
            "#define RELEASE {release}\n{}",
            include_str!("../fakes/odd.h")
        )
    };
    let folder = |release| {
        let folder = scratch(&format!("odd-{release}"));
        write(&folder.join("odd.h"), &header(release));
        folder
    };
    let body = "int counter = 5; long odd_sum(struct bits b, struct packed p, struct place l) \
                { return b.first + b.low + b.negative + b.mode + b.on + b.wide + p.value + l.self; } \
                double retyped; int was_a_function; float spaced_by_value(struct spaced s) { return s.b; } \
                int mode(struct loose *l, struct squeezed *s) { return l->value + s->inner.value; } \
                int decoy(void) __asm__(\"mode\"); int decoy(void) { return -1; }";
    let library = shared_library("odd.so", &(header(2) + body), &[]);
    let mut program = program(
        "odd",
        "odd.h",
        [("1.0", folder(1)), ("1.1", folder(2))],
        include_str!("../programs/odd.rs"),
    );
    assert_eq!(run(program.env(variable("odd"), library)), "21002 5\n");
}
