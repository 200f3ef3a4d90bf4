//! The errors that any layer may make.

mod argument;
mod load;
mod unavailable;

pub use argument::{BadArgument, BadArgumentKind};
pub(crate) use load::Failure;
pub use load::{LoadError, LoadErrorKind};
pub use unavailable::UnavailableKind;

/// Makes a type an error whose `Debug` is its `Display`, so that `unwrap` and `main` print advice.
macro_rules! readable_error {
    ($name:ty) => {
        impl std::error::Error for $name {}

        impl std::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }
    };
}
pub(crate) use readable_error;
