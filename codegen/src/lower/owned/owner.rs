//! Resolves each `[owned.<Type>]`: its handle, what it needs, and what frees it.

use super::Scope;
use crate::Result;
use crate::config::{Kind, OwnedType, Threads};
use crate::lower::rust::Path;
use crate::lower::wrappers::plan::{Argument, Input, Output, Pass};
use crate::lower::wrappers::select::Wrapper;
use crate::model::{Api, Ty, TypeId, TypeKind};
use crate::spec::Name;

/// Names that the module `owned` has itself.
const TAKEN: [&str; 5] = ["Cubin", "Error", "Fatbin", "LtoIr", "Views"];

pub(super) struct Owner<'s, 'a> {
    pub name: &'a Name,
    pub config: &'a OwnedType,
    pub handle: Option<Ty>,
    /// Those that must outlive it, the nearest first.
    pub ancestors: Vec<&'a Name>,
    pub free: Option<&'s Wrapper<'a>>,
    /// The argument of `free` that the type remembers.
    pub kept: Option<&'s Argument<'a>>,
    pub enter: Option<&'s Wrapper<'a>>,
    pub log: Option<&'s Wrapper<'a>>,
}

/// Whether `ty` is the typedef `handle`. `cufftHandle` is an `int`, and not every `int` is one.
fn is_written_with(api: &Api, ty: &Ty, handle: TypeId) -> bool {
    let Ty::Named(id) = ty else { return false };
    match &api.def(*id).kind {
        _ if *id == handle => true,
        TypeKind::Alias(target) => is_written_with(api, target, handle),
        TypeKind::Handle(_) => api.resolve(&Ty::Named(handle)) == ty,
        _ => false,
    }
}

impl<'s, 'a> Owner<'s, 'a> {
    pub(super) fn holds(&self, api: &Api, ty: &Ty) -> bool {
        match &self.handle {
            Some(Ty::Named(handle)) => is_written_with(api, ty, *handle),
            Some(_) => matches!(ty, Ty::Pointer { to, .. } if **to == Ty::Void),
            None => false,
        }
    }

    /// Whether `argument` is this type's handle, or a reference to it.
    pub(super) fn is_passed_as(&self, api: &Api, argument: &Argument<'_>) -> bool {
        match &argument.pass {
            Pass::AsItIs => self.holds(api, &argument.parameter.ty),
            Pass::Input(Input::Reference { to, .. }) => self.holds(api, &to.ty),
            _ => false,
        }
    }

    /// Whether `argument` takes this type's handle, as it is or by reference, or as the one field
    /// of a struct.
    pub(super) fn fits(&self, scope: Scope<'_, '_>, argument: &Argument<'_>) -> bool {
        let api = scope.cx.api;
        match &argument.pass {
            Pass::Input(Input::Reference { to, .. }) => {
                self.holds(api, scope.only_field(&to.ty).map_or(&to.ty, |it| it.1))
            }
            _ => self.is_passed_as(api, argument),
        }
    }

    /// Its path from the module of another type, or from that of the views.
    pub(super) fn path_from_sibling(&self) -> Path {
        Path::from("super").join(self.name)
    }

    pub(super) fn has_lifetime(&self) -> bool {
        !self.ancestors.is_empty()
    }

    /// Whether it belongs to a context of the driver: its own, or that of a type that it needs.
    pub(super) fn has_context(&self, owners: &[Self]) -> bool {
        let mut ancestors = owners.iter().filter(|it| self.ancestors.contains(&it.name));
        self.config.context || ancestors.any(|it| it.config.context)
    }

    /// The type that is made current before each method: this one, or one that it needs.
    pub(super) fn entered<'o>(&'o self, owners: &'o [Self]) -> Option<&'o Self> {
        let ancestors = owners.iter().filter(|it| self.ancestors.contains(&it.name));
        [self]
            .into_iter()
            .chain(ancestors)
            .find(|it| it.enter.is_some())
    }
}

pub(super) fn resolve_all<'s, 'a>(scope: Scope<'s, 'a>) -> Result<Vec<Owner<'s, 'a>>> {
    let types = scope.cx.library.config.owned.iter();
    types
        .map(|(name, config)| resolve(scope, name, config))
        .collect()
}

fn resolve<'s, 'a>(
    scope: Scope<'s, 'a>,
    name: &'a Name,
    config: &'a OwnedType,
) -> Result<Owner<'s, 'a>> {
    let is_camel = name.starts_with(|c: char| c.is_ascii_uppercase()) && !name.contains('_');
    if !is_camel || TAKEN.contains(&&**name) || crate::names::item(name) != **name {
        let what = "this can't be the name of a type".into();
        return Err(scope.error(name, name, what, "choose another, such as `Program`"));
    }
    let handle = config.handle.as_ref().map(|handle| {
        let found = scope.cx.api.type_named(handle);
        let what = || format!("there is no type `{handle}`");
        found.ok_or_else(|| scope.error(name, "handle", what(), "correct the name"))
    });
    let wrapper = |it: &Option<Name>| it.as_ref().map(|it| scope.wrapper(name, it, None));
    let mut owner = Owner {
        name,
        config,
        handle: match (handle.transpose()?, config.pointer) {
            (handle, false) => handle.map(Ty::Named),
            (None, true) => Some(Ty::Pointer {
                to: Box::new(Ty::Void),
                is_const: false,
            }),
            (Some(_), true) => {
                let what = "it has both `handle` and `pointer`".into();
                return Err(scope.error(name, "pointer", what, "remove one"));
            }
        },
        ancestors: ancestors(scope, name, config)?,
        free: wrapper(&config.free).transpose()?,
        kept: None,
        enter: wrapper(&config.enter).transpose()?,
        log: wrapper(&config.log).transpose()?,
    };
    let is_kept = |it: &&Argument<'_>| Some(&it.parameter.name) == config.keeps.as_ref();
    owner.kept = owner.free.and_then(|it| it.plan.taken().find(is_kept));
    check(scope, &owner)?;
    Ok(owner)
}

fn ancestors<'a>(
    scope: Scope<'_, 'a>,
    name: &Name,
    config: &'a OwnedType,
) -> Result<Vec<&'a Name>> {
    let (mut ancestors, mut next) = (Vec::new(), config.needs.as_ref());
    while let Some(needed) = next {
        let fail = |what, remedy| Err(scope.error(name, "needs", what, remedy));
        let Some(parent) = scope.cx.library.config.owned.get(needed) else {
            return fail(
                format!("there is no type `{needed}`"),
                "name one under `[owned]`",
            );
        };
        if needed == name || ancestors.contains(&needed) {
            return fail(format!("`{needed}` needs itself"), "break the circle");
        }
        if parent.threads != Threads::Sync && config.threads != Threads::One {
            let what = format!("it crosses threads, and borrows a `{needed}`, which is not `sync`");
            return fail(what, "correct `threads` of one of them");
        }
        ancestors.push(needed);
        next = parent.needs.as_ref();
    }
    Ok(ancestors)
}

fn check(scope: Scope<'_, '_>, owner: &Owner<'_, '_>) -> Result<()> {
    let (api, config) = (scope.cx.api, owner.config);
    let fail =
        |key, what: &str| Err(scope.error(owner.name, key, what.into(), "correct the entry"));
    let is_known = |it: &Argument<'_>| {
        owner.fits(scope, it) || owner.kept.is_some_and(|kept| std::ptr::eq(kept, it))
    };
    for (key, wrapper) in [
        ("free", owner.free),
        ("enter", owner.enter),
        ("log", owner.log),
    ] {
        if wrapper.is_some_and(|it| !it.plan.taken().all(is_known)) {
            return fail(key, "this function takes more than the handle");
        }
    }
    let gives_text = |it: &Wrapper<'_>| {
        let passes: Vec<&Pass<'_>> = it.plan.returned().map(|it| &it.pass).collect();
        matches!(
            passes[..],
            [Pass::Output(
                Output::SizedText { .. } | Output::QueriedText | Output::Text(_) | Output::KeptText
            )]
        )
    };
    if owner.log.is_some_and(|it| !gives_text(it)) {
        return fail("log", "this function's wrapper does not return text");
    }
    if config.keeps.is_some() && owner.kept.is_none() {
        return fail("keeps", "the function under `free` takes no such parameter");
    }
    if owner.handle.is_none() && (owner.enter.is_some() || owner.log.is_some()) {
        return fail("about", "`enter` and `log` are for a type with a `handle`");
    }
    if let Some(last) = &config.finished_by
        && !config.safe_mut.iter().any(|it| it.function == **last)
    {
        return fail("finished_by", "this function is not under `safe_mut`");
    }
    if config.context {
        let kind = scope.cx.library.config.loading.kind;
        if !matches!(kind, Kind::Toolkit | Kind::Addon) {
            return fail("context", "only a `toolkit` or an `addon` has a driver");
        }
        if owner.log.is_some() {
            return fail("context", "a type with a `log` can't have it");
        }
        if owner.handle.is_none() || owner.free.is_none() || config.needs.is_some() {
            return fail(
                "context",
                "it is for a type with `handle` and `free`, and no `needs`",
            );
        }
    }
    if owner.free.is_some() && config.made_by.is_empty() {
        return fail(
            "free",
            "nothing makes what this frees; list that under `made_by`",
        );
    }
    for maker in &config.made_by {
        if api.forms_of(maker).is_empty() {
            return Err(scope
                .cx
                .library
                .unmatched("owned.made_by", maker, "function"));
        }
    }
    Ok(())
}
