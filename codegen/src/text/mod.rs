//! Reading and writing text that people see.

mod english;
mod escape;
mod file;
mod suggest;

pub use english::counted;
pub(crate) use english::in_a_sentence;
pub use escape::markdown;
pub(crate) use escape::{has_whole_code, markdown_with_code};
pub use file::{normalize, read, slashed};
pub(crate) use file::{read_bytes, read_lossy, read_optional};
pub(crate) use suggest::similar;
