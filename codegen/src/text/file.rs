//! Reads text files as people save them: with or without a BOM, with LF or CRLF line ends.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::{Error, ErrorKind, Result, limits};

/// `text` without a byte-order mark, and with LF line ends.
pub fn normalize(text: String) -> String {
    let body = text.strip_prefix('\u{feff}').unwrap_or(&text);
    if body.contains('\r') {
        body.replace("\r\n", "\n")
    } else if body.len() < text.len() {
        body.to_owned()
    } else {
        text
    }
}

/// The bytes of the file at `path`, or `None` if there is no such file.
pub(crate) fn read_bytes(path: &Path) -> Result<Option<Vec<u8>>> {
    let failed = |cause| Error::io("read", path, &cause);
    let metadata = match path.metadata() {
        Err(cause) if cause.kind() == std::io::ErrorKind::NotFound => return Ok(None),
        other => other.map_err(failed)?,
    };
    if !metadata.is_file() {
        let remedy = "move it away, and put the file there";
        return Err(Error::new(ErrorKind::Io, "this is not a file", remedy).in_file(path));
    }
    limits::FILE_BYTES
        .check(metadata.len())
        .map_err(|error| error.in_file(path))?;
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|mut file| file.read_to_end(&mut bytes))
        .map_err(failed)?;
    Ok(Some(bytes))
}

/// The normalized text of the file at `path`, or `None` if there is no such file.
pub(crate) fn read_optional(path: &Path) -> Result<Option<String>> {
    let decode = |bytes| match String::from_utf8(bytes) {
        Ok(text) => Ok(normalize(text)),
        Err(cause) => {
            let valid = cause.utf8_error().valid_up_to();
            let text = String::from_utf8_lossy(cause.as_bytes());
            let error = Error::new(ErrorKind::Io, "the file is not UTF-8", "save it as UTF-8");
            Err(error.at_offset(path, &text, valid))
        }
    };
    read_bytes(path)?.map(decode).transpose()
}

/// The normalized text of the file at `path`.
pub fn read(path: &Path) -> Result<String> {
    let missing = || Error::io("read", path, &std::io::ErrorKind::NotFound.into());
    read_optional(path)?.ok_or_else(missing)
}

/// Like [`read_optional`], for a file whose stray bytes are no reason to stop.
pub(crate) fn read_lossy(path: &Path) -> Result<Option<String>> {
    let decode = |bytes| {
        String::from_utf8(bytes)
            .unwrap_or_else(|cause| String::from_utf8_lossy(cause.as_bytes()).into_owned())
    };
    Ok(read_bytes(path)?.map(decode).map(normalize))
}

/// `path` with forward slashes, as it is written in reports and files on every platform.
pub fn slashed(path: &Path) -> String {
    let text = path.to_string_lossy();
    text.replace(std::path::MAIN_SEPARATOR, "/")
}
