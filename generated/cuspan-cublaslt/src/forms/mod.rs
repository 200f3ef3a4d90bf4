// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=14b4badd4185680b8aaf00f54445dd04b66d51ec9f32571ae53f2938f30cf156
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Types and constants that have several forms.

pub mod v12_4;
pub mod v13_1;
