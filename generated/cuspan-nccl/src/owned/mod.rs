// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=08eb6775b111f770ee7eab21ab8635fb398bcafd272982e0d7ccb0dfa4c3e445
// Made by `cuspan-codegen regen` from NCCL 2.21.5, 2.26.5, 2.27.7, 2.28.9, 2.32.7.

//! Types that own the handles of NCCL: each frees its handle when it is dropped, and has the
//! functions that take it as methods.
//!
//! `as_raw`, `into_raw` and `from_raw` lead to the wrappers and back.

mod comm;

pub use self::comm::Comm;
