//! Two wrappers for a function that writes to an input in some calls.
//!
//! `cuGraphKernelNodeSetAttribute` only reads most attributes, and answers through one. Its plain
//! wrapper takes `&T` and passes a copy. The twin takes `&mut T`, and so shows the answer.

use serde::Serialize;

use super::select::Wrapper;
use crate::config::Role;

/// Which of the two a wrapper is, and the name of the other.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "snake_case", tag = "kind")]
pub(crate) enum Twin {
    Shared { other: String },
    Mutable { other: String },
}

/// The roles of the twin, if a wrapper with `roles` needs one.
pub(crate) fn roles(roles: &[Role]) -> Option<Vec<Role>> {
    let in_twin = |role: &Role| match role {
        Role::WrittenBack => Role::InOut { optional: false },
        other => other.clone(),
    };
    let is_needed = roles.contains(&Role::WrittenBack);
    is_needed.then(|| roles.iter().map(in_twin).collect())
}

/// Names `twin`, and tells each of the other.
pub(crate) fn pair<'a>(plain: &mut Wrapper<'a>, mut twin: Wrapper<'a>) -> Wrapper<'a> {
    twin.name += "_mut";
    let other = twin.name.clone();
    plain.twin = Some(Twin::Shared { other });
    let other = plain.name.clone();
    twin.twin = Some(Twin::Mutable { other });
    twin
}
