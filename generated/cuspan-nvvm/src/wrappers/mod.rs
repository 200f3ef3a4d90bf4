// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=eacfad50adae9f3ba9c1d369e70acc90c0498bd3af6770359f6baaabf4cc89b3
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The wrappers, by API group.

mod compilation;
mod error;
mod query;

pub use self::compilation::*;
pub use self::error::*;
pub use self::query::*;
