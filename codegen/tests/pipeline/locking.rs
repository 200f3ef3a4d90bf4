//! Runs in one project wait for each other, and none runs without the lock.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::{LIB_RS, LOCK_FILE, Sandbox, assert_has};

#[test]
fn a_run_that_writes_waits_for_one_that_reads() {
    let sandbox = Sandbox::small();
    let reader = File::create(sandbox.path(LOCK_FILE)).unwrap();
    reader.lock_shared().unwrap();

    let mut regen = sandbox.command("regen");
    let mut regen = regen
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut messages = BufReader::new(regen.stderr.take().unwrap()).lines();
    assert_has(
        &messages.next().unwrap().unwrap(),
        &["waiting for another run"],
    );
    assert!(!sandbox.path(LIB_RS).exists());

    reader.unlock().unwrap();
    assert!(regen.wait().unwrap().success());
    assert!(sandbox.path(LIB_RS).exists());
}

#[test]
fn runs_that_read_share_the_lock() {
    let sandbox = Sandbox::small().generated();
    let reader = File::open(sandbox.path(LOCK_FILE)).unwrap();
    reader.lock_shared().unwrap();
    assert_has(&sandbox.run("check").succeeds(), &["up to date"]);
}

#[test]
fn without_the_lock_no_command_runs() {
    let sandbox = Sandbox::small();
    fs::create_dir(sandbox.path(LOCK_FILE)).unwrap();
    for command in ["regen", "check"] {
        sandbox.refuses(command, &[LOCK_FILE, "cannot open the project's lock file"]);
    }
}
