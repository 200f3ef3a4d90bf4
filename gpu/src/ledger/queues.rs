//! How far each stream has come, and the events that make one wait for another.

use std::sync::Arc;
use std::thread::ThreadId;

use cuspan_driver::{self as cu, CUevent_flags, CUevent_wait_flags, CUstream};

use super::{Ledger, Position};
use crate::event::RawEvent;
use crate::{Error, ErrorKind, Result};

/// How many events a queue keeps. A wait for work before the oldest waits for a little too much.
const MOST_MARKS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct QueueId(pub(super) usize);

/// All the work of a queue up to a position.
#[derive(Clone, Copy)]
pub(crate) struct Point {
    pub(super) queue: QueueId,
    pub(super) position: Position,
}

pub(super) struct Queue {
    pub state: State,
    pub device: usize,
    /// Tells this stream from earlier ones that had the queue.
    pub opened: Position,
    pub last: Position,
    /// The host knows that work up to here is done.
    completed: Position,
    /// By queue: this stream has been told to wait for that one's work up to here.
    awaited: Vec<Position>,
    /// Oldest first.
    marks: Vec<Mark>,
    /// The threads that are inside a `capture` of this stream.
    pub capturers: Vec<ThreadId>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum State {
    Open(CUstream),
    /// The stream is gone, and its last mark follows all its work.
    Closed,
    /// The stream is gone, and the driver would not tell when its work ends.
    Lost,
    Vacant,
}

/// An event that follows a queue's work up to `position`.
#[derive(Clone)]
pub(super) struct Mark {
    pub event: Arc<RawEvent>,
    pub position: Position,
}

impl Ledger {
    /// Starts to follow `stream`, which must stay alive until [`Self::close_queue`].
    pub fn open_queue(&mut self, device: usize, stream: CUstream) -> QueueId {
        self.vacate_finished_queues();
        self.clock.0 += 1;
        let queue = Queue {
            state: State::Open(stream),
            device,
            opened: self.clock,
            last: self.clock,
            completed: self.clock,
            awaited: Vec::new(),
            marks: Vec::new(),
            capturers: Vec::new(),
        };
        if let Some(index) = self.queues.iter().position(|it| it.state == State::Vacant) {
            self.queues[index] = queue;
            return QueueId(index);
        }
        self.queues.push(queue);
        QueueId(self.queues.len() - 1)
    }

    fn vacate_finished_queues(&mut self) {
        for index in 0..self.queues.len() {
            let queue = &self.queues[index];
            let is_finished = |mark: &Mark| matches!(mark.event.is_done(), Ok(true));
            if queue.state == State::Closed && queue.marks.last().is_some_and(is_finished) {
                self.complete(self.end_of(QueueId(index)));
            }
        }
    }

    /// Sees to it that the queue's work can be waited for without its stream.
    pub fn mark_end(&mut self, queue: QueueId) -> Result<()> {
        let end = self.end_of(queue);
        if !self.is_complete(end) {
            self.mark_after(end)?;
        }
        Ok(())
    }

    /// Stops using the queue's stream.
    pub fn close_queue(&mut self, id: QueueId) {
        let has_end = self.mark_end(id).is_ok();
        self.queues[id.0].state = if has_end { State::Closed } else { State::Lost };
        self.vacate_if_complete(id);
    }

    fn vacate_if_complete(&mut self, id: QueueId) {
        let queue = &mut self.queues[id.0];
        if !matches!(queue.state, State::Open(_)) && queue.completed >= queue.last {
            queue.state = State::Vacant;
            queue.marks.clear();
        }
    }

    /// All that the queue has been given so far.
    #[inline]
    pub fn end_of(&self, queue: QueueId) -> Point {
        let position = self.queues[queue.0].last;
        Point { queue, position }
    }

    /// Gives a position to work that has just been enqueued.
    #[inline]
    pub(super) fn advance(&mut self, queue: QueueId) -> Position {
        self.clock.0 += 1;
        self.queues[queue.0].last = self.clock;
        self.clock
    }

    /// Notes that the host has seen `point` done.
    pub fn complete(&mut self, point: Point) {
        let queue = &mut self.queues[point.queue.0];
        queue.completed = queue.completed.max(point.position);
        self.vacate_if_complete(point.queue);
    }

    #[inline]
    pub(super) fn is_complete(&self, point: Point) -> bool {
        self.queues[point.queue.0].completed >= point.position
    }

    /// Notes that `queue` has been told to wait for `point`.
    pub fn note_wait(&mut self, queue: QueueId, point: Point) {
        let awaited = &mut self.queues[queue.0].awaited;
        if awaited.len() <= point.queue.0 {
            awaited.resize(point.queue.0 + 1, Position::default());
        }
        awaited[point.queue.0] = awaited[point.queue.0].max(point.position);
    }

    /// Whether the next work on `queue` will run after `point`.
    #[inline]
    pub(super) fn follows(&self, queue: QueueId, point: Point) -> bool {
        queue == point.queue || self.is_complete(point) || {
            let awaited = self.queues[queue.0].awaited.get(point.queue.0);
            awaited.is_some_and(|&position| position >= point.position)
        }
    }

    /// Makes the open `queue` wait for `point`.
    #[cold]
    pub(super) fn wait_for(&mut self, queue: QueueId, point: Point) -> Result<()> {
        let stream = self.stream_of(queue)?;
        let mark = self.mark_after(point)?;
        // A stream that waits for another is likely a stage of a pipeline, at the start of a round.
        // With a mark here, the other can later wait for the round before, and not for this one too.
        // That only saves time, so a failure doesn't matter.
        let _ = self.mark_end(queue);
        let _entered = self.context(self.queues[queue.0].device).enter()?;
        let flags = CUevent_wait_flags::CU_EVENT_WAIT_DEFAULT;
        // SAFETY: An open queue's stream is alive, and `mark` keeps the event.
        unsafe { cu::stream_wait_event(stream, mark.event.raw(), flags)? };
        let position = mark.position;
        self.note_wait(queue, Point { position, ..point });
        Ok(())
    }

    /// The earliest event that follows `point`. One is recorded if there is none.
    pub(super) fn mark_after(&mut self, point: Point) -> Result<Mark> {
        let queue = &self.queues[point.queue.0];
        if let Some(mark) = queue.marks.iter().find(|it| it.position >= point.position) {
            return Ok(mark.clone());
        }
        let stream = self.stream_of(point.queue)?;
        let context = self.context(queue.device);
        let _entered = context.enter()?;
        // To record an event again only moves it later, so a thread that waits for it is still right.
        let is_spare =
            |oldest: &&Mark| queue.marks.len() == MOST_MARKS || oldest.position <= queue.completed;
        let spare = queue.marks.first().filter(is_spare);
        let reuses_oldest = spare.is_some();
        let event = match spare {
            Some(oldest) => oldest.event.clone(),
            None => Arc::new(RawEvent::new(
                context,
                CUevent_flags::CU_EVENT_DISABLE_TIMING,
            )?),
        };
        // SAFETY: An open queue's stream is alive, and the event is of its context.
        unsafe { cu::event_record(event.raw(), stream)? };

        let queue = &mut self.queues[point.queue.0];
        if reuses_oldest {
            queue.marks.remove(0);
        }
        let position = queue.last;
        let mark = Mark { event, position };
        queue.marks.push(mark.clone());
        Ok(mark)
    }

    fn stream_of(&self, queue: QueueId) -> Result<CUstream> {
        match self.queues[queue.0].state {
            State::Open(stream) => Ok(stream),
            _ => Err(Error::new(
                ErrorKind::Driver,
                "this memory may still be in use: the driver failed when a stream with work on it \
                 was dropped",
            )),
        }
    }
}
