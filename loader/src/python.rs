//! Where a Python on this machine would find NVIDIA's packages, told without running one.

use crate::os;
use crate::paths::{Folders, exists, expand, file_name, folder_in, is_file, join, resolved, split};
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// The ways from a Python's prefix to its packages. Debian and Fedora have ways of their own.
const SITES: &[&str] = if cfg!(windows) {
    &[
        "Lib/site-packages",
        "Python3*/site-packages",
        "Python3*/Lib/site-packages",
    ]
} else {
    &[
        "lib/python3.*/site-packages",
        "lib64/python3.*/site-packages",
        "lib/python3.*/dist-packages",
        "lib/python3/dist-packages",
    ]
};

/// Each folder `package` of wheels, such as `nvidia`, and each conda environment, in Python's order:
/// `PYTHONPATH`, environments, the user's packages, then the system's.
#[inline(never)]
pub(crate) fn installs(package: &'static str) -> Folders {
    let mut found = Found {
        package,
        ..Found::default()
    };
    os::each_folder_in("PYTHONPATH", &mut |site| found.site(site));
    for variable in ["VIRTUAL_ENV", "CONDA_PREFIX", "PYTHONHOME"] {
        if let Some(prefix) = &folder_in(variable) {
            found.prefix(prefix);
        }
    }
    os::each_own_file(&mut |file| found.around(file));
    os::each_folder_in("PATH", &mut |folder| found.programs(folder));

    let has_user_site = os::variable("PYTHONNOUSERSITE").is_none();
    if has_user_site {
        match folder_in("PYTHONUSERBASE") {
            Some(base) => found.wheels(&base),
            None if cfg!(windows) => found.wheels_under("APPDATA", "Python"),
            None => found.wheels_under("HOME", ".local"),
        }
    }
    for prefix in std::mem::take(&mut found.systems).paths() {
        // `~/.local/bin` is often on `PATH`, which makes the user's folder look like a Python.
        if has_user_site || file_name(prefix) != b".local" {
            found.wheels(prefix);
        }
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
    package: &'static str,
    installs: Folders,
    /// Prefixes that are no environment, and so come after the user's packages.
    systems: Folders,
}

impl Found {
    #[inline(never)]
    fn site(&mut self, site: &Path) {
        self.installs.add(&join(site, self.package));
    }

    #[inline(never)]
    fn wheels(&mut self, prefix: &Path) {
        for site in SITES {
            expand(prefix, site, &mut |folder| self.site(folder));
        }
    }

    fn wheels_under(&mut self, variable: &str, prefix: &str) {
        if let Some(root) = folder_in(variable) {
            self.wheels(&join(&root, prefix));
        }
    }

    /// Takes in the Python that holds `file`, in a package or among its programs.
    #[inline(never)]
    fn around(&mut self, file: &Path) {
        for folder in file.ancestors() {
            if let b"site-packages" | b"dist-packages" = file_name(folder) {
                self.site(folder);
            }
        }
        if let Some(folder) = file.parent() {
            // A program in `/tmp` must not load what any user may have put beside it.
            let prefix = prefix_of(folder);
            if !is_open_to_all(prefix) {
                self.prefix(prefix);
            }
        }
    }

    /// Takes in the Python whose programs are in `folder`, or that a link there leads to.
    fn programs(&mut self, folder: &Path) {
        if self.prefix(prefix_of(folder)) {
            return;
        }
        self.around(&resolved(&join(folder, "python3")));
    }

    /// Returns whether `prefix` is an environment.
    #[inline(never)]
    fn prefix(&mut self, prefix: &Path) -> bool {
        let settings = &join(prefix, "pyvenv.cfg");
        if is_file(settings) {
            if let Some(home) = read_start(settings, &mut [0; 4096]).and_then(shared_home) {
                self.systems.add(prefix_of(home));
            }
        } else if exists(&join(prefix, "conda-meta")) {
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
#[inline(never)]
fn prefix_of(folder: &Path) -> &Path {
    match (file_name(folder), folder.parent()) {
        (b"bin" | b"Scripts", Some(prefix)) => prefix,
        _ => folder,
    }
}

#[cfg(unix)]
fn is_open_to_all(folder: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    folder.metadata().is_ok_and(|it| it.mode() & 0o002 != 0)
}

#[cfg(not(unix))]
fn is_open_to_all(_: &Path) -> bool {
    false
}

/// As much of a text file as fits the buffer.
fn read_start<'a>(file: &Path, buffer: &'a mut [u8]) -> Option<&'a str> {
    let length = File::open(file).and_then(|mut it| it.read(buffer)).ok()?;
    std::str::from_utf8(buffer.get(..length)?).ok()
}

/// From a `pyvenv.cfg`, the folder of the base Python's programs, if its packages are shared.
fn shared_home(settings: &str) -> Option<&Path> {
    let is_shared = setting(settings, "include-system-site-packages")?;
    is_word(is_shared, "true").then_some(Path::new(setting(settings, "home")?))
}

/// The value in the line `key = value`.
#[inline(never)]
fn setting<'a>(settings: &'a str, key: &str) -> Option<&'a str> {
    let mut rest = settings.strip_prefix('\u{feff}').unwrap_or(settings);
    while !rest.is_empty() {
        let line;
        (line, rest) = split(rest, b'\n').unwrap_or((rest, ""));
        match split(line, b'=') {
            Some((name, value)) if is_word(name, key) => return Some(trimmed(value)),
            _ => {}
        }
    }
    None
}

#[inline(never)]
fn trimmed(text: &str) -> &str {
    text.trim_ascii()
}

/// Whether `text` is the lower-case `word`, in any case and with any space around it.
#[inline(never)]
fn is_word(text: &str, word: &str) -> bool {
    let letters = trimmed(text).bytes().map(|it| it.to_ascii_lowercase());
    letters.eq(word.bytes())
}
