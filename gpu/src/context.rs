//! A device's primary context: keeping it alive, and making it current.

use std::marker::PhantomData;

use cuspan_driver::{self as cu, CUcontext, CUdevice, CUresult, CUstream};

use crate::Result;

/// One retain of a device's primary context.
pub(crate) struct Context {
    pub raw: CUcontext,
    pub device: CUdevice,
    pub ordinal: usize,
}

// SAFETY: A context may be current on any number of threads, and released from any.
unsafe impl Send for Context {}
// SAFETY: As above.
unsafe impl Sync for Context {}

/// While this lives, a context is current on its thread.
#[must_use]
pub(crate) struct Entered {
    is_pushed: bool,
    on_this_thread: PhantomData<*const ()>,
}

impl Context {
    pub fn retain(device: CUdevice, ordinal: usize) -> Result<Self> {
        Ok(Self {
            raw: cu::device_primary_ctx_retain(device)?,
            device,
            ordinal,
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

    /// Allocates or frees in the order of `stream`.
    ///
    /// The allocator takes its device from the stream, whichever context is current, and asking for
    /// that would add 3% to these calls. So the context is entered only if the driver misses it, or
    /// for the default stream, whose meaning depends on it.
    #[inline]
    pub fn call_allocator<T>(
        &self,
        stream: CUstream,
        call: impl Fn() -> Result<T, cu::Error>,
    ) -> Result<T> {
        if !stream.is_null() && stream != cu::CU_STREAM_LEGACY {
            match call() {
                Err(error) if lacks_context(&error) => {}
                result => return Ok(result?),
            }
        }
        self.call_entered(call)
    }

    #[inline(never)]
    fn call_entered<T>(&self, call: impl Fn() -> Result<T, cu::Error>) -> Result<T> {
        let _entered = self.enter()?;
        Ok(call()?)
    }
}

fn lacks_context(error: &cu::Error) -> bool {
    matches!(
        error.status(),
        Some(CUresult::CUDA_ERROR_INVALID_CONTEXT | CUresult::CUDA_ERROR_CONTEXT_IS_DESTROYED)
    )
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
