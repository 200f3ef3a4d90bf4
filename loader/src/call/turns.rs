//! Keeps a wait for a whole device apart from the calls that capture a graph.
//!
//! Such a wait fails while a capture is under way, and spoils that. Driver 580 even crashes if another
//! thread is inside a call of the capture. So a wait starts between the steps of captures, and first
//! asks them to pause. Waits may overlap each other, and so may steps. Steps go first, since they are
//! short.
//!
//! Only `cuspan-gpu` takes steps, and it turns on the feature `captures`. In a program without it a
//! wait costs nothing.

use std::cell::Cell;
use std::marker::PhantomData;
use std::sync::{Condvar, Mutex, MutexGuard, OnceLock, PoisonError};

struct Turns {
    /// Those under way.
    waits: usize,
    /// Those under way, and those that start once `waits` is 0.
    steps: usize,
    /// Steps that are interrupted by a wait of their own thread. Their captures can't pause.
    interrupted: usize,
    /// Counted so that a turn which nobody awaits makes no system call.
    sleepers: usize,
}

static TURNS: Mutex<Turns> = Mutex::new(Turns {
    waits: 0,
    steps: 0,
    interrupted: 0,
    sleepers: 0,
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
        let leave = |turns: &mut Turns| {
            turns.steps -= own;
            turns.interrupted += own;
        };
        // Many a function that may wait does not, so an interrupted capture is likely to live.
        let may_start = |turns: &Turns| turns.steps == 0 && (own > 0 || turns.interrupted == 0);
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
    drop(change(|turns| turns.steps += 1, |turns| turns.waits == 0));
    CaptureStep(PhantomData)
}

impl Drop for DeviceWait {
    #[inline]
    fn drop(&mut self) {
        if !cfg!(feature = "captures") || OWN_WAITS.replace(OWN_WAITS.get() - 1) > 1 {
            return;
        }
        let own = OWN_STEPS.get();
        let resume = |turns: &mut Turns| {
            turns.waits -= 1;
            turns.steps += own;
            turns.interrupted -= own;
        };
        drop(change(resume, |turns| own == 0 || turns.waits == 0));
    }
}

impl Drop for CaptureStep {
    #[inline]
    fn drop(&mut self) {
        OWN_STEPS.set(OWN_STEPS.get() - 1);
        drop(change(|turns| turns.steps -= 1, |_| true));
    }
}

/// Applies `update`, and then sleeps until `is_ready`.
fn change(
    update: impl FnOnce(&mut Turns),
    is_ready: impl Fn(&Turns) -> bool,
) -> MutexGuard<'static, Turns> {
    let mut turns = TURNS.lock().unwrap_or_else(PoisonError::into_inner);
    update(&mut turns);
    if turns.sleepers > 0 {
        CHANGED.notify_all();
    }
    while !is_ready(&turns) {
        turns.sleepers += 1;
        turns = CHANGED.wait(turns).unwrap_or_else(PoisonError::into_inner);
        turns.sleepers -= 1;
    }
    turns
}
