//! How a record travels when it is passed or returned by value.
//!
//! That depends on what it holds, and not on its size alone. `union { double real; }` goes in a
//! floating-point register, and in an integer one once it gains a `long`.
//!
//! | target | rule |
//! | --- | --- |
//! | x86-64 System V | Up to 16 bytes, each 8 go in a floating-point register if they hold nothing else. |
//! | AArch64 | Up to four floats of one type, with nothing between them, go in such registers. |
//! | Windows x64 | A record of 1, 2, 4 or 8 bytes goes in a register. `long` has 4 bytes there. |

use std::ops::Range;

use super::entities::{EntityId, Graph};
use super::timeline::ReleaseIndex;
use crate::spec::{Builtin, CType, RecordKind, RecordLayout};

/// No target puts a larger record in registers: it is the size of four `double`s.
pub(super) const LARGEST_IN_REGISTERS: u64 = 32;

/// A record as one release declares it.
pub(super) type Version = (ReleaseIndex, EntityId);

/// What one byte of a record holds. Where members overlap, the greater counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Content {
    Padding,
    /// Part of a float of this size.
    Float(u64),
    /// Parts of floats of two sizes.
    Floats,
    Integer,
}

impl Content {
    pub(super) fn with(self, other: Self) -> Self {
        match (self, other) {
            (Self::Float(a), Self::Float(b)) if a != b => Self::Floats,
            _ => self.max(other),
        }
    }

    pub(super) fn is_float(self) -> bool {
        matches!(self, Self::Float(_) | Self::Floats)
    }
}

pub(super) struct Passing {
    /// Empty for a record that is too large for registers.
    pub bytes: Vec<Content>,
    /// A number lies where its alignment would not put it.
    is_misaligned: bool,
    /// An alignment of more than 8 decides the pair of registers, or the place on the stack.
    align: u64,
    is_in_a_windows_register: bool,
}

impl Passing {
    /// Of `record`. With `instead`, a record that it holds, or is, is taken from another release.
    pub(super) fn of(graph: &Graph<'_>, record: Version, instead: Option<Version>) -> Self {
        let walk = Walk { graph, instead };
        let layout = walk.layout(record).map(|(_, layout)| layout);
        let (size, align) = layout.map_or((0, 1), |it| (it.size, it.align));
        let mut passing = Self {
            bytes: Vec::new(),
            is_misaligned: false,
            align: align.max(8),
            is_in_a_windows_register: false,
        };
        if size <= LARGEST_IN_REGISTERS {
            passing.bytes = vec![Content::Padding; size as usize];
            walk.mark_record(record, 0, &mut passing);
            let (size, _) = walk.record_on_windows(record);
            passing.is_in_a_windows_register = [1, 2, 4, 8].contains(&size);
        }
        passing
    }

    /// Whether one Rust definition with the fields of both travels as each of them does.
    pub(super) fn agrees_with(&self, newer: &Self) -> bool {
        self.align == newer.align
            && self.is_in_a_windows_register == newer.is_in_a_windows_register
            && self.homogeneous_floats() == newer.homogeneous_floats()
            && match (self.eightbytes(), newer.eightbytes()) {
                (None, None) => true,
                (Some(old), Some(new)) => {
                    old.len() == new.len() && old.iter().zip(new).all(|(a, b)| same_register(a, b))
                }
                _ => false,
            }
    }

    /// What each register holds on System V; `None` if the record goes in memory.
    fn eightbytes(&self) -> Option<Vec<&[Content]>> {
        let fits = (1..=16).contains(&self.bytes.len()) && !self.is_misaligned;
        fits.then(|| self.bytes.chunks(8).collect())
    }

    /// The size and number of the floats, if AArch64 gives each a register.
    fn homogeneous_floats(&self) -> Option<(u64, u64)> {
        let first @ &Content::Float(size) = self.bytes.first()? else {
            return None;
        };
        let count = self.bytes.len() as u64 / size;
        (count <= 4 && self.bytes.iter().all(|it| it == first)).then_some((size, count))
    }

    fn mark(&mut self, bytes: Range<u64>, content: Content) {
        for (offset, byte) in (0..).zip(&mut self.bytes) {
            if bytes.contains(&offset) {
                *byte = byte.with(content);
            }
        }
    }
}

fn same_register(old: &[Content], new: &[Content]) -> bool {
    let holds = |test: fn(&Content) -> bool| [old, new].map(|bytes| bytes.iter().any(test));
    if holds(|it| *it == Content::Integer) == [false; 2] {
        let [old, new] = holds(|it| it.is_float());
        return old == new;
    }
    // Rust stores one field of those that overlap. If each integer lies over an older float, then
    // it may store floats alone.
    let is_stored = |(offset, byte): (usize, &Content)| {
        *byte == Content::Integer && !old.get(offset).is_some_and(|it| it.is_float())
    };
    old.contains(&Content::Integer) && new.iter().enumerate().any(is_stored)
}

/// Goes through all that a record holds by value.
struct Walk<'g, 'a> {
    graph: &'g Graph<'a>,
    instead: Option<Version>,
}

impl<'a> Walk<'_, 'a> {
    fn layout(&self, (at, id): Version) -> Option<(Version, &'a RecordLayout)> {
        let (at, id) = self.instead.filter(|it| it.1 == id).unwrap_or((at, id));
        let layout = self.graph.entities[id].record(at)?.layout.as_ref()?;
        Some(((at, id), layout))
    }

    fn mark_record(&self, record: Version, start: u64, passing: &mut Passing) {
        let Some(((at, _), layout)) = self.layout(record) else {
            return;
        };
        for field in &layout.fields {
            let start = start.saturating_add(field.offset);
            match field.bits {
                Some((first, width)) => {
                    let size = (u64::from(first) + u64::from(width)).div_ceil(8);
                    passing.mark(start..start.saturating_add(size), Content::Integer);
                }
                None => self.mark(at, &field.ty, start, passing),
            }
        }
    }

    fn mark(&self, at: ReleaseIndex, ty: &CType, start: u64, passing: &mut Passing) {
        let (graph, ty) = (self.graph, self.graph.resolve(at, ty));
        if start >= LARGEST_IN_REGISTERS {
            return;
        }
        if let Some((id, _)) = graph.record(at, ty) {
            return self.mark_record((at, id), start, passing);
        }
        if let CType::Array { of, len, .. } = ty {
            let stride = graph.size(at, of);
            for index in 0..LARGEST_IN_REGISTERS.min(*len) {
                self.mark(
                    at,
                    of,
                    start.saturating_add(index.saturating_mul(stride)),
                    passing,
                );
            }
            return;
        }
        let size = graph.size(at, ty);
        let content = match ty {
            CType::Builtin(Builtin::Float | Builtin::Double) => Content::Float(size),
            _ => Content::Integer,
        };
        passing.is_misaligned |= !start.is_multiple_of(size);
        passing.mark(start..start + size, content);
    }

    /// The size and alignment that a record has where `long` has 4 bytes.
    fn record_on_windows(&self, record: Version) -> (u64, u64) {
        let Some(((at, id), layout)) = self.layout(record) else {
            return (0, 1);
        };
        let record = self.graph.entities[id].record(at);
        let is_union = record.is_some_and(|it| it.kind == RecordKind::Union);
        let (mut size, mut align, mut is_as_here) = (0u64, 1, true);
        for field in &layout.fields {
            let (own_size, own_align) = self.on_windows(at, &field.ty);
            is_as_here &= own_size == self.graph.size(at, &field.ty);
            let own_align = own_align.min(layout.align).max(1);
            let start = if is_union {
                0
            } else {
                size.next_multiple_of(own_align)
            };
            size = size.max(start + own_size);
            align = align.max(own_align);
        }
        if is_as_here {
            (layout.size, layout.align)
        } else {
            (size.next_multiple_of(align), align)
        }
    }

    fn on_windows(&self, at: ReleaseIndex, ty: &CType) -> (u64, u64) {
        match (self.graph.resolve(at, ty), self.graph.record(at, ty)) {
            (_, Some((id, _))) => self.record_on_windows((at, id)),
            (CType::Builtin(Builtin::Long | Builtin::UnsignedLong), _) => (4, 4),
            (CType::Array { of, len, .. }, _) => {
                let (size, align) = self.on_windows(at, of);
                (size.saturating_mul(*len), align)
            }
            (ty, _) => (self.graph.size(at, ty), self.graph.size(at, ty)),
        }
    }
}
