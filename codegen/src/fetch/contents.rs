//! The list of what was unpacked into a folder of the cache, by which damage is noticed.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use super::{Part, wheel};
use crate::{Error, Result, text};

/// It is in the folder, so that both appear by one rename.
const LIST: &str = ".cuspan-contents.json";

#[derive(PartialEq, Serialize, Deserialize)]
struct Entry {
    bytes: u64,
    /// Not for libraries, which are gigabytes that no spec is made from.
    sha256: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum State {
    Absent,
    Sound,
    /// What is wrong with it.
    Damaged(String),
}

fn entry(file: &Path, part: Part) -> Result<Entry> {
    let found = file.metadata();
    Ok(Entry {
        bytes: found.map_err(|it| Error::io("read", file, &it))?.len(),
        sha256: match part {
            Part::Libraries => None,
            Part::Headers | Part::HostTool => Some(wheel::sha256(file)?),
        },
    })
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for found in WalkDir::new(folder).min_depth(1) {
        let found = found.map_err(|cause| Error::io("list", folder, &cause.into()))?;
        if !found.file_type().is_dir() && found.file_name() != LIST {
            files.push(found.into_path());
        }
    }
    Ok(files)
}

/// Lists what has just been unpacked into `folder`.
pub(super) fn record(folder: &Path, part: Part) -> Result<()> {
    let mut entries = BTreeMap::new();
    for file in files_in(folder)? {
        let name = text::slashed(file.strip_prefix(folder).unwrap_or(&file));
        entries.insert(name, entry(&file, part)?);
    }
    let path = folder.join(LIST);
    let write = || fs::write(&path, serde_json::to_vec(&entries)?);
    write().map_err(|cause| Error::io("write", &path, &cause))
}

pub(super) fn examine(folder: &Path, part: Part) -> State {
    // Many libraries share a wheel's headers, which one run need read only once.
    static SOUND: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if !folder.exists() {
        return State::Absent;
    }
    if SOUND.lock().is_ok_and(|it| it.contains(folder)) {
        return State::Sound;
    }
    let list = fs::read(folder.join(LIST)).unwrap_or_default();
    let Ok(entries) = serde_json::from_slice::<BTreeMap<String, Entry>>(&list) else {
        return State::Damaged(format!("its list of files, {LIST}, is missing or broken"));
    };
    for (name, listed) in entries {
        match entry(&folder.join(&name), part) {
            Ok(found) if found == listed => {}
            Ok(_) => return State::Damaged(format!("{name} has changed")),
            Err(_) => return State::Damaged(format!("{name} is missing or can't be read")),
        }
    }
    if let Ok(mut sound) = SOUND.lock() {
        sound.insert(folder.into());
    }
    State::Sound
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The state of a cached library after `damage` to its file.
    fn state_after(damage: fn(&Path)) -> State {
        let folder = tempfile::tempdir().unwrap();
        let library = folder.path().join("libdemo.so");
        fs::write(&library, "a whole library").unwrap();
        record(folder.path(), Part::Libraries).unwrap();
        damage(&library);
        examine(folder.path(), Part::Libraries)
    }

    #[test]
    fn a_file_that_is_cut_or_gone_is_damage_and_so_is_a_lost_list() {
        assert_eq!(state_after(|_| {}), State::Sound);
        let damages: [fn(&Path); 3] = [
            |file| fs::write(file, "a whole").unwrap(),
            |file| fs::remove_file(file).unwrap(),
            |file| fs::remove_file(file.with_file_name(LIST)).unwrap(),
        ];
        for damage in damages {
            assert!(matches!(state_after(damage), State::Damaged(_)));
        }
    }
}
