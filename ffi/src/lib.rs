#![doc = include_str!("../README.md")]

mod bits;
mod print;

pub use bits::{get_bits, set_bits};
pub use print::{ShownAsText, ShownAsUuid, fmt_enum, fmt_flags, fmt_struct, name_of};
