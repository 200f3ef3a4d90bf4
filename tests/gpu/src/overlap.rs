//! Graph launches that are in progress, and the calls of other threads that must not overlap them.
//!
//! Every other call is one step under the driver's lock. A graph launch stays in progress for a
//! moment after that, with the lock released, so that other threads' calls can fall within it.

use std::thread::{self, ThreadId};
use std::time::Duration;

use crate::clock::StreamId;
use crate::driver::{self, Driver};
use crate::session::Misuse;

struct GraphLaunch {
    thread: ThreadId,
    stream: StreamId,
    exec: usize,
    held: bool,
}

#[derive(Default)]
pub(crate) struct GraphLaunches {
    in_progress: Vec<GraphLaunch>,
    hold_next: bool,
}

impl GraphLaunches {
    pub(crate) fn begin(&mut self, stream: StreamId, exec: usize) {
        self.in_progress.push(GraphLaunch {
            thread: thread::current().id(),
            stream,
            exec,
            held: std::mem::take(&mut self.hold_next),
        });
    }

    pub(crate) fn has_one_on_this_thread(&self) -> bool {
        let mut launches = self.in_progress.iter();
        launches.any(|it| it.thread == thread::current().id())
    }

    pub(crate) fn hold_next(&mut self) {
        self.hold_next = true;
    }

    pub(crate) fn holds_one(&self) -> bool {
        self.in_progress.iter().any(|it| it.held)
    }

    pub(crate) fn release(&mut self) {
        self.hold_next = false;
        for launch in &mut self.in_progress {
            launch.held = false;
        }
    }

    /// Ends this thread's launch, unless it is held.
    fn try_to_end(&mut self) -> bool {
        let this = thread::current().id();
        self.in_progress.retain(|it| it.held || it.thread != this);
        !self.has_one_on_this_thread()
    }
}

/// How long a thread sleeps between looks at a launch that is held.
pub(crate) const POLL: Duration = Duration::from_micros(200);

/// Gives other threads their chance, and ends this thread's launch.
pub(crate) fn end_launch() {
    thread::yield_now();
    while !driver::with(|driver| driver.graph_launches.try_to_end()) {
        thread::sleep(POLL);
    }
}

impl Driver {
    /// Checks a call that gives work to a stream, uses an executable graph, or does both.
    pub(crate) fn check_overlap(&mut self, stream: Option<StreamId>, exec: Option<usize>) {
        let launches = &self.graph_launches.in_progress;
        if launches.iter().any(|it| Some(it.exec) == exec) {
            self.report(Misuse::Overlap, "another thread is launching this graph");
        } else if launches.iter().any(|it| Some(it.stream) == stream) {
            let detail = "another thread is launching a graph on this stream";
            self.report(Misuse::Overlap, detail);
        }
    }
}
