//! The public items that lowering adds to a crate beyond `sys`, as data for `abi`.
//!
//! Types are written as in the crate's source. Items that every crate has alike, such as the
//! module `loader`, are not listed.

use std::collections::BTreeSet;

use super::rust::Type;
use crate::model::{Place, Ty};
use crate::spec::Name;

#[derive(Default)]
pub(crate) struct Exports {
    pub functions: Vec<FreeFunction>,
    pub types: Vec<ExportedType>,
    /// The status that the crate's `Error` holds, if it has wrappers.
    pub status: Option<Ty>,
}

/// A wrapper or a portable call.
pub(crate) struct FreeFunction {
    /// Its own name, and then the names under which it is re-exported.
    pub names: Vec<String>,
    pub place: Place,
    pub callable: Callable,
}

/// The signature of a function or method, and the C functions behind it.
#[derive(Default)]
pub(crate) struct Callable {
    pub is_unsafe: bool,
    pub is_const: bool,
    pub receiver: Option<SelfKind>,
    /// Type parameters, each of which is `Copy`.
    pub generics: Vec<String>,
    pub parameters: Vec<Type>,
    /// One more parameter: a reference to this owner, for as long as the type's lifetime.
    pub borrowed_owner: Option<Type>,
    /// The result, or the type within `Ok` if the call can fail.
    pub returns: Option<Type>,
    pub error: Option<ErrorType>,
    pub calls: BTreeSet<Name>,
}

/// How a method takes `self`.
#[derive(Clone, Copy)]
pub(crate) enum SelfKind {
    Value,
    Shared,
    Mutable,
}

#[derive(Clone, Copy)]
pub(crate) enum ErrorType {
    /// The crate's `Error`.
    Plain,
    /// `owned::Error`.
    WithLog,
}

/// A type that has no C declaration: an owner, a view, or the result of a portable call.
pub(crate) struct ExportedType {
    pub module: Module,
    pub name: String,
    pub has_lifetime: bool,
    pub traits: Vec<Trait>,
    pub members: Members,
    pub methods: Vec<(String, Callable)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Module {
    Root,
    Owned,
    Views,
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Trait {
    Clone,
    Copy,
    Debug,
    PartialEq,
    Send,
    Sync,
    From(Type),
    /// With the C functions that it calls.
    Drop(BTreeSet<Name>),
}

/// The name and the type of each public part. More may be added to any of these types.
pub(crate) enum Members {
    Fields(Vec<(String, Type)>),
    /// Each holds one value. The enum also has the variant `Unknown`.
    Variants(Vec<(String, Type)>),
}
