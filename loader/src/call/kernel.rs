//! Lets `kernel_args!` warn of an argument that is a reference.

use std::ops::Deref;

/// An argument of a kernel. Its `pass` is the deprecated one for a reference, and for any other
/// type that of [`Value`].
pub struct Argument<'a, T>(pub &'a T);

/// What an [`Argument`] falls back to.
pub struct Value;

impl<T: ?Sized> Argument<'_, &T> {
    /// Does nothing but warn.
    #[deprecated(
        note = "this kernel argument is a reference, so the kernel would get a host address. \
                `kernel_args!` borrows each argument itself: write `x` for `&x`, and pass text or \
                a slice as a device pointer and a length"
    )]
    #[inline]
    pub fn pass(&self) {}
}

impl Value {
    /// Does nothing.
    #[inline]
    pub fn pass(&self) {}
}

impl<T> Deref for Argument<'_, T> {
    type Target = Value;

    #[inline]
    fn deref(&self) -> &Value {
        &Value
    }
}
