//! Negative controls: programs of raw wrappers, each run as it should be and with one mistake.
//! The fake must pass the first and name the mistake in the second, under every seed.

use std::collections::BTreeSet;

use cuspan_driver::sys::{self, CUstream};
use cuspan_driver::{self as cu, Error};
use cuspan_fake_driver::{Misuse, Session};

use crate::harness::seeds;

/// Two streams, and four words each of device memory and of pinned memory.
struct Stage<'a> {
    session: &'a Session,
    first: CUstream,
    second: CUstream,
    memory: sys::CUdeviceptr,
    pinned: *mut u32,
}

// SAFETY, for every block in this file: the handles are live, or it is the fake that finds them
// stale. It keeps all memory that work may use, and `pinned` is read only while no work runs.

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

#[test]
fn a_missing_wait_is_a_race() {
    catches(Misuse::Race, |stage, mistake| {
        stage.fill(1, stage.first)?;
        if !mistake {
            stage.second_waits_for_first()?;
        }
        stage.fetch(stage.second)
    });
}

#[test]
fn a_missing_wait_gives_results_that_depend_on_the_seed() {
    let mut results = BTreeSet::new();
    for seed in 0..12 {
        verdict(seed, |stage| {
            stage.fill(1, stage.first)?;
            stage.fill(2, stage.second)?;
            stage.session.run_work();
            stage.fetch(stage.first)?;
            stage.wait()?;
            results.insert(stage.host_copy()[0]);
            Ok(())
        });
    }
    assert_eq!(results, BTreeSet::from([1, 2]));
}

#[test]
fn reading_host_memory_before_its_copy_is_known_to_be_over_is_a_race() {
    catches(Misuse::Race, |stage, mistake| {
        stage.fetch(stage.first)?;
        stage.session.run_work();
        if !mistake {
            stage.wait()?;
        }
        stage.session.host_reads(stage.host_copy());
        Ok(())
    });
}

#[test]
fn a_free_on_a_stream_that_has_not_waited_is_a_use_after_free() {
    catches(Misuse::UseAfterFree, |stage, mistake| unsafe {
        let memory = cu::mem_alloc_async(16, stage.first)?;
        cu::memset_d32_async(memory, 1, 4, stage.first)?;
        if !mistake {
            stage.second_waits_for_first()?;
        }
        cu::mem_free_async(memory, stage.second)
    });
}

#[test]
fn work_on_freed_memory_is_a_use_after_free() {
    catches(Misuse::UseAfterFree, |stage, mistake| unsafe {
        let memory = cu::mem_alloc_async(16, stage.first)?;
        cu::mem_free_async(memory, stage.first)?;
        if mistake {
            cu::memset_d32_async(memory, 1, 4, stage.first).unwrap_err();
        }
        Ok(())
    });
}

#[test]
fn freeing_the_host_memory_of_a_copy_in_flight_is_a_use_after_free() {
    catches(Misuse::UseAfterFree, |stage, mistake| unsafe {
        let host = cu::mem_alloc_host(16)?;
        cu::memcpy_dtoh_async(host, stage.memory, 16, stage.first)?;
        if !mistake {
            stage.wait()?;
        }
        cu::mem_free_host(host)
    });
}

#[test]
fn each_kind_of_resource_can_leak() {
    fn leaks<T>(make: impl Fn(&Stage) -> Result<T, Error>, free: impl Fn(T) -> Result<(), Error>) {
        catches(Misuse::Leak, |stage, mistake| {
            let resource = make(stage)?;
            if mistake { Ok(()) } else { free(resource) }
        });
    }
    unsafe {
        leaks(|_| cu::mem_alloc(1), |it| cu::mem_free(it));
        leaks(|_| cu::mem_alloc_host(1), |it| cu::mem_free_host(it));
        leaks(
            |_| cu::mem_address_reserve(1 << 21, 0, 0, 0),
            |it| cu::mem_address_free(it, 1 << 21),
        );
        leaks(
            |_| cu::stream_create(sys::CUstream_flags::CU_STREAM_DEFAULT),
            |it| cu::stream_destroy(it),
        );
        leaks(
            |_| cu::event_create(sys::CUevent_flags::CU_EVENT_DEFAULT),
            |it| cu::event_destroy(it),
        );
        leaks(
            |_| cu::module_load_data("any image"),
            |it| cu::module_unload(it),
        );
        leaks(
            |_| cu::device_primary_ctx_retain(1),
            |_| cu::device_primary_ctx_release(1),
        );
        let capture = |stage: &Stage| {
            cu::stream_begin_capture(
                stage.first,
                sys::CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_GLOBAL,
            )?;
            cu::stream_end_capture(stage.first)
        };
        leaks(capture, |it| cu::graph_destroy(it));
    }
}

#[test]
fn a_new_thread_has_no_context() {
    catches(Misuse::NoContext, |_, mistake| {
        let thread = std::thread::spawn(move || unsafe {
            if mistake {
                return cu::mem_alloc(1).map(drop);
            }
            cu::ctx_set_current(cu::device_primary_ctx_retain(0)?)?;
            cu::mem_free(cu::mem_alloc(1)?)?;
            cu::device_primary_ctx_release(0)
        });
        assert_eq!(thread.join().unwrap().is_err(), mistake);
        Ok(())
    });
}

#[test]
fn waiting_for_the_whole_device_is_reported() {
    catches(Misuse::DeviceWait, |stage, mistake| {
        if mistake {
            cu::ctx_synchronize()
        } else {
            stage.wait()
        }
    });
}

#[test]
fn a_capture_refuses_what_the_real_driver_does() {
    fn refuses(call: impl Fn(&Stage) -> Result<(), Error>) {
        catches(Misuse::Capture, |stage, mistake| unsafe {
            let mode = sys::CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_THREAD_LOCAL;
            cu::stream_begin_capture(stage.second, mode)?;
            if mistake {
                call(stage).unwrap_err();
            }
            if let Ok(graph) = cu::stream_end_capture(stage.second) {
                cu::graph_destroy(graph)?;
            }
            Ok(())
        });
    }
    refuses(|stage| stage.wait());
    refuses(|_| cu::mem_alloc(1).map(drop));
    refuses(|stage| unsafe { cu::mem_free(stage.memory) });
    refuses(|stage| unsafe { cu::mem_free_async(stage.memory, stage.second) });
    refuses(|stage| unsafe {
        let event = cu::event_create(sys::CUevent_flags::CU_EVENT_DEFAULT)?;
        cu::event_record(event, stage.first)?;
        let flags = sys::CUevent_wait_flags::CU_EVENT_WAIT_DEFAULT;
        let answer = cu::stream_wait_event(stage.second, event, flags);
        cu::event_destroy(event).and(answer)
    });
}
