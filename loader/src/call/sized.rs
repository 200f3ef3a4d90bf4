//! Picks the size for a struct that must state the loaded release's own.

use crate::Release;
use crate::loader::Loader;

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
