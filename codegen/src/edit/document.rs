//! A TOML file that a command edits, and writes back as its author saved it.

use std::path::Path;

use toml_edit::{DocumentMut, Item, TableLike, Value};

use crate::{Error, ErrorKind, Result, text};

const BOM: &str = "\u{feff}";

pub(crate) struct Document {
    pub toml: DocumentMut,
    has_bom: bool,
    has_crlf: bool,
}

impl Document {
    /// `path` starts at the project's `root`.
    pub(crate) fn read(root: &Path, path: &Path) -> Result<Self> {
        let bytes = text::read_bytes(&root.join(path))?.unwrap_or_default();
        let saved = String::from_utf8(bytes).map_err(|_| {
            Error::new(ErrorKind::Io, "the file is not UTF-8", "save it as UTF-8").in_file(path)
        })?;
        Self::parse(path, saved)
    }

    /// The file at `path`, if it holds `saved`.
    pub(crate) fn parse(path: &Path, saved: String) -> Result<Self> {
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

    pub(crate) fn normalized(&self) -> String {
        self.toml.to_string()
    }

    /// With the line ends and the byte-order mark that the file had.
    pub(crate) fn as_saved(&self) -> String {
        let line_end = if self.has_crlf { "\r\n" } else { "\n" };
        let start = if self.has_bom { BOM } else { "" };
        format!("{start}{}", self.normalized().replace('\n', line_end))
    }
}

/// Sets `key`, and keeps the comments above and beside it.
pub(crate) fn put(table: &mut dyn TableLike, key: &str, mut value: Value) {
    match table.get_mut(key) {
        Some(Item::Value(old)) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        _ => drop(table.insert(key, Item::Value(value))),
    }
}
