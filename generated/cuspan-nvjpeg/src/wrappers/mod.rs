// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=78e46e267e320d5d1335d218df13ad2a8937f2df89919d6cf23afdfd7edb62fd
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The wrappers, by API group.

mod general;

pub use self::general::*;
