//! Which work has used each allocation or resource, and what new work must wait for.

use std::sync::Arc;

use cuspan_driver::CUdeviceptr;

use super::host::HostState;
use super::{Ledger, Point, Position, QueueId, ledger};
use crate::{Access, Error, ErrorKind, Result};

/// Names an entry while a [`Hold`] on it lives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct EntryId(pub(super) usize);

/// Keeps an entry. What the entry stands for is freed after the last one is dropped.
pub(crate) struct Hold(pub(super) EntryId);

/// How to free what an entry stands for.
#[derive(Default)]
pub(crate) enum Disposal {
    #[default]
    Nothing,
    /// From a memory pool, so it can be freed in stream order.
    Pooled(CUdeviceptr),
    /// From `cuMemAlloc` or `cuMemAllocManaged`.
    Plain(CUdeviceptr),
    Pinned(CUdeviceptr),
    /// Another library's, which goes on to use it in the stream that was opened at this point.
    Borrowed(Point),
    Value(#[allow(dead_code, reason = "it is only dropped")] Arc<dyn Send + Sync>),
}

#[derive(Default)]
pub(super) struct Entry {
    pub holds: usize,
    pub device: usize,
    pub disposal: Disposal,
    /// At most one for each queue. A vacant entry keeps the capacity for the next.
    pub uses: Vec<Use>,
    pub host: HostState,
}

#[derive(Clone, Copy)]
pub(super) struct Use {
    pub queue: QueueId,
    pub last: Position,
    last_write: Position,
}

impl Use {
    /// What a later access has to wait for. Reads need not wait for reads.
    #[inline]
    pub fn conflict(self, writes: bool) -> Point {
        Point {
            queue: self.queue,
            position: if writes { self.last } else { self.last_write },
        }
    }
}

impl Hold {
    /// A new entry that no work has used. The device must be open.
    pub fn new(device: usize, disposal: Disposal) -> Self {
        ledger().add_entry(device, disposal)
    }

    /// A new entry for memory that is ready once `queue` has done all that it was given so far.
    #[inline]
    pub fn after(queue: QueueId, disposal: Disposal) -> Self {
        let mut ledger = ledger();
        let device = ledger.queues[queue.0].device;
        let hold = ledger.add_entry(device, disposal);
        let position = ledger.advance(queue);
        ledger.entries[hold.0.0].uses.push(Use {
            queue,
            last: position,
            last_write: position,
        });
        hold
    }

    /// As [`Self::after`], for memory that goes back to its owner in `queue`.
    pub fn borrowed(queue: QueueId) -> Self {
        let position = ledger().queues[queue.0].opened;
        Self::after(queue, Disposal::Borrowed(Point { queue, position }))
    }

    /// Another hold on an entry that has one.
    pub fn share(id: EntryId) -> Self {
        ledger().entries[id.0].holds += 1;
        Self(id)
    }

    #[inline]
    pub fn id(&self) -> EntryId {
        self.0
    }

    /// Waits for all work on the entry's memory, and leaves freeing it to the caller.
    pub fn disown(&self) -> Result<()> {
        super::wait_for_entry(self.0, true)?;
        let disposal = &mut ledger().entries[self.0.0].disposal;
        if !matches!(disposal, Disposal::Value(_)) {
            *disposal = Disposal::Nothing;
        }
        Ok(())
    }
}

impl Ledger {
    #[inline]
    pub(super) fn add_entry(&mut self, device: usize, disposal: Disposal) -> Hold {
        let id = self.vacant_entries.pop().unwrap_or_else(|| self.grow());
        let entry = &mut self.entries[id.0];
        entry.holds = 1;
        entry.device = device;
        entry.disposal = disposal;
        entry.uses.clear();
        entry.host = HostState::default();
        self.devices[device].entries += 1;
        Hold(id)
    }

    #[cold]
    fn grow(&mut self) -> EntryId {
        self.entries.push(Entry::default());
        EntryId(self.entries.len() - 1)
    }

    /// Refuses what work on `device` can't reach.
    #[inline]
    pub fn check_reach(&self, device: usize, access: &Access<'_>) -> Result<()> {
        let owner = self.entries[access.id.0].device;
        if owner == device || access.crosses_devices {
            return Ok(());
        }
        Err(wrong_device(owner, device))
    }

    /// Makes `queue` wait for the work on other streams that conflicts with `accesses`.
    #[inline]
    pub fn begin(&mut self, queue: QueueId, accesses: &[Access<'_>]) -> Result<()> {
        let record = &self.queues[queue.0];
        let device = record.device;
        if !record.capturers.is_empty() && record.capturers.contains(&std::thread::current().id()) {
            return Err(Error::new(
                ErrorKind::Capture,
                "this work would run now, and not be captured: inside `capture`, give work to the \
                 stream that the closure is passed",
            ));
        }
        for access in accesses {
            self.check_reach(device, access)?;
            self.order_after_uses(queue, access.id, access.writes)?;
        }
        Ok(())
    }

    #[inline]
    pub(super) fn order_after_uses(
        &mut self,
        queue: QueueId,
        id: EntryId,
        writes: bool,
    ) -> Result<()> {
        match self.entries[id.0].uses[..] {
            [only] if only.queue == queue => Ok(()),
            _ => self.order_after_each_use(queue, id, writes),
        }
    }

    // Out of line, as is `note_use_among_others`, so that the path of one stream stays short.
    #[inline(never)]
    fn order_after_each_use(&mut self, queue: QueueId, id: EntryId, writes: bool) -> Result<()> {
        for index in 0..self.entries[id.0].uses.len() {
            let conflict = self.entries[id.0].uses[index].conflict(writes);
            if !self.follows(queue, conflict) {
                self.wait_for(queue, conflict)?;
            }
        }
        Ok(())
    }

    /// Notes work that has been given to `queue`.
    #[inline]
    pub fn finish(&mut self, queue: QueueId, accesses: &[Access<'_>]) {
        let position = self.advance(queue);
        for access in accesses {
            match &mut self.entries[access.id.0].uses[..] {
                [only] if only.queue == queue => {
                    only.last = position;
                    if access.writes {
                        only.last_write = position;
                    }
                }
                _ => self.note_use_among_others(Point { queue, position }, access),
            }
        }
    }

    #[inline(never)]
    fn note_use_among_others(&mut self, work: Point, access: &Access<'_>) {
        let mut new = Use {
            queue: work.queue,
            last: work.position,
            last_write: Position::default(),
        };
        let mut uses = std::mem::take(&mut self.entries[access.id.0].uses);
        uses.retain(|earlier| {
            if earlier.queue == work.queue {
                new.last_write = earlier.last_write;
                return false;
            }
            // All later work waits for a write, and so for whatever the write has waited for.
            let whole = earlier.conflict(true);
            let is_covered = access.writes && self.follows(work.queue, whole);
            !is_covered && !self.is_complete(whole)
        });
        if access.writes {
            new.last_write = work.position;
        }
        uses.push(new);
        self.entries[access.id.0].uses = uses;
    }
}

#[cold]
fn wrong_device(owner: usize, device: usize) -> Error {
    Error::new(
        ErrorKind::WrongDevice,
        format!(
            "work on a stream of device {device} names memory, code or a plan of device {owner}: \
             use a stream of that device, or bring memory over with `Stream::copy`"
        ),
    )
}
