//! A lock that two groups take in turn: the calls that capture a graph, and waits for a whole device.
//!
//! A wait for a whole device fails while a capture is under way, and invalidates the capture. Driver
//! 580 even crashes if another thread is inside a call of the capture. So each such call holds a
//! [`CaptureStep`], and each wait a [`DeviceWait`]. Any number of threads may hold the same kind at
//! once, but never both kinds. Capture steps have priority, since they are short. Once a wait has the
//! lock, it has the captures paused.
//!
//! The lock is in this crate because the wrappers of a dozen libraries may wait, and their crates
//! don't depend on the driver's. Only `cuspan-gpu` captures, and it turns on the feature `captures`.
//! In a program without it, a wait takes no lock.

use std::cell::Cell;
use std::marker::PhantomData;
use std::sync::{Condvar, Mutex, MutexGuard, OnceLock, PoisonError};

struct State {
    /// The waits that hold the lock.
    waits: usize,
    /// The capture steps that hold the lock, or will once `waits` is 0.
    steps: usize,
    /// The steps that gave the lock up because their own thread began a wait. Their captures can't pause.
    interrupted: usize,
    /// The threads that are blocked on `CHANGED`. With none, a change makes no system call.
    blocked: usize,
}

static STATE: Mutex<State> = Mutex::new(State {
    waits: 0,
    steps: 0,
    interrupted: 0,
    blocked: 0,
});
static CHANGED: Condvar = Condvar::new();
static PAUSE_CAPTURES: OnceLock<fn()> = OnceLock::new();

thread_local! {
    /// A step may run the program's code, which may wait. The thread's steps pause meanwhile.
    static OWN_STEPS: Cell<usize> = const { Cell::new(0) };
    /// A wait may make calls that are waits too. Only the outermost counts.
    static OWN_WAITS: Cell<usize> = const { Cell::new(0) };
}

/// While this lives, no other thread is in a [`CaptureStep`].
#[must_use]
pub struct DeviceWait(PhantomData<*const ()>);

/// While this lives, no other thread is in a [`DeviceWait`].
#[must_use]
pub struct CaptureStep(PhantomData<*const ()>);

/// Blocks until a wait for a whole device may start.
#[inline]
pub fn device_wait() -> DeviceWait {
    if cfg!(feature = "captures") && OWN_WAITS.replace(OWN_WAITS.get() + 1) == 0 {
        let own = OWN_STEPS.get();
        let leave = |state: &mut State| {
            state.steps -= own;
            state.interrupted += own;
        };
        // Let another thread's interrupted step finish first: the call that interrupted it may not
        // really wait, and its capture then survives.
        let may_start = |state: &State| state.steps == 0 && (own > 0 || state.interrupted == 0);
        change(leave, may_start).waits += 1;
        if let Some(pause_captures) = PAUSE_CAPTURES.get() {
            pause_captures();
        }
    }
    DeviceWait(PhantomData)
}

/// Has each wait call `pause_captures` once no other thread is in a step. Only the first call counts.
#[cfg(feature = "captures")]
pub fn before_device_waits(pause_captures: fn()) {
    PAUSE_CAPTURES.get_or_init(|| pause_captures);
}

/// Blocks until a capture may begin, end or be given work.
#[cfg(feature = "captures")]
#[inline]
pub fn capture_step() -> CaptureStep {
    OWN_STEPS.set(OWN_STEPS.get() + 1);
    drop(change(|state| state.steps += 1, |state| state.waits == 0));
    CaptureStep(PhantomData)
}

impl Drop for DeviceWait {
    #[inline]
    fn drop(&mut self) {
        if !cfg!(feature = "captures") || OWN_WAITS.replace(OWN_WAITS.get() - 1) > 1 {
            return;
        }
        let own = OWN_STEPS.get();
        let resume = |state: &mut State| {
            state.waits -= 1;
            state.steps += own;
            state.interrupted -= own;
        };
        drop(change(resume, |state| own == 0 || state.waits == 0));
    }
}

impl Drop for CaptureStep {
    #[inline]
    fn drop(&mut self) {
        OWN_STEPS.set(OWN_STEPS.get() - 1);
        drop(change(|state| state.steps -= 1, |_| true));
    }
}

/// Applies `update`, and then sleeps until `is_ready`.
fn change(
    update: impl FnOnce(&mut State),
    is_ready: impl Fn(&State) -> bool,
) -> MutexGuard<'static, State> {
    let mut state = STATE.lock().unwrap_or_else(PoisonError::into_inner);
    update(&mut state);
    if state.blocked > 0 {
        CHANGED.notify_all();
    }
    while !is_ready(&state) {
        state.blocked += 1;
        state = CHANGED.wait(state).unwrap_or_else(PoisonError::into_inner);
        state.blocked -= 1;
    }
    state
}
