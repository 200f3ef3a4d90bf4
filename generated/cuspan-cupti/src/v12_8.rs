// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=2190f8e39d18e8db20e7b68c0bd33ffc78c00272d685600564ea8ef1cead57c6
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Items with several forms, in the form that CUDA 12.8 first had.

pub use crate::forms::v12_8::*;
