//! A sandbox folder with fake libraries, and a child process to load them in.

pub use cuspan_loader::raw::*;
pub use cuspan_loader::{LoadErrorKind, Source, UnavailableKind};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};
use test_support::{cc, child};

pub const V12_4: Release = Release::new(12, 4);
pub const V12_9: Release = Release::new(12, 9);
pub const V13_0: Release = Release::new(13, 0);
pub const V13_1: Release = Release::new(13, 1);

pub const WHEEL_12: &str = "venv/lib/python3.12/site-packages/nvidia/fake/lib";
pub const WHEEL_13: &str = "venv/lib/python3.12/site-packages/nvidia/cu13/lib";

pub const PROBES: &[VersionProbe] = &[VersionProbe::new(Style::Number(c"version"))];

/// A toolkit library that has a file name for each major.
pub const fn toolkit(title: &'static str, variable: &'static str) -> Profile {
    const NAMES: &[FileName] = &[
        FileName::new("libfake.so.13").major(13),
        FileName::new("libfake.so.12").major(12),
    ];
    Profile::new(title, variable, "CUDA", V12_4, V13_1)
        .kind(Kind::Toolkit)
        .linux(NAMES)
        .wheel_folder("fake/lib")
        .include_dirs(&["../include", "../../fake/include", "../missing"])
        .lookup(c"look_up")
        .stub_status(34)
        .per_thread_streams()
        .probes(PROBES)
        .driver(&DRIVER)
}

pub const TOOLKIT: Profile = toolkit("the fake", "FAKE_LIBRARY");

pub static DRIVER: Profile = Profile::new("the driver", "FAKE_DRIVER", "CUDA", V12_4, V13_1)
    .kind(Kind::Driver)
    .linux(&[FileName::new("libfakedriver.so.1")])
    .stub_status(34)
    .per_thread_streams()
    .probes(PROBES);

pub static FAKE: Loader = Loader::with_profile(&TOOLKIT);

/// A new loader, as another generated crate would have.
pub fn loader(profile: Profile) -> &'static Loader {
    Box::leak(Box::new(Loader::with_profile(&profile)))
}

/// A test whose first block prepares a sandbox, and whose second runs in a new process there.
macro_rules! isolated {
    ($name:ident, |$sandbox:ident| $prepare:block, $check:block) => {
        #[test]
        fn $name() {
            if std::env::var_os("IN_SANDBOX").is_some() {
                return $check;
            }
            let mut $sandbox = Sandbox::new(concat!(module_path!(), "::", stringify!($name)));
            $prepare
            $sandbox.run();
        }
    };
}

pub struct Sandbox {
    root: PathBuf,
    child: Command,
}

impl Sandbox {
    pub fn new(test: &str) -> Self {
        let test = test.split_once("::").unwrap().1;
        let folder = format!("{}-{}", test.replace("::", "-"), std::process::id());
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(folder);
        fs::create_dir_all(&root).unwrap();
        let root = root.canonicalize().unwrap();
        let mut child = child::test_named(test);
        child.current_dir(&root).env_clear().env("IN_SANDBOX", "1");
        Self { root, child }
    }

    /// Sets a variable. `$` in the value stands for the sandbox.
    pub fn set(&mut self, variable: &str, value: &str) -> &mut Self {
        self.child
            .env(variable, value.replace('$', self.root.to_str().unwrap()));
        self
    }

    pub fn write(&mut self, file: &str, content: &str) -> &mut Self {
        let file = self.root.join(file);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, content).unwrap();
        self
    }

    /// Makes a symbolic link. `target` is a path in the sandbox.
    pub fn link(&mut self, link: &str, target: &str) -> &mut Self {
        let link = self.root.join(link);
        fs::create_dir_all(link.parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(self.root.join(target), link).unwrap();
        self
    }

    /// The absolute form of a path in the sandbox.
    pub fn path(&self, path: &str) -> PathBuf {
        self.root.join(path)
    }

    /// Compiles a library whose soname is its file's name.
    pub fn compile(&mut self, file: &str, source: &str) -> &mut Self {
        let soname = format!("-Wl,-soname,{}", file.rsplit('/').next().unwrap());
        cc::compile(source, &self.path(file), &["-w", &soname]);
        self
    }

    /// Compiles a library that only tells its version.
    pub fn fake(&mut self, file: &str, number: u32) -> &mut Self {
        self.compile(file, &version(number))
    }

    pub fn run(mut self) {
        child::assert_passes(&mut self.child);
        fs::remove_dir_all(self.root).unwrap();
    }
}

pub fn version(number: u32) -> String {
    format!("int version(int *v) {{ *v = {number}; return 0; }}\n")
}

/// A path in the sandbox, which is the child's working folder.
pub fn here(path: &str) -> PathBuf {
    env::current_dir().unwrap().join(path)
}

pub fn is_mapped(name: &str) -> bool {
    fs::read_to_string("/proc/self/maps")
        .unwrap()
        .contains(name)
}

#[track_caller]
pub fn assert_says(error: impl std::error::Error, words: &str) {
    assert!(error.to_string().contains(words), "{error}");
    assert_eq!(format!("{error:?}"), error.to_string());
}
