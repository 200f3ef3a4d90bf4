//! What can be told about a cubin or a fatbin before the driver reads it.
//!
//! The driver takes no length. It tells the format from the first bytes, and trusts the sizes within.

use super::bad_image;
use crate::Result;

const ELF_MAGIC: &[u8] = b"\x7fELF";
const FATBIN_MAGIC: &[u8] = &[0x50, 0xed, 0x55, 0xba];

/// Whether `image` starts as a cubin or a fatbin does.
pub(crate) fn is_binary(image: &[u8]) -> bool {
    image.starts_with(ELF_MAGIC) || image.starts_with(FATBIN_MAGIC)
}

/// Refuses all but a cubin or a fatbin that is as long as it says.
pub(crate) fn check_binary(image: &[u8]) -> Result<()> {
    let (format, stated) = if image.starts_with(ELF_MAGIC) {
        ("cubin", elf_length(image))
    } else if image.starts_with(FATBIN_MAGIC) {
        ("fatbin", fatbin_length(image))
    } else if image.is_empty() {
        return Err(bad_image(
            "the image is empty. For a cubin, compile for a real architecture, such as sm_90",
        ));
    } else {
        return Err(bad_image("the image is not a cubin, a fatbin or PTX"));
    };
    let has = image.len();
    match stated {
        Some(stated) if stated <= has as u64 => Ok(()),
        Some(stated) => Err(bad_image(&format!(
            "the {format} is cut short: it has {has} bytes, and states at least {stated}. Read or \
             build it again"
        ))),
        None => Err(bad_image(&format!(
            "the {format} of {has} bytes is cut short or damaged in its header. Read or build it again"
        ))),
    }
}

/// The little-endian number of `size` bytes at `offset`.
fn number(bytes: &[u8], offset: usize, size: usize) -> Option<u64> {
    let mut all = [0; 8];
    all[..size].copy_from_slice(bytes.get(offset..offset + size)?);
    Some(u64::from_le_bytes(all))
}

fn fatbin_length(image: &[u8]) -> Option<u64> {
    let (header, contents) = (number(image, 6, 2)?, number(image, 8, 8)?);
    if header < 16 {
        return None;
    }
    header.checked_add(contents)
}

/// Where the last table or section of a 64-bit, little-endian ELF file ends.
fn elf_length(image: &[u8]) -> Option<u64> {
    const HEADER_SIZE: u64 = 64;
    const SECTION_HEADER_SIZE: u64 = 64;
    // Program data, symbols, text and relocations. Some of CUDA's own types, such as that of shared
    // memory, have a size and no bytes in the file.
    const TYPES_WITH_BYTES: [u64; 5] = [1, 2, 3, 4, 9];

    if image.get(4..6)? != [2, 1] {
        return None;
    }
    let (segments_start, sections_start) = (number(image, 32, 8)?, number(image, 40, 8)?);
    let segments_size = number(image, 54, 2)? * number(image, 56, 2)?;
    let mut sections = number(image, 60, 2)?;
    if number(image, 58, 2)? != SECTION_HEADER_SIZE {
        return None;
    }
    if sections == 0 && sections_start != 0 {
        // A count that doesn't fit the file's header is the size of the first section.
        sections = number(image.get(usize::try_from(sections_start).ok()?..)?, 32, 8)?;
    }
    let sections_end = sections_start.checked_add(sections.checked_mul(SECTION_HEADER_SIZE)?)?;
    let segments_end = segments_start.checked_add(segments_size)?;
    let mut end = HEADER_SIZE.max(sections_end).max(segments_end);
    if end > image.len() as u64 {
        return Some(end);
    }
    let table = &image[sections_start as usize..sections_end as usize];
    for section in table.chunks_exact(SECTION_HEADER_SIZE as usize) {
        if TYPES_WITH_BYTES.contains(&number(section, 4, 4)?) {
            end = end.max(number(section, 24, 8)?.checked_add(number(section, 32, 8)?)?);
        }
    }
    Some(end)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorKind;

    fn put(image: &mut [u8], offset: usize, bytes: &[u8]) {
        image[offset..offset + bytes.len()].copy_from_slice(bytes);
    }

    /// A header, the table for one section of `kind`, and that section's 32 bytes.
    fn elf(kind: u32) -> Vec<u8> {
        let mut image = vec![0; 160];
        put(&mut image, 0, b"\x7fELF\x02\x01");
        put(&mut image, 40, &64u64.to_le_bytes());
        put(&mut image, 58, &[64, 0, 1, 0]);
        put(&mut image, 64 + 4, &kind.to_le_bytes());
        put(&mut image, 64 + 24, &128u64.to_le_bytes());
        put(&mut image, 64 + 32, &32u64.to_le_bytes());
        image
    }

    fn fatbin() -> Vec<u8> {
        let mut image = vec![0; 56];
        put(&mut image, 0, &[0x50, 0xed, 0x55, 0xba, 1, 0, 16, 0, 40]);
        image
    }

    #[test]
    fn every_shortened_image_is_refused() {
        for image in [elf(1), fatbin()] {
            check_binary(&image).unwrap();
            for length in 0..image.len() {
                let error = check_binary(&image[..length]).unwrap_err();
                assert_eq!(error.kind(), ErrorKind::Image, "{length}");
            }
        }
        let error = check_binary(&elf(1)[..150]).unwrap_err().to_string();
        assert!(
            error.contains("has 150 bytes, and states at least 160"),
            "{error}"
        );
    }

    #[test]
    fn a_section_without_bytes_needs_no_room() {
        check_binary(&elf(8)[..128]).unwrap();
    }

    #[test]
    fn sizes_that_overflow_are_refused() {
        for (mut image, offset) in [(elf(1), 32), (elf(1), 40), (elf(1), 96), (fatbin(), 8)] {
            put(&mut image, offset, &u64::MAX.to_le_bytes());
            assert!(check_binary(&image).is_err(), "{offset}");
        }
    }
}
