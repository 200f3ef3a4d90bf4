//! Follows each type through the releases, also where its tag or its place in its holder changes.
//!
//! Most types are simply the type of the same name in the release before. This module is about the
//! others, and about building the [`Graph`].

use std::collections::BTreeMap;
use std::mem::discriminant;

use rustc_hash::FxHashSet;

use super::entities::{ByEntity, Decl, Entity, EntityId, Graph, Scope};
use super::sized;
use super::timeline::{ByRelease, ReleaseIndex, Timeline, neighbours};
use crate::config::LibraryConfig;
use crate::spec::{CType, MergedSpec, Record, Typedef};

/// The graph of all types in `spec`, with no split decided yet.
pub(crate) fn follow_types<'a>(
    spec: &'a MergedSpec,
    config: &'a LibraryConfig,
    timeline: &'a Timeline,
) -> Graph<'a> {
    let mut follower = Follower {
        graph: Graph {
            spec,
            config: &config.types,
            timeline,
            entities: ByEntity::default(),
            lengths: FxHashSet::default(),
            sized: BTreeMap::new(),
            passed: FxHashSet::default(),
            scopes: ByRelease::new(timeline),
        },
        known: Scope::default(),
    };
    for at in timeline.in_order_added(timeline.all()) {
        follower.add_release(at);
    }
    let mut graph = follower.graph;
    graph.lengths = lengths_of_public_arrays(&graph);
    graph.sized = sized::listed(&graph).into_iter().collect();
    graph
}

/// Whether the last step of a type's path is that of an anonymous member: the `1` of
/// `CUmemLocation_st.1`, and not the `res` of `cudaResourceDesc.res`.
pub(super) fn is_anonymous(step: &str) -> bool {
    step.starts_with(|c: char| c.is_ascii_digit())
}

struct Follower<'a> {
    graph: Graph<'a>,
    /// The entity that last had each name, so that a type that skips a release is found again.
    known: Scope<'a>,
}

impl<'a> Follower<'a> {
    fn add_release(&mut self, at: ReleaseIndex) {
        let (spec, release) = (self.graph.spec, self.graph.timeline.release(at));
        let typedefs: Vec<&Typedef> = spec
            .typedefs
            .iter()
            .filter_map(|it| it.at(release))
            .collect();
        // Holders sort before what they hold, and records come before the enums in them.
        for record in spec.records.iter().filter_map(|it| it.at(release)) {
            self.add_tagged(&typedefs, at, Decl::Record(record));
        }
        for item in spec.enums.iter().filter_map(|it| it.at(release)) {
            self.add_tagged(&typedefs, at, Decl::Enum(item));
        }
        for typedef in typedefs {
            let earlier = self.known.typedefs.get(&*typedef.name).copied();
            let id = self.add(earlier, at, Decl::Typedef(typedef));
            self.known.typedefs.insert(&typedef.name, id);
            self.graph.scopes[at].typedefs.insert(&typedef.name, id);
        }
    }

    /// Continues `earlier` with `declaration`, unless that is of another kind or already has a
    /// declaration in this release. Then a new entity starts.
    fn add(
        &mut self,
        earlier: Option<EntityId>,
        at: ReleaseIndex,
        declaration: Decl<'a>,
    ) -> EntityId {
        let entities = &mut self.graph.entities;
        let can_continue = |entity: &Entity<'a>| {
            entity.declarations[at].is_none()
                && discriminant(&entity.first_declaration()) == discriminant(&declaration)
        };
        let id = match earlier {
            Some(id) if can_continue(&entities[id]) => id,
            _ => entities.push(Entity::new(self.graph.timeline, at)),
        };
        entities[id].declarations[at] = Some(declaration);
        id
    }

    fn add_tagged(&mut self, typedefs: &[&Typedef], at: ReleaseIndex, declaration: Decl<'a>) {
        let name = declaration.name();
        let nested = name
            .rsplit_once('.')
            .and_then(|(holder, step)| Some((*self.graph.scopes[at].tags.get(holder)?, step)));
        let earlier = match nested {
            Some((holder, step)) => {
                let mut beside = self.graph.entities[holder].beside(at).into_iter().flatten();
                beside.find_map(|before| self.earlier_member(holder, step, before, declaration))
            }
            None => {
                let namesake = self.known.tags.get(name).copied();
                namesake.or_else(|| {
                    let beside = neighbours(&self.graph.timeline.added_before(at), at);
                    let mut beside = beside.into_iter().flatten();
                    beside.find_map(|before| self.renamed(typedefs, before, at, name))
                })
            }
        };
        let id = self.add(earlier, at, declaration);
        self.graph.entities[id].holder = nested.map(|(holder, _)| holder);
        self.known.tags.insert(name, id);
        self.graph.scopes[at].tags.insert(name, id);
    }

    /// The entity that a type declared inside `holder` is in `before`, a release that was added
    /// earlier.
    ///
    /// One that is a named field's type (`cudaResourceDesc.res`) goes by that name. An anonymous
    /// one has only a number (`CUdevResource_st.1`), which shifts if another is put before it, so
    /// it is the earlier anonymous member with which it shares a field's name.
    fn earlier_member(
        &self,
        holder: EntityId,
        step: &str,
        before: ReleaseIndex,
        new: Decl<'a>,
    ) -> Option<EntityId> {
        let graph = &self.graph;
        let old_holder = graph.entities[holder].record(before)?;
        let new = match new {
            Decl::Record(record) if is_anonymous(step) => record,
            _ => {
                let path = format!("{}.{step}", old_holder.name);
                return graph.scopes[before].tags.get(&*path).copied();
            }
        };
        let shares_a_field = |id: &EntityId| {
            let old = graph.entities[*id]
                .record(before)
                .map_or(&[][..], Record::fields);
            let mut fields = new.fields().iter();
            fields.any(|field| old.iter().any(|it| it.name == field.name))
        };
        let anonymous = old_holder
            .fields()
            .iter()
            .filter(|field| field.name.is_none());
        anonymous
            .filter_map(|field| graph.entity(before, &field.ty))
            .find(shares_a_field)
    }

    /// The entity that has been given the new tag `tag`: `typedef struct a T` became
    /// `typedef struct b T`, and `struct a` is gone. If `struct a` stays, `T` has drifted instead.
    fn renamed(
        &self,
        typedefs: &[&Typedef],
        before: ReleaseIndex,
        at: ReleaseIndex,
        tag: &str,
    ) -> Option<EntityId> {
        let graph = &self.graph;
        typedefs.iter().find_map(|typedef| {
            if !matches!(&typedef.ty, CType::Record(name) | CType::Enum(name) if **name == *tag) {
                return None;
            }
            let old = CType::Typedef(typedef.name.clone());
            let id = graph.entity(before, graph.resolve(before, &old))?;
            let old_tag = graph.entities[id].declarations[before]?.name();
            let stays = graph
                .timeline
                .declared(&graph.spec.records, old_tag, at)
                .is_some()
                || graph
                    .timeline
                    .declared(&graph.spec.enums, old_tag, at)
                    .is_some();
            (!stays).then_some(id)
        })
    }
}

fn lengths_of_public_arrays<'a>(graph: &Graph<'a>) -> FxHashSet<&'a str> {
    let mut lengths = FxHashSet::default();
    // A release added later must not take an enumerator out of its enum, or make a moving value
    // stand still.
    let timeline = graph.timeline;
    let counts = |at: &ReleaseIndex| !timeline.is_added_later(*at);
    let mut records: Vec<&Record> = Vec::new();
    for history in &graph.spec.records {
        let releases = timeline.all().filter(counts);
        records.extend(releases.filter_map(|at| history.at(timeline.release(at))));
    }
    records.dedup_by(|a, b| std::ptr::eq(*a, *b));
    for record in records {
        for field in record.fields() {
            if graph.is_reserved(record, field) {
                continue;
            }
            field.ty.walk(&mut |ty| {
                if let CType::Array {
                    len_name: Some(name),
                    ..
                } = ty
                {
                    lengths.insert(&**name);
                }
            });
        }
    }
    lengths
}
