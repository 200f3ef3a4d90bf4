// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=7a1ba529b85f6c400df34af0885102ef868c2027955b3f30036214ac28c50aa7
// Made by `cuspan-codegen regen` from NCCL 2.21.5, 2.26.5, 2.27.7, 2.28.9, 2.32.7.

//! Every function, type and constant of NCCL, under its C name.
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
