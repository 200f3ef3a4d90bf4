//! Generates Rust bindings that run on many releases of a C library, from its headers.
//!
//! The product is the program `cuspan-codegen`. Its stages are reachable from here for the
//! project's own tasks and tests; they are hidden, and no part of the stable interface.

// An item that is `pub` without need would hide from the lint for dead code.
#![warn(unreachable_pub)]

/// Prints a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
macro_rules! progress {
    ($($format:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stderr(), $($format)*);
    }};
}

mod abi;
mod checked;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod config;
mod edit;
mod error;
#[doc(hidden)]
pub mod extract;
#[doc(hidden)]
pub mod fetch;
mod generate;
mod limits;
#[doc(hidden)]
pub mod lower;
#[doc(hidden)]
pub mod merge;
mod migrate;
mod min_release;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod names;
#[doc(hidden)]
pub mod pipeline;
mod render;
mod report;
#[doc(hidden)]
pub mod seal;
#[doc(hidden)]
pub mod spec;
#[doc(hidden)]
pub mod text;
mod tree;

#[doc(hidden)]
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

#[doc(hidden)]
pub use error::{Error, ErrorKind, Location, Result};
