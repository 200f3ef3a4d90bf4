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

/// `1 file`, `2 files`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Up to five of `candidates` that look like `name`, best first.
pub(crate) fn similar<'a>(
    name: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Vec<&'a str> {
    let wanted = name.to_lowercase();
    let score = |candidate: &'a str| {
        let near = candidate.len().abs_diff(wanted.len()) <= 8;
        let distance = near.then(|| strsim::osa_distance(&wanted, &candidate.to_lowercase()))?;
        (distance <= (wanted.len() / 3).max(1)).then_some((distance, candidate))
    };
    let mut scored: Vec<_> = candidates.into_iter().filter_map(score).collect();
    scored.sort_unstable();
    scored.dedup();
    let best = scored.first().map_or(0, |(distance, _)| *distance);
    scored.retain(|(distance, _)| *distance <= best + 2);
    scored.into_iter().take(5).map(|(_, name)| name).collect()
}

/// `text` as Markdown that shows just that text.
pub fn markdown(text: &str) -> String {
    let mut markdown = String::new();
    push_escaped(&mut markdown, text.trim());
    markdown
}

/// As [`markdown`], but what stands between two backticks is code.
pub(crate) fn markdown_with_code(text: &str) -> String {
    if !has_whole_code(text) {
        return markdown(text);
    }
    let mut markdown = String::with_capacity(text.len());
    for (index, part) in text.trim().split('`').enumerate() {
        if index % 2 == 0 {
            push_escaped(&mut markdown, part);
        } else {
            markdown.extend(["`", part, "`"]);
        }
    }
    markdown
}

/// Whether the backticks are in pairs, each around some code. Others could open a block of code.
pub(crate) fn has_whole_code(text: &str) -> bool {
    text.matches('`').count().is_multiple_of(2) && !text.contains("``")
}

fn push_escaped(markdown: &mut String, text: &str) {
    for c in text.chars() {
        let starts_a_block = markdown.is_empty() && matches!(c, '-' | '+' | '=');
        let is_markup = matches!(
            c,
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '#' | '|' | '~' | '&' | '!'
        );
        if starts_a_block || is_markup {
            markdown.push('\\');
        }
        markdown.push(c);
    }
}

/// `a`, `a and b`, `a, b and c`.
pub(crate) fn in_a_sentence(items: &[impl AsRef<str>]) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match &items[..] {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
