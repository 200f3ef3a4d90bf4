//! Two wrappers for a function that writes to an input in some calls.
//!
//! `cuGraphKernelNodeSetAttribute` only reads most attributes, and answers through one. Its plain
//! wrapper takes `&T` and passes a copy. The second takes `&mut T`, and so shows the answer.

use serde::Serialize;

use super::select::Wrapper;
use crate::config::Role;

/// Which of the two a wrapper is, and the name of the other.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "snake_case", tag = "kind")]
pub(crate) enum Counterpart {
    Shared { other: String },
    Mutable { other: String },
}

/// The roles of the second wrapper, if a wrapper with `roles` needs one.
pub(crate) fn roles(roles: &[Role]) -> Option<Vec<Role>> {
    let in_second = |role: &Role| match role {
        Role::WrittenBack => Role::InOut { optional: false },
        other => other.clone(),
    };
    let is_needed = roles.contains(&Role::WrittenBack);
    is_needed.then(|| roles.iter().map(in_second).collect())
}

/// Names `counterpart`, and tells each of the other.
pub(crate) fn pair<'a>(plain: &mut Wrapper<'a>, mut counterpart: Wrapper<'a>) -> Wrapper<'a> {
    counterpart.name += "_mut";
    let other = counterpart.name.clone();
    plain.counterpart = Some(Counterpart::Shared { other });
    let other = plain.name.clone();
    counterpart.counterpart = Some(Counterpart::Mutable { other });
    counterpart
}
