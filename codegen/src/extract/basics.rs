//! Conversions from clang that need no table of the types seen so far, and their errors.

use clang_sys::*;

use super::clang::{Cursor, Type};
use crate::limits::Limit;
use crate::spec::{Builtin, CType, Enumerator, Name};

/// Why something can't be bound.
#[derive(Clone, Debug)]
pub(super) enum Refusal {
    /// It is listed as skipped, with this reason.
    Unsupported(String),
    /// It fails the run.
    Past(Limit),
}

pub(super) type Converted<T> = Result<T, Refusal>;

pub(crate) fn unsupported<T>(reason: impl Into<String>) -> Converted<T> {
    Err(Refusal::Unsupported(reason.into()))
}

pub(super) fn name_of(text: &str) -> Converted<Name> {
    text.parse()
        .or_else(|_| unsupported("a name is not in ASCII"))
}

pub(super) fn builtin(kind: CXTypeKind) -> Option<Builtin> {
    Some(match kind {
        CXType_Bool => Builtin::Bool,
        CXType_Char_S | CXType_Char_U => Builtin::Char,
        CXType_SChar => Builtin::SignedChar,
        CXType_UChar => Builtin::UnsignedChar,
        CXType_Short => Builtin::Short,
        CXType_UShort => Builtin::UnsignedShort,
        CXType_Int => Builtin::Int,
        CXType_UInt => Builtin::UnsignedInt,
        CXType_Long => Builtin::Long,
        CXType_ULong => Builtin::UnsignedLong,
        CXType_LongLong => Builtin::LongLong,
        CXType_ULongLong => Builtin::UnsignedLongLong,
        CXType_Float => Builtin::Float,
        CXType_Double => Builtin::Double,
        _ => return None,
    })
}

/// `ty` without the keyword `struct`, `union` or `enum` that it was written with.
pub(crate) fn unelaborated(ty: Type<'_>) -> Type<'_> {
    if ty.kind() == CXType_Elaborated {
        ty.named()
    } else {
        ty
    }
}

pub(crate) fn is_array(ty: Type<'_>) -> bool {
    matches!(
        ty.kind(),
        CXType_ConstantArray | CXType_IncompleteArray | CXType_VariableArray
    )
}

pub(super) fn is_const(ty: Type<'_>) -> bool {
    let canonical = ty.canonical();
    canonical.is_const() || is_array(canonical) && is_const(canonical.element())
}

pub(super) fn pointer(to: CType, is_const: bool) -> CType {
    if is_const {
        CType::ConstPointer(to.into())
    } else {
        CType::Pointer(to.into())
    }
}

pub(super) fn enumerators(declaration: Cursor<'_>) -> Converted<(Builtin, Vec<Enumerator>)> {
    let Some(underlying) = builtin(declaration.enum_integer().canonical().kind()) else {
        return unsupported("an enum is declared, but not defined");
    };
    let enumerator = |item: Cursor<'_>| {
        let value = if underlying.is_signed() {
            item.signed_value()
        } else {
            item.unsigned_value()
        };
        Ok(Enumerator {
            name: name_of(&item.spelling())?,
            value,
        })
    };
    let items = declaration.children().into_iter();
    let items = items.filter(|item| item.kind() == CXCursor_EnumConstantDecl);
    Ok((underlying, items.map(enumerator).collect::<Converted<_>>()?))
}

/// A struct of up to 16 bytes goes in registers that its fields choose. The bytes that stand for an
/// unusual gap or field in Rust would choose others.
pub(crate) fn passes_differently(ty: Type<'_>) -> bool {
    let ty = ty.canonical();
    let (CXType_Record, Some(..=16), Some(align)) = (ty.kind(), ty.size(), ty.align()) else {
        return false;
    };
    let mut end = Some(0);
    ty.fields().into_iter().any(|field| {
        let (inner, offset) = (field.ty(), field.offset_in_bits().unwrap_or(0) / 8);
        let usual = end
            .zip(inner.align())
            .map(|(end, own)| u64::next_multiple_of(end, own.min(align)));
        end = field
            .bit_width()
            .is_none()
            .then(|| offset + inner.size().unwrap_or(0));
        end.is_some() && offset > 0 && usual.is_some_and(|usual| usual != offset)
            || passes_differently(inner)
    })
}
