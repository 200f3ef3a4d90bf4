//! The host's side: waiting for work, and borrowing memory that work may use.
//!
//! Rust's borrows keep the host and new work apart, with one exception: a graph uses its memory
//! without borrowing it. So the host takes a [`Lease`], and a replay is refused while one conflicts.

use super::{EntryId, Hold, Ledger, Point, ledger};
use crate::{Access, Error, ErrorKind, Result};

#[derive(Default)]
pub(super) struct HostState {
    readers: usize,
    has_writer: bool,
    /// How many replays are between `begin` and `finish`, and so not yet among the entry's uses.
    replays: usize,
}

/// While this lives, no work conflicts with the host's access to an entry's memory.
///
/// It borrows the hold, so that the compiler lets neither the owner go nor a conflicting lease begin
/// before this is dropped.
pub(crate) struct Lease<'a> {
    hold: &'a Hold,
    writes: bool,
}

impl<'a> Lease<'a> {
    /// Waits for conflicting work. The caller must borrow the memory's owner for as long as the
    /// lease lives, and exclusively if it `writes`.
    pub fn take(hold: &'a Hold, writes: bool) -> Result<Self> {
        let id = hold.id();
        {
            // The caller's borrow proves that any lease which conflicts with it was forgotten.
            let host = &mut ledger().entries[id.0].host;
            host.has_writer = writes;
            host.readers = if writes { 0 } else { host.readers + 1 };
        }
        let lease = Self { hold, writes };
        while ledger().entries[id.0].host.replays > 0 {
            std::thread::yield_now();
        }
        wait_for_entry(id, writes)?;
        Ok(lease)
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        let host = &mut ledger().entries[self.hold.id().0].host;
        if self.writes {
            host.has_writer = false;
        } else {
            host.readers -= 1;
        }
    }
}

impl Ledger {
    /// Keeps the host from memory that a replay is about to use, until [`Self::end_claim`].
    #[inline]
    pub fn claim(&mut self, accesses: &[Access<'_>]) -> Result<()> {
        for access in accesses {
            let host = &self.entries[access.id.0].host;
            if host.has_writer || (access.writes && host.readers > 0) {
                return Err(Error::new(
                    ErrorKind::Busy,
                    "the graph uses pinned or managed memory that the host is borrowing: drop what \
                     `read` or `write` returned before the replay",
                ));
            }
        }
        for access in accesses {
            self.entries[access.id.0].host.replays += 1;
        }
        Ok(())
    }

    #[inline]
    pub fn end_claim(&mut self, accesses: &[Access<'_>]) {
        for access in accesses {
            self.entries[access.id.0].host.replays -= 1;
        }
    }
}

/// Blocks until the work so far that conflicts with an access to the entry is done.
pub(crate) fn wait_for_entry(id: EntryId, writes: bool) -> Result<()> {
    let uses = ledger().entries[id.0].uses.clone();
    for earlier in uses {
        wait_for_point(earlier.conflict(writes))?;
    }
    Ok(())
}

pub(super) fn wait_for_point(point: Point) -> Result<()> {
    let mark = {
        let mut ledger = ledger();
        if ledger.is_complete(point) {
            return Ok(());
        }
        ledger.mark_after(point)?
    };
    mark.event.synchronize()?;
    let position = mark.position;
    ledger().complete(Point { position, ..point });
    Ok(())
}
