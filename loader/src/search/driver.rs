//! The driver, as other libraries need it. Their crates don't depend on the driver's.

use super::{Library, Progress, Source, find, open};
use crate::atomic::AtomicRef;
use crate::error::Failure;
use crate::os::Handle;
use crate::profile::Profile;
use crate::version::Release;
use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

/// The driver that its own crate has loaded.
static DRIVER: AtomicRef<Library> = AtomicRef::none();
/// The newest major that the driver can run, or 0 until that is needed.
static NEWEST_MAJOR: AtomicU16 = AtomicU16::new(0);

/// Makes `driver` the one that other libraries go by.
pub(crate) fn record(driver: &'static Library) {
    DRIVER.set(driver);
    NEWEST_MAJOR.store(driver.major.unwrap_or(u16::MAX), Relaxed);
}

/// The driver of the library that `profile` describes, unless that names none.
pub(crate) fn of(profile: &Profile) -> Option<Result<Handle, Failure>> {
    match DRIVER.get() {
        Some(driver) => Some(Ok(driver.handle)),
        None => Some(find(profile.driver?, &Progress::idle()).map(|driver| driver.handle)),
    }
}

/// The newest major that the library's driver can run: any, if there is no driver.
pub(super) fn newest_major(profile: &Profile) -> u16 {
    if NEWEST_MAJOR.load(Relaxed) == 0 {
        let Some(driver) = profile.driver else {
            return u16::MAX;
        };
        let major = find(driver, &Progress::idle()).ok().and_then(|it| it.major);
        // A driver that another thread has loaded meanwhile is the one that counts.
        let _ = NEWEST_MAJOR.compare_exchange(0, major.unwrap_or(u16::MAX), Relaxed, Relaxed);
    }
    NEWEST_MAJOR.load(Relaxed)
}

/// The release of `driver`, if anything in the process has loaded it.
pub(crate) fn release_in_process(driver: &Profile) -> Option<Release> {
    let handle = Handle::in_process(driver.names().first()?.name)?;
    let library = open::adopt(driver, handle, &handle.path()?, Source::InProcess);
    library.ok()?.identity.release
}
