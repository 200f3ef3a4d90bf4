//! What the committed crates say to people: their comments, and what `Debug` prints.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use crate::workspace::{SUBJECTS, root};

/// So many words in a row are a copy, and no coincidence.
const RUN: usize = 8;

/// In lower case, without punctuation and Doxygen's commands, so that neither hides a copy.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '\\' | '@');
    let words = text.split(move |c| !is_in_word(c));
    words.filter(|it| !it.is_empty() && !it.starts_with(['\\', '@']))
}

/// Every run of words in some lines of ours. Each word has a number, to make searching quick.
#[derive(Default)]
struct Runs {
    numbers: HashMap<String, u32>,
    lines: HashMap<[u32; RUN], String>,
}

impl Runs {
    fn add(&mut self, line: &str) {
        let mut numbers = Vec::new();
        for word in words(&line.replace("\\_", "_").to_lowercase()) {
            let next = self.numbers.len() as u32;
            numbers.push(*self.numbers.entry(word.into()).or_insert(next));
        }
        for run in numbers.windows(RUN) {
            self.lines.insert(run.try_into().unwrap(), line.into());
        }
    }

    /// Our lines that share a run with `text`.
    fn found_in(&self, text: &str) -> BTreeSet<&str> {
        let (mut found, mut known) = (BTreeSet::new(), Vec::new());
        for word in words(&text.to_lowercase()) {
            match self.numbers.get(word) {
                Some(&number) => known.push(number),
                None => known.clear(),
            }
            let line = known.last_chunk().and_then(|run| self.lines.get(run));
            found.extend(line.map(String::as_str));
        }
        found
    }
}

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder).into_iter();
    let paths = entries.map(|it| it.unwrap().into_path());
    paths
        .filter(|it| it.extension().is_some_and(|it| it == extension))
        .collect()
}

fn read(path: &Path) -> String {
    String::from_utf8_lossy(&std::fs::read(path).unwrap()).into()
}

#[test]
fn no_comment_has_eight_words_in_a_row_of_a_header() {
    let mut lines = BTreeSet::new();
    for file in files(&root().join("generated"), "rs") {
        let source = read(&file);
        let comments = source
            .lines()
            .filter_map(|it| it.trim().strip_prefix("/// "));
        let sentences = comments.filter(|it| !it.starts_with("[Reference]("));
        lines.extend(sentences.map(String::from));
    }
    let mut runs = Runs::default();
    lines.iter().for_each(|line| runs.add(line));

    let mut headers = BTreeSet::new();
    for subject in SUBJECTS.iter() {
        let tested = subject.tested_releases();
        for (_, release) in tested.first().into_iter().chain(tested.last()) {
            let folders = subject.include_folders(release);
            headers.extend(folders.iter().flat_map(|it| files(it, "h")));
        }
    }
    assert!(
        lines.len() > 5000 && headers.len() > 100,
        "too little was compared"
    );
    let mut copies = Vec::new();
    for header in headers {
        let found = runs.found_in(&read(&header));
        let name = header.file_name().unwrap().display();
        copies.extend(found.iter().map(|line| format!("{name}: {line}")));
    }
    assert!(copies.is_empty(), "{}", copies.join("\n"));
}

#[test]
fn a_copy_is_found_through_case_commands_and_line_breaks() {
    let mut runs = Runs::default();
    runs.add("Moves `count` small boxes from the shelf to the van.");
    let copy = "/** \\brief moves \\p count SMALL boxes\n * from the shelf, to a cart */";
    assert_eq!(runs.found_in(copy).len(), 1);
    assert_eq!(runs.found_in(&copy.replace("shelf,", "shelf and")).len(), 0);
}

#[test]
fn debug_shows_names_and_uuids_as_text() {
    let mut properties = cuspan::runtime::v13_0::cudaDeviceProp::default();
    for (place, byte) in properties.name.iter_mut().zip(b"H100\0\xff") {
        *place = *byte as _;
    }
    properties.uuid.bytes = std::array::from_fn(|index| (0x11 * index) as _);
    let common = cuspan::runtime::CommonDeviceProp::from(properties);
    for printed in [format!("{properties:?}"), format!("{common:?}")] {
        for part in [
            r#"name: "H100\x00\xff", "#,
            "bytes: 00112233-4455-6677-8899-aabbccddeeff }",
            r#"luid: "", "#,
        ] {
            assert!(printed.contains(part), "no {part} in {printed}");
        }
    }
}
