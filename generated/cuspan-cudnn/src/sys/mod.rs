// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=3adce372de9b551f92b8b47c268867ce8778b67c0db302631685f52ea4a22101
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! Every function, type and constant of cuDNN, under its C name.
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
