//! Uses after a free, leaks, and a missing context.

use cuspan_driver::{self as cu, Error, sys};
use cuspan_fake_driver::Misuse;

use super::{Stage, catches, new_pool};

// SAFETY, for every block in this file: as in the parent module.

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
        leaks(|_| new_pool(), |it| cu::mem_pool_destroy(it));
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
fn a_destroyed_pool_gives_no_more_memory() {
    catches(Misuse::UseAfterFree, |stage, mistake| unsafe {
        let pool = new_pool()?;
        let memory = cu::mem_alloc_from_pool_async(16, pool, stage.first)?;
        cu::mem_pool_destroy(pool)?;
        if mistake {
            cu::mem_alloc_from_pool_async(16, pool, stage.first).unwrap_err();
        }
        cu::memset_d32_async(memory, 1, 4, stage.first)?;
        cu::mem_free_async(memory, stage.first)
    });
}
