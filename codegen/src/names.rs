//! C names as Rust identifiers.

/// Words that Rust reserves, and names in its prelude that a binding or item must not take.
const RESERVED: &[&str] = &[
    "Err", "None", "Ok", "Option", "Result", "Self", "Some", "_", "abstract", "as", "async",
    "await", "become", "box", "break", "const", "continue", "crate", "do", "dyn", "else", "enum",
    "extern", "false", "final", "fn", "for", "gen", "if", "impl", "in", "let", "loop", "macro",
    "match", "mod", "move", "mut", "override", "priv", "pub", "ref", "return", "self", "static",
    "struct", "super", "trait", "true", "try", "type", "typeof", "unsafe", "unsized", "use",
    "virtual", "where", "while", "yield",
];

/// `name` as an identifier. A reserved word gets a trailing underscore: `type` is `type_`.
pub fn identifier(name: &str) -> String {
    if RESERVED.contains(&name) {
        format!("{name}_")
    } else {
        name.to_owned()
    }
}

/// Names that generated code uses unqualified, beside the types that it defines.
const IN_SCOPE: &[&str] = &[
    "Clone",
    "Copy",
    "Default",
    "Send",
    "Sync",
    "Unavailable",
    "bool",
    "call",
    "core",
    "f32",
    "f64",
    "fmt",
    "i16",
    "i32",
    "i64",
    "i8",
    "isize",
    "std",
    "str",
    "sys",
    "u16",
    "u32",
    "u64",
    "u8",
    "usize",
];

/// Like [`identifier`], for an item of `sys`, which must not hide one of Rust's types either.
pub fn item(name: &str) -> String {
    let is_c_type = name.strip_prefix("c_").is_some_and(|rest| {
        let rest = rest.strip_prefix('u').unwrap_or(rest);
        ["char", "int", "long", "longlong", "schar", "short", "void"].contains(&rest)
    });
    if is_c_type || IN_SCOPE.contains(&name) {
        format!("{name}_")
    } else {
        identifier(name)
    }
}

/// `name` without the `_v2` or like at its end, if it has one.
pub(crate) fn without_version(name: &str) -> Option<&str> {
    let (base, number) = name.rsplit_once("_v")?;
    (!number.is_empty() && number.bytes().all(|b| b.is_ascii_digit())).then_some(base)
}

/// The words of `name` in lower case, split at underscores and capitals.
pub fn words(name: &str) -> Vec<String> {
    let snake = heck::ToSnakeCase::to_snake_case(name);
    snake
        .split('_')
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// Whether a parameter or field of this name may count the elements of another.
pub(crate) fn is_count(name: &str) -> bool {
    let words = words(name);
    let counts = |word: &String| {
        matches!(
            &**word,
            "count" | "num" | "nb" | "nr" | "n" | "cnt" | "len" | "length"
        )
    };
    words.iter().any(counts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_reserved_word_is_escaped() {
        for word in RESERVED {
            assert_eq!(identifier(word), format!("{word}_"));
        }
        assert_eq!(identifier("kind"), "kind");
    }

    #[test]
    fn only_a_numbered_suffix_is_a_version() {
        assert_eq!(without_version("alloc_v12"), Some("alloc"));
        assert_eq!(without_version("get_value"), None);
        assert_eq!(without_version("get_v"), None);
    }
}
