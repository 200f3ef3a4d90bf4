//! Whether the owner's types can stand in for another library's. Two libraries may use one tag for
//! different things.
//!
//! This is stricter than the comparison of two releases. The other library's programs get the
//! owner's fields, so each must have the Rust type that the other's own definition would give it.

use rustc_hash::FxHashSet;

use super::Key;
use crate::config::project::Project;
use crate::model::{Api, EnumDef, Enumerator, RecordDef, Ty, TypeId, TypeKind};

pub(super) struct Comparison<'a> {
    project: &'a Project,
    owner: &'a Api,
    other: &'a Api,
    /// The pairs of records met so far, which may lead back to themselves.
    assumed: FxHashSet<(TypeId, TypeId)>,
}

impl<'a> Comparison<'a> {
    pub(super) fn new(project: &'a Project, owner: &'a Api, other: &'a Api) -> Self {
        Self {
            project,
            owner,
            other,
            assumed: FxHashSet::default(),
        }
    }

    pub(super) fn covers(&mut self, owner: TypeId, other: TypeId) -> bool {
        let (owner_def, other_def) = (self.owner.def(owner), self.other.def(other));
        let key = Key::of(self.project, self.owner, owner_def);
        if key != Key::of(self.project, self.other, other_def) {
            return false;
        }
        match (&owner_def.kind, &other_def.kind) {
            (TypeKind::Opaque, TypeKind::Opaque) => true,
            // A handle that `library.toml` lists has no tag to go by.
            (TypeKind::Handle(_), TypeKind::Handle(_)) => {
                key.is_some() || owner_def.name == other_def.name
            }
            (TypeKind::Enum(owner), TypeKind::Enum(other)) => covers_enum(owner, other),
            (TypeKind::Record(owner_def), TypeKind::Record(other_def)) => {
                !self.assumed.insert((owner, other)) || self.same_record(owner_def, other_def)
            }
            _ => false,
        }
    }

    fn same_record(&mut self, owner: &RecordDef, other: &RecordDef) -> bool {
        let layout = |it: &RecordDef| {
            (
                it.kind,
                it.size,
                it.align,
                it.windows_align,
                it.windows_packed,
            )
        };
        layout(owner) == layout(other)
            && (&owner.initial, &owner.stated_size) == (&other.initial, &other.stated_size)
            && owner.fields.len() == other.fields.len()
            && owner.fields.iter().zip(&other.fields).all(|(a, b)| {
                (&a.name, a.offset, a.access) == (&b.name, b.offset, b.access)
                    && self.same(&a.ty, &b.ty)
            })
    }

    /// Aliases, `const`, and the spelling of a number don't count.
    pub(super) fn same(&mut self, owner: &Ty, other: &Ty) -> bool {
        match (self.owner.resolve(owner), self.other.resolve(other)) {
            (Ty::Void, Ty::Void) => true,
            (Ty::Builtin(a), Ty::Builtin(b)) => {
                (a.class(), a.is_signed()) == (b.class(), b.is_signed())
            }
            (Ty::Named(a), Ty::Named(b)) => self.covers(*a, *b),
            (Ty::Pointer { to: a, .. }, Ty::Pointer { to: b, .. }) => self.same(a, b),
            (
                Ty::Array { of: a, len },
                Ty::Array {
                    of: b,
                    len: other_len,
                },
            ) => len == other_len && self.same(a, b),
            (Ty::Function(a), Ty::Function(b)) => {
                (a.variadic, a.parameters.len()) == (b.variadic, b.parameters.len())
                    && a.types().zip(b.types()).all(|(a, b)| self.same(a, b))
            }
            _ => false,
        }
    }
}

/// The owner may have more enumerators, since it may have been parsed in more releases.
fn covers_enum(owner: &EnumDef, other: &EnumDef) -> bool {
    let covers = |own: &Enumerator, item: &Enumerator| {
        own.name == item.name && (own.value == item.value || own.moves && item.moves)
    };
    owner.repr.class() == other.repr.class()
        && (other.enumerators.iter())
            .all(|item| owner.enumerators.iter().any(|own| covers(own, item)))
}
