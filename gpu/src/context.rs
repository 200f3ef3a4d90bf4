//! A device's primary context: keeping it alive, and making it current.

use std::marker::PhantomData;
use std::sync::atomic::AtomicBool;

use cuspan_driver::{self as cu, CUcontext, CUdevice, CUstreamCaptureMode};

use crate::Result;

/// One retain of a device's primary context.
pub(crate) struct Context {
    pub raw: CUcontext,
    pub device: CUdevice,
    pub ordinal: usize,
    /// New buffers are cleared when they are made, and not by their first work. See `Held::expose`.
    pub clears_at_once: AtomicBool,
    /// Streams wait even for work that the host has seen done. compute-sanitizer's check for races
    /// knows only the order that events give.
    pub waits_for_done_work: AtomicBool,
}

/// While this lives, a context is current on its thread.
#[must_use]
pub(crate) struct Entered {
    is_pushed: bool,
    on_this_thread: PhantomData<*const ()>,
}

/// As [`Entered`], and the thread's calls spoil no capture of another library's.
#[must_use]
pub(crate) struct Relaxed {
    earlier: CUstreamCaptureMode,
    _entered: Entered,
}

impl Context {
    pub fn retain(device: CUdevice, ordinal: usize) -> Result<Self> {
        Ok(Self {
            raw: cu::device_primary_ctx_retain(device)?,
            device,
            ordinal,
            clears_at_once: AtomicBool::new(false),
            waits_for_done_work: AtomicBool::new(false),
        })
    }

    /// Makes the context current. A thread that had none keeps it. One that had another gets that
    /// back, since it is the current device of the CUDA runtime and of PyTorch.
    #[inline]
    pub fn enter(&self) -> Result<Entered> {
        let current = cu::ctx_get_current()?;
        Ok(Entered {
            is_pushed: current != self.raw && self.switch_from(current)?,
            on_this_thread: PhantomData,
        })
    }

    /// Returns whether the context was pushed.
    #[cold]
    fn switch_from(&self, current: CUcontext) -> Result<bool> {
        // SAFETY: `self` retains the context.
        unsafe {
            if current.is_null() {
                cu::ctx_set_current(self.raw)?;
            } else {
                cu::ctx_push_current(self.raw)?;
            }
        }
        Ok(!current.is_null())
    }

    /// As [`Self::enter`], for calls that wait, ask, allocate or free. By default the driver forbids
    /// those while any thread captures in its global mode, as PyTorch does, and spoils that capture.
    pub fn enter_relaxed(&self) -> Result<Relaxed> {
        let entered = self.enter()?;
        let mut mode = CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_RELAXED;
        cu::thread_exchange_stream_capture_mode(&mut mode)?;
        Ok(Relaxed {
            earlier: mode,
            _entered: entered,
        })
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        // SAFETY: This undoes our own retain, and all that was made in the context has kept `self`.
        let _ = unsafe { cu::device_primary_ctx_release(self.device) };
    }
}

impl Drop for Entered {
    #[inline]
    fn drop(&mut self) {
        if self.is_pushed {
            // SAFETY: This undoes our own push, on the same thread.
            let _ = unsafe { cu::ctx_pop_current() };
        }
    }
}

impl Drop for Relaxed {
    fn drop(&mut self) {
        let _ = cu::thread_exchange_stream_capture_mode(&mut self.earlier);
    }
}
