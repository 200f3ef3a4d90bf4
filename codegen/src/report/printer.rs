//! Lays a report out as plain text or as Markdown. Text is escaped, so it stays inside its markup.

use std::fmt::Write;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Style {
    Text,
    Markdown,
}

pub(crate) struct Printer {
    style: Style,
    text: String,
}

impl Printer {
    pub(crate) fn new(style: Style) -> Self {
        Self {
            style,
            text: String::new(),
        }
    }

    /// A heading of level 1, 2 or 3.
    pub(crate) fn heading(&mut self, level: usize, title: &str) {
        let title = self.prose(title);
        self.gap();
        let _ = match (self.style, level) {
            (Style::Markdown, _) => writeln!(self.text, "{} {title}\n", "#".repeat(level)),
            (Style::Text, 1 | 2) => {
                let rule = if level == 1 { "=" } else { "-" }.repeat(title.len());
                writeln!(self.text, "{title}\n{rule}")
            }
            (Style::Text, _) => writeln!(self.text, "{title}"),
        };
    }

    pub(crate) fn paragraph(&mut self, text: &str) {
        self.gap();
        let text = self.prose(text);
        let _ = writeln!(self.text, "{text}");
    }

    /// An entry in a list: some code, and a remark on it.
    pub(crate) fn item(&mut self, code: &str, remark: Option<&str>) {
        let code = printable(code);
        let remark = remark.map_or(String::new(), |text| format!(" ({})", self.prose(text)));
        let _ = match self.style {
            Style::Text => writeln!(self.text, "  {code}{remark}"),
            Style::Markdown if code.contains('`') => {
                let fence = fence(&code, 1);
                writeln!(self.text, "- {fence} {code} {fence}{remark}")
            }
            Style::Markdown => writeln!(self.text, "- `{code}`{remark}"),
        };
    }

    /// An entry in a list that is all prose.
    pub(crate) fn remark(&mut self, text: &str) {
        let bullet = if self.style == Style::Text { " " } else { "-" };
        let text = self.prose(text);
        let _ = writeln!(self.text, "{bullet} {text}");
    }

    /// Lines to be shown as they are. In Markdown, `language` chooses their colours.
    pub(crate) fn block(&mut self, language: &str, lines: impl IntoIterator<Item: AsRef<str>>) {
        let indent = if self.style == Style::Text { "  " } else { "" };
        let mut body = String::new();
        for line in lines {
            let line = format!("{indent}{}", printable(line.as_ref()));
            let _ = writeln!(body, "{}", line.trim_end());
        }
        if self.style == Style::Markdown {
            self.gap();
            let fence = fence(&body, 3);
            body = format!("{fence}{language}\n{body}{fence}\n");
        }
        self.text += &body;
    }

    pub(crate) fn finish(self) -> String {
        self.text
    }

    fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    fn prose(&self, text: &str) -> String {
        let mut escaped = String::new();
        for c in printable(text).chars() {
            if self.style == Style::Markdown && "\\`*_[]<>&~|".contains(c) {
                escaped.push('\\');
            }
            escaped.push(c);
        }
        escaped
    }
}

/// `text` on one line, with no control characters.
pub(crate) fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// At least `least` backticks, and more than `text` has in a row.
fn fence(text: &str, least: usize) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}
