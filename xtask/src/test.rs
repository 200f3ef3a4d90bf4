//! `cargo xtask test`: set-up, then every test that needs no GPU.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use cuspan_codegen::config::Pin;
use cuspan_codegen::extract::Libclang;
use cuspan_codegen::fetch::{Cache, Part};
use cuspan_codegen::project::Project;
use cuspan_codegen::spec::Release;
use cuspan_codegen::{Error, ErrorKind, Result};

use crate::shell::{cargo, myself, root, run, samples_runner};
use crate::wheels;

/// Programs that the tests run, and what for.
const TOOLS: [(&str, &str); 5] = [
    ("gcc", "the referee and the fake libraries"),
    ("g++", "the referee"),
    ("nm", "reading the real libraries' exports"),
    ("python3", "reading NVIDIA's Python bindings"),
    (
        "micromamba",
        "NVIDIA's drivers, zlib, SQLite, and Rust for other platforms, from conda-forge",
    ),
];

/// The samples run on the oldest release, and on the one as of which names are settled.
fn sampled(project: &Project) -> impl Iterator<Item = Release> {
    let oldest = project.releases.releases.keys().next().copied();
    oldest.into_iter().chain([project.releases.project.settled])
}

pub fn test(arguments: &[OsString]) -> Result<()> {
    for (tool, purpose) in TOOLS {
        if Command::new(tool).arg("--version").output().is_err() {
            let what = format!("the tests can't run without {tool}, which is for {purpose}");
            return Err(Error::new(
                ErrorKind::Tool,
                what,
                format!("install {tool}, and put it on PATH"),
            ));
        }
    }
    let project = Project::open(root())?;
    let libclang = Libclang::get()?;
    let test = || {
        let mut command = cargo("test");
        command
            .env("LIBCLANG_PATH", libclang.path())
            .arg("--workspace");
        command
    };
    // Downloads wait for the network, so the tests are built meanwhile.
    std::thread::scope(|scope| {
        let built = scope.spawn(|| run(test().arg("--no-run")));
        let cache = Cache::locate()?;
        cache.fetch(real_libraries(&project), Part::Libraries)?;
        cache.fetch(headers(&project), Part::Headers)?;
        built
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })?;
    run(test().args(arguments))?;
    if !arguments.is_empty() {
        return Ok(());
    }
    for release in sampled(&project) {
        eprintln!("samples that need no GPU, on the libraries of {release}:");
        run(samples_runner()?
            .args(["--no-gpu", "--require-all"])
            .envs(library_variables(&project, release)?))?;
    }
    // The other releases of the large libraries are proved by the weekly workflow.
    run(myself()?.args(["check", "--from-headers", "--cached"]))
}

/// The wheels whose libraries the tests load: all, but of the large ones only a few.
fn real_libraries(project: &Project) -> Vec<&Pin> {
    let mut pins = Vec::new();
    for library in project
        .libraries
        .values()
        .filter(|it| wheels::has_library_in_wheel(it))
    {
        let releases = wheels::tested_releases(project, library);
        pins.extend(
            releases
                .iter()
                .filter_map(|(_, release)| release.own_pin(&library.config.headers)),
        );
    }
    pins
}

/// The wheels whose headers the tests read.
fn headers(project: &Project) -> Vec<&Pin> {
    let mut pins = Vec::new();
    for library in project.libraries.values() {
        for (_, release) in wheels::tested_releases(project, library) {
            pins.extend(release.pins(&library.config.headers));
        }
    }
    pins
}

/// The variables that point the samples that need no GPU at the libraries of `release`.
pub fn library_variables(project: &Project, release: Release) -> Result<Vec<(String, PathBuf)>> {
    let mut variables = Vec::new();
    for name in ["nvrtc", "nvjitlink", "nvfatbin", "nvvm", "curand"] {
        let file = wheels::library_file(project, name, release)?;
        variables.push((wheels::variable(name), file));
    }
    Ok(variables)
}
