//! Structs whose first field says which version of them it is.

use super::shapes::pointee;
use crate::config::Role;
use crate::lower::Context;
use crate::model::{Lifetime, Parameter, Place, Ty, TypeDef, TypeId, TypeKind};
use crate::names;
use crate::spec::Name;

/// The field that holds a struct's version, and the constant that goes there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stamp<'a> {
    pub field: &'a Name,
    pub constant: &'a Name,
    pub place: Place,
}

/// Another version of a struct than a function is declared with, which a wrapper may pass.
#[derive(Clone, Debug)]
pub(crate) struct OtherVersion {
    pub declared: Ty,
    pub taken: Ty,
    /// The name and the releases of `taken`.
    pub name: Name,
    pub lifetime: Lifetime,
    /// The number in that name.
    pub version: String,
}

pub(crate) fn is_versioned(cx: &Context<'_>, def: &TypeDef) -> bool {
    let (TypeKind::Record(record), Some(config)) = (&def.kind, &cx.library.config.types.versioned)
    else {
        return false;
    };
    let first = record.fields.first();
    first.is_some_and(|field| field.name == config.field)
}

pub(crate) fn stamp<'a>(cx: &Context<'a>, def: &TypeDef) -> Option<Stamp<'a>> {
    if !is_versioned(cx, def) {
        return None;
    }
    let config = cx.library.config.types.versioned.as_ref()?;
    let name = match config.constants.get(&def.name) {
        Some(stated) => stated,
        None => def.name.strip_suffix("_t")?,
    };
    let mut forms = cx.api.constants.iter().filter(|it| *it.name == *name);
    let constant = forms
        .clone()
        .filter(|it| it.lifetime.introduced <= def.lifetime.named_in)
        .max_by_key(|it| {
            let is_there = it.lifetime.contains(def.lifetime.named_in);
            let came_with_it = it.lifetime.named_in == def.lifetime.named_in;
            (came_with_it, is_there, it.lifetime.introduced)
        })
        .or(forms.next())?;
    Some(Stamp {
        field: &config.field,
        constant: &constant.name,
        place: constant.place,
    })
}

/// Whether `parameter` can have `role`. A struct whose version no constant gives can only be raw.
pub(crate) fn allows(cx: &Context<'_>, parameter: &Parameter, role: &Role) -> bool {
    let def = pointee(cx.api, &parameter.ty).and_then(|it| cx.api.named(it.ty));
    let lacks_constant = def.is_some_and(|def| is_versioned(cx, def) && stamp(cx, def).is_none());
    !lacks_constant || matches!(role, Role::Raw(_))
}

/// `Thing` and `2` for `Thing_v2_t`.
fn stem_and_number(name: &str) -> Option<(&str, &str)> {
    let name = name.strip_suffix("_t").unwrap_or(name);
    let stem = names::without_version(name)?;
    Some((stem, &name[stem.len() + "_v".len()..]))
}

/// Each other version of the struct `declared`.
pub(crate) fn other_versions(cx: &Context<'_>, declared: &Ty) -> Vec<OtherVersion> {
    let def = cx.api.named(declared);
    let Some((stem, own)) = def.and_then(|def| stem_and_number(&def.name)) else {
        return Vec::new();
    };
    let mut other_versions = Vec::new();
    for (index, other) in cx.api.types.iter().enumerate() {
        let Some((other_stem, number)) = stem_and_number(&other.name) else {
            continue;
        };
        let is_sibling = other_stem == stem && number != own && other.place.at_root();
        if is_sibling && stamp(cx, other).is_some() {
            other_versions.push(OtherVersion {
                declared: cx.api.resolve(declared).clone(),
                taken: Ty::Named(TypeId(index)),
                name: other.name.clone(),
                lifetime: other.lifetime,
                version: number.into(),
            });
        }
    }
    other_versions
}
