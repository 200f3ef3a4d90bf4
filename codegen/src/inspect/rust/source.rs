//! Parses Rust source without letting it overflow the stack.
//!
//! syn recurses on brackets, but also on runs without any (`!!!x`, `a + b + c`, `A<B<C>>`). So a
//! file is measured first, and parsed on a stack that holds whatever passes.

use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};

use crate::{Error, ErrorKind, Result, limits};

/// An unoptimised syn takes up to 55 KiB for each token of a type. This is address space, of which
/// only the part in use takes memory.
const STACK_BYTES: usize = limits::STATEMENT_TOKENS.most as usize * (96 << 10);

/// Runs `work` on threads whose stacks can parse, walk and drop any tree that [`parse`] returns.
pub(crate) fn with_stack<T: Send>(
    most_threads: usize,
    work: impl FnOnce() -> Result<T> + Send,
) -> Result<T> {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(rayon::current_num_threads().min(most_threads))
        .stack_size(STACK_BYTES)
        .build();
    let failed = |cause| {
        let what = format!("cannot start a thread: {cause}");
        Error::new(ErrorKind::Io, what, "raise the limit on memory or threads")
    };
    pool.map_err(failed)?.install(work)
}

/// Parses `text`, the content of `path`. Call it within [`with_stack`].
pub(crate) fn parse(path: &Path, text: &str) -> Result<syn::File> {
    let place = |error: Error, span: Span| {
        let start = span.start();
        error.at(path, Some(start.line), Some(start.column + 1))
    };
    let not_rust = |cause: &str, span| {
        let what = format!("this is not Rust: {cause}");
        let remedy = "correct it, or name only the files that compile";
        place(Error::new(ErrorKind::Source, what, remedy), span)
    };
    let has_shebang = text
        .strip_prefix("#!")
        .is_some_and(|rest| !rest.trim_start().starts_with('['));
    let text = match has_shebang {
        true => &text[text.find('\n').unwrap_or(text.len())..],
        false => text,
    };
    let tokens = text.parse::<TokenStream>().map_err(|cause| {
        let what = "a bracket, quote or comment is not closed, or a character is out of place";
        not_rust(what, cause.span())
    })?;
    height(tokens.clone(), 0).map_err(|(limit, span)| place(limit.error(), span))?;
    syn::parse2(tokens).map_err(|cause| not_rust(&cause.to_string(), cause.span()))
}

/// A bound on the height of any syntax tree of `tokens`: one level for each token of a statement.
fn height(tokens: TokenStream, depth: u64) -> Result<u64, (limits::Limit, Span)> {
    let (mut highest, mut length, mut inner) = (0, 0, 0);
    // A comma ends a run, unless it may be within generic arguments or a closure's parameters.
    let (mut angles, mut bar) = (Vec::new(), 0);
    let (mut last_mark, mut after_brace) = (' ', false);
    for token in tokens {
        let mark = match &token {
            TokenTree::Punct(punct) => punct.as_char(),
            _ => ' ',
        };
        let starts_statement = match &token {
            TokenTree::Ident(word) => after_brace && word != "else" && word != "as" && word != "in",
            _ => mark == ';' || (last_mark, mark) == ('=', '>') || after_brace && mark == '#',
        };
        if starts_statement {
            (length, inner, bar) = (0, 0, 0);
            angles.clear();
        }
        let is_attribute = mark == '#' || last_mark == '#';
        length += u64::from(!is_attribute);
        match mark {
            '<' => angles.push(length),
            '>' if last_mark != '-' => drop(angles.pop()),
            '|' => bar = length,
            ',' => length = bar.max(angles.last().copied().unwrap_or(0)),
            _ => {}
        }
        after_brace = false;
        if let TokenTree::Group(group) = &token {
            if depth >= limits::SOURCE_DEPTH.most {
                return Err((limits::SOURCE_DEPTH, group.span_open()));
            }
            inner = inner.max(height(group.stream(), depth + 1)?);
            after_brace = group.delimiter() == Delimiter::Brace;
        }
        highest = highest.max(length + inner);
        if highest > limits::STATEMENT_TOKENS.most {
            return Err((limits::STATEMENT_TOKENS, token.span()));
        }
        last_mark = if (last_mark, mark) == ('#', '!') {
            '#'
        } else {
            mark
        };
    }
    Ok(highest)
}

/// The folders from which a module's `mod name;` items are found.
#[derive(Clone)]
pub(crate) struct Folders {
    /// Holds `name.rs` or `name/mod.rs`.
    children: PathBuf,
    /// What a `#[path]` starts from.
    explicit: PathBuf,
}

impl Folders {
    /// For a crate's root, a `mod.rs`, or a file named by `#[path]`.
    pub(crate) fn beside(file: &Path) -> Self {
        let folder = file.parent().unwrap_or(file);
        Self {
            children: folder.into(),
            explicit: folder.into(),
        }
    }

    /// For the content of `mod name { .. }`, with its `#[path]`, if any.
    pub(crate) fn inside(&self, module: &syn::Ident, path: Option<&str>) -> Self {
        let folder = match path {
            Some(path) => self.explicit.join(path),
            None => self.children.join(name(module)),
        };
        Self {
            children: folder.clone(),
            explicit: folder,
        }
    }

    /// The files that `mod name;` may be in, each with the folders for its own modules.
    pub(crate) fn files(&self, module: &syn::Ident, path: Option<&str>) -> Vec<(PathBuf, Self)> {
        let owner = |file: PathBuf| (file.clone(), Self::beside(&file));
        if let Some(path) = path {
            return vec![owner(self.explicit.join(path))];
        }
        let folder = self.children.join(name(module));
        let named = Self {
            children: folder.clone(),
            explicit: self.children.clone(),
        };
        vec![
            (folder.with_extension("rs"), named),
            owner(folder.join("mod.rs")),
        ]
    }
}

/// What `meta` says if it is `path = ".."`.
pub(crate) fn path_in(meta: &syn::Meta) -> Option<String> {
    let pair = meta.require_name_value().ok()?;
    match &pair.value {
        syn::Expr::Lit(syn::ExprLit {
            lit: syn::Lit::Str(path),
            ..
        }) if pair.path.is_ident("path") => Some(path.value()),
        _ => None,
    }
}

/// The list in an attribute such as `derive(..)`.
pub(crate) fn arguments(meta: &syn::Meta) -> Vec<syn::Meta> {
    let parser = syn::punctuated::Punctuated::<syn::Meta, syn::Token![,]>::parse_terminated;
    let parsed = meta
        .require_list()
        .and_then(|it| it.parse_args_with(parser));
    parsed.into_iter().flatten().collect()
}

/// `ident` without an `r#`.
pub(crate) fn name(ident: &syn::Ident) -> String {
    syn::ext::IdentExt::unraw(ident).to_string()
}

/// The names in `path`. A leading `::` is an empty first name.
pub(crate) fn segments(path: &syn::Path) -> Vec<String> {
    let names = path.segments.iter().map(|segment| name(&segment.ident));
    let start = path.leading_colon.map(|_| String::new());
    start.into_iter().chain(names).collect()
}
