//! Gives each type the one name under which it is defined. Its other C names become aliases.
//!
//! A name depends only on the release that first has the type, so no later release changes it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::entities::{Decl, EntityId, Graph, find};
use crate::config::Pattern;
use crate::names::without_version;
use crate::spec::{CType, Name, Record, RecordKind};

pub struct Naming {
    /// By entity.
    pub names: Vec<Name>,
    /// The typedefs that give their name to a record or enum, and which.
    pub absorbed: FxHashMap<EntityId, EntityId>,
    /// The field's name for each anonymous member.
    pub members: FxHashMap<EntityId, Name>,
    /// The typedef that is the handle of each opaque record.
    pub handles: FxHashMap<EntityId, EntityId>,
    pub taken: FxHashSet<Name>,
}

/// The opaque record that `ty` points to in release `at`.
pub fn opaque_target(graph: &Graph<'_>, at: usize, ty: &CType) -> Option<EntityId> {
    let (CType::Pointer(to) | CType::ConstPointer(to)) = ty else {
        return None;
    };
    let (id, _) = graph.record(at, to)?;
    matches!(
        graph.entities[id].first().1,
        Decl::Record(Record { layout: None, .. })
    )
    .then_some(id)
}

impl Naming {
    pub fn new(graph: &Graph<'_>) -> Self {
        let firsts = || {
            graph
                .entities
                .iter()
                .map(|entity| entity.first())
                .enumerate()
        };
        let (mut absorbed, mut handles, mut taken) = (
            FxHashMap::default(),
            FxHashMap::default(),
            FxHashSet::default(),
        );
        let mut typedef_of: FxHashMap<EntityId, (EntityId, &Name)> = FxHashMap::default();
        for (id, (at, declaration)) in firsts() {
            // An enum is a tuple struct, whose name is a value too.
            let (spec, name) = (graph.spec, declaration.name());
            let is_a_value = || {
                find(&spec.functions, name).is_some()
                    || find(&spec.variables, name).is_some()
                    || find(&spec.constants, name).is_some()
            };
            if matches!(declaration, Decl::Enum(_)) && is_a_value() {
                taken.insert(Name::made_up(name));
            }
            let Decl::Typedef(typedef) = declaration else {
                continue;
            };
            taken.insert(typedef.name.clone());
            if let (CType::Record(_) | CType::Enum(_), Some(target)) =
                (&typedef.ty, graph.entity(at, &typedef.ty))
                && (graph.entities[target].first().0 == at
                    || declaration.name() == graph.entities[target].first().1.name())
            {
                typedef_of.entry(target).or_insert((id, &typedef.name));
            }
            if let (CType::Pointer(_), Some(target)) =
                (&typedef.ty, opaque_target(graph, at, &typedef.ty))
                && !Pattern::any_matches(&graph.config.handles, &typedef.name)
            {
                handles.entry(target).or_insert(id);
            }
        }
        let mut naming = Self {
            names: Vec::new(),
            absorbed: FxHashMap::default(),
            members: FxHashMap::default(),
            handles,
            taken,
        };
        for (id, (at, declaration)) in firsts() {
            let name = match (declaration, typedef_of.get(&id)) {
                (Decl::Typedef(typedef), _) => typedef.name.clone(),
                (_, Some(&(typedef, name))) => {
                    // `Thing` is a better name than `Thing_v1`, where it means the same.
                    let plain =
                        without_version(name).and_then(|plain| graph.entity_named(at, plain));
                    let means_it = |plain: &EntityId| match graph.entities[*plain].first() {
                        (since, Decl::Typedef(it)) => {
                            since == at && it.ty == CType::Typedef(name.clone())
                        }
                        _ => false,
                    };
                    let typedef = plain.filter(means_it).unwrap_or(typedef);
                    absorbed.insert(typedef, id);
                    Name::made_up(graph.entities[typedef].first().1.name())
                }
                _ => naming.own_name(graph, id, at, declaration),
            };
            naming.names.push(name);
        }
        naming.absorbed = absorbed;
        naming
    }

    /// The tag, or for a type without one, a name made from its holder's.
    fn own_name(
        &mut self,
        graph: &Graph<'_>,
        id: EntityId,
        at: usize,
        declaration: Decl<'_>,
    ) -> Name {
        let path = declaration.name();
        let holder = graph.entities[id]
            .holder
            .and_then(|holder| self.names.get(holder));
        let (Some(holder), Some((_, step))) = (holder, path.rsplit_once('.')) else {
            return self.claim(path.replace('.', "_"));
        };
        let mut step = step.to_owned();
        if let (Decl::Record(record), true) =
            (declaration, step.starts_with(|c: char| c.is_ascii_digit()))
        {
            let chosen = graph.config.members.get(path).map(Name::to_string);
            step = chosen.unwrap_or_else(|| member_name(graph, at, record, &step));
            self.members.insert(id, Name::made_up(&step));
        }
        self.claim(format!("{holder}_{step}"))
    }

    /// `wanted`, with underscores after it until no other type has that name.
    pub fn claim(&mut self, mut wanted: String) -> Name {
        while !self.taken.insert(Name::made_up(&wanted)) {
            wanted.push('_');
        }
        Name::made_up(&wanted)
    }
}

/// `x_and_y` or `a_or_b` after its first fields, with `_etc` if there are more.
fn member_name<'a>(graph: &Graph<'a>, at: usize, record: &'a Record, number: &str) -> String {
    let leaves = graph.leaves(at, record);
    let names: Vec<&str> = leaves.iter().map(|(field, _)| field.label()).collect();
    let (joint, kind) = if record.kind == RecordKind::Union {
        ("or", "union")
    } else {
        ("and", "struct")
    };
    match names[..] {
        [] => format!("{kind}_{number}"),
        [only] => format!("{only}_{kind}"),
        [first, second] => format!("{first}_{joint}_{second}"),
        [first, second, ..] => format!("{first}_{joint}_{second}_etc"),
    }
}
