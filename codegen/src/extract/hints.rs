//! Finds the parameters that a header's comments describe as arrays. Only reports use this.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::comments::Comments;
use crate::config::{Headers, Pattern};
use crate::spec::Name;
use crate::text;

/// Words by which a comment says that a pointer leads to several values.
const OF_ARRAYS: [&str; 6] = ["array", "arrays", "list", "entries", "elements", "vector"];

/// The text of one release's headers of a library.
pub(crate) struct HeaderTexts(Vec<Vec<u8>>);

impl HeaderTexts {
    /// Reads the headers that `folders` have. One that is not there gives no hint.
    pub(crate) fn read(headers: &Headers, folders: &[PathBuf]) -> Self {
        let mut paths = BTreeSet::new();
        for folder in folders {
            paths.extend(headers.include.iter().map(|name| folder.join(&**name)));
            let files = walkdir::WalkDir::new(folder).max_depth(1).into_iter();
            let is_own = |file: &walkdir::DirEntry| {
                let name = file.file_name().to_string_lossy();
                Pattern::any_matches(headers.own.as_deref().unwrap_or_default(), &name)
            };
            paths.extend(files.flatten().filter(is_own).map(|it| it.into_path()));
        }
        let texts = paths.iter().filter_map(|it| text::read_bytes(it).ok()?);
        Self(texts.collect())
    }

    /// Whether a sentence of the comment on `function` has both `parameter` and a word for an array.
    pub(crate) fn calls_an_array(&self, function: &Name, parameter: &Name) -> bool {
        // A header may declare `thing_v2` as `thing`, and rename it with a macro.
        let names = [Some(&**function), crate::names::without_version(function)];
        let comment = names.into_iter().flatten().find_map(|name| {
            let mut texts = self.0.iter();
            texts.find_map(|text| Comments::scan(text).on_function(name))
        });
        comment.is_some_and(|it| speaks_of_array(&String::from_utf8_lossy(it), parameter))
    }
}

fn speaks_of_array(comment: &str, parameter: &str) -> bool {
    let sentences = comment
        .split(". ")
        .flat_map(|it| it.split(".\n"))
        .flat_map(|it| it.split("\\param"))
        .flat_map(|it| it.split("@param"));
    sentences.into_iter().any(|sentence| {
        let words = || sentence.split(|c: char| !c.is_alphanumeric() && c != '_');
        words().any(|word| word == parameter)
            && words().any(|word| OF_ARRAYS.contains(&&*word.to_lowercase()))
    })
}
