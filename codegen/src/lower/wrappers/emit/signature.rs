//! The types that a wrapper takes and returns.

use super::Signature;
use crate::lower::rust::{Type, spell};
use crate::lower::sys::functions::ParameterView;
use crate::lower::wrappers::plan::{Input, Output, Pass, Plan, Reading};
use crate::model::Api;

pub(crate) fn emit(api: &Api, plan: &Plan<'_>) -> Signature {
    let (mut generics, mut parameters) = (Vec::new(), Vec::new());
    let mut results: Vec<Type> = answer(api, plan).into_iter().collect();
    for argument in &plan.arguments {
        let ty = match &argument.pass {
            Pass::AsItIs => spell::ty(api, &argument.parameter.ty),
            Pass::Flags(flags) => spell::ty(api, flags),
            Pass::Input(input) => {
                if let Input::Fill { .. } = input {
                    results.push(Type::named("usize"));
                }
                taken(api, input, &mut generics)
            }
            Pass::Output(output) => {
                results.push(returned(api, output));
                continue;
            }
            Pass::Length(length) if length.is_returned => {
                results.push(Type::named("usize"));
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
        returns: Type::tuple(results.clone()),
        results,
    }
}

fn answer(api: &Api, plan: &Plan<'_>) -> Option<Type> {
    match plan.reading {
        Reading::Status | Reading::Nothing => None,
        Reading::Readiness { .. } => Some(Type::named("bool")),
        Reading::Count => Some(Type::named("usize")),
        Reading::Text => Some(Type::named("String")),
        Reading::Value => Some(spell::ty(api, &plan.function.signature.returns)),
    }
}

fn borrowed(ty: Type, mutable: bool, optional: bool) -> Type {
    match optional {
        true => ty.borrowed(mutable).within("Option"),
        false => ty.borrowed(mutable),
    }
}

fn taken(api: &Api, input: &Input<'_>, generics: &mut Vec<String>) -> Type {
    let as_ref = |ty: Type| Type::Impl(ty.within("AsRef").into());
    match *input {
        Input::Reference {
            ref to,
            mutable,
            optional,
        } => borrowed(spell::ty(api, &to.ty), mutable, optional),
        Input::Slice {
            element,
            mutable,
            optional,
        } => borrowed(spell::ty(api, element).slice(), mutable, optional),
        Input::Fill { element, .. } => spell::ty(api, element).slice().borrowed(true),
        Input::Array { element, len } => spell::ty(api, element).array(len).borrowed(false),
        Input::Text { optional } => borrowed(Type::named("str"), false, optional),
        Input::Path { optional: true } => borrowed(Type::named("Path"), false, true),
        Input::Path { optional: false } => as_ref(Type::named("Path")),
        Input::Texts => Type::named("str").borrowed(false).slice().borrowed(false),
        Input::Bytes | Input::Image { .. } => as_ref(Type::named("u8").slice()),
        Input::Memory { mutable, .. } => {
            let element = "T".repeat(generics.len() + 1);
            let ty = Type::named(&*element).slice().borrowed(mutable);
            generics.push(element);
            ty
        }
        Input::KernelArguments => {
            let argument = Type::with_lifetime("KernelArg", Some("'_"));
            argument.slice().borrowed(false)
        }
    }
}

fn returned(api: &Api, output: &Output<'_>) -> Type {
    match output {
        Output::Value(value) => spell::ty(api, &value.ty),
        Output::ByteArray { len } => Type::named("u8").array(*len),
        Output::Array { element, len } => spell::ty(api, element).array(*len),
        Output::KeptText | Output::Text(_) | Output::QueriedText | Output::SizedText { .. } => {
            Type::named("String")
        }
        Output::SizedBytes { .. } => Type::named("u8").within("Vec"),
        Output::QueriedList { element }
        | Output::SizedList { element, .. }
        | Output::DividedList { element, .. } => spell::ty(api, element).within("Vec"),
    }
}
