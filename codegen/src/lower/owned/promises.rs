//! What the types of `owned` and their methods do behind their signatures, for `abi check`.

use super::Scope;
use super::method::{Method, Outcome, Source};
use super::owner::Owner;
use crate::lower::promises::{Promise, Promises, Subject, meaning};
use crate::lower::wrappers::plan::{Argument, Input, Output, Pass, Plan};
use crate::lower::wrappers::promises::{number, of_plan};
use crate::model::{Place, Ty};

pub(super) fn path(owner: &Owner<'_, '_>) -> String {
    format!("owned::{}", owner.name)
}

pub(super) fn of_owner(owner: &Owner<'_, '_>, promises: &mut Promises) {
    let subject = Subject::Type(path(owner));
    for (topic, wrapper) in [("freed by", owner.free), ("entered by", owner.enter)] {
        if let Some(wrapper) = wrapper {
            promises.add(&subject, topic, Promise::is(&wrapper.plan.function.name));
        }
    }
    if owner.config.context {
        promises.add(&subject, "context", Promise::has("kept and entered"));
    }
    if let Some(last) = &owner.config.finished_by {
        promises.add(&subject, "finished by", Promise::has(last));
    }
    if let Some(log) = owner.log {
        promises.add(&subject, "log", Promise::has(&log.plan.function.name));
    }
}

pub(super) fn of_method(
    scope: Scope<'_, '_>,
    owner: &Owner<'_, '_>,
    method: &Method<'_, '_>,
    promises: &mut Promises,
) {
    let (api, plan) = (scope.cx.api, &method.plan);
    let subject = Subject::method(&path(owner), &method.name);
    of_plan(api, plan, &subject, promises);
    if let Place::Form(release) = plan.function.place {
        promises.add(&subject, "form", Promise::is(release));
    }

    let mut given = Vec::new();
    for (argument, source) in plan.taken().zip(&method.sources) {
        let text = match source {
            Source::Caller | Source::Borrowed(_) | Source::Content(_) | Source::Unfinished => {
                continue;
            }
            Source::Receiver => "self".into(),
            Source::Number(value) => format!("= {value}"),
            Source::Enumerator(name) => format!("= {}", meaning(api, name)),
            Source::Fields(filling) => {
                let fields: Vec<&str> = filling.takes.iter().map(|it| &**it).collect();
                format!("from ({}){}", fields.join(" "), reading(scope, argument))
            }
        };
        given.push(format!("{} {text}", number_of(plan, argument)));
    }
    for (argument, outcome) in plan.returned().zip(&method.outcomes) {
        let number = number_of(plan, argument);
        let made = match outcome {
            Outcome::Owner(made) | Outcome::Owners(made) | Outcome::OwnerIn(made, _) => Some(made),
            Outcome::AsItIs | Outcome::Viewed(_) | Outcome::Tag | Outcome::Content(_) => None,
        };
        let keeps = made.and_then(|it| it.owner.config.keeps.as_ref());
        if let Some(kept) = plan.taken().find(|it| Some(&it.parameter.name) == keeps) {
            given.push(format!("{number} keeps {}", number_of(plan, kept)));
        }
        let reading = reading(scope, argument);
        match outcome {
            Outcome::Tag => given.push(format!("{number} tag")),
            Outcome::Viewed(_) | Outcome::OwnerIn(..) if !reading.is_empty() => {
                given.push(format!("{number}{reading}"));
            }
            _ => {}
        }
    }
    if !given.is_empty() {
        promises.add(&subject, "arguments", Promise::Is(given.join(", ")));
    }
}

fn number_of(plan: &Plan<'_>, argument: &Argument<'_>) -> usize {
    let found = plan.positions().find(|it| plan[*it].name == argument.name);
    found.map_or(0, number)
}

/// How the struct behind `argument` is read, as far as no view says so.
fn reading(scope: Scope<'_, '_>, argument: &Argument<'_>) -> String {
    let ty: &Ty = match &argument.pass {
        Pass::Input(Input::Reference { to, .. }) | Pass::Output(Output::Value(to)) => &to.ty,
        Pass::Input(Input::Slice { element, .. })
        | Pass::Output(Output::QueriedList { element } | Output::SizedList { element, .. }) => {
            element
        }
        _ => return String::new(),
    };
    super::records::promises::without_view(scope, ty)
}
