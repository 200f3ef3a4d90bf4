//! Escapes plain text for Markdown.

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
