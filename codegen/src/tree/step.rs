//! The change of one file, in stages that can each be undone.
//!
//! The new text and the old file wait beside the file itself, behind any symbolic link. So each
//! stage is one rename within a folder, on whatever file system that is.

use std::ffi::OsString;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::links::{real_entry, real_path};
use crate::seal;

#[derive(Serialize, Deserialize)]
pub(super) struct Step {
    /// From the project's root, so that a project can be moved or copied between two runs.
    pub path: PathBuf,
    action: Action,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Action {
    Create { sha256: String, new_folders: usize },
    Replace { sha256: String },
    Remove,
}

/// A step's file, and the files beside it that hold its new and its old text.
struct Places {
    file: PathBuf,
    new: PathBuf,
    old: PathBuf,
}

impl Step {
    /// The step that gives `path` the content `text`, unless it has that already.
    pub(super) fn write(root: &Path, path: &Path, text: &str) -> io::Result<Option<Self>> {
        let file = real_path(&root.join(path))?;
        let sha256 = seal::sha256([text]);
        let action = match read(&file)? {
            Some(bytes) if bytes == text.as_bytes() => return Ok(None),
            Some(_) => Action::Replace { sha256 },
            None => Action::Create {
                sha256,
                new_folders: folders_of(&file).take_while(|it| !it.exists()).count(),
            },
        };
        let path = path.into();
        Ok(Some(Self { path, action }))
    }

    pub(super) fn remove(path: &Path) -> Self {
        Self {
            path: path.into(),
            action: Action::Remove,
        }
    }

    pub(super) fn verb(&self) -> &'static str {
        match self.action {
            Action::Remove => "remove",
            _ => "write",
        }
    }

    pub(super) fn is_in_project(&self) -> bool {
        let mut names = self.path.components();
        names.all(|it| matches!(it, Component::Normal(_)))
    }

    fn places(&self, root: &Path) -> io::Result<Places> {
        let file = match self.action {
            Action::Remove => real_entry(&root.join(&self.path))?,
            _ => real_path(&root.join(&self.path))?,
        };
        let beside = |ending: &str| {
            let mut name = OsString::from(".");
            name.push(file.file_name().unwrap_or_default());
            name.push(ending);
            file.with_file_name(name)
        };
        let (new, old) = (beside(".cuspan-new"), beside(".cuspan-old"));
        Ok(Places { file, new, old })
    }

    /// Does the part that can fail on a full disk, and leaves the file itself as it is.
    pub(super) fn prepare(&self, root: &Path, text: &str) -> io::Result<()> {
        let Places { file, new, old } = self.places(root)?;
        remove_if_there(&new)?;
        remove_if_there(&old)?;
        match self.action {
            Action::Create { .. } => {
                fs::create_dir_all(file.parent().unwrap_or(root))?;
                fs::write(&new, text)
            }
            Action::Replace { .. } => {
                let (mut staged, before) = (fs::File::create_new(&new)?, file.metadata()?);
                #[cfg(unix)]
                {
                    use std::os::unix::fs::{MetadataExt, fchown};
                    // Keep the file's owner if possible. Only root may change an owner, so this may fail.
                    let _ = fchown(&staged, Some(before.uid()), Some(before.gid()))
                        .or_else(|_| fchown(&staged, None, Some(before.gid())));
                }
                staged.set_permissions(before.permissions())?;
                staged.write_all(text.as_bytes())?;
                fs::hard_link(&file, &old).or_else(|_| fs::copy(&file, &old).map(drop))
            }
            Action::Remove => Ok(()),
        }
    }

    pub(super) fn perform(&self, root: &Path) -> io::Result<()> {
        let Places { file, new, old } = self.places(root)?;
        match self.action {
            Action::Remove => fs::rename(file, old),
            _ => fs::rename(new, file),
        }
    }

    /// Puts the old file back, from any stage. A file that someone has edited since is kept.
    pub(super) fn undo(&self, root: &Path) -> io::Result<()> {
        let Places { file, new, old } = self.places(root)?;
        let holds = |sha256: &String| -> io::Result<bool> {
            Ok(read(&file)?.is_some_and(|bytes| seal::sha256([bytes]) == *sha256))
        };
        match &self.action {
            Action::Create { sha256, .. } if holds(sha256)? => fs::remove_file(&file)?,
            Action::Replace { sha256 } if is_there(&old) && holds(sha256)? => {
                fs::rename(&old, &file)?;
            }
            Action::Remove if is_there(&old) && !is_there(&file) => fs::rename(&old, &file)?,
            _ => {}
        }
        remove_if_there(&new)?;
        remove_if_there(&old)?;
        if let Action::Create { new_folders, .. } = self.action {
            for folder in folders_of(&file).take(new_folders) {
                // A folder that is not empty yet is removed when its last file is.
                let _ = fs::remove_dir(folder);
            }
        }
        Ok(())
    }

    /// Deletes the old file, and the folders that a removal leaves empty.
    pub(super) fn finish(&self, root: &Path) -> io::Result<()> {
        remove_if_there(&self.places(root)?.old)?;
        if let Action::Remove = self.action {
            let folders = folders_of(&self.path).filter(|it| *it != Path::new(""));
            for folder in folders.map(|it| root.join(it)) {
                if folder.is_symlink() || folder.exists() && fs::remove_dir(&folder).is_err() {
                    break;
                }
            }
        }
        Ok(())
    }
}

fn folders_of(file: &Path) -> impl Iterator<Item = &Path> {
    file.ancestors().skip(1)
}

fn is_there(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn remove_if_there(path: &Path) -> io::Result<()> {
    if is_there(path) {
        fs::remove_file(path)?;
    }
    Ok(())
}

fn read(file: &Path) -> io::Result<Option<Vec<u8>>> {
    match file.metadata() {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
        Err(cause) => Err(cause),
        Ok(found) if found.is_file() => fs::read(file).map(Some),
        Ok(_) => Err(io::Error::other("this is not a file")),
    }
}
