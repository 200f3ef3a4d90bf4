//! Where a Python on this machine would find NVIDIA's packages, told without running one.

use crate::os;
use crate::paths::{Folders, expand, file_name, folder_in, join};
use std::path::Path;

/// The ways from a Python's prefix to NVIDIA's wheels. Debian and Fedora have ways of their own.
const SITES: &[&str] = if cfg!(windows) {
    &[
        "Lib/site-packages/nvidia",
        "Python3*/site-packages/nvidia",
        "Python3*/Lib/site-packages/nvidia",
    ]
} else {
    &[
        "lib/python3.*/site-packages/nvidia",
        "lib64/python3.*/site-packages/nvidia",
        "lib/python3.*/dist-packages/nvidia",
        "lib/python3/dist-packages/nvidia",
    ]
};

/// Each `nvidia` folder of wheels and each conda environment, in Python's order: `PYTHONPATH`,
/// environments, the user's packages, then the system's.
pub(crate) fn installs() -> Folders {
    let mut found = Found::default();
    os::each_folder_in("PYTHONPATH", &mut |site| found.site(site));
    for variable in ["VIRTUAL_ENV", "CONDA_PREFIX", "PYTHONHOME"] {
        if let Some(prefix) = &folder_in(variable) {
            found.prefix(prefix);
        }
    }
    os::each_own_file(&mut |file| found.around(file));
    os::each_folder_in("PATH", &mut |folder| found.programs(folder));

    if os::variable("PYTHONNOUSERSITE").is_none() {
        match folder_in("PYTHONUSERBASE") {
            Some(base) => found.wheels(&base),
            None if cfg!(windows) => found.wheels_under("APPDATA", "Python"),
            None => found.wheels_under("HOME", ".local"),
        }
    }
    for prefix in &std::mem::take(&mut found.systems).0 {
        found.wheels(prefix);
    }
    if cfg!(windows) {
        found.wheels_under("LOCALAPPDATA", "Programs/Python");
    } else {
        found.wheels(Path::new("/usr/local"));
        found.wheels(Path::new("/usr"));
    }
    found.installs
}

#[derive(Default)]
struct Found {
    installs: Folders,
    /// Prefixes that are no environment, and so come after the user's packages.
    systems: Folders,
}

impl Found {
    fn site(&mut self, site: &Path) {
        self.installs.add(&join(site, "nvidia"));
    }

    fn wheels(&mut self, prefix: &Path) {
        for site in SITES {
            for folder in &expand(prefix, site) {
                self.installs.add(folder);
            }
        }
    }

    fn wheels_under(&mut self, variable: &str, prefix: &str) {
        if let Some(root) = folder_in(variable) {
            self.wheels(&join(&root, prefix));
        }
    }

    /// Takes in the Python that holds `file`, in a package or among its programs.
    fn around(&mut self, file: &Path) {
        for folder in file.ancestors() {
            if let b"site-packages" | b"dist-packages" = file_name(folder) {
                self.site(folder);
            }
        }
        if let Some(folder) = file.parent() {
            self.prefix(prefix_of(folder));
        }
    }

    /// Takes in the Python whose programs are in `folder`, or that a link there leads to.
    fn programs(&mut self, folder: &Path) {
        if self.prefix(prefix_of(folder)) {
            return;
        }
        if let Ok(python) = join(folder, "python3").canonicalize() {
            self.around(&python);
        }
    }

    /// Returns whether `prefix` is an environment.
    fn prefix(&mut self, prefix: &Path) -> bool {
        if let Ok(settings) = std::fs::read(join(prefix, "pyvenv.cfg")) {
            if let Some(home) = shared_home(&settings) {
                self.systems.add(prefix_of(home));
            }
        } else if join(prefix, "conda-meta").exists() {
            self.installs.add(prefix);
        } else {
            self.systems.add(prefix);
            return false;
        }
        self.wheels(prefix);
        true
    }
}

/// The prefix of a Python whose programs are in `folder`. On Windows, some are in the prefix itself.
fn prefix_of(folder: &Path) -> &Path {
    match (file_name(folder), folder.parent()) {
        (b"bin" | b"Scripts", Some(prefix)) => prefix,
        _ => folder,
    }
}

/// From a `pyvenv.cfg`, the folder of the base Python's programs, if its packages are shared.
fn shared_home(settings: &[u8]) -> Option<&Path> {
    let (mut home, mut is_shared) = (None, false);
    let settings = settings.strip_prefix(b"\xef\xbb\xbf").unwrap_or(settings);
    for line in settings.split(|&it| it == b'\n') {
        let mut parts = line.splitn(2, |&it| it == b'=').map(<[u8]>::trim_ascii);
        let (Some(key), Some(value)) = (parts.next(), parts.next()) else {
            continue;
        };
        if is_word(key, "home") {
            home = std::str::from_utf8(value).ok();
        } else if is_word(key, "include-system-site-packages") {
            is_shared = is_word(value, "true");
        }
    }
    home.filter(|_| is_shared).map(Path::new)
}

#[inline(never)]
fn is_word(text: &[u8], word: &str) -> bool {
    text.eq_ignore_ascii_case(word.as_bytes())
}
