//! Decides in which releases each type starts a new form.
//!
//! Growth is compatible if every release is right when given the newest definition, zeroed.
//! `cudaPointerAttributes` goes from 24 to 88 bytes in 13.0 and stays one type: 12.x just leaves
//! the end alone.
//!
//! A split spreads to whatever reaches the type, by pointer too, so each release is gone over until
//! nothing changes.

use rustc_hash::{FxHashMap, FxHashSet};

use super::entities::{Decl, EntityId, Graph};
use super::timeline::ReleaseIndex;
use crate::config::Pattern;
use crate::names;
use crate::spec::{CType, Field, Name, Record, RecordKind};

/// How records are used in any release, which decides whether they may change size.
#[derive(Default)]
struct Uses {
    /// The records that can't change size: those passed by value, and the elements of an array.
    rigid: FxHashSet<EntityId>,
    /// The records that hold each by value.
    holders: FxHashMap<EntityId, FxHashSet<EntityId>>,
}

pub(crate) fn decide(graph: &mut Graph<'_>) {
    let uses = Uses::of(graph);
    for at in graph.timeline.all().skip(1) {
        loop {
            let mut is_stable = true;
            for id in graph.entities.ids() {
                if !graph.entities[id].splits.contains(&at) && must_split(graph, &uses, id, at) {
                    graph.entities[id].splits.insert(at);
                    is_stable = false;
                }
            }
            if is_stable {
                break;
            }
        }
        for id in graph.entities.ids() {
            if has_drifted(graph, id, at) {
                graph.entities[id].drifted.insert(at);
            }
        }
    }
}

/// Whether the entity in release `at` has another ABI than in the last release that has it.
fn must_split(graph: &Graph<'_>, uses: &Uses, id: EntityId, at: ReleaseIndex) -> bool {
    let entity = &graph.entities[id];
    let (Some(before), Some(new)) = (entity.before(at), entity.declarations[at]) else {
        return false;
    };
    let mut comparison = graph.compare(before, at);
    match (entity.declarations[before], new) {
        (Some(Decl::Enum(old)), Decl::Enum(new)) => !comparison.keeps_values(old, new),
        (Some(Decl::Record(old)), Decl::Record(new)) => {
            let release = graph.timeline.release(at);
            let mut verdicts = graph.config.verdicts.iter();
            let verdict = verdicts.find(|it| it.name == new.name && it.release == release);
            comparison.takes_bool_for_byte = verdict.is_some();
            // A struct that states its version has one size for each version.
            let may_resize =
                verdict.is_some() || !uses.rigid.contains(&id) && !graph.is_versioned(new);
            verdict.is_some_and(|verdict| !verdict.compatible)
                || !comparison.keeps_fields(old, new)
                || is_resized(old, new) && !may_resize
                || !uses.fits_old_holders(graph, id, old, new, at)
        }
        (_, Decl::Typedef(new)) => {
            if Pattern::any_matches(&graph.config.handles, &new.name) {
                return false;
            }
            // A typedef splits with any type that it is written with. It also splits if it comes
            // to mean another ABI, unless it has only drifted.
            let (start, meaning) = first_meaning(graph, id, at);
            let mut follows_a_split = false;
            meaning.walk(&mut |ty| {
                let named = graph.entity(start, ty).map(|id| &graph.entities[id]);
                follows_a_split |= named.is_some_and(|it| it.is_split_between(before, at));
            });
            follows_a_split
                || !has_drifted(graph, id, at) && !graph.compare(start, at).same(meaning, &new.ty)
        }
        _ => true,
    }
}

/// Whether `ty` points to a struct that states its own size.
fn points_to_sized(graph: &Graph<'_>, at: ReleaseIndex, ty: &CType) -> bool {
    let (CType::Pointer(to) | CType::ConstPointer(to)) = graph.resolve(at, ty) else {
        return false;
    };
    let record = graph.record(at, to);
    record.is_some_and(|(id, _)| graph.sized.contains_key(&id))
}

fn is_resized(old: &Record, new: &Record) -> bool {
    old.layout
        .as_ref()
        .zip(new.layout.as_ref())
        .is_some_and(|(old, new)| old.size != new.size)
}

/// What the typedef's form in release `at` was first declared as, and in which release.
fn first_meaning<'a>(
    graph: &Graph<'a>,
    id: EntityId,
    at: ReleaseIndex,
) -> (ReleaseIndex, &'a CType) {
    let entity = &graph.entities[id];
    let start = entity
        .splits
        .range(..=at)
        .next_back()
        .copied()
        .unwrap_or(entity.first_release());
    match entity.declarations[start] {
        Some(Decl::Typedef(typedef)) => (start, &typedef.ty),
        _ => (start, &CType::Void),
    }
}

/// Whether the typedef names another record in `at` than at first, while that one is still there.
fn has_drifted(graph: &Graph<'_>, id: EntityId, at: ReleaseIndex) -> bool {
    let Some(Decl::Typedef(new)) = graph.entities[id].declarations[at] else {
        return false;
    };
    let (start, meaning) = first_meaning(graph, id, at);
    let targets = graph.record(start, meaning).zip(graph.record(at, &new.ty));
    targets.is_some_and(|((old, _), (new, _))| {
        old != new && graph.entities[old].declarations[at].is_some()
    })
}

impl Uses {
    fn of(graph: &Graph<'_>) -> Self {
        let mut uses = Self::default();
        for (release, function) in graph.spec.functions.iter().flat_map(|it| it.declarations()) {
            let (at, signature) = (graph.timeline.index_of(release), &function.signature);
            uses.note(graph, at, &CType::Function(signature.clone().into()));
            // `ncclCommShrink` has a count of ranks beside its one `ncclConfig_t`.
            let parameters = signature.parameters.iter();
            let others = parameters.filter(|it| !points_to_sized(graph, at, &it.ty));
            uses.note_counted(
                graph,
                at,
                others.map(|it| (it.name.as_ref(), &it.ty)).collect(),
            );
        }
        for (id, entity) in graph.entities.iter() {
            let mut last: Option<&Record> = None;
            for (at, declaration) in entity.present() {
                match declaration {
                    // Releases that declare a record alike share one `Record`.
                    Decl::Record(record) if last.is_none_or(|it| !std::ptr::eq(it, record)) => {
                        last = Some(record);
                        for field in record.fields() {
                            uses.note(graph, at, &field.ty);
                            if let Some((inner, _)) = graph.record(at, &field.ty) {
                                uses.holders.entry(inner).or_default().insert(id);
                            }
                        }
                        let fields = record.fields().iter();
                        uses.note_counted(
                            graph,
                            at,
                            fields.map(|it| (it.name.as_ref(), &it.ty)).collect(),
                        );
                    }
                    Decl::Typedef(typedef) => uses.note(graph, at, &typedef.ty),
                    _ => {}
                }
            }
        }
        uses
    }

    /// Notes the records that `ty` passes by value or has an array of.
    fn note(&mut self, graph: &Graph<'_>, at: ReleaseIndex, ty: &CType) {
        let mut pin = |ty: &CType| self.rigid.extend(graph.record(at, ty).map(|(id, _)| id));
        ty.walk(&mut |ty| match ty {
            CType::Array { of, .. } => pin(of),
            CType::Function(signature) => {
                signature.types().for_each(&mut pin);
                for parameter in signature
                    .parameters
                    .iter()
                    .filter(|it| it.array_len.is_some())
                {
                    if let CType::Pointer(to) | CType::ConstPointer(to) = &parameter.ty {
                        pin(to);
                    }
                }
            }
            _ => {}
        });
    }

    /// A pointer beside a count may be an array, whose elements must keep their size.
    /// `CUlaunchConfig` has `attrs` and `numAttrs`, so `CUlaunchAttribute` is rigid.
    fn note_counted(
        &mut self,
        graph: &Graph<'_>,
        at: ReleaseIndex,
        siblings: Vec<(Option<&Name>, &CType)>,
    ) {
        if !siblings
            .iter()
            .any(|(name, _)| name.is_some_and(|name| names::is_count(name)))
        {
            return;
        }
        for (_, ty) in siblings {
            if let CType::Pointer(to) | CType::ConstPointer(to) = graph.resolve(at, ty) {
                self.rigid.extend(graph.record(at, to).map(|(id, _)| id));
            }
        }
    }

    /// Whether the grown record still fits in each holder that is gone or has a newer form.
    ///
    /// A holder that lives on is compared by itself: `CUDA_CHILD_GRAPH_NODE_PARAMS` grows from 8 to
    /// 16 bytes in 12.9, within the 232 of the union in `CUgraphNodeParams`. One whose form has
    /// ended is never compared again, yet its definition holds the record's newest definition.
    fn fits_old_holders(
        &self,
        graph: &Graph<'_>,
        id: EntityId,
        old: &Record,
        new: &Record,
        at: ReleaseIndex,
    ) -> bool {
        let Some((old, new)) = old.layout.as_ref().zip(new.layout.as_ref()) else {
            return true;
        };
        if (old.size, old.align) == (new.size, new.align) {
            return true;
        }
        let fits_in = |holder: &Record, then: ReleaseIndex| {
            let Some(layout) = &holder.layout else {
                return true;
            };
            let holds_it = |field: &&Field| {
                let is_it = graph
                    .record(then, &field.ty)
                    .is_some_and(|(inner, _)| inner == id);
                is_it && !graph.entities[id].is_split_between(then, at)
            };
            layout.fields.iter().filter(holds_it).all(|field| {
                let later = layout
                    .fields
                    .iter()
                    .map(|it| it.offset)
                    .find(|&offset| offset > field.offset);
                let end = match holder.kind {
                    RecordKind::Struct => later.unwrap_or(layout.size),
                    RecordKind::Union => layout.size,
                };
                field.offset + new.size <= end
                    && field.offset % new.align == 0
                    && new.align <= layout.align
            })
        };
        self.holders.get(&id).into_iter().flatten().all(|&holder| {
            let holder = &graph.entities[holder];
            let has_ended = |&then: &ReleaseIndex| {
                holder.declarations[at].is_none() || holder.is_split_between(then, at)
            };
            at.earlier()
                .filter(has_ended)
                .all(|then| holder.record(then).is_none_or(|it| fits_in(it, then)))
        })
    }
}
