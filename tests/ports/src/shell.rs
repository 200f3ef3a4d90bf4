//! Runs programs and lays out files.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Result;

pub fn root() -> &'static Path {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    package.ancestors().nth(2).unwrap_or(package)
}

/// A file of this package's folder `c`.
pub fn c_source(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("c").join(name)
}

/// Runs `command` to success, and returns its standard output.
pub fn run(command: &mut Command) -> Result<String> {
    let program = command.get_program().to_string_lossy().into_owned();
    let output = command
        .output()
        .map_err(|cause| format!("it needs {program} on PATH: {cause}"))?;
    if !output.status.success() {
        let said = String::from_utf8_lossy(&output.stderr);
        return Err(format!("{program} ended with {}:\n{said}", output.status).into());
    }
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

pub fn remove(folder: &Path) -> Result {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(())
}

/// Has `install` fill `folder` with `packages`, unless an earlier run finished doing so.
pub fn install_once(folder: &Path, packages: &[&str], install: &mut Command) -> Result {
    let (receipt, list) = (folder.join("installed"), packages.join("\n"));
    if fs::read_to_string(&receipt).ok().as_ref() != Some(&list) {
        eprintln!("installing into {}", folder.display());
        remove(folder)?;
        run(install.arg(folder).args(packages))?;
        fs::write(receipt, list)?;
    }
    Ok(())
}

/// Makes the file or the tree `from` appear as `to`, by hard links.
pub fn mirror(from: &Path, to: &Path) -> Result {
    for entry in walkdir::WalkDir::new(from) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let mut link = to.to_path_buf();
            link.extend(entry.path().strip_prefix(from)?);
            fs::create_dir_all(link.parent().unwrap_or(to))?;
            fs::hard_link(entry.path(), link)?;
        }
    }
    Ok(())
}
