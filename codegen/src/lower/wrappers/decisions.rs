//! Whether a function's roles are decided. The rules only propose; a wrapper needs a record.
//!
//! `cuMemGetLocationInfo` shows why: by its declaration it fills one struct, and it fills an array.

use super::roles;
use super::shapes::pointee;
use super::versions::OtherVersion;
use crate::config::{Pattern, Role, Wrappers};
use crate::lower::Context;
use crate::model::{Function, Ty};

/// The key under `[wrappers.parameters]` whose entry decides this form of a function.
///
/// A later form has a key of its own, such as `v13_0::cudaGraphGetEdges`: its parameters may have
/// their old names and new meanings.
pub(crate) fn key(cx: &Context<'_>, function: &Function) -> Pattern {
    let first = &cx.api.forms_of(&function.name)[0];
    match roles::form_key(function) {
        Some(key) if first.place != function.place => key,
        _ => function.name.to_string().into(),
    }
}

/// Whether `library.toml` states all that could be got wrong about `function`.
pub(crate) fn is_recorded(
    cx: &Context<'_>,
    config: &Wrappers,
    status: &Ty,
    function: &Function,
) -> bool {
    let signature = &function.signature;
    let entry = config.parameters.get(&key(cx, function));
    let stated = || entry.into_iter().flatten();
    let has_role =
        |name| stated().any(|(own, role): (_, &Role)| own == name || role.length() == Some(name));
    let mut pointers = (signature.parameters.iter()).filter(|it| pointee(cx.api, &it.ty).is_some());
    let returns_status = cx.api.resolve(&signature.returns) == status;
    pointers.all(|it| has_role(&it.name))
        && (returns_status || config.returns.contains_key(&function.name))
}

/// Whether `library.toml` wants a wrapper that passes `other_version`, if it says.
pub(crate) fn wants_version(
    config: &Wrappers,
    function: &Function,
    other_version: &OtherVersion,
) -> Option<bool> {
    config
        .versions
        .get(&function.name)?
        .get(&other_version.name)
        .copied()
}
