//! Where this checkout is, and how to run cargo in it.

use std::env;
use std::path::{Path, PathBuf};

use xshell::{Cmd, Shell};

pub fn root() -> &'static Path {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    package.parent().unwrap_or(package)
}

/// Where cargo builds the checkout.
pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// A shell that starts in the checkout's root.
pub fn shell() -> xshell::Result<Shell> {
    let sh = Shell::new()?;
    sh.change_dir(root());
    Ok(sh)
}

/// The cargo that started this program, about to run `task`.
pub fn cargo<'a>(sh: &'a Shell, task: &str) -> Cmd<'a> {
    let program = env::var_os("CARGO").unwrap_or("cargo".into());
    let mut cargo = sh.cmd(program).arg(task).quiet();
    // What `cargo run` set for this program would make build scripts run again.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            cargo = cargo.env_remove(&name);
        }
    }
    cargo
}
