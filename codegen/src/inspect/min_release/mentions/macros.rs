//! Reads a macro's tokens: as Rust where they parse, and else as a row of names.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::visit::Visit;
use syn::{Expr, Token};

use super::Walker;
use crate::inspect::rust::source::name;

/// Macros in which each pair of braces holds the code for one `cfg`.
const CHOOSERS: [&str; 3] = ["cfg_if", "cfg_select", "cfg_match"];

fn is_mark(token: Option<&TokenTree>, mark: char) -> bool {
    matches!(token, Some(TokenTree::Punct(it)) if it.as_char() == mark)
}

/// Whether `group` is like `[<get_ $name>]`, which `paste!` and its kin join into one name.
fn is_pasted_name(group: &Group) -> bool {
    group.delimiter() == Delimiter::Bracket
        && is_mark(group.stream().into_iter().next().as_ref(), '<')
        && is_mark(group.stream().into_iter().last().as_ref(), '>')
}

impl Walker<'_> {
    /// Reads an attribute's arguments, and the paths in its strings: `default = "gpu::count"`.
    pub(super) fn read_attribute(&mut self, tokens: TokenStream) {
        self.read_quoted_paths(tokens.clone());
        self.scan(tokens);
    }

    fn read_quoted_paths(&mut self, tokens: TokenStream) {
        for token in tokens {
            if let TokenTree::Group(group) = token {
                self.read_quoted_paths(group.stream());
            } else if let Ok(text) = syn::parse2::<syn::LitStr>(token.into())
                && (text.value().chars()).all(|c| c.is_alphanumeric() || c == '_' || c == ':')
                && let Ok(path) = text.parse()
            {
                self.scan(path);
            }
        }
    }

    /// Reads the body of `macro_rules! ident`.
    pub(super) fn read_definition(&mut self, ident: &syn::Ident, tokens: TokenStream) {
        self.sources.macros.insert(name(ident));
        self.within.push(name(ident));
        self.scan(tokens);
        self.within.pop();
    }

    /// Reads the arguments of `ident!`.
    pub(super) fn read_call(&mut self, ident: &syn::Ident, tokens: TokenStream) {
        self.within.push(name(ident));
        let callers = self.sources.macro_calls.entry(name(ident)).or_default();
        callers.insert(self.scope);
        let expressions = Punctuated::<Expr, Token![,]>::parse_terminated;
        if ident == "include" {
            self.read_included(ident, tokens);
        } else if ident == "stringify" {
            // Its tokens become text.
        } else if CHOOSERS.iter().any(|it| ident == it) {
            self.read_branches(tokens);
        } else if let Ok(arguments) = expressions.parse2(tokens.clone()) {
            let is_own = self.sources.macros.contains(&name(ident));
            for argument in &arguments {
                match argument {
                    // The left side names an argument of a format string.
                    Expr::Assign(named) if !is_own => self.visit_expr(&named.right),
                    _ => self.visit_expr(argument),
                }
            }
        } else {
            self.read_statements(tokens);
        }
        self.within.pop();
    }

    fn read_branches(&mut self, tokens: TokenStream) {
        let mut rest = TokenStream::new();
        for token in tokens {
            match token {
                TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => {
                    self.read_statements(group.stream());
                }
                other => rest.extend([other]),
            }
        }
        self.scan(rest);
    }

    fn read_statements(&mut self, tokens: TokenStream) {
        match syn::Block::parse_within.parse2(tokens.clone()) {
            Ok(statements) => {
                let count = self.layers.len();
                self.visit_statements(&statements);
                self.layers.truncate(count);
            }
            Err(_) => self.scan(tokens),
        }
    }

    /// Notes whatever looks like a path, a method, a module or an `include!` in `tokens`.
    pub(super) fn scan(&mut self, tokens: TokenStream) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let mut path = Vec::new();
        for (position, token) in tokens.iter().enumerate() {
            let before = |count: usize| tokens.get(position.checked_sub(count)?);
            let after = |count: usize| tokens.get(position + count);
            let ident = match token {
                TokenTree::Ident(ident) => ident,
                TokenTree::Group(group) => {
                    if is_pasted_name(group) {
                        self.unread(group.span(), "a macro builds a name here".into());
                    }
                    self.scan(group.stream());
                    continue;
                }
                _ => continue,
            };
            if is_mark(before(1), '$') && ident != "crate" {
                continue;
            }
            match (after(1), after(2)) {
                _ if is_mark(before(1), '.') && !is_mark(before(2), '.') => self.method_call(ident),
                (Some(TokenTree::Ident(module)), end) if ident == "mod" && is_mark(end, ';') => {
                    if let Ok(module) = syn::parse2(quote::quote!(pub mod #module;)) {
                        self.read_module(&module);
                    }
                }
                (Some(TokenTree::Punct(_)), Some(TokenTree::Ident(_)))
                    if ident == "mod" && is_mark(after(3), ';') =>
                {
                    self.unread(ident.span(), "a macro names the file of this `mod`".into());
                }
                (mark, Some(TokenTree::Group(file)))
                    if ident == "include" && is_mark(mark, '!') =>
                {
                    self.read_included(ident, file.stream());
                }
                (first, second) => {
                    path.push(name(ident));
                    let goes_on = is_mark(first, ':')
                        && is_mark(second, ':')
                        && matches!(after(3), Some(TokenTree::Ident(_)));
                    if !goes_on {
                        self.sources.type_paths.insert((self.scope, path.clone()));
                        self.mention(std::mem::take(&mut path), ident, true);
                    }
                }
            }
        }
    }
}
