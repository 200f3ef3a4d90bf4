//! The lock on a project. Whoever holds it sees no change half done.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::journal;
use crate::{Error, ErrorKind, Result};

/// The empty file that is locked. It is never removed, since a run that was waiting would then
/// lock a file that later runs can't see.
const LOCK_FILE: &str = ".cuspan-lock";

/// Keeps other runs out of a project until it is dropped.
pub(crate) struct Lock {
    root: PathBuf,
    _held: File,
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
        let file = open(&root.join(LOCK_FILE))?;
        lock(&file, shared)?;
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

/// Opens the file for writing where it may, since NFS gives an exclusive lock only then.
fn open(path: &Path) -> Result<File> {
    use io::ErrorKind::{PermissionDenied, ReadOnlyFilesystem};
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    let opened = options.open(path).or_else(|cause| match cause.kind() {
        PermissionDenied | ReadOnlyFilesystem if path.exists() => File::open(path),
        _ => Err(cause),
    });
    opened.map_err(|cause| {
        let what = format!("cannot open the project's lock file: {cause}");
        let remedy = "make it an empty file, and commit it so that read-only checkouts have it";
        Error::new(ErrorKind::Io, what, remedy).in_file(LOCK_FILE)
    })
}

fn lock(file: &File, shared: bool) -> Result<()> {
    let attempt = if shared {
        file.try_lock_shared()
    } else {
        file.try_lock()
    };
    let locked = match attempt {
        Ok(()) => Ok(()),
        Err(TryLockError::Error(cause)) => Err(cause),
        Err(TryLockError::WouldBlock) => {
            progress!("waiting for another run in this project to end");
            if shared {
                file.lock_shared()
            } else {
                file.lock()
            }
        }
    };
    locked.map_err(|cause| {
        let what = format!("cannot lock the project: {cause}");
        let remedy = "move the project to a file system that has file locks";
        Error::new(ErrorKind::Io, what, remedy).in_file(LOCK_FILE)
    })
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::os::unix::fs::OpenOptionsExt;

    use super::*;

    #[test]
    fn a_lock_that_the_system_refuses_is_an_error() {
        /// Linux opens a file with this flag, and then refuses to lock it.
        const O_PATH: i32 = 0o10_000_000;
        let named = tempfile::NamedTempFile::new().unwrap();
        let mut options = File::options();
        let file = options
            .read(true)
            .custom_flags(O_PATH)
            .open(named.path())
            .unwrap();
        for shared in [true, false] {
            let error = lock(&file, shared).unwrap_err().to_string();
            assert!(error.contains("cannot lock the project"), "{error}");
        }
    }
}
