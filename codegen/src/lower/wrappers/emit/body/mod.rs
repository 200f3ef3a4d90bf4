//! The statements of a wrapper: prepare the arguments, call, and read the results.

mod arguments;
mod guard;
mod precautions;
mod prepare;

pub(crate) use self::guard::Guarding;
use self::guard::Method;
use super::tuple;
use crate::lower::spell;
use crate::lower::wrappers::plan::{Argument, Input, Length, Output, Pass, Plan, Reading};
use crate::lower::wrappers::status::Status;
use crate::model::Api;

struct Body<'b, 'a> {
    api: &'b Api,
    plan: &'b Plan<'a>,
    /// For each argument, how it is guarded.
    guarded: Vec<Option<Method>>,
    statements: Vec<String>,
}

pub(crate) fn emit(api: &Api, status: &Status<'_>, plan: &Plan<'_>, guarding: Guarding) -> String {
    let mut body = Body {
        api,
        plan,
        guarded: guard::methods(api, plan, guarding),
        statements: Vec::new(),
    };
    body.take_precautions();
    let symbol = plan.function.symbol_ident();
    if plan.delays_exit {
        body.push(format!(
            "let _inside = call::delay_exit(&crate::symbols::{symbol})?;"
        ));
    }
    body.prepare();
    if plan.waits_for_device {
        body.push("let _turn = call::device_wait();".into());
    }
    if body.has_guard() {
        body.push(format!(
            "let guard = call::Guard::new(&crate::symbols::{symbol});"
        ));
    }
    let last = match plan.query() {
        Some((count, length)) => body.call_until_it_fits(count, length),
        None => body.call_once(status),
    };
    body.push(last);
    body.statements.join("\n")
}

impl Body<'_, '_> {
    fn push(&mut self, statement: String) {
        self.statements.push(statement);
    }

    fn has_guard(&self) -> bool {
        self.guarded.iter().any(Option::is_some)
    }

    /// An expression for the result of the function in `sys`, after any statement that it needs.
    fn invocation(&mut self) -> String {
        let function = self.plan.function;
        let arguments = self.plan.arguments.iter().zip(&self.guarded);
        let arguments: Vec<String> = arguments
            .map(|(it, &guard)| arguments::emit(self.api, it, guard))
            .collect();
        let path = spell::path(&function.name, function.place);
        let mut call = format!("{path}({})", arguments.join(", "));
        if self.plan.has_deep_stack {
            let symbol = function.symbol_ident();
            call = format!("call::on_deep_stack(&crate::symbols::{symbol}, || {call})");
        }
        let call = format!("unsafe {{ {call} }}");
        if !self.has_guard() {
            return call;
        }
        self.push(format!("let status = {call};"));
        "guard.finish(status)".into()
    }

    /// Returns the expression that ends the wrapper.
    fn call_once(&mut self, status: &Status<'_>) -> String {
        let (plan, call) = (self.plan, self.invocation());
        let function = &plan.function.name;
        match &plan.reading {
            Reading::Status if self.has_aftercare() => self.check_with_aftercare(&call),
            Reading::Status if plan.returned().next().is_none() => {
                return format!("check(\"{function}\", {call})");
            }
            // A `?` would double the time that it takes to compile the wrapper.
            Reading::Status if plan.returned().all(is_final_after_the_call) => {
                return format!("check_for(\"{function}\", {call}, {})", self.results());
            }
            Reading::Readiness { not_ready } => {
                let not_ready = status.path_of(not_ready);
                return format!("error::ready(\"{function}\", {not_ready}, {call})");
            }
            Reading::Status => self.push(format!("check(\"{function}\", {call})?;")),
            Reading::Nothing => self.push(format!("({call})?;")),
            Reading::Value => self.push(format!("let answer = {call}?;")),
            Reading::Count => {
                self.push(format!("let answer = {call}?;"));
                self.push(format!(
                    "let answer = error::count(\"{function}\", answer as i64)?;"
                ));
            }
            Reading::Text => {
                self.push(format!("let answer = {call}?;"));
                self.push("let answer = unsafe { call::string_at(answer) };".into());
            }
        }
        for argument in &plan.arguments {
            if let Pass::Output(Output::SizedBytes { .. }) = argument.pass {
                self.push(format!("{}.truncate(needed);", argument.name));
            }
        }
        format!("Ok({})", self.results())
    }

    /// A list may grow between the call that asks for its length and the call that fills it.
    fn call_until_it_fits(&mut self, count: &Argument<'_>, length: &Length) -> String {
        let (plan, count) = (self.plan, &count.name);
        let lists = [&length.of].into_iter().chain(&length.shared_with);
        let lists = lists.map(|&list| &plan[list].name);
        let start = if plan.starts_with_room() {
            "with_room"
        } else {
            "new"
        };
        self.push(format!(
            "let mut query = error::Query::{start}(\"{}\");
            let needed = loop {{
                let mut {count} = query.capacity()?;",
            plan.function.name
        ));
        let call = self.invocation();
        self.push(format!(
            "let status = {call}?;
                if let Some(needed) = query.answer(status, call::length({count}))? {{
                    break needed;
                }}"
        ));
        for list in lists.clone() {
            self.push(format!(
                "{list} = unsafe {{ call::zeroed_vec(query.capacity()?) }};"
            ));
        }
        self.push("};".into());
        for list in lists {
            self.push(format!("{list}.truncate(needed);"));
        }
        format!("Ok({})", self.results())
    }

    /// The value within `Ok`.
    fn results(&self) -> String {
        let mut results = Vec::new();
        if self.plan.reading.gives_answer() {
            results.push("answer".into());
        }
        for Argument { name, pass, .. } in &self.plan.arguments {
            results.push(match pass {
                Pass::Input(Input::Fill { count, .. }) => {
                    format!("call::filled({}, {name}.len())", self.plan[*count].name)
                }
                Pass::Length(length) if length.is_returned => format!("call::length({name})"),
                Pass::Output(Output::KeptText) => format!("unsafe {{ call::string_at({name}) }}"),
                Pass::Output(Output::Text(_) | Output::QueriedText | Output::SizedText { .. }) => {
                    format!("call::string({name})")
                }
                Pass::Output(_) => name.clone(),
                _ => continue,
            });
        }
        tuple(&results)
    }
}

/// Whether the variable is the result as the call leaves it, with nothing to convert or cut.
fn is_final_after_the_call(argument: &Argument<'_>) -> bool {
    matches!(
        argument.pass,
        Pass::Output(
            Output::Value(_)
                | Output::ByteArray { .. }
                | Output::Array { .. }
                | Output::SizedList { .. }
        )
    )
}
