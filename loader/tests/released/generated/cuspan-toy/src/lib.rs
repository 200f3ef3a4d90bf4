// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=c492b4aa72e8c5c19c9df1f1f2953c47d5f5022395da4f844971e3c2dd3bb9ec
// Made by `cuspan-codegen regen` from Toy 12.4, 12.8, 13.0.

//! Bindings to a made-up toolkit library.
//!
//! Made from the headers of Toy 12.4, 12.8 and 13.0.
//! It builds without them, and loads the library at the first call. A missing library or
//! function is an error, never a panic.
//!
//! - The root has the types, the constants, and wrappers that return `Result`.
//! - `sys` has every function, type and constant under its C name.
//! - `loader` says which library was found. `CUSPAN_TOY_LIBRARY` names a file to use.
//! - An item that differs between releases has each form in a module such as `v12_4`.

#![allow(non_camel_case_types, non_snake_case, non_upper_case_globals)]
#![allow(clippy::approx_constant, clippy::too_many_arguments, clippy::type_complexity)]
#![allow(

    clippy::field_reassign_with_default,
    clippy::unnecessary_cast,
    rustdoc::bare_urls
)]
mod error;
mod functions;
mod library;
pub mod loader;
mod symbols;
pub mod sys;
mod types;
pub mod v12_4;
pub mod v13_0;
mod wrappers;

pub use cuspan_loader::{Unavailable, UnavailableKind, text_of};
pub use self::error::{Error, ErrorKind};
pub use self::types::*;
pub use self::wrappers::*;
