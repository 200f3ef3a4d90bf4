//! Names, checked when they are made, so that none can break out of source, a path or a manifest.

use crate::checked::checked_string;

checked_string!(
    /// A C identifier in ASCII.
    Name,
    is_identifier,
    "a C identifier (ASCII letters, digits and `_`, not starting with a digit)"
);

checked_string!(
    /// The name of a struct, union or enum in a spec.
    ///
    /// It is the tag; failing that, the typedef that names the type; failing that, a path from the
    /// record that holds it: `Holder.field`, or `Holder.1` for the first anonymous member.
    TypeName,
    is_type_name,
    "a type's name (a C identifier, or identifiers and numbers joined by `.`)"
);

checked_string!(
    /// A library's folder under `specs/`, and the end of its crate's name.
    LibraryName,
    is_library_name,
    "a library name (a lower-case letter, then up to 47 lower-case letters, digits or `_`)"
);

impl Name {
    /// A name that the generator puts together from other names.
    ///
    /// # Panics
    ///
    /// If `text` is no identifier, which is a fault in the generator.
    pub(crate) fn made_up(text: &str) -> Self {
        text.parse()
            .expect("names joined by underscores are a name")
    }
}

impl From<Name> for TypeName {
    fn from(name: Name) -> Self {
        Self(name.0)
    }
}

impl TypeName {
    /// The name that C has for the type, unless it is a path from its holder.
    pub fn c_name(&self) -> Option<Name> {
        (!self.0.contains('.')).then(|| Name(self.0.clone()))
    }
}

fn is_word(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'_')
}

fn is_identifier(text: &str) -> bool {
    is_word(text) && !text.starts_with(|c: char| c.is_ascii_digit())
}

fn is_type_name(text: &str) -> bool {
    let mut parts = text.split('.');
    parts.next().is_some_and(is_identifier) && parts.all(is_word)
}

fn is_library_name(text: &str) -> bool {
    text.len() <= 48
        && text.starts_with(|c: char| c.is_ascii_lowercase())
        && is_word(text)
        && !text.bytes().any(|b| b.is_ascii_uppercase())
}
