//! Memory for an attribute that C passes as `void *`.

use super::{Name, bad, zeroed_vec};
use crate::{BadArgument, BadArgumentKind};
use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::ptr;

/// A value, and zeros after it.
///
/// `cuMemPoolGetAttribute` is told no size. If a later release takes an attribute for a larger type,
/// it reads zeros, and what it writes does no harm.
#[repr(C, align(16))]
pub struct AttributeRoom<T> {
    value: MaybeUninit<T>,
    padding: MaybeUninit<[u8; 256]>,
}

impl<T: Copy> AttributeRoom<T> {
    /// A value and padding that are all zeros.
    #[inline]
    pub const fn zeroed() -> Self {
        Self {
            value: MaybeUninit::zeroed(),
            padding: MaybeUninit::zeroed(),
        }
    }

    /// A pointer to the value, which is good for the zeros after it too.
    #[inline]
    pub fn as_mut_ptr(&mut self) -> *mut c_void {
        ptr::from_mut(self).cast()
    }

    /// Puts `value` in, and points to it.
    #[inline]
    pub fn write(&mut self, value: T) -> *mut c_void {
        self.value.write(value);
        self.as_mut_ptr()
    }

    /// What the library wrote.
    ///
    /// # Safety
    ///
    /// Any bytes must be valid for `T`.
    #[inline]
    pub unsafe fn value(&self) -> T {
        // SAFETY: The bytes began as zeros, and the caller vouches for whatever they are now.
        unsafe { self.value.assume_init() }
    }
}

/// An attribute that is a list. `fill` takes memory and its size, and returns the list's size, all
/// in bytes. It is first given no memory.
///
/// # Safety
///
/// Any bytes must be valid for `T`, which must have a size.
#[inline]
pub unsafe fn attribute_list<T: Copy, E>(
    fill: impl Fn(*mut c_void, usize) -> Result<usize, E>,
) -> Result<Vec<T>, E> {
    let count = fill(ptr::null_mut(), 0)? / size_of::<T>();
    // SAFETY: The caller vouches that zeros are valid.
    let mut list = unsafe { zeroed_vec::<T>(count) };
    if count > 0 {
        let written = fill(list.as_mut_ptr().cast(), size_of_val(&*list))?;
        list.truncate(written / size_of::<T>());
    }
    Ok(list)
}

/// An enum's `value` as the integer that an attribute holds it in.
#[inline]
pub fn narrowed<T: TryInto<U>, U>(function: Name, value: T) -> Result<U, BadArgument> {
    match value.try_into() {
        Ok(value) => Ok(value),
        Err(_) => bad(function, "value", BadArgumentKind::OutOfRange),
    }
}
