//! What the template is told of one wrapper.

use serde::Serialize;

use super::emit::{self, Guarding, Signature};
use super::plan::{Plan, Reading};
use super::safety::Duty;
use super::select::Wrapper;
use super::status::Status;
use crate::lower::Context;
use crate::lower::docs::FunctionFacts;
use crate::spec::{Name, Release};

#[derive(Serialize)]
pub(super) struct WrapperView<'a> {
    name: String,
    c_name: &'a Name,
    /// Names under which a search of the docs finds it.
    aliases: Vec<&'a Name>,
    is_unsafe: bool,
    signature: Signature,
    body: String,
    /// The C names of the outputs.
    outputs: Vec<&'a Name>,
    gives_answer: bool,
    tells_readiness: bool,
    other_version: Option<OtherVersion<'a>>,
    facts: FunctionFacts<'a>,
    duties: Vec<DutyView>,
}

#[derive(Serialize)]
struct OtherVersion<'a> {
    name: &'a Name,
    since: Release,
}

#[derive(Serialize)]
pub(super) struct DutyView {
    parameter: String,
    kind: Duty,
}

pub(crate) fn duties(plan: &Plan<'_>) -> Vec<DutyView> {
    let with_duty = plan.arguments.iter().filter_map(|argument| {
        Some(DutyView {
            parameter: argument.name.clone(),
            kind: argument.duty?,
        })
    });
    with_duty.collect()
}

pub(super) fn wrapper<'a>(
    cx: &Context<'a>,
    status: &Status<'_>,
    wrapper: &Wrapper<'a>,
) -> WrapperView<'a> {
    let (plan, function) = (&wrapper.plan, wrapper.plan.function);
    let c_names = [&function.name]
        .into_iter()
        .chain(&function.aliases)
        .chain(&function.stands_for);
    let other_version = wrapper.swap.as_ref().and_then(|it| cx.api.named(&it.taken));
    WrapperView {
        name: wrapper.name.clone(),
        c_name: &function.name,
        aliases: c_names.filter(|it| ***it != wrapper.name).collect(),
        is_unsafe: !wrapper.is_safe,
        signature: emit::signature(cx.api, plan),
        body: emit::body(cx.api, status, plan, Guarding::of(cx, wrapper.is_safe)),
        outputs: plan.returned().map(|it| &it.parameter.name).collect(),
        gives_answer: plan.reading.gives_answer(),
        tells_readiness: matches!(plan.reading, Reading::Readiness { .. }),
        other_version: other_version.map(|def| OtherVersion {
            name: &def.name,
            since: def.lifetime.introduced,
        }),
        facts: cx.function_facts(function),
        duties: duties(plan),
    }
}
