//! Negative controls: programs of raw wrappers, each run as it should be and with one mistake.
//! The fake must pass the first and name the mistake in the second, under every seed.

mod captures;
mod graphs;
mod lifetimes;
mod memory;
mod order;
mod overlaps;

use cuspan_driver::sys::{self, CUstream};
use cuspan_driver::{self as cu, Error};
use cuspan_fake_driver::{Misuse, Session};

use crate::harness::seeds;

const RELAXED: sys::CUstreamCaptureMode = sys::CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_RELAXED;

/// Two streams, and four words each of device memory and of pinned memory.
struct Stage<'a> {
    session: &'a Session,
    first: CUstream,
    second: CUstream,
    memory: sys::CUdeviceptr,
    pinned: *mut u32,
}

// SAFETY, for every block in this module: the handles are live, or it is the fake that finds them
// stale. It keeps all memory that work may use, and `pinned` is read only while no work runs.

// SAFETY: The driver lets any thread use the handles, and only the first reads `pinned`.
unsafe impl Sync for Stage<'_> {}

impl Stage<'_> {
    fn fill(&self, value: u32, stream: CUstream) -> Result<(), Error> {
        unsafe { cu::memset_d32_async(self.memory, value, 4, stream) }
    }

    fn fetch(&self, stream: CUstream) -> Result<(), Error> {
        unsafe { cu::memcpy_dtoh_async(self.pinned.cast(), self.memory, 16, stream) }
    }

    fn host_copy(&self) -> &[u32] {
        unsafe { std::slice::from_raw_parts(self.pinned, 4) }
    }

    fn second_waits_for_first(&self) -> Result<(), Error> {
        let event = cu::event_create(sys::CUevent_flags::CU_EVENT_DEFAULT)?;
        unsafe {
            cu::event_record(event, self.first)?;
            cu::stream_wait_event(
                self.second,
                event,
                sys::CUevent_wait_flags::CU_EVENT_WAIT_DEFAULT,
            )?;
            cu::event_destroy(event)
        }
    }

    /// What `work` gives to the first stream, as a graph.
    fn capture(&self, work: impl FnOnce() -> Result<(), Error>) -> Result<sys::CUgraph, Error> {
        unsafe {
            cu::stream_begin_capture(self.first, RELAXED)?;
            work()?;
            cu::stream_end_capture(self.first)
        }
    }

    fn wait(&self) -> Result<(), Error> {
        unsafe {
            cu::stream_synchronize(self.first)?;
            cu::stream_synchronize(self.second)
        }
    }
}

fn verdict(seed: u64, program: impl FnOnce(&Stage) -> Result<(), Error>) -> Vec<Misuse> {
    let session = Session::start(seed);
    let run = || unsafe {
        cu::init(0)?;
        cu::ctx_set_current(cu::device_primary_ctx_retain(0)?)?;
        let stage = Stage {
            session: &session,
            first: cu::stream_create(sys::CUstream_flags::CU_STREAM_NON_BLOCKING)?,
            second: cu::stream_create(sys::CUstream_flags::CU_STREAM_NON_BLOCKING)?,
            memory: cu::mem_alloc(16)?,
            pinned: cu::mem_alloc_host(16)?.cast(),
        };
        program(&stage)?;
        stage.wait()?;
        cu::mem_free_host(stage.pinned.cast())?;
        cu::mem_free(stage.memory)?;
        cu::stream_destroy(stage.first)?;
        cu::stream_destroy(stage.second)?;
        cu::device_primary_ctx_release(0)
    };
    run().unwrap();
    session.finish().iter().map(|it| it.misuse).collect()
}

/// `program` is told whether to make its mistake.
#[track_caller]
fn catches(expected: Misuse, program: impl Fn(&Stage, bool) -> Result<(), Error>) {
    for seed in seeds(20) {
        assert_eq!(
            verdict(seed, |stage| program(stage, false)),
            [],
            "seed {seed}"
        );
        assert_eq!(
            verdict(seed, |stage| program(stage, true)),
            [expected],
            "seed {seed}"
        );
    }
}

/// Runs a program that makes no mistake, and checks the driver's answers itself.
#[track_caller]
fn passes(program: impl Fn(&Stage) -> Result<(), Error>) {
    for seed in seeds(4) {
        assert_eq!(verdict(seed, &program), [], "seed {seed}");
    }
}

fn instantiate(graph: sys::CUgraph) -> Result<sys::CUgraphExec, Error> {
    unsafe { cu::graph_instantiate_with_flags(graph, Default::default()) }
}

fn new_pool() -> Result<sys::CUmemoryPool, Error> {
    let mut properties = sys::CUmemPoolProps::default();
    properties.allocType = sys::CUmemAllocationType::CU_MEM_ALLOCATION_TYPE_PINNED;
    properties.location.type_ = sys::CUmemLocationType::CU_MEM_LOCATION_TYPE_DEVICE;
    unsafe { cu::mem_pool_create(&properties) }
}

/// Runs `body` on a new thread, with the device's context.
fn on_another_thread<T: Send>(body: impl FnOnce() -> T + Send) -> T {
    let with_context = || unsafe {
        cu::ctx_set_current(cu::device_primary_ctx_retain(0).unwrap()).unwrap();
        let result = body();
        cu::device_primary_ctx_release(0).unwrap();
        result
    };
    std::thread::scope(|scope| scope.spawn(with_context).join().unwrap())
}
