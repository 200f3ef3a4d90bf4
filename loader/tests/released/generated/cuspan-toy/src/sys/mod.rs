// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=c1ca7a83e6eddda90ede3a88f9864afce79541829050ab3f5fa60ad8eb51aa59
// Made by `cuspan-codegen regen` from Toy 12.4, 12.8, 13.0.

//! Every function, type and constant of the toy, under its C name.
//!
//! A function takes its C arguments and returns its C result, or [`Unavailable`] if the library
//! or the function is not there. It never panics.
//!
//! # Safety
//!
//! Nothing is checked: the caller of a function here must meet all that the C function requires.

pub mod v12_4;
pub mod v13_0;

pub use cuspan_loader::Unavailable;
pub use crate::functions::*;
pub use crate::types::*;
