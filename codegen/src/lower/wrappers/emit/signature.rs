//! The types that a wrapper takes and returns.

use super::{Signature, tuple};
use crate::lower::functions::ParameterView;
use crate::lower::spell;
use crate::lower::wrappers::plan::{Input, Output, Pass, Plan, Reading};
use crate::model::Api;

pub(crate) fn emit(api: &Api, plan: &Plan<'_>) -> Signature {
    let (mut generics, mut parameters) = (Vec::new(), Vec::new());
    let mut results: Vec<String> = answer(api, plan).into_iter().collect();
    for argument in &plan.arguments {
        let ty = match &argument.pass {
            Pass::AsItIs => spell::ty(api, &argument.parameter.ty),
            Pass::Flags(flags) => spell::ty(api, flags),
            Pass::Input(input) => {
                if let Input::Fill { .. } = input {
                    results.push("usize".into());
                }
                taken(api, input, &mut generics)
            }
            Pass::Output(output) => {
                results.push(returned(api, output));
                continue;
            }
            Pass::Length(length) if length.is_returned => {
                results.push("usize".into());
                continue;
            }
            Pass::Null | Pass::Length(_) => continue,
        };
        let name = argument.name.clone();
        parameters.push(ParameterView { name, ty });
    }
    Signature {
        generics,
        parameters,
        returns: tuple(&results),
        results,
    }
}

fn answer(api: &Api, plan: &Plan<'_>) -> Option<String> {
    match plan.reading {
        Reading::Status | Reading::Nothing => None,
        Reading::Readiness { .. } => Some("bool".into()),
        Reading::Count => Some("usize".into()),
        Reading::Text => Some("String".into()),
        Reading::Value => Some(spell::ty(api, &plan.function.signature.returns)),
    }
}

fn borrowed(ty: &str, mutable: bool, optional: bool) -> String {
    let reference = if mutable { "&mut " } else { "&" };
    if optional {
        format!("Option<{reference}{ty}>")
    } else {
        format!("{reference}{ty}")
    }
}

fn taken(api: &Api, input: &Input<'_>, generics: &mut Vec<String>) -> String {
    match *input {
        Input::Reference {
            ref to,
            mutable,
            optional,
        } => borrowed(&spell::ty(api, &to.ty), mutable, optional),
        Input::Slice {
            element,
            mutable,
            optional,
        } => borrowed(&format!("[{}]", spell::ty(api, element)), mutable, optional),
        Input::Fill { element, .. } => format!("&mut [{}]", spell::ty(api, element)),
        Input::Array { element, len } => format!("&[{}; {len}]", spell::ty(api, element)),
        Input::Text { optional } => borrowed("str", false, optional),
        Input::Path { optional: true } => "Option<&Path>".into(),
        Input::Path { optional: false } => "impl AsRef<Path>".into(),
        Input::Texts => "&[&str]".into(),
        Input::Bytes | Input::Image { .. } => "impl AsRef<[u8]>".into(),
        Input::Memory { mutable, .. } => {
            let element = "T".repeat(generics.len() + 1);
            let ty = borrowed(&format!("[{element}]"), mutable, false);
            generics.push(element);
            ty
        }
        Input::KernelArguments => "&[KernelArg<'_>]".into(),
    }
}

fn returned(api: &Api, output: &Output<'_>) -> String {
    match output {
        Output::Value(value) => spell::ty(api, &value.ty),
        Output::ByteArray { len } => format!("[u8; {len}]"),
        Output::Array { element, len } => format!("[{}; {len}]", spell::ty(api, element)),
        Output::KeptText | Output::Text(_) | Output::QueriedText | Output::SizedText { .. } => {
            "String".into()
        }
        Output::SizedBytes { .. } => "Vec<u8>".into(),
        Output::QueriedList { element }
        | Output::SizedList { element, .. }
        | Output::DividedList { element, .. } => {
            format!("Vec<{}>", spell::ty(api, element))
        }
    }
}
