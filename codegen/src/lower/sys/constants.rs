//! Views of constants.

use serde::Serialize;

use crate::lower::docs::{ItemFacts, PastValue};
use crate::lower::rust::{Expr, Type};
use crate::lower::{Context, spell};
use crate::model::{Constant, Ty};
use crate::names;
use crate::spec::Value;

#[derive(Serialize)]
pub(super) struct ConstantView {
    name: String,
    about: Option<String>,
    ty: Type,
    value: Expr,
    /// C has a function pointer that is no function, which Rust allows in no constant.
    stands_for_function: bool,
    facts: ItemFacts,
    past_values: Vec<PastValue>,
}

pub(super) fn view(cx: &Context<'_>, constant: &Constant) -> ConstantView {
    let stands_for_function = matches!(
        (&constant.value, cx.api.resolve(&constant.ty)),
        (Value::Integer(address), Ty::Function(_)) if *address != 0
    );
    let address = Ty::Pointer {
        to: Ty::Void.into(),
        is_const: true,
    };
    let ty = if stands_for_function {
        &address
    } else {
        &constant.ty
    };
    let mut past_values = Vec::new();
    for (since, value) in &constant.past_values {
        if let Value::Integer(number) = value {
            let (since, value) = (*since, number.to_string());
            past_values.push(PastValue { since, value });
        }
    }
    ConstantView {
        name: names::item(&constant.name),
        about: cx.about_value(&constant.name),
        ty: match constant.value {
            Value::Text(_) => Type::named("core::ffi::CStr").borrowed(false),
            _ => spell::ty(cx.api, ty),
        },
        value: spell::value(cx.api, ty, &constant.value),
        stands_for_function,
        facts: cx.item_facts(&constant.name, constant.lifetime, constant.place),
        past_values,
    }
}
