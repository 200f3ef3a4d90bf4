// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=8ae42c50222fbc29d37a3bbcac9c9c35de398b2e9525ff29d955a6ebee7db743
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Items with several forms, in the form that CUDA 12.5 first had.

#![allow(clippy::missing_safety_doc)]

pub use crate::forms::v12_5::*;
