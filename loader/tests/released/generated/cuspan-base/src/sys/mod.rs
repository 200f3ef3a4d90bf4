// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=af57cbdea1b209794ff78ae693c7429be36523580941882920bac1f5ec45bdcd
// Made by `cuspan-codegen regen` from Toy 12.4, 12.8, 13.0.

//! Every function, type and constant of the base, under its C name.
//!
//! A function takes its C arguments and returns its C result, or [`Unavailable`] if the library
//! or the function is not there. It never panics.
//!
//! # Safety
//!
//! Nothing is checked: the caller of a function here must meet all that the C function requires.

pub use cuspan_loader::Unavailable;
pub use crate::functions::*;
pub use crate::types::*;
