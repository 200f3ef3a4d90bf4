//! A second file beside a library, which exports some of its functions.
//!
//! cuSOLVER keeps its functions for several GPUs in one of about 100 MB. It is opened for the first
//! of them that is asked for. No other folder is searched, since the file tells no version, and so
//! only its place says that it is of the library's release.

use crate::error::Failure;
use crate::os::Handle;
use crate::paths::{is_file, resolved};
use crate::profile::FileName;
use crate::symbol::Symbol;
use crate::{Library, LoadError, LoadErrorKind, log};

/// The facts of a library's second file.
pub struct Annex {
    prefix: &'static str,
    names: &'static [FileName],
    /// A pointer, so that only programs with such a library carry the code.
    pub(crate) file_of: fn(&Self, &Symbol, &Library) -> Result<Handle, LoadError>,
}

impl Annex {
    /// The file of the functions whose names start with `prefix`. It has no name yet.
    #[inline]
    pub const fn new(prefix: &'static str) -> Self {
        Self {
            prefix,
            names: &[],
            file_of,
        }
    }

    /// Its names on Linux. The first that fits the library's major is used.
    #[inline]
    pub const fn linux(mut self, names: &'static [FileName]) -> Self {
        if !cfg!(windows) {
            self.names = names;
        }
        self
    }

    /// The same on Windows.
    #[inline]
    pub const fn windows(mut self, names: &'static [FileName]) -> Self {
        if cfg!(windows) {
            self.names = names;
        }
        self
    }
}

/// The file that exports `symbol`: the annex, or the library itself.
#[inline]
fn file_of(annex: &Annex, symbol: &Symbol, library: &Library) -> Result<Handle, LoadError> {
    if !symbol.name().starts_with(annex.prefix) {
        return Ok(library.handle);
    }
    let title = symbol.loader.profile.title;
    open(annex, title, library).map_err(|reason| {
        let path = library.path.display();
        let message = format!("it is in a second file of {title}, beside {path}, and {reason}");
        symbol
            .loader
            .keep(Failure::new(LoadErrorKind::NotFound, message))
    })
}

/// The system loader answers a repeated request with the same handle, so none is kept here.
#[inline]
fn open(annex: &Annex, title: &str, library: &Library) -> Result<Handle, String> {
    let fits = |file: &&FileName| file.major.is_none() || file.major == library.major;
    let Some(FileName { name, .. }) = annex.names.iter().find(fits) else {
        return Err("these bindings know no such file for its release and this system".into());
    };
    // The library may be a link. Its own build is then beside the target.
    let places = [&resolved(&library.path), &library.path].map(|it| it.with_file_name(name));
    let Some(file) = places.iter().find(|it| is_file(it)) else {
        return Err(format!("{name} is not there. Install all of {title}"));
    };
    if let Some(handle) = Handle::loaded(file) {
        return Ok(handle);
    }
    let handle = Handle::open(file).map_err(|reason| format!("{name} doesn't load: {reason}"))?;
    log::step(title, file, format_args!("loaded"));
    Ok(handle)
}
