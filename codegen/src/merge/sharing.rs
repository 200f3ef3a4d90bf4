//! Finds the types that several libraries have, so that each becomes one Rust type.

use std::collections::{BTreeMap, BTreeSet};

use crate::model::{Api, SharedTypes, Ty, TypeDef, TypeId, TypeKind};
use crate::project::Project;

/// What makes two libraries' types one: the tag, which a handle takes from its target.
fn key(project: &Project, api: &Api, def: &TypeDef) -> Option<(bool, String)> {
    let (is_handle, tagged) = match &def.kind {
        TypeKind::Handle(Ty::Named(target)) => (true, api.def(*target)),
        _ => (false, def),
    };
    let tag = &tagged.spec_names.first()?.1;
    let same_as = &project.libraries[&api.library].config.types.same_as;
    Some((is_handle, same_as.get(tag).unwrap_or(tag).to_string()))
}

/// Two libraries may use one tag for different things.
fn covers(owner: &TypeDef, other: &TypeDef) -> bool {
    match (&owner.kind, &other.kind) {
        (TypeKind::Opaque, TypeKind::Opaque) | (TypeKind::Handle(_), TypeKind::Handle(_)) => true,
        (TypeKind::Enum(owner), TypeKind::Enum(other)) => other.enumerators.iter().all(|item| {
            owner
                .enumerators
                .iter()
                .any(|it| it.name == item.name && (it.value == item.value || it.moves))
        }),
        (TypeKind::Record(owner), TypeKind::Record(other)) => {
            let places = |def: &crate::model::RecordDef| {
                def.fields
                    .iter()
                    .map(|field| (field.name.clone(), field.offset))
                    .collect::<Vec<_>>()
            };
            owner.size == other.size && places(owner) == places(other)
        }
        _ => false,
    }
}

/// Marks the shared types in `apis`. The library whose own headers declare a type defines it.
pub fn share(project: &Project, apis: &mut [Api]) -> SharedTypes {
    let mut groups: BTreeMap<_, Vec<(usize, TypeId)>> = BTreeMap::new();
    for (library, api) in apis.iter().enumerate() {
        for (index, def) in api.types.iter().enumerate() {
            if let Some(key) = key(project, api, def) {
                groups
                    .entry(key)
                    .or_default()
                    .push((library, TypeId(index)));
            }
        }
    }
    let mut owners = BTreeMap::new();
    for group in groups.values_mut() {
        group.sort_by_key(|&(library, id)| (apis[library].def(id).foreign, library, id));
        for (index, &(library, id)) in group.iter().enumerate() {
            let def = apis[library].def(id);
            let is_owner = |&&(owner, it): &&(usize, TypeId)| {
                let other = apis[owner].def(it);
                let is_its_form = other.place.module().is_none()
                    || other.lifetime.contains(def.lifetime.introduced);
                owner != library && is_its_form && covers(other, def)
            };
            owners.extend(
                group[..index]
                    .iter()
                    .find(is_owner)
                    .map(|&owner| ((library, id), owner)),
            );
        }
    }

    // What a shared definition is written with must be shared too.
    let mut defined = BTreeSet::new();
    let mut queue: Vec<(usize, TypeId)> = owners.values().copied().collect();
    while let Some(item) = queue.pop() {
        let (library, id) = owners.get(&item).copied().unwrap_or(item);
        if defined.insert((library, id)) {
            for part in apis[library].def(id).kind.parts() {
                part.each_named(&mut |id| queue.push((library, id)));
            }
        }
    }
    let own = defined.iter().map(|&item| (item, item));
    for ((library, id), (owner, owner_id)) in own.chain(owners) {
        let def = apis[owner].def(owner_id);
        apis[library].types[id.0].shared = Some((def.name.clone(), def.place));
    }
    // Two libraries may bring the same alias.
    let mut names = BTreeSet::new();
    defined
        .into_iter()
        .filter(|&(library, id)| names.insert(apis[library].def(id).shared.clone()))
        .collect()
}
