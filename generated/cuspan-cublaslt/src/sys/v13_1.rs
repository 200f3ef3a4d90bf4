// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=f3ec943201ec1ff540b6183342ebb6698ae99d4d98f79c6dfc8d08f4e2ed3334
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Items with several forms, in the form that CUDA 13.1 first had.

#![allow(clippy::missing_safety_doc)]

pub use crate::forms::v13_1::*;
