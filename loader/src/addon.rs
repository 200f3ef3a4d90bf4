//! Libraries that run on CUDA but have releases of their own, such as NCCL and cuDNN.
//!
//! The rest of the loader reaches this code only through the pointers in an [`Addon`], and all of it
//! is `#[inline]`. So a program without such a library neither carries nor compiles it.

mod cuda_major;
mod message;
mod sublibraries;

use crate::candidates::Step;
use crate::open::{Refusal, fill, load_from_install};
use crate::os::{Handle, PLATFORM};
use crate::paths::is_in_stubs;
use crate::profile::{Kind, Profile};
use crate::symbol::Symbol;
use crate::{Library, Source, probe};
use std::ffi::CStr;
use std::fmt;
use std::path::Path;

pub(crate) use cuda_major::of_file as cuda_major_of_file;
pub(crate) use sublibraries::conflict as sublibrary_conflict;

/// What [`Profile::addon`] needs to know, beyond the facts that every library has.
pub struct Addon {
    /// The first name in `site_folder`, which is a folder of `site-packages`.
    pub(crate) package: &'static str,
    site_folder: Option<&'static str>,
    cuda_version: Option<&'static CStr>,
    sublibraries: &'static [&'static str],
    pub(crate) wheels: fn(&Self, &mut Step<'_>, &Path, &str),
    pub(crate) adopt: Adopt,
    pub(crate) explain: fn(&mut fmt::Formatter<'_>, &Symbol, &Library) -> fmt::Result,
}

type Adopt = fn(&Addon, &Profile, Handle, &Path, Source) -> Result<Box<Library>, Refusal>;

impl Addon {
    /// An add-on that has no wheel, is one file, and doesn't tell which CUDA it is for.
    #[allow(clippy::new_without_default, reason = "it is only made in constants")]
    #[inline]
    pub const fn new() -> Self {
        Self {
            package: "nvidia",
            site_folder: None,
            cuda_version: None,
            sublibraries: &[],
            wheels,
            adopt,
            explain: message::explain,
        }
    }

    /// Its folder under `site-packages` in a wheel for Linux, whatever CUDA the wheel is for.
    #[inline]
    pub const fn site_folder(mut self, folder: &'static str) -> Self {
        let mut end = 0;
        while end < folder.len() && folder.as_bytes()[end] != b'/' {
            end += 1;
        }
        if let Ok(package) = std::str::from_utf8(folder.as_bytes().split_at(end).0) {
            self.package = package;
        }
        self.site_folder = Some(folder);
        self
    }

    /// An export `size_t f(void)` that gives `1000 * major + 10 * minor` of the CUDA it is for.
    #[inline]
    pub const fn cuda_version(mut self, export: &'static CStr) -> Self {
        self.cuda_version = Some(export);
        self
    }

    /// The files beside it on Linux that it opens by name, each after those that it depends on. It
    /// can't answer a probe without the first. A release may lack any other.
    #[inline]
    pub const fn linux_sublibraries(mut self, names: &'static [&'static str]) -> Self {
        if !cfg!(windows) {
            self.sublibraries = names;
        }
        self
    }

    /// The same on Windows.
    #[inline]
    pub const fn windows_sublibraries(mut self, names: &'static [&'static str]) -> Self {
        if cfg!(windows) {
            self.sublibraries = names;
        }
        self
    }
}

/// Adds the add-on's wheel. `site` leads from `root` to the folder `nvidia`, and is empty if `root`
/// is that folder.
#[inline]
fn wheels(addon: &Addon, step: &mut Step<'_>, root: &Path, site: &str) {
    let (root, site) = match site.strip_suffix("nvidia/") {
        Some(site) => (Some(root), site),
        None => (root.parent(), ""),
    };
    let Some(folder) = addon.site_folder else {
        return;
    };
    let (folder, bin) = step.in_wheel(folder);
    step.add(root, format_args!("{site}{folder}{bin}/"), None);
}

/// Identifies an open add-on. Its release is its own, and so says nothing of the CUDA major.
#[inline]
fn adopt(
    addon: &Addon,
    profile: &Profile,
    handle: Handle,
    path: &Path,
    source: Source,
) -> Result<Box<Library>, Refusal> {
    if !is_in_stubs(path) {
        sublibraries::load(profile, path).map_err(Refusal::Unloadable)?;
    }
    let Some(identity) = probe::identify(profile, handle, path) else {
        // SAFETY: No address from this handle has been kept.
        unsafe { handle.close() };
        return Err(Refusal::Stub);
    };
    let major = cuda_major::by_probe(addon, handle).or_else(|| cuda_major::of_file(profile, path));
    if let Some(major) = major {
        load_companions(profile, path, major);
    }
    Ok(Box::new(Library {
        handle,
        path: path.to_path_buf(),
        source,
        kind: Kind::Addon,
        version: identity.version,
        release: identity.release,
        is_release_unknown: identity.is_guess,
        major,
        lookup: profile.lookup.and_then(|name| handle.symbol(name)),
    }))
}

/// Loads the companions, whose names may have waited for the library to tell its CUDA major.
///
/// They are the toolkit's, and an add-on works with any minor release of that. So one with a
/// `{minor}`, such as NVRTC's builtins, is the newest that is installed.
#[inline]
fn load_companions(profile: &Profile, path: &Path, major: u16) {
    let major = Some(major.into());
    for template in PLATFORM.companions(profile) {
        let minors = (0..20).rev().map(Some).chain([None]);
        for name in minors.filter_map(|minor| fill(template, major, minor)) {
            if load_from_install(path, &name) {
                break;
            }
        }
    }
}
