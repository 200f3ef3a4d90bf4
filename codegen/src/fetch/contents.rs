//! The list of what was unpacked into a folder of the cache, by which damage is noticed.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use super::{Part, elf, wheel};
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
    /// An older generator left it without a list, and no damage shows.
    Unlisted,
    /// What is wrong with it.
    Damaged(String),
}

impl State {
    pub(super) fn is_usable(&self) -> bool {
        matches!(self, Self::Sound | Self::Unlisted)
    }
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

pub(super) fn is_listed(folder: &Path) -> bool {
    folder.join(LIST).exists()
}

pub(super) fn examine(folder: &Path, part: Part) -> State {
    // Many libraries share a wheel's headers, which one run need read only once.
    static SOUND: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if !folder.exists() {
        return State::Absent;
    }
    if !is_listed(folder) {
        return examine_unlisted(folder, part);
    }
    if SOUND.lock().is_ok_and(|it| it.contains(folder)) {
        return State::Sound;
    }
    let list = fs::read(folder.join(LIST)).unwrap_or_default();
    let Ok(entries) = serde_json::from_slice::<BTreeMap<String, Entry>>(&list) else {
        return State::Damaged(format!("{LIST} can't be read"));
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

/// A Linux library tells its own length. Headers don't, so the pipeline fetches those again before
/// they change a spec.
fn examine_unlisted(folder: &Path, part: Part) -> State {
    let files = files_in(folder).unwrap_or_default();
    if files.is_empty() {
        return State::Damaged("it has no files".into());
    }
    let is_doubtful = |file: &&PathBuf| {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        part != Part::Headers && name.contains(".so") && elf::is_whole(file) != Some(true)
    };
    match files.iter().find(is_doubtful) {
        Some(file) => {
            let name = file.file_name().unwrap_or_default().display();
            State::Damaged(format!("{name} is not a whole library"))
        }
        None => State::Unlisted,
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    /// The state of a cached tool whose library is this program, after `damage` to that file.
    fn state_after(is_listed: bool, damage: fn(&Path)) -> State {
        let folder = tempfile::tempdir().unwrap();
        let library = folder.path().join("libclang.so");
        fs::copy(std::env::current_exe().unwrap(), &library).unwrap();
        if is_listed {
            record(folder.path(), Part::HostTool).unwrap();
        }
        damage(&library);
        examine(folder.path(), Part::HostTool)
    }

    #[test]
    fn a_library_that_is_cut_or_gone_is_damage_with_or_without_a_list() {
        let damages: [fn(&Path); 3] = [
            |file| fs::write(file, &fs::read(file).unwrap()[..100_000]).unwrap(),
            |file| fs::write(file, "").unwrap(),
            |file| fs::remove_file(file).unwrap(),
        ];
        for (is_listed, untouched) in [(true, State::Sound), (false, State::Unlisted)] {
            assert_eq!(state_after(is_listed, |_| {}), untouched);
            for damage in damages {
                assert!(matches!(state_after(is_listed, damage), State::Damaged(_)));
            }
        }
    }
}
