//! This checkout, as the generator sees it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use cuspan_codegen::config::ReleaseConfig;
use cuspan_codegen::fetch::{Cache, Part};
use cuspan_codegen::merge;
use cuspan_codegen::model::Api;
use cuspan_codegen::pipeline::{Specs, include_folders};
use cuspan_codegen::project::{Library, Project};
use cuspan_codegen::spec::{MergedSpec, Release};

use crate::wheels;
pub use crate::wheels::variable;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// Shows the generator's errors as it prints them.
#[track_caller]
pub fn ok<T>(result: cuspan_codegen::Result<T>) -> T {
    result.unwrap_or_else(|error| panic!("{error}"))
}

pub static PROJECT: LazyLock<Project> = LazyLock::new(|| ok(Project::open(root())));

/// One library, with its merged spec and its API.
pub struct Subject {
    pub library: &'static Library,
    pub spec: MergedSpec,
    pub api: Api,
}

pub static SUBJECTS: LazyLock<Vec<Subject>> = LazyLock::new(|| {
    let subject = |spec: MergedSpec| {
        let library = &PROJECT.libraries[&spec.library];
        let api = ok(merge::resolve(&spec, library, PROJECT.series_of(library)));
        Subject { library, spec, api }
    };
    ok(Specs::committed(&PROJECT))
        .merged
        .into_iter()
        .map(subject)
        .collect()
});

/// Every library, or those that `CUSPAN_TEST_LIBS` lists, for the tests that take long over each.
pub fn chosen_subjects() -> Vec<&'static Subject> {
    match std::env::var("CUSPAN_TEST_LIBS") {
        Ok(names) => names.split(',').map(subject).collect(),
        Err(_) => SUBJECTS.iter().collect(),
    }
}

pub fn subject(name: &str) -> &'static Subject {
    SUBJECTS
        .iter()
        .find(|subject| subject.name() == name)
        .unwrap()
}

pub fn release(text: &str) -> Release {
    text.parse().unwrap()
}

impl Subject {
    pub fn name(&self) -> &str {
        &self.library.name
    }

    pub fn tested_releases(&self) -> Vec<(Release, &'static ReleaseConfig)> {
        wheels::tested_releases(&PROJECT, self.library)
    }

    pub fn include_folders(&self, release: &ReleaseConfig) -> Vec<PathBuf> {
        ok(ok(Cache::locate()).fetch(release.pins(&self.library.config.headers), Part::Headers));
        ok(include_folders(&PROJECT, self.library, release))
    }
}

/// The real library in the wheel of `release`.
pub fn library_file(name: &str, release: Release) -> PathBuf {
    ok(wheels::library_file(&PROJECT, name, release))
}

/// An `LD_LIBRARY_PATH` with what that library needs from other wheels. pip would install them side
/// by side, and the cache keeps each apart.
pub fn dependency_path(name: &str, release: Release) -> OsString {
    let needed: &[&str] = match name {
        "cusolver" => &["cublas", "cusparse", "nvjitlink"],
        "cusparse" => &["nvjitlink"],
        "cutensor" => &["cublaslt"],
        _ => &[],
    };
    // The oldest release of each library is for CUDA 12, and the newest for 13.
    let is_oldest = subject(name).tested_releases()[0].0 == release;
    let folders = needed.iter().map(|other| {
        let tested = subject(other).tested_releases();
        let (release, _) = tested[if is_oldest { 0 } else { tested.len() - 1 }];
        library_file(other, release).parent().unwrap().to_owned()
    });
    std::env::join_paths(folders).unwrap()
}
