//! Gives each type the one name under which it is defined. Its other C names become aliases.
//!
//! A name depends only on the first release to be added that has the type, so no other changes it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::entities::{ByEntity, Decl, EntityId, Graph};
use super::identity::is_anonymous;
use super::timeline::ReleaseIndex;
use crate::config::Pattern;
use crate::names::without_version;
use crate::spec::{CType, Name, Record, RecordKind, TypeName, Typedef, find_history};

#[derive(Default)]
pub(super) struct Naming {
    pub names: ByEntity<Name>,
    /// Each typedef that gives its name to a record or enum, and to which. It has no definition of
    /// its own: `struct CUDA_MEMCPY2D_st` absorbs the typedef `CUDA_MEMCPY2D`, and has that name.
    pub absorbed: FxHashMap<EntityId, EntityId>,
    /// The field's name for each anonymous member.
    pub members: FxHashMap<EntityId, Name>,
    /// The typedef that is the handle of each opaque record: `CUstream` for `CUstream_st`.
    pub handles: FxHashMap<EntityId, EntityId>,
    /// Each tag that is not its type's name (`CUDA_MEMCPY2D_st`), and each macro that names a type.
    pub aliases: Vec<(Name, EntityId)>,
    taken: FxHashSet<Name>,
}

/// The opaque record that `ty` points to in release `at`.
pub(crate) fn opaque_target(graph: &Graph<'_>, at: ReleaseIndex, ty: &CType) -> Option<EntityId> {
    let (CType::Pointer(to) | CType::ConstPointer(to)) = ty else {
        return None;
    };
    let (id, _) = graph.record(at, to)?;
    matches!(
        graph.entities[id].first_declaration(),
        Decl::Record(Record { layout: None, .. })
    )
    .then_some(id)
}

impl Naming {
    pub(super) fn new(graph: &Graph<'_>) -> Self {
        let (mut naming, timeline) = (Self::default(), graph.timeline);
        let releases = timeline.in_order_added(timeline.all());
        // A release added later gets only the names that are left by those before it.
        let is_on_time = |at: &ReleaseIndex| !timeline.is_added_later(*at);
        for batch in releases.chunk_by(|a, b| is_on_time(a) && is_on_time(b)) {
            naming.name_types(graph, batch);
            naming.add_aliases(graph, batch);
        }
        naming
    }

    /// Names the types that the releases in `batch` bring.
    fn name_types(&mut self, graph: &Graph<'_>, batch: &[ReleaseIndex]) {
        let all = graph.entities.iter();
        let entities = all.filter(|(_, it)| batch.contains(&it.first_release()));
        let taken_before = self.taken.clone();
        let mut typedef_names: FxHashMap<EntityId, Name> = FxHashMap::default();
        // The first typedef of each record or enum.
        let mut typedef_of: FxHashMap<EntityId, EntityId> = FxHashMap::default();
        for (id, entity) in entities.clone() {
            match entity.first() {
                // An enum becomes a tuple struct, whose name is a value too.
                (_, Decl::Enum(item)) if names_a_value(graph, &item.name) => {
                    self.taken.insert(Name::made_up(&item.name));
                }
                (at, Decl::Typedef(typedef)) => {
                    let mut name = typedef.name.clone();
                    if taken_before.contains(&name) {
                        name = self.claim(name.to_string());
                    }
                    self.taken.insert(name.clone());
                    typedef_names.insert(id, name);
                    if let Some(target) = named_by(graph, at, typedef)
                        && self.names.get(target).is_none()
                    {
                        typedef_of.entry(target).or_insert(id);
                    }
                    if matches!(typedef.ty, CType::Pointer(_))
                        && let Some(target) = opaque_target(graph, at, &typedef.ty)
                        && !Pattern::any_matches(&graph.config.handles, &typedef.name)
                    {
                        self.handles.entry(target).or_insert(id);
                    }
                }
                _ => {}
            }
        }
        for (id, entity) in entities {
            let (at, declaration) = entity.first();
            let name = match (declaration, typedef_of.get(&id)) {
                (Decl::Typedef(_), _) => typedef_names[&id].clone(),
                (_, Some(&typedef)) => {
                    let typedef = unversioned(graph, at, typedef).unwrap_or(typedef);
                    self.absorbed.insert(typedef, id);
                    typedef_names[&typedef].clone()
                }
                _ => self.own_name(graph, id, at, declaration),
            };
            self.names.push(name);
        }
    }

    /// Keeps each other name that the releases in `batch` have for a type, if it is free.
    fn add_aliases(&mut self, graph: &Graph<'_>, batch: &[ReleaseIndex]) {
        let mut wanted: Vec<(Name, EntityId)> = Vec::new();
        for (id, entity) in graph.entities.iter() {
            let mut names: Vec<&TypeName> = Vec::new();
            for &at in batch {
                match entity.declarations[at] {
                    Some(Decl::Record(item)) => names.push(&item.name),
                    Some(Decl::Enum(item)) => names.push(&item.name),
                    _ => {}
                }
            }
            names.dedup();
            wanted.extend(
                names
                    .into_iter()
                    .filter_map(|tag| Some((tag.c_name()?, id))),
            );
        }
        for history in &graph.spec.aliases {
            if let Some(at) = graph.timeline.first_with(history)
                && batch.contains(&at)
                && let Some(alias) = history.at(graph.timeline.release(at))
                && let Some(id) = graph.entity_named(at, &alias.target)
            {
                wanted.push((
                    alias.name.clone(),
                    self.absorbed.get(&id).copied().unwrap_or(id),
                ));
            }
        }
        for (name, id) in wanted {
            if self.taken.insert(name.clone()) {
                self.aliases.push((name, id));
            }
        }
    }

    /// The tag, or for a type without one, a name made from its holder's.
    fn own_name(
        &mut self,
        graph: &Graph<'_>,
        id: EntityId,
        at: ReleaseIndex,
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
        if let Decl::Record(record) = declaration
            && is_anonymous(&step)
        {
            let chosen = graph.config.members.get(path).map(Name::to_string);
            step = chosen.unwrap_or_else(|| member_name(graph, at, record, &step));
            self.members.insert(id, Name::made_up(&step));
        }
        self.claim(format!("{holder}_{step}"))
    }

    /// `wanted`, with underscores after it until no other type has that name.
    fn claim(&mut self, mut wanted: String) -> Name {
        while !self.taken.insert(Name::made_up(&wanted)) {
            wanted.push('_');
        }
        Name::made_up(&wanted)
    }
}

fn names_a_value(graph: &Graph<'_>, name: &str) -> bool {
    find_history(&graph.spec.functions, name).is_some()
        || find_history(&graph.spec.variables, name).is_some()
        || find_history(&graph.spec.constants, name).is_some()
}

/// The record or enum that may take the name of `typedef`, which is new in release `at`. One from
/// an earlier release has a name already, and must keep it.
fn named_by(graph: &Graph<'_>, at: ReleaseIndex, typedef: &Typedef) -> Option<EntityId> {
    if !matches!(typedef.ty, CType::Record(_) | CType::Enum(_)) {
        return None;
    }
    let target = graph.entity(at, &typedef.ty)?;
    let (since, declaration) = graph.entities[target].first();
    (since == at || declaration.name() == typedef.name.as_str()).then_some(target)
}

/// The typedef that came with `versioned` and is another name for it, without the version.
/// `CUDA_MEMCPY2D` is a better name for the struct than `CUDA_MEMCPY2D_v2`.
fn unversioned(graph: &Graph<'_>, at: ReleaseIndex, versioned: EntityId) -> Option<EntityId> {
    let name = graph.entities[versioned].first_declaration().name();
    let plain = graph.entity_named(at, without_version(name)?)?;
    let (since, Decl::Typedef(typedef)) = graph.entities[plain].first() else {
        return None;
    };
    let means_it = matches!(&typedef.ty, CType::Typedef(target) if target.as_str() == name);
    (since == at && means_it).then_some(plain)
}

/// An anonymous member's name, after its first fields: `unicast_or_multicast` for the union in
/// `CUlogicalEndpointProp`, `x_and_y` for a struct, and with `_etc` if there are more.
fn member_name<'a>(
    graph: &Graph<'a>,
    at: ReleaseIndex,
    record: &'a Record,
    number: &str,
) -> String {
    let leaves = graph.leaves(at, record);
    let names: Vec<&str> = leaves.iter().map(|leaf| leaf.field.label()).collect();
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
