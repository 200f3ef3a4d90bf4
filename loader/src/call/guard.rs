//! Keeps a library of a release that the bindings don't know from writing past a wrapper's memory.
//!
//! A struct may grow under the same symbol: `CUfileStatsLevel1_t` goes from 512 to 624 bytes in
//! cuFile 1.19. Such a library is given a copy with padding after it, and what it wrote there
//! tells whether the struct has grown.

use super::{slice_ptr, slice_ptr_mut};
use crate::bind::Symbol;
use crate::error::Failure;
use crate::{LoadErrorKind, Unavailable};
use std::alloc::Layout;
use std::cell::Cell;
use std::ptr;

/// Each element may double, and then to grow by this many bytes.
const GROWTH: usize = 4096;

/// A struct that grows may also need a stricter alignment.
const ALIGNMENT: usize = 64;

/// Stands between one call and the memory that it is given.
///
/// Each pointer argument goes through one method, and the call's result through [`Self::finish`].
/// On a known release, all of them return what they are given.
///
/// It has no `Drop`, which would slow the build of every wrapper. Nothing can return early between
/// a call's arguments and its result.
pub struct Guard {
    symbol: &'static Symbol,
    /// Null, or the newest of a list of boxes.
    copies: Cell<*mut Padded>,
}

/// What the library does with an argument.
#[derive(Clone, Copy, PartialEq)]
enum Use {
    /// The padding is zero, as fields that a caller doesn't know of should be.
    Reads,
    /// Likewise, so zeros that are written there go unnoticed.
    Updates,
    /// The padding has a pattern, so zeros are noticed too.
    Writes,
}

/// The copy that the library gets in place of an argument.
struct Padded {
    original: *mut u8,
    /// The argument's size.
    size: usize,
    element_size: usize,
    usage: Use,
    /// The library's copy starts at `start`, and is followed by the padding.
    bytes: Vec<u8>,
    start: usize,
    /// How much of the padding is looked at. A long list's is mostly never touched, and so
    /// costs only addresses.
    watched: usize,
    earlier: *mut Padded,
}

impl Guard {
    /// A guard for calls of `symbol`.
    #[inline]
    pub const fn new(symbol: &'static Symbol) -> Self {
        Self {
            symbol,
            copies: Cell::new(ptr::null_mut()),
        }
    }

    /// A value that the library reads.
    ///
    /// # Safety
    ///
    /// `value` must be null, or valid for reads.
    #[inline]
    pub unsafe fn input<T>(&self, value: *const T) -> *const T {
        // SAFETY: The caller vouches for the pointer, and an input is never written back.
        unsafe { self.lend(value.cast_mut(), 1, Use::Reads) }
    }

    /// A value that the library reads and writes.
    ///
    /// # Safety
    ///
    /// `value` must be null, or valid for reads and writes until [`Self::finish`] returns.
    #[inline]
    pub unsafe fn inout<T>(&self, value: *mut T) -> *mut T {
        // SAFETY: The caller vouches for the pointer.
        unsafe { self.lend(value, 1, Use::Updates) }
    }

    /// A value that the library writes.
    ///
    /// # Safety
    ///
    /// As for [`Self::inout`].
    #[inline]
    pub unsafe fn output<T>(&self, value: *mut T) -> *mut T {
        // SAFETY: The caller vouches for the pointer.
        unsafe { self.lend(value, 1, Use::Writes) }
    }

    /// A list that the library reads. An empty one is null, here and below.
    #[inline]
    pub fn input_list<T>(&self, list: &[T]) -> *const T {
        // SAFETY: The slice is valid for reads, and an input is never written back.
        unsafe { self.lend(slice_ptr(list).cast_mut(), list.len(), Use::Reads) }
    }

    /// A list that the library reads and writes.
    ///
    /// # Safety
    ///
    /// Nothing else may use or free `list` until [`Self::finish`] returns.
    #[inline]
    pub unsafe fn inout_list<T>(&self, list: &mut [T]) -> *mut T {
        let count = list.len();
        // SAFETY: The slice has `count` elements, and the caller vouches that it lasts.
        unsafe { self.lend(slice_ptr_mut(list), count, Use::Updates) }
    }

    /// A list that the library writes.
    ///
    /// # Safety
    ///
    /// As for [`Self::inout_list`].
    #[inline]
    pub unsafe fn output_list<T>(&self, list: &mut [T]) -> *mut T {
        let count = list.len();
        // SAFETY: The slice has `count` elements, and the caller vouches that it lasts.
        unsafe { self.lend(slice_ptr_mut(list), count, Use::Writes) }
    }

    /// Bytes that the library writes without being told how many there are.
    ///
    /// # Safety
    ///
    /// As for [`Self::inout_list`].
    #[inline]
    pub unsafe fn buffer(&self, bytes: &mut [u8]) -> *mut u8 {
        let whole = Layout::for_value(bytes);
        if self.symbol.loader.is_known_release() {
            return bytes.as_mut_ptr();
        }
        // SAFETY: The slice is one element of that layout, and the caller vouches that it lasts.
        unsafe { self.make_copy(bytes.as_mut_ptr(), whole, 1, Use::Writes) }
    }

    /// The call's `result`, with what the library wrote put in its place. If it wrote past any
    /// argument, it is an error instead, and no guarded argument has changed.
    #[inline]
    pub fn finish<R>(&self, result: Result<R, Unavailable>) -> Result<R, Unavailable> {
        if !self.copies.get().is_null() {
            if let Some(overrun) = self.take_back() {
                return Err(overrun);
            }
        }
        result
    }

    /// # Safety
    ///
    /// As for [`Self::make_copy`].
    #[inline]
    unsafe fn lend<T>(&self, first: *mut T, count: usize, usage: Use) -> *mut T {
        if self.symbol.loader.is_known_release() {
            return first;
        }
        // SAFETY: The caller vouches for the pointer.
        unsafe { self.make_copy(first.cast(), Layout::new::<T>(), count, usage) }.cast()
    }

    /// # Safety
    ///
    /// `original` must be null, or valid for reads of `count` elements. Unless the library only
    /// reads it, it must be valid for writes too, until [`Self::finish`] returns.
    #[cold]
    #[inline]
    unsafe fn make_copy(
        &self,
        original: *mut u8,
        element: Layout,
        count: usize,
        usage: Use,
    ) -> *mut u8 {
        // A library that fails to load is guarded too: another thread may yet load one.
        if self.symbol.loader.loads_known_release() || original.is_null() {
            return original;
        }
        let size = element.size() * count;
        let widest = 2 * element.size() + GROWTH;
        let (total, alignment) = (widest.saturating_mul(count), element.align().max(ALIGNMENT));
        let mut bytes = vec![0u8; total.saturating_add(alignment)];
        let start = bytes.as_ptr().addr().wrapping_neg() % alignment;
        // A list with a longer stride has a whole element within two strides of any place.
        let watched = (total - size).min(2 * widest);
        if usage == Use::Writes {
            for (index, byte) in bytes[start + size..][..watched].iter_mut().enumerate() {
                *byte = pattern(index);
            }
        }
        let padded = Box::into_raw(Box::new(Padded {
            original,
            size,
            element_size: element.size(),
            usage,
            bytes,
            start,
            watched,
            earlier: self.copies.get(),
        }));
        self.copies.set(padded);
        // SAFETY: The box was just made, and has more than `size` bytes after `start`. The caller
        // vouches for as many at `original`.
        unsafe {
            let copy = (*padded).bytes.as_mut_ptr().add(start);
            copy.copy_from_nonoverlapping(original, size);
            copy
        }
    }

    /// Frees the copies, and copies them back unless one was overrun.
    #[cold]
    #[inline]
    fn take_back(&self) -> Option<Unavailable> {
        let mut overrun = None;
        let mut next = self.copies.get();
        // SAFETY: Each link is null or a box that this guard owns.
        while let Some(padded) = unsafe { next.as_ref() } {
            if padded.is_overrun() {
                overrun = Some(self.overrun(padded));
            }
            next = padded.earlier;
        }
        while !self.copies.get().is_null() {
            // SAFETY: The box is this guard's, and leaves the list here.
            let padded = unsafe { Box::from_raw(self.copies.get()) };
            self.copies.set(padded.earlier);
            if overrun.is_none() && padded.usage != Use::Reads {
                // SAFETY: Both have `size` bytes, and whoever lent `original` vouched for it.
                unsafe {
                    let copy = padded.bytes.as_ptr().add(padded.start);
                    padded.original.copy_from_nonoverlapping(copy, padded.size);
                }
            }
        }
        overrun
    }

    #[inline]
    fn overrun(&self, padded: &Padded) -> Unavailable {
        let loader = self.symbol.loader;
        let profile = &loader.profile;
        let mut message = format!(
            "it was called, and wrote past a value of {} bytes, which must be larger in this \
             release. No harm was done to memory, and its outputs were dropped. Use bindings that \
             have read the release: these know {} {} to {}",
            padded.element_size, profile.product, profile.oldest, profile.newest
        );
        if let Some(library) = loader.loaded() {
            message += &format!("; {} at {} ", profile.title, library.path.display());
            message += &match (library.identity.version, library.identity.release) {
                (Some(version), _) => format!("is version {version}"),
                (None, Some(release)) => format!("is {release} or later"),
                (None, None) => "doesn't tell its release".into(),
            };
        }
        let mut failure = Failure::new(LoadErrorKind::Unsupported, message);
        failure.of_call = Some(crate::UnavailableKind::Unverified);
        Unavailable {
            symbol: self.symbol,
            load_error: Some(loader.keep(failure)),
        }
    }
}

impl Padded {
    #[inline]
    fn is_overrun(&self) -> bool {
        let padding = &self.bytes[self.start + self.size..][..self.watched];
        // Without an early exit, these loops take many bytes at a step.
        let changes = match self.usage {
            Use::Reads => 0,
            Use::Updates => padding.iter().fold(0, |all, byte| all | byte),
            Use::Writes => {
                let bytes = padding.iter().enumerate();
                bytes.fold(0, |all, (index, byte)| all | (byte ^ pattern(index)))
            }
        };
        changes != 0
    }
}

/// No byte is zero or like its neighbours, so a fill with any one value shows.
#[inline]
fn pattern(index: usize) -> u8 {
    index as u8 | 0x80
}
