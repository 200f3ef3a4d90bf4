//! Prints rendered Rust in one style.

pub(super) fn format(source: &str) -> syn::Result<String> {
    let file = syn::parse_file(source)?;
    let printed = prettyplease::unparse(&file);
    // proc-macro2 keeps each source for error messages, and they would add up over a run.
    drop(file);
    proc_macro2::extra::invalidate_current_thread_spans();
    Ok(space_items(&printed))
}

pub(crate) fn line_at_fault<'a>(source: &'a str, error: &syn::Error) -> &'a str {
    let line = error.span().start().line.saturating_sub(1);
    source.lines().nth(line).unwrap_or_default().trim()
}

/// The word that says what the item on `line` is: `use`, `const`.
fn kind(line: &str) -> Option<&str> {
    line.split([' ', '!']).find(|word| !word.starts_with("pub"))
}

/// Puts a blank line between items, which prettyplease runs together. One-line items of a kind stay
/// together, and so do fields and statements.
fn space_items(printed: &str) -> String {
    let mut spaced = String::with_capacity(printed.len() + printed.len() / 16);
    let mut previous = "";
    for line in printed.lines() {
        let (before, now) = (previous.trim_start(), line.trim_start());
        let is_top_level = now.len() == line.len() && before.len() == previous.len();
        let has_heading = now.starts_with("///") || now.starts_with("#[");
        let is_preamble = |line: &str| line.starts_with("//!") || line.starts_with("#!");
        let apart = if is_preamble(before) {
            now.get(..2) != before.get(..2)
        } else if is_top_level && before == "};" && now.starts_with("use ") {
            // This ends an import of several lines, and another follows.
            false
        } else if is_top_level {
            before == "}" || before.ends_with(';') && (has_heading || kind(before) != kind(now))
        } else {
            previous == "    }" && has_heading
        };
        if apart {
            spaced.push('\n');
        }
        spaced.push_str(line);
        spaced.push('\n');
        previous = line;
    }
    spaced
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_are_set_apart_unless_they_are_single_lines_of_one_kind() {
        let source = "use a::A; use b::B; const C: u8 = 0;\n/// D.\nconst D: u8 = 1;";
        let printed = "use a::A;\nuse b::B;\n\nconst C: u8 = 0;\n\n/// D.\nconst D: u8 = 1;\n";
        assert_eq!(format(source).unwrap(), printed);
    }
}
