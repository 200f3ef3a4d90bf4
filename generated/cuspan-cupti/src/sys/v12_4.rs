// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=82338043920edf08faca3233b2ca5cc907fe2be63865b3e1c3da37a294c1900d
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Items with several forms, in the form that CUDA 12.4 first had.

#![allow(clippy::missing_safety_doc)]

pub use crate::forms::v12_4::*;
