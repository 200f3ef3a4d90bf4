//! Where to look, in order: a pure function of the library, the platform and the environment.

use crate::Source;
use crate::os::PLATFORM;
use crate::paths::file_name;
use crate::profile::{FileName, Kind, Profile};
use std::fmt::Arguments;
use std::path::{Path, PathBuf};

#[cfg(test)]
mod tests;

/// A system whose installers' layouts are known.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "a build makes only its own platform")]
pub(crate) enum Platform {
    Linux { arm: bool },
    Windows { arm: bool },
    Other,
}

impl Platform {
    pub const fn names(self, profile: &Profile) -> &'static [FileName] {
        match self {
            Self::Linux { .. } => profile.linux,
            Self::Windows { .. } => profile.windows,
            Self::Other => &[],
        }
    }

    pub fn companions(self, profile: &Profile) -> &'static [&'static str] {
        match self {
            Self::Windows { .. } => profile.windows_companions,
            _ => profile.linux_companions,
        }
    }
}

/// The folders that the environment names. Each is absolute.
#[derive(Default)]
pub(crate) struct Environment {
    pub virtual_env: Option<PathBuf>,
    pub conda_prefix: Option<PathBuf>,
    pub cuda_home: Option<PathBuf>,
    pub cuda_path: Option<PathBuf>,
    pub program_files: Option<PathBuf>,
}

/// One place to look.
pub(crate) struct Candidate<'a> {
    pub source: Source,
    /// `None` for a bare name, which is looked for in the process or given to the system loader.
    pub root: Option<&'a Path>,
    /// The way from the root to the file, with `/` between names. One folder's name may end in `*`.
    pub rest: &'a str,
    /// The major that the name or the folder implies.
    pub major: Option<u16>,
}

/// A file's name, and the only major that uses it.
#[derive(Clone, Copy)]
pub(crate) struct Name<'a> {
    pub text: &'a str,
    pub major: Option<u16>,
}

impl From<&FileName> for Name<'_> {
    fn from(file: &FileName) -> Self {
        Self {
            text: file.name,
            major: file.major,
        }
    }
}

/// Passes every usual place to `visit`. Within a step, the most wanted name and the newest major come
/// first.
pub(crate) fn each_candidate(
    profile: &Profile,
    platform: Platform,
    environment: &Environment,
    visit: &mut dyn FnMut(&Candidate<'_>),
) {
    const STEPS: &[Source] = &[
        Source::InProcess,
        Source::VirtualEnv,
        Source::Conda,
        Source::System,
        Source::CudaHome,
        Source::DefaultFolder,
    ];
    for &source in STEPS {
        each_in_step(profile, platform, source, environment, visit);
    }
}

// Inlined, this is copied for each step of the search.
#[inline(never)]
fn each_in_step(
    profile: &Profile,
    platform: Platform,
    source: Source,
    environment: &Environment,
    visit: &mut dyn FnMut(&Candidate<'_>),
) {
    for file in platform.names(profile) {
        let name = file.into();
        Step {
            profile,
            platform,
            source,
            name,
            visit,
        }
        .list(environment);
    }
}

/// Passes to `visit` every place that `name` may have in one install: an `nvidia` folder of wheels,
/// a toolkit, a conda environment, or a plain folder of libraries.
pub(crate) fn each_in_install(
    profile: &Profile,
    platform: Platform,
    source: Source,
    root: &Path,
    name: Name<'_>,
    visit: &mut dyn FnMut(&Candidate<'_>),
) {
    let mut step = Step {
        profile,
        platform,
        source,
        name,
        visit,
    };
    step.add(Some(root), format_args!(""), None);
    if file_name(root) == b"nvidia" {
        step.wheels(root, "");
    } else {
        step.toolkit(root, format_args!(""), None);
        step.conda(root);
    }
}

/// One step of the search, for one file name.
pub(crate) struct Step<'a> {
    profile: &'a Profile,
    platform: Platform,
    source: Source,
    name: Name<'a>,
    visit: &'a mut dyn FnMut(&Candidate<'_>),
}

impl Step<'_> {
    /// Only tests ask about another platform, so a program carries no code for those.
    fn platform(&self) -> Platform {
        if cfg!(test) { self.platform } else { PLATFORM }
    }

    fn list(&mut self, environment: &Environment) {
        let site = match self.platform() {
            Platform::Windows { .. } => "Lib/site-packages/nvidia/",
            _ => "lib/python3.*/site-packages/nvidia/",
        };
        match (self.source, self.profile.kind) {
            (Source::InProcess | Source::System, _) => self.add(None, format_args!(""), None),
            (Source::VirtualEnv, Kind::Toolkit | Kind::Addon) => {
                if let Some(root) = &environment.virtual_env {
                    self.wheels(root, site);
                }
            }
            (Source::Conda, Kind::Toolkit | Kind::Addon) => {
                if let Some(root) = &environment.conda_prefix {
                    self.conda(root);
                    self.wheels(root, site);
                }
            }
            (Source::CudaHome, Kind::Toolkit | Kind::Addon) => {
                self.named_toolkit(&environment.cuda_home);
                self.named_toolkit(&environment.cuda_path);
            }
            (Source::DefaultFolder, Kind::Toolkit | Kind::Addon) => {
                self.default_toolkits(environment)
            }
            (Source::DefaultFolder, Kind::Driver | Kind::WithDriver) => {
                self.driver_folders(environment)
            }
            _ => {}
        }
    }

    /// Adds the file in `folder`, which is empty or ends in `/`, unless their majors conflict.
    #[inline(never)]
    pub fn add(&mut self, root: Option<&Path>, folder: Arguments<'_>, major: Option<u16>) {
        let major = match (self.name.major, major) {
            (Some(one), Some(other)) if one != other => return,
            (None, major) | (major, _) => major,
        };
        let rest = &format!("{folder}{}", self.name.text);
        (self.visit)(&Candidate {
            source: self.source,
            root,
            rest,
            major,
        });
    }

    /// Adds the wheels in `site` under `root`, which is empty or ends in `/`.
    fn wheels(&mut self, root: &Path, site: &str) {
        if let Some(addon) = self.profile.addon {
            return (addon.wheels)(addon, self, root, site);
        }
        let binaries = match self.platform() {
            Platform::Windows { arm: false } => "bin/x86_64",
            Platform::Windows { arm: true } => "bin/arm64",
            _ => "lib",
        };
        for major in (13..=self.profile.newest_cuda).rev() {
            self.add(
                Some(root),
                format_args!("{site}cu{}/{binaries}/", u32::from(major)),
                Some(major),
            );
        }
        let Some(folder) = self.profile.wheel_folder else {
            return;
        };
        let (folder, bin) = self.in_wheel(folder);
        self.add(Some(root), format_args!("{site}{folder}{bin}/"), Some(12));
    }

    /// The start and the end of a wheel's folder on this platform, given its name on Linux.
    #[inline]
    pub fn in_wheel(&self, folder: &'static str) -> (&'static str, &'static str) {
        match self.platform() {
            Platform::Windows { .. } => match folder.rsplit_once('/') {
                Some((package, _)) => (package, "/bin"),
                None => (folder, ""),
            },
            _ => (folder, ""),
        }
    }

    #[inline(never)]
    fn conda(&mut self, root: &Path) {
        let Platform::Linux { arm } = self.platform() else {
            if self.profile.toolkit_folder.is_some() {
                self.add(Some(root), format_args!("Library/bin/"), None);
            }
            return self.toolkit(root, format_args!("Library/"), None);
        };
        self.add(Some(root), format_args!("lib/"), None);
        if self.profile.toolkit_folder.is_some() {
            self.toolkit(root, format_args!(""), None);
        } else if arm {
            self.add(Some(root), format_args!("targets/sbsa-linux/lib/"), None);
            self.add(Some(root), format_args!("targets/aarch64-linux/lib/"), None);
        } else {
            self.add(Some(root), format_args!("targets/x86_64-linux/lib/"), None);
        }
    }

    /// Adds the toolkit whose top folder is `top` under `root`.
    #[inline(never)]
    fn toolkit(&mut self, root: &Path, top: Arguments<'_>, major: Option<u16>) {
        let (part, slash) = match self.profile.toolkit_folder {
            Some(part) => (part, "/"),
            None => ("", ""),
        };
        // CUDA 13 moved the DLLs from `bin` to `bin/x64`.
        let folders: &[&str] = match self.platform() {
            Platform::Windows { arm: false } => &["bin/x64/", "bin/"],
            Platform::Windows { arm: true } => &["bin/arm64/", "bin/"],
            _ => &["lib64/"],
        };
        for folder in folders {
            self.add(
                Some(root),
                format_args!("{top}{part}{slash}{folder}"),
                major,
            );
        }
        if let Some(folder) = self.profile.extra_folder {
            self.add(Some(root), format_args!("{top}{folder}/"), major);
        }
    }

    #[inline(never)]
    fn named_toolkit(&mut self, root: &Option<PathBuf>) {
        let Some(root) = root else { return };
        self.toolkit(root, format_args!(""), None);
        // The variable often names a conda environment or a wheel's folder, which have no `lib64`.
        if let Platform::Linux { .. } = self.platform() {
            self.add(Some(root), format_args!("lib/"), None);
        }
    }

    fn default_toolkits(&mut self, environment: &Environment) {
        let (root, stem) = match (self.platform(), &environment.program_files) {
            (Platform::Windows { .. }, None) => return,
            (Platform::Windows { .. }, Some(root)) => {
                (root.as_path(), "NVIDIA GPU Computing Toolkit/CUDA/v")
            }
            _ => {
                self.toolkit(Path::new("/"), format_args!("usr/local/cuda/"), None);
                self.toolkit(Path::new("/"), format_args!("opt/cuda/"), None);
                (Path::new("/"), "usr/local/cuda-")
            }
        };
        for major in (self.profile.oldest_cuda..=self.profile.newest_cuda).rev() {
            self.toolkit(
                root,
                format_args!("{stem}{}.*/", u32::from(major)),
                Some(major),
            );
        }
    }

    fn driver_folders(&mut self, environment: &Environment) {
        let Platform::Linux { arm } = self.platform() else {
            if let Some(root) = &environment.program_files {
                self.add(Some(root), format_args!("NVIDIA Corporation/NVSMI/"), None);
            }
            return;
        };
        let root = Some(Path::new("/"));
        self.add(root, format_args!("usr/lib/wsl/lib/"), None);
        if arm {
            // Jetson, since and before JetPack 6.
            self.add(
                root,
                format_args!("usr/lib/aarch64-linux-gnu/nvidia/"),
                None,
            );
            self.add(root, format_args!("usr/lib/aarch64-linux-gnu/tegra/"), None);
        }
        // Where container runtimes mount the driver, and where NixOS links it.
        self.add(root, format_args!("usr/local/nvidia/lib64/"), None);
        self.add(root, format_args!("run/opengl-driver/lib/"), None);
    }
}
