//! Plans the arguments that hold the length of others.

use super::{Length, Misfit, Position, Why};
use crate::config::Role;
use crate::lower::wrappers::shapes::{integer, is_bytes, pointee};
use crate::model::{Api, Parameter};
use crate::spec::Builtin;

fn is_query(role: &Role) -> bool {
    matches!(
        role,
        Role::ListQuery(_) | Role::ListGrown(_) | Role::TextQuery(_)
    )
}

/// Plans `length`, one of `parameters`. A fault is that of the list whose role names it.
pub(crate) fn plan(
    api: &Api,
    parameters: &[Parameter],
    roles: &[Role],
    length: &Parameter,
) -> Result<Length, Misfit> {
    let mut lists: Vec<usize> = (0..roles.len())
        .filter(|&list| roles[list].length() == Some(&length.name))
        .collect();
    // A list that may be absent can't give the number for one that is always there.
    lists.sort_by_key(|&list| matches!(roles[list], Role::Slice { optional: true, .. }));
    let Some((&first, others)) = lists.split_first() else {
        return Err(Why::LengthUnused.of(&length.name));
    };
    let fault = |list: usize, why: Why| Err(why.of(&parameters[list].name));

    let target = pointee(api, &length.ty);
    let Some(number) = integer(api, target.map_or(&length.ty, |it| it.ty)) else {
        return fault(first, Why::LengthNotInteger(length.name.clone()));
    };
    let is_returned = matches!(roles[first], Role::Memory { fills: true, .. });
    if is_returned && target.is_none() {
        return fault(first, Why::LengthByValue(length.name.clone()));
    }
    if is_query(&roles[first]) {
        if target.is_none() {
            return fault(first, Why::LengthByValue(length.name.clone()));
        }
        let asks_another = |role: &Role| is_query(role) && role.length() != Some(&length.name);
        if roles[..first].iter().any(asks_another) {
            return fault(first, Why::SecondQuery);
        }
    }
    for &other in others {
        let can_share = match &roles[other] {
            role if is_query(&roles[first]) => is_query(role),
            Role::Slice { .. } | Role::Texts(_) => true,
            _ => false,
        };
        if !can_share {
            return fault(other, Why::LengthShared(length.name.clone()));
        }
    }
    let is_typed = pointee(api, &parameters[first].ty).is_some_and(|it| !is_bytes(api, it.ty));
    Ok(Length {
        in_bytes: is_typed && matches!(roles[first], Role::Memory { .. }),
        is_returned,
        of: Position(first),
        shared_with: others.iter().copied().map(Position).collect(),
        by_pointer: target.is_some(),
        may_overflow: number != Builtin::Size,
    })
}
