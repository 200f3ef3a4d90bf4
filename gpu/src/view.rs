//! Borrowed ranges of any kind of memory.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Bound, RangeBounds};

use cuspan_driver::CUdeviceptr;

use crate::ledger::{EntryId, Hold};
use crate::{Access, Device, Error, Result};

/// CUDA aligns every allocation to this.
const ALIGNMENT: usize = 256;

/// Which kind of memory a span is in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Place {
    Device,
    /// Device memory that any kernel of a module may write, though no launch names it.
    Global,
    Managed,
    Pinned,
}

/// A range of an allocation, without its type or lifetime. Its size in bytes fits an `isize`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    pub address: CUdeviceptr,
    /// In elements.
    pub len: usize,
    pub id: EntryId,
    /// The ordinal of the device that allocated it.
    pub device: u32,
    pub place: Place,
}

impl Span {
    #[inline]
    pub fn new(
        device: &Device,
        place: Place,
        address: CUdeviceptr,
        len: usize,
        hold: &Hold,
    ) -> Self {
        Self {
            address,
            len,
            id: hold.id(),
            device: device.ordinal() as u32,
            place,
        }
    }

    /// The caller chooses the lifetime, which must be that of a borrow of the memory's owner.
    #[inline]
    pub fn access<'a>(&self, writes: bool) -> Access<'a> {
        // Launches count as reads of their module, so only a write is ordered with them.
        let mut access = Access::new(self.id, writes || self.place == Place::Global);
        access.crosses_devices = self.place == Place::Pinned;
        access.is_shared_with_host = matches!(self.place, Place::Pinned | Place::Managed);
        access
    }

    fn slice(self, start: Bound<&usize>, end: Bound<&usize>, element: usize) -> Result<Self> {
        // Wide enough for one past `usize::MAX`.
        let start = match start {
            Bound::Included(&index) => index as u128,
            Bound::Excluded(&index) => index as u128 + 1,
            Bound::Unbounded => 0,
        };
        let end = match end {
            Bound::Included(&index) => index as u128 + 1,
            Bound::Excluded(&index) => index as u128,
            Bound::Unbounded => self.len as u128,
        };
        if start > end || end > self.len as u128 {
            return Err(Error::invalid(format!(
                "{start}..{end} is not a range within {} elements",
                self.len
            )));
        }
        Ok(Self {
            address: self.address + (start as usize * element) as CUdeviceptr,
            len: (end - start) as usize,
            ..self
        })
    }

    pub fn describe(&self, f: &mut fmt::Formatter<'_>, name: &str) -> fmt::Result {
        write!(f, "{name}({} elements at {:#x})", self.len, self.address)
    }
}

/// The size in bytes of a new allocation of `len` elements.
#[inline]
pub(crate) fn size_of_allocation<T>(len: usize) -> Result<usize> {
    match len.checked_mul(size_of::<T>()) {
        Some(bytes) if bytes <= isize::MAX as usize && align_of::<T>() <= ALIGNMENT => Ok(bytes),
        _ => Err(impossible_allocation(len, size_of::<T>(), align_of::<T>())),
    }
}

#[cold]
fn impossible_allocation(len: usize, size: usize, alignment: usize) -> Error {
    Error::invalid(if alignment > ALIGNMENT {
        format!("the elements need an alignment of {alignment}, and CUDA gives {ALIGNMENT}")
    } else {
        format!("the size of {len} elements of {size} bytes overflows")
    })
}

/// Elements that work may read: all or part of a buffer, or of any other kind of memory.
///
/// A method that takes `impl Into<View>` takes `&buffer` as well as `buffer.slice(..)?`. Order is
/// kept by allocation, so work that writes one part waits for earlier work on any other part.
///
/// ```no_run
/// # let stream = cuspan_gpu::Device::open(0)?.stream()?;
/// let numbers = stream.upload(&[1, 2, 3, 4])?;
/// assert_eq!(stream.download(numbers.slice(1..3)?)?, [2, 3]);
/// # Ok::<(), cuspan_gpu::Error>(())
/// ```
pub struct View<'a, T> {
    pub(crate) span: Span,
    borrow: PhantomData<&'a [T]>,
}

/// Elements that work may write. A method that takes `impl Into<ViewMut>` takes `&mut buffer` too.
pub struct ViewMut<'a, T> {
    pub(crate) span: Span,
    borrow: PhantomData<&'a mut [T]>,
}

impl<'a, T> View<'a, T> {
    #[inline]
    pub(crate) fn new(span: Span) -> Self {
        let borrow = PhantomData;
        Self { span, borrow }
    }

    /// How many elements it has.
    pub fn len(&self) -> usize {
        self.span.len
    }

    /// Whether it has no elements.
    pub fn is_empty(&self) -> bool {
        self.span.len == 0
    }

    /// A part of it. A range that is not within it is an error.
    pub fn slice(&self, range: impl RangeBounds<usize>) -> Result<View<'a, T>> {
        let (start, end) = (range.start_bound(), range.end_bound());
        Ok(Self::new(self.span.slice(start, end, size_of::<T>())?))
    }

    /// The address of the first element.
    pub fn as_raw(&self) -> CUdeviceptr {
        self.span.address
    }

    /// Tells [`Stream::enqueue`](crate::Stream::enqueue) that work reads this.
    pub fn reads(&self) -> Access<'a> {
        self.span.access(false)
    }
}

impl<'a, T> ViewMut<'a, T> {
    #[inline]
    pub(crate) fn new(span: Span) -> Self {
        let borrow = PhantomData;
        Self { span, borrow }
    }

    /// The elements before `index`, and those from it on.
    pub fn split_at(self, index: usize) -> Result<(Self, Self)> {
        let whole = self.view();
        let (before, after) = (whole.slice(..index)?, whole.slice(index..)?);
        Ok((Self::new(before.span), Self::new(after.span)))
    }

    /// Tells [`Stream::enqueue`](crate::Stream::enqueue) that work writes this, and may read it.
    pub fn writes(&mut self) -> Access<'_> {
        self.span.access(true)
    }
}

impl<T> Clone for View<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for View<'_, T> {}

impl<'a, T> From<&View<'a, T>> for View<'a, T> {
    fn from(view: &Self) -> Self {
        *view
    }
}

impl<T> fmt::Debug for View<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.span.describe(f, "View")
    }
}

writable_memory!(ViewMut<'_, T>);

#[cfg(test)]
mod tests {
    use super::*;

    fn ten_words() -> View<'static, u32> {
        View::new(Span {
            address: 0x1000,
            len: 10,
            id: EntryId::default(),
            device: 0,
            place: Place::Device,
        })
    }

    #[test]
    fn a_slice_counts_in_elements() {
        let extent = |view: View<'_, u32>| (view.as_raw(), view.len());
        let part = ten_words().slice(2..=5).unwrap();
        assert_eq!(extent(part), (0x1008, 4));
        assert_eq!(extent(part.slice(1..).unwrap()), (0x100c, 3));
        assert_eq!(extent(ten_words().slice(10..).unwrap()), (0x1028, 0));
    }

    #[test]
    fn a_range_outside_the_view_is_an_error() {
        let view = ten_words();
        let error = view.slice(4..11).unwrap_err();
        assert_eq!(error.to_string(), "4..11 is not a range within 10 elements");
        assert!(view.slice(11..).is_err());
        assert!(view.slice(..=usize::MAX).is_err());
        assert!(
            view.slice((Bound::Included(3), Bound::Excluded(2)))
                .is_err()
        );
        assert!(
            view.slice((Bound::Excluded(usize::MAX), Bound::Unbounded))
                .is_err()
        );
    }

    #[test]
    fn the_halves_of_a_split_meet() {
        let whole = || ViewMut::<u32>::new(ten_words().span);
        let (before, after) = whole().split_at(3).unwrap();
        assert_eq!((before.as_raw(), before.len()), (0x1000, 3));
        assert_eq!((after.as_raw(), after.len()), (0x100c, 7));
        assert!(whole().split_at(11).is_err());
    }

    #[test]
    fn an_allocation_that_overflows_or_is_overaligned_is_an_error() {
        #[repr(align(512))]
        struct Wide;
        assert_eq!(size_of_allocation::<u64>(3).unwrap(), 24);
        assert_eq!(size_of_allocation::<()>(usize::MAX).unwrap(), 0);
        assert!(size_of_allocation::<u64>(usize::MAX / 4).is_err());
        assert!(size_of_allocation::<u8>(usize::MAX).is_err());
        assert!(size_of_allocation::<Wide>(1).is_err());
    }
}
