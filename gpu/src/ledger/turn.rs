//! One thread's turn at a stream, and the choice of when to record an event in it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, PoisonError};

use cuspan_driver::{self as cu, CUevent, CUevent_flags, CUevent_wait_flags, CUstream};

use super::RawEvent;
use super::nesting::{Pause, pause};
use super::queue::{Mark, Point, Position, Queue};
use crate::{Error, ErrorKind, Result, lock};

/// How many events a queue keeps. A wait for work before the oldest waits for a little more.
const MOST_MARKS: usize = 256;

/// How many streams the program has open.
static PROGRAM_STREAMS: AtomicUsize = AtomicUsize::new(0);

/// Decides which work is followed by an event, so that a wait for it need not include later work.
///
/// An event costs about a tenth of a launch, so a stream that nobody waits for gets few.
pub(super) struct Pace {
    /// So many more pieces of work get an event each.
    credit: u32,
    /// The last work is to get one before more is enqueued.
    is_due: bool,
}

impl Pace {
    /// The credit of a stream that has run dry.
    const WHEN_IDLE: u32 = 8;
    /// The credit of a stream that another has had to wait for.
    const WHEN_AWAITED: u32 = 1024;
    /// With no credit, one piece of work in so many gets an event.
    const INTERVAL: u64 = 16;

    pub fn note_idle(&mut self) {
        self.credit = self.credit.max(Self::WHEN_IDLE);
        self.is_due = false;
    }

    #[inline]
    fn note_work(&mut self, position: Position, concerns_host: bool) {
        let is_its_turn = self.credit > 0 || position.0 % Self::INTERVAL == 0;
        self.is_due = concerns_host || (is_its_turn && PROGRAM_STREAMS.load(Ordering::Relaxed) > 1);
        self.credit = self.credit.saturating_sub(1);
    }
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            credit: Self::WHEN_IDLE,
            is_due: false,
        }
    }
}

/// Counts as one of the program's streams while it lives. One stream alone has nobody to wait for it.
pub(crate) struct Counted(());

impl Counted {
    pub fn new() -> Self {
        PROGRAM_STREAMS.fetch_add(1, Ordering::Relaxed);
        Self(())
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        PROGRAM_STREAMS.fetch_sub(1, Ordering::Relaxed);
    }
}

/// While this lives, no other thread of this crate gives the stream anything.
///
/// Beside the ledger, the driver needs that: driver 580 loses a stream's order if a graph is launched
/// on it while another thread gives it work.
#[must_use]
pub(crate) struct Turn<'a> {
    pub(super) queue: &'a Arc<Queue>,
    stream: Option<CUstream>,
    last: Position,
    is_mark_due: bool,
    has_work: bool,
    /// The work uses memory that the host may wait for.
    pub concerns_host: bool,
    // A field is dropped after `drop` has ended the turn.
    pub(super) pause: Pause,
}

impl Queue {
    /// Blocks until it is this thread's turn.
    #[inline]
    pub fn take(self: &Arc<Self>) -> Turn<'_> {
        let pause = pause();
        let mut state = lock(&self.state);
        while state.is_taken {
            state.waiters += 1;
            state = (self.turn_ended.wait(state)).unwrap_or_else(PoisonError::into_inner);
            state.waiters -= 1;
        }
        state.is_taken = true;
        Turn {
            queue: self,
            stream: state.stream,
            last: state.last,
            is_mark_due: state.pace.is_due,
            has_work: false,
            concerns_host: false,
            pause,
        }
    }
}

impl Turn<'_> {
    /// The stream, unless it is gone.
    #[inline]
    pub fn stream(&self) -> Result<CUstream> {
        self.stream.ok_or_else(stream_is_gone)
    }

    /// Says that the stream is about to be given work. It has [`Self::position`] when the turn ends.
    #[inline]
    pub fn start_work(&mut self) -> Result<CUstream> {
        let stream = self.stream()?;
        if self.is_mark_due {
            // This only saves time later, so a failure doesn't matter.
            let _ = self.mark_end();
        }
        self.has_work = true;
        Ok(stream)
    }

    #[inline]
    pub(super) fn position(&self) -> Position {
        Position(self.last.0 + 1)
    }

    /// Makes the stream wait for `event`, which is known to follow `point`.
    ///
    /// # Safety
    ///
    /// `event` must be alive.
    pub unsafe fn wait_for_event(&self, event: CUevent, point: Option<&Point>) -> Result<()> {
        // An event from before the wait lets others follow our work without following that one's.
        let _ = self.mark_end();
        let _entered = self.queue.context.enter()?;
        let flags = CUevent_wait_flags::CU_EVENT_WAIT_DEFAULT;
        // SAFETY: An open queue's stream is alive, and the caller keeps the event.
        unsafe { cu::stream_wait_event(self.stream()?, event, flags)? };
        if let Some(point) = point.filter(|it| !self.queue.follows(it)) {
            let awaited = &mut lock(&self.queue.state).awaited;
            let other = Arc::downgrade(&point.queue);
            awaited.retain(|(it, _)| it.strong_count() > 0 && !it.ptr_eq(&other));
            awaited.push((other, point.position));
        }
        Ok(())
    }

    /// Makes the stream wait for a mark of `other`.
    #[cold]
    pub(super) fn wait_for_mark(&self, other: &Arc<Queue>, mark: &Mark) -> Result<()> {
        lock(&other.state).pace.credit = Pace::WHEN_AWAITED;
        let point = Point {
            queue: other.clone(),
            position: mark.position,
        };
        // SAFETY: The mark keeps its event.
        unsafe { self.wait_for_event(mark.event.raw, Some(&point)) }
    }

    /// Sees to it that the work of earlier turns can be waited for without the stream.
    pub(super) fn mark_end(&self) -> Result<()> {
        self.mark_after(self.last).map(drop)
    }

    /// The earliest event that follows `position`, unless that is complete. One is recorded if there
    /// is none.
    #[cold]
    pub(super) fn mark_after(&self, position: Position) -> Result<Option<Mark>> {
        let found = self.queue.find_mark(position);
        if self.queue.has_completed(position) {
            return Ok(None);
        }
        if found.is_some() {
            return Ok(found);
        }
        let (stream, context) = (self.stream()?, &self.queue.context);
        let _entered = context.enter()?;
        let event = match self.spare_event() {
            Some(event) => event,
            None => Arc::new(RawEvent::new(
                context,
                CUevent_flags::CU_EVENT_DISABLE_TIMING,
            )?),
        };
        // SAFETY: An open queue's stream is alive, and the event is of its context.
        unsafe { cu::event_record(event.raw, stream)? };
        let position = self.last;
        let mark = Mark { event, position };
        lock(&self.queue.state).marks.push_back(mark.clone());
        Ok(Some(mark))
    }

    /// Gives up the oldest mark, if it is of no more use or there are too many.
    fn spare_event(&self) -> Option<Arc<RawEvent>> {
        let marks = &mut lock(&self.queue.state).marks;
        if marks.len() < MOST_MARKS && !self.queue.has_completed(marks.front()?.position) {
            return None;
        }
        // A thread that is about to wait for the event must not find it moved.
        let oldest = marks.pop_front()?.event;
        (Arc::strong_count(&oldest) == 1).then_some(oldest)
    }

    /// Stops using the stream, and keeps only the events that may still be waited for.
    pub(super) fn close(self) {
        let mut state = lock(&self.queue.state);
        state.stream = None;
        let queue = self.queue;
        state.marks.retain(|it| !queue.has_completed(it.position));
    }
}

impl Drop for Turn<'_> {
    #[inline]
    fn drop(&mut self) {
        let mut state = lock(&self.queue.state);
        state.is_taken = false;
        if self.has_work {
            state.last = self.position();
            state.pace.note_work(self.position(), self.concerns_host);
        }
        if state.waiters > 0 {
            self.queue.turn_ended.notify_one();
        }
    }
}

#[cold]
fn stream_is_gone() -> Error {
    Error::new(
        ErrorKind::Driver,
        "this memory may still be in use: the driver failed when a stream with work on it was dropped",
    )
}
