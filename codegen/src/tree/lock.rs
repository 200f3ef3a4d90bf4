//! The lock on a project. Whoever holds it sees no change half done.

use std::fs;
use std::path::{Path, PathBuf};

use super::journal;
use crate::{Error, Result, seal};

/// Keeps other runs out of a project until it is dropped.
pub(crate) struct Lock {
    root: PathBuf,
    _held: fs::File,
}

impl Lock {
    /// Runs that only read may share the lock. What a killed run left is put in order first.
    pub(crate) fn acquire(root: &Path, shared: bool) -> Result<Self> {
        let mut lock = Self::wait_for(root, shared)?;
        if journal::is_pending(root) {
            if shared {
                drop(lock);
                lock = Self::wait_for(root, false)?;
            }
            journal::recover(root)?;
        }
        Ok(lock)
    }

    fn wait_for(root: &Path, shared: bool) -> Result<Self> {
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

    /// Writes each of `writes` and deletes each of `removals`, or changes nothing.
    pub(crate) fn apply(&self, writes: &[(&Path, &str)], removals: &[&Path]) -> Result<()> {
        journal::apply(&self.root, writes, removals)
    }
}
