//! Sizes and alignments on 64-bit Windows. The model has only those of Linux.

use super::scope::{DefId, Scope};
use crate::abi::item::Layout;
use crate::model::{RecordDef, Ty, TypeKind};
use crate::spec::{Builtin, RecordKind};

pub(super) const POINTER: Layout = Layout(8, 8);
pub(super) const EMPTY: Layout = Layout(0, 1);

/// The layout of `record`, a type of `library`, by the rules of `repr(C)`.
pub(super) fn on_windows(scope: &Scope<'_>, library: usize, record: &RecordDef) -> Layout {
    let natural = scope.api(library).natural_align(record);
    // The bounds that `repr(align)` and `repr(packed)` put on the alignment.
    let (least, most) = match record.windows_align {
        _ if record.windows_packed => (1, 1),
        Some(align) => (align, u64::MAX),
        None if record.align > natural => (record.align, u64::MAX),
        None if record.align < natural => (1, record.align),
        None => (1, u64::MAX),
    };
    let (mut size, mut align) = (0u64, least);
    for field in record.stored() {
        let Layout(bytes, wanted) = of_type(scope, library, &field.ty);
        let wanted = wanted.min(most);
        let offset = match record.kind {
            RecordKind::Union => 0,
            RecordKind::Struct => round_up(size, wanted),
        };
        size = size.max(offset.saturating_add(bytes));
        align = align.max(wanted);
    }
    Layout(round_up(size, align), align)
}

fn round_up(size: u64, align: u64) -> u64 {
    size.checked_next_multiple_of(align).unwrap_or(u64::MAX)
}

fn of_type(scope: &Scope<'_>, library: usize, ty: &Ty) -> Layout {
    match ty {
        Ty::Void => EMPTY,
        Ty::Builtin(builtin) => of_builtin(*builtin),
        Ty::Pointer { .. } | Ty::Function(_) => POINTER,
        Ty::Array { of, len } => {
            let Layout(size, align) = of_type(scope, library, of);
            Layout(size.saturating_mul(*len), align)
        }
        Ty::Named(id) => of_definition(scope, scope.definition(library, *id)),
    }
}

fn of_definition(scope: &Scope<'_>, id: DefId) -> Layout {
    let def = scope.def(id);
    match &def.kind {
        TypeKind::Alias(target) => {
            match scope.config(id.library).types.windows_types.get(&def.name) {
                Some(builtin) => of_builtin(*builtin),
                None => of_type(scope, id.library, target),
            }
        }
        TypeKind::Handle(_) => POINTER,
        TypeKind::Opaque => EMPTY,
        TypeKind::Enum(it) => of_builtin(it.repr),
        TypeKind::Record(record) => on_windows(scope, id.library, record),
    }
}

fn of_builtin(builtin: Builtin) -> Layout {
    match builtin {
        Builtin::Long | Builtin::UnsignedLong => Layout(4, 4),
        _ => Layout(builtin.size(), builtin.size()),
    }
}
