//! Writes and removes files, under a lock on the project.

use std::fs;
use std::path::{Path, PathBuf};

use crate::{Error, Result, seal};

/// Files wait here until all are written, so that a full disk or a kill leaves none half done.
const STAGING: &str = ".cuspan-staging";

/// Keeps other runs out of a project until it is dropped.
pub(crate) struct Lock {
    root: PathBuf,
    _held: fs::File,
}

impl Lock {
    /// Runs that only read may share the lock.
    pub(crate) fn acquire(root: &Path, shared: bool) -> Result<Self> {
        // Windows can't lock a folder.
        let opened = if cfg!(windows) {
            let name = seal::sha256([root.as_os_str().as_encoded_bytes()]);
            fs::File::create(std::env::temp_dir().join(format!("cuspan-{name}.lock")))
        } else {
            fs::File::open(root)
        };
        let failed = |cause| Error::io("lock", root, &cause);
        let file = opened.map_err(failed)?;
        let attempt = if shared {
            file.try_lock_shared()
        } else {
            file.try_lock()
        };
        if let Err(fs::TryLockError::WouldBlock) = attempt {
            progress!("waiting for another run in this project to end");
            if shared {
                file.lock_shared()
            } else {
                file.lock()
            }
            .map_err(failed)?;
        }
        Ok(Self {
            root: root.into(),
            _held: file,
        })
    }

    /// Writes each of `writes` and deletes each of `removals`. If a write fails, nothing changes.
    pub(crate) fn apply(&self, writes: &[(&Path, &str)], removals: &[&Path]) -> Result<()> {
        let staging = self.root.join(STAGING);
        let _ = fs::remove_dir_all(&staging);
        let result = self.stage_and_move(&staging, writes);
        let _ = fs::remove_dir_all(&staging);
        result?;
        for path in removals {
            fs::remove_file(self.root.join(path))
                .map_err(|cause| Error::io("remove", path, &cause))?;
            // This stops at the first folder that is not empty.
            let folders = path
                .ancestors()
                .skip(1)
                .filter(|folder| *folder != Path::new(""));
            let _ = folders
                .map(|folder| self.root.join(folder))
                .try_for_each(fs::remove_dir);
        }
        Ok(())
    }

    fn stage_and_move(&self, staging: &Path, writes: &[(&Path, &str)]) -> Result<()> {
        let staged = |index: usize| staging.join(index.to_string());
        let each = |step: &dyn Fn(usize, PathBuf, &str) -> std::io::Result<()>| {
            writes
                .iter()
                .enumerate()
                .try_for_each(|(index, (path, text))| {
                    step(index, self.root.join(path), text)
                        .map_err(|cause| Error::io("write", path, &cause))
                })
        };
        each(&|index, _, text| {
            fs::create_dir_all(staging).and_then(|()| fs::write(staged(index), text))
        })?;
        each(&|_, path, _| path.parent().map_or(Ok(()), fs::create_dir_all))?;
        each(&|index, path, _| fs::rename(staged(index), path))
    }
}
