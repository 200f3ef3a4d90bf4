//! Expands the simplest `macro_rules!`, so that what they define is recorded like any other item.

use proc_macro2::{Group, Ident, Span, TokenStream, TokenTree};
use rustc_hash::FxHashMap;
use syn::ImplItem;
use syn::parse::{Parse, ParseStream, Parser};

/// What each `$name` stands for: one token, or one for each turn of a repetition.
type Bindings = FxHashMap<String, Vec<TokenTree>>;

/// How deep calls among items are followed, since a macro may call itself.
const MOST_NESTED_CALLS: usize = 3;

/// One `(matcher) => { body }` of a macro.
pub(super) struct Rule {
    matcher: Vec<Piece>,
    body: Vec<Piece>,
}

enum Piece {
    /// `$name`. In a matcher, the `:` and the kind of fragment follow as tokens.
    Variable(Ident),
    Repetition {
        pieces: Vec<Piece>,
        separator: Option<TokenTree>,
        /// `*`, `+` or `?`.
        operator: char,
    },
    Group(Group, Vec<Piece>),
    Token(TokenTree),
}

/// The rules of a `macro_rules!` definition.
pub(super) fn rules(definition: &syn::Macro) -> Vec<Rule> {
    let mut groups = Vec::new();
    for token in definition.tokens.clone() {
        if let TokenTree::Group(group) = token {
            groups.push(group);
        }
    }
    let rule = |pair: &[Group]| Rule {
        matcher: pieces(pair[0].stream()),
        body: pieces(pair[1].stream()),
    };
    groups.chunks_exact(2).map(rule).collect()
}

/// Replaces each call of one of `macros` in an `impl` block by the methods that it defines. A call
/// that can't be expanded stays, so methods that a baseline has from it count as removed.
pub(crate) fn expand_in(block: &mut syn::ItemImpl, macros: &FxHashMap<String, Vec<Rule>>) {
    for item in std::mem::take(&mut block.items) {
        let expanded = match &item {
            ImplItem::Macro(call) => expand(&call.mac, macros),
            _ => None,
        };
        block.items.extend(expanded.unwrap_or(vec![item]));
    }
}

/// `item`, and the items that it defines if it is a call of one of `macros` that can be expanded. The
/// call itself stays, since baselines have it as a trait of the type that it names.
pub(super) fn expand_items(
    item: syn::Item,
    macros: &FxHashMap<String, Vec<Rule>>,
    depth: usize,
) -> Vec<syn::Item> {
    let expanded = match &item {
        syn::Item::Macro(call) if call.ident.is_none() && depth < MOST_NESTED_CALLS => {
            // A condition on the call would be lost.
            if call.attrs.is_empty() {
                expand(&call.mac, macros)
            } else {
                None
            }
        }
        _ => None,
    };
    let mut items = vec![item];
    for defined in expanded.unwrap_or_default() {
        items.extend(expand_items(defined, macros, depth + 1));
    }
    items
}

fn expand<T: Parse>(call: &syn::Macro, macros: &FxHashMap<String, Vec<Rule>>) -> Option<Vec<T>> {
    let [rule] = &macros.get(&call.path.get_ident()?.to_string())?[..] else {
        return None;
    };
    let bindings = rule.bind(call.tokens.clone())?;
    parse_all(transcribe(&rule.body, &bindings, 0))
}

impl Rule {
    /// The matcher without its variables' names, which no caller sees: `$:ty`.
    pub(super) fn pattern(&self) -> String {
        pattern(&self.matcher)
    }

    /// The items that the rule defines, with `M0` for its first variable and so on. There are none
    /// if it gives an expression.
    pub(super) fn items(&self) -> Vec<syn::Item> {
        let mut bindings = Bindings::default();
        for (index, name) in variables(&self.matcher).into_iter().enumerate() {
            let stand_in = Ident::new(&format!("M{index}"), Span::call_site());
            bindings.insert(name, vec![stand_in.into()]);
        }
        parse_all(transcribe(&self.body, &bindings, 0)).unwrap_or_default()
    }

    /// Knows only matchers like `$method:ident $($rest:ident)*`: each variable takes one token, and
    /// a repetition all that are left.
    fn bind(&self, arguments: TokenStream) -> Option<Bindings> {
        let mut arguments = arguments.into_iter();
        let mut bindings = Bindings::default();
        for fragment in self.matcher.chunks(3) {
            match fragment {
                [Piece::Variable(name), _colon, _kind] => {
                    bindings.insert(name.to_string(), vec![arguments.next()?]);
                }
                [
                    Piece::Repetition {
                        pieces,
                        separator: None,
                        ..
                    },
                ] => {
                    let [Piece::Variable(name), _colon, _kind] = &pieces[..] else {
                        return None;
                    };
                    bindings.insert(name.to_string(), arguments.by_ref().collect());
                }
                _ => return None,
            }
        }
        arguments.next().is_none().then_some(bindings)
    }
}

fn pieces(stream: TokenStream) -> Vec<Piece> {
    let operator_in = |token: &Option<TokenTree>| match token {
        Some(TokenTree::Punct(it)) if matches!(it.as_char(), '*' | '+' | '?') => Some(it.as_char()),
        _ => None,
    };
    let mut tokens = stream.into_iter();
    let mut found = Vec::new();
    while let Some(token) = tokens.next() {
        found.push(match token {
            TokenTree::Group(group) => Piece::Group(group.clone(), pieces(group.stream())),
            TokenTree::Punct(dollar) if dollar.as_char() == '$' => match tokens.next() {
                Some(TokenTree::Ident(name)) => Piece::Variable(name),
                Some(TokenTree::Group(group)) => {
                    let next = tokens.next();
                    let (separator, operator) = match operator_in(&next) {
                        Some(operator) => (None, operator),
                        None => (next, operator_in(&tokens.next()).unwrap_or('*')),
                    };
                    Piece::Repetition {
                        pieces: pieces(group.stream()),
                        separator,
                        operator,
                    }
                }
                other => Piece::Token(other.unwrap_or(dollar.into())),
            },
            other => Piece::Token(other),
        });
    }
    found
}

fn variables(pieces: &[Piece]) -> Vec<String> {
    let mut names = Vec::new();
    for piece in pieces {
        match piece {
            Piece::Variable(name) => names.push(name.to_string()),
            Piece::Repetition { pieces, .. } | Piece::Group(_, pieces) => {
                names.extend(variables(pieces));
            }
            Piece::Token(_) => {}
        }
    }
    names
}

fn pattern(pieces: &[Piece]) -> String {
    let mut text = String::new();
    for piece in pieces {
        text += &match piece {
            Piece::Variable(_) => "$".into(),
            Piece::Repetition {
                pieces,
                separator,
                operator,
            } => {
                let separator = separator.as_ref().map(ToString::to_string);
                let separator = separator.unwrap_or_default();
                format!("$({}){separator}{operator} ", pattern(pieces))
            }
            Piece::Group(group, pieces) => {
                let (open, close) = match group.delimiter() {
                    proc_macro2::Delimiter::Brace => ('{', '}'),
                    proc_macro2::Delimiter::Bracket => ('[', ']'),
                    _ => ('(', ')'),
                };
                format!("{open}{}{close} ", pattern(pieces))
            }
            Piece::Token(TokenTree::Punct(mark)) => mark.to_string(),
            Piece::Token(word) => format!("{word} "),
        };
    }
    text.trim_end().into()
}

/// `turn` counts the turns of the repetition that `pieces` are in.
fn transcribe(pieces: &[Piece], bindings: &Bindings, turn: usize) -> TokenStream {
    let mut tokens = Vec::new();
    for piece in pieces {
        match piece {
            Piece::Variable(name) => match bindings.get(&name.to_string()) {
                Some(values) => tokens.extend(values.get(turn).or(values.last()).cloned()),
                // `$crate`.
                None => tokens.push(name.clone().into()),
            },
            Piece::Repetition {
                pieces, separator, ..
            } => {
                let names = variables(pieces);
                let bound = names.iter().filter_map(|name| bindings.get(name));
                for turn in 0..bound.map(Vec::len).max().unwrap_or(0) {
                    if turn > 0 {
                        tokens.extend(separator.clone());
                    }
                    tokens.extend(transcribe(pieces, bindings, turn));
                }
            }
            Piece::Group(group, pieces) => {
                let inside = transcribe(pieces, bindings, turn);
                tokens.push(Group::new(group.delimiter(), inside).into());
            }
            Piece::Token(token) => tokens.push(token.clone()),
        }
    }
    tokens.into_iter().collect()
}

fn parse_all<T: Parse>(tokens: TokenStream) -> Option<Vec<T>> {
    let all = |input: ParseStream<'_>| {
        let mut items = Vec::new();
        while !input.is_empty() {
            items.push(input.parse()?);
        }
        Ok(items)
    };
    all.parse2(tokens).ok()
}
