//! Companions that are loaded only so that another DLL finds them by name later.
//!
//! The user has not chosen such a copy, so the search must not see it: loading cuFFT would otherwise
//! decide which NVRTC the program gets.

use super::Handle;
use super::refusal::imports;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The addresses of those copies. The lock is never held during a call to the system loader.
static LATE: Mutex<Vec<usize>> = Mutex::new(Vec::new());

fn late() -> MutexGuard<'static, Vec<usize>> {
    LATE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn is_late(handle: Handle) -> bool {
    late().contains(&handle.0.as_ptr().addr())
}

/// Loads a companion of `library`, unless a DLL of its name is in the process, and so comes first.
pub(crate) fn open_companion(library: &Path, companion: &Path) {
    let Some(name) = companion.file_name() else {
        return;
    };
    if Handle::loaded(Path::new(name)).is_some() {
        return;
    }
    let imported = imports(library).unwrap_or_default();
    if let Ok(handle) = Handle::open(companion) {
        if !imported.iter().any(|it| name.eq_ignore_ascii_case(it)) {
            late().push(handle.0.as_ptr().addr());
        }
    }
}
