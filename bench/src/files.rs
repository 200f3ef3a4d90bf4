//! File operations whose errors name the file.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use crate::Result;

fn at<T>(path: &Path, result: io::Result<T>) -> Result<T> {
    result.map_err(|cause| format!("{}: {cause}", path.display()).into())
}

pub fn read(path: &Path) -> Result<String> {
    at(path, fs::read_to_string(path))
}

/// Leaves a file that has this content untouched, so that cargo doesn't build it again.
pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == content.as_ref()) {
        return Ok(());
    }
    if let Some(folder) = path.parent() {
        at(folder, fs::create_dir_all(folder))?;
    }
    at(path, fs::write(path, content))
}

/// Copies a file, or a folder with all that is in it.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    if !from.is_dir() {
        return write(to, at(from, fs::read(from))?);
    }
    for entry in at(from, from.read_dir())? {
        let entry = at(from, entry)?;
        copy(&entry.path(), &to.join(entry.file_name()))?;
    }
    Ok(())
}

pub fn remove_folder(folder: &Path) -> Result<()> {
    match fs::remove_dir_all(folder) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(()),
        result => at(folder, result),
    }
}
