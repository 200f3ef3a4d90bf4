// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=ce460628abc0d13a04a1a92d7e156d812f5be698f809898be421cb961a3d0eb0
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Items with several forms, in the form that CUDA 13.0 first had.

#![allow(clippy::missing_safety_doc)]

pub use crate::forms::v13_0::*;
