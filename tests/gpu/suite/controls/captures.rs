//! Calls that a capture forbids.

use cuspan_driver::sys::{self, CUresult};
use cuspan_driver::{self as cu, Error};
use cuspan_fake_driver::Misuse;

use super::{RELAXED, Stage, catches, instantiate, new_pool, on_another_thread, verdict};

// SAFETY, for every block in this file: as in the parent module.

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
    refuses(|_| new_pool().map(drop));
    refuses(|stage| unsafe {
        let (context, memory) = (cu::ctx_get_current()?, stage.memory);
        cu::memcpy_peer_async(memory, context, memory + 8, context, 8, stage.second)
    });
    refuses(|stage| unsafe { cu::graph_destroy(cu::stream_get_capture_info_v3(stage.second)?.2) });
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

/// Makes a call from another thread while two relaxed captures last, and then again after them.
fn breaks_every_capture(prepare: impl Fn() -> Box<dyn Fn() -> Result<(), Error> + Sync>) {
    let misuses = verdict(0, |stage| unsafe {
        stage.session.allow_device_waits();
        let call = prepare();
        for stream in [stage.first, stage.second] {
            cu::stream_begin_capture(stream, RELAXED)?;
        }
        on_another_thread(&call).unwrap_err();
        for stream in [stage.first, stage.second] {
            let status = cu::stream_end_capture(stream).unwrap_err().status();
            assert_eq!(
                status,
                Some(CUresult::CUDA_ERROR_STREAM_CAPTURE_INVALIDATED)
            );
        }
        call()
    });
    assert_eq!(misuses, [Misuse::Capture; 2]);
}

#[test]
fn a_call_that_may_wait_for_the_device_breaks_every_capture_on_it() {
    breaks_every_capture(|| Box::new(cu::ctx_synchronize));
    breaks_every_capture(|| {
        let memory = cu::mem_alloc(1).unwrap();
        Box::new(move || unsafe { cu::mem_free(memory) })
    });
    breaks_every_capture(|| {
        let address = cu::mem_alloc_host(1).unwrap().expose_provenance();
        Box::new(move || unsafe {
            cu::mem_free_host(std::ptr::with_exposed_provenance_mut(address))
        })
    });
    breaks_every_capture(|| {
        let module = unsafe { cu::module_load_data("any image") }
            .unwrap()
            .0
            .addr();
        Box::new(move || unsafe {
            cu::module_unload(sys::CUmodule(std::ptr::without_provenance_mut(module)))
        })
    });
}

#[test]
fn a_graph_is_not_instantiated_while_it_is_captured_into() {
    catches(Misuse::Capture, |stage, mistake| unsafe {
        let graph = stage.capture(|| stage.fill(1, stage.first))?;
        cu::stream_begin_capture_to_graph(stage.first, graph, &[], None, RELAXED)?;
        if mistake {
            instantiate(graph).unwrap_err();
        }
        assert_eq!(cu::stream_end_capture(stage.first)?, graph);
        cu::graph_destroy(graph)
    });
}
