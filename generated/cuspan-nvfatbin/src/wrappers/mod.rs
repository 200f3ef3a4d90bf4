// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=1cc439a94aa8c850e721510c5d3e39ff752c7fdfe190e408f6f1ceaeb3eafe7a
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The wrappers, by API group.

mod creation;
mod error;

pub use self::creation::*;
pub use self::error::*;
