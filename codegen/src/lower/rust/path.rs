//! Paths, such as `sys::v12_4::cudaDeviceProp`.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path(Vec<String>);

impl Path {
    /// The path of `name` within this one.
    pub(crate) fn join(mut self, name: &str) -> Self {
        self.0.push(name.into());
        self
    }

    /// Whether it leads to an item called `name`.
    pub(crate) fn ends_with(&self, name: &str) -> bool {
        self.0.last().is_some_and(|last| last == name)
    }
}

/// A path as Rust writes it: `call::text`, or one identifier.
impl From<&str> for Path {
    fn from(path: &str) -> Self {
        Self(path.split("::").map(String::from).collect())
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join("::"))
    }
}
