//! Keeps apart the C names that would be one name in Rust, as `type` and `type_` would.
//!
//! The older of the two keeps the name, so that a later release renames nothing. Of two that came
//! together, the one that is written so in C keeps it. The other gets more underscores.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::sys::enums::constant_name;
use crate::model::{Api, EnumDef, FieldAccess, Place, RecordDef, Ty, TypeDef, TypeKind};
use crate::names;
use crate::spec::{Name, Release};

/// One of the names in a scope.
struct Claim<'a> {
    name: &'a mut Name,
    introduced: Release,
    place: Place,
}

impl<'a> Claim<'a> {
    fn new(name: &'a mut Name, introduced: Release, place: Place) -> Self {
        Self {
            name,
            introduced,
            place,
        }
    }
}

/// Renames in `api` whatever would collide. A function's symbol is in its spans, and stays.
pub(crate) fn make_names_distinct(api: &mut Api) {
    let is_value: Vec<bool> = api.types.iter().map(|def| is_a_value(api, def)).collect();
    let mut types = Vec::new();
    for def in &mut api.types {
        match &mut def.kind {
            TypeKind::Enum(item) => enumerators(item),
            TypeKind::Record(item) => fields(item),
            _ => {}
        }
        types.push(Claim::new(
            &mut def.name,
            def.lifetime.introduced,
            def.place,
        ));
    }
    separate(&mut types, names::item, &HashSet::new());

    let type_names = types.iter().map(|it| names::item(it.name)).collect();
    let types = types.into_iter().zip(is_value);
    let mut values: Vec<_> = types.filter(|it| it.1).map(|it| it.0).collect();
    for it in &mut api.functions {
        let names = [&mut it.name].into_iter().chain(&mut it.aliases);
        values.extend(names.map(|name| Claim::new(name, it.lifetime.introduced, it.place)));
    }
    for it in &mut api.variables {
        values.push(Claim::new(
            &mut it.name,
            it.lifetime.introduced,
            Place::Root,
        ));
    }
    for it in &mut api.constants {
        values.push(Claim::new(&mut it.name, it.lifetime.introduced, it.place));
    }
    separate(&mut values, names::item, &type_names);
    api.functions.sort_by(|a, b| a.name.cmp(&b.name));
}

/// An enum or a handle is a tuple struct, whose name is a function's too.
fn is_a_value(api: &Api, def: &TypeDef) -> bool {
    let def = match &def.kind {
        TypeKind::Alias(target @ Ty::Named(_)) => api.named(target).unwrap_or(def),
        _ => def,
    };
    matches!(def.kind, TypeKind::Enum(_) | TypeKind::Handle(_))
}

fn enumerators(item: &mut EnumDef) {
    let all = item.enumerators.iter_mut();
    let claims = all.map(|it| Claim::new(&mut it.name, it.lifetime.introduced, Place::Root));
    let renamed = separate(&mut Vec::from_iter(claims), constant_name, &HashSet::new());
    follow(item.success.as_mut(), &renamed);
}

/// A field and a method may have one name, so stored fields and accessors are two scopes.
fn fields(record: &mut RecordDef) {
    // A name that the generator made up, such as `_reserved0`, gives way to the header's.
    let of_header: HashSet<Name> = record.stored().filter_map(|it| it.c_name.clone()).collect();
    for field in record.fields.iter_mut().filter(|it| it.c_name.is_none()) {
        while of_header.contains(&field.name) {
            field.name = Name::made_up(&format!("{}_", field.name));
        }
    }
    let all = record.fields.iter();
    let field_names = all.map(|it| names::identifier(&it.name)).collect();
    let (mut stored, mut accessors) = (Vec::new(), Vec::new());
    for it in &mut record.fields {
        let scope = match it.access {
            FieldAccess::Overlay | FieldAccess::Bits { .. } => &mut accessors,
            _ => &mut stored,
        };
        scope.push(Claim::new(
            &mut it.name,
            it.lifetime.introduced,
            Place::Root,
        ));
    }
    separate(&mut accessors, names::identifier, &field_names);
    let renamed = separate(&mut stored, names::identifier, &field_names);
    follow(record.status_field.as_mut(), &renamed);
    follow(
        record.stated_size.as_mut().map(|it| &mut it.field),
        &renamed,
    );
    for (old, new) in renamed {
        if let Some(value) = record.initial.remove(&old) {
            record.initial.insert(new, value);
        }
    }
}

fn follow(mention: Option<&mut Name>, renamed: &BTreeMap<Name, Name>) {
    if let Some(name) = mention
        && let Some(new) = renamed.get(name)
    {
        *name = new.clone();
    }
}

/// Renames each of `claims` that `in_rust` gives the name of another in its module, and returns the
/// new names by the old. No new name is one of `avoided`.
fn separate(
    claims: &mut [Claim<'_>],
    in_rust: fn(&str) -> String,
    avoided: &HashSet<String>,
) -> BTreeMap<Name, Name> {
    let mut rivals: HashMap<String, Vec<&Claim<'_>>> = HashMap::new();
    for claim in &*claims {
        rivals.entry(in_rust(claim.name)).or_default().push(claim);
    }
    let mut renamed = BTreeMap::new();
    for claim in &*claims {
        let mut name = in_rust(claim.name);
        let rank = |it: &Claim<'_>| (it.introduced, **it.name != *name);
        let loses_to = |other: &&Claim<'_>| {
            let is_beside = claim.place.at_root() && other.place.at_root()
                || claim.place.module() == other.place.module();
            is_beside && other.name != claim.name && rank(other) < rank(claim)
        };
        if rivals[&name].iter().any(loses_to) {
            while rivals.contains_key(&name) || avoided.contains(&name) {
                name.push('_');
            }
            renamed.insert(claim.name.clone(), Name::made_up(&name));
        }
    }
    for claim in claims {
        follow(Some(claim.name), &renamed);
    }
    renamed
}
