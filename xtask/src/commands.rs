//! The programs that several tasks run.

use std::process::{Command, ExitCode};

use test_support::checkout::{cargo, target};
use xshell::{Cmd, Shell};

use crate::Result;

/// This program again.
pub fn xtask(sh: &Shell) -> Result<Cmd<'_>> {
    Ok(sh.cmd(std::env::current_exe()?).quiet())
}

/// Builds the samples, and returns the program that runs them.
pub fn samples_runner(sh: &Shell) -> Result<Cmd<'_>> {
    cargo(sh, "build")
        .args(["--quiet", "--package", "cuspan-samples"])
        .run()?;
    Ok(sh.cmd(target().join("debug/run-samples")).quiet())
}

/// Runs `command`, and returns its exit status for this program to end with.
pub fn pass_on(command: Cmd<'_>) -> Result<ExitCode> {
    let line = command.to_string();
    let status = Command::from(command).status();
    let status = status.map_err(|cause| format!("cannot run `{line}`: {cause}"))?;
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    Ok(ExitCode::from(code.unwrap_or(2)))
}
