//! The one way in which work reaches a stream.
//!
//! A module for a library needs only these:
//!
//! | to | use |
//! | --- | --- |
//! | make a call that uses memory | [`Stream::enqueue`], with `View::reads` and `ViewMut::writes` |
//! | keep a handle or a plan until its work and graphs are done | `Resource`, named in the same list |
//! | make a handle once | `Device::cache` or `Stream::cache`, and `Device::enter` around the call |
//! | get a workspace | `Stream::alloc`, which works in a capture too |
//! | refuse a capture | `Stream::refuse_capture`, `Stream::is_capturing` |
//! | report a library's failure | `Error::of_call` |

use std::marker::PhantomData;

use cuspan_driver::CUstream;
use cuspan_loader::call::{CaptureStep, capture_step};

use crate::context::Entered;
use crate::ledger::{EntryId, ledger};
use crate::{Result, Stream};

/// Says that work reads or writes some memory, for [`Stream::enqueue`].
/// [`View::reads`](crate::View::reads) and [`ViewMut::writes`](crate::ViewMut::writes) make one.
#[derive(Clone, Copy, Debug)]
pub struct Access<'a> {
    pub(crate) id: EntryId,
    pub(crate) writes: bool,
    /// Whether the work may be on another device than the entry's.
    pub(crate) crosses_devices: bool,
    /// Whether the host can borrow the memory.
    pub(crate) is_shared_with_host: bool,
    /// A borrow of something that holds the entry.
    borrow: PhantomData<&'a ()>,
}

impl Access<'_> {
    #[inline]
    pub(crate) fn new(id: EntryId, writes: bool) -> Self {
        Self {
            id,
            writes,
            crosses_devices: false,
            is_shared_with_host: false,
            borrow: PhantomData,
        }
    }
}

/// Work that is being enqueued. Dropping this notes it in the ledger.
#[must_use]
pub(crate) struct Work<'a> {
    stream: &'a Stream,
    accesses: &'a [Access<'a>],
    claims: &'a [Access<'a>],
    _step: Option<CaptureStep>,
    _entered: Entered,
}

impl Stream {
    /// Runs `work`, which calls the driver or another library, as if it were a method of this stream.
    ///
    /// `work` gets the stream's handle, with the context current. What it enqueues there is ordered
    /// with other work on the memory in `accesses`, which stays alive until it is done. In a
    /// capture, the graph keeps that memory.
    ///
    /// ```no_run
    /// # let stream = cuspan_gpu::Device::open(0)?.stream()?;
    /// let mut buffer = stream.alloc::<u32>(100)?;
    /// let address = buffer.as_raw();
    /// stream.enqueue(&[buffer.view_mut().writes()], |raw| {
    ///     // SAFETY: The buffer has 100 words, and is named as written.
    ///     Ok(unsafe { cuspan_driver::memset_d32_async(address, 7, 100, raw) }?)
    /// })?;
    /// # Ok::<(), cuspan_gpu::Error>(())
    /// ```
    #[inline]
    pub fn enqueue<R>(
        &self,
        accesses: &[Access<'_>],
        work: impl FnOnce(CUstream) -> Result<R>,
    ) -> Result<R> {
        let _work = self.begin(accesses, &[])?;
        work(self.as_raw())
    }

    /// `claims` are those of `accesses` that the host might borrow meanwhile. Only a graph has any.
    #[inline]
    pub(crate) fn begin<'a>(
        &'a self,
        accesses: &'a [Access<'a>],
        claims: &'a [Access<'a>],
    ) -> Result<Work<'a>> {
        let entered = self.device().enter()?;
        let mut step = None;
        if let Some(recording) = &self.recording {
            recording.add(self.device(), accesses)?;
            step = Some(capture_step());
        } else {
            let mut ledger = ledger();
            ledger.begin(self.queue, accesses)?;
            ledger.claim(claims)?;
        }
        Ok(Work {
            stream: self,
            accesses,
            claims,
            _step: step,
            _entered: entered,
        })
    }
}

impl Drop for Work<'_> {
    #[inline]
    fn drop(&mut self) {
        if !self.stream.is_capturing() {
            let mut ledger = ledger();
            ledger.finish(self.stream.queue, self.accesses);
            ledger.end_claim(self.claims);
        }
    }
}
