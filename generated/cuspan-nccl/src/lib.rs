// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=2202b075d03bf0ab4a9712e1a64652c4dc801a1533967828041ce34e14a951f0
// Made by `cuspan-codegen regen` from NCCL 2.21.5, 2.26.5, 2.27.7, 2.28.9, 2.32.7.

//! NCCL, for every release from 2.21 on, with CUDA 12 or 13.
//!
//! Made from the headers of NCCL 2.21, 2.26, 2.27, 2.28 and 2.32.
//! It builds without them, and loads the library at the first call. A missing library or
//! function is an error, never a panic.
//!
//! - The root has the types, the constants, and wrappers that return `Result`.
//! - `owned` has handles that free themselves, and their methods, most of them safe.
//! - `sys` has every function, type and constant under its C name.
//! - `loader` says which library was found. `CUSPAN_NCCL_LIBRARY` names a file to use.
//!
//! [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
//!
//! ```no_run
//! fn main() -> Result<(), cuspan_nccl::Error> {
//!     println!("NCCL {}", cuspan_nccl::get_version()?);
//!     Ok(())
//! }
//! ```

#![allow(deprecated, non_camel_case_types, non_snake_case, non_upper_case_globals)]
#![allow(unused_imports, reason = "all files of one kind have the same imports")]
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
pub mod owned;
mod symbols;
pub mod sys;
mod types;
mod wrappers;

pub use cuspan_loader::{Unavailable, UnavailableKind, text_of};
pub use self::error::{Error, ErrorKind};
pub use self::types::*;
pub use self::wrappers::*;
