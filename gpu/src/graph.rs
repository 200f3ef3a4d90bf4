//! Capturing work as a graph, and replaying it.
//!
//! A capture is made on a new stream, so the program's own streams are never in the driver's capture
//! mode. They can thus be waited for, and allocate, at any time and from any thread.

use std::sync::Mutex;
use std::{fmt, mem};

use cuspan_driver::{self as cu, CUgraph, CUgraphExec, CUstreamCaptureMode};
use cuspan_loader::call::capture_step;

use crate::ledger::{Capturing, Hold, ledger};
use crate::{Access, Device, Error, ErrorKind, QuickLock, Result, Stream, lock};

/// Work that [`Stream::capture`] has recorded, for [`Stream::replay`].
///
/// It keeps alive all memory and code that its work uses, and borrows none of it. So its inputs can
/// be written between replays, and each replay is ordered like any other work on them.
///
/// ```no_run
/// # let stream = cuspan_gpu::Device::open(0)?.stream()?;
/// let mut input = stream.zeros::<f32>(2)?;
/// let mut output = stream.zeros::<f32>(2)?;
/// let graph = stream.capture(|stream| stream.copy(&input, &mut output))?;
/// stream.upload_to(&[1.0, 2.0], &mut input)?;
/// stream.replay(&graph)?;
/// assert_eq!(stream.download(&output)?, [1.0, 2.0]);
/// # Ok::<(), cuspan_gpu::Error>(())
/// ```
pub struct Graph {
    /// The driver's graphs are not for two threads at once.
    raw: QuickLock<CUgraphExec>,
    members: Members,
    shared_with_host: Vec<Access<'static>>,
    device: Device,
}

// SAFETY: Any thread may use a graph.
unsafe impl Send for Graph {}
// SAFETY: The lock lets only one do so at a time.
unsafe impl Sync for Graph {}

/// All that a graph's work uses.
#[derive(Default)]
struct Members {
    /// One for each entry, sorted by it.
    accesses: Vec<Access<'static>>,
    holds: Vec<Hold>,
}

/// The members of a graph that is being captured.
#[derive(Default)]
pub(crate) struct Recording(Mutex<Members>);

impl Recording {
    pub fn add(&self, device: &Device, accesses: &[Access<'_>]) -> Result<()> {
        for access in accesses {
            ledger().check_reach(device.ordinal(), access)?;
        }
        let mut members = lock(&self.0);
        for access in accesses {
            match members
                .accesses
                .binary_search_by_key(&access.id, |it| it.id)
            {
                Ok(index) => members.accesses[index].writes |= access.writes,
                Err(index) => {
                    // The hold takes the place of the borrow.
                    members.holds.push(Hold::share(access.id));
                    let mut held = Access::new(access.id, access.writes);
                    held.crosses_devices = access.crosses_devices;
                    held.is_shared_with_host = access.is_shared_with_host;
                    members.accesses.insert(index, held);
                }
            }
        }
        Ok(())
    }
}

/// A capture that is under way. Dropping it, as after an error or a panic, discards the work.
struct Capture {
    stream: Stream,
    has_ended: bool,
    _capturing: Capturing,
}

impl Stream {
    /// Records the work that `record` gives to the stream it is passed, and runs none of it.
    ///
    /// - Launches, products, and copies of all but slices can be recorded. What waits or makes an
    ///   event is an error, and so is work that `record` gives to `self`.
    /// - A buffer that is made inside is allocated once, and is valid outside too.
    /// - Other streams and threads go on as usual, and their work is not recorded.
    /// - A wait for the whole device, on any thread, makes the capture fail. Planning a Fourier
    ///   transform may wait so, and the first random fill of a generator does.
    /// - If such a wait overlaps one of the capture's calls the driver may crash, so the wrappers take
    ///   turns with those. None may be made meanwhile through `sys` or another library, such as PyTorch.
    pub fn capture(&self, record: impl FnOnce(&Stream) -> Result<()>) -> Result<Graph> {
        let capture = Capture::begin(self)?;
        record(&capture.stream)?;
        capture.into_graph()
    }

    /// Runs a graph's work. Any stream of the graph's device can.
    pub fn replay(&self, graph: &Graph) -> Result<()> {
        self.refuse_capture("a replay")?;
        let (owner, device) = (graph.device.ordinal(), self.device().ordinal());
        if owner != device {
            let message = format!(
                "a graph of device {owner} can't run on device {device}: capture one for each device"
            );
            return Err(Error::new(ErrorKind::WrongDevice, message));
        }
        let raw = graph.raw.lock();
        let _work = self.begin(&graph.members.accesses, &graph.shared_with_host)?;
        // SAFETY: Both are alive, and all that the graph uses is named and held.
        Ok(unsafe { cu::graph_launch(*raw, self.as_raw()) }?)
    }
}

impl Capture {
    fn begin(outer: &Stream) -> Result<Self> {
        outer.refuse_capture("another capture")?;
        let _entered = outer.device().enter()?;
        let stream = outer.for_capture()?;
        let capturing = Capturing::begin(outer.queue);
        // The stricter modes forbid allocating and waiting, even on other streams, lest the program
        // take that for part of the graph. Here those have their own meaning in a capture.
        let mode = CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_RELAXED;
        let _step = capture_step();
        // SAFETY: The stream is new, and ours alone. No thread is waiting for the whole device.
        unsafe { cu::stream_begin_capture(stream.as_raw(), mode)? };
        Ok(Self {
            stream,
            has_ended: false,
            _capturing: capturing,
        })
    }

    fn end(&mut self) -> Result<Template> {
        let _entered = self.stream.device().enter();
        let _step = capture_step();
        // SAFETY: The stream is alive, nothing borrows it, and no thread waits for the whole device.
        let raw = unsafe { cu::stream_end_capture(self.stream.as_raw())? };
        self.has_ended = true;
        Ok(Template(raw))
    }

    fn into_graph(mut self) -> Result<Graph> {
        let _entered = self.stream.device().enter()?;
        let template = self.end()?;
        let flags = cu::CUgraphInstantiate_flags(0);
        // SAFETY: The template is alive, and ours alone.
        let raw = unsafe { cu::graph_instantiate_with_flags(template.0, flags)? };
        let members = match &self.stream.recording {
            Some(recording) => mem::take(&mut *lock(&recording.0)),
            None => Members::default(),
        };
        let mut shared_with_host = members.accesses.clone();
        shared_with_host.retain(|it| it.is_shared_with_host);
        Ok(Graph {
            raw: QuickLock::new(raw),
            members,
            shared_with_host,
            device: self.stream.device().clone(),
        })
    }
}

impl Drop for Capture {
    fn drop(&mut self) {
        if !self.has_ended {
            let _entered = self.stream.device().enter();
            let _ = self.end();
        }
    }
}

/// The graph that a capture gives, from which the one that runs is made.
struct Template(CUgraph);

impl Drop for Template {
    fn drop(&mut self) {
        // SAFETY: It is ours, and what was made from it doesn't need it.
        let _ = unsafe { cu::graph_destroy(self.0) };
    }
}

impl Graph {
    /// The driver's handle, which is valid while this lives.
    pub fn as_raw(&self) -> CUgraphExec {
        *self.raw.lock()
    }
}

impl Drop for Graph {
    fn drop(&mut self) {
        let _entered = self.device.enter();
        // SAFETY: It is ours. The driver lets a replay finish, and each member knows of that replay.
        let _ = unsafe { cu::graph_exec_destroy(self.as_raw()) };
    }
}

impl fmt::Debug for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Graph({:p} on {:?})", self.as_raw().0, self.device)
    }
}
