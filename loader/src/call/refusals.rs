//! Checks text with which a library would end the process.

use super::{Name, bad};
use crate::{BadArgument, BadArgumentKind};

/// The greatest depth of source text. `BadArgumentKind::TooDeep` states it too.
const MOST_DEPTH: usize = 100_000;

/// Checks that no option is one of `words`, or passes one on, as `-Xouter=-word` does.
#[inline]
pub fn without_words(
    function: Name,
    parameter: Name,
    options: &[&str],
    words: &[&str],
) -> Result<(), BadArgument> {
    let is_separator = |c: char| matches!(c, '=' | ',' | '"' | '\'') || c.is_whitespace();
    let mut parts = options.iter().flat_map(|it| it.split(is_separator));
    if parts.any(|part| words.iter().any(|word| part.starts_with(word))) {
        return bad(function, parameter, BadArgumentKind::FatalOption);
    }
    Ok(())
}

/// Checks that in each option that starts with `start`, the first number is in `least..=most`.
#[inline]
pub fn option_in_range(
    function: Name,
    parameter: Name,
    options: &[&str],
    start: &str,
    least: u64,
    most: u64,
) -> Result<(), BadArgument> {
    for value in options.iter().filter_map(|it| it.strip_prefix(start)) {
        let mut runs = value.split(|c: char| !c.is_ascii_digit());
        let number = runs.find(|it| !it.is_empty()).map(str::parse::<u64>);
        if number.is_some_and(|it| !it.is_ok_and(|it| (least..=most).contains(&it))) {
            return bad(function, parameter, BadArgumentKind::OptionOutOfRange);
        }
    }
    Ok(())
}

/// Checks that no text of C or C++ is too deep for the stack that a compiler is given.
#[inline]
pub fn shallow(function: Name, parameter: Name, texts: &[&str]) -> Result<(), BadArgument> {
    if texts.iter().any(|it| is_deeper(it.as_bytes(), MOST_DEPTH)) {
        return bad(function, parameter, BadArgumentKind::TooDeep);
    }
    Ok(())
}

/// The depth at a place is the number of operators and opening brackets before it, in the expressions
/// that it is within. Each may be a level of the compiler's tree.
#[inline]
fn is_deeper(mut text: &[u8], most: usize) -> bool {
    if text.len() <= most {
        return false;
    }
    let mut depth = 0;
    // The depth just within each bracket that is open.
    let mut open: Vec<usize> = Vec::new();
    // In a directive, the depth and the number of open brackets before it.
    let mut before_directive = None;
    while let [first, rest @ ..] = text {
        text = rest;
        match (first, rest) {
            (b'/', [b'/', ..]) => text = from(rest, b"\n"),
            (b'/', [b'*', rest @ ..]) => text = from(rest, b"*/").get(2..).unwrap_or_default(),
            (b'"' | b'\'', _) => text = after_literal(rest, *first),
            // A digit separator opens no literal.
            (b'0'..=b'9', [b'\'', rest @ ..]) | (b'\\', [b'\n', rest @ ..]) => text = rest,
            (b'#', _) => before_directive = before_directive.or(Some((depth, open.len()))),
            (b'\n', _) => {
                if let Some((old_depth, brackets)) = before_directive.take() {
                    depth = old_depth;
                    open.truncate(brackets);
                }
            }
            (b'(' | b'[' | b'{', _) => {
                depth += 1;
                open.push(depth);
            }
            (b')' | b']', _) => depth = open.pop().unwrap_or(0),
            (b'}', _) => {
                open.pop();
                depth = open.last().copied().unwrap_or(0);
            }
            (b',' | b';', _) => depth = open.last().copied().unwrap_or(0),
            _ if b"+-*/%&|^~!<>=?:.".contains(first) => depth += 1,
            _ => {}
        }
        if depth > most {
            return true;
        }
    }
    false
}

/// The text from the first `mark` on.
#[inline]
fn from<'a>(text: &'a [u8], mark: &[u8]) -> &'a [u8] {
    let start = text.windows(mark.len()).position(|it| it == mark);
    &text[start.unwrap_or(text.len())..]
}

/// The text after the closing `quote`. A stray one, as in an `#error`, reaches to the line's end.
#[inline]
fn after_literal(mut text: &[u8], quote: u8) -> &[u8] {
    loop {
        text = match text {
            [] | [b'\n', ..] => return text,
            [first, rest @ ..] if *first == quote => return rest,
            [b'\\', _, rest @ ..] | [_, rest @ ..] => rest,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_deep(piece: &str) -> bool {
        is_deeper(piece.repeat(21).as_bytes(), 20)
    }

    #[test]
    fn nests_and_chains_are_deep() {
        for piece in ["(", "{", "(x + ", "!", "x + ", "a ? b : ", "(int)", "1'0+"] {
            assert!(is_deep(piece), "{piece}");
        }
        assert!(is_deep("f(a, "));
    }

    #[test]
    fn long_text_is_not_deep() {
        for piece in [
            "x[0] = -1;",
            "-1.5, ",
            "void f() { g(); }",
            "#define A (1 << 3)\n",
            "#define OPEN \\\n {\n",
            "// ((( it's\n",
            "/* ((( */",
            r#""((\"(" "#,
            "'(' ",
        ] {
            assert!(!is_deep(piece), "{piece}");
        }
    }

    #[test]
    fn a_word_is_found_within_an_option_but_not_within_a_path() {
        let passes = |option| without_words("f", "options", &[option], &["-Xopt"]).is_ok();
        assert!(!passes("-Xopt") && !passes("-Xnvvm=-Xopt") && !passes("-Xnvvm=-g,-Xopt"));
        assert!(passes("-I/my-Xopt") && passes("-Xptxas=-v"));
    }

    #[test]
    fn a_number_is_read_as_a_whole() {
        let passes = |option| option_in_range("f", "options", &[option], "-arch=", 10, 999).is_ok();
        for option in ["-arch=sm_10", "-arch=sm_100f", "-arch=native", "-O1"] {
            assert!(passes(option), "{option}");
        }
        for option in [
            "-arch=sm_9",
            "-arch=sm_+01",
            "-arch=sm_18446744073709551696",
        ] {
            assert!(!passes(option), "{option}");
        }
    }
}
