//! The thread that wakes tasks whose events are done. It runs only while there are some.
//!
//! The driver's own callbacks would not do: they are never called after a fault, and must not call
//! CUDA, which a waker may.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex};
use std::task::Waker;
use std::thread;
use std::time::Duration;

use crate::ledger::{RawEvent, check_hazards};
use crate::{Error, ErrorKind, Result, lock};

const PAUSE: Duration = Duration::from_micros(50);

struct Watcher {
    waiting: Vec<Waiting>,
    tickets: u64,
    is_running: bool,
}

struct Waiting {
    ticket: u64,
    event: Arc<RawEvent>,
    waker: Waker,
}

// Wakers are the program's code, so none is woken or dropped under this lock.
static WATCHER: Mutex<Watcher> = Mutex::new(Watcher {
    waiting: Vec::new(),
    tickets: 0,
    is_running: false,
});

/// Once this is dropped, the watcher has no reference to the event.
pub(crate) struct Watch {
    ticket: u64,
}

/// Wakes `waker` when `event` is done, or asking about it fails.
pub(crate) fn watch(event: &Arc<RawEvent>, waker: Waker) -> Result<Watch> {
    let mut watcher = lock(&WATCHER);
    if !watcher.is_running {
        let thread = thread::Builder::new().name("cuspan-events".into());
        if let Err(cause) = thread.spawn(run) {
            let message = format!("no thread could be started to await an event: {cause}");
            return Err(Error::new(ErrorKind::OutOfMemory, message));
        }
        watcher.is_running = true;
    }
    watcher.tickets += 1;
    let ticket = watcher.tickets;
    watcher.waiting.push(Waiting {
        ticket,
        event: event.clone(),
        waker,
    });
    Ok(Watch { ticket })
}

impl Drop for Watch {
    fn drop(&mut self) {
        let mut watcher = lock(&WATCHER);
        let index = watcher
            .waiting
            .iter()
            .position(|it| it.ticket == self.ticket);
        let removed = index.map(|index| watcher.waiting.swap_remove(index));
        drop(watcher);
        drop(removed);
    }
}

fn run() {
    loop {
        let mut due = Vec::new();
        let mut watcher = lock(&WATCHER);
        if watcher.waiting.is_empty() {
            watcher.is_running = false;
            return;
        }
        let may_hang = check_hazards().is_err();
        for index in (0..watcher.waiting.len()).rev() {
            if may_hang || !matches!(watcher.waiting[index].event.is_done(), Ok(false)) {
                due.push(watcher.waiting.swap_remove(index).waker);
            }
        }
        drop(watcher);
        for waker in due {
            // One executor's panic must not leave the other tasks asleep.
            let _ = panic::catch_unwind(AssertUnwindSafe(|| waker.wake()));
        }
        thread::sleep(PAUSE);
    }
}
