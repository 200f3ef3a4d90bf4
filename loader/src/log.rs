//! `CUSPAN_LOG`: each step of the search, on standard error.

use crate::os;
use std::io::Write;
use std::path::Path;

/// Says what the search for the library `title` met at `place`, if the user has asked for that.
#[cold]
pub(crate) fn step(title: &str, place: &Path, outcome: &str) {
    if os::variable("CUSPAN_LOG").is_some_and(|value| value.as_encoded_bytes() != b"0") {
        let line = format!("cuspan: {title}: {}: {outcome}\n", place.display());
        // A log that can't be written is no reason to fail a load.
        let _ = standard_error().write(line.as_bytes());
    }
}

/// `std::io::stderr` has a lock, which may be held for ever in the child of a `fork`.
#[cfg(unix)]
fn standard_error() -> std::mem::ManuallyDrop<std::fs::File> {
    use std::os::fd::FromRawFd;
    // SAFETY: The standard library takes descriptor 2 to be open too, and this never closes it.
    std::mem::ManuallyDrop::new(unsafe { std::fs::File::from_raw_fd(2) })
}

#[cfg(not(unix))]
fn standard_error() -> std::io::Stderr {
    std::io::stderr()
}
