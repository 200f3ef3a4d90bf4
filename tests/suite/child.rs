//! Runs part of a test in a process of its own, since a library is loaded once for each process.

use std::ffi::OsStr;
use std::process::Command;

use crate::tools::run;

const MARK: &str = "CUSPAN_TEST_CHILD";
const RETURNED: &str = "the child returned:";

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
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args([
            "--exact",
            std::thread::current().name().unwrap(),
            "--nocapture",
        ]);
        command.env_clear().env(MARK, argument);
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
