// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=cde8daf3d15ed064670612201863f9241466580c3781c9247a21b1c0f3686e44
// Made by `cuspan-codegen regen` from cuTENSOR 2.0.2, 2.3.1, 2.9.0.

//! The C functions, by API group.

mod general;
mod variables;

pub use self::general::*;
pub use self::variables::*;
