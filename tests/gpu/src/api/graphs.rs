//! Capture and replay, on one stream, and what the driver refuses while a capture lasts.

use std::thread::{self, ThreadId};

use cuspan_driver::sys::{
    CUgraph, CUgraphExec, CUresult, CUstream, CUstreamCaptureMode as Mode,
    CUstreamCaptureStatus as Status,
};

use super::give;
use crate::clock::StreamId;
use crate::driver::{Answer, DEVICES, Driver, Object};
use crate::session::Misuse;
use crate::work::Work;

const GLOBAL: Mode = Mode::CU_STREAM_CAPTURE_MODE_GLOBAL;
const RELAXED: Mode = Mode::CU_STREAM_CAPTURE_MODE_RELAXED;

pub(crate) struct Capture {
    mode: Mode,
    thread: ThreadId,
    pub invalidated: bool,
    pub work: Vec<Work>,
}

impl Driver {
    pub(crate) fn break_capture<T>(&mut self, id: StreamId, why: &str) -> Answer<T> {
        self.report(
            Misuse::Capture,
            format!("the capture on stream {id} is broken: {why}"),
        );
        if let Some(capture) = &mut self.streams[id].capture {
            capture.invalidated = true;
        }
        Err(CUresult::CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED)
    }

    /// The rule that the reference gives under `cuThreadExchangeStreamCaptureMode`.
    pub(crate) fn forbid_during_capture(&mut self) -> Answer {
        let mode = self.thread().capture_mode;
        let forbids = |capture: &Capture| {
            if capture.thread == thread::current().id() {
                mode != RELAXED && capture.mode != RELAXED
            } else {
                mode == GLOBAL && capture.mode == GLOBAL
            }
        };
        match self
            .streams
            .iter()
            .position(|it| it.capture.as_ref().is_some_and(forbids))
        {
            Some(id) => self.break_capture(id, "its mode forbids this call"),
            None => Ok(()),
        }
    }
}

functions! {
    fn cuThreadExchangeStreamCaptureMode(driver, mode: *mut Mode) needs Nothing {
        mode.swap(&mut driver.thread().capture_mode);
        Ok(())
    }

    fn cuStreamBeginCapture(driver, stream: CUstream, mode: Mode) needs Context {
        let id = driver.stream(stream)?;
        if id < DEVICES || driver.streams[id].capture.is_some() {
            return driver.refuse(Misuse::Capture, "the stream is a default one, or is capturing");
        }
        let thread = thread::current().id();
        driver.streams[id].capture = Some(Capture { mode, thread, invalidated: false, work: Vec::new() });
        Ok(())
    }

    fn cuStreamIsCapturing(driver, stream: CUstream, status: *mut Status) needs Context {
        let id = driver.stream(stream)?;
        give(status, match &driver.streams[id].capture {
            None => Status::CU_STREAM_CAPTURE_STATUS_NONE,
            Some(capture) if capture.invalidated => Status::CU_STREAM_CAPTURE_STATUS_INVALIDATED,
            Some(_) => Status::CU_STREAM_CAPTURE_STATUS_ACTIVE,
        })
    }

    fn cuStreamEndCapture(driver, stream: CUstream, graph: *mut CUgraph) needs Context {
        let id = driver.stream(stream)?;
        let Some(capture) = driver.streams[id].capture.take() else {
            return driver.refuse(Misuse::Capture, "the stream is not capturing");
        };
        if capture.mode != RELAXED && capture.thread != thread::current().id() {
            return driver.refuse(Misuse::Capture, "another thread began the capture");
        }
        if capture.invalidated {
            give(graph, CUgraph::NULL)?;
            return Err(CUresult::CUDA_ERROR_STREAM_CAPTURE_INVALIDATED);
        }
        give(graph, CUgraph(driver.create(Object::Graph(capture.work))))
    }

    fn cuGraphInstantiateWithFlags(
        driver, exec: *mut CUgraphExec, graph: CUgraph, _flags: u64,
    ) needs Context {
        let Some(Object::Graph(work)) = driver.objects.get(&graph.0.addr()) else {
            return driver.stale("graph");
        };
        give(exec, CUgraphExec(driver.create(Object::GraphExec(work.clone()))))
    }

    fn cuGraphLaunch(driver, exec: CUgraphExec, stream: CUstream) needs Context {
        let id = driver.stream(stream)?;
        if driver.streams[id].capture.is_some() {
            return driver.break_capture(id, "a graph's launch can't be captured");
        }
        let Some(Object::GraphExec(work)) = driver.objects.get(&exec.0.addr()) else {
            return driver.stale("executable graph");
        };
        work.clone().into_iter().try_for_each(|work| driver.submit(id, work))
    }

    fn cuGraphDestroy(driver, graph: CUgraph) needs Context {
        match driver.objects.remove(&graph.0.addr()) {
            Some(Object::Graph(_)) => Ok(()),
            _ => driver.stale("graph"),
        }
    }

    // A launch that is in flight goes on.
    fn cuGraphExecDestroy(driver, exec: CUgraphExec) needs Context {
        match driver.objects.remove(&exec.0.addr()) {
            Some(Object::GraphExec(_)) => Ok(()),
            _ => driver.stale("executable graph"),
        }
    }
}
