//! Finds a libclang, or gets a pinned one.

use std::env::consts::{ARCH, OS};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use clang_sys::SharedLibrary;
use walkdir::WalkDir;

use super::{clang, elf};
use crate::config::Pin;
use crate::fetch::{Cache, Part};
use crate::{Error, ErrorKind, Result};

const PINNED_VERSION: &str = "18.1.1";
const PINNED: [(&str, &str, &str); 4] = [
    (
        "linux",
        "x86_64",
        "c533091d8a3bbf7460a00cb6c1a71da93bffe148f172c7d03b1c31fbf8aa2a0b",
    ),
    (
        "linux",
        "aarch64",
        "54dda940a4a0491a9d1532bf071ea3ef26e6dbaf03b5000ed94dd7174e8f9592",
    ),
    (
        "windows",
        "x86_64",
        "4dd2d3b82fab35e2bf9ca717d7b63ac990a3519c7e312f19fa8e86dcc712f7fb",
    ),
    (
        "macos",
        "aarch64",
        "0b2e143f0fac830156feb56f9231ff8338c20aecfe72b4ffe96f19e5a1dbb69a",
    ),
];

/// The versions that are known to give the same specs.
const KNOWN_VERSIONS: std::ops::RangeInclusive<u32> = 14..=19;

const REMEDY: &str = "install libclang 14 to 19 (on Debian: apt-get install libclang1), and set \
                      LIBCLANG_PATH to its file or folder if it is in an unusual place";

/// A loaded libclang.
#[derive(Clone)]
pub struct Libclang(pub(super) Arc<SharedLibrary>);

impl Libclang {
    /// The one that `LIBCLANG_PATH` names, an installed one, or the pinned one, in that order.
    pub fn get() -> Result<Self> {
        static LOADED: OnceLock<Result<Libclang>> = OnceLock::new();
        LOADED.get_or_init(Self::load).clone()
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    fn load() -> Result<Self> {
        let open = |path: &Path| {
            if elf::is_whole(path) == Some(false) {
                let what = "this libclang is cut short";
                return Err(Error::new(ErrorKind::Tool, what, REMEDY).in_file(path));
            }
            let library = clang::load(path).map_err(|cause| {
                Error::new(ErrorKind::Tool, "cannot load libclang", REMEDY).with_detail(&cause)
            });
            library.map(Self).map_err(|error| error.in_file(path))
        };
        if let Some(chosen) = std::env::var_os("LIBCLANG_PATH").filter(|path| !path.is_empty()) {
            let missing = || {
                let what = "LIBCLANG_PATH names this, and there is no libclang here";
                Error::new(ErrorKind::Tool, what, REMEDY).in_file(&chosen)
            };
            return open(&newest_in(Path::new(&chosen), 1).ok_or_else(missing)?);
        }
        match installed().find_map(|path| open(&path).ok()) {
            Some(library) => Ok(library),
            None => open(&pinned()?),
        }
    }
}

/// The version in the name of a libclang file, or 0 if it has none.
fn version_of(path: &Path) -> Option<u32> {
    let rest = path.file_name()?.to_str()?.strip_prefix("libclang")?;
    let is_library = rest.contains(".so") || rest.ends_with(".dll") || rest.ends_with(".dylib");
    if !is_library || rest.starts_with("-cpp") || !rest.starts_with(['-', '.']) {
        return None;
    }
    let mut numbers = rest.split(|c: char| !c.is_ascii_digit());
    Some(numbers.find_map(|number| number.parse().ok()).unwrap_or(0))
}

fn newest_in(place: &Path, depth: usize) -> Option<PathBuf> {
    let entries = WalkDir::new(place).max_depth(depth).into_iter().flatten();
    let paths = entries.map(walkdir::DirEntry::into_path);
    paths
        .filter_map(|path| Some((version_of(&path)?, path)))
        .max()
        .map(|(_, path)| path)
}

fn installed() -> impl Iterator<Item = PathBuf> {
    let numbered = KNOWN_VERSIONS.rev().flat_map(|version| {
        [
            format!("/usr/lib/{ARCH}-linux-gnu/libclang-{version}.so.1"),
            format!("/usr/lib/llvm-{version}/lib/libclang.so.1"),
            format!("/usr/lib64/libclang.so.{version}"),
            format!("/usr/lib64/libclang.so.{version}.1"),
            format!("/usr/lib/libclang.so.{version}.1"),
            format!("/opt/homebrew/opt/llvm@{version}/lib/libclang.dylib"),
        ]
    });
    let others = [
        "/usr/local/lib/libclang.so",
        "/usr/lib64/libclang.so",
        "/usr/lib/libclang.so",
        r"C:\Program Files\LLVM\bin\libclang.dll",
    ];
    let paths = numbered.map(PathBuf::from).chain(others.map(PathBuf::from));
    paths.filter(|path| path.is_absolute() && path.is_file())
}

fn pinned() -> Result<PathBuf> {
    let unavailable = || Error::new(ErrorKind::Tool, "no libclang is installed", REMEDY);
    let for_host = PINNED
        .iter()
        .find(|(os, arch, _)| (*os, *arch) == (OS, ARCH));
    let pin = for_host.and_then(|(.., sha256)| {
        Some(Pin {
            package: "libclang".parse().ok()?,
            version: PINNED_VERSION.parse().ok()?,
            sha256: sha256.parse().ok()?,
        })
    });
    let (pin, cache) = (pin.ok_or_else(unavailable)?, Cache::locate()?);
    let folder = cache.folder(&pin, Part::HostTool);
    if !folder.is_dir() {
        let root = cache.root().display();
        progress!("no libclang is installed: installing {PINNED_VERSION} through pip into {root}");
    }
    let fetched = cache.fetch([&pin], Part::HostTool);
    fetched.map_err(|cause| unavailable().with_detail(cause.what()))?;
    newest_in(&folder, 8).ok_or_else(unavailable)
}

#[cfg(all(test, target_os = "linux", target_arch = "x86_64"))]
mod tests {
    use std::{env, fs};

    use super::*;

    /// The program would take an installed libclang first, so this asks for the pinned one itself.
    #[test]
    fn a_cached_libclang_that_is_cut_short_is_asked_of_pip_again() {
        // The cache and pip are set by variables, so the test runs again in a process of its own.
        const IS_CHILD: &str = "CUSPAN_TEST_CHILD";
        if env::var_os(IS_CHILD).is_some() {
            return eprintln!("{}", pinned().unwrap_err());
        }
        let cache = tempfile::tempdir().unwrap();
        let (.., sha256) = PINNED.iter().find(|it| (it.0, it.1) == (OS, ARCH)).unwrap();
        let folder = cache
            .path()
            .join(format!("tools/libclang-{PINNED_VERSION}-{sha256}"));
        let program = env::current_exe().unwrap();
        fs::create_dir_all(&folder).unwrap();
        fs::write(
            folder.join("libclang.so"),
            &fs::read(&program).unwrap()[..1 << 20],
        )
        .unwrap();

        let output = test_support::child::this_test()
            .arg("--nocapture")
            .env(IS_CHILD, "1")
            .env("CUSPAN_CACHE_DIR", cache.path())
            .env("PIP_CONFIG_FILE", "/dev/null")
            .env("PIP_NO_INDEX", "1")
            .env("PIP_FIND_LINKS", cache.path())
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        for words in ["can't be used, and is fetched again", "libclang==18.1.1"] {
            assert!(said.contains(words), "{said}");
        }
    }
}
