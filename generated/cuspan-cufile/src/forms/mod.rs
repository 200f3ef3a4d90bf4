// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=e4aeed3a06e0394fd1579f14d3f2d61dd43d08ed2ae7ac83fbf932fa47941a43
// Made by `cuspan-codegen regen` from CUDA 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Types and constants that have several forms.

pub mod v13_0;
pub mod v13_4;
