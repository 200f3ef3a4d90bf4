// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=43f527156466fcaaf2d71ae66da8c8218f48de1353e2c4364671fc1d39df94a7
// Made by `cuspan-codegen regen` from Toy 12.4, 12.8, 13.0.

//! Finds the toy, and says what it provides.
//!
//! Nothing is loaded before the first call. `CUSPAN_TOY_LIBRARY` names a file to use instead of searching.

use std::path::{Path, PathBuf};
use cuspan_loader::raw::{self, Symbol};
use crate::library::LIBRARY;
use crate::symbols;
pub use cuspan_loader::{
    FunctionInfo, Library, LoadError, LoadErrorKind, Release, Source, Version,
};

pub use cuspan_loader::SettingError;
pub use cuspan_loader::set_cuda_major;

/// The library's path and version, and how it was found. Loads it if need be.
#[inline]
pub fn library() -> Result<&'static Library, LoadError> {
    LIBRARY.library()
}

/// Uses the file at `path`, and searches nowhere. It fails if another file is loaded already.
///
/// # Safety
///
/// Loading a file runs its code. It must be the toy, or stand in for it faithfully.
#[inline]
pub unsafe fn load_from(path: impl AsRef<Path>) -> Result<&'static Library, LoadError> {
    unsafe { LIBRARY.load_from(path.as_ref()) }
}

/// The folders of headers that are installed with the loaded library.
#[inline]
pub fn include_dirs() -> Result<Vec<PathBuf>, LoadError> {
    LIBRARY.include_dirs()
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
    &symbols::toyDescribe,
    &symbols::toyDot,
    &symbols::toyJoin,
    &symbols::toyList,
    &symbols::toyMeasure,
    &symbols::toyMove,
    &symbols::toyName,
    &symbols::toyNew,
    &symbols::toyOld,
    &symbols::toyRead,
    &symbols::toySquares,
    &symbols::toySum,
    &symbols::toyVersion,
    &symbols::v12_4_toyWiden,
    &symbols::v13_0_toyWiden,
];

static ALIASES: [(&str, &str); 0] = [];
