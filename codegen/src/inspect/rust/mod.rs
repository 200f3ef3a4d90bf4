//! Reads Rust source and resolves its names, for both `abi` and `min_release`.

pub mod scopes;
pub mod source;
