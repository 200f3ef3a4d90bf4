//! A stream: making one, borrowing one, and waiting for it. Each kind of work has a file of its own.

use std::fmt;

use cuspan_driver::{self as cu, CUstream, CUstream_flags};

use crate::cache::Cache;
use crate::graph::Recording;
use crate::ledger::{QueueId, ledger};
use crate::{Device, Error, ErrorKind, Result};

/// A queue of work on a device. Its methods return once the work is enqueued, unless they say that
/// they wait.
///
/// Work on different streams overlaps, except where it uses the same allocation and one side writes.
/// Then the later call's work waits for the earlier's, with no help from the program:
///
/// ```no_run
/// # let device = cuspan_gpu::Device::open(0)?;
/// let (first, second) = (device.stream()?, device.stream()?);
/// let batch = device.pinned_from(&[1.0f32; 1024])?;
/// let mut buffer = first.alloc::<f32>(1024)?;
/// first.copy(&batch, &mut buffer)?;
/// assert_eq!(second.download(&buffer)?, [1.0; 1024]);
/// # Ok::<(), cuspan_gpu::Error>(())
/// ```
///
/// Threads may share a stream. Dropping it does not cancel its work.
pub struct Stream {
    /// Where work goes.
    raw: CUstream,
    is_owned: bool,
    /// The stream that runs, and its queue. In a capture, they are those of the stream that began it.
    pub(crate) live: CUstream,
    pub(crate) queue: QueueId,
    pub(crate) recording: Option<Recording>,
    cache: Cache,
    device: Device,
}

// SAFETY: The driver lets any thread use a stream, and a capture here is tied to no thread.
unsafe impl Send for Stream {}
// SAFETY: As above, and several at once.
unsafe impl Sync for Stream {}

impl Device {
    /// A new stream. It has no implicit order with CUDA's default stream.
    pub fn stream(&self) -> Result<Stream> {
        Ok(Stream::follow(self, self.raw_stream()?, true))
    }

    fn raw_stream(&self) -> Result<CUstream> {
        let _entered = self.enter()?;
        Ok(cu::stream_create(CUstream_flags::CU_STREAM_NON_BLOCKING)?)
    }
}

impl Stream {
    fn follow(device: &Device, raw: CUstream, is_owned: bool) -> Self {
        Self {
            raw,
            is_owned,
            live: raw,
            queue: ledger().open_queue(device.ordinal(), raw),
            recording: None,
            cache: Cache::default(),
            device: device.clone(),
        }
    }

    /// A new stream to capture on. It must be dropped before `self`.
    pub(crate) fn for_capture(&self) -> Result<Self> {
        Ok(Self {
            raw: self.device.raw_stream()?,
            is_owned: true,
            live: self.live,
            queue: self.queue,
            recording: Some(Recording::default()),
            cache: Cache::default(),
            device: self.device.clone(),
        })
    }

    /// The device that it runs on.
    #[inline]
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// Waits for all its work so far. A kernel's fault shows here, or in any later call.
    pub fn synchronize(&self) -> Result<()> {
        self.refuse_capture("waiting for a stream")?;
        let end = ledger().end_of(self.queue);
        let _entered = self.device.enter()?;
        // SAFETY: `self` keeps the stream.
        unsafe { cu::stream_synchronize(self.raw)? };
        ledger().complete(end);
        Ok(())
    }

    /// The driver's handle. Work that is given to it directly is not ordered with other streams, and
    /// keeps nothing alive: [`Self::enqueue`] does both.
    #[inline]
    pub fn as_raw(&self) -> CUstream {
        self.raw
    }

    /// Gives up the handle, without destroying it. It is valid while the device is open.
    pub fn into_raw(mut self) -> CUstream {
        self.is_owned = false;
        self.raw
    }

    /// Takes over a stream, and destroys it when dropped. After an error it is still the caller's.
    ///
    /// # Safety
    ///
    /// As for [`Self::borrow_raw`], and nothing else may destroy it.
    pub unsafe fn from_raw(device: &Device, raw: CUstream) -> Result<Self> {
        // SAFETY: The caller promises the same.
        let mut stream = unsafe { Self::borrow_raw(device, raw)? };
        stream.is_owned = !raw.is_null() && raw != cu::CU_STREAM_LEGACY;
        Ok(stream)
    }

    /// Uses another library's stream, such as PyTorch's current one. It must be of the device's
    /// primary context. Null is the default stream; the per-thread default stream is refused.
    ///
    /// # Safety
    ///
    /// Until the result is dropped, `raw` must be a live stream, and its owner must not capture on it.
    pub unsafe fn borrow_raw(device: &Device, raw: CUstream) -> Result<Self> {
        if raw == cu::CU_STREAM_PER_THREAD {
            return Err(Error::invalid(
                "the per-thread default stream is another stream on each thread, so it can't be a \
                 `Stream`: pass one that was created",
            ));
        }
        let _entered = device.enter()?;
        // SAFETY: The caller promises a live stream.
        if unsafe { cu::stream_get_ctx(raw)? } != device.as_raw_context() {
            let message = format!(
                "the stream is not of the primary context of device {}: open the device that it is on",
                device.ordinal()
            );
            return Err(Error::new(ErrorKind::WrongDevice, message));
        }
        Ok(Self::follow(device, raw, false))
    }

    #[allow(dead_code, reason = "only the math features use it")]
    pub(crate) fn cache(&self) -> &Cache {
        &self.cache
    }

    /// Whether work is recorded for a graph, and not run.
    #[inline]
    pub(crate) fn is_capturing(&self) -> bool {
        self.recording.is_some()
    }

    /// Fails in a capture, before the driver could spoil it. `action` starts the message.
    #[inline]
    pub(crate) fn refuse_capture(&self, action: &str) -> Result<()> {
        if self.is_capturing() {
            let message = format!("{action} can't be part of a graph: do it outside `capture`");
            return Err(Error::new(ErrorKind::Capture, message));
        }
        Ok(())
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        // Cached buffers can be freed in the stream while it is open.
        self.cache = Cache::default();
        if !self.is_capturing() {
            let has_end = ledger().mark_end(self.queue).is_ok();
            if !has_end {
                let _ = self.synchronize();
            }
            ledger().close_queue(self.queue);
        }
        if self.is_owned {
            let _entered = self.device.enter();
            // SAFETY: The stream is ours, and the ledger is done with it. Its work goes on.
            let _ = unsafe { cu::stream_destroy(self.raw) };
        }
    }
}

impl fmt::Debug for Stream {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Stream({:p} on {:?})", self.raw.0, self.device)
    }
}
