//! What a plan does behind its signature, for `abi check`.

use super::plan::{BufferSize, Precaution, Reading};
use super::plan::{Input, Length, Output, Pass, Plan, Pointee, Position};
use crate::config::TextRule;
use crate::lower::promises::{Promise, Promises, Subject, meaning};
use crate::model::Api;
use crate::spec::Value;

/// Adds the promises of `subject`, which is a wrapper or a method that follows `plan`.
pub(crate) fn of_plan(api: &Api, plan: &Plan<'_>, subject: &Subject, promises: &mut Promises) {
    let mut add = |topic: &str, promise| promises.add(subject, topic, promise);
    let (mut passes, mut precautions) = (Vec::new(), Vec::new());
    for (position, argument) in plan.positions().zip(&plan.arguments) {
        let number = number(position);
        if let Some(text) = pass(&argument.pass) {
            passes.push(format!("{number} {text}"));
        }
        match &argument.pass {
            Pass::Output(Output::Text(room)) => {
                add(&format!("room in {number}"), Promise::UpTo(bytes(*room)));
            }
            Pass::Input(Input::Reference { to, .. }) if to.is_copied => {
                precautions.push(format!("copies {number}"));
            }
            _ => {}
        }
        match &argument.precaution {
            Some(Precaution::AtMost(most)) => {
                add(&format!("bound of {number}"), Promise::UpTo(*most));
            }
            Some(Precaution::FreeOnFailure { free, .. }) => {
                precautions.push(format!("frees {number} with {}", free.name));
            }
            Some(Precaution::KeepIf {
                options, option, ..
            }) => {
                let (options, option) = (self::number(*options), meaning(api, option));
                precautions.push(format!("keeps {number} if {options} has {option}"));
            }
            Some(Precaution::StartWithRoom) => precautions.push(format!("never null in {number}")),
            None => {}
        }
    }
    if plan.has_deep_stack {
        precautions.push("deep stack".into());
    }
    if plan.delays_exit {
        precautions.push("delays exit".into());
    }
    for check in &plan.text_checks {
        let rule = match &check.rule {
            TextRule::Depth => "depth",
            TextRule::Words(_) => "words",
            TextRule::Number { .. } => "number",
        };
        precautions.push(format!("checks {rule} of {}", number(check.argument)));
    }
    if plan.waits_for_device {
        precautions.push("waits for captures".into());
    }
    if !passes.is_empty() {
        add("plan", Promise::Is(passes.join(", ")));
    }
    if !precautions.is_empty() {
        add("precautions", Promise::Has(precautions));
    }
    match &plan.reading {
        Reading::Status => {}
        Reading::Readiness { not_ready } => add("not ready", Promise::Is(meaning(api, not_ready))),
        Reading::Count => add("result", Promise::is("count")),
        Reading::Text => add("result", Promise::is("text")),
        Reading::Value => add("result", Promise::is("value")),
        Reading::Nothing => add("result", Promise::is("nothing")),
    }
}

pub(crate) fn number(position: Position) -> usize {
    position.0 + 1
}

fn bytes(room: BufferSize<'_>) -> u64 {
    match room {
        BufferSize::Bytes(bytes) => bytes,
        BufferSize::Constant(constant) => match constant.value {
            Value::Integer(bytes) => bytes.try_into().unwrap_or(0),
            Value::Float(_) | Value::Text(_) => 0,
        },
    }
}

/// `None` for what the caller gives and C gets unchanged.
fn pass(pass: &Pass<'_>) -> Option<String> {
    Some(match pass {
        Pass::AsItIs | Pass::Flags(_) => return None,
        Pass::Null => "null".into(),
        Pass::Length(it) => length(it),
        Pass::Input(it) => input(it),
        Pass::Output(it) => output(it),
    })
}

fn length(length: &Length) -> String {
    let lists = [&length.of].into_iter().chain(&length.shared_with);
    let lists: Vec<String> = lists.map(|it| number(*it).to_string()).collect();
    let unit = if length.in_bytes { "bytes" } else { "length" };
    let returned = if length.is_returned { " returned" } else { "" };
    format!("{unit} of {}{returned}", lists.join(" and "))
}

/// The signature already has the types, and what is optional or mutable.
fn input(input: &Input<'_>) -> String {
    match input {
        Input::Reference { to, .. } => format!("in{}", stamps(to)),
        Input::Slice { .. } => "slice".into(),
        Input::Fill { count, .. } => format!("fill to {}", number(*count)),
        Input::Array { .. } => "array".into(),
        Input::Text { .. } => "text".into(),
        Input::Path { .. } => "path".into(),
        Input::Texts => "texts".into(),
        Input::Bytes => "bytes".into(),
        Input::Image { .. } => "image".into(),
        Input::Memory {
            counts_elements: true,
            ..
        } => "elements".into(),
        Input::Memory { .. } => "memory".into(),
        Input::KernelArguments => "args".into(),
    }
}

fn output(output: &Output<'_>) -> String {
    match output {
        Output::Value(pointee) => format!("out{}", stamps(pointee)),
        Output::ByteArray { len } | Output::Array { len, .. } => format!("out of {len}"),
        Output::KeptText => "kept text out".into(),
        Output::Text(_) => "text out".into(),
        Output::QueriedText | Output::QueriedList { .. } => "queried".into(),
        Output::SizedText { size }
        | Output::SizedBytes { size }
        | Output::SizedList { size, .. } => format!("sized by {}", size.name),
        Output::DividedList { total, step, .. } => {
            format!("list of {} by {}", number(*total), number(*step))
        }
    }
}

fn stamps(pointee: &Pointee<'_>) -> String {
    let mut text = String::new();
    if let Some(stamp) = pointee.stamp {
        text += &format!(" with {} = {}", stamp.field, stamp.constant);
    }
    if let Some(size) = pointee.size {
        text += &format!(" with {} = size", size.field);
    }
    text
}
