//! The facts of a library that runs on CUDA but has releases of its own, such as NCCL or cuDNN.

use std::ffi::CStr;

/// What [`Profile::addon`](super::Profile::addon) needs to know, beyond the facts that every library has.
pub struct Addon {
    pub(crate) site_folder: Option<&'static str>,
    pub(crate) cuda_version: Option<&'static CStr>,
    pub(crate) sublibraries: &'static [&'static str],
}

impl Addon {
    /// An add-on that has no wheel, is one file, and doesn't tell which CUDA it is for.
    #[allow(clippy::new_without_default, reason = "it is only made in constants")]
    pub const fn new() -> Self {
        Self {
            site_folder: None,
            cuda_version: None,
            sublibraries: &[],
        }
    }

    /// Its folder under `site-packages` in a wheel for Linux, whatever CUDA the wheel is for.
    pub const fn site_folder(mut self, folder: &'static str) -> Self {
        self.site_folder = Some(folder);
        self
    }

    /// An export `size_t f(void)` that gives `1000 * major + 10 * minor` of the CUDA it is for.
    pub const fn cuda_version(mut self, export: &'static CStr) -> Self {
        self.cuda_version = Some(export);
        self
    }

    /// The files beside it on Linux that it opens by name, each after those that it depends on. It
    /// can't answer a probe without the first. A release may lack any other.
    pub const fn linux_sublibraries(mut self, names: &'static [&'static str]) -> Self {
        if !cfg!(windows) {
            self.sublibraries = names;
        }
        self
    }

    /// The same on Windows.
    pub const fn windows_sublibraries(mut self, names: &'static [&'static str]) -> Self {
        if cfg!(windows) {
            self.sublibraries = names;
        }
        self
    }

    /// The folder of `site-packages` that its wheel installs into.
    pub(crate) fn package(&self) -> &'static str {
        let folder = self.site_folder.unwrap_or("nvidia");
        folder.split_once('/').map_or(folder, |(first, _)| first)
    }
}
