//! Events: asked, timed, and awaited on an executor of a few lines.

use std::pin::Pin;
use std::sync::{Arc, mpsc};
use std::task::{Context, Poll, Wake, Waker};
use std::time::Duration;

use cuspan_fake_driver::Session;
use cuspan_gpu::{Device, Event, Result};

use crate::drops::start_a_fault;
use crate::harness::{cleanly, leaking};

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
