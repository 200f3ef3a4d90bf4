//! The signature of a wrapper, and the C functions behind it, for `abi`.

use std::collections::BTreeSet;

use super::emit::Signature;
use super::plan::{Output, Pass, Plan, Precaution};
use crate::lower::exports::{Callable, ErrorType};
use crate::spec::Name;

/// A function with `signature` that carries out `plan`.
pub(crate) fn callable(signature: &Signature, plan: &Plan<'_>, is_safe: bool) -> Callable {
    Callable {
        is_unsafe: !is_safe,
        generics: signature.generics.clone(),
        parameters: (signature.parameters.iter())
            .map(|it| it.ty.clone())
            .collect(),
        returns: Some(signature.returns.clone()),
        error: Some(ErrorType::Plain),
        calls: calls(plan),
        ..Callable::default()
    }
}

/// The plan's own function, those that it asks for a size, and those that clean up after a failure.
pub(crate) fn calls(plan: &Plan<'_>) -> BTreeSet<Name> {
    let mut calls = BTreeSet::from([plan.function.name.clone()]);
    for argument in &plan.arguments {
        if let Pass::Output(
            Output::SizedText { size }
            | Output::SizedBytes { size }
            | Output::SizedList { size, .. },
        ) = argument.pass
        {
            calls.insert(size.name.clone());
        }
        if let Some(Precaution::FreeOnFailure { free, .. }) = argument.precaution {
            calls.insert(free.name.clone());
        }
    }
    calls
}
