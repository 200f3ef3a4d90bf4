// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=1c99bf6545c93d4984f1955ed6af524251dae0fe451d69b6ca9b63e4e79dd427
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The C functions, by API group.

mod creation;
mod error;

pub use self::creation::*;
pub use self::error::*;
