//! Text snapshots of public APIs, made from rustdoc's JSON.
//!
//! They cover what the generator's baselines can't: the crates that are written by hand, and the
//! items of a generated crate that only a template or a macro defines.

mod describe;

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{fs, io};

pub use describe::describe;

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// From the workspace's root.
const FOLDER: &str = "abi/snapshots";

/// What to do with a snapshot that differs from its crate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Check,
    Accept,
}

/// Compares each of `packages`, in the workspace at `root`, with its snapshot. Returns the lines
/// that differ, as a report. It is empty if none do.
pub fn review(root: &Path, packages: &[&str], mode: Mode) -> Result<String> {
    let mut report = String::new();
    for package in packages {
        let name = format!("{FOLDER}/{package}.txt");
        let path = root.join(&name);
        let recorded = match fs::read_to_string(&path) {
            Ok(text) => text.replace("\r\n", "\n"),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => String::new(),
            Err(cause) => return Err(format!("cannot read {name}: {cause}").into()),
        };
        let present = describe(root, package)?;
        if present == recorded {
            continue;
        }
        if recorded.is_empty() {
            writeln!(report, "{name}: there is no snapshot yet")?;
        } else {
            writeln!(report, "{name}: changed")?;
            report += &changed_lines(&recorded, &present);
        }
        if mode == Mode::Accept {
            fs::create_dir_all(root.join(FOLDER))
                .and_then(|()| fs::write(&path, present))
                .map_err(|cause| format!("cannot write {name}: {cause}"))?;
        }
    }
    Ok(report)
}

fn changed_lines(old: &str, new: &str) -> String {
    let patch = diffy::create_patch(old, new);
    let lines = patch.hunks().iter().flat_map(|hunk| hunk.lines());
    let changed = lines.filter_map(|line| match line {
        diffy::Line::Delete(text) => Some(format!("  - {text}")),
        diffy::Line::Insert(text) => Some(format!("  + {text}")),
        diffy::Line::Context(_) => None,
    });
    changed.collect()
}
