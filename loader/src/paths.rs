//! Paths, and the names and numbers in them.
//!
//! What wraps the standard library here is kept out of line: inlined, each use would cost every
//! program a few hundred bytes.

use crate::os;
use std::ffi::OsStr;
use std::fmt::Arguments;
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};

/// Folders that exist and are absolute, each once, in the order in which they were added.
#[derive(Default)]
pub(crate) struct Folders(ManuallyDrop<Vec<PathBuf>>);

impl Drop for Folders {
    #[inline(never)]
    fn drop(&mut self) {
        drop(std::mem::take(&mut *self.0));
    }
}

impl Folders {
    pub fn paths(&self) -> &[PathBuf] {
        &self.0
    }

    #[inline(never)]
    pub fn add(&mut self, folder: &Path) {
        let is_new = self.0.iter().all(|it| it.as_os_str() != folder.as_os_str());
        if is_new && folder.is_absolute() && exists(folder) {
            self.0.push(folder.to_path_buf());
        }
    }
}

/// A relative folder would make the search depend on the working folder, so it counts as unset.
#[inline(never)]
pub(crate) fn folder_in(variable: &str) -> Option<PathBuf> {
    let folder = PathBuf::from(os::variable(variable)?);
    folder.is_absolute().then_some(folder)
}

#[inline(never)]
pub(crate) fn exists(path: &Path) -> bool {
    path.exists()
}

/// Unlike a pipe, such a file can be opened without waiting for a writer.
#[inline(never)]
pub(crate) fn is_file(path: &Path) -> bool {
    path.is_file()
}

/// The path with its links followed, or an empty one if that fails.
#[inline(never)]
pub(crate) fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_default()
}

/// The text before and after the first `mark`, which is ASCII.
#[inline(never)]
pub(crate) fn split(text: &str, mark: u8) -> Option<(&str, &str)> {
    let at = text.bytes().position(|it| it == mark)?;
    Some((text.get(..at)?, text.get(at + 1..)?))
}

/// As `write!`, each use of which would bring its own copy of `String`'s writer.
#[inline(never)]
pub(crate) fn append(text: &mut String, more: Arguments<'_>) {
    text.push_str(&std::fmt::format(more));
}

/// Joins `rest`, which has `/` between its names, with the platform's own separator.
#[inline(never)]
pub(crate) fn join(root: &Path, rest: &str) -> PathBuf {
    if !cfg!(windows) {
        return root.join(rest);
    }
    let mut path = root.to_path_buf();
    path.extend(rest.split('/'));
    path
}

/// Visits `rest` under `root`. One folder's name in it may end in `*`, which stands for a number;
/// then each such folder is visited, and the result says whether there was one.
#[inline(never)]
pub(crate) fn expand(root: &Path, rest: &str, visit: &mut dyn FnMut(&Path)) -> bool {
    let Some((start, end)) = split(rest, b'*') else {
        visit(&join(root, rest));
        return true;
    };
    let folders = numbered(&join(root, start));
    for folder in folders.paths() {
        visit(&join(folder, end.strip_prefix('/').unwrap_or(end)));
    }
    !folders.0.is_empty()
}

/// The paths that are `start` and then a number, highest number first. Names settle a tie, as
/// between `python3.13` and `python3.13t`.
fn numbered(start: &Path) -> Folders {
    let (prefix, mut found) = (file_name(start), Folders::default());
    let Some(parent) = start.parent() else {
        return found;
    };
    let number = |name: &[u8]| take_number(&mut name.strip_prefix(prefix)?);
    os::each_entry(parent, &mut |entry| {
        let name = entry.as_encoded_bytes();
        let own @ Some(_) = number(name) else { return };
        // There are few, and `sort` would add seven kilobytes to every program.
        let before = found.0.iter().map(|it| file_name(it));
        let place = before
            .take_while(|it| (number(it), name) > (own, it))
            .count();
        found.0.insert(place, parent.join(entry));
    });
    found
}

#[inline(never)]
pub(crate) fn file_name(path: &Path) -> &[u8] {
    path.file_name().map_or(&[], OsStr::as_encoded_bytes)
}

#[inline(never)]
pub(crate) fn is_in_stubs(path: &Path) -> bool {
    path.parent()
        .is_some_and(|folder| file_name(folder) == b"stubs")
}

/// What follows `.so.` in a file's name.
#[inline(never)]
pub(crate) fn after_so(path: &Path) -> &[u8] {
    const SO: &[u8] = b".so.";
    let name = file_name(path);
    match name.windows(SO.len()).position(|part| part == SO) {
        Some(start) => name.get(start + SO.len()..).unwrap_or_default(),
        None => &[],
    }
}

/// Takes the decimal number that `text` starts with.
#[inline(never)]
pub(crate) fn take_number(text: &mut &[u8]) -> Option<u32> {
    let mut number = None;
    while let [digit @ b'0'..=b'9', rest @ ..] = *text {
        let tens = number.unwrap_or(0u32).checked_mul(10)?;
        number = Some(tens.checked_add(u32::from(digit - b'0'))?);
        *text = rest;
    }
    number
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbered_folders_come_highest_first_and_a_tie_loses_none() {
        let parent = std::env::temp_dir().join(format!("cuspan-numbered-{}", std::process::id()));
        for name in ["py9", "py13t", "py13", "py10", "pyx", "other11"] {
            std::fs::create_dir_all(parent.join(name)).unwrap();
        }
        let found = numbered(&parent.join("py"));
        std::fs::remove_dir_all(&parent).unwrap();
        assert_eq!(
            found.paths(),
            ["py13", "py13t", "py10", "py9"].map(|it| parent.join(it))
        );
        assert!(numbered(&parent.join("py")).0.is_empty());
    }
}
