//! Wrappers. Each goes through these steps, and only the last two make text:
//!
//! 1. [`roles`] says what each parameter is for.
//! 2. `select` decides whether the function gets a wrapper, and under which name. One whose
//!    roles are not recorded gets a proposal from `propose` instead.
//! 3. `plan` checks the roles against the types, and states the call as data.
//! 4. `emit` writes the signature and the statements of a plan.
//! 5. `view` adds the facts from which the template writes the docs.
//!
//! `owned` makes methods from the same plans.

mod decisions;
mod directory;
mod emit;
mod exports;
mod naming;
mod owned;
mod plan;
mod portable;
mod promises;
mod propose;
pub mod roles;
mod safety;
mod select;
mod shapes;
mod status;
mod twins;
mod validate;
mod versions;
mod view;

use std::collections::{BTreeSet, HashMap};

use serde::Serialize;

use self::directory::Directory;
use self::plan::{Input, Pass};
use self::portable::{Common, Portable};
use self::select::Wrapper;
use self::status::Status;
use self::view::WrapperView;
use super::exports::{Exports, FreeFunction};
use super::groups::Group;
use super::promises::{Promise, Promises, Subject, meaning};
use super::sorted::{Layer, Sorted};
use super::{Context, LeftOut, MethodName, Proposal, Undescribed};
use crate::Result;
use crate::config::Wrappers;
use crate::render::Page;
use crate::spec::Name;

#[derive(Default)]
pub(crate) struct Coverage {
    pub left_to_sys: Vec<(Name, LeftOut)>,
    pub proposals: Vec<Proposal>,
    pub methods: Vec<MethodName>,
    pub undescribed: Vec<Undescribed>,
    /// The functions that safe code can have called.
    pub safely_reached: BTreeSet<Name>,
    pub promises: Promises,
    pub exports: Exports,
}

/// What the crate's root declares.
#[derive(Default, Serialize)]
pub(crate) struct Modules {
    has_error: bool,
    has_groups: bool,
    has_owned: bool,
    has_portable: bool,
    has_kernel_args: bool,
    forms: Vec<String>,
}

#[derive(Default)]
pub(crate) struct Lowered {
    pub pages: Vec<Page>,
    pub modules: Modules,
    pub coverage: Coverage,
}

/// What the rules propose. Unlike [`lower`], it works while `[owned]` names a function that has no
/// wrapper yet.
pub(crate) fn proposals(cx: &Context<'_>) -> Result<Vec<Proposal>> {
    let Some(config) = &cx.library.config.wrappers else {
        return Ok(Vec::new());
    };
    let selections = select::select(cx, config, &Status::find(cx)?)?;
    Ok(selections.into_iter().flat_map(|it| it.proposals).collect())
}

/// The crate's wrappers. `with_types` are the modules of forms that have types.
pub(super) fn lower(cx: &Context<'_>, with_types: &[String]) -> Result<Lowered> {
    let mut lowered = Lowered::default();
    let mut sorted = Sorted::new(Layer::Wrappers);
    if let Some(config) = &cx.library.config.wrappers {
        validate::entries(cx, config)?;
        let status = Status::find(cx)?;
        validate::statuses(cx, config, &status)?;
        let selections = select::select(cx, config, &status)?;
        let scope = owned::Scope {
            cx,
            config,
            status: &status,
            selections: &selections,
        };
        let owned = owned::lower(scope)?;
        let directory = Directory::new(&selections, owned.safe_ways);
        sort(scope, &directory, &mut sorted, &mut lowered)?;

        let wrappers = || selections.iter().flat_map(|it| &it.wrappers);
        lowered.modules.has_owned = !owned.pages.is_empty();
        lowered.pages.extend(owned.pages);
        lowered.coverage.methods = owned.methods;
        lowered.coverage.exports.types.extend(owned.types);
        lowered.coverage.exports.status = Some(status.ty().clone());
        lowered.coverage.promises.0.extend(owned.promises.0);
        lowered.coverage.safely_reached = owned.safely_reached;
        for safe in wrappers().filter(|it| it.is_safe) {
            let called = owned::called_by(&safe.plan).cloned();
            lowered.coverage.safely_reached.extend(called);
        }

        let mut error = status.error_view(cx, config)?;
        error.has_queries = wrappers().any(|it| it.plan.query().is_some()) || owned.has_queries;
        if let Some(name) = config.too_small.as_ref().filter(|_| error.has_queries) {
            let (subject, status) = (Subject::Type("Error".into()), meaning(cx.api, name));
            (lowered.coverage.promises).add(&subject, "too small", Promise::has(status));
        }
        let error = cx.page("src/error.rs", "error.rs.j2", &error);
        lowered.pages.push(error);
        lowered.modules.has_error = true;
        lowered.modules.has_kernel_args = wrappers()
            .flat_map(|it| &it.plan.arguments)
            .any(|it| matches!(it.pass, Pass::Input(Input::KernelArguments)));
    }
    if cx.library.config.wrappers.is_none() && !cx.library.config.owned.is_empty() {
        let (what, remedy) = (
            "methods call wrappers, and there are none",
            "add `[wrappers]`",
        );
        return Err(cx.library.error("owned", what, remedy));
    }
    lowered.modules.has_groups = sorted.has_groups();
    let files = sorted.pages(cx, with_types);
    lowered.pages.extend(files.pages);
    lowered.modules.forms = files.form_modules;
    Ok(lowered)
}

/// Sorts each wrapper into its file under each of its names, and records what was made.
fn sort<'a>(
    scope: owned::Scope<'_, 'a>,
    directory: &Directory<'_>,
    sorted: &mut Sorted<WrapperView<'a>>,
    lowered: &mut Lowered,
) -> Result<()> {
    let owned::Scope {
        cx,
        config,
        status,
        selections,
    } = scope;
    let mut owners = HashMap::new();
    let mut portables = Vec::new();
    let coverage = &mut lowered.coverage;
    for selection in selections {
        for wrapper in &selection.wrappers {
            let function = wrapper.plan.function;
            let names = claim_names(cx, config, wrapper, &mut owners)?;
            let subject = Subject::wrapper(&wrapper.name, function.place);
            promises::of_plan(cx.api, &wrapper.plan, &subject, &mut coverage.promises);
            let signature = emit::signature(cx.api, &wrapper.plan);
            coverage.exports.functions.push(FreeFunction {
                names: names.clone(),
                place: function.place,
                callable: exports::callable(&signature, &wrapper.plan, wrapper.is_safe),
            });
            let view = view::wrapper(cx, status, directory, wrapper);
            sorted.add(Group::of(cx, function), function.place, &names, view);
        }
        coverage.proposals.extend_from_slice(&selection.proposals);
        if let Some(why) = &selection.left_out {
            let left = (selection.function.clone(), why.clone());
            coverage.left_to_sys.push(left);
        }
        if let Some(portable) = portable::portable(cx, config, &selection.wrappers) {
            portable.export(&mut coverage.exports);
            portables.push(portable);
        }
    }
    if !portables.is_empty() {
        lowered.modules.has_portable = true;
        lowered.pages.push(portable_page(cx, &portables));
    }
    Ok(())
}

/// The wrapper's own name, then its others. `owners` has the function behind each name so far.
fn claim_names<'a>(
    cx: &Context<'_>,
    config: &Wrappers,
    wrapper: &Wrapper<'a>,
    owners: &mut HashMap<String, &'a Name>,
) -> Result<Vec<String>> {
    let (name, function) = (&wrapper.name, wrapper.plan.function);
    if let Some(other) = owners.insert(name.clone(), &function.name)
        && *other != function.name
    {
        let own = &function.name;
        return Err(cx.library.error_at(
            &["wrappers", "names", own],
            format!("{other} and {own} would both have the wrapper `{name}`"),
            "name one of them under `[wrappers.names]`",
        ));
    }
    let mut names = vec![name.clone()];
    if !wrapper.is_plain() {
        return Ok(names);
    }
    // A header may point an old name at a new function, as `cuGraphInstantiate` points at
    // `cuGraphInstantiateWithFlags`. People look for the old name, so the wrapper has it too.
    for alias in &function.aliases {
        if Some(alias) != function.plain_name.as_ref() {
            let other = naming::plain(config, alias);
            if owners.insert(other.clone(), &function.name).is_none() {
                names.push(other);
            }
        }
    }
    Ok(names)
}

fn portable_page(cx: &Context<'_>, functions: &[Portable<'_>]) -> Page {
    #[derive(Serialize)]
    struct View<'v, 'a> {
        structs: Vec<&'v Common<'a>>,
        functions: &'v [Portable<'a>],
    }
    let mut structs: Vec<&Common<'_>> = functions.iter().map(|it| &it.common).collect();
    structs.sort_by_key(|common| &common.name);
    structs.dedup_by_key(|common| &common.name);
    let view = View { structs, functions };
    cx.page("src/portable.rs", "portable.rs.j2", &view)
}
