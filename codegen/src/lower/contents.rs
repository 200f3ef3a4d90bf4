//! What a crate holds, for the tools that read the results.

use crate::model::{Api, Place};
use crate::spec::Name;

/// What one library's crate holds.
pub struct CrateContents {
    pub api: Api,
    pub wrappers: Vec<WrapperName>,
    /// The functions without a wrapper, and why.
    pub left_to_sys: Vec<(Name, String)>,
}

/// A wrapper, and the function in `sys` that it calls.
#[derive(Clone, Debug)]
pub struct WrapperName {
    pub name: String,
    pub function: Name,
    /// The place of both. `None` for a portable call at the root, which takes whichever form the
    /// library has.
    pub place: Option<Place>,
}
