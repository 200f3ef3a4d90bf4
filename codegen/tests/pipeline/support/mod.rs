//! A project in a temporary folder, and the program run in it.

mod wheels;

use std::collections::BTreeMap;
use std::fs;
use std::ops::Deref;
use std::path::Path;
use std::process::Command;

use cuspan_codegen::config::project::Project;
use cuspan_codegen::extract::{self, Libclang, Request};
use cuspan_codegen::model::Api;
use cuspan_codegen::pipeline::include_folders;
use cuspan_codegen::spec::{Release, ReleaseSpec};
use cuspan_codegen::{Error, merge, seal, text};
use test_support::ProjectFolder;
use walkdir::WalkDir;
pub use wheels::{digest, zip};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_cuspan-codegen");
pub const RELEASES: &str = "specs/releases.toml";
pub const LIBRARY: &str = "specs/demo/library.toml";
pub const LIB_RS: &str = "generated/cuspan-demo/src/lib.rs";
pub const LOCK_FILE: &str = ".cuspan-lock";
pub const MANIFEST: &str = "generated/cuspan-demo/Cargo.toml";

pub const PROJECT: &str = r#"schema = 2

[project]
product = "Demo"
version = "0.1.0"
settled = "9.0"
"#;

/// It ends in `[headers]`, so that a test can add keys to that table.
const DEMO: &str = r#"schema = 2

[library]
title = "Demo"
description = "A library for tests"

[loading]
linux = [{ name = "libdemo.so.1" }]

[headers]
include = ["demo.h"]
"#;

pub fn release(text: &str) -> Release {
    text.parse().unwrap()
}

/// Holds a project, with a cache and a folder of wheels beside it.
pub struct Sandbox(ProjectFolder);

impl Deref for Sandbox {
    type Target = ProjectFolder;

    fn deref(&self) -> &ProjectFolder {
        &self.0
    }
}

impl Sandbox {
    pub fn empty() -> Self {
        let sandbox = Self(ProjectFolder::empty());
        fs::create_dir(sandbox.beside("wheels")).unwrap();
        sandbox
    }

    /// A library `demo`, with the text of `demo.h` in each release.
    pub fn new(headers: &[(&str, &str)]) -> Self {
        let sandbox = Self::empty();
        sandbox.write(RELEASES, PROJECT);
        sandbox.write(LIBRARY, DEMO);
        for (release, header) in headers {
            sandbox.write(&format!("include/{release}/demo.h"), header);
            let table = format!("\n[release.\"{release}\"]\nupdate = \"{release}.1\"\n");
            sandbox.append(
                RELEASES,
                &format!("{table}include = [\"include/{release}\"]\n"),
            );
        }
        sandbox
    }

    /// Two small releases.
    pub fn small() -> Self {
        Self::new(&[
            ("1.0", "int demo_open(int flags);\n"),
            ("1.1", "int demo_open(int flags);\nint demo_close(void);\n"),
        ])
    }

    /// Adds to the end of `library.toml`.
    pub fn with(self, config: &str) -> Self {
        self.append(LIBRARY, &format!("{config}\n"));
        self
    }

    /// Adds a library like `demo`, whose header is `<name>.h`.
    pub fn add_library(&self, name: &str) {
        self.write(
            &format!("specs/{name}/library.toml"),
            DEMO.replace("demo", name),
        );
    }

    /// Accepts each proposal that has no warning, and generates.
    pub fn accepted(self) -> Self {
        self.run("roles accept --all").succeeds();
        self
    }

    /// Declares the TOML files to be of schema 1, so that `regen` upgrades them.
    pub fn of_schema_1(self) -> Self {
        for path in [RELEASES, LIBRARY] {
            self.replace(path, "schema = 2", "schema = 1");
        }
        self
    }

    pub fn generated(self) -> Self {
        self.run("regen").succeeds();
        self
    }

    /// Makes the seal of an edited file hold again.
    pub fn reseal(&self, path: &str) {
        let text = self.read(path);
        let digest = seal::sha256([seal::without_seal(&text)]);
        self.replace(path, seal::claimed_digest(&text).unwrap(), &digest);
    }

    /// The digest of each file in the project but the lock file, which any command may create.
    pub fn snapshot(&self) -> BTreeMap<String, String> {
        let root = self.path("");
        let entries = WalkDir::new(&root).into_iter().map(Result::unwrap);
        let pair = |path: &Path| {
            (
                text::slashed(path.strip_prefix(&root).unwrap()),
                digest(&fs::read(path).unwrap()),
            )
        };
        entries
            .filter(|entry| entry.file_type().is_file() && entry.file_name() != LOCK_FILE)
            .map(|entry| pair(entry.path()))
            .collect()
    }

    /// `program` in the project, with no index, cache or pip settings but the sandbox's.
    pub fn command_of(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.path(""))
            .env("LIBCLANG_PATH", Libclang::get().unwrap().path())
            .env("CUSPAN_CACHE_DIR", self.beside("cache"))
            .env(
                "PIP_CONFIG_FILE",
                if cfg!(windows) { "nul" } else { "/dev/null" },
            )
            .env("PIP_NO_INDEX", "1")
            .env("PIP_FIND_LINKS", self.beside("wheels"));
        command
    }

    /// The generator, with arguments that are separated by spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.command_of(PROGRAM);
        command.args(arguments.split_whitespace());
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments))
    }

    /// The command exits with 2, says each of `words` and a remedy, and changes nothing.
    #[track_caller]
    pub fn refuses(&self, arguments: &str, words: &[&str]) {
        self.refuses_to_run(&mut self.command(arguments), words);
    }

    #[track_caller]
    pub fn refuses_to_run(&self, command: &mut Command, words: &[&str]) {
        let before = self.snapshot();
        let run = Run::of(command).exits(2);
        assert_has(&run.stderr, words);
        assert_has(&run.stderr, &["help"]);
        assert_eq!(run.stdout, "");
        assert_eq!(self.snapshot(), before);
    }

    /// Parses each release of `demo` in this process.
    fn parse(&self) -> Result<(Project, Vec<ReleaseSpec>), Error> {
        let (project, libclang) = (Project::open(&self.path(""))?, Libclang::get()?);
        let (library, mut specs) = (&project.libraries["demo"], Vec::new());
        for (_, release) in project.releases_of(library) {
            let request = Request {
                libclang: &libclang,
                library,
                update: &release.update,
                folders: include_folders(&project, library, release)?,
                target: extract::TARGET,
            };
            specs.push(extract::extract(&request, release)?);
        }
        Ok((project, specs))
    }

    /// Makes `main.rs` a program called `program` that depends on the generated crates of
    /// `libraries`.
    pub fn write_manifest(&self, libraries: &[&str]) {
        let loader = Path::new(env!("CARGO_MANIFEST_DIR")).join("../loader");
        let ffi = loader.with_file_name("ffi");
        let dependency =
            |it| format!("dependencies.cuspan-{it}.path = \"generated/cuspan-{it}\"\n");
        let dependencies: String = libraries.iter().map(dependency).collect();
        let manifest = format!(
            r#"package = {{ name = "program", edition = "2024" }}
            bin = [{{ name = "program", path = "main.rs" }}]
            {dependencies}
            patch.crates-io.cuspan-ffi.path = {ffi:?}
            patch.crates-io.cuspan-loader.path = {loader:?}
            profile.dev = {{ debug = false, incremental = false }}
            [workspace]"#
        );
        self.write("Cargo.toml", manifest);
    }

    /// Runs cargo's `task` on the program of [`Self::write_manifest`].
    pub fn cargo(&self, task: &str, libraries: &[&str]) -> Run {
        self.write_manifest(libraries);
        let arguments = [task, "--quiet", "--offline", "--target-dir", "target"];
        Run::of(self.command_of(env!("CARGO")).args(arguments))
    }

    /// The oldest release of `demo`.
    pub fn spec(&self) -> ReleaseSpec {
        self.parse().unwrap().1.remove(0)
    }

    pub fn api(&self) -> Api {
        let (project, specs) = self.parse().unwrap();
        let merged = merge::merge(&specs).unwrap();
        let api = merge::resolve(&merged, &project.libraries["demo"], project.series());
        api.unwrap_or_else(|error| panic!("{error}"))
    }
}

pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8_lossy(&output.stderr).replace('\\', "/"),
        }
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{}{}", self.stdout, self.stderr);
        self
    }

    /// Gives what it printed.
    #[track_caller]
    pub fn succeeds(self) -> String {
        self.exits(0).stdout
    }

    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.succeeds()).unwrap()
    }
}

#[track_caller]
pub fn assert_has(text: &str, words: &[&str]) {
    for word in words {
        assert!(text.contains(word), "no {word:?} in:\n{text}");
    }
}

/// The path and text of the built-in template `name`.
pub fn template(name: &str) -> (String, String) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("templates");
    (
        format!("templates/{name}"),
        fs::read_to_string(folder.join(name)).unwrap(),
    )
}
