//! An `add-release` that fails or is killed leaves nothing half done.
#![cfg(unix)]

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use test_support::waivers::waive;

use crate::support::{LIB_RS, PROGRAM, RELEASES, Sandbox, assert_has};

const ADD: &str = "add-release 1.1 --include new";
const JOURNAL: &str = ".cuspan-staging/undo.json";

fn project() -> Sandbox {
    let sandbox = Sandbox::new(&[("1.0", "int demo_open(void);")]).generated();
    let header =
        "struct demo_pair { int a, b; }; int demo_open(void); int demo_add(struct demo_pair *);";
    sandbox.write("new/demo.h", header);
    sandbox
}

fn with_the_release() -> Sandbox {
    let sandbox = project();
    sandbox.run(ADD).succeeds();
    sandbox
}

/// `add-release`, bound by the permissions of files, as root is not.
fn without_privilege(sandbox: &Sandbox, read_only: &str) -> Option<Command> {
    let probe = format!("{read_only}/probe");
    if fs::write(sandbox.path(&probe), "").is_err() {
        return Some(sandbox.command(ADD));
    }
    sandbox.remove(&probe);
    let setpriv = |arguments: &[&str]| {
        let mut command = sandbox.command_of("setpriv");
        command.args(["--bounding-set=-dac_override", "--inh-caps=-dac_override"]);
        command.args(arguments);
        command
    };
    let tried = setpriv(&["test", "!", "-w", read_only]).status();
    let arguments = Vec::from_iter([PROGRAM].into_iter().chain(ADD.split(' ')));
    tried.ok()?.success().then(|| setpriv(&arguments))
}

#[test]
fn a_read_only_folder_changes_nothing_and_the_next_run_adds_the_release() {
    let wanted = with_the_release().snapshot();
    // The second holds a file to remove, which is tried once all others are in place.
    for folder in ["generated/cuspan-demo/src/sys", "generated/old"] {
        let sandbox = project();
        sandbox.write("generated/old/lib.rs", sandbox.read(LIB_RS));
        let set_mode =
            |mode| fs::set_permissions(sandbox.path(folder), Permissions::from_mode(mode));
        set_mode(0o555).unwrap();
        let Some(mut command) = without_privilege(&sandbox, folder) else {
            let why = "this is root, and setpriv can't take its privilege away";
            return waive("the whole test", why, "run as another user");
        };
        sandbox.refuses_to_run(&mut command, &[folder]);
        set_mode(0o755).unwrap();
        assert_has(&sandbox.run(ADD).succeeds(), &["demo_add"]);
        assert_eq!(sandbox.snapshot(), wanted);
    }
}

#[test]
fn after_a_kill_the_next_command_sees_the_old_project_or_the_new() {
    const MOMENTS: u64 = 22;
    let (old, new) = (project().snapshot(), with_the_release().snapshot());
    let mut interrupted = 0;
    for attempt in 0..10 * MOMENTS {
        // On a busy machine, a whole round of kills may come too late.
        if attempt >= MOMENTS && interrupted > 0 {
            break;
        }
        let moment = attempt % MOMENTS;
        let sandbox = project();
        let mut command = sandbox.command(ADD);
        let quiet = command.stdout(Stdio::null()).stderr(Stdio::null());
        let mut child = quiet.spawn().unwrap();
        let (journal, start) = (sandbox.path(JOURNAL), Instant::now());
        while !journal.exists() && child.try_wait().unwrap().is_none() {
            assert!(start.elapsed() < Duration::from_secs(300));
            std::thread::sleep(Duration::from_micros(50));
        }
        std::thread::sleep(Duration::from_micros(10 * moment * moment));
        child.kill().unwrap();
        child.wait().unwrap();
        interrupted += usize::from(journal.exists());

        sandbox.run("check").succeeds();
        let found = sandbox.snapshot();
        assert!(found == old || found == new, "moment {moment}: {found:#?}");
        let report = sandbox.run(ADD).succeeds();
        assert_eq!(report.contains("nothing changed"), found == new);
        assert_eq!(sandbox.snapshot(), new);
    }
    if interrupted == 0 {
        let why = "each run had written its files before the kill came";
        waive(
            "a kill in the middle of writing",
            why,
            "try again on a quieter machine",
        );
    }
}

#[test]
fn a_release_that_is_only_listed_is_not_called_unchanged() {
    let (sandbox, wanted) = (project(), with_the_release());
    sandbox.write(RELEASES, wanted.read(RELEASES));
    assert_has(&sandbox.run(ADD).succeeds(), &["files were behind"]);
    assert_eq!(sandbox.snapshot(), wanted.snapshot());
}
