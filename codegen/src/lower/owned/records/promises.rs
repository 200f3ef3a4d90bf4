//! Where each field of a view comes from, for `abi check`.

use super::Record;
use super::read::Reader;
use crate::Result;
use crate::lower::owned::Scope;
use crate::lower::owned::owner::Owner;
use crate::lower::promises::{Promise, Promises, Subject, meaning};
use crate::model::{Field, Ty};

pub(in super::super) fn of_views<'o, 'a>(
    scope: Scope<'o, 'a>,
    owners: &'o [Owner<'o, 'a>],
    promises: &mut Promises,
) -> Result<()> {
    let reader = Reader::in_views(scope, owners);
    for record in scope.records() {
        let Some(view) = &record.rules.view else {
            continue;
        };
        let path = format!("owned::views::{view}");
        let mut cases = record.rules.cases.iter();
        for (field, _) in reader.parts(record)?.0 {
            let source = source(scope, record, field);
            let (name, source) = match cases.next() {
                Some((variant, case)) => {
                    let tag = meaning(scope.cx.api, &case.tag);
                    (variant.to_string(), format!("{source} if the tag is {tag}"))
                }
                None => (record.rust_name(&field.name), source),
            };
            promises.add(&Subject::member(&path, &name), "from", Promise::Is(source));
        }
    }
    Ok(())
}

/// What is read of `ty` or of its elements, if that is a struct for which one field stands.
pub(in super::super) fn without_view(scope: Scope<'_, '_>, ty: &Ty) -> String {
    if let Ty::Array { of, .. } = scope.cx.api.resolve(ty) {
        return without_view(scope, of);
    }
    let only = scope.record(ty).and_then(|record| {
        let field = record.field(record.rules.only.as_ref()?)?;
        Some(format!(" only {}", source(scope, record, field)))
    });
    only.unwrap_or_default()
}

/// The name of `field`, and each rule by which it is read.
fn source(scope: Scope<'_, '_>, record: Record<'_>, field: &Field) -> String {
    let (rules, name) = (record.rules, &field.name);
    let mut text = name.to_string();
    for (table, words) in [
        (&rules.lists, "counted by"),
        (&rules.rooms, "with room for"),
        (&rules.valid_if, "valid if"),
    ] {
        if let Some(other) = table.get(name) {
            text += &format!(" {words} {other}");
        }
    }
    if let Some(tag) = rules.tags.get(name) {
        // The method says which output it is, and a parameter's name may change.
        let is_field = scope.records().any(|it| it.field(tag).is_some());
        text += &format!(" tagged by {}", if is_field { tag } else { "an output" });
    }
    if let Some(absent) = rules.none_if.get(name) {
        text += &format!(" none if {absent}");
    }
    if rules.uuids.contains(name) {
        text += " as a UUID";
    }
    let lent = record.lent_list(scope.cx.api);
    let element = lent.filter(|it| it.0.name == *name).map(|it| it.1);
    // An element can't have a pointer under `lists`, or the method would have been refused.
    let is_finite = |ty: &Ty| {
        let inner = scope.record(ty);
        inner.is_none_or(|it| it.lent_list(scope.cx.api).is_none())
    };
    let inner = element.filter(|it| is_finite(it)).unwrap_or(&field.ty);
    text + &without_view(scope, inner)
}
