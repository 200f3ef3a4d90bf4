// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=bf05dbf1ffe59de5fb4982abce3b6a5afbbf642c9a31f036ea4460b2aa1e25b0
// Made by `cuspan-codegen regen` from Toy 12.4, 12.8, 13.0.

//! Finds the base, and says what it provides.
//!
//! Nothing is loaded before the first call. `CUSPAN_BASE_LIBRARY` names a file to use instead of searching.

use std::path::Path;
use cuspan_loader::raw::{self, Symbol};
use crate::library::LIBRARY;
use crate::symbols;
pub use cuspan_loader::{
    FunctionInfo, Library, LoadError, LoadErrorKind, Release, Source, Version,
};

pub use cuspan_loader::SettingError;
pub use cuspan_loader::{per_thread_default_stream, set_per_thread_default_stream};

/// The library's path and version, and how it was found. Loads it if need be.
#[inline]
pub fn library() -> Result<&'static Library, LoadError> {
    LIBRARY.library()
}

/// Uses the file at `path`, and searches nowhere. It fails if another file is loaded already.
///
/// # Safety
///
/// Loading a file runs its code. It must be the base, or stand in for it faithfully.
#[inline]
pub unsafe fn load_from(path: impl AsRef<Path>) -> Result<&'static Library, LoadError> {
    unsafe { LIBRARY.load_from(path.as_ref()) }
}

/// Whether the function of this C name, plain or suffixed, can be called in some form.
#[inline]
pub fn is_available(name: &str) -> bool {
    raw::is_available(TABLE, &ALIASES, name)
}

/// Every function, by name, with its address or why it has none.
#[inline]
pub fn functions() -> Vec<FunctionInfo> {
    raw::functions(TABLE)
}

static TABLE: &[&Symbol] = &[
    &symbols::baseLookUp,
    &symbols::baseStream,
    &symbols::baseVersion,
];

static ALIASES: [(&str, &str); 0] = [];
