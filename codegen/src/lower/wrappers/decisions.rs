//! Whether a function's roles are decided. The rules only propose; a wrapper needs a record.
//!
//! `cuMemGetLocationInfo` shows why: by its declaration it fills one struct, and it fills an array.

use super::roles;
use super::shapes::pointee;
use super::versions::Swap;
use crate::config::{Pattern, Role, Wrappers};
use crate::lower::Context;
use crate::model::{Function, Lifetime, Ty};

/// The key under `[wrappers.parameters]` whose entry decides this form of a function.
///
/// A later form has a key of its own, such as `v13_0::cudaGraphGetEdges`: its parameters may have
/// their old names and new meanings.
pub(super) fn key(cx: &Context<'_>, function: &Function) -> Pattern {
    let first = &cx.api.forms_of(&function.name)[0];
    match roles::form_key(function) {
        Some(key) if first.place != function.place => key,
        _ => function.name.to_string().into(),
    }
}

/// Whether `releases.toml` accepts the rules' proposals for an item of this lifetime.
pub(super) fn is_trusted(cx: &Context<'_>, lifetime: Lifetime) -> bool {
    let releases = cx.series();
    let mut read = cx.api.releases.iter().map(|it| it.release);
    read.any(|release| lifetime.contains(release) && releases.trusts_rules(release))
}

/// Whether it accepts a wrapper of `function` that passes the other struct of `swap`.
pub(super) fn is_swap_trusted(cx: &Context<'_>, function: &Function, swap: &Swap) -> bool {
    is_trusted(cx, function.lifetime) && is_trusted(cx, swap.lifetime)
}

/// Whether `library.toml` states all that could be got wrong about `function`.
pub(super) fn is_recorded(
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

/// Whether `library.toml` wants a wrapper that passes the other struct of `swap`, if it says.
pub(super) fn wants_swap(config: &Wrappers, function: &Function, swap: &Swap) -> Option<bool> {
    config
        .versions
        .get(&function.name)?
        .get(&swap.name)
        .copied()
}
