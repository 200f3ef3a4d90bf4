//! What a crate holds, for the tools that read the results.

use std::fmt;

use super::promises::Promises;
use super::{Proposal, Undescribed};
use crate::config::Line;
use crate::model::{Api, Lifetime, Place};
use crate::spec::Name;
use crate::text;

/// What one library's crate holds.
pub(crate) struct CrateContents {
    pub api: Api,
    pub wrappers: Vec<WrapperName>,
    pub methods: Vec<MethodName>,
    /// The functions without a wrapper, and why.
    pub left_to_sys: Vec<(Name, LeftOut)>,
    pub proposals: Vec<Proposal>,
    pub undescribed: Vec<Undescribed>,
    /// Those of its wrappers, methods and slots.
    pub promises: Promises,
}

/// Why a function has no wrapper.
#[derive(Clone, Debug)]
pub(crate) enum LeftOut {
    /// `library.toml` leaves it out, for this reason.
    Skipped(Line),
    Variadic,
    /// It waits for a decision.
    Unrecorded,
    /// These parameters have no role.
    Undecided(Vec<Name>),
}

impl fmt::Display for LeftOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Skipped(reason) => f.write_str(reason),
            Self::Variadic => f.write_str("It is variadic."),
            Self::Unrecorded => f.write_str("Its roles are not recorded in library.toml."),
            Self::Undecided(parameters) => write!(
                f,
                "No rule is certain of {}, and library.toml does not decide.",
                text::in_a_sentence(&parameters.iter().map(|it| &**it).collect::<Vec<_>>())
            ),
        }
    }
}

/// A wrapper, and the function in `sys` that it calls.
#[derive(Clone, Debug)]
pub(crate) struct WrapperName {
    pub name: String,
    pub function: Name,
    /// The place of both. `None` for a portable call at the root, which takes whichever form the
    /// library has.
    pub place: Option<Place>,
}

/// A method of a type in `owned`, and the function in `sys` that it calls.
#[derive(Clone, Debug)]
pub(crate) struct MethodName {
    pub owner: Name,
    pub name: String,
    pub function: Name,
    /// The function's place.
    pub place: Place,
    /// For a getter or setter, the releases that have its enumerator.
    pub attribute: Option<Lifetime>,
}
