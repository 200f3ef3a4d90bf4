//! The traits and the public methods of a type in `owned`, for `abi`.

use super::Scope;
use super::attributes::Family;
use super::emit::Emitter;
use super::method::{Method, Receiver};
use super::owner::Owner;
use crate::config::Threads;
use crate::lower::exports::{Callable, ErrorType, ExportedType, Members, Module, SelfKind, Trait};
use crate::lower::rust::{Path, Type};
use crate::lower::spell;
use crate::lower::wrappers::exports::{callable, calls};
use crate::model::{Api, Ty};

pub(super) fn of_owner<'o, 'a>(
    scope: Scope<'o, 'a>,
    owners: &'o [Owner<'o, 'a>],
    owner: &'o Owner<'o, 'a>,
    methods: &[Method<'o, 'a>],
    families: &[Family<'a>],
) -> ExportedType {
    let api = scope.cx.api;
    let mut traits = vec![Trait::Debug];
    if super::view::is_copy(owners, owner, methods, families) {
        traits.extend([Trait::Clone, Trait::Copy]);
    }
    traits.extend(thread_traits(api, owners, owner));
    traits.extend(owner.free.map(|free| Trait::Drop(calls(&free.plan))));

    let mut public = raw_methods(api, owners, owner);
    public.extend(families.iter().flat_map(Family::exports));
    for method in methods {
        let emitter = Emitter {
            scope,
            owners,
            owner,
            method,
        };
        let exported = Callable {
            receiver: match method.receiver {
                Receiver::None => None,
                Receiver::Shared => Some(SelfKind::Shared),
                Receiver::Mutable => Some(SelfKind::Mutable),
            },
            error: Some(match owner.log {
                Some(_) => ErrorType::WithLog,
                None => ErrorType::Plain,
            }),
            ..callable(&emitter.signature(), &method.plan, method.is_safe)
        };
        public.push((method.name.clone(), exported));
    }
    ExportedType {
        module: Module::Owned,
        name: owner.name.to_string(),
        has_lifetime: owner.has_lifetime(),
        traits,
        members: Members::Fields(Vec::new()),
        methods: public,
    }
}

/// Which of `Send` and `Sync` the type has: what `threads` says, unless it stores a raw pointer
/// that `pointer` does not vouch for.
pub(super) fn thread_traits<'o, 'a>(
    api: &Api,
    owners: &[Owner<'o, 'a>],
    owner: &Owner<'o, 'a>,
) -> Vec<Trait> {
    let entered = owner.entered(owners).and_then(|it| it.handle.as_ref());
    let kept = owner.kept.map(|it| &it.parameter.ty);
    let mut stored = owner.handle.iter().chain(entered).chain(kept);
    let has_pointer = stored.any(|ty| matches!(api.resolve(ty), Ty::Pointer { .. }));
    match owner.config.threads {
        _ if has_pointer && !owner.config.pointer => Vec::new(),
        Threads::One => Vec::new(),
        Threads::Send => vec![Trait::Send],
        Threads::Sync => vec![Trait::Send, Trait::Sync],
    }
}

/// `as_raw`, `from_raw` and `into_raw`, as far as the type has them.
fn raw_methods(
    api: &Api,
    owners: &[Owner<'_, '_>],
    owner: &Owner<'_, '_>,
) -> Vec<(String, Callable)> {
    let Some(handle) = &owner.handle else {
        return Vec::new();
    };
    let spelled = |ty| spell::ty(api, ty);
    let giving_raw = |receiver, is_const| Callable {
        is_const,
        receiver: Some(receiver),
        returns: Some(spelled(handle)),
        ..Callable::default()
    };
    let mut parameters = vec![spelled(handle)];
    parameters.extend(owner.kept.map(|it| spelled(&it.parameter.ty)));
    let needs = owner.config.needs.as_ref();
    let borrowed_owner = owners.iter().find(|it| Some(it.name) == needs).map(|it| {
        let path = Path::from("super").join(it.name);
        Type::with_lifetime(path, it.has_lifetime().then_some("'_"))
    });
    let from_raw = Callable {
        is_unsafe: true,
        is_const: true,
        parameters,
        borrowed_owner,
        returns: Some(Type::named("Self")),
        ..Callable::default()
    };
    let mut methods = vec![
        ("as_raw".into(), giving_raw(SelfKind::Shared, true)),
        ("from_raw".into(), from_raw),
    ];
    if owner.free.is_some() {
        methods.push(("into_raw".into(), giving_raw(SelfKind::Value, false)));
    }
    methods
}
