//! Small conversions that users of several libraries need.

use std::borrow::Cow;
use std::ffi::{c_char, c_void};
use std::marker::PhantomData;

/// A borrowed argument of a kernel. A slice of these is the `void **` that a launch takes.
///
/// [`kernel_args!`](crate::kernel_args) makes an array of them.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct KernelArg<'a>(*const c_void, PhantomData<&'a ()>);

impl<'a> KernelArg<'a> {
    /// Borrows a value for a launch to copy. Its layout must be that of the kernel's parameter.
    #[inline]
    pub const fn new<T: Copy>(value: &'a T) -> Self {
        Self(std::ptr::from_ref(value).cast(), PhantomData)
    }
}

/// Makes an array of [`KernelArg`], borrowing each argument.
///
/// An argument that is itself a reference, such as `&x`, text or a slice, gives a warning: the kernel
/// would get a host address. Where that is meant, pass a raw pointer.
///
/// ```
/// let (scale, count) = (2.0f32, 1024u32);
/// let arguments = cuspan_loader::kernel_args![scale, count];
/// assert_eq!(arguments.len(), 2);
/// ```
#[macro_export]
macro_rules! kernel_args {
    () => {
        [] as [$crate::KernelArg<'static>; 0]
    };
    ($($argument:expr),+ $(,)?) => {
        [$(match &$argument {
            value => {
                // Never called, so that the macro works in a constant too.
                let _ = || $crate::call::kernel::Argument(value).pass();
                $crate::KernelArg::new(value)
            }
        }),+]
    };
}

/// The text in a C character array, up to its first NUL or its end. Bytes that aren't UTF-8 become
/// U+FFFD.
///
/// ```
/// let name = [72, 50, 48, 48, 0, 0];
/// assert_eq!(cuspan_loader::text_of(&name), "H200");
/// ```
#[inline]
pub fn text_of(characters: &[c_char]) -> Cow<'_, str> {
    let length = characters
        .iter()
        .position(|&c| c == 0)
        .unwrap_or(characters.len());
    // SAFETY: `c_char` is a byte, and `length` is within the slice.
    String::from_utf8_lossy(unsafe {
        std::slice::from_raw_parts(characters.as_ptr().cast(), length)
    })
}
