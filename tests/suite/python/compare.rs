//! Compares the roles of one wrapper with the signature of one Python function.

use cuspan_codegen::config::Role;

use super::theirs::{Results, Shape, Signature, folded, shape_of};

/// What a binding does with one C parameter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Use {
    Takes(Shape),
    Returns(Shape),
    /// The caller gives it, and sees what the call wrote.
    Updates(Shape),
    /// The caller never sees it.
    Supplies,
    /// It is not taken, and the results have no names.
    ReturnsOrSupplies,
}

/// One parameter of a wrapper, under the name that their header gives it.
#[derive(Clone)]
pub struct Parameter {
    pub name: String,
    pub role: Role,
}

fn ours(role: &Role) -> Use {
    use Shape::{Many, One, Unknown};
    match role {
        Role::Value | Role::AtMost(_) | Role::Flags(_) => Use::Takes(One),
        Role::In { .. } | Role::WrittenBack => Use::Takes(One),
        Role::Slice { mutable: true, .. } | Role::SliceFill(_) => Use::Updates(Many),
        Role::Slice { .. } | Role::Array(_) | Role::Texts(_) | Role::Args => Use::Takes(Many),
        Role::InOut { .. } => Use::Updates(One),
        Role::Memory { mutable: true, .. } => Use::Updates(Unknown),
        Role::Raw(_) | Role::Text { .. } | Role::Path { .. } => Use::Takes(Unknown),
        Role::Bytes(_) | Role::Memory { .. } => Use::Takes(Unknown),
        Role::Image(_) | Role::ImageKept { .. } => Use::Takes(Unknown),
        Role::Out | Role::OutOrFree(_) => Use::Returns(One),
        Role::ArrayOut(_) | Role::ListOut { .. } => Use::Returns(Many),
        Role::ListQuery(_) | Role::ListGrown(_) | Role::ListSized(_) => Use::Returns(Many),
        Role::TextOut { .. } | Role::TextQuery(_) | Role::TextSized(_) => Use::Returns(Unknown),
        Role::TextRefOut | Role::BytesSized(_) => Use::Returns(Unknown),
        Role::Length | Role::Null => Use::Supplies,
    }
}

fn theirs(signature: &Signature, name: &str) -> Use {
    let taken = shape_of(&signature.takes, name);
    let Results::Named(results) = &signature.results else {
        return taken.map_or(Use::ReturnsOrSupplies, Use::Takes);
    };
    match (taken, shape_of(results, name)) {
        (Some(shape), None) => Use::Takes(shape),
        (Some(shape), Some(_)) => Use::Updates(shape),
        (None, Some(shape)) => Use::Returns(shape),
        (None, None) => Use::Supplies,
    }
}

fn agree(role: &Role, theirs: Use) -> bool {
    let fit = |a: Shape, b: Shape| a == b || a == Shape::Unknown || b == Shape::Unknown;
    match (ours(role), theirs) {
        // Python passes a list's length beside it. The list itself is compared.
        _ if *role == Role::Length => true,
        (Use::Takes(a), Use::Takes(b)) | (Use::Returns(a), Use::Returns(b)) => fit(a, b),
        // A Python object that is taken may be written to.
        (Use::Updates(a), Use::Takes(b) | Use::Updates(b)) => fit(a, b),
        (Use::Returns(_) | Use::Supplies, Use::ReturnsOrSupplies) => true,
        (Use::Supplies, Use::Supplies) => true,
        _ => false,
    }
}

pub struct Disagreement {
    /// A parameter's name; `inputs` if they take more; `results` if they return another number.
    pub place: String,
    pub what: String,
}

pub fn disagreements(parameters: &[Parameter], signature: &Signature) -> Vec<Disagreement> {
    let mut found = Vec::new();
    // What they take under a name that C lacks is a parameter renamed, or a field of a struct:
    // `nvmlDeviceGetTemperatureV` takes the sensor. Then our wrapper must take that struct.
    let is_in_c = |name: &str| parameters.iter().any(|it| folded(&it.name) == folded(name));
    let strangers: Vec<&String> = signature.takes.keys().filter(|it| !is_in_c(it)).collect();
    let mut are_placed = strangers.is_empty();
    for Parameter { name, role } in parameters {
        let mut theirs = theirs(signature, name);
        let is_input = matches!(ours(role), Use::Takes(_) | Use::Updates(_));
        if theirs == Use::ReturnsOrSupplies && is_input && !strangers.is_empty() {
            (theirs, are_placed) = (Use::Takes(Shape::Unknown), true);
        }
        if !agree(role, theirs) {
            found.push(Disagreement {
                place: name.clone(),
                what: format!("ours is `{role}`, and theirs {theirs:?}"),
            });
        }
    }
    if !are_placed {
        found.push(Disagreement {
            place: "inputs".into(),
            what: format!("theirs also takes {strangers:?}"),
        });
    }
    // A list with its count is one result, so taking both for single values shows here.
    let is_result = |it: &&Parameter| matches!(ours(&it.role), Use::Returns(_));
    let count = parameters.iter().filter(is_result).count();
    if let Results::Counted(Some(theirs)) = signature.results
        && found.is_empty()
        && count > 0
        && count != theirs
    {
        found.push(Disagreement {
            place: "results".into(),
            what: format!("ours has {count}, and theirs {theirs}"),
        });
    }
    found
}
