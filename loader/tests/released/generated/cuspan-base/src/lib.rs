// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=8f6062bca3b8c877a50b53ee328189a035047ba3180cf4eb159e64bc18fc63a5
// Made by `cuspan-codegen regen` from Toy 12.4, 12.8, 13.0.

//! Bindings to a made-up driver.
//!
//! Made from the headers of Toy 12.4, 12.8 and 13.0.
//! It builds without them, and loads the library at the first call. A missing library or
//! function is an error, never a panic.
//!
//! - `sys` has every function, type and constant under its C name.
//! - `loader` says which library was found. `CUSPAN_BASE_LIBRARY` names a file to use.

#![allow(non_camel_case_types, non_snake_case, non_upper_case_globals)]
#![allow(clippy::approx_constant, clippy::too_many_arguments, clippy::type_complexity)]
#![allow(

    clippy::field_reassign_with_default,
    clippy::unnecessary_cast,
    rustdoc::bare_urls
)]
mod functions;
mod library;
pub mod loader;
mod symbols;
pub mod sys;
mod types;

pub use cuspan_loader::{Unavailable, UnavailableKind, text_of};
pub use self::types::*;
