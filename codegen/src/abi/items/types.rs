//! The items for C's types, with their associated constants and methods.

use std::collections::BTreeSet;

use super::layout::{self, EMPTY, POINTER};
use super::scope::{DefId, Scope, builtin_name};
use crate::abi::item::{Definition, Function, Item, Layout, Member, Shape};
use crate::lower::{enumerator_name, setter_name};
use crate::model::{EnumDef, FieldAccess, RecordDef, TypeKind};
use crate::names::identifier;
use crate::spec::RecordKind;

const THREAD_TRAITS: &[&str] = &["Send", "Sync"];
const VALUE_TRAITS: &[&str] = &["Clone", "Copy", "Debug", "Default", "Send", "Sync"];
const COMPARISON_TRAITS: &[&str] = &["Eq", "Hash", "PartialEq"];
const STATUS_TRAITS: &[&str] = &["Display", "std::error::Error"];

pub(super) fn items(scope: &Scope<'_>) -> Vec<Item> {
    let mut items = Vec::new();
    for (&id, paths) in &scope.types {
        let mut describer = Describer {
            scope,
            id,
            path: paths.first(),
            associated: Vec::new(),
        };
        let mut item = paths.item(describer.shape());
        let def = scope.def(id);
        let on_windows = &scope.config(id.library).types.windows_types;
        // Windows has another definition, which the promise "on Windows" records.
        if matches!(item.shape, Shape::Alias(_)) && on_windows.contains_key(&def.name) {
            item.cfg.insert("not(windows)".into());
        }
        items.push(item);
        items.append(&mut describer.associated);
    }
    items
}

/// Describes one type.
struct Describer<'a> {
    scope: &'a Scope<'a>,
    id: DefId,
    path: &'a str,
    /// Its constants and methods so far.
    associated: Vec<Item>,
}

impl Describer<'_> {
    fn shape(&mut self) -> Shape {
        let (scope, library) = (self.scope, self.id.library);
        let def = scope.def(self.id);
        let definition = match &def.kind {
            TypeKind::Alias(target) => return Shape::Alias(scope.spell(library, target)),
            TypeKind::Opaque => Definition {
                kind: "repr(C) struct".into(),
                layout: Some(EMPTY),
                traits: texts(THREAD_TRAITS).collect(),
                ..Definition::default()
            },
            TypeKind::Handle(target) => {
                self.constant("NULL", "std::ptr::null_mut()");
                self.method("is_null", true, "fn(self) -> bool".into());
                newtype(format!("*mut {}", scope.spell(library, target)), POINTER)
            }
            TypeKind::Enum(it) => self.enumeration(it),
            TypeKind::Record(it) => self.record(it),
        };
        Shape::Type(Definition {
            shared: def.shared.is_some() && !scope.defines_shared,
            ..definition
        })
    }

    fn enumeration(&mut self, def: &EnumDef) -> Definition {
        let size = def.repr.size();
        let mut definition = newtype(builtin_name(def.repr).into(), Layout(size, size));
        for enumerator in &def.enumerators {
            self.constant(&enumerator_name(&enumerator.name), enumerator.value);
        }
        self.method("name", true, "fn(self) -> Option<&'static str>".into());
        if def.is_flags {
            definition.traits.insert("bit_operators!".into());
        }
        if def.success.is_some() {
            self.make_status(&mut definition.traits);
        }
        definition
    }

    fn record(&mut self, def: &RecordDef) -> Definition {
        let (scope, library) = (self.scope, self.id.library);
        let mut members = Vec::new();
        for field in &def.fields {
            let (name, ty) = (identifier(&field.name), scope.spell(library, &field.ty));
            match field.access {
                FieldAccess::Public => members.push(Member(name, ty, Some(field.offset))),
                FieldAccess::Reserved => {}
                FieldAccess::Overlay | FieldAccess::Bits { .. } => {
                    self.method(&name, false, format!("fn(&self) -> {ty}"));
                    let setter = setter_name(def, field);
                    self.method(&setter, false, format!("fn(&mut self, {ty})"));
                }
            }
        }
        let mut traits = texts(VALUE_TRAITS).collect();
        if def.status_field.is_some() {
            self.make_status(&mut traits);
        }
        let repr = match def.align < scope.api(library).natural_align(def) {
            true => format!("C, packed({})", def.align),
            false => "C".into(),
        };
        let is_union = def.kind == RecordKind::Union;
        let is_all_public = !members.is_empty() && members.len() == def.stored().count();
        let on_linux = Layout(def.size, def.align);
        Definition {
            kind: format!("repr({repr}) {}", if is_union { "union" } else { "struct" }),
            exhaustive: def.closed && !is_union && is_all_public,
            layout: Some(on_linux),
            windows: Some(layout::on_windows(scope, library, def)).filter(|it| *it != on_linux),
            traits,
            members,
            ..Definition::default()
        }
    }

    fn make_status(&mut self, traits: &mut BTreeSet<String>) {
        traits.extend(texts(STATUS_TRAITS));
        let signature = format!("fn(self) -> Result<(), {}>", self.path);
        self.method("result", true, signature);
    }

    fn constant(&mut self, name: &str, value: impl ToString) {
        self.associate(name, Shape::Const(self.path.into(), value.to_string()));
    }

    fn method(&mut self, name: &str, is_const: bool, signature: String) {
        let function = Function {
            is_const,
            signature,
            ..Function::default()
        };
        self.associate(name, Shape::Fn(function));
    }

    fn associate(&mut self, name: &str, shape: Shape) {
        let path = format!("{}::{name}", self.path);
        self.associated.push(Item::new(path, shape));
    }
}

/// A tuple struct with one public field, as a handle or an enum is.
fn newtype(field: String, layout: Layout) -> Definition {
    Definition {
        kind: "repr(transparent) struct".into(),
        exhaustive: true,
        layout: Some(layout),
        traits: texts(VALUE_TRAITS)
            .chain(texts(COMPARISON_TRAITS))
            .collect(),
        members: vec![Member("0".into(), field, Some(0))],
        ..Definition::default()
    }
}

fn texts(names: &[&str]) -> impl Iterator<Item = String> {
    names.iter().map(|name| name.to_string())
}
