//! Finds the path of parameters and fields by which a function or a type uses another type.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, VecDeque};

use rustc_hash::FxHashMap;

use crate::model::{Api, Function, Ty, TypeId, TypeKind};

/// For each type that leads to a target, the fields on its shortest way there.
pub(super) struct Ways(BTreeMap<TypeId, Vec<String>>);

impl Ways {
    pub(super) fn to(api: &Api, target: TypeId) -> Self {
        let mut users: FxHashMap<TypeId, Vec<(TypeId, Option<&str>)>> = FxHashMap::default();
        for (index, def) in api.types.iter().enumerate() {
            let parts: Vec<(&Ty, Option<&str>)> = match &def.kind {
                TypeKind::Alias(ty) => vec![(ty, None)],
                TypeKind::Record(record) => {
                    let fields = record.fields.iter();
                    fields.map(|it| (&it.ty, it.c_name.as_deref())).collect()
                }
                // Callers never see the type behind a handle.
                TypeKind::Handle(_) | TypeKind::Opaque | TypeKind::Enum(_) => Vec::new(),
            };
            for (ty, field) in parts {
                ty.each_named(&mut |id| users.entry(id).or_default().push((TypeId(index), field)));
            }
        }
        let mut ways = BTreeMap::from([(target, Vec::new())]);
        let mut queue = VecDeque::from([target]);
        while let Some(id) = queue.pop_front() {
            let rest: Vec<String> = ways[&id].clone();
            for (user, field) in users.remove(&id).unwrap_or_default() {
                if let Entry::Vacant(entry) = ways.entry(user) {
                    let first = field.map(str::to_owned);
                    entry.insert(first.into_iter().chain(rest.clone()).collect());
                    queue.push_back(user);
                }
            }
        }
        Self(ways)
    }

    /// `basic.read_ops`; empty for the target and its aliases.
    pub(super) fn of_type(&self, id: TypeId) -> Option<String> {
        Some(self.0.get(&id)?.join("."))
    }

    /// `stats.basic`, from the first parameter that leads to the target.
    pub(super) fn of_function(&self, function: &Function) -> Option<String> {
        let signature = &function.signature;
        let parameters = signature.parameters.iter().map(|it| (&*it.name, &it.ty));
        let mut starts = parameters.chain([("its result", &signature.returns)]);
        starts.find_map(|(name, ty)| {
            let mut way = None;
            ty.each_named(&mut |id| way = way.or(self.0.get(&id)));
            let steps = std::iter::once(name).chain(way?.iter().map(String::as_str));
            Some(steps.collect::<Vec<_>>().join("."))
        })
    }
}
