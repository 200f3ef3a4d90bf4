//! Whether a table of a library's own versions still tells each release that it told.

use semver::Version;

use crate::spec::Release;

type Row = (Version, Release);

pub(super) fn keeps_releases(old: &[Row], new: &[Row]) -> bool {
    old.iter()
        .all(|(version, _)| release_of(version, old) == release_of(version, new))
}

/// The release that the loader is sure to take `version` for. A row is the last version of its
/// release, so an update that raises the row still covers the version before it.
fn release_of(version: &Version, table: &[Row]) -> Option<Release> {
    let index = table.iter().position(|(own, _)| own >= version)?;
    let (above, release) = &table[index];
    if above == version {
        return Some(*release);
    }
    let (below, earlier) = table[..index].last()?;
    let is_nearer = common_numbers(version, above) > common_numbers(version, below);
    let is_covered = above.major == version.major && (earlier.major == release.major || is_nearer);
    is_covered.then_some(*release)
}

/// How many leading numbers two versions have in common.
fn common_numbers(one: &Version, other: &Version) -> usize {
    let [one, other] = [one, other].map(|it| [it.major, it.minor, it.patch]);
    one.iter().zip(other).take_while(|(a, b)| *a == b).count()
}
