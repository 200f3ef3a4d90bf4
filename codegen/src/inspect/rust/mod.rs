//! Reads Rust source and resolves its names, for both `abi` and `min_release`.

pub(super) mod scopes;
pub(super) mod source;
