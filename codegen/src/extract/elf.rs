//! Tells whether a shared library is cut short, since loading such a one kills the process.

use std::fs::File;
use std::io::Read;
use std::path::Path;

/// The magic number, then 64 bits, then little-endian.
const START: &[u8] = b"\x7fELF\x02\x01";
/// The table of segments follows the file's header, well within this.
const BYTES_READ: u64 = 1 << 16;

/// Whether `path` has all the bytes that its headers speak of. `None` if it is of another format.
pub(super) fn is_whole(path: &Path) -> Option<bool> {
    let file = File::open(path).ok()?;
    let length = file.metadata().ok()?.len();
    let mut head = Vec::new();
    file.take(BYTES_READ).read_to_end(&mut head).ok()?;
    head.starts_with(START)
        .then(|| declared_length(&head).is_some_and(|declared| declared <= length))
}

fn declared_length(head: &[u8]) -> Option<u64> {
    let number = |offset: u64, size: usize| {
        let bytes = head.get(usize::try_from(offset).ok()?..)?.get(..size)?;
        let mut padded = [0; 8];
        padded[..size].copy_from_slice(bytes);
        Some(u64::from_le_bytes(padded))
    };
    let (segments, segment_size, segment_count) = (number(32, 8)?, number(54, 2)?, number(56, 2)?);
    let (sections, section_size, section_count) = (number(40, 8)?, number(58, 2)?, number(60, 2)?);
    let mut end = sections.checked_add(section_size * section_count)?;
    for index in 0..segment_count {
        let segment = segments.checked_add(index * segment_size)?;
        // A tool that edits libraries may have moved the table to the end.
        if segment > BYTES_READ - segment_size {
            return Some(end.max(segments.checked_add(segment_size * segment_count)?));
        }
        let (offset, size) = (number(segment + 8, 8)?, number(segment + 32, 8)?);
        end = end.max(offset.checked_add(size)?);
    }
    Some(end)
}
