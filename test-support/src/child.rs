//! Runs part of a test in a process of its own, since a library is loaded once for each process.

use std::ffi::OsStr;
use std::process::Command;

use crate::run;

const MARK: &str = "CUSPAN_TEST_CHILD";
const RETURNED: &str = "the child returned:";

/// This program again, to run only `test`.
pub fn test_named(test: &str) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["--exact", test]);
    command
}

/// This program again, to run only the calling test.
pub fn this_test() -> Command {
    let thread = std::thread::current();
    test_named(
        thread
            .name()
            .expect("the harness names each thread after its test"),
    )
}

/// Runs a command from [`test_named`] or [`this_test`], and checks that the test ran and passed.
#[track_caller]
pub fn assert_passes(test: &mut Command) {
    let output = run(test);
    assert!(output.contains("ok. 1 passed"), "{output}");
}

/// In a child, the argument that it was given.
pub fn argument() -> Option<String> {
    std::env::var(MARK).ok()
}

/// In a child, runs `body` with the argument that it was given, and exits. Elsewhere does nothing.
pub fn enter(body: impl FnOnce(&str) -> String) {
    if let Some(argument) = argument() {
        println!("{RETURNED}{}", body(&argument));
        std::process::exit(0);
    }
}

/// This test again, with an empty environment.
pub struct Child(Command);

impl Child {
    pub fn new(argument: &str) -> Self {
        let mut command = this_test();
        command.arg("--nocapture").env_clear().env(MARK, argument);
        Self(command)
    }

    pub fn env(mut self, name: impl AsRef<OsStr>, value: impl AsRef<OsStr>) -> Self {
        self.0.env(name, value);
        self
    }

    /// Its exit code, unless a signal ended it, and what it printed.
    pub fn ending(mut self) -> (Option<i32>, String) {
        let output = self.0.output().unwrap();
        let printed = String::from_utf8_lossy(&output.stdout).into_owned();
        (output.status.code(), printed)
    }

    /// What the body returned.
    #[track_caller]
    pub fn run(mut self) -> String {
        let output = run(&mut self.0);
        output
            .split_once(RETURNED)
            .expect("the child ran its body")
            .1
            .trim_end()
            .into()
    }
}
