//! Runs a program from a test.

use std::process::Command;

/// Runs `command` to success, and returns its standard output.
///
/// Tests use this and not `xshell`, which lets standard error through to the terminal. Here both
/// streams are part of the failure of the test that ran the program.
#[track_caller]
pub fn run(command: &mut Command) -> String {
    let program = command.get_program().to_string_lossy().into_owned();
    let output = command
        .output()
        .unwrap_or_else(|cause| panic!("this test can't run without {program}: {cause}"));
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(
        output.status.success(),
        "{program} ended with {}:\n{stdout}\n{stderr}",
        output.status
    );
    stdout.into_owned()
}
