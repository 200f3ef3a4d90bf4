// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=004c9d52e1ad30f29652337c3134107a099c6923b7f0c5ba11784db13f1843a2
// Made by `cuspan-codegen regen` from cuTENSOR 2.0.2, 2.3.1, 2.9.0.

//! The wrappers, by API group.

mod general;

pub use self::general::*;
