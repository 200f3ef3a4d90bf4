//! The names that a library's file may have.

/// One name of a library's file.
#[derive(Clone, Copy)]
pub struct FileName {
    /// The name, without a folder.
    pub(crate) name: &'static str,
    /// The only major release that uses the name, if there is one.
    pub(crate) major: Option<u16>,
}

impl FileName {
    /// A name that says nothing of the release.
    pub const fn new(name: &'static str) -> Self {
        Self { name, major: None }
    }

    /// Only this major release uses the name.
    pub const fn major(mut self, major: u16) -> Self {
        self.major = Some(major);
        self
    }
}
