//! Lays out the files of the cases.

use std::fs;
use std::path::{Path, PathBuf};

use crate::Result;

/// A file of this package's folder `c`.
pub fn c_source(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("c").join(name)
}

/// Makes the file or the tree `from` appear as `to`, by hard links.
pub fn mirror(from: &Path, to: &Path) -> Result {
    for entry in walkdir::WalkDir::new(from) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let mut link = to.to_path_buf();
            link.extend(entry.path().strip_prefix(from)?);
            fs::create_dir_all(link.parent().unwrap_or(to))?;
            fs::hard_link(entry.path(), link)?;
        }
    }
    Ok(())
}
