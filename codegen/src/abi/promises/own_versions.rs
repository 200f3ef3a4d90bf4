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

#[cfg(test)]
mod tests {
    use cuspan_loader::raw;

    use super::*;

    /// Every table of two rows is tried with every version, where each number is from 1 to 3.
    #[test]
    fn the_loader_agrees_with_each_release_that_is_found_here() {
        let mut between_rows = 0;
        for parts in 1..=3 {
            let number = |index: u32, part| index / 3u32.pow(parts - 1 - part) % 3 + 1;
            let version =
                |index| [0, 1, 2].map(|it| if it < parts { number(index, it) } else { 0 });
            let versions: Vec<[u32; 3]> = (0..3u32.pow(parts)).map(version).collect();
            for (index, &low) in versions.iter().enumerate() {
                for &high in &versions[index + 1..] {
                    for later in [(12, 9), (13, 0)] {
                        let rows = [(low, (12, 8)), (high, later)];
                        between_rows += compare(parts as usize, &rows, &versions);
                    }
                }
            }
        }
        assert!(between_rows > 0);
    }

    /// Returns how many of `versions` have a release and are no row.
    fn compare(parts: usize, rows: &[([u32; 3], (u16, u16))], versions: &[[u32; 3]]) -> usize {
        let semver = |[a, b, c]: [u32; 3]| Version::new(a.into(), b.into(), c.into());
        let ours = rows
            .iter()
            .map(|&(own, (a, b))| (semver(own), Release::new(a, b)));
        let theirs = rows
            .iter()
            .map(|&(own, (a, b))| (own, raw::Release::new(a, b)));
        let (ours, theirs) = (Vec::from_iter(ours), &*Vec::from_iter(theirs).leak());
        let mut between_rows = 0;
        for &version in versions {
            let Some(release) = release_of(&semver(version), &ours) else {
                continue;
            };
            for is_of_driver in [false, true] {
                let found = raw::known_release(parts, theirs, version, is_of_driver);
                let found = found.map(|it| Release::new(it.major, it.minor));
                assert_eq!(found, Some(release), "{version:?} in {rows:?}");
            }
            between_rows += usize::from(rows.iter().all(|row| row.0 != version));
        }
        between_rows
    }
}
