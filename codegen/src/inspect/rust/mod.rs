//! Reads Rust source and resolves its names, for `abi`.

pub(super) mod scopes;
pub(super) mod source;
