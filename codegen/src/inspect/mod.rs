//! The tools that only read what the generator made. No stage imports anything from here.

pub(crate) mod abi;
mod rust;
