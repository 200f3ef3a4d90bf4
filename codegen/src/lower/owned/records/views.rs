//! What the template is told of the module `owned::views`.

use serde::Serialize;

use super::super::Scope;
use super::super::exports::thread_traits;
use super::super::owner::Owner;
use super::Record;
use super::read::Reader;
use crate::Result;
use crate::lower::exports::{ExportedType, Members, Module, Trait};
use crate::lower::rust::{Expr, Path, Type};
use crate::lower::spell;
use crate::model::{Field, Ty};
use crate::render::Page;
use crate::spec::{Name, Release};

#[derive(Serialize)]
struct View<'a> {
    name: &'a Name,
    c_name: &'a Name,
    raw: Path,
    is_union: bool,
    has_lifetime: bool,
    /// The types of what `read` needs beside the record.
    list: Option<Type>,
    tag: Option<Type>,
    parts: Vec<Part<'a>>,
    /// The types of `owned` that it holds.
    #[serde(skip)]
    owners: Vec<Name>,
}

/// A field, or a variant.
#[derive(Serialize)]
struct Part<'a> {
    name: String,
    c_name: &'a Name,
    ty: Type,
    code: Expr,
    since: Option<Release>,
    availability: Option<crate::model::Availability>,
    may_be_absent: bool,
    valid_if: Option<String>,
    case: Option<Expr>,
}

/// `None` if no record has a view. Each view is added to `exports`.
pub(in super::super) fn page<'o, 'a>(
    scope: Scope<'o, 'a>,
    owners: &'o [Owner<'o, 'a>],
    exports: &mut Vec<ExportedType>,
) -> Result<Option<Page>> {
    #[derive(Serialize)]
    struct File<'a> {
        views: Vec<View<'a>>,
    }
    let reader = Reader::in_views(scope, owners);
    let mut views = Vec::new();
    for record in scope.records() {
        if let Some(name) = &record.rules.view {
            views.push(view(reader, record, name)?);
        }
    }
    views.sort_by_key(|it| it.name);
    exports.extend(views.iter().map(|it| export(scope, owners, it)));
    let page = |views| {
        scope
            .cx
            .page("src/owned/views.rs", "views.rs.j2", &File { views })
    };
    Ok((!views.is_empty()).then(|| page(views)))
}

fn view<'a>(reader: Reader<'_, 'a>, record: Record<'a>, name: &'a Name) -> Result<View<'a>> {
    let (api, rules) = (reader.scope.cx.api, record.rules);
    let (fields, whole) = reader.parts(record)?;
    let part = |(field, reading): (&'a Field, super::Reading)| Part {
        name: record.rust_name(&field.name),
        c_name: &field.name,
        ty: reading.ty,
        code: reading.code,
        since: Some(field.lifetime.introduced).filter(|it| *it > record.def.lifetime.introduced),
        availability: (reader.scope.cx).part_availability(field.lifetime, record.def.lifetime),
        may_be_absent: rules.none_if.contains_key(&field.name),
        valid_if: rules
            .valid_if
            .get(&field.name)
            .map(|it| record.rust_name(it)),
        case: None,
    };
    let mut parts: Vec<Part<'_>> = fields.into_iter().map(part).collect();
    let mut tag: Option<Ty> = whole.tag.map(|it| it.1);
    if record.is_union() {
        let (ty, values) = reader.cases(record)?;
        tag = Some(ty);
        for ((part, variant), value) in parts.iter_mut().zip(rules.cases.keys()).zip(values) {
            (part.name, part.case) = (variant.to_string(), Some(value));
        }
    }
    for (index, part) in parts.iter().enumerate() {
        if parts[..index].iter().any(|it| it.name == part.name) {
            let what = format!("two fields would be called `{}`", part.name);
            return Err(reader.scope.record_error(record.key, what, "`rename` one"));
        }
    }
    Ok(View {
        name,
        c_name: record.key,
        raw: spell::path(&record.def.name, record.def.place),
        is_union: record.is_union(),
        has_lifetime: whole.has_lifetime,
        list: record.lent_list(api).map(|it| spell::ty(api, it.1)),
        tag: tag.map(|it| spell::ty(api, &it)),
        parts,
        owners: whole.owners,
    })
}

fn export(scope: Scope<'_, '_>, owners: &[Owner<'_, '_>], view: &View<'_>) -> ExportedType {
    let mut traits = vec![Trait::Send, Trait::Sync];
    for owner in owners.iter().filter(|it| view.owners.contains(it.name)) {
        let of_owner = thread_traits(scope.cx.api, owners, owner);
        traits.retain(|it| of_owner.contains(it));
    }
    traits.extend([Trait::Clone, Trait::Debug]);
    traits.extend((!view.has_lifetime).then_some(Trait::PartialEq));
    let parts = view.parts.iter().map(|it| (it.name.clone(), it.ty.clone()));
    ExportedType {
        module: Module::Views,
        name: view.name.to_string(),
        has_lifetime: view.has_lifetime,
        traits,
        members: match view.is_union {
            true => Members::Variants(parts.collect()),
            false => Members::Fields(parts.collect()),
        },
        methods: Vec::new(),
    }
}
