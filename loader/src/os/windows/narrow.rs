//! Spells paths so that a C library, which reads them in the ANSI code page, opens the right file.

use super::wide;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::{Component, Path, PathBuf};

const CP_UTF8: u32 = 65_001;

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn GetACP() -> u32;
    fn GetShortPathNameW(long: *const u16, short: *mut u16, size: u32) -> u32;
}

/// A spelling of `path` whose UTF-8 means the same in the process's code page, if there is one.
///
/// Each name outside ASCII becomes its short name, which only a file that exists can have. The
/// other names are kept, since a library may go by the extension.
pub(crate) fn narrow(path: &Path) -> Option<PathBuf> {
    if path.as_os_str().is_ascii() || (GetACP() == CP_UTF8 && path.to_str().is_some()) {
        return Some(path.to_path_buf());
    }
    let mut spelled = PathBuf::new();
    for part in path.components() {
        spelled.push(part);
        if matches!(part, Component::Normal(name) if !name.is_ascii()) {
            let short = short_path(&spelled)?;
            spelled.set_file_name(short.file_name()?);
        }
    }
    spelled.as_os_str().is_ascii().then_some(spelled)
}

fn short_path(path: &Path) -> Option<PathBuf> {
    let long = wide(path)?;
    let mut short = vec![0; super::LONGEST_PATH as usize];
    // SAFETY: The name ends in a NUL, and the buffer has the size stated.
    let length =
        unsafe { GetShortPathNameW(long.as_ptr(), short.as_mut_ptr(), super::LONGEST_PATH) };
    match short.get(..length as usize)? {
        [] => None,
        short => Some(OsString::from_wide(short).into()),
    }
}

/// Spells a canonical folder for a compiler's `-I`.
///
/// After `\\?\`, Windows takes `/` and `..` literally, and `#include "crt/mma.h"` fails.
pub(crate) fn for_compiler(canonical: PathBuf) -> PathBuf {
    let plain = match canonical.to_str().and_then(|it| it.strip_prefix(r"\\?\")) {
        Some(rest) if rest.starts_with(r"UNC\") => format!(r"\{}", &rest[3..]).into(),
        Some(rest) if rest.get(1..2) == Some(":") => rest.into(),
        _ => canonical,
    };
    narrow(&plain).unwrap_or(plain)
}
