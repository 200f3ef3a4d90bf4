//! Structs that state their own size, and structs that don't start from zero.
//!
//! The size tells the library how much of the struct is there, so it may grow and keep its form:
//! `ncclConfig_t` has 48 bytes in NCCL 2.21 and 72 in 2.27.

use super::entities::{Decl, EntityId, Graph};
use super::timeline::ReleaseIndex;
use crate::Result;
use crate::config::project::Library;
use crate::config::{Pattern, SizedStructs};
use crate::model::{FieldAccess, RecordDef, StatedSize};
use crate::spec::{CType, Name, Record, Value, find_history};

/// A struct that an entry under `sized` matches.
#[derive(Clone, Copy)]
pub(super) struct Listed<'a> {
    entry: &'a SizedStructs,
    typedef: &'a Name,
}

impl Listed<'_> {
    /// The macro that gives the size to state, where that is not `sizeof`.
    pub(super) fn constant(self) -> Option<String> {
        let suffix = self.entry.constant_suffix.as_ref()?;
        Some(format!("{}{suffix}", self.typedef))
    }
}

/// Each struct under `sized`, with the first entry that matches one of its typedefs and its fields.
pub(super) fn listed<'a>(graph: &Graph<'a>) -> Vec<(EntityId, Listed<'a>)> {
    let mut all: Vec<(EntityId, Listed<'a>)> = Vec::new();
    for entry in &graph.config.sized {
        for (_, entity) in graph.entities.iter() {
            let (at, Decl::Typedef(typedef)) = entity.first() else {
                continue;
            };
            if Pattern::any_matches(&entry.names, &typedef.name)
                && let Some((id, record)) = graph.record(at, &typedef.ty)
                && has_integer_field(record, &entry.field)
                && !all.iter().any(|(other, _)| *other == id)
            {
                let typedef = &typedef.name;
                all.push((id, Listed { entry, typedef }));
            }
        }
    }
    all
}

fn has_integer_field(record: &Record, name: &Name) -> bool {
    record.fields().iter().any(|field| {
        let is_integer = matches!(field.ty, CType::Builtin(it) if it.is_integer());
        field.name.as_ref() == Some(name) && is_integer && field.bits.is_none()
    })
}

/// Fails on a name under `sized` that matches no struct, and on a size that no macro gives.
pub(super) fn check_config(graph: &Graph<'_>, library: &Library) -> Result<()> {
    for entry in &graph.config.sized {
        let own = graph.sized.values();
        let names = own.filter(|it| std::ptr::eq(it.entry, entry));
        let kind = format!("further struct with an integer `{}`", entry.field);
        let names = names.map(|it| &**it.typedef);
        library.require_matches("types.sized", &entry.names, &kind, names)?;
    }
    for (&id, listed) in &graph.sized {
        for (at, _) in graph.entities[id].present() {
            for (field, constant) in &listed.entry.initial {
                if initial_in(graph, id, at, field).is_none() {
                    let (release, typedef) = (graph.timeline.release(at), listed.typedef);
                    return Err(library.error(
                        "types.sized",
                        format!("{release} has no integer `{constant}` for `{typedef}.{field}`"),
                        "name an integer field and an integer constant under `initial`",
                    ));
                }
            }
            if let Some(constant) = listed.constant()
                && size_in(graph, id, at).is_none()
            {
                let release = graph.timeline.release(at);
                let typedef = listed.typedef;
                return Err(library.error(
                    "types.sized",
                    format!("{release} has no constant `{constant}` within the size of {typedef}"),
                    "list that struct in an earlier entry without `constant_suffix`",
                ));
            }
        }
    }
    for name in library.config.headers.initializers.keys() {
        if find_history(&graph.spec.typedefs, name).is_none() {
            return Err(library.unmatched("headers.initializers", name, "typedef"));
        }
    }
    Ok(())
}

/// The size that a program compiled for release `at` states.
fn size_in(graph: &Graph<'_>, id: EntityId, at: ReleaseIndex) -> Option<u64> {
    let whole = graph.entities[id].record(at)?.layout.as_ref()?.size;
    let Some(name) = graph.sized.get(&id)?.constant() else {
        return Some(whole);
    };
    let constant = graph.timeline.declared(&graph.spec.constants, &name, at)?;
    let Value::Integer(size) = constant.value else {
        return None;
    };
    u64::try_from(size).ok().filter(|&size| size <= whole)
}

/// What `initial` gives `field` in release `at`.
fn initial_in(graph: &Graph<'_>, id: EntityId, at: ReleaseIndex, field: &Name) -> Option<Value> {
    let name = graph.sized.get(&id)?.entry.initial.get(field)?;
    let constant = graph.timeline.declared(&graph.spec.constants, name, at)?;
    let fits = has_integer_field(graph.entities[id].record(at)?, field);
    (fits && matches!(constant.value, Value::Integer(_))).then(|| constant.value.clone())
}

/// Adds to `def`, the form of `id` in the releases of `run`, its size and its initial values.
pub(super) fn complete(graph: &Graph<'_>, id: EntityId, run: &[ReleaseIndex], def: &mut RecordDef) {
    // A later release's value replaces an earlier one's.
    for record in run.iter().filter_map(|&at| graph.entities[id].record(at)) {
        for field in &def.fields {
            if field.access == FieldAccess::Public
                && let Some(value) = record.initial.get(&field.name)
            {
                def.initial.insert(field.name.clone(), value.clone());
            }
        }
    }
    let Some(listed) = graph.sized.get(&id) else {
        return;
    };
    for field in listed.entry.initial.keys() {
        if let Some(value) = run.last().and_then(|&at| initial_in(graph, id, at, field)) {
            def.initial.insert(field.clone(), value);
        }
    }
    let size = |&at: &ReleaseIndex| Some((graph.timeline.release(at), size_in(graph, id, at)?));
    let mut sizes: Vec<_> = run.iter().filter_map(size).collect();
    sizes.dedup_by_key(|(_, size)| *size);
    let Some(&(_, newest)) = sizes.last() else {
        return;
    };
    let field = listed.entry.field.clone();
    let initial = Value::Integer(newest.into());
    def.initial.insert(field.clone(), initial);
    def.stated_size = Some(StatedSize {
        field,
        newest,
        by_release: if listed.entry.exact && sizes.len() > 1 {
            sizes
        } else {
            Vec::new()
        },
    });
}
