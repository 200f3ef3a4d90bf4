// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=7446145ca128455ee768c1f33868b802dd28dc75df9c4f7c0a2cd8eaffe1e2a1
// Made by `cuspan-codegen regen` from Toy 12.4, 12.8, 13.0.

//! The C functions, by API group.

mod general;

pub use self::general::*;
