//! The items for C's constants.

use std::ffi::CString;

use super::paths::{Home, Paths};
use super::scope::Scope;
use crate::abi::item::{Item, Shape};
use crate::model::{Api, Constant, Ty, TypeKind};
use crate::names;
use crate::spec::{Builtin, Value};

pub(super) fn items(scope: &Scope<'_>, library: usize) -> Vec<Item> {
    let api = scope.api(library);
    let item = |constant: &Constant| {
        let ty = match (&constant.value, api.resolve(&constant.ty)) {
            (Value::Text(_), _) => "&std::ffi::CStr".into(),
            // Rust allows no constant function pointer that is not a function.
            (Value::Integer(address), Ty::Function(_)) if *address != 0 => "*const c_void".into(),
            _ => scope.spell(library, &constant.ty),
        };
        let paths = Paths::of(Home::Both, constant.place, &names::item(&constant.name));
        paths.item(Shape::Const(ty, value(api, constant)))
    };
    api.constants.iter().map(item).collect()
}

/// Integers are in decimal, and the value of an enum or a handle is that of its field.
fn value(api: &Api, constant: &Constant) -> String {
    let ty = api.resolve(&constant.ty);
    let number = match &constant.value {
        Value::Text(text) => {
            return format!(
                "c{:?}",
                CString::new(text.replace('\0', "")).unwrap_or_default()
            );
        }
        Value::Float(number) if *ty == Ty::Builtin(Builtin::Float) => {
            return format!("{:?}", *number as f32);
        }
        Value::Float(number) => return format!("{number:?}"),
        Value::Integer(number) => *number,
    };
    let pointer = |suffix| format!("std::ptr::without_provenance{suffix}({})", number as u64);
    match (ty, api.named(ty).map(|def| &def.kind)) {
        (Ty::Builtin(Builtin::Bool), _) => (number != 0).to_string(),
        (Ty::Function(_), _) if number == 0 => "None".into(),
        (Ty::Function(_) | Ty::Pointer { is_const: true, .. }, _) => pointer(""),
        (Ty::Pointer { .. }, _) | (_, Some(TypeKind::Handle(_))) => pointer("_mut"),
        _ => number.to_string(),
    }
}
