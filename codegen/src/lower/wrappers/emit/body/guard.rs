//! Which arguments go through the loader's `Guard`, and through which of its methods.
//!
//! On a release that was not parsed, the guard gives the library spare room after whatever may have
//! grown: a struct, each struct of a list, and an array or text whose size only the header states.

use crate::config::Kind;
use crate::lower::Context;
use crate::lower::rust::{Expr, variable};
use crate::lower::wrappers::plan::{Input, Output, Pass, Plan, Position};
use crate::model::{Api, Ty};

/// Which of a wrapper's arguments may be replaced by a copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guarding {
    /// Each function is asked for at an exact version, which fixes its structs.
    Nothing,
    /// Only those that the wrapper returns, and so moves anyway.
    Outputs,
    Everything,
}

impl Guarding {
    pub(crate) fn of(cx: &Context<'_>, is_safe: bool) -> Self {
        let loading = &cx.library.config.loading;
        if loading.lookup.is_some() {
            Self::Nothing
        } else if matches!(loading.kind, Kind::Plain) && !is_safe {
            // A library that is no part of CUDA may know a struct by its address, as zlib does a
            // `z_stream`, and the caller of an unsafe wrapper may count on that.
            Self::Outputs
        } else {
            Self::Everything
        }
    }
}

/// A method of the guard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    Input,
    InOut,
    Output,
    InputList,
    InOutList,
    OutputList,
    Buffer,
}

impl Method {
    /// The pointer that the guard gives for `argument`.
    pub(super) fn of(self, argument: Expr) -> Expr {
        let name = match self {
            Self::Input => "input",
            Self::InOut => "inout",
            Self::Output => "output",
            Self::InputList => "input_list",
            Self::InOutList => "inout_list",
            Self::OutputList => "output_list",
            Self::Buffer => "buffer",
        };
        variable("guard").method(name, [argument])
    }
}

/// For each argument, the method that it goes through, if any.
pub(super) fn methods(api: &Api, plan: &Plan<'_>, guarding: Guarding) -> Vec<Option<Method>> {
    let method = |position| match (&plan[position].pass, guarding) {
        (Pass::Input(input), Guarding::Everything) => for_input(api, input),
        (Pass::Output(output), Guarding::Everything | Guarding::Outputs) => {
            for_output(api, output, is_measured(plan, position))
        }
        _ => None,
    };
    plan.positions().map(method).collect()
}

fn for_input(api: &Api, input: &Input<'_>) -> Option<Method> {
    match input {
        Input::Reference { to, mutable, .. } if may_grow(api, &to.ty) => {
            // The wrapper's own copy is mutable.
            if *mutable || to.is_copied {
                Some(Method::InOut)
            } else {
                Some(Method::Input)
            }
        }
        Input::Slice {
            element, mutable, ..
        } if may_grow(api, element) => Some(match mutable {
            true => Method::InOutList,
            false => Method::InputList,
        }),
        Input::Fill { element, .. } if may_grow(api, element) => Some(Method::OutputList),
        Input::Array { .. } => Some(Method::InputList),
        _ => None,
    }
}

fn for_output(api: &Api, output: &Output<'_>, is_measured: bool) -> Option<Method> {
    match output {
        // The library reads a struct that states its version.
        Output::Value(value) if value.stamp.is_some() => Some(Method::InOut),
        Output::Value(value) if may_grow(api, &value.ty) => Some(Method::Output),
        Output::ByteArray { .. } => Some(Method::Buffer),
        Output::Text(_) if !is_measured => Some(Method::Buffer),
        Output::Array { .. } => Some(Method::OutputList),
        Output::QueriedList { element }
        | Output::SizedList { element, .. }
        | Output::DividedList { element, .. }
            if may_grow(api, element) =>
        {
            Some(Method::OutputList)
        }
        _ => None,
    }
}

/// A number, an enum or a handle keeps its size.
fn may_grow(api: &Api, ty: &Ty) -> bool {
    api.record(ty).is_some() || matches!(api.resolve(ty), Ty::Array { .. })
}

/// Whether another argument tells the library how long this one is.
fn is_measured(plan: &Plan<'_>, position: Position) -> bool {
    let mut passes = plan.arguments.iter().map(|it| &it.pass);
    passes.any(|pass| matches!(pass, Pass::Length(length) if length.of == position))
}
