//! Reads the specs of a library's releases, which have most of their lines in common.

use std::path::Path;

use rustc_hash::FxHashMap;
use serde::de::DeserializeOwned;

use super::{
    Alias, Constant, Enum, Function, Record, ReleaseSpec, Skipped, Typedef, Variable, json,
};
use crate::Result;

/// Gives what [`json::read_release`] gives, but parses a line only the first time that it sees it.
#[derive(Default)]
pub(crate) struct Reader {
    functions: Parsed<Function>,
    variables: Parsed<Variable>,
    records: Parsed<Record>,
    enums: Parsed<Enum>,
    typedefs: Parsed<Typedef>,
    constants: Parsed<Constant>,
    aliases: Parsed<Alias>,
    skipped: Parsed<Skipped>,
}

/// Closes a spec that is cut off before its lists.
const EMPTY_LISTS: &str = r#", "functions": [], "variables": [], "records": [], "enums": [],
    "typedefs": [], "constants": [], "aliases": [], "skipped": []}"#;

impl Reader {
    pub(crate) fn read(&mut self, path: &Path, text: &str) -> Result<ReleaseSpec> {
        match self.read_by_lines(path, text) {
            Some(spec) => Ok(spec),
            None => json::read_release(path, text),
        }
    }

    /// There is none unless `text` is valid, and laid out just as [`json::write_release`] does it.
    fn read_by_lines(&mut self, path: &Path, text: &str) -> Option<ReleaseSpec> {
        let (head, mut rest) = text.split_at(text.find(",\n  \"functions\": [")?);
        let mut spec = json::read_release(path, &[head, EMPTY_LISTS].concat()).ok()?;
        spec.functions = self.functions.list("functions", &mut rest)?;
        spec.variables = self.variables.list("variables", &mut rest)?;
        spec.records = self.records.list("records", &mut rest)?;
        spec.enums = self.enums.list("enums", &mut rest)?;
        spec.typedefs = self.typedefs.list("typedefs", &mut rest)?;
        spec.constants = self.constants.list("constants", &mut rest)?;
        spec.aliases = self.aliases.list("aliases", &mut rest)?;
        spec.skipped = self.skipped.list("skipped", &mut rest)?;
        (rest == "\n}\n" && spec.validate().is_ok()).then_some(spec)
    }
}

/// Declarations by their text.
struct Parsed<T>(FxHashMap<String, T>);

impl<T> Default for Parsed<T> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<T: Clone + DeserializeOwned> Parsed<T> {
    /// Takes the list `key` off the front of `rest`.
    fn list(&mut self, key: &str, rest: &mut &str) -> Option<Vec<T>> {
        let lines = take_lines(key, rest)?;
        let mut items = Vec::with_capacity(lines.len());
        for line in lines {
            if let Some(item) = self.0.get(line) {
                items.push(item.clone());
            } else {
                let item: T = serde_json::from_str(line).ok()?;
                self.0.insert(line.into(), item.clone());
                items.push(item);
            }
        }
        Some(items)
    }
}

/// Takes the list `key` off the front of `rest`, and gives the text of each element.
fn take_lines<'a>(key: &str, rest: &mut &'a str) -> Option<Vec<&'a str>> {
    let mut text = rest.strip_prefix(&format!(",\n  \"{key}\": ["))?;
    let mut lines = Vec::new();
    if let Some(after) = text.strip_prefix(']') {
        *rest = after;
        return Some(lines);
    }
    loop {
        text = text.strip_prefix("\n    ")?;
        let line;
        (line, text) = text.split_at(memchr::memchr(b'\n', text.as_bytes())?);
        let Some(element) = line.strip_suffix(',') else {
            lines.push(line);
            *rest = text.strip_prefix("\n  ]")?;
            return Some(lines);
        };
        lines.push(element);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A spec with two typedefs, the second of which is `second`.
    fn spec_text(second: &str) -> String {
        let head =
            r#"{"schema": 1, "library": "z", "release": "1.0", "update": "1.0", "inputs": """#;
        let first = r#"{"name": "a", "type": {"builtin": "int"}}"#;
        let lists = r#""typedefs": [FIRST, {"name": "b", "type": "void"}]"#.replace("FIRST", first);
        let text = head.to_owned() + &EMPTY_LISTS.replace(r#""typedefs": []"#, &lists);
        let spec = json::read_release(Path::new(""), &text).unwrap();
        json::write_release(&spec).replace(r#""void""#, second)
    }

    #[test]
    fn what_the_generator_writes_is_read_by_lines() {
        let (mut reader, path) = (Reader::default(), Path::new("1.0.json"));
        for second in [r#""void""#, r#"{"typedef": "a"}"#] {
            let text = spec_text(second);
            let whole = json::read_release(path, &text).unwrap();
            assert_eq!(reader.read_by_lines(path, &text), Some(whole));
        }
        assert_eq!(reader.typedefs.0.len(), 3);
    }

    #[test]
    fn any_damage_has_the_result_that_it_has_in_a_file_read_whole() {
        let (mut reader, path) = (Reader::default(), Path::new("1.0.json"));
        let text = spec_text(r#"{"typedef": "a"}"#);
        reader.read(path, &text).unwrap();
        for index in 0..text.len() {
            for other in ["", ",", "\n", "c", "]"] {
                let damaged = [&text[..index], other, &text[index + 1..]].concat();
                let shown = |result: Result<ReleaseSpec>| result.map_err(|it| it.to_string());
                let whole = shown(json::read_release(path, &damaged));
                assert_eq!(shown(reader.read(path, &damaged)), whole, "{damaged}");
            }
        }
    }
}
