//! Walks one file: declares its names, and notes each path that may be a function.

use std::sync::Arc;

use proc_macro2::{TokenStream, TokenTree};
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Expr, Item, Stmt, Token};

use super::files::{Site, Sources};
use crate::inspect::rust::scopes::{Meaning, Reach, ScopeId, Space};
use crate::inspect::rust::source::{Folders, arguments, name, path_in, segments};
use crate::{Error, Result};

/// The number of each item that a user declares. No call has it.
const OWN_ITEM: usize = usize::MAX;

/// A path in the place of a value.
pub(super) struct Mention {
    pub site: Site,
    pub scope: ScopeId,
    pub path: Vec<String>,
    /// The macro in whose tokens it stands, if they could not be parsed.
    pub within: Option<String>,
}

/// What hides the names of a module, innermost last.
enum Layer {
    Variable(String),
    Block(ScopeId),
}

pub(super) struct Walker<'a> {
    sources: &'a mut Sources,
    /// `None` in a file that is read only for its re-exports.
    file: Option<Arc<str>>,
    scope: ScopeId,
    folders: Folders,
    /// How many files led to this one.
    depth: usize,
    layers: Vec<Layer>,
    error: Option<Error>,
}

impl<'a> Walker<'a> {
    pub(super) fn new(
        sources: &'a mut Sources,
        file: Option<Arc<str>>,
        scope: ScopeId,
        folders: Folders,
        depth: usize,
    ) -> Self {
        Self {
            sources,
            file,
            scope,
            folders,
            depth,
            layers: Vec::new(),
            error: None,
        }
    }

    pub(crate) fn walk(mut self, file: &syn::File) -> Result<()> {
        self.visit_items(&file.items);
        self.error.map_or(Ok(()), Err)
    }

    fn visit_items(&mut self, items: &[Item]) {
        for item in items {
            self.declare(item);
            self.visit_item(item);
        }
    }

    fn declare(&mut self, item: &Item) {
        let (scopes, scope) = (&mut self.sources.scopes, self.scope);
        let mut define = |ident, visibility: &syn::Visibility, space| {
            let exposure = Reach::from(visibility).into();
            scopes.define(
                scope,
                &name(ident),
                &[space],
                Meaning::Item(OWN_ITEM),
                exposure,
            );
        };
        match item {
            Item::Fn(it) => define(&it.sig.ident, &it.vis, Space::Value),
            Item::Const(it) => define(&it.ident, &it.vis, Space::Value),
            Item::Static(it) => define(&it.ident, &it.vis, Space::Value),
            Item::Enum(it) => define(&it.ident, &it.vis, Space::Type),
            Item::Union(it) => define(&it.ident, &it.vis, Space::Type),
            Item::Trait(it) => define(&it.ident, &it.vis, Space::Type),
            Item::Type(it) => define(&it.ident, &it.vis, Space::Type),
            Item::Struct(it) => {
                define(&it.ident, &it.vis, Space::Type);
                if !matches!(it.fields, syn::Fields::Named(_)) {
                    define(&it.ident, &it.vis, Space::Value);
                }
            }
            Item::ForeignMod(block) => {
                for item in &block.items {
                    match item {
                        syn::ForeignItem::Fn(it) => define(&it.sig.ident, &it.vis, Space::Value),
                        syn::ForeignItem::Static(it) => define(&it.ident, &it.vis, Space::Value),
                        _ => {}
                    }
                }
            }
            Item::Use(it) => scopes.add_use(scope, it, &Reach::from(&it.vis).into()),
            Item::ExternCrate(it) => {
                scopes.add_extern_crate(scope, it, &Reach::from(&it.vis).into())
            }
            _ => {}
        }
    }

    fn site(&self, ident: &syn::Ident) -> Option<Site> {
        let file = self.file.clone()?;
        Some(Site {
            file,
            line: ident.span().start().line,
        })
    }

    fn is_variable(&self, name: &str) -> bool {
        let decides = |layer: &Layer| match layer {
            Layer::Variable(variable) => (variable == name).then_some(true),
            Layer::Block(block) => self.sources.scopes.declares(*block, name).then_some(false),
        };
        self.layers.iter().rev().find_map(decides).unwrap_or(false)
    }

    fn mention(&mut self, path: Vec<String>, last: &syn::Ident, within: Option<&str>) {
        if let [parent @ .., _] = &path[..]
            && !parent.is_empty()
        {
            self.sources
                .type_paths
                .insert((self.scope, parent.to_vec()));
        }
        let is_variable = matches!(&path[..], [name] if self.is_variable(name));
        if !is_variable && let Some(site) = self.site(last) {
            let (scope, within) = (self.scope, within.map(String::from));
            self.sources.mentions.push(Mention {
                site,
                scope,
                path,
                within,
            });
        }
    }

    fn method_call(&mut self, method: &syn::Ident, within: Option<&str>) {
        if let Some(site) = self.site(method) {
            self.sources.method_calls.push(Mention {
                site,
                scope: self.scope,
                path: vec![name(method)],
                within: within.map(String::from),
            });
        }
    }

    fn unread(&mut self, ident: &syn::Ident, why: String) {
        let site = self.site(ident);
        self.sources.unread.extend(site.map(|site| (site, why)));
    }

    /// Runs `walk`, and forgets the names that it brought in.
    fn nested(&mut self, walk: impl FnOnce(&mut Self)) {
        let (scope, count) = (self.scope, self.layers.len());
        walk(self);
        self.scope = scope;
        self.layers.truncate(count);
    }

    fn visit_statements(&mut self, statements: &[Stmt]) {
        for statement in statements {
            if let Stmt::Item(item) = statement {
                self.declare(item);
            }
        }
        statements.iter().for_each(|it| self.visit_stmt(it));
    }

    /// Notes whatever looks like a path in the `tokens` of the macro `within`.
    fn scan(&mut self, tokens: TokenStream, within: &str) {
        let is = |token: Option<&TokenTree>, mark| matches!(token, Some(TokenTree::Punct(it)) if it.as_char() == mark);
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let mut path = Vec::new();
        for (at, token) in tokens.iter().enumerate() {
            match token {
                TokenTree::Group(group) => self.scan(group.stream(), within),
                TokenTree::Ident(ident) => {
                    let before = tokens[..at].last();
                    if is(before, '.') {
                        self.method_call(ident, Some(within));
                        continue;
                    }
                    if is(before, '$') && ident != "crate" {
                        continue;
                    }
                    path.push(name(ident));
                    if !(is(tokens.get(at + 1), ':') && is(tokens.get(at + 2), ':')) {
                        self.mention(std::mem::take(&mut path), ident, Some(within));
                    }
                }
                _ if is(Some(token), ':') => {}
                _ => path.clear(),
            }
        }
    }
}

impl Visit<'_> for Walker<'_> {
    fn visit_attribute(&mut self, _: &syn::Attribute) {}

    fn visit_item(&mut self, item: &Item) {
        // An item does not see the variables around it.
        let outer = std::mem::take(&mut self.layers);
        visit::visit_item(self, item);
        self.layers = outer;
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        let exposure = Reach::from(&module.vis).into();
        let scope = self
            .sources
            .scopes
            .add_module(self.scope, &name(&module.ident), exposure);
        let path = module.attrs.iter().find_map(|it| path_in(&it.meta));
        if let Some((_, items)) = &module.content {
            let inside = self.folders.inside(&module.ident, path.as_deref());
            let outer = std::mem::replace(&mut self.folders, inside);
            self.nested(|this| {
                this.scope = scope;
                this.visit_items(items);
            });
            self.folders = outer;
            return;
        }
        // Any target may be the one, so the file of each `cfg_attr(.., path = "..")` counts too.
        let conditional = module
            .attrs
            .iter()
            .filter(|it| it.path().is_ident("cfg_attr"));
        let others = conditional
            .flat_map(|it| arguments(&it.meta))
            .filter_map(|it| path_in(&it));
        let mut is_found = false;
        for path in others.map(Some).chain([path]) {
            let mut files = self
                .folders
                .files(&module.ident, path.as_deref())
                .into_iter();
            let found =
                files.find_map(|(file, folders)| Some((file.canonicalize().ok()?, folders)));
            is_found |= found.is_some();
            if let (Some((file, folders)), None) = (found, &self.error) {
                let (is_chosen, depth) = (self.file.is_some(), self.depth + 1);
                self.error = self
                    .sources
                    .read_module(&file, scope, folders, is_chosen, depth)
                    .err();
            }
        }
        if !is_found {
            self.unread(
                &module.ident,
                format!("the file of `mod {}` was not found", module.ident),
            );
        }
    }

    fn visit_impl_item(&mut self, item: &syn::ImplItem) {
        self.nested(|this| visit::visit_impl_item(this, item));
    }

    fn visit_trait_item(&mut self, item: &syn::TraitItem) {
        self.nested(|this| visit::visit_trait_item(this, item));
    }

    fn visit_block(&mut self, block: &syn::Block) {
        self.nested(|this| {
            if block
                .stmts
                .iter()
                .any(|it| matches!(it, Stmt::Item(_) | Stmt::Macro(_)))
            {
                this.scope = this.sources.scopes.add_block(this.scope);
                this.layers.push(Layer::Block(this.scope));
            }
            this.visit_statements(&block.stmts);
        });
    }

    fn visit_type_path(&mut self, ty: &syn::TypePath) {
        self.sources
            .type_paths
            .insert((self.scope, segments(&ty.path)));
        visit::visit_type_path(self, ty);
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        self.method_call(&call.method, None);
        visit::visit_expr_method_call(self, call);
    }

    fn visit_local(&mut self, local: &syn::Local) {
        local.init.iter().for_each(|it| self.visit_local_init(it));
        self.visit_pat(&local.pat);
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        self.layers.push(Layer::Variable(name(&pattern.ident)));
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        self.nested(|this| visit::visit_arm(this, arm));
    }

    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Path(syn::ExprPath {
                qself: None, path, ..
            }) => {
                if let Some(last) = path.segments.last() {
                    self.mention(segments(path), &last.ident, None);
                }
            }
            // `<Device>::name` is a method of a type that is visited next.
            Expr::Path(syn::ExprPath { path, .. }) => {
                if let Some(last) = path.segments.last() {
                    self.method_call(&last.ident, None);
                }
                visit::visit_expr(self, expression);
            }
            Expr::Let(it) => {
                self.visit_expr(&it.expr);
                self.visit_pat(&it.pat);
            }
            Expr::If(it) => {
                self.nested(|this| {
                    this.visit_expr(&it.cond);
                    this.visit_block(&it.then_branch);
                });
                it.else_branch
                    .iter()
                    .for_each(|(_, it)| self.visit_expr(it));
            }
            Expr::ForLoop(it) => self.nested(|this| {
                this.visit_expr(&it.expr);
                this.visit_pat(&it.pat);
                this.visit_block(&it.body);
            }),
            Expr::Closure(_) | Expr::While(_) => {
                self.nested(|this| visit::visit_expr(this, expression))
            }
            _ => visit::visit_expr(self, expression),
        }
    }

    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        match &item.ident {
            Some(ident) => self.scan(item.mac.tokens.clone(), &format!("macro_rules! {ident}")),
            None => self.visit_macro(&item.mac),
        }
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let Some(ident) = call.path.segments.last().map(|it| &it.ident) else {
            return;
        };
        let tokens = || call.tokens.clone();
        if ident == "include" {
            self.unread(ident, "`include!` is not followed".into());
        } else if ident == "stringify" {
            // Its tokens become text.
        } else if let Ok(arguments) =
            Punctuated::<Expr, Token![,]>::parse_terminated.parse2(tokens())
        {
            for argument in &arguments {
                match argument {
                    // The left side names an argument of a format string.
                    Expr::Assign(named) => self.visit_expr(&named.right),
                    _ => self.visit_expr(argument),
                }
            }
        } else if let Ok(statements) = syn::Block::parse_within.parse2(tokens()) {
            let count = self.layers.len();
            self.visit_statements(&statements);
            self.layers.truncate(count);
        } else {
            self.scan(tokens(), &format!("{ident}!"));
        }
    }
}
