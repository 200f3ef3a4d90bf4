// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=55461f8a4d5ff7ed4b9b981b4c2c163f1d6e2b76c2bb0e9915eb40aa3b45e288
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The types that several CUDA libraries share, for the cuspan crates.
//!
//! Each library's crate re-exports those that it uses, so a value from one goes into another
//! as it is. A program need not depend on this crate.
//!
//! ```no_run
//! fn main() -> Result<(), std::convert::Infallible> {
//!     let handle = cuspan_types::CUarray::NULL;
//!     assert!(handle.is_null());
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
mod types;

pub use self::types::*;

/// Definitions name each other as they do in a library's crate.
#[allow(unused_imports)]
mod sys {
    pub(crate) use crate::*;
}
