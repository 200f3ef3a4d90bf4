//! Copies between all kinds of memory.

use std::ffi::c_void;

use cuspan_driver::{self as cu, CUdeviceptr, CUstream};

use super::view::Place;
use crate::ledger::{Mode, has_hazards};
use crate::{Access, Error, ErrorKind, Pod, Result, Stream, View, ViewMut};

/// How often the driver must fail to tell whether a copy has ended, before it counts as stopped.
const ATTEMPTS: usize = 8;

/// How much of a copy within pinned memory passes through the device at a time.
const STAGE_BYTES: usize = 8 << 20;

/// One end of a copy. A slice counts as pinned, since the driver's calls for both are the same.
#[derive(Clone, Copy)]
struct End {
    address: CUdeviceptr,
    place: Place,
}

impl End {
    fn of(access: Access<'_>) -> Self {
        Self {
            address: access.extent.start,
            place: access.place,
        }
    }

    fn after(mut self, bytes: usize) -> Self {
        self.address += bytes as CUdeviceptr;
        self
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
    /// Each may be any kind of memory. Between two devices, the stream must be on one of them, and
    /// the copy can't be captured.
    pub fn copy<'a, T: Pod>(
        &self,
        source: impl Into<View<'a, T>>,
        target: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        let (source, target) = (source.into(), target.into());
        same_length(source.len(), target.len())?;
        self.copy_bytes(source.reads(), target.access(Mode::Overwrite))
    }

    /// Sets each byte of `target` to zero.
    pub fn zero<'a, T: Pod>(&self, target: impl Into<ViewMut<'a, T>>) -> Result<()> {
        self.zero_bytes(target.into().access(Mode::Overwrite))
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
        let target = target.into();
        same_length(source.len(), target.len())?;
        let access = target.access(Mode::Overwrite);
        // SAFETY: Both ends have the access's size, and are borrowed for the call.
        unsafe {
            self.copy_and_wait(
                End::of_slice(source.as_ptr().cast()),
                End::of(access),
                access,
            )
        }
    }

    /// Copies `source` to a slice, which must be as long, and waits for that.
    pub fn download_to<'a, T: Pod>(
        &self,
        source: impl Into<View<'a, T>>,
        target: &mut [T],
    ) -> Result<()> {
        let source = source.into();
        same_length(source.len(), target.len())?;
        let (access, to) = (source.reads(), End::of_slice(target.as_mut_ptr().cast()));
        // SAFETY: Both ends have the access's size, and are borrowed for the call. Any bytes are a `Pod`.
        unsafe { self.copy_and_wait(End::of(access), to, access) }
    }

    /// Copies `source` to a new `Vec`, and waits for that.
    pub fn download<'a, T: Pod>(&self, source: impl Into<View<'a, T>>) -> Result<Vec<T>> {
        let source = source.into();
        let mut target = Vec::<T>::new();
        if target.try_reserve_exact(source.len()).is_err() {
            return Err(no_host_memory(source.region.bytes));
        }
        let (access, to) = (source.reads(), End::of_slice(target.as_mut_ptr().cast()));
        // SAFETY: Both ends have the access's size. The copy fills the elements, and any bytes are a `Pod`.
        unsafe {
            self.copy_and_wait(End::of(access), to, access)?;
            target.set_len(source.len());
        }
        Ok(target)
    }

    fn zero_bytes(&self, target: Access<'_>) -> Result<()> {
        self.submit([target], |stream| {
            if !target.extent.is_empty() {
                // SAFETY: These are the bytes that are named as written.
                unsafe {
                    cu::memset_d8_async(target.extent.start, 0, target.extent.bytes(), stream)?
                };
            }
            Ok(())
        })
    }

    /// Both accesses must have one size.
    fn copy_bytes(&self, mut source: Access<'_>, mut target: Access<'_>) -> Result<()> {
        let bytes = source.extent.bytes();
        let (from, to) = (source.hold.context(), target.hold.context());
        let pinned = [source, target].map(|it| it.place == Place::Pinned);
        if pinned == [true, true] && bytes > 0 {
            return self.copy_through_device(source, target);
        }
        let is_between_devices = from.ordinal != to.ordinal && pinned == [false, false];
        if is_between_devices {
            self.refuse_capture("a copy between two devices")?;
            match from.ordinal == self.device().ordinal() {
                true => target.crosses_devices = true,
                false => source.crosses_devices = true,
            }
        }
        // SAFETY: Both ends have this size, are named, and keep their contexts.
        self.submit([source, target], |stream| unsafe {
            let (source, target) = (End::of(source), End::of(target));
            if bytes > 0 && is_between_devices {
                cu::memcpy_peer_async(
                    target.address,
                    to.raw,
                    source.address,
                    from.raw,
                    bytes,
                    stream,
                )?;
            } else if bytes > 0 {
                start_copy(source, target, bytes, stream)?;
            }
            Ok(())
        })
    }

    /// The driver would copy from the host to the host within its call, after a wait for the stream.
    fn copy_through_device(&self, source: Access<'_>, target: Access<'_>) -> Result<()> {
        let bytes = source.extent.bytes();
        let stage = self.unwritten::<u8>(bytes.min(STAGE_BYTES))?;
        let scratch = stage.region.access(&stage.hold, Mode::Overwrite);
        // SAFETY: Each part lies within both ends and fits the stage, and all three are named.
        self.submit([source, target, scratch], |stream| unsafe {
            for done in (0..bytes).step_by(STAGE_BYTES) {
                let part = STAGE_BYTES.min(bytes - done);
                start_copy(End::of(source).after(done), End::of(scratch), part, stream)?;
                start_copy(End::of(scratch), End::of(target).after(done), part, stream)?;
            }
            Ok(())
        })
    }

    /// Copies to or from a slice, and returns only when the driver is done with that. The driver
    /// often is when its call returns, but doesn't promise so, and the slice may be pinned.
    ///
    /// # Safety
    ///
    /// `access` must name the end that is no slice, and the slice must have as many bytes.
    unsafe fn copy_and_wait(&self, source: End, target: End, access: Access<'_>) -> Result<()> {
        self.refuse_capture("a copy to or from a slice, unlike one of pinned memory,")?;
        if access.extent.is_empty() {
            return self.submit([access], |_| Ok(()));
        }
        if has_hazards() {
            // The copy can't be given up once it has begun, so first wait for all that it would.
            self.submit(
                [Access {
                    mode: access.mode.min(Mode::Write),
                    ..access
                }],
                |_| Ok(()),
            )?;
            self.synchronize()?;
        }
        // Entered first, so that nothing but the wait itself can fail once the copy has begun.
        let _entered = self.device().context().enter_relaxed()?;
        let mut has_begun = false;
        let started = self.submit([access], |stream| {
            has_begun = true;
            // SAFETY: The caller promises valid ends, and this function outlasts the copy.
            Ok(unsafe { start_copy(source, target, access.extent.bytes(), stream) }?)
        });
        if !has_begun {
            return started;
        }
        started.and(self.synchronize().inspect_err(|_| self.outlast_work()))
    }

    /// Waits for the stream after a wait has failed. A failure that lasts is a fault of the context,
    /// which has stopped all its work.
    #[cold]
    fn outlast_work(&self) {
        for _ in 0..ATTEMPTS {
            // SAFETY: `self` keeps the stream.
            unsafe {
                if cu::stream_synchronize(self.lane.open.raw).is_ok() {
                    return;
                }
                loop {
                    match cu::stream_query(self.lane.open.raw) {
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
    use Place::{Device, Global, Growable, Pinned};
    let (from, to) = (source.address, target.address);
    // SAFETY: The caller promises it.
    unsafe {
        match (source.place, target.place) {
            (Device | Global | Growable, Device | Global | Growable) => {
                cu::memcpy_dtod_async(to, from, bytes, stream)
            }
            (Pinned, Device | Global | Growable) => {
                cu::memcpy_htod_async(to, from as *const c_void, bytes, stream)
            }
            (Device | Global | Growable, Pinned) => {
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
