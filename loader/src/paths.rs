//! Paths, and the names and numbers in them.

use crate::os;
use std::cmp::Reverse;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// Folders that exist and are absolute, each once, in the order in which they were added.
#[derive(Default)]
pub(crate) struct Folders(pub Vec<PathBuf>);

impl Folders {
    pub fn add(&mut self, folder: &Path) {
        let is_new = self.0.iter().all(|it| it.as_os_str() != folder.as_os_str());
        if is_new && folder.is_absolute() && folder.exists() {
            self.0.push(folder.to_path_buf());
        }
    }
}

/// A relative folder would make the search depend on the working folder, so it counts as unset.
pub(crate) fn folder_in(variable: &str) -> Option<PathBuf> {
    let folder = PathBuf::from(os::variable(variable)?);
    folder.is_absolute().then_some(folder)
}

/// Joins `rest`, which has `/` between its names, with the platform's own separator.
pub(crate) fn join(root: &Path, rest: &str) -> PathBuf {
    let mut path = root.to_path_buf();
    path.extend(rest.split('/'));
    path
}

/// As [`join`], but one folder's name in `rest` may end in `*`, which stands for a number.
pub(crate) fn expand(root: &Path, rest: &str) -> Vec<PathBuf> {
    let Some((start, end)) = rest.split_once('*') else {
        return vec![join(root, rest)];
    };
    let (parent, prefix) = start.rsplit_once('/').unwrap_or(("", start));
    let mut paths = numbered(&join(root, parent), prefix);
    for path in &mut paths {
        *path = join(path, end);
    }
    paths
}

/// The entries of `parent` whose names are `prefix` and then a number, highest number first. Names
/// settle a tie, as between `python3.13` and `python3.13t`.
fn numbered(parent: &Path, prefix: &str) -> Vec<PathBuf> {
    let Ok(entries) = parent.read_dir() else {
        return Vec::new();
    };
    let mut found = Vec::new();
    for entry in entries.map_while(Result::ok) {
        let name = entry.file_name();
        let rest = name.as_encoded_bytes().strip_prefix(prefix.as_bytes());
        if let Some(number) = rest.and_then(|mut rest| take_number(&mut rest)) {
            // There are few, and `sort` would add seven kilobytes to every program.
            let entry = (Reverse(number), name);
            found.insert(found.partition_point(|it| *it < entry), entry);
        }
    }
    found.iter().map(|(_, name)| parent.join(name)).collect()
}

pub(crate) fn file_name(path: &Path) -> &[u8] {
    path.file_name().map_or(&[], OsStr::as_encoded_bytes)
}

pub(crate) fn is_in_stubs(path: &Path) -> bool {
    path.parent()
        .is_some_and(|folder| file_name(folder) == b"stubs")
}

/// What follows `.so.` in a file's name.
pub(crate) fn after_so(path: &Path) -> &[u8] {
    const SO: &[u8] = b".so.";
    let name = file_name(path);
    match name.windows(SO.len()).position(|part| part == SO) {
        Some(start) => &name[start + SO.len()..],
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
        let found = numbered(&parent, "py");
        std::fs::remove_dir_all(&parent).unwrap();
        assert_eq!(
            found,
            ["py13", "py13t", "py10", "py9"].map(|it| parent.join(it))
        );
        assert!(numbered(&parent, "py").is_empty());
    }
}
