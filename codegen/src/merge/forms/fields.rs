//! Lays the fields of all releases of one form over each other, as one record.
//!
//! A field that a program could name keeps its path and type. One that shares its bytes with such a
//! field is reached through methods, and whatever else the newest release holds is reserved.
//!
//! 13.2 moves `cudaKernelNodeParamsV2.func` into an anonymous union, beside `kern` and `cuFunc`.
//! In Rust `func` stays a field, and the other two are methods.

use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::FxHashSet;

use super::definitions::Builder;
use super::entities::{EntityId, Graph};
use super::passing::{Content, Passing};
use super::sized;
use super::timeline::ReleaseIndex;
use crate::model::{Field, FieldAccess, Lifetime, RecordDef, Ty};
use crate::spec::{self, Builtin, Name, Record, RecordKind};

/// One form of a record, as its releases are added in order of precedence.
struct Layers<'b, 'g, 'a> {
    builder: &'b mut Builder<'g, 'a>,
    id: EntityId,
    run: &'b [ReleaseIndex],
    is_union: bool,
    align: u64,
    fields: Vec<Field>,
    /// The bytes of each field that is stored as itself.
    stored: Vec<Range<u64>>,
    /// The C names that can be reached so far.
    reachable: FxHashSet<&'a Name>,
}

/// `None` for a record that no release of `run` defines.
pub(super) fn record(
    builder: &mut Builder<'_, '_>,
    id: EntityId,
    run: &[ReleaseIndex],
) -> Option<RecordDef> {
    let graph = builder.graph;
    let entity = &graph.entities[id];
    let defined = run
        .iter()
        .filter_map(|&at| Some((at, entity.record(at)?, entity.record(at)?.layout.as_ref()?)));
    let defined: Vec<_> = defined.collect();
    // A release added later adds fields, and leaves the rest of the definition as it was.
    let timeline = graph.timeline;
    let on_time = defined
        .iter()
        .rfind(|(at, ..)| !timeline.is_added_later(*at));
    let first_added = defined
        .iter()
        .min_by_key(|(at, ..)| timeline.order_added(*at));
    let &(newest_at, newest, layout) = on_time.or(first_added)?;
    // An old library may write a record whole, so it has the largest size of any release. A type
    // declared inside another has its newest size, since the holder covers the rest: the union in
    // `CUdevResource` shrinks from 48 to 40 bytes in 13.1, to make room for `nextResource`.
    let largest = defined.iter().map(|(.., layout)| layout.size).max()?;
    let size = if entity.holder.is_some() {
        layout.size
    } else {
        largest
    };
    let align = defined.iter().map(|(.., layout)| layout.align).max()?;

    let is_union = newest.kind == RecordKind::Union;
    let mut layers = Layers {
        builder,
        id,
        run,
        is_union,
        align,
        fields: Vec::new(),
        stored: Vec::new(),
        reachable: FxHashSet::default(),
    };
    let mut last: Option<&Record> = None;
    for at in graph.timeline.by_precedence(run) {
        // Releases that declare a record alike share one `Record`. Its anonymous members may differ
        // all the same: 13.4 adds `localized` to the union in `CUmemLocation`.
        let has_anonymous = |record: &Record| record.fields().iter().any(|it| it.name.is_none());
        if let Some(record) = entity.record(at)
            && (has_anonymous(record) || last.is_none_or(|it| !std::ptr::eq(it, record)))
        {
            last = Some(record);
            layers.add_release(at, record);
        }
    }
    let size = layers
        .stored
        .iter()
        .map(|bytes| bytes.end)
        .fold(size, u64::max)
        .next_multiple_of(align);
    layers.reserve_the_rest(newest_at, newest, size, align);
    let mut fields = layers.fields;
    fields.sort_by_key(|field| field.offset);
    let reserved = fields
        .iter_mut()
        .filter(|field| field.access == FieldAccess::Reserved);
    for (number, field) in reserved.enumerate() {
        field.name = Name::made_up(&format!("_reserved{number}"));
    }
    let mut def = RecordDef {
        kind: newest.kind,
        size,
        align,
        closed: false,
        status_field: None,
        windows_align: None,
        windows_packed: false,
        fields,
        initial: BTreeMap::new(),
        stated_size: None,
    };
    sized::complete(graph, id, run, &mut def);
    Some(def)
}

impl<'a> Layers<'_, '_, 'a> {
    fn add_release(&mut self, at: ReleaseIndex, record: &'a Record) {
        let graph = self.builder.graph;
        for field in record.fields() {
            if graph.is_reserved(record, field) {
                continue;
            }
            match (&field.name, graph.record(at, &field.ty)) {
                (None, Some((member, inner))) => self.add_anonymous(at, field, member, inner),
                _ => self.add_named(at, field, field.offset, true),
            }
        }
    }

    /// Adds an anonymous member as one field, under a made-up name. If it has swallowed an older
    /// field, or its bytes are taken, its own fields are added one by one instead.
    fn add_anonymous(
        &mut self,
        at: ReleaseIndex,
        field: &spec::Field,
        member: EntityId,
        inner: &'a Record,
    ) {
        let graph = self.builder.graph;
        let leaves = graph.leaves(at, inner);
        let ty = self.builder.ty(at, &field.ty);
        let is_there = self
            .fields
            .iter()
            .any(|it| it.c_name.is_none() && it.ty == ty);
        let swallowed = leaves
            .iter()
            .position(|leaf| self.was_a_field_before(leaf.field, at));
        if let Some(name) = self.builder.naming.members.get(&member).cloned()
            && swallowed.is_none()
            && (is_there || self.claim(field.offset, &ty))
        {
            self.reachable
                .extend(leaves.iter().filter_map(|leaf| leaf.field.name.as_ref()));
            if !is_there {
                let declarations = &graph.entities[member].declarations;
                let present = self
                    .run
                    .iter()
                    .copied()
                    .filter(|&at| declarations[at].is_some());
                self.fields.push(Field {
                    name,
                    c_name: None,
                    ty,
                    offset: field.offset,
                    access: FieldAccess::Public,
                    lifetime: graph.timeline.lifetime(present),
                });
            }
            return;
        }
        for (index, leaf) in leaves.into_iter().enumerate() {
            self.add_named(
                at,
                leaf.field,
                field.offset + leaf.offset,
                Some(index) == swallowed,
            );
        }
    }

    /// Whether a release that was added before `at` has `leaf` outside any anonymous member.
    fn was_a_field_before(&self, leaf: &spec::Field, at: ReleaseIndex) -> bool {
        let (entity, timeline) = (
            &self.builder.graph.entities[self.id],
            self.builder.graph.timeline,
        );
        let earlier = self
            .run
            .iter()
            .filter(|&&it| timeline.order_added(it) < timeline.order_added(at))
            .filter_map(|&it| entity.record(it));
        earlier
            .flat_map(Record::fields)
            .any(|field| field.name == leaf.name)
    }

    fn add_named(
        &mut self,
        at: ReleaseIndex,
        field: &'a spec::Field,
        offset: u64,
        may_be_stored: bool,
    ) {
        let Some(name) = &field.name else { return };
        if !self.reachable.insert(name) {
            return;
        }
        let ty = self.builder.ty(at, &field.ty);
        let access = match field.bits {
            Some((first, width)) => FieldAccess::Bits { first, width },
            None if may_be_stored && self.claim(offset, &ty) => FieldAccess::Public,
            None => FieldAccess::Overlay,
        };
        let (c_name, lifetime) = (Some(name.clone()), self.lifetime(name));
        self.fields.push(Field {
            name: name.clone(),
            c_name,
            ty,
            offset,
            access,
            lifetime,
        });
    }

    fn lifetime(&self, name: &Name) -> Lifetime {
        fn has(graph: &Graph<'_>, at: ReleaseIndex, record: &Record, name: &Name) -> bool {
            record.fields().iter().any(|field| match &field.name {
                Some(own) => own == name && !graph.is_reserved(record, field),
                None => graph
                    .record(at, &field.ty)
                    .is_some_and(|(_, inner)| has(graph, at, inner, name)),
            })
        }
        let graph = self.builder.graph;
        let has_it = |&at: &ReleaseIndex| {
            graph.entities[self.id]
                .record(at)
                .is_some_and(|it| has(graph, at, it, name))
        };
        graph
            .timeline
            .lifetime(self.run.iter().copied().filter(has_it))
    }

    /// Takes the bytes for a `ty` at `offset`, if they are free and Rust can put it there.
    fn claim(&mut self, offset: u64, ty: &Ty) -> bool {
        let (size, align) = self.builder.layout(ty);
        let is_packed = align > self.align;
        if !offset.is_multiple_of(align.min(self.align))
            || is_packed && self.builder.api.is_over_aligned(ty)
        {
            return false;
        }
        let bytes = offset..offset.saturating_add(size);
        let overlaps = |other: &Range<u64>| other.start < bytes.end && bytes.start < other.end;
        let is_free = if self.is_union {
            offset == 0
        } else {
            !self.stored.iter().any(overlaps)
        };
        if is_free {
            self.stored.push(bytes);
        }
        is_free
    }

    fn reserve(&mut self, offset: u64, ty: Ty) {
        let lifetime = self
            .builder
            .graph
            .timeline
            .lifetime(self.run.iter().copied());
        let (name, access) = (Name::made_up("_reserved"), FieldAccess::Reserved);
        self.fields.push(Field {
            name,
            c_name: None,
            ty,
            offset,
            access,
            lifetime,
        });
    }

    /// Reserves `gap` as bytes. In a record that is passed by value, floats stay floats, since
    /// bytes would send them to an integer register.
    fn fill(&mut self, gap: Range<u64>) {
        let (graph, align) = (self.builder.graph, self.align);
        let mut contents: Vec<Content> = Vec::new();
        if graph.passed.contains(&self.id) {
            for &at in self.run {
                let bytes = Passing::of(graph, (at, self.id), None).bytes;
                contents.resize(contents.len().max(bytes.len()), Content::Padding);
                for (content, byte) in contents.iter_mut().zip(bytes) {
                    *content = content.with(byte);
                }
            }
        }
        let element_at = |offset: u64| {
            let is_float = |element: &Builtin| {
                let size = element.size();
                let start = offset - offset % size;
                let bytes = contents.get(start as usize..(start + size) as usize);
                let fits = gap.start <= start && start + size <= gap.end && size <= align;
                let matches =
                    |it: &Content| *it == Content::Float(size) || size == 4 && it.is_float();
                fits && bytes.is_some_and(|bytes| bytes.iter().all(matches))
            };
            let float = [Builtin::Double, Builtin::Float].into_iter().find(is_float);
            float.unwrap_or(Builtin::Uint8)
        };
        let mut start = gap.start;
        while start < gap.end {
            let element = element_at(start);
            let known = start..gap.end.min(contents.len() as u64 + 1);
            let change = known.into_iter().find(|&it| element_at(it) != element);
            let (element, end) = match change {
                // Each member of a union starts at its start.
                Some(_) if self.is_union => (Builtin::Uint8, gap.end),
                _ => (element, change.unwrap_or(gap.end)),
            };
            let (of, len) = (Ty::Builtin(element).into(), (end - start) / element.size());
            self.reserve(start, Ty::Array { of, len });
            start = end;
        }
    }

    /// Adds the newest release's reserved fields, then bytes for each gap that Rust would not leave
    /// by itself, or would treat as padding though some release keeps data there.
    fn reserve_the_rest(&mut self, at: ReleaseIndex, newest: &Record, size: u64, align: u64) {
        let graph = self.builder.graph;
        // The bytes that hold something in C.
        let mut data: Vec<Range<u64>> = Vec::new();
        for field in newest.fields() {
            let ty = self.builder.ty(at, &field.ty);
            let bits = field
                .bits
                .map(|(first, width)| (u64::from(first) + u64::from(width)).div_ceil(8));
            data.push(field.offset..field.offset + bits.unwrap_or(graph.size(at, &field.ty)));
            if graph.is_reserved(newest, field) && bits.is_none() && self.claim(field.offset, &ty) {
                self.reserve(field.offset, ty);
            }
        }
        // The start, end and alignment of each field that Rust stores.
        let mut stops = Vec::new();
        for Field {
            ty, offset, access, ..
        } in self.fields.clone()
        {
            let (bytes, own_align) = self.builder.layout(&ty);
            match access {
                FieldAccess::Public | FieldAccess::Reserved => {
                    stops.push((offset, offset + bytes, own_align.min(align)))
                }
                FieldAccess::Overlay => data.push(offset..offset + bytes),
                FieldAccess::Bits { .. } => {}
            }
        }
        stops.sort_unstable();
        let mut end = 0;
        for (offset, next_end, align) in stops.into_iter().chain([(size, size, align)]) {
            let holds_data = data
                .iter()
                .any(|bytes| bytes.start < offset && end < bytes.end);
            if end < offset && (holds_data || u64::next_multiple_of(end, align) != offset) {
                let start = if self.is_union { 0 } else { end };
                self.fill(start..offset);
            }
            end = end.max(next_end);
        }
    }
}
