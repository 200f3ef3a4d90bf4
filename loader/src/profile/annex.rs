//! The facts of a second file beside a library, which exports some of its functions.

use super::FileName;

/// The facts of a library's second file.
pub struct Annex {
    pub(crate) prefix: &'static str,
    pub(crate) names: &'static [FileName],
}

impl Annex {
    /// The file of the functions whose names start with `prefix`. It has no name yet.
    pub const fn new(prefix: &'static str) -> Self {
        Self { prefix, names: &[] }
    }

    /// Its names on Linux. The first that fits the library's major is used.
    pub const fn linux(mut self, names: &'static [FileName]) -> Self {
        if !cfg!(windows) {
            self.names = names;
        }
        self
    }

    /// The same on Windows.
    pub const fn windows(mut self, names: &'static [FileName]) -> Self {
        if cfg!(windows) {
            self.names = names;
        }
        self
    }
}
