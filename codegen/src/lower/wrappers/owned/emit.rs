//! Writes a method as a call of its wrapper.

use super::Scope;
use super::method::{Made, Method, Outcome, Receiver, Source};
use super::owner::Owner;
use super::records::Reading;
use crate::config::Content;
use crate::lower::functions::ParameterView;
use crate::lower::spell;
use crate::lower::wrappers::emit::{self, Guarding, Signature, tuple};
use crate::lower::wrappers::plan::{Argument, Input, Pass};
use crate::lower::wrappers::select::Wrapper;
use crate::names;

const CURRENT_CONTEXT: &str = "call::Context::current(&crate::library::LIBRARY)";

pub(super) struct Emitter<'e, 'o, 'a> {
    pub scope: Scope<'o, 'a>,
    pub owners: &'o [Owner<'o, 'a>],
    pub owner: &'o Owner<'o, 'a>,
    pub method: &'e Method<'o, 'a>,
}

/// A call of `wrapper`, which takes nothing but `handle` and what the type keeps.
pub(super) fn implied_call(
    scope: Scope<'_, '_>,
    owner: &Owner<'_, '_>,
    wrapper: &Wrapper<'_>,
    handle: &str,
) -> String {
    let argument = |it: &Argument<'_>| match it.pass {
        _ if owner.kept.is_some_and(|kept| std::ptr::eq(kept, it)) => "self.kept".into(),
        Pass::Input(Input::Reference {
            ref to, mutable, ..
        }) if scope.cx.api.record(&to.ty).is_some() && !owner.holds(scope.cx.api, &to.ty) => {
            let (field, _) = scope.only_field(&to.ty).unwrap_or((String::new(), &to.ty));
            let (borrow, zero) = (
                if mutable { "&mut" } else { "&" },
                spell::zero(scope.cx.api, &to.ty),
            );
            format!("{borrow} {{ let mut request = {zero}; request.{field} = {handle}; request }}")
        }
        Pass::Input(Input::Reference { mutable: true, .. }) => format!("&mut {{ {handle} }}"),
        Pass::Input(_) => format!("&{handle}"),
        _ => handle.to_owned(),
    };
    let arguments: Vec<String> = wrapper.plan.taken().map(argument).collect();
    call(wrapper, &arguments)
}

/// `handle` as `argument` takes it.
pub(super) fn lent(argument: &Argument<'_>, handle: &str) -> String {
    match argument.pass {
        Pass::Input(Input::Reference { mutable: true, .. }) => format!("&mut {handle}"),
        Pass::Input(_) => format!("&{handle}"),
        _ => handle.into(),
    }
}

pub(super) fn call(wrapper: &Wrapper<'_>, arguments: &[String]) -> String {
    let path = spell::path_in("crate", &wrapper.name, wrapper.plan.function.place);
    let call = format!("{path}({})", arguments.join(", "));
    if wrapper.is_safe {
        call
    } else {
        format!("unsafe {{ {call} }}")
    }
}

fn code_type(content: Content) -> &'static str {
    match content {
        Content::Text => "str",
        Content::Cubin => "Cubin",
        Content::Fatbin => "Fatbin",
        Content::LtoIr => "LtoIr",
    }
}

impl Emitter<'_, '_, '_> {
    pub(super) fn signature(&self) -> Signature {
        let method = self.method;
        let mut signature = emit::signature(self.scope.cx.api, &method.plan);
        let mut parameters = Vec::new();
        for (ParameterView { name, ty }, source) in
            signature.parameters.drain(..).zip(&method.sources)
        {
            let ty = match source {
                Source::Caller => ty,
                Source::Fields(filling) => {
                    parameters.extend_from_slice(&filling.parameters);
                    continue;
                }
                Source::Borrowed(owner) => format!("&{}", self.type_of(owner, "'_")),
                Source::Content(content) => format!("&{}", code_type(*content)),
                Source::Receiver
                | Source::Number(_)
                | Source::Enumerator(_)
                | Source::Unfinished => continue,
            };
            parameters.push(ParameterView { name, ty });
        }
        let outputs = signature.results.split_off(self.answers());
        for (ty, outcome) in outputs.into_iter().zip(&method.outcomes) {
            signature.results.push(match outcome {
                Outcome::AsItIs => ty,
                Outcome::Viewed(reading) => reading.ty.clone(),
                Outcome::Tag => continue,
                Outcome::Owner(made) | Outcome::OwnerIn(made, _) => self.made_type(made),
                Outcome::Owners(made) => format!("Vec<{}>", self.made_type(made)),
                Outcome::Content(Content::Text) => "String".into(),
                Outcome::Content(content) => code_type(*content).into(),
            });
        }
        signature
            .results
            .extend(self.filled().map(|it| it.ty.clone()));
        if method.makes_state || self.is_unfinished() {
            signature.results.push("Self".into());
        }
        Signature {
            parameters,
            returns: tuple(&signature.results),
            ..signature
        }
    }

    /// How many results come before the outputs.
    fn answers(&self) -> usize {
        self.method.plan.reading.gives_answer().into()
    }

    /// What the method makes of the struct that it built.
    fn filled(&self) -> Option<&Reading> {
        self.method.filling()?.result.as_ref()
    }

    fn is_unfinished(&self) -> bool {
        let mut sources = self.method.sources.iter();
        sources.any(|it| matches!(it, Source::Unfinished))
    }

    fn type_of(&self, owner: &Owner<'_, '_>, lifetime: &str) -> String {
        match (owner.name == self.owner.name, owner.has_lifetime()) {
            (true, false) => "Self".into(),
            (false, false) => format!("super::{}", owner.name),
            (true, true) => format!("{}<{lifetime}>", owner.name),
            (false, true) => format!("super::{}<{lifetime}>", owner.name),
        }
    }

    fn made_type(&self, made: &Made<'_, '_>) -> String {
        self.type_of(made.owner, if made.borrows_receiver { "'_" } else { "'a" })
    }

    pub(super) fn body(&self) -> String {
        let method = self.method;
        let mut lines = Vec::new();
        if method.wrapper.is_none() {
            lines.push(self.private_wrapper());
        }
        let has_receiver = method.receiver != Receiver::None;
        if let (Some(last), Receiver::Mutable) = (&self.owner.config.finished_by, method.receiver) {
            let function = &method.plan.function.name;
            lines.push(format!(
                "call::not_finished(\"{function}\", self.is_finished).map_err(Error::from)?;"
            ));
            if function == last {
                lines.push("self.is_finished = true;".into());
            }
        }
        if has_receiver && self.owner.entered(self.owners).is_some() {
            lines.push("self.enter()?;".into());
        }
        if has_receiver && self.owner.has_context(self.owners) {
            lines.push("let _entered = self.context.enter();".into());
        }
        // The new owner takes its own hold, but another thread could end the context before that.
        if method.made().any(|it| it.owner.config.context) {
            lines.push(format!("let _held = {CURRENT_CONTEXT};"));
        }
        let arguments = method.plan.taken().zip(&method.sources);
        let arguments: Vec<String> = arguments
            .map(|(it, source)| self.argument(it, source))
            .collect();
        let mut call = match method.wrapper {
            Some(wrapper) => call(wrapper, &arguments),
            None => format!("unsafe {{ wrapper({}) }}", arguments.join(", ")),
        };
        if self.is_unfinished() {
            let ending = match method.plan.frees_failures_since {
                Some(release) => format!(
                    "let Err(error) = made.logged(result) else {{ return Ok(made) }};
                    if !{} {{
                        core::mem::forget(made);
                    }}
                    Err(error)",
                    emit::has_reached(release)
                ),
                None => "made.logged(result)?;\nOk(made)".into(),
            };
            lines.push(format!(
                "let mut raw = Default::default();
                let result = {call};
                if raw.is_null() {{
                    return result.map(|()| Self::wrap(raw)).map_err(Into::into);
                }}
                let made = Self::wrap(raw);
                {ending}"
            ));
            return lines.join("\n");
        }
        if let Some(filling) = method.filling() {
            let (statements, left) = filling.around(self.scope, &method.plan, call);
            lines.push(statements);
            let Some(left) = left else {
                lines.extend(self.filled().map(|it| format!("Ok({})", it.code)));
                return lines.join("\n");
            };
            call = left;
        }
        match (self.owner.log, has_receiver) {
            (Some(_), true) => call = format!("self.logged({call})"),
            (Some(_), false) => call += ".map_err(super::Error::from)",
            (None, _) => {}
        }
        lines.push(self.finish(&call));
        lines.join("\n")
    }

    /// A wrapper for the method's own plan.
    fn private_wrapper(&self) -> String {
        let (scope, plan) = (self.scope, &self.method.plan);
        let head = emit::signature(scope.cx.api, plan).on_one_line("wrapper", false);
        let body = emit::body(
            scope.cx.api,
            scope.status,
            plan,
            Guarding::of(scope.cx, true),
        );
        format!("#[inline]\n{head} {{\n{body}\n}}")
    }

    fn argument(&self, argument: &Argument<'_>, source: &Source<'_, '_>) -> String {
        let (name, function) = (&argument.name, &self.method.plan.function.name);
        match source {
            Source::Caller => name.clone(),
            Source::Receiver => lent(argument, "self.raw"),
            Source::Borrowed(_) => lent(argument, &format!("{name}.as_raw()")),
            Source::Number(number) => number.to_string(),
            Source::Enumerator(enumerator) => {
                let ty = match &argument.pass {
                    Pass::Flags(flags) => flags,
                    _ => &argument.parameter.ty,
                };
                let ty = spell::ty(self.scope.cx.api, ty);
                format!("{ty}::{}", names::identifier(enumerator))
            }
            Source::Content(Content::Text) => {
                format!("call::source(\"{function}\", \"{name}\", {name}).map_err(Error::from)?")
            }
            Source::Content(_) => {
                format!("call::not_empty(\"{function}\", \"{name}\", {name}).map_err(Error::from)?")
            }
            Source::Unfinished => "&mut raw".into(),
            Source::Fields(filling) => filling.argument.into(),
        }
    }

    /// The statements that make `call`, and turn its results into the method's.
    fn finish(&self, call: &str) -> String {
        let method = self.method;
        if !method.makes_state
            && self.filled().is_none()
            && method
                .outcomes
                .iter()
                .all(|it| matches!(it, Outcome::AsItIs))
        {
            return call.into();
        }
        let mut variables = vec!["answer".to_owned(); self.answers()];
        let mut values = variables.clone();
        for (argument, outcome) in method.plan.returned().zip(&method.outcomes) {
            let name = &argument.name;
            variables.push(name.clone());
            values.push(match outcome {
                Outcome::AsItIs => name.clone(),
                Outcome::Viewed(reading) => reading.code.clone(),
                Outcome::Tag => continue,
                Outcome::OwnerIn(made, field) => self.wrapped(made, &format!("{name}.{field}")),
                Outcome::Owner(made) => self.wrapped(made, name),
                Outcome::Owners(made) => {
                    format!("{name}.into_iter().map({}).collect()", self.wrapping(made))
                }
                Outcome::Content(Content::Text) => format!("call::string({name})"),
                Outcome::Content(content) => {
                    format!("unsafe {{ {}::from_bytes({name}) }}", code_type(*content))
                }
            });
        }
        values.extend(self.filled().map(|it| it.code.clone()));
        if method.makes_state {
            values.push("Self::wrap()".into());
        }
        match variables[..] {
            [] => format!("{call}?;\nOk({})", tuple(&values)),
            _ => format!(
                "let {} = {call}?;\nOk({})",
                tuple(&variables),
                tuple(&values)
            ),
        }
    }

    /// An expression for the owner of the handle in the variable `raw`.
    pub(super) fn wrapped(&self, made: &Made<'_, '_>, raw: &str) -> String {
        let parts = [raw.to_owned()].into_iter().chain(self.remembered(made));
        format!(
            "{}({})",
            self.wrap_path(made),
            Vec::from_iter(parts).join(", ")
        )
    }

    /// A function from a handle to its owner.
    fn wrapping(&self, made: &Made<'_, '_>) -> String {
        if self.remembered(made).is_empty() {
            self.wrap_path(made)
        } else {
            format!("|raw| {}", self.wrapped(made, "raw"))
        }
    }

    fn wrap_path(&self, made: &Made<'_, '_>) -> String {
        let is_own = made.owner.name == self.owner.name;
        format!(
            "{}{}::wrap",
            if is_own { "" } else { "super::" },
            made.owner.name
        )
    }

    /// What the new owner holds beside its handle.
    fn remembered(&self, made: &Made<'_, '_>) -> Vec<String> {
        let (owner, mut parts) = (made.owner, Vec::new());
        let sources = self.method.plan.taken().zip(&self.method.sources);
        for (argument, source) in sources {
            if Some(&argument.parameter.name) == owner.config.keeps.as_ref() {
                parts.push(self.argument(argument, source));
            }
        }
        match owner.entered(self.owners) {
            Some(entered) if entered.name == owner.name => {}
            Some(entered) if entered.name == self.owner.name => parts.push("self.raw".into()),
            Some(_) => parts.push("self.entered".into()),
            None => {}
        }
        if owner.config.context {
            parts.push(CURRENT_CONTEXT.into());
        } else if owner.has_context(self.owners) {
            parts.push("self.context.lend()".into());
        }
        parts
    }
}
