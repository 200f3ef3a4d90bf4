//! The view for `src/slots.rs`: the tables that a tool fills, and each function's place in them.

use serde::Serialize;

use crate::config::Injection;
use crate::lower::Context;
use crate::lower::promises::{Promise, Promises, Subject};
use crate::model::{Function, TypeKind};
use crate::render::Page;
use crate::spec::Name;
use crate::{Result, names};

/// The slots are statics, so this bounds what a header can make a program hold.
const MOST_SLOTS: usize = 1 << 16;

#[derive(Serialize)]
struct View<'a> {
    tables: Vec<TableView<'a>>,
    slots: Vec<SlotView<'a>>,
}

#[derive(Serialize)]
struct TableView<'a> {
    name: &'a Name,
    number: usize,
    size: usize,
}

#[derive(Serialize)]
struct SlotView<'a> {
    name: String,
    /// Each name by which C calls the function.
    c_names: Vec<&'a Name>,
    table: &'a Name,
    index: usize,
}

pub(super) fn page(cx: &Context<'_>, config: &Injection, promises: &mut Promises) -> Result<Page> {
    let mut tables = Vec::new();
    for (name, table) in &config.tables {
        let value = |of: &Name| {
            let kind = format!("enumerator from 0 to {MOST_SLOTS}");
            number(cx, of).ok_or_else(|| cx.library.unmatched("injection.tables", of, &kind))
        };
        tables.push(TableView {
            name,
            number: value(name)?,
            size: value(&table.size)?,
        });
    }
    let functions = cx.api.functions.iter();
    let slots = functions.map(|function| slot(cx, config, &tables, function));
    let slots: Vec<SlotView<'_>> = slots.collect::<Result<_>>()?;
    for (function, slot) in cx.api.functions.iter().zip(&slots) {
        let subject = Subject::in_sys(&function.name, function.place);
        for table in tables.iter().filter(|it| it.name == slot.table) {
            let place = format!("{} of table {}", slot.index, table.number);
            promises.add(&subject, "slot", Promise::Is(place));
        }
    }
    let view = View { tables, slots };
    Ok(cx.page("src/slots.rs", "injected-slots.rs.j2", &view))
}

fn slot<'a>(
    cx: &Context<'_>,
    config: &Injection,
    tables: &[TableView<'a>],
    function: &'a Function,
) -> Result<SlotView<'a>> {
    let name = &function.name;
    let rest = name.strip_prefix(&*config.prefix).unwrap_or(name);
    for table in tables {
        let enumerator = format!("{}{rest}", config.tables[table.name].slots);
        if let Some(index) = number(cx, &enumerator).filter(|index| *index < table.size) {
            return Ok(SlotView {
                name: names::item(name),
                c_names: [name].into_iter().chain(&function.aliases).collect(),
                table: table.name,
                index,
            });
        }
    }
    let what = format!("no table has a slot for `{name}`");
    let remedy = "add its table, or list it under `[[headers.skip]]`";
    Err(cx.library.error("injection.tables", what, remedy))
}

/// The value of the enumerator `name`, if it can number a table or a slot.
fn number(cx: &Context<'_>, name: &str) -> Option<usize> {
    let mut enumerators = cx.api.types.iter().flat_map(|def| match &def.kind {
        TypeKind::Enum(def) => &def.enumerators[..],
        _ => &[],
    });
    let value = enumerators.find(|it| *it.name == *name)?.value;
    usize::try_from(value).ok().filter(|it| *it <= MOST_SLOTS)
}
