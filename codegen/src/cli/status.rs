//! The flag `--status`, with which `init` and `add-library` give a new library wrappers.

use std::str::FromStr;

use crate::spec::{LibraryName, Name};

/// A library's status type, and its value for success.
#[derive(Clone, Debug)]
pub(super) struct Status {
    name: Name,
    success: Name,
}

impl FromStr for Status {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts = text.split_once('=');
        let (name, success) = parts.ok_or("write the type, `=` and its value for success")?;
        let parse = |text: &str| text.parse::<Name>().map_err(|cause| cause.to_string());
        Ok(Self {
            name: parse(name)?,
            success: parse(success)?,
        })
    }
}

impl Status {
    /// The tables of `library.toml` that turn wrappers on.
    pub(super) fn tables(&self, library: &LibraryName) -> String {
        let Self { name, success } = self;
        format!(
            "\n[types]\nstatuses = {{ {name} = \"{success}\" }}\n\n\
             [wrappers]\nprefixes = [\"{library}\"]\n"
        )
    }
}
