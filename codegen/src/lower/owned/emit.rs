//! Writes a method as a call of its wrapper.

use super::Scope;
use super::method::{Made, Method, Outcome, Receiver, Source};
use super::owner::Owner;
use super::records::Reading;
use crate::config::Content;
use crate::lower::rust::{Block, Expr, Literal, Path, Pattern, Prefix, Statement, Type};
use crate::lower::rust::{call, number, spell, text, variable};
use crate::lower::sys::functions::ParameterView;
use crate::lower::wrappers::emit::{self, Guarding, Signature};
use crate::lower::wrappers::plan::{Argument, Input, Pass};
use crate::lower::wrappers::select::Wrapper;
use crate::names;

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
    handle: &Expr,
) -> Expr {
    let api = scope.cx.api;
    let argument = |it: &Argument<'_>| match it.pass {
        _ if owner.kept.is_some_and(|kept| std::ptr::eq(kept, it)) => own_field("kept"),
        Pass::Input(Input::Reference {
            ref to, mutable, ..
        }) => match scope.only_field(&to.ty) {
            Some((field, _)) if !owner.holds(api, &to.ty) => {
                let statements = [
                    Statement::bind_mut("request", spell::zero(api, &to.ty)),
                    Statement::Assign(variable("request").field(&field), handle.clone()),
                ];
                Expr::Block(Block::new(statements, variable("request"))).borrowed(mutable)
            }
            // The braces make a copy, which the function may write to.
            _ if mutable => Expr::Block(Block::new([], handle.clone())).borrowed(true),
            _ => handle.clone().borrowed(false),
        },
        _ => lent(it, handle.clone()),
    };
    call_wrapper(wrapper, wrapper.plan.taken().map(argument))
}

/// `self.name`.
pub(super) fn own_field(name: &str) -> Expr {
    variable("self").field(name)
}

/// `handle` as `argument` takes it.
pub(super) fn lent(argument: &Argument<'_>, handle: Expr) -> Expr {
    match argument.pass {
        Pass::Input(Input::Reference { mutable, .. }) => handle.borrowed(mutable),
        Pass::Input(_) => handle.borrowed(false),
        _ => handle,
    }
}

pub(super) fn call_wrapper(
    wrapper: &Wrapper<'_>,
    arguments: impl IntoIterator<Item = Expr>,
) -> Expr {
    let path = spell::path_in("crate", &wrapper.name, wrapper.plan.function.place);
    match wrapper.is_safe {
        true => call(path, arguments),
        false => call(path, arguments).in_unsafe(),
    }
}

fn current_context() -> Expr {
    call("call::Context::current", [spell::library()])
}

/// Returns the error of `result`, as one of the crate's.
fn or_crate_error(result: Expr) -> Expr {
    result
        .method("map_err", [Expr::path("Error::from")])
        .tried()
}

fn code_type(content: Content) -> Type {
    Type::named(match content {
        Content::Text => "str",
        Content::Cubin => "Cubin",
        Content::Fatbin => "Fatbin",
        Content::LtoIr => "LtoIr",
    })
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
                Source::Borrowed(owner) => self.type_of(owner, "'_").borrowed(false),
                Source::Content(content) => code_type(*content).borrowed(false),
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
                Outcome::Owners(made) => self.made_type(made).within("Vec"),
                Outcome::Content(Content::Text) => Type::named("String"),
                Outcome::Content(content) => code_type(*content),
            });
        }
        signature
            .results
            .extend(self.filled().map(|it| it.ty.clone()));
        if method.makes_state || self.is_unfinished() {
            signature.results.push(Type::named("Self"));
        }
        Signature {
            parameters,
            returns: Type::tuple(signature.results.clone()),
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

    /// The path of `owner` from this type's module.
    fn path_of(&self, owner: &Owner<'_, '_>) -> Path {
        match owner.name == self.owner.name {
            true => owner.name.as_str().into(),
            false => owner.path_from_sibling(),
        }
    }

    fn type_of(&self, owner: &Owner<'_, '_>, lifetime: &'static str) -> Type {
        let lifetime = owner.has_lifetime().then_some(lifetime);
        if owner.name == self.owner.name && lifetime.is_none() {
            return Type::named("Self");
        }
        Type::with_lifetime(self.path_of(owner), lifetime)
    }

    fn made_type(&self, made: &Made<'_, '_>) -> Type {
        self.type_of(made.owner, if made.borrows_receiver { "'_" } else { "'a" })
    }

    pub(super) fn body(&self) -> Block {
        let method = self.method;
        let mut statements = self.preamble();
        let arguments = method.plan.taken().zip(&method.sources);
        let arguments = arguments.map(|(it, source)| self.argument(it, source));
        let result = match method.wrapper {
            Some(wrapper) => call_wrapper(wrapper, arguments),
            None => call("wrapper", arguments).in_unsafe(),
        };
        if self.is_unfinished() {
            return self.make_with_log(statements, result);
        }
        let result = match method.filling() {
            Some(filling) => filling.around(self.scope, &method.plan, result, &mut statements),
            None => Some(result),
        };
        let Some(result) = result else {
            let value = Expr::tuple(Vec::from_iter(self.filled().map(|it| it.code.clone())));
            return Block::new(statements, call("Ok", [value]));
        };
        let result = match (self.owner.log, method.receiver) {
            (None, _) => result,
            (Some(_), Receiver::None) => {
                result.method("map_err", [Expr::path("super::Error::from")])
            }
            (Some(_), _) => variable("self").method("logged", [result]),
        };
        self.finish(statements, result)
    }

    /// The statements before the arguments are prepared.
    fn preamble(&self) -> Vec<Statement> {
        let method = self.method;
        let mut statements = Vec::new();
        if method.wrapper.is_none() {
            statements.push(self.private_wrapper());
        }
        let has_receiver = method.receiver != Receiver::None;
        if let (Some(last), Receiver::Mutable) = (&self.owner.config.finished_by, method.receiver) {
            let (function, flag) = (&method.plan.function.name, own_field("is_finished"));
            let check = call("call::not_finished", [text(function), flag.clone()]);
            statements.push(or_crate_error(check).into());
            if function == last {
                statements.push(Statement::Assign(flag, Expr::Literal(Literal::Bool(true))));
            }
        }
        if has_receiver && self.owner.entered(self.owners).is_some() {
            statements.push(variable("self").method("enter", []).tried().into());
        }
        if has_receiver && self.owner.has_context(self.owners) {
            let entered = own_field("context").method("enter", []);
            statements.push(Statement::bind("_entered", entered));
        }
        // The new owner takes its own hold, but another thread could end the context before that.
        if method.made().any(|it| it.owner.config.context) {
            statements.push(Statement::bind("_held", current_context()));
        }
        statements
    }

    /// Ends a constructor whose call gives a handle in `raw` even if it fails, so that the error
    /// has that handle's log.
    fn make_with_log(&self, mut statements: Vec<Statement>, result: Expr) -> Block {
        let wrapped = call("Self::wrap", [variable("raw")]);
        let wrap = Expr::Closure(Some(Pattern::Tuple(Vec::new())), wrapped.clone().into());
        let without_log = variable("result").method("map", [wrap]);
        let without_log = without_log.method("map_err", [Expr::path("Into::into")]);
        statements.extend([
            Statement::bind_mut("raw", call("Default::default", [])),
            Statement::bind("result", result),
            Statement::when(
                variable("raw").method("is_null", []),
                [Expr::Return(without_log.into()).into()],
            ),
            Statement::bind("made", wrapped),
        ]);
        let logged = variable("made").method("logged", [variable("result")]);
        let success = call("Ok", [variable("made")]);
        let Some(release) = self.method.plan.frees_failures_since else {
            statements.push(logged.tried().into());
            return Block::new(statements, success);
        };
        statements.extend([
            Statement::LetElse(
                Pattern::variable("error", false).within("Err"),
                logged,
                Block::new([], Expr::Return(success.into())),
            ),
            Statement::when(
                emit::has_reached(release).prefixed(Prefix::Not),
                [call("core::mem::forget", [variable("made")]).into()],
            ),
        ]);
        Block::new(statements, call("Err", [variable("error")]))
    }

    /// A wrapper for the method's own plan.
    fn private_wrapper(&self) -> Statement {
        let (cx, plan) = (self.scope.cx, &self.method.plan);
        Statement::Function(
            emit::signature(cx.api, plan).head("wrapper", false),
            emit::body(cx.api, self.scope.status, plan, Guarding::of(cx, true)),
        )
    }

    fn argument(&self, argument: &Argument<'_>, source: &Source<'_, '_>) -> Expr {
        let (name, function) = (&argument.name, &self.method.plan.function.name);
        let checked =
            |helper| or_crate_error(emit::checked(helper, function, name, [variable(name)]));
        match source {
            Source::Caller => variable(name),
            Source::Receiver => lent(argument, own_field("raw")),
            Source::Borrowed(_) => lent(argument, variable(name).method("as_raw", [])),
            Source::Number(value) => number(*value),
            Source::Enumerator(enumerator) => {
                let ty = match &argument.pass {
                    Pass::Flags(flags) => flags,
                    _ => &argument.parameter.ty,
                };
                spell::ty(self.scope.cx.api, ty).item(&names::identifier(enumerator))
            }
            Source::Content(Content::Text) => checked("call::source"),
            Source::Content(_) => checked("call::not_empty"),
            Source::Unfinished => variable("raw").borrowed(true),
            Source::Fields(filling) => variable("request").borrowed(filling.is_mutable),
        }
    }

    /// Ends the method by turning the wrapper's `result` into its own.
    fn finish(&self, mut statements: Vec<Statement>, result: Expr) -> Block {
        let method = self.method;
        let is_unchanged = (method.outcomes.iter()).all(|it| matches!(it, Outcome::AsItIs));
        if is_unchanged && !method.makes_state && self.filled().is_none() {
            return Block::new(statements, result);
        }
        let mut names = vec!["answer"; self.answers()];
        let mut values = vec![variable("answer"); self.answers()];
        for (argument, outcome) in method.plan.returned().zip(&method.outcomes) {
            let value = variable(&argument.name);
            names.push(&argument.name);
            values.push(match outcome {
                Outcome::AsItIs => value,
                Outcome::Viewed(reading) => reading.code.clone(),
                Outcome::Tag => continue,
                Outcome::OwnerIn(made, field) => self.wrapped(made, value.field(field)),
                Outcome::Owner(made) => self.wrapped(made, value),
                Outcome::Owners(made) => (value.method("into_iter", []))
                    .method("map", [self.wrapping(made)])
                    .method("collect", []),
                Outcome::Content(Content::Text) => call("call::string", [value]),
                Outcome::Content(content) => code_type(*content)
                    .item("from_bytes")
                    .call([value])
                    .in_unsafe(),
            });
        }
        values.extend(self.filled().map(|it| it.code.clone()));
        if method.makes_state {
            values.push(call("Self::wrap", []));
        }
        statements.push(match names[..] {
            [] => result.tried().into(),
            _ => Statement::Let(Pattern::tuple(&names), result.tried()),
        });
        Block::new(statements, call("Ok", [Expr::tuple(values)]))
    }

    /// An expression for the owner of the handle `raw`.
    fn wrapped(&self, made: &Made<'_, '_>, raw: Expr) -> Expr {
        let parts = [raw].into_iter().chain(self.remembered(made));
        call(self.path_of(made.owner).join("wrap"), parts)
    }

    /// A function from a handle to its owner.
    fn wrapping(&self, made: &Made<'_, '_>) -> Expr {
        if self.remembered(made).is_empty() {
            Expr::Path(self.path_of(made.owner).join("wrap"))
        } else {
            Expr::closure("raw", self.wrapped(made, variable("raw")))
        }
    }

    /// What the new owner holds beside its handle.
    fn remembered(&self, made: &Made<'_, '_>) -> Vec<Expr> {
        let (owner, mut parts) = (made.owner, Vec::new());
        let sources = self.method.plan.taken().zip(&self.method.sources);
        for (argument, source) in sources {
            if Some(&argument.parameter.name) == owner.config.keeps.as_ref() {
                parts.push(self.argument(argument, source));
            }
        }
        match owner.entered(self.owners) {
            Some(entered) if entered.name == owner.name => {}
            Some(entered) if entered.name == self.owner.name => parts.push(own_field("raw")),
            Some(_) => parts.push(own_field("entered")),
            None => {}
        }
        if owner.config.context {
            parts.push(current_context());
        } else if owner.has_context(self.owners) {
            parts.push(own_field("context").method("lend", []));
        }
        parts
    }
}
