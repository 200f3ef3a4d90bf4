//! Describes one item: a function, a constant, a type with its fields and traits.

use std::collections::{BTreeMap, BTreeSet};

use quote::ToTokens;
use syn::visit::Visit;
use syn::{ImplItem, TraitItem};

use super::attributes::{self, Platform};
use super::macros;
use super::spelling::{Speller, joined};
use super::values::Setting;
use super::world::{Declared, World, fields};
use crate::inspect::abi::item::{Definition, Function, Item, Member, Shape};
use crate::inspect::abi::symbols::Symbol;
use crate::inspect::rust::scopes::{Meaning, ScopeId, Space};
use crate::inspect::rust::source::name;
use crate::{Error, ErrorKind, Result};

pub(super) struct Describer<'a> {
    pub world: &'a World,
    /// The crate that is described.
    pub root: ScopeId,
    /// The path of each public item.
    pub paths: &'a BTreeMap<usize, String>,
}

impl Describer<'_> {
    fn speller(&self, scope: ScopeId) -> Speller<'_> {
        Speller::new(self.world, self.paths, scope)
    }

    pub(super) fn shape(&self, number: usize) -> Result<Shape> {
        let Declared { scope, item, .. } = &self.world.items[number];
        let mut speller = self.speller(*scope);
        Ok(match item {
            syn::Item::Fn(it) => {
                let mut function = function(&speller, &it.sig)?;
                let used = self.used_by(number);
                let mut symbols = self.symbols(&used)?;
                if symbols.len() == 1 && self.paths[&number].starts_with("sys::") {
                    function.symbol = symbols.pop();
                }
                // A wrapper reaches its symbol through a function in `sys`.
                for callee in used
                    .iter()
                    .filter(|it| self.paths.get(it).is_some_and(|it| it.starts_with("sys::")))
                {
                    symbols.extend(self.symbols(&self.used_by(*callee))?);
                }
                function.calls = symbols.into_iter().map(|it| it.name).collect();
                Shape::Fn(function)
            }
            syn::Item::Const(it) => {
                let setting = Setting {
                    scope: *scope,
                    owner: None,
                };
                Shape::Const(speller.ty(&it.ty)?, self.world.value(&it.expr, setting, 0)?)
            }
            syn::Item::Static(it) => match it.mutability {
                syn::StaticMutability::Mut(_) => {
                    Shape::Static(format!("mut {}", speller.ty(&it.ty)?))
                }
                _ => Shape::Static(speller.ty(&it.ty)?),
            },
            syn::Item::Type(it) => {
                let generics = speller.generics(&it.generics)?;
                Shape::Alias(format!("{generics} {}", speller.ty(&it.ty)?).trim().into())
            }
            syn::Item::Struct(it) => {
                Shape::Type(self.definition(number, "struct", &it.generics)?)
            }
            syn::Item::Union(it) => Shape::Type(self.definition(number, "union", &it.generics)?),
            syn::Item::Enum(it) => Shape::Type(self.definition(number, "enum", &it.generics)?),
            syn::Item::Trait(it) => trait_shape(speller, it)?,
            syn::Item::Macro(it) => Shape::Macro {
                provides: self.macro_provides(*scope, &it.mac)?,
            },
            _ => Shape::Macro {
                provides: BTreeSet::new(),
            },
        })
    }

    /// Each rule of a macro, and the traits and public methods that the rule gives to a type.
    fn macro_provides(&self, scope: ScopeId, definition: &syn::Macro) -> Result<BTreeSet<String>> {
        let mut provides = BTreeSet::new();
        for rule in macros::rules(definition) {
            let pattern = rule.pattern();
            provides.insert(format!("the rule ({pattern})"));
            for item in rule.items() {
                let syn::Item::Impl(block) = item else {
                    continue;
                };
                let mut speller = self.speller(scope);
                speller.enter(&block)?;
                let ty = speller.ty(&block.self_ty)?;
                if let Some((path, _)) = &block.trait_ {
                    let mut text = format!("{} for {ty}", speller.path(path)?);
                    for member in &block.items {
                        if let ImplItem::Type(it) = member {
                            text += &format!(", {} = {}", it.ident, speller.ty(&it.ty)?);
                        }
                    }
                    provides.insert(format!("{text}, by ({pattern})"));
                }
                for member in &block.items {
                    if let ImplItem::Fn(it) = member
                        && self.world.hidden.is_public(&it.attrs, &it.vis)
                    {
                        let (name, function) = (&it.sig.ident, function(&speller, &it.sig)?);
                        provides.insert(format!("{ty}::{name}: {function}, by ({pattern})"));
                    }
                }
            }
        }
        Ok(provides)
    }

    /// The C functions that a method's `body` calls, through wrappers or by itself.
    fn called_in(&self, scope: ScopeId, body: &syn::Block) -> Result<BTreeSet<String>> {
        let (mut reached, mut queue) = (BTreeSet::new(), Vec::from_iter(self.used_in(scope, body)));
        while let Some(number) = queue.pop() {
            if reached.insert(number) {
                queue.extend(self.used_by(number));
            }
        }
        Ok(self
            .symbols(&reached)?
            .into_iter()
            .map(|it| it.name)
            .collect())
    }

    /// The items that a function's body names.
    fn used_by(&self, number: usize) -> BTreeSet<usize> {
        match &self.world.items[number] {
            Declared {
                scope,
                item: syn::Item::Fn(function),
                ..
            } => self.used_in(*scope, &function.block),
            _ => BTreeSet::new(),
        }
    }

    fn used_in(&self, scope: ScopeId, body: &syn::Block) -> BTreeSet<usize> {
        struct Paths<'a>(Vec<&'a syn::Path>);
        impl<'a> Visit<'a> for Paths<'a> {
            fn visit_expr_path(&mut self, expression: &'a syn::ExprPath) {
                self.0.push(&expression.path);
            }
        }
        let mut paths = Paths(Vec::new());
        paths.visit_block(body);
        let item = |path| match self.world.resolve(scope, path, Space::Value)? {
            Meaning::Item(number) => Some(number),
            _ => None,
        };
        paths.0.into_iter().filter_map(item).collect()
    }

    /// Those of `items` that are symbols.
    fn symbols(&self, items: &BTreeSet<usize>) -> Result<Vec<Symbol>> {
        let mut symbols = Vec::new();
        for Declared { item, file, scope } in items.iter().map(|it| &self.world.items[*it]) {
            if let syn::Item::Static(it) = item
                && let syn::Type::Path(ty) = &*it.ty
                && ty
                    .path
                    .segments
                    .last()
                    .is_some_and(|last| last.ident == "Symbol")
            {
                symbols.push(Symbol::read(&self.world.inlined(&it.expr, *scope)).ok_or_else(|| {
                    let what = format!("cannot tell what the symbol `{}` binds to", it.ident);
                    let remedy = "have its template write `Symbol::new(..)` and the builder's methods, with literal arguments";
                    Error::new(ErrorKind::Template, what, remedy).at(&**file, Some(it.ident.span().start().line), None)
                })?);
            }
        }
        Ok(symbols)
    }

    fn definition(
        &self,
        number: usize,
        keyword: &str,
        generics: &syn::Generics,
    ) -> Result<Definition> {
        let Declared { scope, item, .. } = &self.world.items[number];
        let mut speller = self.speller(*scope);
        let attributes = attributes::of(item);
        // `align` is compared as part of the layout.
        let hints = attributes::listed(attributes, "repr", Platform::Linux);
        let hints: BTreeSet<String> = hints
            .iter()
            .filter(|it| !it.path().is_ident("align"))
            .map(attributes::text)
            .collect();
        let repr = match hints.is_empty() {
            true => String::new(),
            false => format!("repr({}) ", Vec::from_iter(hints).join(", ")),
        };
        let kind = format!("{repr}{keyword}{}", speller.generics(generics)?);
        let (layout, offsets) = self.world.layout(number, Platform::Linux, 0).unzip();
        let windows = self
            .world
            .layout(number, Platform::Windows, 0)
            .map(|it| it.0);

        let mut members = Vec::new();
        let mut exhaustive = keyword != "union" && !attributes::has(attributes, "non_exhaustive");
        if let syn::Item::Enum(it) = item {
            for variant in it
                .variants
                .iter()
                .filter(|variant| self.world.hidden.is_public(&variant.attrs, &it.vis))
            {
                members.push(Member(
                    name(&variant.ident),
                    variant_text(&speller, variant)?,
                    None,
                ));
            }
        } else {
            for (at, field) in fields(item).into_iter().enumerate() {
                if self.world.hidden.is_public(&field.attrs, &field.vis) {
                    let name = field.ident.as_ref().map_or(at.to_string(), name);
                    members.push(Member(
                        name,
                        speller.ty(&field.ty)?,
                        offsets.as_ref().map(|it| it[at]),
                    ));
                } else {
                    exhaustive = false;
                }
            }
        }
        Ok(Definition {
            kind,
            exhaustive,
            shared: self.world.scopes.root(*scope) != self.root,
            layout,
            windows: windows.filter(|it| Some(*it) != layout),
            traits: self.traits(number)?,
            members,
        })
    }

    fn traits(&self, number: usize) -> Result<BTreeSet<String>> {
        let Declared { scope, item, .. } = &self.world.items[number];
        let auto = ["Send", "Sync"]
            .into_iter()
            .filter(|it| self.world.has_auto_trait(number, it));
        let mut traits: BTreeSet<String> = auto.map(String::from).collect();
        for derived in attributes::listed(attributes::of(item), "derive", Platform::Linux) {
            traits.insert(self.speller(*scope).path(derived.path())?);
        }
        for attached in self.world.attached.get(&number).into_iter().flatten() {
            let Declared { scope, item, .. } = &self.world.items[*attached];
            let mut text = match item {
                syn::Item::Impl(block) => match &block.trait_ {
                    Some((path, _)) => self.impl_text(number, *scope, block, path)?,
                    None => continue,
                },
                syn::Item::Macro(call) => call
                    .mac
                    .path
                    .segments
                    .last()
                    .map_or(String::new(), |it| format!("{}!", it.ident)),
                _ => continue,
            };
            for gate in attributes::gates(attributes::of(item)) {
                text += &format!(" if {gate}");
            }
            traits.insert(text);
        }
        Ok(traits)
    }

    fn impl_text(
        &self,
        owner: usize,
        scope: ScopeId,
        block: &syn::ItemImpl,
        path: &syn::Path,
    ) -> Result<String> {
        let mut speller = self.speller(scope);
        let generics = speller.enter(block)?;
        let mut text = speller.path(path)?;
        if self.world.nominal(scope, &block.self_ty) != Some(owner) {
            text += &format!(" for {}", speller.ty(&block.self_ty)?);
        }
        if generics.contains(" where ") {
            text += &format!(" with {generics}");
        }
        for item in &block.items {
            if let ImplItem::Type(it) = item {
                text += &format!(", {} = {}", it.ident, speller.ty(&it.ty)?);
            }
            // What a type frees is part of its contract.
            if let ImplItem::Fn(it) = item
                && it.sig.ident == "drop"
            {
                for function in self.called_in(scope, &it.block)? {
                    text += &format!(", calls {function}");
                }
            }
        }
        Ok(text)
    }

    /// The public methods and associated constants of a type.
    pub(crate) fn associated(&self, owner: usize) -> Result<Vec<Item>> {
        let mut items = Vec::new();
        for (scope, block, item) in self.world.inherent(owner) {
            let mut speller = self.speller(scope);
            speller.enter(block)?;
            let (ident, attributes, shape) = match item {
                ImplItem::Fn(it) if self.world.hidden.is_public(&it.attrs, &it.vis) => (
                    &it.sig.ident,
                    &it.attrs,
                    Shape::Fn(Function {
                        calls: self.called_in(scope, &it.block)?,
                        ..function(&speller, &it.sig)?
                    }),
                ),
                ImplItem::Const(it) if self.world.hidden.is_public(&it.attrs, &it.vis) => {
                    let value = self.world.value(
                        &it.expr,
                        Setting {
                            scope,
                            owner: Some(owner),
                        },
                        0,
                    )?;
                    (
                        &it.ident,
                        &it.attrs,
                        Shape::Const(speller.ty(&it.ty)?, value),
                    )
                }
                _ => continue,
            };
            items.push(Item {
                cfg: attributes::gates(attributes)
                    .into_iter()
                    .chain(attributes::gates(&block.attrs))
                    .collect(),
                ..Item::new(format!("{}::{}", self.paths[&owner], name(ident)), shape)
            });
        }
        Ok(items)
    }
}

fn function(speller: &Speller<'_>, signature: &syn::Signature) -> Result<Function> {
    Ok(Function {
        is_unsafe: matches!(signature.safety, syn::Safety::Unsafe(_)),
        is_const: signature.constness.is_some(),
        signature: speller.signature(signature)?,
        symbol: None,
        calls: BTreeSet::new(),
    })
}

fn variant_text(speller: &Speller<'_>, variant: &syn::Variant) -> Result<String> {
    let fields = joined(&variant.fields, ", ", |field| {
        let label = field
            .ident
            .as_ref()
            .map_or(String::new(), |it| format!("{it}: "));
        Ok(label + &speller.ty(&field.ty)?)
    })?;
    let mut parts = match variant.fields {
        syn::Fields::Named(_) => vec![format!("{{ {fields} }}")],
        syn::Fields::Unnamed(_) => vec![format!("({fields})")],
        syn::Fields::Unit => Vec::new(),
    };
    parts.extend(
        variant
            .discriminant
            .iter()
            .map(|(_, it)| format!("= {}", it.to_token_stream())),
    );
    parts
        .extend(attributes::has(&variant.attrs, "non_exhaustive").then(|| "non_exhaustive".into()));
    let gates = attributes::gates(&variant.attrs);
    parts.extend(gates.iter().map(|gate| format!("if {gate}")));
    Ok(parts.join(" "))
}

fn trait_shape(mut speller: Speller<'_>, item: &syn::ItemTrait) -> Result<Shape> {
    let generics = speller.generics(&item.generics)?;
    let safety = if item.unsafety.is_some() {
        "unsafe "
    } else {
        ""
    };
    let bounds = joined(&item.supertraits, " + ", |it| speller.bound(it))?;
    let (mut required, mut provided) = (BTreeSet::new(), BTreeSet::new());
    for member in &item.items {
        let (text, has_default) = match member {
            TraitItem::Fn(it) => (
                format!("{}: {}", it.sig.ident, function(&speller, &it.sig)?),
                it.default.is_some(),
            ),
            TraitItem::Const(it) => (
                format!("{}: {}", it.ident, speller.ty(&it.ty)?),
                it.default.is_some(),
            ),
            TraitItem::Type(it) => (
                format!(
                    "type {}: {}",
                    it.ident,
                    joined(&it.bounds, " + ", |it| speller.bound(it))?
                ),
                false,
            ),
            _ => continue,
        };
        if has_default {
            &mut provided
        } else {
            &mut required
        }
        .insert(text);
    }
    let header = format!("{safety}trait{generics}: {bounds}")
        .trim_end_matches(": ")
        .into();
    Ok(Shape::Trait {
        header,
        required,
        provided,
    })
}
