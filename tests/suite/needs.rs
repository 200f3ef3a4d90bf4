//! What a test needs beyond cargo, a C compiler and pip. If it is lacking, the test is reported as waived.

use std::process::Command;
use std::sync::LazyLock;

use test_support::programs;
use test_support::scope::{self, OVER_BUDGET, RUN_IN_FULL, Scope};
use test_support::waivers::waive;

use crate::workspace::{Subject, release, subject};

const WHOLE_TEST: &str = "the whole test";

/// A bare `cargo test` has the scope of the plain command.
pub static SCOPE: LazyLock<Scope> = LazyLock::new(|| {
    let Ok(name) = std::env::var(scope::VARIABLE) else {
        return Scope::Plain;
    };
    let named = Scope::ALL.into_iter().find(|it| it.name() == name);
    named.unwrap_or_else(|| panic!("{} must be plain, ci or full", scope::VARIABLE))
});

/// Whether the wheel of `library` in the release `number` may be fetched.
pub fn has_wheel(library: &str, number: &str) -> bool {
    let is_in_scope = subject(library).is_in_scope(release(number));
    if !is_in_scope {
        waive(WHOLE_TEST, OVER_BUDGET, RUN_IN_FULL);
    }
    is_in_scope
}

/// Whether any wheel of `subject` may be fetched.
pub fn has_a_release(subject: &Subject) -> bool {
    let is_in_scope = !subject.releases_in_scope().is_empty();
    if !is_in_scope {
        waive(subject.name(), OVER_BUDGET, RUN_IN_FULL);
    }
    is_in_scope
}

pub fn has_conda() -> bool {
    if *SCOPE == Scope::Plain {
        let why = "the plain command takes nothing from conda-forge";
        waive(WHOLE_TEST, why, RUN_IN_FULL);
        return false;
    }
    let is_there = programs::is_there("micromamba");
    if !is_there {
        let remedy = "install micromamba, and put it on PATH";
        waive(WHOLE_TEST, "micromamba is missing", remedy);
    }
    is_there
}

/// Whether there is a `c++` to compile the headers of `library`.
pub fn has_cpp_compiler(library: &str) -> bool {
    if *SCOPE == Scope::Plain {
        let why = "the plain command uses no C++ compiler";
        waive(library, why, RUN_IN_FULL);
        return false;
    }
    has_program("c++", "g++", library)
}

pub fn has_nm() -> bool {
    has_program("nm", "binutils", WHOLE_TEST)
}

fn has_program(program: &str, debian_package: &str, what: &str) -> bool {
    let is_there = programs::is_there(program);
    if !is_there {
        let why = format!("{program} is missing");
        waive(what, &why, &programs::remedy(&[debian_package]));
    }
    is_there
}

pub fn has_clippy() -> bool {
    let works = succeeds(Command::new(env!("CARGO")).args(["clippy", "--version"]));
    if !works {
        let remedy = "install it with `rustup component add clippy`";
        waive("the lints", "clippy is missing", remedy);
    }
    works
}

/// NVIDIA's Python bindings need that version.
pub fn has_python_3_11() -> bool {
    let program = "import sys; sys.exit(sys.version_info < (3, 11))";
    let works = succeeds(Command::new("python3").args(["-c", program]));
    if !works {
        let why = "python3 is older than 3.11, or missing";
        waive(WHOLE_TEST, why, "put a newer python3 first on PATH");
    }
    works
}

fn succeeds(command: &mut Command) -> bool {
    command.output().is_ok_and(|it| it.status.success())
}
