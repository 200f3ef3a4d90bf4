//! Where the libraries in NVIDIA's wheels are.

use std::path::PathBuf;

use cuspan_codegen::config::Kind;
use cuspan_codegen::config::project::{Library, Project};
use cuspan_codegen::fetch::{Cache, Part};
use cuspan_codegen::spec::Release;
use cuspan_codegen::{Error, ErrorKind, Result};

/// Whether a wheel holds the library itself. Other libraries come with the driver or a profiler.
pub fn has_library_in_wheel(library: &Library) -> bool {
    let kind = library.config.loading.kind;
    !matches!(
        kind,
        Kind::Plain | Kind::Driver | Kind::WithDriver | Kind::Injected
    )
}

/// The real library `name` in the wheel of `release`, which is fetched if need be.
pub fn library_file(project: &Project, name: &str, release: Release) -> Result<PathBuf> {
    let missing = || {
        let what = format!("no wheel of release {release} holds the library {name}");
        let remedy = "correct its pin in releases.toml, or its file names in library.toml";
        Error::new(ErrorKind::Failed, what, remedy)
    };
    let library = project.library(name)?;
    let config = &library.config;
    let wheels = project.series_of(library).releases.get(&release);
    let pin = wheels.and_then(|it| it.own_pin(&config.headers));
    let pin = pin.ok_or_else(missing)?;
    let cache = Cache::locate()?;
    cache.fetch([pin], Part::Libraries)?;

    let names = &config.loading.linux;
    let files = walkdir::WalkDir::new(cache.folder(pin, Part::Libraries));
    for file in files.into_iter().flatten() {
        if names.iter().any(|it| file.file_name() == &*it.name) {
            return Ok(file.into_path());
        }
    }
    Err(missing())
}

/// The variable that names the file of the library `name`.
pub fn variable(name: &str) -> String {
    format!("CUSPAN_{}_LIBRARY", name.to_uppercase())
}
