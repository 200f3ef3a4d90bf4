// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=7fe88ad8998f544fd0d25170f38f1a87d9ecc04947e764af98656b5979e6b67a
// Made by `cuspan-codegen regen` from Toy 12.4, 12.8, 13.0.

//! Types and constants.

mod enums;

pub use self::enums::*;
