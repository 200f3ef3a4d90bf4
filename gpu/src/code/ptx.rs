//! What can be told about PTX from its text.

use cuspan_loader::Release;

use super::bad_image;
use crate::Result;

/// PTX without a byte order mark or final NULs. Text that the driver could take for a binary format
/// is refused.
pub(crate) fn checked_ptx(text: &str) -> Result<&str> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let text = text.trim_end_matches('\0');
    if text.as_bytes().contains(&0) {
        return Err(bad_image(
            "the PTX has a NUL in it, where the driver would stop reading",
        ));
    }
    let first = text.trim_ascii_start().as_bytes().first();
    if !matches!(first, Some(b'/' | b'.' | b'#')) || word_after(text, ".version").is_none() {
        return Err(bad_image(
            "the text is not PTX, which starts with `.version`. `Device::compile` takes CUDA C++",
        ));
    }
    Ok(text)
}

fn word_after<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    text.split_once(start)?.1.split_ascii_whitespace().next()
}

fn major_and_minor(word: &str) -> Option<(u16, u16)> {
    let (major, minor) = word.trim_end_matches(',').split_once('.')?;
    Some((major.parse().ok()?, minor.parse().ok()?))
}

/// The release that wrote `ptx`, or else the first that knows its version.
fn release_of(ptx: &str) -> Option<Release> {
    let stated = word_after(ptx, "Cuda compilation tools, release").and_then(major_and_minor);
    let (major, minor) = match stated {
        Some(release) => release,
        // PTX 8.5 served both 12.5 and 12.6.
        None => match major_and_minor(word_after(ptx, ".version")?)? {
            (8, minor @ 0..=5) => (12, minor),
            (8, minor @ 6..=8) => (12, minor + 1),
            (9, minor) => (13, minor),
            _ => return None,
        },
    };
    Some(Release::new(major, minor))
}

/// Explains why a driver of the release `driver` has refused `ptx`, or the PTX in a fatbin.
pub(crate) fn explain_newer_ptx(ptx: Option<&str>, driver: Option<Release>) -> String {
    let name = |release: Option<Release>, unknown: &str| match release {
        Some(release) => format!("CUDA {release}"),
        None => unknown.to_owned(),
    };
    let needed = name(ptx.and_then(release_of), "a newer release");
    let driver = name(driver, "an older one");
    format!(
        "the PTX is of {needed}, and the driver of {driver}. Update the driver, make the PTX with \
         the driver's release, or load a cubin, as `Device::compile` does"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_ptx_passes_as_text() {
        let ptx = "// made by hand\r\n.version 8.0\r\n";
        assert_eq!(checked_ptx(&format!("\u{feff}{ptx}\0")).unwrap(), ptx);
        for text in [
            "",
            "\x7fELF .version 8.0",
            ".version 8.0\0 more",
            "// nothing",
            "int x;",
        ] {
            assert!(checked_ptx(text).is_err(), "{text:?}");
        }
    }

    #[test]
    fn newer_ptx_is_explained_with_both_releases() {
        let explain = |ptx| explain_newer_ptx(Some(ptx), Some(Release::new(12, 4)));
        let from_nvrtc = "// Cuda compilation tools, release 12.6, V12.6.85\n.version 8.5\n";
        assert!(
            explain(from_nvrtc)
                .starts_with("the PTX is of CUDA 12.6, and the driver of CUDA 12.4.")
        );
        assert!(explain(".version 8.7\n").starts_with("the PTX is of CUDA 12.8,"));
        assert!(explain(".version 9.1\n").starts_with("the PTX is of CUDA 13.1,"));
        assert!(explain(".version 11.0\n").starts_with("the PTX is of a newer release,"));
    }
}
