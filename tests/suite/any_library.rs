//! `init` and `regen` on libraries that have nothing to do with CUDA, outside the checkout.

use std::path::{Path, PathBuf};
use std::process::Command;

use cuspan_codegen::extract::Libclang;
use test_support::run;

use crate::tools::{cargo, conda, scratch, shared_library, write};
use crate::workspace::{ok, root, variable};

fn generator(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_test-generator"));
    command
        .current_dir(folder)
        .env("LIBCLANG_PATH", ok(Libclang::get()).path());
    command
}

/// Makes a project, builds `main` against its crate without a warning, and returns the program.
fn program<const N: usize>(
    name: &str,
    header: &str,
    releases: [(&str, PathBuf); N],
    main: &str,
) -> Command {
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
        // SDL has a name for that game controller.
        let text = std::fs::read_to_string(entry.path())
            .unwrap()
            .to_lowercase()
            .replace("nvidia_shield", "");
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
    if crate::needs::has_clippy() {
        run(cargo(&folder, "clippy").args(["--workspace", "--", "-D", "warnings"]));
    }
    run(&mut cargo(&folder, "build"));
    Command::new(scratch("target").join(format!("debug/use-{name}")))
}

#[test]
fn zlib_compresses_and_inflates_in_two_versions() {
    let [Some(old), Some(new)] = [
        conda(&["zlib=1.2.13", "libzlib=1.2.13"]),
        conda(&["zlib=1.3.1", "libzlib=1.3.1"]),
    ] else {
        return;
    };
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
    let [Some(old), Some(new)] = [conda(&["libsqlite=3.40.0"]), conda(&["libsqlite=3.46.1"])]
    else {
        return;
    };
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

/// Checks what `main` prints with the library `file` of the first of `packages`, bound by `init` alone.
fn first_try(name: &str, packages: &[&str], header: &str, file: &str, main: &str, expected: &str) {
    let Some(prefix) = conda(packages) else {
        return;
    };
    let (_, version) = packages[0].split_once('=').unwrap();
    let mut program = program(name, header, [(version, prefix.join("include"))], main);
    let printed = run(program.env(variable(name), prefix.join("lib").join(file)));
    assert_eq!(printed, expected);
}

#[test]
fn alsa_whose_headers_include_each_other_with_angle_brackets_is_called() {
    let (packages, main) = (["alsa-lib=1.2.12"], include_str!("../programs/alsa.rs"));
    first_try(
        "alsa",
        &packages,
        "alsa/asoundlib.h",
        "libasound.so.2",
        main,
        "1.2.12 24\n",
    );
}

#[test]
fn gmp_is_called_by_the_names_of_its_macros() {
    let main = include_str!("../programs/gmp.rs");
    first_try(
        "gmp",
        &["gmp=6.3.0"],
        "gmp.h",
        "libgmp.so.10",
        main,
        &format!("6.3.0 -{}\n", 3u128.pow(80)),
    );
}

#[test]
fn sdl_whose_headers_include_intrinsics_is_called() {
    let packages = ["sdl2=2.28.5", "libiconv=1.17"];
    let main = include_str!("../programs/sdl.rs");
    first_try(
        "sdl",
        &packages,
        "SDL2/SDL.h",
        "libSDL2-2.0.so.0",
        main,
        "2.28.5 6x3\n",
    );
}

#[test]
fn libjpeg_which_needs_stdio_first_compresses() {
    let (packages, main) = (["libjpeg-turbo=3.0.0"], include_str!("../programs/jpeg.rs"));
    first_try(
        "jpeg",
        &packages,
        "jpeglib.h",
        "libjpeg.so.8",
        main,
        "[ff, d8] to [ff, d9]\n",
    );
}

#[test]
fn names_that_would_be_one_in_rust_each_reach_their_own_in_c() {
    let (folder, header) = (scratch("alike"), include_str!("../fakes/alike.h"));
    write(&folder.join("alike.h"), header);
    let body = "int type(int in, int in_) { return in - in_; } int type_(void) { return 2; } \
                int match = 3, match_ = 4; \
                int digits(struct fields f, struct flags b) \
                { return 100000 * f.type + 10000 * f.type_ + 1000 * b.ref + 100 * b.ref_ + 10 * b.a + b.a_; }";
    let library = shared_library("alike.so", &format!("{header}{body}"), &[]);
    let main = include_str!("../programs/alike.rs");
    let mut program = program("alike", "alike.h", [("1.0", folder)], main);
    assert_eq!(run(program.env(variable("alike"), library)), "123456\n");
}
