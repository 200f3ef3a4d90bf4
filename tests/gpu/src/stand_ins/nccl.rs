//! NCCL: an all-reduce of 4-byte numbers that only copies, and never ends once a peer has died.
//!
//! The ranks of an id from `ncclGetUniqueId` all meet in this process. With any other id, the other
//! ranks are taken to be in other processes.

use std::collections::BTreeMap;
use std::ffi::{c_int, c_void};
use std::time::{Duration, Instant};
use std::{env, thread};

use cuspan_driver::sys::CUstream;
use cuspan_nccl::sys::{ncclResult_t as Status, ncclUniqueId};

use crate::api::give;
use crate::clock::StreamId;
use crate::driver::{self, Answer, Driver, Object};
use crate::memory::Kind;
use crate::session::Misuse;
use crate::work::Work;

/// A wait for another thread that lasts this long counts as endless.
const PATIENCE: Duration = Duration::from_secs(5);

pub(crate) struct Network {
    pub version: c_int,
    /// How many ranks have joined each id of this process.
    meetings: BTreeMap<[u8; 8], c_int>,
}

impl Default for Network {
    fn default() -> Self {
        Self {
            version: 22605,
            meetings: BTreeMap::new(),
        }
    }
}

#[derive(Clone, Copy)]
struct Communicator {
    memory: u64,
    has_local_peers: bool,
    has_dead_peer: bool,
    is_aborted: bool,
    /// The stream of its last collective.
    stream: Option<StreamId>,
}

impl Driver {
    pub(crate) fn kill_peers(&mut self) {
        let all = self.handles.values_mut();
        for state in all.filter_map(|it| it.1.downcast_mut::<Communicator>()) {
            state.has_dead_peer = true;
        }
    }

    pub(crate) fn note_collective(&mut self, communicator: usize, stream: StreamId) -> Answer {
        self.state::<Communicator>(communicator)?.stream = Some(stream);
        Ok(())
    }

    /// Whether the collectives of this communicator can't end.
    pub(crate) fn is_stuck(&self, communicator: usize) -> bool {
        let state = self
            .handles
            .get(&communicator)
            .and_then(|it| it.1.downcast_ref::<Communicator>());
        state.is_some_and(|it| it.has_dead_peer && !it.is_aborted)
    }

    fn is_in_a_graph(&self, communicator: usize) -> bool {
        self.objects.values().any(|object| match object {
            Object::Graph(graph) | Object::GraphExec(graph) => (graph.nodes.values())
                .any(|node| matches!(node.work, Work::Meet(it) if it == communicator)),
            _ => false,
        })
    }

    /// Frees a communicator once its work has ended. The host learns nothing by that.
    fn end_communicator(&mut self, communicator: usize) -> Answer {
        if let Some(stream) = self.state::<Communicator>(communicator)?.stream {
            self.run_now(stream);
        }
        let state = self.remove_state::<Communicator>(communicator)?;
        self.free(state.memory, &self.finished.clone(), None)
    }
}

fn key(id: ncclUniqueId) -> [u8; 8] {
    std::array::from_fn(|index| id.internal[index].to_ne_bytes()[0])
}

stand_ins! {
    fails with Status::ncclUnhandledCudaError, Status::ncclUnhandledCudaError;

    fn ncclGetUniqueId(driver, id: *mut [u64; 16]) needs Nothing {
        let number = driver.new_handle() as u64;
        driver.network.meetings.insert(number.to_ne_bytes(), 0);
        id.write_unaligned([number; 16]);
        Ok(())
    }

    fn ncclCommInitRank(
        driver, communicator: *mut usize, ranks: c_int, id: ncclUniqueId, _rank: c_int,
    ) needs NoCapture {
        // Its caller has to poll, which gets nowhere unless work runs by itself.
        driver.eagerness = driver.eagerness.max(10);
        let is_local = driver.network.meetings.get_mut(&key(id)).map(|it| *it += 1).is_some();
        let state = Communicator {
            memory: driver.allocate_for_handle()?,
            has_local_peers: is_local && ranks > 1,
            has_dead_peer: false,
            is_aborted: false,
            stream: None,
        };
        give(communicator, driver.add_state(state))
    }

    fn ncclCommGetAsyncError(driver, communicator: usize, status: *mut Status) needs Nothing {
        let has_failed = driver.state::<Communicator>(communicator)?.has_dead_peer;
        give(status, if has_failed { Status::ncclRemoteError } else { Status::ncclSuccess })
    }

    fn ncclAllReduce(
        driver, input: u64, output: u64, count: usize, _element: u32, _reduction: u32, communicator: usize,
        stream: CUstream,
    ) needs Context {
        let id = driver.stream(stream)?;
        let state = *driver.state::<Communicator>(communicator)?;
        let writes_directly = driver.network.version < 22400
            && env::var_os("NCCL_P2P_DIRECT_DISABLE").is_none_or(|it| it != "1");
        let is_plain = driver.memory.region_at(output).is_some_and(|it| it.1.kind == Kind::Plain);
        if state.has_local_peers && writes_directly && !is_plain {
            driver.report(Misuse::BadCall, "a rank of this process writes into memory that it can't reach");
        }
        driver.submit(id, Work::Copy { to: state.memory, from: input, len: 4 * count })?;
        driver.submit(id, Work::Meet(communicator))?;
        driver.submit(id, Work::Copy { to: output, from: state.memory, len: 4 * count })
    }

    fn ncclCommDestroy(driver, communicator: usize) needs Nothing {
        driver.end_communicator(communicator)
    }

    fn ncclCommAbort(driver, communicator: usize) needs Nothing {
        driver.state::<Communicator>(communicator).map(|it| it.is_aborted = true)
    }
}

/// Waits with the driver unlocked.
fn wait_until(what: &str, is_over: impl Fn(&Driver) -> bool) {
    let start = Instant::now();
    while !driver::with(|driver| is_over(driver)) {
        if start.elapsed() > PATIENCE {
            return driver::with(|driver| {
                driver.report(Misuse::Hang, format!("it waits for {what}"))
            });
        }
        thread::sleep(Duration::from_millis(1));
    }
}

/// `ncclCommInitRank` returns once all ranks have joined.
unsafe extern "C" fn join(
    communicator: *mut usize,
    ranks: c_int,
    id: ncclUniqueId,
    rank: c_int,
) -> u32 {
    // SAFETY: The caller's arguments are passed on.
    let status = unsafe { ncclCommInitRank(communicator, ranks, id, rank) };
    wait_until("the other ranks", |driver| {
        (driver.network.meetings.get(&key(id))).is_none_or(|&joined| joined == ranks)
    });
    status
}

/// `ncclCommAbort` stops the work at once, and returns once no graph has the communicator.
extern "C" fn abort(communicator: usize) -> u32 {
    // SAFETY: It takes no pointer.
    let status = unsafe { ncclCommAbort(communicator) };
    if status == 0 {
        wait_until("a graph to be destroyed", |driver| {
            !driver.is_in_a_graph(communicator)
        });
        let _ = driver::with(|driver| driver.end_communicator(communicator));
    }
    status
}

/// The loader asks this too, so it must not count as a call, or use up the seed's numbers.
extern "C" fn version(version: &mut c_int) -> u32 {
    *version = driver::with(|driver| driver.network.version);
    0
}

pub(super) fn find_any(name: &str) -> Option<*mut c_void> {
    match name {
        "ncclCommInitRank" => Some(join as *mut c_void),
        "ncclCommAbort" => Some(abort as *mut c_void),
        "ncclGetVersion" => Some(version as *mut c_void),
        _ => find(name),
    }
}
