//! Writes types and signatures in one way, whatever imports, aliases and names the source uses.

use std::collections::BTreeMap;

use quote::ToTokens;
use syn::{FnArg, GenericArgument, GenericParam, Item, PathArguments, Type, TypeParamBound};

use super::values::Setting;
use super::world::{World, outside_name, type_arguments};
use crate::inspect::rust::scopes::{Meaning, ScopeId, Space};
use crate::{Result, limits};

#[derive(Clone)]
pub(super) struct Speller<'a> {
    world: &'a World,
    /// The path of each public item.
    paths: &'a BTreeMap<usize, String>,
    scope: ScopeId,
    /// What `Self`, each generic parameter and each lifetime is written as.
    names: BTreeMap<String, String>,
    /// How many aliases led here.
    depth: u64,
}

pub(super) fn joined<T>(
    items: impl IntoIterator<Item = T>,
    separator: &str,
    spell: impl FnMut(T) -> Result<String>,
) -> Result<String> {
    let parts: Result<Vec<String>> = items.into_iter().map(spell).collect();
    Ok(parts?.join(separator))
}

fn written(node: &impl ToTokens) -> String {
    node.to_token_stream().to_string()
}

/// `node` and a space, if it is there.
fn prefix(node: &Option<impl ToTokens>) -> String {
    node.as_ref().map_or(String::new(), |it| written(it) + " ")
}

impl<'a> Speller<'a> {
    pub(super) fn new(
        world: &'a World,
        paths: &'a BTreeMap<usize, String>,
        scope: ScopeId,
    ) -> Self {
        Self {
            world,
            paths,
            scope,
            names: BTreeMap::new(),
            depth: 0,
        }
    }

    /// Enters an `impl` block, and returns its generics.
    pub(super) fn enter(&mut self, block: &syn::ItemImpl) -> Result<String> {
        let generics = self.generics(&block.generics)?;
        let ty = self.ty(&block.self_ty)?;
        self.names.insert("Self".into(), ty);
        Ok(generics)
    }

    /// Names the parameters by their position from here on, and writes them with their bounds.
    pub(crate) fn generics(&mut self, generics: &syn::Generics) -> Result<String> {
        for parameter in &generics.params {
            let (name, letter) = match parameter {
                GenericParam::Lifetime(it) => (it.lifetime.to_string(), "'a"),
                GenericParam::Type(it) => (it.ident.to_string(), "T"),
                GenericParam::Const(it) => (it.ident.to_string(), "N"),
            };
            self.names
                .insert(name, format!("{letter}{}", self.names.len()));
        }
        let (mut parameters, mut bounds) = (Vec::new(), Vec::new());
        for parameter in &generics.params {
            parameters.push(match parameter {
                GenericParam::Lifetime(it) => {
                    let name = self.name(&it.lifetime);
                    bounds.extend(
                        it.bounds
                            .iter()
                            .map(|it| format!("{name}: {}", self.name(it))),
                    );
                    name
                }
                GenericParam::Const(it) => {
                    format!("const {}: {}", self.name(&it.ident), self.ty(&it.ty)?)
                }
                GenericParam::Type(it) => {
                    let name = self.name(&it.ident);
                    for bound in &it.bounds {
                        bounds.push(format!("{name}: {}", self.bound(bound)?));
                    }
                    match &it.default {
                        Some((_, default)) => format!("{name} = {}", self.ty(default)?),
                        None => name,
                    }
                }
            });
        }
        for predicate in generics.where_clause.iter().flat_map(|it| &it.predicates) {
            let syn::WherePredicate::Type(it) = predicate else {
                bounds.push(written(predicate));
                continue;
            };
            for bound in &it.bounds {
                bounds.push(format!(
                    "{}: {}",
                    self.ty(&it.bounded_ty)?,
                    self.bound(bound)?
                ));
            }
        }
        bounds.sort();
        Ok(match (parameters.join(", "), bounds.join(", ")) {
            (parameters, bounds) if !bounds.is_empty() => format!("<{parameters} where {bounds}>"),
            (parameters, _) if !parameters.is_empty() => format!("<{parameters}>"),
            _ => String::new(),
        })
    }

    fn name(&self, name: &impl ToString) -> String {
        let name = name.to_string();
        self.names.get(&name).cloned().unwrap_or(name)
    }

    /// All but `const` and `unsafe`, which are compared apart.
    pub(super) fn signature(&self, signature: &syn::Signature) -> Result<String> {
        let mut inner = self.clone();
        let generics = inner.generics(&signature.generics)?;
        let inputs = joined(&signature.inputs, ", ", |input| match input {
            FnArg::Typed(it) => inner.ty(&it.ty),
            FnArg::Receiver(it) => Ok(match &it.kind {
                syn::ReceiverKind::Reference(_, lifetime, mutability) => {
                    format!("&{}{}self", inner.lifetime(lifetime), prefix(mutability))
                }
                syn::ReceiverKind::Typed(_, ty) => format!("self: {}", inner.ty(ty)?),
                _ => "self".into(),
            }),
        })?;
        let start = prefix(&signature.asyncness) + &prefix(&signature.abi);
        Ok(format!(
            "{start}fn{generics}({inputs}){}",
            inner.output(&signature.output)?
        ))
    }

    fn lifetime(&self, lifetime: &Option<syn::Lifetime>) -> String {
        lifetime
            .as_ref()
            .map_or(String::new(), |it| self.name(it) + " ")
    }

    fn output(&self, output: &syn::ReturnType) -> Result<String> {
        Ok(match output {
            syn::ReturnType::Type(_, ty) => format!(" -> {}", self.ty(ty)?),
            syn::ReturnType::Default => String::new(),
        })
        .map(|text| {
            if text == " -> ()" {
                String::new()
            } else {
                text
            }
        })
    }

    pub(super) fn ty(&self, ty: &Type) -> Result<String> {
        Ok(match ty {
            Type::Path(it) if it.qself.is_none() => self.path(&it.path)?,
            Type::Paren(it) => self.ty(&it.elem)?,
            Type::Ptr(it) => match it.mutability {
                syn::PointerMutability::Mut(_) => format!("*mut {}", self.ty(&it.elem)?),
                _ => format!("*const {}", self.ty(&it.elem)?),
            },
            Type::Reference(it) => format!(
                "&{}{}{}",
                self.lifetime(&it.lifetime),
                prefix(&it.mutability),
                self.ty(&it.elem)?
            ),
            Type::Slice(it) => format!("[{}]", self.ty(&it.elem)?),
            Type::Array(it) => {
                let length = self.world.value(
                    &it.len,
                    Setting {
                        scope: self.scope,
                        owner: None,
                    },
                    0,
                )?;
                format!("[{}; {}]", self.ty(&it.elem)?, self.name(&length))
            }
            Type::Tuple(it) => {
                let comma = if it.elems.len() == 1 { "," } else { "" };
                format!("({}{comma})", joined(&it.elems, ", ", |it| self.ty(it))?)
            }
            Type::FnPtr(it) => {
                let inputs = joined(&it.inputs, ", ", |it| self.ty(&it.ty))?;
                let rest = if it.variadic.is_some() { ", ..." } else { "" };
                let start = prefix(&it.lifetimes) + &prefix(&it.unsafety) + &prefix(&it.abi);
                format!("{start}fn({inputs}{rest}){}", self.output(&it.output)?)
            }
            Type::ImplTrait(it) => {
                format!("impl {}", joined(&it.bounds, " + ", |it| self.bound(it))?)
            }
            Type::TraitObject(it) => {
                format!("dyn {}", joined(&it.bounds, " + ", |it| self.bound(it))?)
            }
            other => written(other),
        })
    }

    pub(super) fn bound(&self, bound: &TypeParamBound) -> Result<String> {
        Ok(match bound {
            TypeParamBound::Trait(it) => {
                prefix(&it.lifetimes) + &written(&it.maybe) + &self.path(&it.path)?
            }
            TypeParamBound::Lifetime(it) => self.name(it),
            other => written(other),
        })
    }

    /// A type or trait.
    pub(super) fn path(&self, path: &syn::Path) -> Result<String> {
        let names = crate::inspect::rust::source::segments(path);
        if names
            .first()
            .is_some_and(|first| self.names.contains_key(first))
        {
            return joined(&names, "::", |name| Ok(self.name(name)));
        }
        let start = match self.world.scopes.resolve(self.scope, &names, Space::Type) {
            Some(Meaning::Outside(path)) => outside_name(&path),
            Some(Meaning::Item(number)) => {
                let declared = &self.world.items[number];
                let ident = match &declared.item {
                    Item::Type(alias) => return self.expand(alias, declared.scope, path),
                    Item::Struct(it) => written(&it.ident),
                    Item::Union(it) => written(&it.ident),
                    Item::Enum(it) => written(&it.ident),
                    Item::Trait(it) => written(&it.ident),
                    _ => written(path),
                };
                // Users can't name it, so it may move within its crate.
                let unnamed = || {
                    format!(
                        "{}::_::{ident}",
                        self.world.modules[&self.world.scopes.root(declared.scope)]
                    )
                };
                self.paths.get(&number).cloned().unwrap_or_else(unnamed)
            }
            _ => names.join("::"),
        };
        Ok(match path.segments.last().map(|it| &it.arguments) {
            Some(PathArguments::AngleBracketed(it)) => format!(
                "{start}<{}>",
                joined(&it.args, ", ", |it| self.argument(it))?
            ),
            Some(PathArguments::Parenthesized(it)) => {
                let inputs = joined(&it.inputs, ", ", |it| self.ty(&it.ty))?;
                format!("{start}({inputs}){}", self.output(&it.output)?)
            }
            _ => start,
        })
    }

    fn argument(&self, argument: &GenericArgument) -> Result<String> {
        Ok(match argument {
            GenericArgument::Type(ty) => self.ty(ty)?,
            GenericArgument::Lifetime(lifetime) => self.name(lifetime),
            GenericArgument::AssocType(it) => format!("{} = {}", it.ident, self.ty(&it.ty)?),
            other => written(other),
        })
    }

    /// What `alias`, which is declared in `scope`, stands for where it is used as `path`.
    fn expand(&self, alias: &syn::ItemType, scope: ScopeId, path: &syn::Path) -> Result<String> {
        limits::TYPE_DEPTH.check(self.depth)?;
        let mut inner = Self {
            depth: self.depth + 1,
            ..Self::new(self.world, self.paths, scope)
        };
        let mut given = type_arguments(path).into_iter();
        for parameter in alias.generics.type_params() {
            let ty = match (given.next(), &parameter.default) {
                (Some(ty), _) => self.ty(ty)?,
                (None, Some((_, default))) => inner.ty(default)?,
                (None, None) => continue,
            };
            inner.names.insert(parameter.ident.to_string(), ty);
        }
        inner.ty(&alias.ty)
    }
}
