//! Maps a library's own version, such as cuFile 1.14, to the release that it came with.

use crate::profile::OwnVersions;
use crate::version::Release;
use std::cmp::Ordering;

/// Where a version falls in a table of own versions.
pub(super) enum Place {
    /// It is a row of the table.
    Exact(Release),
    /// It is no row, but the rows around it leave only this release.
    Within(Release),
    /// It is in no known release. This is a guess: the release next to the nearest row.
    Outside(Release),
    Nowhere,
}

/// A driver's branch covers this many numbers: 570 on Linux is 571 to 573 on Windows.
const BRANCH_WIDTH: u32 = 5;

/// Where the version `numbers` falls in the table.
///
/// A row is the last version of its release: with the rows 1.9 for CUDA 12.4 and 1.14 for 12.9,
/// version 1.10 is within 12.9, and 1.15 is outside. For a library that comes with the driver, a
/// row is the first number of a branch instead: with the row 570 for 12.8, 572 is within 12.8.
pub(super) fn place(own: &OwnVersions, numbers: [u32; 3], is_of_driver: bool) -> Place {
    let parts = own.parts.clamp(1, 3);
    let has_branches = is_of_driver && parts == 1;
    // How many of the numbers that count are those of `version`, from the first on.
    let shared = |version: &[u32; 3]| {
        let pairs = numbers.iter().zip(version).take(parts);
        pairs.take_while(|(ours, theirs)| ours == theirs).count()
    };
    let (mut below, mut above) = (None, None);
    for row @ (version, release) in own.table {
        if shared(version) == parts {
            return Place::Exact(*release);
        }
        if *version > numbers {
            above = Some(row);
            break;
        }
        below = Some(row);
    }
    let after = |it: &Release| Place::Outside(Release::new(it.major, it.minor.saturating_add(1)));
    match (below, above) {
        (None, None) => Place::Nowhere,
        (None, Some((version, first))) => {
            let is_other_major = parts > 1 && numbers[0] != version[0];
            Place::Outside(match first.minor {
                minor @ 1.. if !is_other_major => Release::new(first.major, minor - 1),
                _ => Release::new(first.major.saturating_sub(1), 9),
            })
        }
        (Some((version, release)), _) if has_branches && numbers[0] - version[0] < BRANCH_WIDTH => {
            Place::Within(*release)
        }
        (Some((_, release)), Some(_)) if has_branches => Place::Outside(*release),
        (Some((version, last)), None) if !has_branches && numbers[0] != version[0] => {
            Place::Outside(Release::new(last.major.saturating_add(1), 0))
        }
        (Some((_, last)), None) => after(last),
        (Some((_, earlier)), Some((_, later))) if earlier.major == later.major => {
            Place::Within(*later)
        }
        // Between two majors, the version belongs with the row that it starts like: cuFFT 11.4.2
        // with 11.4.1 and not with 12.0.0, but cuBLAS 13.0 with 13.1 and not with 12.9.
        (Some((low, earlier)), Some((high, later))) => match shared(low).cmp(&shared(high)) {
            Ordering::Less => Place::Within(*later),
            Ordering::Equal => Place::Nowhere,
            Ordering::Greater => after(earlier),
        },
    }
}

/// The release that `table` leaves for the version `numbers`, if the loader is sure of one. The
/// generator has the same rule for `abi check`, and tests it against this.
pub fn known_release(
    parts: usize,
    table: &'static [([u32; 3], Release)],
    numbers: [u32; 3],
    is_of_driver: bool,
) -> Option<Release> {
    match place(&OwnVersions { parts, table }, numbers, is_of_driver) {
        Place::Exact(release) | Place::Within(release) => Some(release),
        Place::Outside(_) | Place::Nowhere => None,
    }
}
