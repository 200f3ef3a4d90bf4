//! A rank in another process dies. The fake reports each call that would block for ever.

use std::pin::Pin;
use std::sync::{Arc, mpsc};
use std::task::{Context, Poll, Wake, Waker};
use std::thread;
use std::time::{Duration, Instant};

use cuspan_fake_driver::Session;
use cuspan_gpu::collective::{Communicator, Reduction, UniqueId};
use cuspan_gpu::{Buffer, Device, ErrorKind, Result, Stream};

use crate::harness::{cleanly, cleanly_under, kind, seeds};

/// The communicator is first, so that it is dropped first.
struct Rank {
    all: Communicator,
    stream: Stream,
    data: Buffer<u32>,
}

impl Rank {
    fn join() -> Result<Self> {
        let device = Device::open(0)?;
        let all = device.communicator(&UniqueId::from_bytes([1; 128]), 0, 2)?;
        let stream = device.stream()?;
        let data = stream.upload(&[3])?;
        Ok(Self { all, stream, data })
    }

    fn reduce(&mut self) -> Result<()> {
        (self.stream).all_reduce_in_place(&mut self.all, &mut self.data, Reduction::Max)
    }

    /// A rank in a collective that never ends.
    fn stuck(session: &Session) -> Result<Self> {
        let mut rank = Self::join()?;
        session.kill_peers();
        rank.reduce()?;
        Ok(rank)
    }
}

fn aborts_and_destroys(session: &Session) -> [usize; 2] {
    ["ncclCommAbort", "ncclCommDestroy"].map(|it| session.count_of(it))
}

#[track_caller]
fn fails_with<T>(words: &str, result: Result<T>) {
    let error = result.map(drop).expect_err("the call must fail");
    assert!(error.to_string().contains(words), "{error}");
}

#[test]
fn waits_for_a_stream_an_event_or_a_download_fail() {
    cleanly_under(seeds(3), |session, _| {
        let rank = Rank::stuck(session)?;
        fails_with("has died", rank.stream.synchronize());
        fails_with("has died", rank.stream.record()?.synchronize());
        fails_with("has died", rank.stream.download(&rank.data));
        Ok(())
    });
}

#[test]
fn a_read_of_pinned_memory_fails() {
    cleanly_under(seeds(3), |session, _| {
        let mut pinned = Device::open(0)?.pinned(1)?;
        let rank = Rank::stuck(session)?;
        rank.stream.copy(&rank.data, &mut pinned)?;
        fails_with("has died", pinned.read());
        rank.all.abort()?;
        fails_with("aborted", pinned.read());
        Ok(())
    });
}

struct Bell(mpsc::Sender<()>);

impl Wake for Bell {
    fn wake(self: Arc<Self>) {
        let _ = self.0.send(());
    }
}

#[test]
fn a_task_that_awaits_an_event_is_woken_with_an_error() {
    cleanly_under(seeds(3), |session, _| {
        let mut rank = Rank::join()?;
        session.hold_work();
        rank.reduce()?;
        let (mut event, (bell, rung)) = (rank.stream.record()?, mpsc::channel());
        let waker = Waker::from(Arc::new(Bell(bell)));
        let mut poll = || Pin::new(&mut event).poll(&mut Context::from_waker(&waker));
        assert!(poll().is_pending());
        session.kill_peers();
        // The limit only turns a hang into a failure.
        rung.recv_timeout(Duration::from_secs(20))
            .expect("the task is woken");
        assert!(
            matches!(poll(), Poll::Ready(Err(error)) if error.to_string().contains("has died"))
        );
        Ok(())
    });
}

#[test]
fn a_healthy_drop_waits_and_destroys() {
    cleanly(|session| {
        let mut rank = Rank::join()?;
        rank.reduce()?;
        drop(rank.all);
        assert_eq!(aborts_and_destroys(session), [0, 1]);
        assert_eq!(rank.stream.download(&rank.data)?, [3]);
        Ok(())
    });
}

#[test]
fn the_drop_and_abort_each_abort_once_and_never_destroy() {
    cleanly(|session| {
        drop(Rank::stuck(session)?);
        assert_eq!(aborts_and_destroys(session), [1, 0]);
        Rank::stuck(session)?.all.abort()?;
        assert_eq!(aborts_and_destroys(session), [2, 0]);
        Ok(())
    });
}

#[test]
fn after_an_abort_all_that_the_work_reached_fails_and_the_rest_works() {
    cleanly(|session| {
        let rank = Rank::stuck(session)?;
        let [reader, waiter, unrelated] = [(); 3].map(|()| rank.stream.device().stream().unwrap());
        let (mut copy, own) = (reader.zeros(1)?, unrelated.upload(&[5u32])?);
        reader.copy(&rank.data, &mut copy)?;
        waiter.wait(&reader.record()?)?;
        waiter.zeros::<u32>(1)?;
        rank.all.abort()?;

        for stream in [&rank.stream, &reader, &waiter] {
            fails_with("aborted", stream.synchronize());
            fails_with("aborted", stream.zeros::<u32>(1));
        }
        for buffer in [&rank.data, &copy] {
            fails_with("aborted", unrelated.download(buffer));
        }
        assert_eq!(unrelated.download(&own)?, [5]);
        // The failed buffers' memory serves new ones, which don't inherit the failure.
        drop((rank.data, copy, rank.stream, reader));
        assert_eq!(unrelated.download(&unrelated.upload(&[6u32])?)?, [6]);
        let mut again = Rank::join()?;
        again.reduce()?;
        assert_eq!(again.stream.download(&again.data)?, [3]);
        Ok(())
    });
}

#[test]
fn abort_returns_while_a_graph_has_the_communicator_and_the_graph_fails() {
    cleanly_under(seeds(3), |session, _| {
        let Rank {
            mut all,
            stream,
            mut data,
        } = Rank::join()?;
        let graph =
            stream.capture(|it| it.all_reduce_in_place(&mut all, &mut data, Reduction::Max))?;
        let other = stream.device().stream()?;
        // Nothing is under way, so only the graph's own hold on the communicator can refuse it.
        other.replay(&graph)?;
        other.synchronize()?;
        session.kill_peers();
        all.abort()?;
        assert_eq!(kind(other.replay(&graph)), ErrorKind::Library);
        assert_eq!(other.download(&data)?, [3]);

        // The abort ends on a thread of its own, once the graph is gone.
        drop((graph, data, stream, other));
        let deadline = Instant::now() + Duration::from_secs(60);
        while session.has_contexts() && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(1));
        }
        assert_eq!(aborts_and_destroys(session), [1, 0]);
        Ok(())
    });
}

#[test]
fn a_stream_that_has_only_waited_fails_too() {
    cleanly_under(seeds(3), |session, _| {
        let rank = Rank::stuck(session)?;
        let waiter = rank.stream.device().stream()?;
        waiter.wait(&rank.stream.record()?)?;
        fails_with("has died", waiter.synchronize());
        rank.all.abort()?;
        fails_with("aborted", waiter.synchronize());
        fails_with("aborted", waiter.record().and_then(|it| it.synchronize()));
        Ok(())
    });
}

#[test]
fn each_stream_with_a_collective_fails_and_not_only_the_last() {
    cleanly(|session| {
        let mut rank = Rank::stuck(session)?;
        let second = rank.stream.device().stream()?;
        let mut more = second.upload(&[4u32])?;
        second.all_reduce_in_place(&mut rank.all, &mut more, Reduction::Max)?;
        rank.all.abort()?;
        fails_with("aborted", second.download(&more));
        fails_with("aborted", rank.stream.download(&rank.data));
        Ok(())
    });
}

#[test]
fn a_failure_passes_through_a_stream_that_is_gone() {
    cleanly(|session| {
        let rank = Rank::stuck(session)?;
        let [middle, last] = [(); 2].map(|()| rank.stream.device().stream().unwrap());
        let (mut copy, mut result) = (middle.zeros(1)?, last.zeros(1)?);
        middle.copy(&rank.data, &mut copy)?;
        last.copy(&copy, &mut result)?;
        last.zero(&mut copy)?;
        drop((middle, rank.data));
        rank.all.abort()?;
        fails_with("aborted", last.download(&result));
        Ok(())
    });
}

#[test]
fn pinned_memory_that_is_dropped_before_the_communicator_does_not_leak() {
    cleanly_under(seeds(3), |session, _| {
        let rank = Rank::stuck(session)?;
        let mut pinned = rank.stream.device().pinned(1)?;
        rank.stream.copy(&rank.data, &mut pinned)?;
        drop(pinned);
        rank.all.abort()
    });
}

#[test]
fn a_replay_that_is_cut_short_fails_its_stream() {
    cleanly_under(seeds(3), |session, _| {
        let Rank {
            mut all,
            stream,
            mut data,
        } = Rank::join()?;
        let graph =
            stream.capture(|it| it.all_reduce_in_place(&mut all, &mut data, Reduction::Max))?;
        session.kill_peers();
        stream.replay(&graph)?;
        drop(graph);
        all.abort()?;
        fails_with("aborted", stream.download(&data));
        Ok(())
    });
}
