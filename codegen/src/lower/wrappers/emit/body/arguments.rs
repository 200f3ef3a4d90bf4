//! The expression that the C function is given for each argument.

use super::guard::Method;
use crate::lower::rust::{Expr, Type, call, spell, variable};
use crate::lower::wrappers::plan::{Argument, Input, Output, Pass, Pointee};
use crate::lower::wrappers::shapes::pointee;
use crate::model::{Api, Ty};

pub(crate) fn emit(api: &Api, argument: &Argument<'_>, guard: Option<Method>) -> Expr {
    let (value, ty) = (variable(&argument.name), &argument.parameter.ty);
    match (&argument.pass, pointee(api, ty)) {
        (Pass::Flags(_), _) => value.field("0").cast(Type::named("_")),
        (Pass::Null, _) => spell::zero(api, ty),
        (Pass::Length(_), Some(_)) => value.raw_borrowed(),
        (Pass::Output(output), _) => match guard {
            Some(method) => guarded_output(value, output, method),
            None => output_pointer(value, output),
        },
        (Pass::Input(input), Some(target)) => {
            let pointer = input_pointer(api, value, input, target.ty, guard);
            // C declares many pointers without `const` that it only reads.
            if target.is_const || gives_mutable_pointer(input) {
                pointer
            } else {
                pointer.method("cast_mut", [])
            }
        }
        _ => value,
    }
}

fn gives_mutable_pointer(input: &Input<'_>) -> bool {
    match input {
        Input::Reference { to, mutable, .. } => *mutable || to.is_copied,
        Input::Slice { mutable, .. } | Input::Memory { mutable, .. } => *mutable,
        Input::Fill { .. } => true,
        _ => false,
    }
}

fn input_pointer(
    api: &Api,
    value: Expr,
    input: &Input<'_>,
    declared: &Ty,
    guard: Option<Method>,
) -> Expr {
    let cast = |pointer: Expr| pointer.cast_pointer(spell::pointee(api, declared));
    let list = |list: Expr, is_mutable: bool| match (guard, is_mutable) {
        (Some(method), _) => method.of(list),
        (None, true) => call("call::slice_ptr_mut", [list]),
        (None, false) => call("call::slice_ptr", [list]),
    };
    match *input {
        Input::Reference {
            ref to,
            mutable,
            optional,
        } => reference(value, to, mutable, optional, guard),
        Input::Slice {
            mutable,
            optional: true,
            ..
        } => list(value.method("unwrap_or_default", []), mutable),
        Input::Slice { mutable, .. } => list(value, mutable),
        Input::Fill { .. } => list(value, true),
        Input::Array { .. } if guard.is_some() => list(value, false),
        Input::Text { optional: true } | Input::Path { optional: true } => {
            call("call::text_ptr", [value.borrowed(false)])
        }
        Input::Array { .. } | Input::Text { .. } | Input::Path { .. } | Input::Texts => {
            value.method("as_ptr", [])
        }
        // An empty list is null, which asks for the count.
        Input::Memory {
            mutable: true,
            counts_elements: true,
        } => cast(call("call::slice_ptr_mut", [value])),
        Input::Memory { mutable: true, .. } => cast(value.method("as_mut_ptr", [])),
        Input::Bytes | Input::Image { .. } | Input::Memory { .. } => {
            cast(value.method("as_ptr", []))
        }
        Input::KernelArguments => cast(call("call::slice_ptr", [value])),
    }
}

fn reference(
    value: Expr,
    to: &Pointee<'_>,
    mutable: bool,
    optional: bool,
    guard: Option<Method>,
) -> Expr {
    let (function, reference) = match (mutable, optional) {
        (true, true) => ("call::optional_ptr_mut", value),
        (true, false) => ("ptr::from_mut", value),
        // The variable holds the wrapper's own copy.
        (false, true) if to.is_copied => ("call::optional_ptr_mut", value.method("as_mut", [])),
        (false, false) if to.is_copied => ("ptr::from_mut", value.borrowed(true)),
        (false, true) => ("call::optional_ptr", value),
        (false, false) => ("ptr::from_ref", value),
    };
    let pointer = call(function, [reference]);
    match guard {
        Some(method) => as_declared(method.of(pointer), to),
        None => as_declared(pointer, to),
    }
}

/// Casts a pointer to another version of a struct than the function is declared with.
fn as_declared(pointer: Expr, to: &Pointee<'_>) -> Expr {
    if to.is_other_version {
        pointer.method("cast", [])
    } else {
        pointer
    }
}

fn guarded_output(value: Expr, output: &Output<'_>, method: Method) -> Expr {
    match output {
        Output::Value(to) => as_declared(method.of(value.raw_borrowed()), to),
        _ if method == Method::Buffer => method.of(value.borrowed(true)).method("cast", []),
        _ => method.of(value.borrowed(true)),
    }
}

fn output_pointer(value: Expr, output: &Output<'_>) -> Expr {
    let null_if_empty = |list: Expr| call("call::slice_ptr_mut", [list.borrowed(true)]);
    match output {
        Output::Value(to) => as_declared(value.raw_borrowed(), to),
        Output::KeptText => value.raw_borrowed(),
        Output::Array { .. } | Output::SizedList { .. } => value.method("as_mut_ptr", []),
        Output::ByteArray { .. }
        | Output::Text(_)
        | Output::SizedText { .. }
        | Output::SizedBytes { .. } => value.method("as_mut_ptr", []).method("cast", []),
        Output::QueriedText => null_if_empty(value).method("cast", []),
        Output::QueriedList { .. } | Output::DividedList { .. } => null_if_empty(value),
    }
}
