//! Opens a second file beside a library, which exports some of its functions.
//!
//! cuSOLVER keeps its functions for several GPUs in one of about 100 MB. It is opened for the first
//! of them that is asked for. No other folder is searched, since the file tells no version, and so
//! only its place says that it is of the library's release.

use super::Library;
use crate::error::{Failure, LoadErrorKind};
use crate::log;
use crate::os::Handle;
use crate::paths::resolved;
use crate::profile::{Annex, FileName, Profile};

/// The file that exports `function`: the annex, or the library itself.
pub(crate) fn file_of(
    profile: &Profile,
    library: &Library,
    function: &str,
) -> Result<Handle, Failure> {
    let Some(annex) = profile
        .its_annex()
        .filter(|it| function.starts_with(it.prefix))
    else {
        return Ok(library.handle);
    };
    let title = profile.title;
    open(annex, title, library).map_err(|reason| {
        let path = library.path.display();
        let message = format!("it is in a second file of {title}, beside {path}, and {reason}");
        Failure::new(LoadErrorKind::NotFound, message)
    })
}

/// The system loader answers a repeated request with the same handle, so none is kept here.
fn open(annex: &Annex, title: &str, library: &Library) -> Result<Handle, String> {
    let fits = |file: &&FileName| file.major.is_none() || file.major == library.major;
    let Some(FileName { name, .. }) = annex.names.iter().find(fits) else {
        return Err("these bindings know no such file for its release and this system".into());
    };
    // The library may be a link. Its own build is then beside the target.
    let places = [
        resolved(&library.path).with_file_name(name),
        library.path.with_file_name(name),
    ];
    let Some(file) = places.iter().find(|it| it.is_file()) else {
        return Err(format!("{name} is not there. Install all of {title}"));
    };
    if let Some(handle) = Handle::loaded(file) {
        return Ok(handle);
    }
    let handle = Handle::open(file).map_err(|reason| format!("{name} doesn't load: {reason}"))?;
    log::step(title, file, "loaded");
    Ok(handle)
}
