//! What a wrapper decides by the loaded release.

use crate::Release;
use crate::bind::Loader;

/// The size that the loaded release knows: `oldest`, or the last of `later` whose major and minor
/// it has reached. A library that doesn't tell its release is taken for the newest.
#[inline]
pub fn stated_size<T: Copy>(loader: &'static Loader, oldest: T, later: &[(u16, u16, T)]) -> T {
    let release = loader.library().ok().and_then(|it| it.release());
    let mut size = oldest;
    for &(major, minor, then) in later {
        if release.is_none_or(|it| it >= Release::new(major, minor)) {
            size = then;
        }
    }
    size
}

/// Whether the library is known to be of this release or a later one.
#[inline]
pub fn has_reached(loader: &'static Loader, major: u16, minor: u16) -> bool {
    let release = loader.loaded().and_then(|it| it.release());
    release.is_some_and(|it| it >= Release::new(major, minor))
}
