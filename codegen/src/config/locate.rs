//! Finds an entry in the text of a TOML file, so that an error can point at it.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// The offset in `source` of the entry that `words` lead to, or of the last one that is there.
///
/// Each word is a key or a string, at any depth below the word before it: `["skip", "cuInit"]`
/// finds `"cuInit"` in the `names` of one of the exceptions under `skip`.
pub fn locate(source: &str, words: &[&str]) -> Option<usize> {
    let root = DeValue::Table(DeTable::parse(source).ok()?.into_inner());
    let (mut within, mut offset) = (&root, None);
    for word in words {
        let Some(found) = find(within, word) else {
            break;
        };
        (within, offset) = (found.value, Some(found.span.start));
    }
    offset
}

struct Found<'v, 's> {
    span: Range<usize>,
    value: &'v DeValue<'s>,
}

/// A key of `value` itself wins over anything deeper.
fn find<'v, 's>(value: &'v DeValue<'s>, word: &str) -> Option<Found<'v, 's>> {
    let in_child = |child: &'v Spanned<DeValue<'s>>| match child.get_ref() {
        value @ DeValue::String(text) if text == word => Some(Found {
            span: child.span(),
            value,
        }),
        value => find(value, word),
    };
    match value {
        DeValue::Table(table) => match table.iter().find(|(key, _)| key.get_ref() == word) {
            Some((key, child)) => Some(Found {
                span: key.span(),
                value: child.get_ref(),
            }),
            None => table.values().find_map(in_child),
        },
        DeValue::Array(items) => items.iter().find_map(in_child),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::locate;

    const SOURCE: &str = r#"
[wrappers]
safe = ["thingOpen"] # thingOpen
skip = [{ names = ["thingClose"], reason = "why" }]
[wrappers.parameters]
thingOpen = { size = "out" }
"#;

    fn line_of(words: &[&str]) -> Option<usize> {
        locate(SOURCE, words).map(|offset| SOURCE[..offset].matches('\n').count())
    }

    #[test]
    fn finds_the_entry_and_not_the_first_mention() {
        assert_eq!(line_of(&["wrappers", "safe", "thingOpen"]), Some(2));
        assert_eq!(line_of(&["wrappers", "parameters", "thingOpen"]), Some(5));
        assert_eq!(line_of(&["skip", "thingClose"]), Some(3));
    }

    #[test]
    fn a_missing_entry_is_placed_at_its_table() {
        assert_eq!(line_of(&["wrappers", "parameters", "other"]), Some(4));
        assert_eq!(line_of(&["types"]), None);
    }
}
