// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=7dfb18241b2e92e9aa070f1710e6f95803c99f38013e15121c0dd787eaeb8a89
// Made by `cuspan-codegen regen` from NCCL 2.21.5, 2.26.5, 2.27.7, 2.28.9, 2.32.7.

//! The wrappers, by API group.

mod general;

pub use self::general::*;
