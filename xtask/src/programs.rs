//! Finds the programs that some tests need, and installs them from Debian's packages.
//!
//! `tests/suite` and `tests/ports` compile this file too.

use std::process::{Command, Stdio};

pub fn is_there(program: &str) -> bool {
    Command::new(program).arg("--version").output().is_ok()
}

/// Installs `packages` unless each of `programs` is there, and returns whether they are there now.
///
/// Only root installs anything. If apt-get fails, its own output says why.
pub fn provide(programs: &[&str], packages: &[&str]) -> bool {
    let are_there = || programs.iter().all(|it| is_there(it));
    if !are_there() && is_root() && is_there("apt-get") {
        eprintln!("installing {}", packages.join(", "));
        // A source that is out of reach fails the update, and the others may still have the packages.
        let _ = apt_get().arg("update").status();
        let install = ["install", "--yes", "--no-install-recommends"];
        let _ = apt_get().args(install).args(packages).status();
    }
    are_there()
}

/// What to do about programs that [`provide`] could not install.
pub fn remedy(packages: &[&str]) -> String {
    let packages = packages.join(" ");
    format!("install what is missing (on Debian: `sudo apt-get install {packages}`)")
}

fn is_root() -> bool {
    let user = Command::new("id").arg("-u").output();
    user.is_ok_and(|it| it.stdout == b"0\n")
}

fn apt_get() -> Command {
    let mut command = Command::new("apt-get");
    command.env("DEBIAN_FRONTEND", "noninteractive");
    command.stdout(Stdio::null());
    command
}
