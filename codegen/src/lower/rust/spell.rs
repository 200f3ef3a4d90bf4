//! The model's types, items and values in Rust.
//!
//! Items are spelled from `sys` (`sys::CUstream`, `sys::v12_4::cudaDeviceProp`) and C's own types by
//! their names in `core::ffi`, which the templates import.

use std::ffi::CString;

use super::{Elements, Expr, Literal, Path, Type, call, number};
use crate::model::{Api, Function, Place, Signature, Ty, TypeKind};
use crate::names::item;
use crate::spec::{Builtin, Value};

/// The path of an item of `sys`.
pub fn path(name: &str, place: Place) -> Path {
    path_in("sys", name, place)
}

/// The path of an item of `module`, which has modules of forms as `sys` does.
pub(crate) fn path_in(module: &str, name: &str, place: Place) -> Path {
    let module = match place {
        Place::Form(release) => Path::from(module).join(&release.module()),
        Place::Root | Place::RootAndForm(_) => Path::from(module),
    };
    module.join(&item(name))
}

/// A reference to the static through which `function` is found.
pub(crate) fn symbol(function: &Function) -> Expr {
    Expr::path(Path::from("crate::symbols").join(&function.symbol_ident())).borrowed(false)
}

/// A reference to the static through which the library is loaded.
pub(crate) fn library() -> Expr {
    Expr::path("crate::library::LIBRARY").borrowed(false)
}

/// `ty` in Rust. `void` is `()`, except behind a pointer.
pub fn ty(api: &Api, of: &Ty) -> Type {
    match of {
        Ty::Void => Type::UNIT,
        Ty::Builtin(builtin) => Type::named(builtin.rust_name()),
        Ty::Named(id) => Type::named(path(&api.def(*id).name, api.def(*id).place)),
        Ty::Pointer { to, is_const } => pointee(api, to).pointer(*is_const),
        Ty::Array { of, len } => ty(api, of).array(*len),
        Ty::Function(signature) => function_pointer(api, signature).within("Option"),
    }
}

/// `ty` as the target of a pointer or an alias.
pub(crate) fn pointee(api: &Api, of: &Ty) -> Type {
    match of {
        Ty::Void => Type::named("c_void"),
        _ => ty(api, of),
    }
}

/// The type of a non-null pointer to a C function.
pub(crate) fn function_pointer(api: &Api, signature: &Signature) -> Type {
    let (parameters, returns) = (signature.parameters.iter(), &signature.returns);
    Type::Function {
        parameters: parameters.map(|it| ty(api, &it.ty)).collect(),
        is_variadic: signature.variadic,
        returns: (*api.resolve(returns) != Ty::Void).then(|| ty(api, returns).into()),
    }
}

/// An integer as the header most likely writes it: in hex if it is a large power of two or a mask.
pub fn integer(value: i128, prefer_hex: bool) -> Expr {
    let is_round = value >= 0x1000 && (value.count_ones() == 1 || (value + 1).count_ones() == 1);
    if value > 9 && (prefer_hex || is_round) {
        Expr::Literal(Literal::Hex(value.unsigned_abs()))
    } else {
        number(value)
    }
}

/// `value` as an expression of the type `of`.
pub fn value(api: &Api, of: &Ty, value: &Value) -> Expr {
    Expr::Literal(match value {
        Value::Text(text) => {
            Literal::CText(CString::new(text.replace('\0', "")).unwrap_or_default())
        }
        Value::Float(number) if *api.resolve(of) == Ty::Builtin(Builtin::Float) => {
            Literal::F32(*number as f32)
        }
        Value::Float(number) => Literal::F64(*number),
        Value::Integer(number) => return integer_as(api, of, *number),
    })
}

fn integer_as(api: &Api, of: &Ty, number: i128) -> Expr {
    let pointer = |is_const| {
        let function = match is_const {
            true => "core::ptr::without_provenance",
            false => "core::ptr::without_provenance_mut",
        };
        call(function, [integer(i128::from(number as u64), true)])
    };
    match (api.resolve(of), api.named(of)) {
        (Ty::Builtin(Builtin::Bool), _) => Expr::Literal(Literal::Bool(number != 0)),
        // `char` is unsigned on some platforms.
        (Ty::Builtin(Builtin::Char), _) if number < 0 => {
            Expr::Literal(Literal::Suffixed(number, "i8")).cast(Type::named("_"))
        }
        (Ty::Pointer { is_const, .. }, _) => pointer(*is_const),
        (Ty::Function(_), _) => Expr::path("None"),
        (_, Some(def)) if matches!(def.kind, TypeKind::Handle(_)) => {
            call(path(&def.name, def.place), [pointer(false)])
        }
        (_, Some(def)) if matches!(def.kind, TypeKind::Enum(_)) => {
            call(path(&def.name, def.place), [integer(number, false)])
        }
        _ => integer(number, false),
    }
}

/// An expression for a zeroed `of`.
pub fn zero(api: &Api, of: &Ty) -> Expr {
    match api.resolve(of) {
        Ty::Builtin(Builtin::Bool) => Expr::Literal(Literal::Bool(false)),
        Ty::Builtin(builtin) if builtin.is_integer() => number(0),
        Ty::Builtin(_) => Expr::Literal(Literal::F64(0.0)),
        Ty::Pointer { is_const: true, .. } => call("ptr::null", []),
        Ty::Pointer { .. } => call("ptr::null_mut", []),
        Ty::Function(_) => Expr::path("None"),
        Ty::Array { of, len } => Expr::Array(Elements::repeated(zero(api, of), number(*len))),
        Ty::Named(_) | Ty::Void => ty(api, of).item("default").call([]),
    }
}
