//! The terms in which reports speak of declarations and of changes to them.

use serde::Serialize;

use crate::spec::Declaration;

/// In the order in which reports list them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Kind {
    Function,
    Variable,
    Struct,
    Union,
    Enum,
    Typedef,
    Field,
    Enumerator,
    Constant,
    Macro,
    Skipped,
}

impl Kind {
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Function => "function",
            Self::Variable => "variable",
            Self::Struct => "struct",
            Self::Union => "union",
            Self::Enum => "enum",
            Self::Typedef => "typedef",
            Self::Field => "field",
            Self::Enumerator => "enumerator",
            Self::Constant => "constant",
            Self::Macro => "macro",
            Self::Skipped => "skipped item",
        }
    }
}

/// What about a declaration has changed, in the order in which reports list them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Aspect {
    Signature,
    Layout,
    Enumerators,
    Value,
    Type,
    Target,
    EntryPoint,
    Symbol,
    Deprecation,
    ParameterNames,
    Directions,
    Group,
    Reason,
}

impl Aspect {
    /// The change's label in a history, and the heading for a list of such changes.
    pub(super) fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Signature => ("signature", "Changed signatures"),
            Self::Layout => ("layout", "Changed layouts"),
            Self::Enumerators => ("enumerators", "Changed enums"),
            Self::Value => ("value", "Changed values"),
            Self::Type => ("type", "Changed types"),
            Self::Target => ("target", "Macros with another target"),
            Self::EntryPoint => ("entry point", "Changed entry points"),
            Self::Symbol => ("symbol", "Changed symbols"),
            Self::Deprecation => ("deprecation", "No longer deprecated"),
            Self::ParameterNames => ("renamed parameters", "Renamed parameters"),
            Self::Directions => ("documented directions", "Changed directions"),
            Self::Group => ("API group", "Moved to another API group"),
            Self::Reason => ("reason", "Skipped for another reason"),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Change {
    pub what: Aspect,
    pub old: String,
    pub new: String,
    /// The fields or enumerators that differ.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub members: Vec<MemberChange>,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct MemberChange {
    pub name: String,
    pub old: Option<String>,
    pub new: Option<String>,
}

impl Change {
    /// The lines of a diff: each starts with `-`, `+` or a space.
    pub(super) fn lines(&self) -> Vec<String> {
        let mut lines = if self.old == self.new {
            vec![format!("  {}", self.new)]
        } else {
            vec![format!("- {}", self.old), format!("+ {}", self.new)]
        };
        for member in &self.members {
            lines.extend(member.old.iter().map(|old| format!("-   {old}")));
            lines.extend(member.new.iter().map(|new| format!("+   {new}")));
        }
        lines
    }
}

pub(super) trait Described: Declaration + Serialize {
    fn kind(&self) -> Kind;

    /// The declaration on one line.
    fn headline(&self) -> String;

    /// How `new` differs from this.
    fn changes(&self, new: &Self) -> Vec<Change>;

    /// Each field or enumerator, by name.
    fn member_lines(&self) -> Vec<(&str, String)> {
        Vec::new()
    }

    /// Whether it comes from a header that is not the library's own.
    fn is_foreign(&self) -> bool {
        false
    }
}
