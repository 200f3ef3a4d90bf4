//! The record of which stream last used what, from which all ordering and freeing follows.
//!
//! Each stream has a [`Queue`], and each allocation or resource an [`Entry`]. Work takes two steps:
//!
//! 1. [`Ledger::begin`] makes its stream wait for conflicting work on other streams.
//! 2. After the driver's call, [`Ledger::finish`] gives the work a [`Position`], and notes that in
//!    each entry. It does so after a failure or a panic too.
//!
//! A position is given only to work that is enqueued already. So an event that is recorded when a
//! queue is at some position follows all of its work up to there, and none is recorded until someone
//! has to wait.
//!
//! There is one ledger, under one lock, so that a buffer costs no allocation and no atomic count.
//! The lock is held over calls that order and free in a stream, but never over a launch, a copy, a
//! wait on the host, or code from outside this crate.

mod entries;
mod host;
mod queues;
mod release;

use std::sync::Arc;

use spin::mutex::SpinMutexGuard;

use self::entries::Entry;
pub(crate) use self::entries::{Disposal, EntryId, Hold};
pub(crate) use self::host::{Lease, wait_for_entry};
use self::queues::Queue;
pub(crate) use self::queues::{Point, QueueId};
pub(crate) use self::release::Capturing;
use crate::QuickLock;
use crate::context::Context;

/// When work was enqueued, by a count that all streams share. The default is before any work.
///
/// Since it never restarts, a queue can be reused: all that names its old stream is long complete.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Position(u64);

pub(crate) struct Ledger {
    clock: Position,
    queues: Vec<Queue>,
    entries: Vec<Entry>,
    vacant_entries: Vec<EntryId>,
    /// By ordinal.
    devices: Vec<DeviceRecord>,
    /// How many captures are under way, on any thread.
    captures: usize,
    /// The entries whose last hold went during a capture.
    put_off: Vec<EntryId>,
}

/// Keeps a device's context for as long as the device has entries. An open `Device` has one.
#[derive(Default)]
struct DeviceRecord {
    context: Option<Arc<Context>>,
    entries: usize,
}

// SAFETY: The only pointers in it are the driver's handles, which any thread may use.
unsafe impl Send for Ledger {}

static LEDGER: QuickLock<Ledger> = QuickLock::new(Ledger {
    clock: Position(0),
    queues: Vec::new(),
    entries: Vec::new(),
    vacant_entries: Vec::new(),
    devices: Vec::new(),
    captures: 0,
    put_off: Vec::new(),
});

type Locked = SpinMutexGuard<'static, Ledger, spin::Yield>;

#[inline]
pub(crate) fn ledger() -> Locked {
    LEDGER.lock()
}

impl Ledger {
    /// Makes an entry that only keeps `context`.
    pub fn open_device(&mut self, context: &Arc<Context>) -> Hold {
        while self.devices.len() <= context.ordinal {
            self.devices.push(DeviceRecord::default());
        }
        let record = &mut self.devices[context.ordinal];
        record.context.get_or_insert_with(|| context.clone());
        self.add_entry(context.ordinal, Disposal::Nothing)
    }

    /// The context of a device that has an entry.
    #[inline]
    pub fn context(&self, device: usize) -> &Arc<Context> {
        let context = self.devices[device].context.as_ref();
        context.expect("a device keeps its context while it has entries")
    }
}
