//! Views of structs and unions.

use serde::Serialize;

use crate::lower::docs::{ItemFacts, Releases};
use crate::lower::rust::{Expr, Type};
use crate::lower::{Context, spell};
use crate::model::{Availability, Field, FieldAccess, RecordDef, Ty, TypeDef, TypeKind};
use crate::names;
use crate::spec::{Builtin, Name, RecordKind, Release, Value};

#[derive(Serialize)]
pub(crate) struct RecordView {
    facts: ItemFacts,
    name: String,
    is_union: bool,
    is_closed: bool,
    /// On the target that the headers are parsed for.
    size: u64,
    /// Its alignment, if that is less than its fields give it.
    packed: Option<u64>,
    /// Its alignment, if that is more.
    aligned: Option<u64>,
    windows_align: Option<u64>,
    windows_packed: bool,
    /// It holds a pointer, so `Send` and `Sync` must be stated.
    holds_pointers: bool,
    fields: Vec<FieldView>,
    overlays: Vec<FieldView>,
    bit_fields: Vec<FieldView>,
    status: Option<StatusView>,
    /// The fields that don't start from zero.
    initial: Vec<InitialValue>,
    stated_size: Option<SizeView>,
}

#[derive(Serialize)]
struct InitialValue {
    field: String,
    value: Expr,
}

#[derive(Serialize)]
struct SizeView {
    field: String,
    /// Empty unless releases must be given different sizes.
    by_release: Vec<SizeSince>,
}

#[derive(Serialize)]
struct SizeSince {
    since: Release,
    size: u64,
}

/// The fields of a status that has several parts.
#[derive(Serialize)]
struct StatusView {
    deciding: String,
    others: Vec<String>,
}

#[derive(Serialize)]
struct FieldView {
    name: String,
    /// Absent for an anonymous member.
    c_name: Option<Name>,
    releases: Releases,
    availability: Option<Availability>,
    is_public: bool,
    setter: String,
    ty: Type,
    offset: u64,
    bits: Option<Bits>,
    shown_as: Option<ShownAs>,
}

/// How `Debug` prints an array of bytes, if not as numbers.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ShownAs {
    Text,
    Uuid,
}

impl ShownAs {
    pub(crate) fn of(cx: &Context<'_>, holder: &TypeDef, field: &Field) -> Option<Self> {
        let Ty::Array { of, len } = cx.api.resolve(&field.ty) else {
            return None;
        };
        let &Ty::Builtin(element) = cx.api.resolve(of) else {
            return None;
        };
        let says_uuid = |name: &Name| name.to_lowercase().contains("uuid");
        let is_uuid = *len == 16 && (says_uuid(&holder.name) || says_uuid(&field.name));
        match element {
            Builtin::Char | Builtin::UnsignedChar | Builtin::Uint8 if is_uuid => Some(Self::Uuid),
            Builtin::Char => Some(Self::Text),
            _ => None,
        }
    }
}

#[derive(Serialize)]
struct Bits {
    first: u64,
    width: u8,
    is_signed: bool,
    is_bool: bool,
    /// The enum that the bits hold, if they hold one.
    enumeration: Option<Type>,
}

pub(crate) fn view(
    cx: &Context<'_>,
    def: &TypeDef,
    record: &RecordDef,
    facts: ItemFacts,
) -> RecordView {
    let with = |access: fn(FieldAccess) -> bool| {
        let fields = record.fields.iter();
        fields.filter(move |field| access(field.access))
    };
    let field = |field: &Field| field_view(cx, def, record, field);
    let status = |deciding: &Name| StatusView {
        deciding: names::identifier(deciding),
        others: with(|access| access == FieldAccess::Public)
            .filter(|field| field.name != *deciding)
            .map(|field| names::identifier(&field.name))
            .collect(),
    };
    let natural_align = cx.api.natural_align(record);
    RecordView {
        facts,
        name: names::item(&def.name),
        is_union: record.kind == RecordKind::Union,
        is_closed: record.closed,
        size: record.size,
        packed: (record.align < natural_align).then_some(record.align),
        aligned: (record.align > natural_align).then_some(record.align),
        windows_align: record.windows_align,
        windows_packed: record.windows_packed,
        holds_pointers: record
            .stored()
            .any(|field| holds_raw_pointer(cx, &field.ty)),
        fields: record.stored().map(field).collect(),
        overlays: with(|access| access == FieldAccess::Overlay)
            .map(field)
            .collect(),
        bit_fields: with(|access| matches!(access, FieldAccess::Bits { .. }))
            .map(field)
            .collect(),
        status: record.status_field.as_ref().map(status),
        initial: initial_values(cx, record),
        stated_size: record.stated_size.as_ref().map(|stated| SizeView {
            field: names::identifier(&stated.field),
            by_release: (stated.by_release.iter())
                .map(|&(since, size)| SizeSince { since, size })
                .collect(),
        }),
    }
}

fn initial_values(cx: &Context<'_>, record: &RecordDef) -> Vec<InitialValue> {
    let mut values = Vec::new();
    for field in record.stored() {
        // `CUpti_ActivityConfig` holds a struct that states its size too.
        let inner = cx.api.record(&field.ty);
        let holds_initial = record.kind == RecordKind::Struct
            && inner.is_some_and(|it| !initial_values(cx, it).is_empty());
        let value = match record.initial.get(&field.name) {
            None if holds_initial => spell::ty(cx.api, &field.ty).item("default").call([]),
            None | Some(Value::Integer(0)) => continue,
            Some(value) => spell::value(cx.api, &field.ty, value),
        };
        let field = names::identifier(&field.name);
        values.push(InitialValue { field, value });
    }
    values
}

/// Handles and records are `Send` and `Sync` in their own right.
fn holds_raw_pointer(cx: &Context<'_>, ty: &Ty) -> bool {
    match cx.api.resolve(ty) {
        Ty::Pointer { .. } => true,
        Ty::Array { of, .. } => holds_raw_pointer(cx, of),
        _ => false,
    }
}

fn field_view(cx: &Context<'_>, holder: &TypeDef, record: &RecordDef, field: &Field) -> FieldView {
    FieldView {
        name: names::identifier(&field.name),
        c_name: field.c_name.clone(),
        releases: Releases::of_part(cx, field.lifetime, holder.lifetime),
        availability: cx.part_availability(field.lifetime, holder.lifetime),
        is_public: field.access != FieldAccess::Reserved,
        setter: setter(record, field),
        ty: spell::ty(cx.api, &field.ty),
        offset: field.offset,
        bits: bits(cx, field),
        shown_as: ShownAs::of(cx, holder, field),
    }
}

/// `set_` and the field's name, with underscores after it while a field or a setter has that name.
pub(crate) fn setter(record: &RecordDef, field: &Field) -> String {
    let has_setter =
        |it: &&Field| matches!(it.access, FieldAccess::Overlay | FieldAccess::Bits { .. });
    let is_field = |name: &str| record.fields.iter().any(|it| *it.name == *name);
    let mut name = format!("set_{}", field.name);
    if !is_field(&name) {
        return name;
    }
    // Only names that differ in their last underscores can meet. Those that need none choose first.
    let stem = field.name.trim_end_matches('_');
    let accessors = record.fields.iter().filter(has_setter);
    let mut rivals: Vec<_> = accessors
        .filter(|it| it.name.trim_end_matches('_') == stem)
        .collect();
    rivals.sort_by_key(|it| {
        (
            is_field(&format!("set_{}", it.name)),
            it.lifetime.introduced,
        )
    });
    let mut taken = Vec::new();
    for rival in rivals {
        name = format!("set_{}", rival.name);
        while is_field(&name) || taken.contains(&name) {
            name.push('_');
        }
        if rival.name == field.name {
            break;
        }
        taken.push(name.clone());
    }
    name
}

fn bits(cx: &Context<'_>, field: &Field) -> Option<Bits> {
    let FieldAccess::Bits { first, width } = field.access else {
        return None;
    };
    let ty = cx.api.resolve(&field.ty);
    let mut bits = Bits {
        first: 8 * field.offset + u64::from(first),
        width,
        is_signed: matches!(ty, Ty::Builtin(it) if it.is_signed()),
        is_bool: *ty == Ty::Builtin(Builtin::Bool),
        enumeration: None,
    };
    if let Some(TypeKind::Enum(def)) = cx.api.named(ty).map(|def| &def.kind) {
        bits.is_signed = def.repr.is_signed();
        bits.enumeration = Some(spell::ty(cx.api, ty));
    }
    Some(bits)
}
