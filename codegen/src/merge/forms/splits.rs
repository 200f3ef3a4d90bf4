//! Decides in which releases each type starts a new form.
//!
//! Growth is compatible if every release is right when given the newest definition, zeroed. A split
//! spreads to whatever reaches the type, so each release is gone over until nothing changes.

use rustc_hash::{FxHashMap, FxHashSet};

use super::entities::{Decl, EntityId, Graph};
use crate::names;
use crate::spec::{CType, Name, Record, RecordKind};

/// How records are used in any release, which decides whether they may change size.
#[derive(Default)]
struct Uses {
    /// Passed by value, or an array's element.
    rigid: FxHashSet<EntityId>,
    /// The records that hold each by value.
    holders: FxHashMap<EntityId, FxHashSet<EntityId>>,
}

pub fn decide(graph: &mut Graph<'_>) {
    let uses = Uses::of(graph);
    for at in graph.timeline.all().skip(1) {
        loop {
            let mut is_stable = true;
            for id in 0..graph.entities.len() {
                if !graph.entities[id].splits.contains(&at) && must_split(graph, &uses, id, at) {
                    graph.entities[id].splits.insert(at);
                    is_stable = false;
                }
            }
            if is_stable {
                break;
            }
        }
        for id in 0..graph.entities.len() {
            if is_retargeted(graph, id, at) {
                graph.entities[id].drifted.insert(at);
            }
        }
    }
}

fn must_split(graph: &Graph<'_>, uses: &Uses, id: EntityId, at: usize) -> bool {
    let entity = &graph.entities[id];
    let (Some(before), Some(new)) = (entity.before(at), entity.declarations[at]) else {
        return false;
    };
    let mut comparison = graph.compare(before, at);
    match (entity.declarations[before], new) {
        (Some(Decl::Enum(old)), Decl::Enum(new)) => !comparison.keeps_values(old, new),
        (Some(Decl::Record(old)), Decl::Record(new)) => {
            let release = graph.timeline.releases[at];
            let mut verdicts = graph.config.verdicts.iter();
            let verdict = verdicts.find(|it| it.name == new.name && it.release == release);
            let may_resize = || {
                let is_free = !uses.rigid.contains(&id) && !graph.is_versioned(new);
                verdict.is_some() || is_free
            };
            verdict.is_some_and(|verdict| !verdict.compatible)
                || !comparison.keeps_fields(old, new)
                || is_resized(old, new) && !may_resize()
                || !uses.fits_old_holders(graph, id, old, new, at)
        }
        (_, Decl::Typedef(new)) => {
            if crate::config::Pattern::any_matches(&graph.config.handles, &new.name) {
                return false;
            }
            let (start, meaning) = first_meaning(graph, id, at);
            let mut follows_a_split = false;
            meaning.walk(&mut |ty| {
                let named = graph.entity(start, ty).map(|id| &graph.entities[id]);
                follows_a_split |= named.is_some_and(|it| it.is_split_between(before, at));
            });
            follows_a_split
                || !is_retargeted(graph, id, at) && !graph.compare(start, at).same(meaning, &new.ty)
        }
        _ => true,
    }
}

fn is_resized(old: &Record, new: &Record) -> bool {
    old.layout
        .as_ref()
        .zip(new.layout.as_ref())
        .is_some_and(|(old, new)| old.size != new.size)
}

/// What the typedef's form in release `at` was first declared as, and in which release.
fn first_meaning<'a>(graph: &Graph<'a>, id: EntityId, at: usize) -> (usize, &'a CType) {
    let entity = &graph.entities[id];
    let start = entity
        .splits
        .range(..=at)
        .next_back()
        .copied()
        .unwrap_or(entity.first().0);
    match entity.declarations[start] {
        Some(Decl::Typedef(typedef)) => (start, &typedef.ty),
        _ => (start, &CType::Void),
    }
}

/// Whether the typedef names another record in `at` than at first, while that one is still there.
fn is_retargeted(graph: &Graph<'_>, id: EntityId, at: usize) -> bool {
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
        let index = |release| graph.timeline.releases.partition_point(|&it| it < release);
        for (release, function) in graph.spec.functions.iter().flat_map(|it| it.declarations()) {
            let (at, signature) = (index(release), &function.signature);
            uses.note(graph, at, &CType::Function(signature.clone().into()));
            let parameters = signature.parameters.iter();
            uses.note_counted(
                graph,
                at,
                parameters.map(|it| (it.name.as_ref(), &it.ty)).collect(),
            );
        }
        for (id, entity) in graph.entities.iter().enumerate() {
            let mut last = None;
            for (at, declaration) in entity.present() {
                match declaration {
                    Decl::Record(record)
                        if last.replace(std::ptr::from_ref(record)) != Some(record) =>
                    {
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

    fn note(&mut self, graph: &Graph<'_>, at: usize, ty: &CType) {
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
    fn note_counted(
        &mut self,
        graph: &Graph<'_>,
        at: usize,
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

    /// A holder whose form has ended can't grow with the record, and must have room for it as it is.
    fn fits_old_holders(
        &self,
        graph: &Graph<'_>,
        id: EntityId,
        old: &Record,
        new: &Record,
        at: usize,
    ) -> bool {
        let Some((old, new)) = old.layout.as_ref().zip(new.layout.as_ref()) else {
            return true;
        };
        if (old.size, old.align) == (new.size, new.align) {
            return true;
        }
        let fits_in = |holder: &Record, then: usize| {
            let Some(layout) = &holder.layout else {
                return true;
            };
            let holds_it = |field: &&crate::spec::Field| {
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
                let end = later
                    .filter(|_| holder.kind == RecordKind::Struct)
                    .unwrap_or(layout.size);
                field.offset + new.size <= end
                    && field.offset % new.align == 0
                    && new.align <= layout.align
            })
        };
        self.holders.get(&id).into_iter().flatten().all(|&holder| {
            let holder = &graph.entities[holder];
            let has_ended = |&then: &usize| {
                holder.declarations[at].is_none() || holder.is_split_between(then, at)
            };
            (0..at)
                .filter(has_ended)
                .all(|then| holder.record(then).is_none_or(|it| fits_in(it, then)))
        })
    }
}
