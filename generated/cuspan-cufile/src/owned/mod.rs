// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=f39a16cd13cc98ba98c78904423ebc47df283295a32352bfbb7cf8b6f71e896c
// Made by `cuspan-codegen regen` from CUDA 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Types that own the handles of cuFile: each frees its handle when it is dropped, and has the
//! functions that take it as methods.
//!
//! `as_raw`, `into_raw` and `from_raw` lead to the wrappers and back.

mod batch;
mod file;

pub use self::batch::Batch;
pub use self::file::File;
