// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=ee05ade2191204a2b28e6544b99a7c83a7b8e167dfdb828865b19c92174c60bd
// Made by `cuspan-codegen regen` from cuTENSOR 2.0.2, 2.3.1, 2.9.0.

//! Every function, type and constant of cuTENSOR, under its C name.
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
