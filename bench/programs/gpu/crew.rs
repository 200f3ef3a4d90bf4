//! Threads that do the same work at once, each with a contender of its own.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use cuspan::gpu::Device;

use crate::{Contender, Result, Work, contender};

/// How long the threads have to wake, so that they start together.
const NOTICE: Duration = Duration::from_millis(2);
const WINDOW: Duration = Duration::from_millis(8);
/// The iterations between two looks at the clock.
const BATCH: usize = 32;

/// How many iterations a thread did, and when the last call returned.
type Report = std::result::Result<(usize, Instant), String>;

pub struct Crew(Vec<Member>);

struct Member {
    /// The work, and when to start it.
    orders: Sender<(Work, Instant)>,
    reports: Receiver<Report>,
    thread: JoinHandle<()>,
}

impl Crew {
    pub fn new(name: &'static str, device: &Device, threads: usize) -> Result<Self> {
        let members = (0..threads).map(|_| Member::new(name, device.clone()));
        Ok(Self(members.collect::<Result<_>>()?))
    }

    /// The time from the common start to the last return, over the iterations of all threads.
    pub fn seconds(&self, work: Work) -> Result<f64> {
        let start = Instant::now() + NOTICE;
        for member in &self.0 {
            member.orders.send((work, start))?;
        }
        let (mut iterations, mut end) = (0, start);
        for member in &self.0 {
            let (own_iterations, own_end) = member.reports.recv()??;
            (iterations, end) = (iterations + own_iterations, end.max(own_end));
        }
        Ok((end - start).as_secs_f64() / iterations as f64)
    }
}

impl Drop for Crew {
    fn drop(&mut self) {
        for Member { orders, thread, .. } in self.0.drain(..) {
            drop(orders);
            let _ = thread.join();
        }
    }
}

impl Member {
    /// Returns when the contender is made. One's wait for the device would spoil another's capture.
    fn new(name: &'static str, device: Device) -> Result<Self> {
        let ((orders, inbox), (outbox, reports)) = (channel(), channel());
        let thread = thread::spawn(move || {
            let serve = || -> Result<()> {
                let mut contender = contender(name, &device)?;
                outbox.send(Ok((0, Instant::now())))?;
                for (work, start) in inbox {
                    outbox.send(Ok(work_for_a_window(&mut *contender, work, start)?))?;
                }
                Ok(())
            };
            if let Err(error) = serve() {
                let _ = outbox.send(Err(error.to_string()));
            }
        });
        reports.recv()??;
        Ok(Self {
            orders,
            reports,
            thread,
        })
    }
}

fn work_for_a_window(
    contender: &mut dyn Contender,
    work: Work,
    start: Instant,
) -> Result<(usize, Instant)> {
    // After a wait, the first call wakes the stream, or makes the pool take memory again.
    work(contender, 0)?;
    while Instant::now() < start {
        std::hint::spin_loop();
    }
    let (mut iterations, mut now) = (0, start);
    while now < start + WINDOW {
        (iterations..iterations + BATCH).try_for_each(|iteration| work(contender, iteration))?;
        (iterations, now) = (iterations + BATCH, Instant::now());
    }
    contender.synchronize()?;
    Ok((iterations, now))
}
