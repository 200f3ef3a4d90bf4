//! Calls to this crate from within the closure of `Stream::enqueue`.
//!
//! That closure runs under its stream's lock. If it then waited for another lock, or for the same one,
//! threads could deadlock. So whatever takes a lock first releases the closure's, and takes it again afterwards.

use std::cell::Cell;
use std::mem;
use std::ptr::NonNull;

/// Work whose lock can be released, and taken again.
pub(crate) trait Interruptible {
    fn interrupt(&self);
    fn resume(&self);
}

thread_local! {
    /// The work whose closure this thread is in, unless it is paused.
    static RUNNING: Cell<Option<NonNull<dyn Interruptible>>> = const { Cell::new(None) };
}

/// Runs `body`, during which [`pause`] interrupts `work`. Any outer work must be paused.
pub(crate) fn interruptibly<R>(work: &(dyn Interruptible + '_), body: impl FnOnce() -> R) -> R {
    struct Reset;
    impl Drop for Reset {
        fn drop(&mut self) {
            RUNNING.set(None);
        }
    }
    // SAFETY: Only the lifetime changes. `Reset` takes the pointer back before the borrow ends.
    let work =
        unsafe { mem::transmute::<&(dyn Interruptible + '_), &'static dyn Interruptible>(work) };
    RUNNING.set(Some(NonNull::from(work)));
    let _reset = Reset;
    body()
}

/// While this lives, its thread holds no lock on behalf of a closure. It must be dropped before control
/// returns to the program.
#[must_use]
pub(crate) struct Pause(Option<NonNull<dyn Interruptible>>);

#[inline]
pub(crate) fn pause() -> Pause {
    let running = RUNNING.take();
    if let Some(work) = running {
        // SAFETY: This thread is within the `interruptibly` that borrows it.
        unsafe { work.as_ref() }.interrupt();
    }
    Pause(running)
}

impl Drop for Pause {
    #[inline]
    fn drop(&mut self) {
        if let Some(work) = self.0 {
            // SAFETY: The thread is still within that call, since the program's closure has not gone on.
            unsafe { work.as_ref() }.resume();
            RUNNING.set(Some(work));
        }
    }
}
