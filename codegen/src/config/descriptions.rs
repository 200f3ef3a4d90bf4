//! `specs/<lib>/docs.toml`: what a library's functions and values mean, in words.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::text::is_line;
use super::{Line, Schema};
use crate::checked::checked_string;
use crate::text::has_whole_code;

/// In all tables but `words` and `methods`, a key is one name or several with spaces between, and a
/// name may have `{family}` in it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DescriptionsFile {
    #[expect(dead_code, reason = "it parses only if this program reads that format")]
    schema: Schema,
    /// For each family, its words as names have them, and what each means in a sentence.
    #[serde(default)]
    pub words: BTreeMap<String, Family>,
    #[serde(default)]
    pub functions: BTreeMap<String, Prose>,
    /// By `Type::method`, where the function's own sentence does not fit.
    #[serde(default)]
    pub methods: BTreeMap<String, Prose>,
    /// Enumerators and constants.
    #[serde(default)]
    pub values: BTreeMap<String, Prose>,
    /// Lines of `# Safety`. These names may also have `*` and `?`.
    #[serde(default)]
    pub safety: BTreeMap<String, Prose>,
    #[serde(default)]
    pub freed_by: BTreeMap<String, Line>,
    #[serde(default)]
    pub replaced_by: BTreeMap<String, Line>,
}

pub(crate) type Family = BTreeMap<String, Phrase>;

checked_string!(
    /// Sentences, in which only `code` has a meaning as Markdown.
    Prose,
    |text| is_line(text) && has_whole_code(text),
    "one line of text, with its backticks in pairs around code"
);

checked_string!(
    /// Part of a sentence, or nothing.
    Phrase,
    |text| text.trim_matches(' ').is_empty() || is_line(text) && has_whole_code(text),
    "text on one line, with its backticks in pairs around code"
);
