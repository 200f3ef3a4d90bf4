//! The type of one attribute, in Rust and as C holds it.

use serde::Serialize;

use crate::config::{Role, ValueType};
use crate::lower::rust::Type;
use crate::lower::wrappers::safety;
use crate::lower::{Context, spell};
use crate::model::{Api, Ty, TypeKind};
use crate::spec::{Builtin, Name};

const INTEGERS: [&str; 9] = [
    "i8", "i16", "i32", "i64", "u8", "u16", "u32", "u64", "usize",
];
const FLOATS: [&str; 2] = ["f32", "f64"];

#[derive(Serialize)]
pub(super) struct Value {
    /// What a getter returns and a setter takes. For a list, its element.
    pub shown: Type,
    /// What the library reads and writes. Any bytes are valid for it.
    held: Type,
    kind: Kind,
    /// It holds a pointer, an address or a handle, so its setter is `unsafe`.
    pub can_dangle: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Same,
    Bool,
    /// An enum that C holds in an integer of another size.
    Enum,
    List,
}

impl Value {
    /// An error says what is wrong with `stated`.
    pub(super) fn resolve(cx: &Context<'_>, stated: &ValueType) -> Result<Self, String> {
        match stated {
            ValueType::Plain(name) => Self::plain(cx, name),
            ValueType::List(name) => Ok(Self {
                kind: Kind::List,
                ..Self::plain(cx, name)?
            }),
            ValueType::Pointer { is_const } => {
                Ok(Self::same(Type::named("c_void").pointer(*is_const), true))
            }
            ValueType::HeldAs { shown, held } => Self::held_as(cx.api, shown, held),
        }
    }

    pub(super) fn is_list(&self) -> bool {
        self.kind == Kind::List
    }

    /// The integer in which C holds it, where no signature shows that.
    pub(super) fn held_otherwise(&self) -> Option<&Type> {
        matches!(self.kind, Kind::Bool | Kind::Enum).then_some(&self.held)
    }

    fn same(ty: Type, can_dangle: bool) -> Self {
        Self {
            shown: ty.clone(),
            held: ty,
            kind: Kind::Same,
            can_dangle,
        }
    }

    fn plain(cx: &Context<'_>, name: &Name) -> Result<Self, String> {
        if INTEGERS.contains(&&**name) || FLOATS.contains(&&**name) {
            return Ok(Self::same(Type::named(name.as_str()), false));
        }
        if name.as_str() == "bool" {
            return Err("needs the integer that C holds it in, as in `bool as i32`".into());
        }
        let ty = named(cx.api, name)?;
        let has_size = cx.api.layout(&ty).is_some_and(|(size, _)| size > 0);
        if !has_size || has_bool(cx.api, &ty) {
            return Err(format!("can't be a `{name}`: not all bytes make one"));
        }
        let can_dangle = safety::requirement(cx, &ty, &Role::Value).is_some();
        Ok(Self::same(spell::ty(cx.api, &ty), can_dangle))
    }

    fn held_as(api: &Api, shown: &Name, held: &Name) -> Result<Self, String> {
        if !INTEGERS.contains(&&**held) {
            return Err(format!("is held as `{held}`, which is no integer of Rust"));
        }
        let (shown, kind) = if shown.as_str() == "bool" {
            (Type::named("bool"), Kind::Bool)
        } else {
            let ty = named(api, shown)?;
            if !matches!(api.named(&ty).map(|it| &it.kind), Some(TypeKind::Enum(_))) {
                return Err(format!("has `as` after `{shown}`, which is no enum"));
            }
            // An alias can't be called as a constructor.
            (spell::ty(api, api.resolve(&ty)), Kind::Enum)
        };
        Ok(Self {
            shown,
            held: Type::named(held.as_str()),
            kind,
            can_dangle: false,
        })
    }
}

fn named(api: &Api, name: &Name) -> Result<Ty, String> {
    let found = api.type_named(name).map(Ty::Named);
    found.ok_or_else(|| format!("has the type `{name}`, which there is none of"))
}

fn has_bool(api: &Api, ty: &Ty) -> bool {
    match (api.resolve(ty), api.record(ty)) {
        (Ty::Builtin(builtin), _) => *builtin == Builtin::Bool,
        (Ty::Array { of, .. }, _) => has_bool(api, of),
        (_, Some(record)) => record.fields.iter().any(|it| has_bool(api, &it.ty)),
        (_, None) => false,
    }
}
