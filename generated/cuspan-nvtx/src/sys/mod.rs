// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=4c63e48b098b18dd7daca3b8995f658f887281957a49c764ab752d9d7d2ec44e
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Every function, type and constant of NVTX, under its C name.
//!
//! A function takes its C arguments and returns its C result. With no tool attached it does nothing.
//!
//! # Safety
//!
//! Nothing is checked: the caller of a function here must meet all that the C function requires.

pub use crate::functions::*;
pub use crate::types::*;
