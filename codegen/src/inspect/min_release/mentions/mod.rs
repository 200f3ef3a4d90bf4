//! Walks one file: declares its names, and notes each path that may be a function.

mod macros;
mod modules;

use std::path::Path;
use std::sync::Arc;

use proc_macro2::Span;
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, Item, Stmt};

use super::files::{Reading, Site, Sources};
use crate::inspect::rust::scopes::{Exposure, Meaning, ScopeId, Space};
use crate::inspect::rust::source::{Folders, name, segments};
use crate::{Error, Result};

/// The number of each item that a user declares. No call has it.
const OWN_ITEM: usize = usize::MAX;
/// Likewise for a `type`, which may stand for an owning type.
pub(super) const OWN_ALIAS: usize = usize::MAX - 1;

/// A path in the place of a value.
pub(super) struct Mention {
    pub site: Site,
    pub scope: ScopeId,
    pub path: Vec<String>,
    /// The macros in whose arguments or body it stands.
    pub within: Vec<String>,
    /// It is among tokens that could not be parsed, so it may be any word.
    pub is_token: bool,
}

/// What hides the names of a module, innermost last.
enum Layer {
    Variable(String),
    Block(ScopeId),
}

pub(super) struct Walker<'a> {
    sources: &'a mut Sources,
    /// The real path of the file.
    real: &'a Path,
    /// `None` in a file that is read only for its re-exports.
    file: Option<Arc<str>>,
    scope: ScopeId,
    folders: Folders,
    /// How many files led to this one.
    depth: usize,
    is_conditional: bool,
    layers: Vec<Layer>,
    /// The macros around this place.
    within: Vec<String>,
    /// What `Self` stands for.
    self_type: Option<Vec<String>>,
    error: Option<Error>,
}

fn has_condition(attributes: &[Attribute]) -> bool {
    let mut paths = attributes.iter().map(Attribute::path);
    paths.any(|it| it.is_ident("cfg") || it.is_ident("cfg_attr"))
}

impl<'a> Walker<'a> {
    pub(super) fn new(
        sources: &'a mut Sources,
        real: &'a Path,
        file: Option<Arc<str>>,
        reading: Reading,
    ) -> Self {
        Self {
            sources,
            real,
            file,
            scope: reading.scope,
            folders: reading.folders,
            depth: reading.depth,
            is_conditional: reading.is_conditional,
            layers: Vec::new(),
            within: Vec::new(),
            self_type: None,
            error: None,
        }
    }

    pub(crate) fn walk(mut self, file: &syn::File) -> Result<()> {
        // A build without this file may get its names from elsewhere.
        if file.attrs.iter().any(|it| it.path().is_ident("cfg")) {
            self.is_conditional = true;
            self.sources.scopes.add_unknown_names(self.scope);
        }
        self.visit_items(&file.items);
        self.error.map_or(Ok(()), Err)
    }

    fn visit_items(&mut self, items: &[Item]) {
        for item in items {
            self.declare(item);
            self.visit_item(item);
        }
    }

    /// A macro may put a `cfg` on whatever it is given. Which condition it is does not matter.
    fn exposure(&self, visibility: &syn::Visibility, attributes: &[Attribute]) -> Exposure {
        let mut gates = Vec::new();
        if has_condition(attributes) || self.is_conditional || !self.within.is_empty() {
            gates.push("cfg".into());
        }
        let reach = visibility.into();
        Exposure { reach, gates }
    }

    fn define(&mut self, ident: &syn::Ident, space: Space, number: usize, exposure: Exposure) {
        let (scopes, meaning) = (&mut self.sources.scopes, Meaning::Item(number));
        scopes.define(self.scope, &name(ident), &[space], meaning, exposure);
    }

    fn declare(&mut self, item: &Item) {
        let mut define = |ident, visibility, attributes: &[Attribute], space| {
            self.define(
                ident,
                space,
                OWN_ITEM,
                self.exposure(visibility, attributes),
            );
        };
        match item {
            Item::Fn(it) => define(&it.sig.ident, &it.vis, &it.attrs, Space::Value),
            Item::Const(it) => define(&it.ident, &it.vis, &it.attrs, Space::Value),
            Item::Static(it) => define(&it.ident, &it.vis, &it.attrs, Space::Value),
            Item::Enum(it) => define(&it.ident, &it.vis, &it.attrs, Space::Type),
            Item::Union(it) => define(&it.ident, &it.vis, &it.attrs, Space::Type),
            Item::Trait(it) => define(&it.ident, &it.vis, &it.attrs, Space::Type),
            Item::Struct(it) => {
                define(&it.ident, &it.vis, &it.attrs, Space::Type);
                if !matches!(it.fields, syn::Fields::Named(_)) {
                    define(&it.ident, &it.vis, &it.attrs, Space::Value);
                }
            }
            Item::ForeignMod(block) => {
                for item in &block.items {
                    let (ident, visibility, own) = match item {
                        syn::ForeignItem::Fn(it) => (&it.sig.ident, &it.vis, &it.attrs),
                        syn::ForeignItem::Static(it) => (&it.ident, &it.vis, &it.attrs),
                        _ => continue,
                    };
                    let attributes = if has_condition(own) {
                        own
                    } else {
                        &block.attrs
                    };
                    define(ident, visibility, attributes, Space::Value);
                }
            }
            Item::Type(it) => {
                let exposure = self.exposure(&it.vis, &it.attrs);
                self.define(&it.ident, Space::Type, OWN_ALIAS, exposure);
            }
            Item::Use(it) => {
                let exposure = self.exposure(&it.vis, &it.attrs);
                self.sources.scopes.add_use(self.scope, it, &exposure);
            }
            Item::ExternCrate(it) => {
                let exposure = self.exposure(&it.vis, &it.attrs);
                (self.sources.scopes).add_extern_crate(self.scope, it, &exposure);
            }
            // A macro in an item's place may declare anything.
            Item::Macro(it) if it.ident.is_none() => {
                self.sources.scopes.add_unknown_names(self.scope);
            }
            _ => {}
        }
    }

    fn site(&self, span: Span) -> Option<Site> {
        let file = self.file.clone()?;
        Some(Site {
            file,
            line: span.start().line,
        })
    }

    fn is_variable(&self, name: &str) -> bool {
        let decides = |layer: &Layer| match layer {
            Layer::Variable(variable) => (variable == name).then_some(true),
            Layer::Block(block) => self.sources.scopes.declares(*block, name).then_some(false),
        };
        self.layers.iter().rev().find_map(decides).unwrap_or(false)
    }

    fn mention(&mut self, mut path: Vec<String>, last: &syn::Ident, is_token: bool) {
        if let (Some(self_type), [first, rest @ ..]) = (&self.self_type, &path[..])
            && first == "Self"
        {
            path = [self_type, rest].concat();
        }
        if let [parent @ .., _] = &path[..]
            && !parent.is_empty()
        {
            self.sources
                .type_paths
                .insert((self.scope, parent.to_vec()));
        }
        let is_variable = matches!(&path[..], [name] if self.is_variable(name));
        if !is_variable && let Some(site) = self.site(last.span()) {
            let (scope, within) = (self.scope, self.within.clone());
            self.sources.mentions.push(Mention {
                site,
                scope,
                path,
                within,
                is_token,
            });
        }
    }

    fn method_call(&mut self, method: &syn::Ident) {
        if let Some(site) = self.site(method.span()) {
            self.sources.method_calls.push(Mention {
                site,
                scope: self.scope,
                path: vec![name(method)],
                within: self.within.clone(),
                is_token: false,
            });
        }
    }

    fn unread(&mut self, span: Span, why: String) {
        let site = self.site(span);
        self.sources.unread.extend(site.map(|site| (site, why)));
    }

    /// Runs `walk`, and forgets the names that it brought in.
    fn nested(&mut self, walk: impl FnOnce(&mut Self)) {
        let (scope, count) = (self.scope, self.layers.len());
        walk(self);
        self.scope = scope;
        self.layers.truncate(count);
    }

    /// Runs `walk` over a pattern. A variable that some builds lack hides nothing.
    fn bind(&mut self, attributes: &[Attribute], walk: impl FnOnce(&mut Self)) {
        let count = self.layers.len();
        walk(self);
        if has_condition(attributes) {
            self.layers.truncate(count);
        }
    }

    fn visit_statements(&mut self, statements: &[Stmt]) {
        for statement in statements {
            if let Stmt::Item(item) = statement {
                self.declare(item);
            }
        }
        statements.iter().for_each(|it| self.visit_stmt(it));
    }
}

impl Visit<'_> for Walker<'_> {
    /// A derive macro may turn an attribute's arguments into code.
    fn visit_attribute(&mut self, attribute: &Attribute) {
        let is_inert = ["cfg", "allow", "expect", "warn", "deny", "derive", "doc"]
            .iter()
            .any(|it| attribute.path().is_ident(it));
        if let (syn::Meta::List(list), false) = (&attribute.meta, is_inert) {
            self.read_attribute(list.tokens.clone());
        }
    }

    fn visit_item(&mut self, item: &Item) {
        // An item does not see the variables around it.
        let outer = std::mem::take(&mut self.layers);
        visit::visit_item(self, item);
        self.layers = outer;
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        self.read_module(module);
    }

    fn visit_item_impl(&mut self, block: &syn::ItemImpl) {
        let own = match &*block.self_ty {
            syn::Type::Path(ty) => Some(segments(&ty.path)),
            _ => None,
        };
        let outer = std::mem::replace(&mut self.self_type, own);
        visit::visit_item_impl(self, block);
        self.self_type = outer;
    }

    fn visit_signature(&mut self, signature: &syn::Signature) {
        if signature.receiver().is_some() {
            self.sources.methods.insert(name(&signature.ident));
        }
        visit::visit_signature(self, signature);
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
        self.method_call(&call.method);
        visit::visit_expr_method_call(self, call);
    }

    fn visit_local(&mut self, local: &syn::Local) {
        local.init.iter().for_each(|it| self.visit_local_init(it));
        self.bind(&local.attrs, |this| this.visit_pat(&local.pat));
    }

    fn visit_pat_type(&mut self, typed: &syn::PatType) {
        self.bind(&typed.attrs, |this| visit::visit_pat_type(this, typed));
    }

    fn visit_field_pat(&mut self, field: &syn::FieldPat) {
        self.bind(&field.attrs, |this| visit::visit_field_pat(this, field));
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        self.bind(&pattern.attrs, |this| {
            this.layers.push(Layer::Variable(name(&pattern.ident)));
            visit::visit_pat_ident(this, pattern);
        });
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
                    self.mention(segments(path), &last.ident, false);
                }
                visit::visit_expr(self, expression);
            }
            // `<Device>::name` is a method of a type that is visited next.
            Expr::Path(syn::ExprPath { path, .. }) => {
                if let Some(last) = path.segments.last() {
                    self.method_call(&last.ident);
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
            Some(ident) => self.read_definition(ident, item.mac.tokens.clone()),
            None => self.visit_macro(&item.mac),
        }
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        if let Some(last) = call.path.segments.last() {
            self.read_call(&last.ident, call.tokens.clone());
        }
    }
}
