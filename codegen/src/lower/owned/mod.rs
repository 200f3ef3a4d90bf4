//! Types that own a handle, from `[owned]` in `library.toml`.
//!
//! A method is a wrapper's plan with another receiver. `owner` resolves each type, `method` says
//! where each argument of the plan comes from and what each result becomes, `emit` writes that as
//! a call of the wrapper, and `view` adds what the templates need.

mod attributes;
mod emit;
mod exports;
mod method;
mod owner;
mod promises;
mod records;
mod view;

use std::collections::BTreeSet;

use crate::lower::MethodName;
use crate::lower::exports::ExportedType;
use crate::lower::promises::Promises;
use crate::lower::wrappers::directory::{SafeWay, SafeWays};
use crate::lower::wrappers::plan::{Output, Pass, Plan};
use crate::lower::wrappers::select::Wrapper;
use crate::lower::wrappers::{Scope, decisions, roles};
use crate::render::Page;
use crate::spec::Name;
use crate::{Error, Result};

#[derive(Default)]
pub(super) struct Lowered {
    pub pages: Vec<Page>,
    pub methods: Vec<MethodName>,
    /// The functions that a safe method or a `Drop` calls.
    pub safely_reached: BTreeSet<Name>,
    pub safe_ways: SafeWays,
    pub has_queries: bool,
    pub promises: Promises,
    pub types: Vec<ExportedType>,
}

pub(super) fn lower(scope: Scope<'_, '_>) -> Result<Lowered> {
    let mut lowered = Lowered::default();
    records::check(scope)?;
    let owners = owner::resolve_all(scope)?;
    for owner in &owners {
        let methods = method::plan_all(scope, &owners, owner)?;
        promises::of_owner(owner, &mut lowered.promises);
        for method in &methods {
            promises::of_method(scope, owner, method, &mut lowered.promises);
            let function = method.plan.function;
            if method.is_safe {
                let (owner, name) = (owner.name.clone(), method.name.clone());
                let way = SafeWay::Method { owner, name };
                lowered.safe_ways.add(&function.name, way);
            }
            lowered.has_queries |= method.plan.query().is_some();
            lowered.has_queries |= method.filling().is_some_and(records::Filling::has_query);
            lowered.methods.push(MethodName {
                owner: owner.name.clone(),
                name: method.name.clone(),
                is_attribute: false,
            });
        }
        if let Some(free) = owner.free {
            let way = SafeWay::Drop {
                owner: owner.name.clone(),
            };
            lowered.safe_ways.add(&free.plan.function.name, way);
        }
        let safe = methods.iter().filter(|it| it.is_safe).map(|it| &it.plan);
        let implied = [owner.free, owner.enter, owner.log].into_iter().flatten();
        for plan in safe.chain(implied.map(|it| &it.plan)) {
            lowered.safely_reached.extend(called_by(plan).cloned());
        }
        let families =
            attributes::plan_all(scope, owner, methods.iter().map(|it| it.name.clone()))?;
        for family in &families {
            family.promise(scope.cx.api, &promises::path(owner), &mut lowered.promises);
            lowered.methods.extend(family.methods(owner.name));
            for function in family.safely_reached() {
                let way = SafeWay::Attributes {
                    owner: owner.name.clone(),
                };
                lowered.safe_ways.add(&function, way);
                lowered.safely_reached.insert(function);
            }
        }
        lowered.types.push(exports::of_owner(
            scope, &owners, owner, &methods, &families,
        ));
        lowered
            .pages
            .push(view::page(scope, &owners, owner, &methods, families));
    }
    if !owners.is_empty() {
        lowered
            .pages
            .extend(records::page(scope, &owners, &mut lowered.types)?);
        records::promises::of_views(scope, &owners, &mut lowered.promises)?;
        lowered.pages.push(view::index(scope, &owners));
    }
    Ok(lowered)
}

/// The C functions behind `plan`: its own, and those that it asks for a size.
pub(super) fn called_by<'p>(plan: &'p Plan<'_>) -> impl Iterator<Item = &'p Name> {
    let sizes = plan.arguments.iter().filter_map(|it| match it.pass {
        Pass::Output(
            Output::SizedText { size }
            | Output::SizedBytes { size }
            | Output::SizedList { size, .. },
        ) => Some(&size.name),
        _ => None,
    });
    let function = plan.function;
    sizes.chain([&function.name]).chain(&function.stands_for)
}

impl<'s, 'a> Scope<'s, 'a> {
    /// An error in the table of the type `owner`, at the first of its keys or texts that is `entry`.
    fn error(&self, owner: &Name, entry: &str, what: String, remedy: &str) -> Error {
        let what = format!("{owner}: {what}");
        self.cx
            .library
            .error_at(&["owned", owner, entry], what, remedy)
    }

    /// The wrapper of the function that `key` names, which passes the struct `version` if given.
    fn wrapper(&self, owner: &Name, key: &str, version: Option<&Name>) -> Result<&'s Wrapper<'a>> {
        let name = key.rsplit("::").next().unwrap_or(key);
        let selection = self.selections.iter().find(|it| **it.function == *name);
        let is_meant = |it: &&Wrapper<'a>| {
            let function = it.plan.function;
            let is_named = decisions::key(self.cx, function).as_str() == key
                || roles::form_key(function).is_some_and(|it| it.as_str() == key);
            match (&it.other_version, version) {
                (Some(other_version), Some(version)) => is_named && other_version.name == *version,
                (_, version) => is_named && version.is_none() && it.is_plain(),
            }
        };
        let found = selection.and_then(|it| it.wrappers.iter().find(is_meant));
        found.ok_or_else(|| {
            let what = format!("there is no wrapper of `{key}`");
            self.error(
                owner,
                key,
                what,
                "correct the name, or record the function's roles first",
            )
        })
    }
}
