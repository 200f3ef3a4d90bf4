//! A TOML file that a command edits, and writes back as its author saved it.

use std::path::Path;

use toml_edit::DocumentMut;

use crate::{Error, ErrorKind, Result, text};

const BOM: &str = "\u{feff}";

pub(super) struct Document {
    pub toml: DocumentMut,
    has_bom: bool,
    has_crlf: bool,
}

impl Document {
    /// `path` starts at the project's `root`.
    pub(super) fn read(root: &Path, path: &Path) -> Result<Self> {
        let bytes = text::read_bytes(&root.join(path))?.unwrap_or_default();
        Self::parse(path, String::from_utf8_lossy(&bytes).into_owned())
    }

    /// The file at `path`, if it holds `saved`.
    pub(super) fn parse(path: &Path, saved: String) -> Result<Self> {
        let (has_bom, has_crlf) = (saved.starts_with(BOM), saved.contains("\r\n"));
        let toml = text::normalize(saved).parse::<DocumentMut>();
        let toml = toml.map_err(|cause| {
            Error::new(ErrorKind::Config, cause.message(), "correct the file").in_file(path)
        })?;
        Ok(Self {
            toml,
            has_bom,
            has_crlf,
        })
    }

    pub(super) fn normalized(&self) -> String {
        self.toml.to_string()
    }

    /// With the line ends and the byte-order mark that the file had.
    pub(super) fn as_saved(&self) -> String {
        let line_end = if self.has_crlf { "\r\n" } else { "\n" };
        let start = if self.has_bom { BOM } else { "" };
        format!("{start}{}", self.normalized().replace('\n', line_end))
    }
}
