//! Types and items as Rust source.
//!
//! Items are spelled from `sys` (`sys::CUstream`, `sys::v12_4::cudaDeviceProp`) and C's own types by
//! their names in `core::ffi`. A template imports them all; rendering drops unused imports.

use std::fmt::Write;

use crate::model::{Api, Place, Signature, Ty, TypeKind};
use crate::names::item;
use crate::spec::{Builtin, Value};

/// The path of an item of `sys`.
pub fn path(name: &str, place: Place) -> String {
    path_in("sys", name, place)
}

/// The path of an item of `module`, which has modules of forms as `sys` does.
pub(crate) fn path_in(module: &str, name: &str, place: Place) -> String {
    match place {
        Place::Form(release) => format!("{module}::{}::{}", release.module(), item(name)),
        Place::Root | Place::RootAndForm(_) => format!("{module}::{}", item(name)),
    }
}

/// `ty` in Rust. `void` is `()`, except behind a pointer.
pub fn ty(api: &Api, of: &Ty) -> String {
    match of {
        Ty::Void => "()".into(),
        Ty::Builtin(builtin) => builtin.rust_name().into(),
        Ty::Named(id) => path(&api.def(*id).name, api.def(*id).place),
        Ty::Pointer { to, is_const } => {
            format!(
                "*{} {}",
                if *is_const { "const" } else { "mut" },
                pointee(api, to)
            )
        }
        Ty::Array { of, len } => format!("[{}; {len}]", ty(api, of)),
        Ty::Function(signature) => format!("Option<{}>", function_pointer(api, signature)),
    }
}

/// `ty` as the target of a pointer or an alias.
pub(crate) fn pointee(api: &Api, of: &Ty) -> String {
    match of {
        Ty::Void => "c_void".into(),
        _ => ty(api, of),
    }
}

/// The type of a non-null pointer to a C function.
pub(crate) fn function_pointer(api: &Api, signature: &Signature) -> String {
    let mut parameters: Vec<String> = signature
        .parameters
        .iter()
        .map(|p| ty(api, &p.ty))
        .collect();
    if signature.variadic {
        parameters.push("...".into());
    }
    let mut text = format!("unsafe extern \"C\" fn({})", parameters.join(", "));
    if *api.resolve(&signature.returns) != Ty::Void {
        let _ = write!(text, " -> {}", ty(api, &signature.returns));
    }
    text
}

/// An integer as the header most likely writes it: in hex if it is a large power of two or a mask.
pub fn integer(value: i128, prefer_hex: bool) -> String {
    let is_round = value >= 0x1000 && (value.count_ones() == 1 || (value + 1).count_ones() == 1);
    if value > 9 && (prefer_hex || is_round) {
        format!("{value:#x}")
    } else {
        value.to_string()
    }
}

/// `value` as an expression of the type `of`.
pub fn value(api: &Api, of: &Ty, value: &Value) -> String {
    let number = match value {
        Value::Text(text) => {
            let text = std::ffi::CString::new(text.replace('\0', "")).unwrap_or_default();
            return proc_macro2::Literal::c_string(&text).to_string();
        }
        Value::Float(number) if *api.resolve(of) == Ty::Builtin(Builtin::Float) => {
            return format!("{:?}", *number as f32);
        }
        Value::Float(number) => return format!("{number:?}"),
        Value::Integer(number) => *number,
    };
    let resolved = api.resolve(of);
    let pointer = |kind: &str| {
        format!(
            "core::ptr::without_provenance{kind}({})",
            integer(i128::from(number as u64), true)
        )
    };
    match (resolved, api.named(of).map(|def| &def.kind)) {
        (Ty::Builtin(Builtin::Bool), _) => (number != 0).to_string(),
        // `char` is unsigned on some platforms.
        (Ty::Builtin(Builtin::Char), _) if number < 0 => format!("{number}i8 as _"),
        (Ty::Pointer { is_const, .. }, _) => pointer(if *is_const { "" } else { "_mut" }),
        (Ty::Function(_), _) => "None".into(),
        (_, Some(TypeKind::Handle(_))) => format!("{}({})", ty(api, resolved), pointer("_mut")),
        (_, Some(TypeKind::Enum(_))) => {
            format!("{}({})", ty(api, resolved), integer(number, false))
        }
        _ => integer(number, false),
    }
}

/// An expression for a zeroed `of`.
pub fn zero(api: &Api, of: &Ty) -> String {
    match api.resolve(of) {
        Ty::Builtin(Builtin::Bool) => "false".into(),
        Ty::Builtin(builtin) => if builtin.is_integer() { "0" } else { "0.0" }.into(),
        Ty::Pointer { is_const: true, .. } => "ptr::null()".into(),
        Ty::Pointer { .. } => "ptr::null_mut()".into(),
        Ty::Function(_) => "None".into(),
        Ty::Array { of, len } => format!("[{}; {len}]", zero(api, of)),
        Ty::Named(_) | Ty::Void => format!("{}::default()", ty(api, of)),
    }
}
