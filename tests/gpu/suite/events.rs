//! Events: asked, timed, and awaited on an executor of a few lines.

use std::pin::Pin;
use std::sync::{Arc, mpsc};
use std::task::{Context, Poll, Wake, Waker};
use std::time::Duration;

use cuspan_driver as cu;
use cuspan_fake_driver::Session;
use cuspan_gpu::{Device, Event, Result};

use crate::drops::start_a_fault;
use crate::harness::{cleanly, elsewhere, leaking};

struct Bell(mpsc::Sender<()>);

impl Wake for Bell {
    fn wake(self: Arc<Self>) {
        let _ = self.0.send(());
    }
}

/// Polls once before the work has run, and once more when woken.
fn await_held(session: &Session, mut event: Event) -> Result<()> {
    let (bell, rung) = mpsc::channel();
    let waker = Waker::from(Arc::new(Bell(bell)));
    let mut poll = || Pin::new(&mut event).poll(&mut Context::from_waker(&waker));
    let calls = session.calls_of(|| assert!(poll().is_pending()));
    assert!(
        !calls.iter().any(|it| it.contains("Synchronize")),
        "{calls:?}"
    );
    session.run_work();
    // The limit only turns a hang into a failure.
    rung.recv_timeout(Duration::from_secs(120))
        .expect("the task is woken");
    match poll() {
        Poll::Ready(result) => result,
        Poll::Pending => panic!("the task was woken for nothing"),
    }
}

#[test]
fn an_awaited_event_wakes_its_task() {
    cleanly(|session| {
        session.hold_work();
        let stream = Device::open(0)?.stream()?;
        let mut pinned = stream.device().pinned_from(&[1u32])?;
        stream.zero(&mut pinned)?;
        await_held(session, stream.record()?)?;
        let calls = session.calls_of(|| assert_eq!(*pinned.read().unwrap(), [0]));
        assert!(
            !calls.iter().any(|it| it.contains("Synchronize")),
            "{calls:?}"
        );
        Ok(())
    });
}

#[test]
#[cfg_attr(miri, ignore = "it starts processes")]
fn a_kernel_s_fault_wakes_the_task_with_an_error() {
    leaking(2, |session, _| {
        session.hold_work();
        let stream = Device::open(0)?.stream()?;
        start_a_fault(&stream)?;
        await_held(session, stream.record()?).unwrap_err();
        Ok(())
    });
}

/// PyTorch captures in the global mode, in which the driver forbids most threads to ask about events.
#[test]
fn waiting_allocating_and_awaiting_spoil_no_capture_of_another_library() {
    cleanly(|session| {
        session.hold_work();
        let stream = Device::open(0)?.stream()?;
        let theirs = cu::stream_create(cu::CUstream_flags::CU_STREAM_NON_BLOCKING)?;
        let global = cu::CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_GLOBAL;
        // SAFETY: The test is the other library, and the stream is its own.
        unsafe { cu::stream_begin_capture(theirs, global)? };
        elsewhere(|| {
            let buffer = stream.zeros::<u32>(1)?;
            await_held(session, stream.record()?)?;
            assert_eq!(stream.download(&buffer)?, [0]);
            drop(buffer);
            stream.device().trim_cache()
        })?;
        // SAFETY: As above, and so is the graph.
        unsafe {
            cu::graph_destroy(cu::stream_end_capture(theirs)?)?;
            Ok(cu::stream_destroy(theirs)?)
        }
    });
}

#[test]
fn an_event_may_be_dropped_while_it_is_awaited() {
    cleanly(|session| {
        session.hold_work();
        let mut event = Device::open(0)?.stream()?.record()?;
        let poll = Pin::new(&mut event).poll(&mut Context::from_waker(Waker::noop()));
        assert!(poll.is_pending());
        Ok(())
    });
}

#[test]
fn events_time_the_work_between_them() {
    cleanly(|session| {
        session.hold_work();
        let stream = Device::open(0)?.stream()?;
        let mut buffer = stream.alloc::<u8>(1)?;
        let start = stream.record()?;
        stream.zero(&mut buffer)?;
        let end = stream.record()?;
        assert!(!end.is_done()?);
        // In the fake the fill takes a millisecond, and so does the second event.
        assert_eq!(end.duration_since(&start)?, Duration::from_millis(2));
        assert!(end.is_done()?);
        Ok(())
    });
}
