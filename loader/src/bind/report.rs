//! The text of `cuspan::report`.

use super::FunctionInfo;
use crate::error::LoadError;
use crate::profile::Kind;
use crate::search::Library;
use crate::settings::per_thread_default_stream;

/// A library's name, and its crate's `loader::library` and `loader::functions`.
pub type Subject = (
    &'static str,
    fn() -> Result<&'static Library, LoadError>,
    fn() -> Vec<FunctionInfo>,
);

/// Describes each library. `verbose` adds why each absent function is absent.
#[inline]
pub fn report(libraries: &[Subject], verbose: bool) -> String {
    let mut text = String::new();
    for (name, library, functions) in libraries {
        let section = match library() {
            Ok(library) => describe(library, &functions(), verbose),
            Err(error) => error.to_string(),
        };
        text += &format!("{name}: {}\n", section.replace('\n', "\n  "));
    }
    if let Some(limit) = crate::os::variable("CUSPAN_MAX_RELEASE") {
        text += &format!("CUSPAN_MAX_RELEASE: {}\n", limit.to_string_lossy());
    }
    let stream = match per_thread_default_stream() {
        Ok(per_thread) => per_thread.to_string(),
        Err(error) => error.to_string(),
    };
    text + &format!("per-thread default stream: {stream}\n")
}

#[inline]
fn describe(library: &Library, functions: &[FunctionInfo], verbose: bool) -> String {
    let absent = Vec::from_iter(functions.iter().filter_map(|it| it.address().err()));
    let cuda = match (library.kind, library.cuda_major()) {
        (Kind::Addon, Some(major)) => format!("built for CUDA {major}"),
        (Kind::Addon, None) => "built for an unknown CUDA".to_owned(),
        _ => format!("CUDA release {}", or_unknown(library.release())),
    };
    let mut text = format!(
        "{}\nfound by {}\nversion {}, {cuda}\n{} of {} functions",
        library.path().display(),
        library.found_by(),
        or_unknown(library.version()),
        functions.len() - absent.len(),
        functions.len()
    );
    if verbose {
        for why in absent {
            text += &format!("\n  {why}");
        }
    }
    text
}

fn or_unknown(value: Option<impl ToString>) -> String {
    value.map_or("unknown".into(), |value| value.to_string())
}
