//! What the templates are told of the module `owned` and of each type in it.

use std::collections::BTreeSet;

use heck::ToSnakeCase;
use serde::Serialize;

use super::Scope;
use super::attributes::Family;
use super::emit::{Emitter, implied_call, own_field};
use super::method::{Method, Outcome, Receiver, Source};
use super::owner::Owner;
use crate::config::{Content, Threads, With};
use crate::lower::docs::FunctionFacts;
use crate::lower::rust::{Block, Expr, Type};
use crate::lower::spell;
use crate::lower::wrappers::emit::Signature;
use crate::lower::wrappers::view::{self, Note, Safety};
use crate::model::Availability;
use crate::render::Page;
use crate::spec::Name;
use crate::{names, text};

#[derive(Serialize)]
struct TypeView<'a> {
    name: &'a Name,
    about: String,
    /// The handle's C name, and its type.
    c_name: Option<&'a Name>,
    raw: Option<Type>,
    free: Option<Call<'a>>,
    /// That of `free`. A `Drop` can't have a mark, so the type has it.
    availability: Option<Availability>,
    kept: Option<Kept>,
    needs: Option<Needed<'a>>,
    enter: Option<Call<'a>>,
    /// The type of the handle that `enter` takes, where that is another type's.
    entered: Option<Type>,
    /// It enters a context of the driver for each call.
    has_context: bool,
    finished_by: Option<&'a Name>,
    log: Option<Call<'a>>,
    threads: Threads,
    is_copy: bool,
    methods: Vec<MethodView<'a>>,
    families: Vec<Family<'a>>,
    is_pointer: bool,
    /// There can be a value of it. Without one, it only groups functions.
    has_values: bool,
}

#[derive(Serialize)]
struct Call<'a> {
    c_name: &'a Name,
    code: Expr,
}

#[derive(Serialize)]
struct Kept {
    name: String,
    ty: Type,
}

#[derive(Serialize)]
struct Needed<'a> {
    name: &'a Name,
    has_lifetime: bool,
    /// Its own handle is the one to enter.
    is_entered: bool,
}

#[derive(Serialize)]
struct MethodView<'a> {
    name: String,
    c_name: &'a Name,
    is_unsafe: bool,
    has_receiver: bool,
    is_mutable: bool,
    signature: Signature,
    body: Block,
    outputs: Vec<&'a Name>,
    facts: FunctionFacts<'a>,
    refusals: Vec<Note<'a>>,
    safety: Safety,
    requires: Option<String>,
}

fn module(owner: &Owner<'_, '_>) -> String {
    names::identifier(&owner.name.to_snake_case())
}

/// Whether nothing frees the type and no method changes it, so that a copy does no harm.
pub(super) fn is_copy<'o, 'a>(
    owners: &[Owner<'o, 'a>],
    owner: &Owner<'o, 'a>,
    methods: &[Method<'_, '_>],
    families: &[Family<'_>],
) -> bool {
    owner.free.is_none()
        && !owner.has_context(owners)
        && owner.config.threads == Threads::Sync
        && families.iter().all(|it| !it.is_mutable)
        && methods.iter().all(|it| it.receiver != Receiver::Mutable)
}

pub(super) fn page<'o, 'a>(
    scope: Scope<'o, 'a>,
    owners: &'o [Owner<'o, 'a>],
    owner: &'o Owner<'o, 'a>,
    methods: &[Method<'o, 'a>],
    families: Vec<Family<'a>>,
) -> Page {
    let (api, config) = (scope.cx.api, owner.config);
    let raw = |owner: &Owner<'_, '_>| owner.handle.as_ref().map(|ty| spell::ty(api, ty));
    let entered = owner.entered(owners);
    let foreign = entered.filter(|it| it.name != owner.name);
    let call = |of: &'o Owner<'o, 'a>, wrapper: Option<&'o _>, field| {
        wrapper.map(|wrapper| Call {
            code: implied_call(scope, of, wrapper, &own_field(field)),
            c_name: &wrapper.plan.function.name,
        })
    };
    let parent = owners
        .iter()
        .find(|it| Some(it.name) == config.needs.as_ref());
    let method = |method| {
        let emitter = Emitter {
            scope,
            owners,
            owner,
            method,
        };
        method_view(&emitter, methods)
    };
    let field_to_enter = if foreign.is_some() { "entered" } else { "raw" };
    let view = TypeView {
        name: owner.name,
        about: text::markdown(&config.about),
        c_name: config.handle.as_ref(),
        raw: raw(owner),
        free: call(owner, owner.free, "raw"),
        availability: (owner.free).map(|it| scope.cx.function_availability(it.plan.function)),
        kept: owner.kept.map(|it| Kept {
            name: it.name.clone(),
            ty: spell::ty(api, &it.parameter.ty),
        }),
        needs: parent.map(|it| Needed {
            name: it.name,
            has_lifetime: it.has_lifetime(),
            is_entered: it.enter.is_some(),
        }),
        enter: entered.and_then(|it| call(it, it.enter, field_to_enter)),
        entered: foreign.and_then(raw),
        has_context: owner.has_context(owners),
        finished_by: config.finished_by.as_ref(),
        log: call(owner, owner.log, "raw"),
        threads: config.threads,
        is_copy: is_copy(owners, owner, methods, &families),
        methods: methods.iter().map(method).collect(),
        is_pointer: config.pointer,
        has_values: owner.handle.is_some() || !config.made_by.is_empty(),
        families,
    };
    let path = format!("src/owned/{}.rs", module(owner));
    scope.cx.page(&path, "owner.rs.j2", &view)
}

/// `siblings` are all the methods of its type.
fn method_view<'a>(emitter: &Emitter<'_, '_, 'a>, siblings: &[Method<'_, 'a>]) -> MethodView<'a> {
    let method = emitter.method;
    // Only an argument that the caller gives as it is keeps its safety requirement.
    let mut left = method.plan.clone();
    let taken = left.arguments.iter_mut().filter(|it| it.is_taken());
    for (argument, source) in taken.zip(&method.sources) {
        if !matches!(source, Source::Caller) {
            argument.requirement = None;
        }
    }
    let function = method.plan.function;
    let cx = emitter.scope.cx;
    let mut facts = cx.function_facts(function);
    if let Some(version) = method.version {
        cx.narrow(&mut facts.availability, version);
    }
    if let Some(about) = cx.about_method(emitter.owner.name, &method.name) {
        facts.about = Some(about);
    }
    if let Some(replacement) = &mut facts.replacement {
        let calls_it = |it: &&Method<'_, '_>| it.plan.function.is_called(&replacement.name);
        if let Some(sibling) = siblings.iter().find(calls_it) {
            replacement.name = sibling.name.clone();
        }
    }
    // What a method makes frees itself, unless it comes back as C gives it.
    if method.makes_state
        || method
            .outcomes
            .iter()
            .any(|it| !matches!(it, Outcome::AsItIs))
    {
        facts.freed_by = None;
    }
    MethodView {
        name: method.name.clone(),
        c_name: &function.name,
        is_unsafe: !method.is_safe,
        has_receiver: method.receiver != Receiver::None,
        is_mutable: method.receiver == Receiver::Mutable,
        signature: emitter.signature(),
        body: emitter.body(),
        outputs: method
            .plan
            .returned()
            .map(|it| &it.parameter.name)
            .collect(),
        facts,
        refusals: view::refusals(&method.plan),
        safety: view::safety(cx, &left),
        requires: method.requires.as_deref().map(text::markdown_with_code),
    }
}

/// The module's `mod.rs`.
pub(super) fn index<'a>(scope: Scope<'_, 'a>, owners: &[Owner<'_, 'a>]) -> Page {
    #[derive(Serialize)]
    struct Member<'a> {
        module: String,
        name: &'a Name,
    }
    #[derive(Serialize)]
    struct View<'a> {
        title: String,
        types: Vec<Member<'a>>,
        code_types: BTreeSet<Content>,
        has_logs: bool,
        has_views: bool,
    }
    let mut code_types = BTreeSet::new();
    for method in owners.iter().flat_map(|it| it.config.methods()) {
        code_types.extend(method.returns);
        for with in method.with.values() {
            if let With::Content(content) = with {
                code_types.insert(*content);
            }
        }
    }
    code_types.remove(&Content::Text);
    let member = |owner: &Owner<'_, 'a>| Member {
        module: module(owner),
        name: owner.name,
    };
    let view = View {
        title: scope.cx.title(),
        types: owners.iter().map(member).collect(),
        code_types,
        has_logs: owners.iter().any(|it| it.log.is_some()),
        has_views: (scope.cx.library.config.records.values()).any(|it| it.view.is_some()),
    };
    scope.cx.page("src/owned/mod.rs", "owned.rs.j2", &view)
}
