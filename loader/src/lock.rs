//! The one lock around loading.
//!
//! It is process-wide because one library's major binds the others, and re-entrant because a
//! library's constructor may call back in. No lock is held while a bound function runs.

use std::cell::Cell;
use std::mem::ManuallyDrop;
use std::sync::{Mutex, MutexGuard};

static LOCK: Mutex<()> = Mutex::new(());

thread_local! {
    // Without a destructor, this can be read even while the thread exits.
    static HELD: Cell<bool> = const { Cell::new(false) };
}

/// Holds the lock until it is dropped. Only a thread's outermost guard has the mutex.
pub(crate) struct Guard(ManuallyDrop<Option<MutexGuard<'static, ()>>>);

pub(crate) fn lock() -> Guard {
    if set_held(true) {
        return Guard(ManuallyDrop::new(None));
    }
    Guard(ManuallyDrop::new(Some(match LOCK.lock() {
        Ok(guard) => guard,
        Err(poisoned) => poisoned.into_inner(),
    })))
}

fn set_held(held: bool) -> bool {
    matches!(HELD.try_with(|cell| cell.replace(held)), Ok(true))
}

impl Drop for Guard {
    // Taking the mutex's guard out keeps its release here, and not in every caller.
    fn drop(&mut self) {
        if let Some(_unlocked_next) = self.0.take() {
            set_held(false);
        }
    }
}
