//! The tools that only read what the generator made. No stage imports anything from here.

pub mod abi;
pub mod min_release;
pub mod report;
mod rust;
