//! Whether what two releases declare is one ABI, given the splits decided so far.

use super::entities::{Decl, EntityId, Graph};
use crate::config::Exception;
use crate::spec::{Builtin, CType, Enum, Record, Signature};

/// Compares release `old` with release `new`.
pub struct Comparison<'g, 'a> {
    graph: &'g Graph<'a>,
    old: usize,
    new: usize,
    /// Pairs of different records under comparison, which may lead back to themselves.
    assumed: Vec<(EntityId, EntityId)>,
}

/// What matters of a number to the ABI. `long` stands apart, since Windows gives it another size.
fn number_class(builtin: Builtin) -> (u64, bool, bool) {
    let is_long = matches!(builtin, Builtin::Long | Builtin::UnsignedLong);
    (builtin.size(), builtin.is_integer(), is_long)
}

/// An ordinary last enumerator also follows the one before it, and must not pass for a count.
fn is_a_total(name: &str) -> bool {
    let totals = ["count", "end", "last", "max", "num", "total"];
    crate::names::words(name)
        .iter()
        .any(|word| totals.contains(&&**word))
}

impl<'a> Graph<'a> {
    pub fn compare(&self, old: usize, new: usize) -> Comparison<'_, 'a> {
        Comparison {
            graph: self,
            old,
            new,
            assumed: Vec::new(),
        }
    }

    pub fn is_versioned(&self, record: &Record) -> bool {
        let first = record
            .fields()
            .first()
            .and_then(|field| field.name.as_ref());
        self.config
            .versioned
            .as_ref()
            .is_some_and(|versioned| first == Some(&versioned.field))
    }

    /// Whether the enumerator at `index` is a last one that counts the others, or is listed.
    pub fn moves(&self, item: &Enum, index: usize) -> bool {
        let counts = match &item.enumerators[..] {
            [.., before, last] => {
                index + 1 == item.enumerators.len()
                    && last.value == before.value + 1
                    && is_a_total(&last.name)
            }
            _ => false,
        };
        counts
            || Exception::reason_for(&self.config.moving, &item.enumerators[index].name).is_some()
    }
}

impl<'a> Comparison<'_, 'a> {
    pub fn same_signature(&mut self, old: &Signature, new: &Signature) -> bool {
        old.variadic == new.variadic
            && old.parameters.len() == new.parameters.len()
            && old
                .types()
                .zip(new.types())
                .all(|(old, new)| self.same(old, new))
    }

    /// Names, `const` and signedness don't count; sizes and the meaning of bytes do.
    pub fn same(&mut self, old: &CType, new: &CType) -> bool {
        let graph = self.graph;
        let (old, new) = (graph.resolve(self.old, old), graph.resolve(self.new, new));
        let ids = graph.entity(self.old, old).zip(graph.entity(self.new, new));
        if let Some((id, other)) = ids
            && id == other
        {
            let is_handle = matches!(old, CType::Typedef(_));
            return is_handle || !graph.entities[id].is_split_between(self.old, self.new);
        }
        let number = |at, ty: &CType| match (ty, graph.declaration(at, ty)) {
            (CType::Builtin(builtin), _) => Some(number_class(*builtin)),
            (_, Some(Decl::Enum(item))) => Some(number_class(item.underlying)),
            _ => None,
        };
        match (old, new) {
            (CType::Void, CType::Void) => true,
            (
                CType::Pointer(old) | CType::ConstPointer(old),
                CType::Pointer(new) | CType::ConstPointer(new),
            ) => self.same_pointee(old, new),
            (
                CType::Array { of: old, len, .. },
                CType::Array {
                    of: new,
                    len: new_len,
                    ..
                },
            ) => {
                len == new_len
                    && graph.size(self.old, old) == graph.size(self.new, new)
                    && self.same(old, new)
            }
            (CType::Function(old), CType::Function(new)) => self.same_signature(old, new),
            (CType::Record(_), CType::Record(_)) => ids.is_some_and(|ids| self.same_records(ids)),
            _ => number(self.old, old).is_some_and(|class| Some(class) == number(self.new, new)),
        }
    }

    fn same_pointee(&mut self, old: &CType, new: &CType) -> bool {
        let graph = self.graph;
        if *graph.resolve(self.old, old) == CType::Void
            || *graph.resolve(self.new, new) == CType::Void
        {
            return true;
        }
        // A struct that states its version tells the library which one it is.
        let records = graph.record(self.old, old).zip(graph.record(self.new, new));
        let is_successor = records.is_some_and(|((id, old), (other, new))| {
            id != other && graph.is_versioned(old) && graph.is_versioned(new)
        });
        is_successor || self.same(old, new)
    }

    /// Two records of different names are one ABI if they are laid out alike.
    fn same_records(&mut self, ids: (EntityId, EntityId)) -> bool {
        if self.assumed.contains(&ids) {
            return true;
        }
        self.assumed.push(ids);
        let entities = &self.graph.entities;
        let records = entities[ids.0]
            .record(self.old)
            .zip(entities[ids.1].record(self.new));
        records.is_some_and(|(old, new)| {
            let size = |record: &Record| record.layout.as_ref().map(|layout| layout.size);
            size(old).is_some() && size(old) == size(new) && self.keeps_fields(old, new)
        })
    }

    /// Whether each field of `old` is where it was, under any name, or its bytes are now unused.
    pub fn keeps_fields(&mut self, old: &'a Record, new: &'a Record) -> bool {
        let graph = self.graph;
        let (old_leaves, new_leaves) = (graph.leaves(self.old, old), graph.leaves(self.new, new));
        let is_union = old.kind == crate::spec::RecordKind::Union;
        let keeps = |&(field, offset): &super::entities::Leaf<'a>| {
            let end = offset + graph.size(self.old, &field.ty);
            let new_at = self.new;
            let mut is_in_place = |&(other, at): &super::entities::Leaf<'a>| {
                at == offset && other.bits == field.bits && self.same(&field.ty, &other.ty)
            };
            if let Some(namesake) = new_leaves
                .iter()
                .find(|(other, _)| other.name == field.name)
            {
                return is_in_place(namesake);
            }
            let is_newcomer = |(other, _): &&super::entities::Leaf<'a>| {
                old_leaves.iter().all(|(it, _)| it.name != other.name)
            };
            let overlaps = |(other, at): &&super::entities::Leaf<'a>| {
                *at < end && offset < at + graph.size(new_at, &other.ty)
            };
            let successors: Vec<_> = new_leaves
                .iter()
                .filter(is_newcomer)
                .filter(overlaps)
                .collect();
            is_union || successors.is_empty() || successors.into_iter().any(is_in_place)
        };
        (old.kind == new.kind || old.layout.is_none()) && old_leaves.iter().all(keeps)
    }

    /// Whether each enumerator that both have has one value, or one that moves.
    pub fn keeps_values(&self, old: &Enum, new: &Enum) -> bool {
        let keeps = |(index, item): (usize, &crate::spec::Enumerator)| {
            let mut others = new.enumerators.iter().enumerate();
            others
                .find(|(_, other)| other.name == item.name)
                .is_none_or(|(new_index, other)| {
                    other.value == item.value
                        || self.graph.lengths.contains(&*item.name)
                        || self.graph.moves(old, index) && self.graph.moves(new, new_index)
                })
        };
        std::ptr::eq(old, new)
            || old.underlying.size() == new.underlying.size()
                && old.enumerators.iter().enumerate().all(keeps)
    }
}
