//! Keeps a library's static destructors from running under other threads' calls.
//!
//! `exit` runs those destructors while the other threads go on. So each call is counted, and the
//! thread that exits first waits for the calls under way, and holds back new ones. Its own calls
//! go on working, since destructors make them.
//!
//! Only glibc needs this. Windows stops the other threads before it unloads a library.

#[cfg(all(target_os = "linux", target_env = "gnu", not(miri)))]
mod imports;
#[cfg(all(target_os = "linux", target_env = "gnu", not(miri)))]
mod watch;
#[cfg(not(all(target_os = "linux", target_env = "gnu", not(miri))))]
mod watch {
    pub(super) fn start() {}
    pub(super) fn after_load() {}
}

use crate::bind::{AFTER_LOAD, Symbol};
use crate::error::Failure;
use crate::{LoadError, Unavailable, UnavailableKind};
use std::cell::Cell;
use std::marker::PhantomData;
use std::sync::atomic::Ordering::{Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicUsize};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// How long an exit waits for the calls under way.
const PATIENCE: Duration = Duration::from_secs(1);

const UNWATCHED: u8 = 0;
const RUNNING: u8 = 1;
const EXITING: u8 = 2;

static STATE: AtomicU8 = AtomicU8::new(UNWATCHED);
/// The exit has outlasted its own wait, so it may be waiting for a thread that is held back.
static IS_OVERDUE: AtomicBool = AtomicBool::new(false);

static FAILURE: Failure = Failure::of_call(UnavailableKind::Exiting, "the process is exiting");

/// A count of calls under way, on a cache line of its own.
#[repr(align(128))]
struct Counter(AtomicUsize);

static COUNTERS: [Counter; 256] = [const { Counter(AtomicUsize::new(0)) }; 256];
static NEXT_COUNTER: AtomicUsize = AtomicUsize::new(0);

// None of these has a destructor, so they work in other destructors.
thread_local! {
    /// The counter for this thread's next call.
    static OWN: Cell<Option<&'static Counter>> = const { Cell::new(None) };
    /// The counter that has this thread's call. A callback's calls are part of that one.
    static ENTERED: Cell<Option<&'static Counter>> = const { Cell::new(None) };
    static IS_EXITING: Cell<bool> = const { Cell::new(false) };
}

/// While this lives, an exit on another thread waits.
#[must_use]
pub struct Inside(Option<&'static Counter>, PhantomData<*const ()>);

/// Counts a call of `symbol`. If another thread is exiting, this waits for the process to end, and
/// fails if that takes long.
pub fn delay_exit(symbol: &'static Symbol) -> Result<Inside, Unavailable> {
    if ENTERED.get().is_some() || IS_EXITING.get() {
        return Ok(Inside(None, PhantomData));
    }
    let counter = OWN.get().unwrap_or_else(choose_counter);
    // Either this sees the exit, or the exit sees the count.
    if counter.0.fetch_add(1, SeqCst) != 0 {
        // Another thread has the same counter, so move on before they contend again.
        OWN.set(None);
    }
    ENTERED.set(Some(counter));
    let inside = Inside(Some(counter), PhantomData);
    match STATE.load(SeqCst) {
        RUNNING => {}
        UNWATCHED => start_watching(),
        _ => {
            drop(inside);
            return Err(hold_back(symbol));
        }
    }
    Ok(inside)
}

impl Drop for Inside {
    #[inline]
    fn drop(&mut self) {
        if let Some(counter) = self.0 {
            ENTERED.set(None);
            counter.0.fetch_sub(1, Release);
        }
    }
}

#[cold]
fn choose_counter() -> &'static Counter {
    let counter = &COUNTERS[NEXT_COUNTER.fetch_add(1, Relaxed) % COUNTERS.len()];
    OWN.set(Some(counter));
    counter
}

#[cold]
fn start_watching() {
    AFTER_LOAD.set(&(watch::after_load as fn()));
    if (STATE.compare_exchange(UNWATCHED, RUNNING, SeqCst, SeqCst)).is_ok() {
        watch::start();
    }
}

/// An error at once would make threads panic and print in an ordinary exit. Blocking for good would
/// hang an exit handler that joins this thread.
#[cold]
fn hold_back(symbol: &'static Symbol) -> Unavailable {
    if !IS_OVERDUE.load(Relaxed) {
        sleep(3 * PATIENCE);
        IS_OVERDUE.store(true, Relaxed);
    }
    Unavailable {
        symbol,
        load_error: Some(LoadError(&FAILURE)),
    }
}

/// Holds back other threads' calls from now on, and returns whether those under way ended in time.
#[allow(dead_code, reason = "only glibc's exit is watched")]
fn begin_exit() -> bool {
    IS_EXITING.set(true);
    STATE.store(EXITING, SeqCst);
    // A library may call `exit` itself, and that call never returns.
    let own = ENTERED.get();
    let start = Instant::now();
    for counter in &COUNTERS {
        let is_own = own.is_some_and(|own| std::ptr::eq(own, counter));
        while counter.0.load(SeqCst) > usize::from(is_own) {
            if start.elapsed() > PATIENCE {
                return false;
            }
            sleep(Duration::from_micros(200));
        }
    }
    true
}
