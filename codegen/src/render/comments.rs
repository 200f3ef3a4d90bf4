//! Takes doc comments out of Rust source before it is parsed, and puts them back once it is printed.
//!
//! To syn each line of a comment is an attribute with a string to escape and parse, and to
//! prettyplease it is a line to copy. So a run of lines travels as one short line with its number.

use std::fmt::Write;

/// Begins the line that stands for a run.
const STAND_IN: &str = "///@";

/// Runs of `///` lines. The lines of a run have one indentation, which is left out here.
pub(super) struct Comments<'a>(Vec<Vec<&'a str>>);

impl<'a> Comments<'a> {
    /// `source` with a stand-in for each run, and the runs. There is none if `source` has text
    /// that could be taken for a stand-in.
    pub(super) fn take_out(source: &'a str) -> Option<(String, Self)> {
        if source.contains(STAND_IN) {
            return None;
        }
        let mut rest = String::with_capacity(source.len());
        let mut runs: Vec<Vec<&str>> = Vec::new();
        let mut open_indentation = None;
        for line in source.split_inclusive('\n') {
            let Some((indentation, comment)) = plain_comment(line) else {
                rest.push_str(line);
                open_indentation = None;
                continue;
            };
            match runs.last_mut() {
                Some(run) if open_indentation == Some(indentation) => run.push(comment),
                _ => {
                    let _ = writeln!(rest, "{indentation}{STAND_IN}{}", runs.len());
                    runs.push(vec![comment]);
                    open_indentation = Some(indentation);
                }
            }
        }
        Some((rest, Self(runs)))
    }

    /// `printed` with the runs in place of their stand-ins. There is none unless each stand-in is
    /// still a line of its own, which one within a macro's arguments may not be.
    pub(super) fn put_back(&self, printed: &str) -> Option<String> {
        let mut whole = String::with_capacity(2 * printed.len());
        let mut runs = self.0.iter().enumerate();
        for line in printed.split_inclusive('\n') {
            let (indentation, text) = split_indentation(line);
            let Some(number) = text.strip_prefix(STAND_IN) else {
                whole.push_str(line);
                continue;
            };
            let (index, run) = runs.next()?;
            if number.trim_end().parse() != Ok(index) {
                return None;
            }
            for comment in run {
                whole.push_str(indentation);
                whole.push_str(comment);
            }
        }
        runs.next().is_none().then_some(whole)
    }
}

fn split_indentation(line: &str) -> (&str, &str) {
    line.split_at(line.len() - line.trim_start_matches(' ').len())
}

/// The indentation and the rest of a line that is a doc comment, and would be printed as it is.
fn plain_comment(line: &str) -> Option<(&str, &str)> {
    let (indentation, comment) = split_indentation(line);
    let text = comment.strip_prefix("///")?.strip_suffix('\n')?;
    // Four slashes begin a comment that is dropped, and spaces at the end are trimmed. The line
    // may also be within a string or a block comment, which it must then neither end nor escape.
    let is_plain = !text.starts_with('/')
        && !text.ends_with(' ')
        && memchr::memchr3(b'"', b'\\', b'\r', text.as_bytes()).is_none()
        && !text.contains("*/");
    is_plain.then_some((indentation, comment))
}
