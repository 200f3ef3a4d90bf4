//! Advice for PTX that the driver has refused as too new.

use crate::bind::Loader;
use crate::identify::loaded;
use crate::profile::Tool;
use crate::search::{Library, driver};
use std::fmt;

/// Writes a line that names the driver's release, and each loaded compiler that is newer. `loader` is
/// the driver's, or that of a library that runs on it. Nothing is loaded.
pub fn fmt_newer_ptx(f: &mut fmt::Formatter<'_>, loader: &Loader) -> fmt::Result {
    let driver = match loader.profile.driver {
        Some(profile) => driver::release_in_process(profile),
        None => loader.loaded().and_then(Library::release),
    };
    f.write_str("\nThe PTX is of a newer release than the driver")?;
    if let Some(driver) = driver {
        write!(f, ", which is of CUDA {driver}")?;
        for library in loaded::all() {
            match (library.profile.tool, library.release) {
                (Tool::Compiler, Some(release)) if release > driver => {
                    let (title, path) = (library.profile.title, library.path.display());
                    write!(f, "; {title} at {path} is of CUDA {release}")?;
                }
                _ => {}
            }
        }
    }
    f.write_str(
        ". Load a cubin instead, make the PTX with the driver's release, or update the driver.",
    )
}
