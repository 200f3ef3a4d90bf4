// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=d1994a6014ba4aa1960a5dbd3b783770fd6f9b13fbcee762a4ee49eb34299d92
// Made by `cuspan-codegen regen` from cuTENSOR 2.0.2, 2.3.1, 2.9.0.

//! cuTENSOR, for every release from 2.0 on.
//!
//! Made from the headers of cuTENSOR 2.0, 2.3 and 2.9.
//! It builds without them, and loads the library at the first call. A missing library or
//! function is an error, never a panic.
//!
//! - The root has the types, the constants, and wrappers that return `Result`.
//! - `owned` has handles that free themselves, and their methods, most of them safe.
//! - `sys` has every function, type and constant under its C name.
//! - `loader` says which library was found. `CUSPAN_CUTENSOR_LIBRARY` names a file to use.
//!
//! [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
//!
//! ```no_run
//! fn main() -> Result<(), cuspan_cutensor::Error> {
//!     println!("cuTENSOR {}", cuspan_cutensor::get_version()?);
//!     let variable = cuspan_cutensor::sys::CUTENSOR_COMPUTE_DESC_32F()?;
//!     // SAFETY: The library exports this variable, and never changes it.
//!     println!("the descriptor for single precision is {:?}", unsafe { *variable });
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
