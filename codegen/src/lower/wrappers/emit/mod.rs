//! The one emitter: from a [`Plan`] to the Rust of a wrapper.
//!
//! Nothing is decided here, and nothing reads the text that it makes.

mod body;
mod signature;

use serde::Serialize;

pub(super) use self::body::Guarding;
use super::plan::Plan;
use super::status::Status;
use crate::lower::functions::ParameterView;
use crate::model::Api;
use crate::spec::Release;

#[derive(Clone, Debug, Serialize)]
pub(super) struct Signature {
    /// Type parameters, each of which is `Copy`.
    pub generics: Vec<String>,
    pub parameters: Vec<ParameterView>,
    /// The answer, if there is one, and each output.
    pub results: Vec<String>,
    /// The type within `Ok`, which holds those.
    pub returns: String,
}

pub(super) fn signature(api: &Api, plan: &Plan<'_>) -> Signature {
    signature::emit(api, plan)
}

impl Signature {
    /// For a report.
    pub(super) fn on_one_line(&self, name: &str, is_safe: bool) -> String {
        let qualifier = if is_safe { "" } else { "unsafe " };
        let generics: Vec<String> = self
            .generics
            .iter()
            .map(|it| format!("{it}: Copy"))
            .collect();
        let generics = match &generics[..] {
            [] => String::new(),
            generics => format!("<{}>", generics.join(", ")),
        };
        let parameters = self.parameters.iter();
        let parameters: Vec<String> = parameters
            .map(|it| format!("{}: {}", it.name, it.ty))
            .collect();
        let (parameters, returns) = (parameters.join(", "), &self.returns);
        format!("{qualifier}fn {name}{generics}({parameters}) -> Result<{returns}, Error>")
    }
}

/// The statements between the wrapper's braces.
pub(super) fn body(api: &Api, status: &Status<'_>, plan: &Plan<'_>, guarding: Guarding) -> String {
    body::emit(api, status, plan, guarding)
}

/// The condition that the loaded library is of `release` or later.
pub(super) fn has_reached(Release { major, minor }: Release) -> String {
    format!("call::has_reached(&crate::library::LIBRARY, {major}, {minor})")
}

/// One part as it is, and any other number as a tuple.
pub(super) fn tuple(parts: &[String]) -> String {
    match parts {
        [only] => only.clone(),
        _ => format!("({})", parts.join(", ")),
    }
}
