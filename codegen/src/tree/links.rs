//! Follows symbolic links, also to files and folders that don't exist yet.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// Where writing to `path` puts the bytes.
pub(super) fn real_path(path: &Path) -> io::Result<PathBuf> {
    match path.canonicalize() {
        Err(cause) if cause.kind() == ErrorKind::NotFound => {}
        found => return found,
    }
    let entry = real_entry(path)?;
    match entry.read_link() {
        Ok(target) => real_path(&entry.with_file_name(target)),
        Err(_) => Ok(entry),
    }
}

/// `path` with the links among its folders resolved. Its last part is not followed.
pub(super) fn real_entry(path: &Path) -> io::Result<PathBuf> {
    match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) => Ok(real_path(folder)?.join(name)),
        _ => Err(ErrorKind::NotFound.into()),
    }
}
