// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=ba39c4b615b4afc408d110e69223ea7f33a74c5e2eb4c4e05c91e09627b1fc58
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Types that own the handles of cuBLAS: each frees its handle when it is dropped, and has the
//! functions that take it as methods.
//!
//! `as_raw`, `into_raw` and `from_raw` lead to the wrappers and back.

mod handle;

pub use self::handle::Handle;
