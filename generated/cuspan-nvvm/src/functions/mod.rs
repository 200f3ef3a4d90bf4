// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=c063bedf48ebefb2038b4fe75944fb2d701365949994e334bb278f6baca4fa68
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The C functions, by API group.

mod compilation;
mod error;
mod query;

pub use self::compilation::*;
pub use self::error::*;
pub use self::query::*;
