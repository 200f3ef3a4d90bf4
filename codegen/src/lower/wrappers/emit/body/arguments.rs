//! The expression that the C function is given for each argument.

use super::guard::Method;
use crate::lower::spell;
use crate::lower::wrappers::plan::{Argument, Input, Output, Pass, Pointee};
use crate::lower::wrappers::shapes::pointee;
use crate::model::{Api, Ty};

pub(crate) fn emit(api: &Api, argument: &Argument<'_>, guard: Option<Method>) -> String {
    let (name, ty) = (&argument.name, &argument.parameter.ty);
    match (&argument.pass, pointee(api, ty)) {
        (Pass::Flags(_), _) => format!("{name}.0 as _"),
        (Pass::Null, _) => spell::zero(api, ty),
        (Pass::Length(_), Some(_)) => format!("&raw mut {name}"),
        (Pass::Output(output), _) => match guard {
            Some(method) => guarded_output(name, output, method),
            None => output_pointer(name, output),
        },
        (Pass::Input(input), Some(target)) => {
            let pointer = input_pointer(api, name, input, target.ty, guard);
            // C declares many pointers without `const` that it only reads.
            if target.is_const || gives_mutable_pointer(input) {
                pointer
            } else {
                format!("{pointer}.cast_mut()")
            }
        }
        _ => name.clone(),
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
    name: &str,
    input: &Input<'_>,
    declared: &Ty,
    guard: Option<Method>,
) -> String {
    let cast = |pointer: String| format!("{pointer}.cast::<{}>()", spell::pointee(api, declared));
    let list = |function: &str, list: &str| match guard {
        Some(method) => method.of(list),
        None => format!("call::{function}({list})"),
    };
    match *input {
        Input::Reference {
            ref to,
            mutable,
            optional,
        } => reference(name, to, mutable, optional, guard),
        Input::Slice {
            mutable, optional, ..
        } => {
            let function = if mutable {
                "slice_ptr_mut"
            } else {
                "slice_ptr"
            };
            let or_empty = if optional { ".unwrap_or_default()" } else { "" };
            list(function, &format!("{name}{or_empty}"))
        }
        Input::Fill { .. } => list("slice_ptr_mut", name),
        Input::Array { .. } if guard.is_some() => list("slice_ptr", name),
        Input::Text { optional: true } | Input::Path { optional: true } => {
            format!("call::text_ptr(&{name})")
        }
        Input::Array { .. } | Input::Text { .. } | Input::Path { .. } | Input::Texts => {
            format!("{name}.as_ptr()")
        }
        // An empty list is null, which asks for the count.
        Input::Memory {
            mutable: true,
            counts_elements: true,
        } => cast(format!("call::slice_ptr_mut({name})")),
        Input::Memory { mutable: true, .. } => cast(format!("{name}.as_mut_ptr()")),
        Input::Bytes | Input::Image { .. } | Input::Memory { .. } => {
            cast(format!("{name}.as_ptr()"))
        }
        Input::KernelArguments => cast(format!("call::slice_ptr({name})")),
    }
}

fn reference(
    name: &str,
    to: &Pointee<'_>,
    mutable: bool,
    optional: bool,
    guard: Option<Method>,
) -> String {
    let pointer = match (mutable, optional) {
        (true, true) => format!("call::optional_ptr_mut({name})"),
        (true, false) => format!("ptr::from_mut({name})"),
        // The name is that of the wrapper's own copy.
        (false, true) if to.is_copied => format!("call::optional_ptr_mut({name}.as_mut())"),
        (false, false) if to.is_copied => format!("ptr::from_mut(&mut {name})"),
        (false, true) => format!("call::optional_ptr({name})"),
        (false, false) => format!("ptr::from_ref({name})"),
    };
    let pointer = match guard {
        Some(method) => method.of(&pointer),
        None => pointer,
    };
    if to.is_other_version {
        format!("{pointer}.cast()")
    } else {
        pointer
    }
}

fn guarded_output(name: &str, output: &Output<'_>, method: Method) -> String {
    match output {
        Output::Value(value) => {
            let cast = if value.is_other_version {
                ".cast()"
            } else {
                ""
            };
            method.of(&format!("&raw mut {name}")) + cast
        }
        _ if method == Method::Buffer => method.of(&format!("&mut {name}")) + ".cast()",
        _ => method.of(&format!("&mut {name}")),
    }
}

fn output_pointer(name: &str, output: &Output<'_>) -> String {
    match output {
        Output::Value(value) if value.is_other_version => format!("(&raw mut {name}).cast()"),
        Output::Value(_) | Output::KeptText => format!("&raw mut {name}"),
        Output::Array { .. } | Output::SizedList { .. } => format!("{name}.as_mut_ptr()"),
        Output::ByteArray { .. }
        | Output::Text(_)
        | Output::SizedText { .. }
        | Output::SizedBytes { .. } => format!("{name}.as_mut_ptr().cast()"),
        Output::QueriedText => format!("call::slice_ptr_mut(&mut {name}).cast()"),
        Output::QueriedList { .. } | Output::DividedList { .. } => {
            format!("call::slice_ptr_mut(&mut {name})")
        }
    }
}
