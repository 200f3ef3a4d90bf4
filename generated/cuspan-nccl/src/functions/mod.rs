// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=f5eab31475778db340de5722028a6c75ffae2b40f05b36400a2996d00c0f3ead
// Made by `cuspan-codegen regen` from NCCL 2.21.5, 2.26.5, 2.27.7, 2.28.9, 2.32.7.

//! The C functions, by API group.

mod general;

pub use self::general::*;
