// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=869723e694f42bc0a2d91d8c51fe7ff6b7ebbb2e1c2870832b7ec926a612f2de
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The wrappers, by API group.

mod linking;

pub use self::linking::*;
