//! Prints rendered Rust in one style, without the imports that it does not use.

use rustc_hash::FxHashSet;
use syn::visit::Visit;
use syn::{Ident, Item, UseTree, Visibility};

use super::comments::Comments;

pub(super) fn format(source: &str) -> syn::Result<String> {
    if let Some((code, comments)) = Comments::take_out(source)
        && let Ok(printed) = print(&code)
        && let Some(whole) = comments.put_back(&printed)
    {
        return Ok(whole);
    }
    // Errors come from here, so that they point into the source as it was rendered.
    print(source)
}

fn print(source: &str) -> syn::Result<String> {
    let mut file = syn::parse_file(source)?;
    drop_unused_imports(&mut file);
    let printed = prettyplease::unparse(&file);
    // The source is kept for error messages until this, and would add up over a run.
    drop(file);
    proc_macro2::extra::invalidate_current_thread_spans();
    Ok(space_items(&printed))
}

pub(crate) fn line_at_fault<'a>(source: &'a str, error: &syn::Error) -> &'a str {
    let line = error.span().start().line.saturating_sub(1);
    source.lines().nth(line).unwrap_or_default().trim()
}

/// The first word of each path, and each word in a macro's arguments.
#[derive(Default)]
struct Used(FxHashSet<Ident>);

impl Visit<'_> for Used {
    fn visit_path(&mut self, path: &syn::Path) {
        if let Some(first) = path
            .segments
            .first()
            .filter(|first| !self.0.contains(&first.ident))
        {
            self.0.insert(first.ident.clone());
        }
        syn::visit::visit_path(self, path);
    }

    /// A variable may have the name of a module, and is no use of it.
    fn visit_expr_path(&mut self, expression: &syn::ExprPath) {
        let is_lower_case = |ident: &Ident| ident.to_string().starts_with(char::is_lowercase);
        if !expression.path.get_ident().is_some_and(is_lower_case) {
            syn::visit::visit_expr_path(self, expression);
        }
    }

    fn visit_expr_call(&mut self, call: &syn::ExprCall) {
        if let syn::Expr::Path(function) = &*call.func {
            self.visit_path(&function.path);
        }
        syn::visit::visit_expr_call(self, call);
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        if let UseTree::Path(path) = &item.tree {
            self.0.insert(path.ident.clone());
        }
    }

    fn visit_attribute(&mut self, _: &syn::Attribute) {}

    fn visit_token_stream(&mut self, tokens: &proc_macro2::TokenStream) {
        for token in tokens.clone() {
            match token {
                proc_macro2::TokenTree::Ident(ident) => drop(self.0.insert(ident)),
                proc_macro2::TokenTree::Group(group) => self.visit_token_stream(&group.stream()),
                _ => {}
            }
        }
    }
}

fn drop_unused_imports(file: &mut syn::File) {
    let mut used = Used::default();
    used.visit_file(file);
    file.items.retain_mut(|item| match item {
        Item::Use(import) if matches!(import.vis, Visibility::Inherited) => {
            prune(&mut import.tree, None, &used)
        }
        _ => true,
    });
}

/// Removes the unused names from `tree`, and says whether any is left.
fn prune(tree: &mut UseTree, parent: Option<&Ident>, used: &Used) -> bool {
    match tree {
        UseTree::Path(path) => prune(&mut path.tree, Some(&path.ident), used),
        UseTree::Name(name) if name.ident == "self" => parent.is_some_and(|it| used.0.contains(it)),
        UseTree::Name(name) => used.0.contains(&name.ident),
        UseTree::Rename(rename) => rename.rename == "_" || used.0.contains(&rename.rename),
        UseTree::Glob(_) => true,
        UseTree::Group(group) => {
            let items = std::mem::take(&mut group.items).into_iter();
            group.items = items
                .filter_map(|mut item| prune(&mut item, parent, used).then_some(item))
                .collect();
            !group.items.is_empty()
        }
    }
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
    fn comments_are_put_back_where_the_printer_puts_its_stand_ins() {
        let source = "/// One.\n///\n/// Two.\nstruct S {\n/// A.\n/// B.\na: u8 }\n";
        let (code, comments) = Comments::take_out(source).unwrap();
        assert_eq!(code, "///@0\nstruct S {\n///@1\na: u8 }\n");
        let wanted = "/// One.\n///\n/// Two.\nstruct S {\n    /// A.\n    /// B.\n    a: u8,\n}\n";
        assert_eq!(comments.put_back(&print(&code).unwrap()).unwrap(), wanted);
    }

    #[test]
    fn taking_comments_out_changes_nothing_that_is_printed() {
        let comments = [
            "/// a\n/// b\n",
            "  /// a\n/// b\n",
            "/// a  \n/// b\n",
            "/// a\n//// b\n/// c\n",
            "/// a\r\n/// b\r\n",
            "/// \"a\" \\n\n/// b\n",
            "/// a */\n",
            "///@1\n#[inline]\n///@0\n",
            "///@0 \n/// a\n",
        ];
        let places = [
            "HERE fn f() {}",
            "enum E { A {\nHERE a: u8 } }",
            "m! {\nHERE fn f() {} }",
            "m!(a,\nHERE b);",
            "const S: &str = \"\nHERE\";",
            "/*\nHERE*/ fn f() {}",
            "HERE use unused::Name;\nHERE fn f() {}",
            "HERE fn f() {}\nHERE",
        ];
        for comment in comments {
            for place in places {
                let source = place.replace("HERE", comment);
                let shown = |result: syn::Result<String>| {
                    result.map_err(|it| line_at_fault(&source, &it).to_owned())
                };
                assert_eq!(shown(format(&source)), shown(print(&source)), "{source}");
            }
        }
    }
}
