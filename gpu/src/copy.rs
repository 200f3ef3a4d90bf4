//! Copies between all kinds of memory.

use std::ffi::c_void;

use cuspan_driver::{self as cu, CUdeviceptr, CUstream};

use crate::ledger::ledger;
use crate::view::{Place, Span};
use crate::{Access, Error, ErrorKind, Pod, Result, Stream, View, ViewMut};

/// How often the driver must fail to tell whether a copy has ended, before it counts as stopped.
const ATTEMPTS: usize = 8;

/// One end of a copy. A slice counts as pinned, since the driver's calls for both are the same.
#[derive(Clone, Copy)]
struct End {
    address: CUdeviceptr,
    place: Place,
}

impl End {
    fn of_span(span: &Span) -> Self {
        let Span { address, place, .. } = *span;
        Self { address, place }
    }

    fn of_slice(start: *const u8) -> Self {
        Self {
            address: start as CUdeviceptr,
            place: Place::Pinned,
        }
    }
}

impl Stream {
    /// Copies `source` to `target`, which must be as long, without waiting.
    ///
    /// Each may be any kind of memory. Between two devices, the stream must be on one of them.
    pub fn copy<'a, T: Pod>(
        &self,
        source: impl Into<View<'a, T>>,
        target: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        self.copy_span(&source.into().span, &target.into().span, size_of::<T>())
    }

    /// Sets each byte of `target` to zero.
    pub fn zero<'a, T: Pod>(&self, target: impl Into<ViewMut<'a, T>>) -> Result<()> {
        self.zero_span(&target.into().span, size_of::<T>())
    }

    /// Copies a slice to `target`, which must be as long.
    ///
    /// The slice is only borrowed, so this waits for the copy, and thus for the stream's earlier
    /// work. [`Self::copy`] from [`Pinned`](crate::Pinned) memory does not wait, and can be captured.
    pub fn upload_to<'a, T: Pod>(
        &self,
        source: &[T],
        target: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        let target = target.into().span;
        same_length(source.len(), target.len)?;
        let (from, to) = (End::of_slice(source.as_ptr().cast()), End::of_span(&target));
        // SAFETY: Both ends have this size, and are borrowed for the call.
        unsafe { self.copy_and_wait(from, to, size_of_val(source), target.access(true)) }
    }

    /// Copies `source` to a slice, which must be as long, and waits for that.
    pub fn download_to<'a, T: Pod>(
        &self,
        source: impl Into<View<'a, T>>,
        target: &mut [T],
    ) -> Result<()> {
        let source = source.into().span;
        same_length(source.len, target.len())?;
        let bytes = size_of_val(target);
        let (from, to) = (
            End::of_span(&source),
            End::of_slice(target.as_mut_ptr().cast()),
        );
        // SAFETY: Both ends have this size, and are borrowed for the call. Any bytes are a `Pod`.
        unsafe { self.copy_and_wait(from, to, bytes, source.access(false)) }
    }

    /// Copies `source` to a new `Vec`, and waits for that.
    pub fn download<'a, T: Pod>(&self, source: impl Into<View<'a, T>>) -> Result<Vec<T>> {
        let source = source.into().span;
        let bytes = source.len * size_of::<T>();
        let mut target = Vec::<T>::new();
        if target.try_reserve_exact(source.len).is_err() {
            return Err(no_host_memory(bytes));
        }
        let (from, to) = (
            End::of_span(&source),
            End::of_slice(target.as_mut_ptr().cast()),
        );
        // SAFETY: Both ends have this size. The copy fills the elements, and any bytes are a `Pod`.
        unsafe {
            self.copy_and_wait(from, to, bytes, source.access(false))?;
            target.set_len(source.len);
        }
        Ok(target)
    }

    fn zero_span(&self, target: &Span, element: usize) -> Result<()> {
        self.enqueue(&[target.access(true)], |stream| {
            let bytes = target.len * element;
            if bytes > 0 {
                // SAFETY: The span has this size, and is named as written.
                unsafe { cu::memset_d8_async(target.address, 0, bytes, stream)? };
            }
            Ok(())
        })
    }

    fn copy_span(&self, source: &Span, target: &Span, element: usize) -> Result<()> {
        same_length(source.len, target.len)?;
        let bytes = source.len * element;
        // Only two buffers for one global can overlap.
        if source.id == target.id && source.address.abs_diff(target.address) < bytes as u64 {
            return Err(Error::invalid(
                "the source and the target of a copy overlap",
            ));
        }
        let mut accesses = [source.access(false), target.access(true)];
        let is_between_devices = source.device != target.device
            && source.place != Place::Pinned
            && target.place != Place::Pinned;
        let mut contexts = None;
        if is_between_devices {
            let is_from_here = source.device as usize == self.device().ordinal();
            accesses[usize::from(is_from_here)].crosses_devices = true;
            let ledger = ledger();
            contexts = Some([source, target].map(|it| ledger.context(it.device as usize).raw));
        }
        // SAFETY: Both spans have this size, are named in `accesses`, and keep their contexts.
        self.enqueue(&accesses, |stream| unsafe {
            match contexts {
                _ if bytes == 0 => {}
                Some([from, to]) => {
                    cu::memcpy_peer_async(target.address, to, source.address, from, bytes, stream)?;
                }
                None => start_copy(End::of_span(source), End::of_span(target), bytes, stream)?,
            }
            Ok(())
        })
    }

    /// Copies to or from a slice, and returns only when the driver is done with that. The driver
    /// often is when its call returns, but doesn't promise so, and the slice may be pinned.
    ///
    /// # Safety
    ///
    /// Both ends must be valid for `bytes` during the call. `access` must name the one that is no slice.
    unsafe fn copy_and_wait(
        &self,
        source: End,
        target: End,
        bytes: usize,
        access: Access<'_>,
    ) -> Result<()> {
        self.refuse_capture("a copy to or from a slice, unlike one of pinned memory,")?;
        if bytes == 0 {
            return self.enqueue(&[access], |_| Ok(()));
        }
        // Entered first, so that nothing but the wait itself can fail once the copy has begun.
        let _entered = self.device().enter()?;
        let started = self.enqueue(&[access], |stream| {
            // SAFETY: The caller promises valid ends, and this function outlasts the copy.
            Ok(unsafe { start_copy(source, target, bytes, stream) })
        })?;
        let ended = self.synchronize();
        if ended.is_err() {
            self.outlast_work();
        }
        started?;
        ended
    }

    /// Waits for the stream after a wait has failed. A failure that lasts is a fault of the context,
    /// which has stopped all its work.
    #[cold]
    fn outlast_work(&self) {
        for _ in 0..ATTEMPTS {
            // SAFETY: `self` keeps the stream.
            unsafe {
                if cu::stream_synchronize(self.as_raw()).is_ok() {
                    return;
                }
                loop {
                    match cu::stream_query(self.as_raw()) {
                        Ok(true) => return,
                        Ok(false) => std::thread::yield_now(),
                        Err(_) => break,
                    }
                }
            }
        }
    }
}

/// # Safety
///
/// Both ends must be valid for `bytes` until the copy is done, and the stream must be alive.
unsafe fn start_copy(
    source: End,
    target: End,
    bytes: usize,
    stream: CUstream,
) -> Result<(), cu::Error> {
    use Place::{Device, Global, Pinned};
    let (from, to) = (source.address, target.address);
    // SAFETY: The caller promises it.
    unsafe {
        match (source.place, target.place) {
            (Device | Global, Device | Global) => cu::memcpy_dtod_async(to, from, bytes, stream),
            (Pinned, Device | Global) => {
                cu::memcpy_htod_async(to, from as *const c_void, bytes, stream)
            }
            (Device | Global, Pinned) => {
                cu::memcpy_dtoh_async(to as *mut c_void, from, bytes, stream)
            }
            _ => cu::memcpy_async(to, from, bytes, stream),
        }
    }
}

fn same_length(source: usize, target: usize) -> Result<()> {
    if source == target {
        return Ok(());
    }
    Err(Error::invalid(format!(
        "the source of a copy has {source} elements, and its target {target}: slice the longer one"
    )))
}

#[cold]
fn no_host_memory(bytes: usize) -> Error {
    let message = format!("the host has no room for a download of {bytes} bytes");
    Error::new(ErrorKind::OutOfMemory, message)
}
