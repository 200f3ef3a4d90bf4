//! The `[conventions]` table: habits of one vendor's headers, which other C libraries don't share.

use serde::Deserialize;

use super::{Pattern, Word};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Conventions {
    /// Typedefs of a 64-bit unsigned integer that name device memory or an object: `CUdeviceptr`.
    pub addresses: Vec<Pattern>,
    /// Those of `addresses` that are only numbers: `cuuint64_t`.
    pub not_addresses: Vec<Pattern>,
    /// Typedefs that are handles though C makes them a number or a plain pointer: `cufftHandle`.
    pub handles: Vec<Pattern>,
    /// Further words that say that a function gives its results through pointers: `occupancy`.
    pub output_words: Vec<Word>,
    /// Each release exports a function under a name that ends in that release, and keeps the names
    /// of the releases before it: `__nvJitLinkCreate_12_4`.
    pub symbols_end_in_release: bool,
}
