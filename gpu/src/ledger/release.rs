//! Freeing what an entry stands for, once nothing holds it and no work can use it.

use std::ffi::c_void;
use std::mem;
use std::sync::Arc;
use std::thread::{self, ThreadId};

use cuspan_driver as cu;

use super::host::wait_for_point;
use super::queues::State;
use super::{Disposal, EntryId, Hold, Ledger, Locked, QueueId, ledger, wait_for_entry};
use crate::context::Context;

impl Drop for Hold {
    fn drop(&mut self) {
        let mut ledger = ledger();
        let entry = &mut ledger.entries[self.0.0];
        entry.holds -= 1;
        if entry.holds == 0 {
            release(ledger, self.0);
        }
    }
}

#[inline]
fn release(mut ledger: Locked, id: EntryId) {
    let is_released = match ledger.entries[id.0].disposal {
        Disposal::Borrowed(lender) => {
            let queue = &ledger.queues[lender.queue.0];
            let is_open = queue.opened == lender.position && matches!(queue.state, State::Open(_));
            is_open && ledger.order_after_uses(lender.queue, id, true).is_ok()
        }
        Disposal::Nothing => true,
        // Some frees wait for the whole device, which would spoil a capture on any thread.
        _ if ledger.captures > 0 => return ledger.put_off.push(id),
        Disposal::Pooled(address) => ledger.free_in_stream(id, address),
        _ => false,
    };
    if is_released {
        vacate(ledger, id);
    } else {
        release_on_host(ledger, id);
    }
}

impl Ledger {
    /// Frees pooled memory in the stream that used it last. Returns whether that could be done.
    #[inline]
    fn free_in_stream(&mut self, id: EntryId, address: cu::CUdeviceptr) -> bool {
        let entry = &self.entries[id.0];
        let device = entry.device;
        // The latest use is the last in the list.
        let latest = entry.uses.iter().rev().find_map(|it| {
            let queue = &self.queues[it.queue.0];
            match queue.state {
                State::Open(stream) if queue.device == device => Some((it.queue, stream)),
                _ => None,
            }
        });
        let Some((queue, stream)) = latest else {
            return false;
        };
        if self.order_after_uses(queue, id, true).is_err() {
            return false;
        }
        // SAFETY: Nothing holds the memory, and the stream, which is alive, follows all work on it.
        let free = || unsafe { cu::mem_free_async(address, stream) };
        // After a failure the memory's state is unknown, so it is not freed a second time.
        let _ = self.context(device).call_allocator(stream, free);
        self.advance(queue);
        true
    }
}

/// Waits for the entry's work, and then frees. If the driver won't tell that the work has ended,
/// even when asked again, the entry stays for ever, and its context with it.
#[cold]
fn release_on_host(locked: Locked, id: EntryId) {
    let context = locked.context(locked.entries[id.0].device).clone();
    drop(locked);
    if wait_for_entry(id, true).is_err() && wait_for_entry(id, true).is_err() {
        return;
    }
    let disposal = mem::take(&mut ledger().entries[id.0].disposal);
    dispose(&context, disposal);
    vacate(ledger(), id);
}

fn dispose(context: &Arc<Context>, disposal: Disposal) {
    let Ok(_entered) = context.enter().or_else(|_| context.enter()) else {
        return mem::forget(disposal);
    };
    // SAFETY: Nothing holds the memory, all work on it is done, and each kind has its own free.
    let _ = unsafe {
        match disposal {
            Disposal::Pooled(address) | Disposal::Plain(address) => cu::mem_free(address),
            Disposal::Pinned(address) => cu::mem_free_host(address as *mut c_void),
            Disposal::Nothing | Disposal::Borrowed(_) => Ok(()),
            Disposal::Value(value) => return drop(value),
        }
    };
}

#[inline]
fn vacate(mut ledger: Locked, id: EntryId) {
    let device = ledger.entries[id.0].device;
    ledger.vacant_entries.push(id);
    ledger.devices[device].entries -= 1;
    if ledger.devices[device].entries == 0 {
        close_device(ledger, device);
    }
}

/// Lets go of a device's context, after the work of its dropped streams. That work may use memory of
/// another device. A queue whose end is not seen keeps its events, and they keep the context.
#[cold]
fn close_device(mut ledger: Locked, device: usize) {
    let context = ledger.devices[device].context.take();
    let mut ends = Vec::new();
    for (index, queue) in ledger.queues.iter().enumerate() {
        if queue.device == device && queue.state == State::Closed {
            ends.push(ledger.end_of(QueueId(index)));
        }
    }
    drop(ledger);
    for end in ends {
        let _ = wait_for_point(end).or_else(|_| wait_for_point(end));
    }
    drop(context);
}

/// While this lives, freeing is put off, and this thread can give no work to the captured queue.
pub(crate) struct Capturing {
    queue: QueueId,
    thread: ThreadId,
}

impl Capturing {
    pub fn begin(queue: QueueId) -> Self {
        let thread = thread::current().id();
        let mut ledger = ledger();
        ledger.captures += 1;
        ledger.queues[queue.0].capturers.push(thread);
        Self { queue, thread }
    }
}

impl Drop for Capturing {
    fn drop(&mut self) {
        let put_off = {
            let mut ledger = ledger();
            ledger.captures -= 1;
            let capturers = &mut ledger.queues[self.queue.0].capturers;
            if let Some(index) = capturers.iter().position(|&it| it == self.thread) {
                capturers.swap_remove(index);
            }
            mem::take(&mut ledger.put_off)
        };
        // If another capture is still under way, this puts each off again.
        for id in put_off {
            release(ledger(), id);
        }
    }
}
