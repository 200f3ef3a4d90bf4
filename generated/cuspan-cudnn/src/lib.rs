// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=2edc1272f44719b7a084876e0d7eec93f669b48b3693156b4e49d1c40b9a1bc9
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! cuDNN, for every release from 9.1 on.
//!
//! Made from the headers of cuDNN 9.1, 9.10, 9.19 and 9.29.
//! It builds without them, and loads the library at the first call. A missing library or
//! function is an error, never a panic.
//!
//! - The root has the types, the constants, and wrappers that return `Result`.
//! - `owned` has handles that free themselves, and their methods, most of them safe. It needs the feature `owned`.
//! - `sys` has every function, type and constant under its C name.
//! - `loader` says which library was found. `CUSPAN_CUDNN_LIBRARY` names a file to use.
//!
//! [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
//!
//! ```no_run
//! fn main() -> Result<(), cuspan_cudnn::Error> {
//!     println!("cuDNN {}", cuspan_cudnn::get_version()?);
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

#[cfg(feature = "owned")]
pub mod owned;
mod symbols;
pub mod sys;
mod types;
mod wrappers;

pub use cuspan_loader::{Unavailable, UnavailableKind, text_of};
pub use self::error::{Error, ErrorKind};
pub use self::types::*;
pub use self::wrappers::*;
