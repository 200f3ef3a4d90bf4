//! The runner's verdicts, on shell scripts that stand in for the samples.

#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::sync::Mutex;

const NO_GPU: &str = "echo 'waived: no GPU: no driver'; exit 77";
const NO_LIBRARY: &str = "echo 'waived: no cuFFT'; echo 'tried here'; exit 77";
const IN_PART: &str = "echo 'waived in part: one runtime'";

/// Runs a copy of the runner beside the given scripts, and returns its exit status and output.
fn run(scripts: &[(&str, &str)], arguments: &[&str]) -> (i32, String) {
    // A fork on another thread would inherit a file being written, which then can't be executed.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock();

    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let runner = folder.path().join("run-samples");
    fs::copy(env!("CARGO_BIN_EXE_run-samples"), &runner).unwrap();
    for (name, script) in scripts {
        let path = folder.path().join(name);
        fs::write(&path, format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let output = Command::new(runner).args(arguments).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), text)
}

#[track_caller]
fn assert_verdict(script: &str, flags: &[&str], verdict: &str, note: &str) {
    let (status, text) = run(&[("fft", script)], &[&["fft"], flags].concat());
    let row = text.lines().find(|line| line.starts_with("fft")).unwrap();
    assert_eq!(row.split_whitespace().nth(1), Some(verdict), "{text}");
    assert!(row.contains(note), "{text}");
    assert_eq!(status, i32::from(verdict == "FAILED"), "{text}");
}

#[test]
fn the_exit_status_decides() {
    assert_verdict("true", &["--require-all"], "passed", "");
    assert_verdict("exit 3", &[], "FAILED", "3");
    assert_verdict("kill -9 $$", &[], "FAILED", "signal");
    assert_verdict("echo 'waived: no GPU'; exit 1", &[], "FAILED", "");
    assert_verdict("exit 77", &[], "waived", "no reason given");
}

#[test]
fn require_gpu_fails_only_the_want_of_a_gpu() {
    assert_verdict(NO_GPU, &[], "waived", "no GPU: no driver");
    assert_verdict(NO_GPU, &["--require-gpu"], "FAILED", "no GPU");
    assert_verdict(NO_LIBRARY, &["--require-gpu"], "waived", "no cuFFT");
    assert_verdict(IN_PART, &["--require-gpu"], "passed", "one runtime");
}

#[test]
fn require_all_fails_every_waiver() {
    for script in [NO_GPU, NO_LIBRARY, IN_PART] {
        assert_verdict(script, &["--require-all"], "FAILED", "");
    }
}

#[test]
fn a_slow_sample_is_stopped() {
    assert_verdict(
        "exec sleep 60",
        &["--timeout", "0.2"],
        "FAILED",
        "timed out",
    );
}

#[test]
fn neither_a_flood_nor_a_straggler_blocks_the_runner() {
    assert_verdict(
        "seq 100000; seq 100000 >&2; printf '\\377'",
        &[],
        "passed",
        "",
    );
    assert_verdict("sleep 4 &", &["--timeout=3"], "passed", "");
}

#[test]
fn a_failure_shows_its_output_and_the_run_goes_on() {
    let scripts = [
        ("fft", "echo wrong >&2; exit 1"),
        ("graph", "echo quiet"),
        ("logs", NO_GPU),
    ];
    let (status, text) = run(&scripts, &["fft", "sgemm", "graph", "logs"]);
    assert_eq!(status, 1);
    assert!(
        text.contains("    wrong") && !text.contains("quiet"),
        "{text}"
    );
    assert!(text.contains("can't run"), "{text}");
    assert!(text.ends_with("1 passed, 1 waived, 2 failed\n"), "{text}");
    assert!(run(&scripts, &["graph", "--verbose"]).1.contains("quiet"));
}

#[test]
fn wrong_arguments_run_nothing() {
    for arguments in [
        &["fft", "fff"][..],
        &["--fast"],
        &["--timeout"],
        &["--timeout", "0"],
        &["--timeout", "-1"],
        &["--no-gpu", "fft"],
        &["--no-gpu", "--require-gpu"],
    ] {
        let (status, text) = run(&[("fft", "true")], arguments);
        assert_eq!(status, 2, "{arguments:?}");
        assert!(text.starts_with("error: "), "{text}");
    }
}

#[test]
fn the_lists_match_the_sources() {
    let (mut all, mut without_gpu) = (Vec::new(), Vec::new());
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/bin")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let main = if path.is_dir() {
            path.join("main.rs")
        } else {
            path
        };
        let source = fs::read_to_string(main).unwrap();
        if name == "run-samples" {
            continue;
        }
        let opens_a_gpu = ["Gpu::open()", "need_gpu()", "open_device()"];
        if !opens_a_gpu.iter().any(|call| source.contains(call)) {
            without_gpu.push(name.clone());
        }
        all.push(name);
    }
    for (mut expected, arguments) in [
        (all, &["--list"][..]),
        (without_gpu, &["--list", "--no-gpu"]),
    ] {
        let text = run(&[], arguments).1;
        let mut listed: Vec<_> = text.lines().collect();
        listed.sort();
        expected.sort();
        assert_eq!(listed, expected);
    }
}
