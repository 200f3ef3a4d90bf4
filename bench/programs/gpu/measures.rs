//! What is timed, and its targets.

use std::cell::RefCell;
use std::time::Instant;

use cuspan::gpu::Device;

use crate::crew::Crew;
use crate::table::Target::{AtMostTimes, TimesFaster};
use crate::table::{Row, Target};
use crate::times::Times;
use crate::with_pytorch::PyTorch;
use crate::{CHAIN, CHUNKS, Contender, FRAMES, Result, SIDE, contender, work};

const HOST_SAMPLES: usize = 500;
const SLOW_SAMPLES: usize = 30;
const FRAMES_IN_SAMPLE: usize = 8;
const THREADS: usize = 8;
const PYTORCH: &str = "PyTorch";
const ALONE: &str = "`gpu` on one thread";

/// Some work, its title, and a target against each of some peers.
type Measure = (
    &'static str,
    &'static str,
    &'static [(&'static str, Target)],
);

const LIKE_WRAPPERS: &[(&str, Target)] = &[("wrappers", AtMostTimes(1.10))];
const ALLOCATION: &[(&str, Target)] =
    &[("wrappers", TimesFaster(4.0)), ("cudarc", TimesFaster(8.0))];

/// The number is of iterations in a sample, which must be too few to fill the driver's queue.
const ON_ONE_THREAD: [(Measure, usize); 6] = [
    (
        ("launch", "a launch with three buffers", LIKE_WRAPPERS),
        128,
    ),
    (
        ("chain", "a launch in a chain of buffers", LIKE_WRAPPERS),
        128,
    ),
    (("replay", "a graph's replay", LIKE_WRAPPERS), 32),
    (("multiply", "a small product", LIKE_WRAPPERS), 64),
    (("allocate", "allocate and free", ALLOCATION), 256),
    (
        (
            "allocate-launch",
            "allocate, launch and free",
            &[("cudarc", TimesFaster(1.7))],
        ),
        128,
    ),
];

const ON_THREADS: [Measure; 2] = [
    (
        "allocate",
        "allocate and free",
        &[(ALONE, TimesFaster(4.0))],
    ),
    (
        "allocate-launch",
        "allocate, launch and free",
        &[("cudarc", TimesFaster(12.0))],
    ),
];

type Frame = fn(&mut dyn Contender, usize) -> Result<()>;

const FRAME_LOOPS: [(&str, &str, Frame); 2] = [
    ("clear", "allocate zeros, free and wait", |it, bytes| {
        it.clear_frame(bytes)
    }),
    ("copy", "copy through two new buffers and read", copy_frame),
];

pub struct Bench {
    entrants: Vec<(&'static str, RefCell<Box<dyn Contender>>)>,
    pytorch: PyTorch,
    /// The additions of the pipeline's kernel.
    rounds: u32,
    device: Device,
}

impl Bench {
    pub fn new(device: Device, pytorch: PyTorch, rounds: u32) -> Result<Self> {
        let mut entrants = Vec::new();
        // The second set of wrappers shows how far apart two equals come out.
        for name in ["gpu", "wrappers", "cudarc", "wrappers again"] {
            entrants.push((name, RefCell::new(contender(name, &device)?)));
        }
        Ok(Self {
            entrants,
            pytorch,
            rounds,
            device,
        })
    }

    pub fn rows(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        for ((name, title, targets), iterations) in ON_ONE_THREAD {
            rows.extend(judge(title, self.host_cost(name, iterations), targets));
        }
        let title = "a pipeline on two streams, each chunk of 4 MiB";
        rows.extend(judge(
            title,
            self.pipeline(),
            &[("wrappers", TimesFaster(0.95))],
        ));
        for (name, title, frame) in FRAME_LOOPS {
            for (size, bytes) in FRAMES {
                let times = self.frames(name, frame, bytes);
                let (peer, remark) = match &times {
                    Ok(times) if !times.has(PYTORCH) => {
                        ("wrappers", ", for want of PyTorch against the wrappers")
                    }
                    _ => (PYTORCH, ""),
                };
                let title = format!("a frame of {size}: {title}{remark}");
                rows.extend(judge(&title, times, &[(peer, AtMostTimes(1.0))]));
            }
        }
        match self.on_threads() {
            Ok(measured) => rows.extend(measured),
            Err(error) => rows.push(Row::not_run("work on threads", &error.to_string())),
        }
        rows
    }

    fn take(
        &self,
        runs: usize,
        seconds: impl Fn(&mut dyn Contender) -> Result<f64>,
    ) -> Result<Times> {
        Times::take(&self.entrants, runs, |it| seconds(&mut **it.borrow_mut()))
    }

    /// The host's time for an iteration, from an empty queue. The wait for the device is not in it.
    fn host_cost(&self, name: &str, iterations: usize) -> Result<Times> {
        let work = work(name)?;
        let times = self.take(HOST_SAMPLES, |contender| {
            let seconds = seconds_each(iterations, |iteration| work(contender, iteration))?;
            contender.synchronize()?;
            Ok(seconds)
        })?;
        Ok(times.and(PYTORCH, self.pytorch.samples(name)))
    }

    /// The time for a chunk, until the device is done.
    fn pipeline(&self) -> Result<Times> {
        self.take(2 * SLOW_SAMPLES, |contender| {
            let start = Instant::now();
            (0..CHUNKS).try_for_each(|chunk| contender.feed(chunk % 2, self.rounds))?;
            contender.synchronize()?;
            Ok(start.elapsed().as_secs_f64() / CHUNKS as f64)
        })
    }

    fn frames(&self, name: &str, frame: Frame, bytes: usize) -> Result<Times> {
        let times = self.take(SLOW_SAMPLES, |contender| {
            let seconds = seconds_each(FRAMES_IN_SAMPLE, |_| frame(contender, bytes))?;
            contender.synchronize()?;
            Ok(seconds)
        })?;
        Ok(times.and(PYTORCH, self.pytorch.samples(&format!("{name}-{bytes}"))))
    }

    fn on_threads(&self) -> Result<Vec<Row>> {
        let crew = |name, threads| Crew::new(name, &self.device, threads);
        let crews = [
            ("gpu", crew("gpu", THREADS)?),
            (ALONE, crew("gpu", 1)?),
            ("wrappers", crew("wrappers", THREADS)?),
            ("cudarc", crew("cudarc", THREADS)?),
        ];
        let mut rows = Vec::new();
        for (name, title, targets) in ON_THREADS {
            let work = work(name)?;
            let times = Times::take(&crews, SLOW_SAMPLES, |crew| crew.seconds(work));
            rows.extend(judge(
                &format!("{title}, {THREADS} threads in total"),
                times,
                targets,
            ));
        }
        Ok(rows)
    }

    /// Fails unless each contender has done the work that was timed.
    pub fn check(&self) -> Result<()> {
        let expected = [
            ("launch", 2.0),
            ("replay", 2.0),
            ("product", SIDE as f32),
            ("pipeline", 1.0 + self.rounds as f32),
            ("launch into a new buffer", 2.0),
            ("chain", 1.0 + CHAIN as f32),
        ];
        for (name, contender) in &self.entrants {
            let results = contender.borrow_mut().results()?;
            for (values, (work, expected)) in results.iter().zip(expected) {
                if let Some(value) = values.iter().find(|&&it| it != expected) {
                    return Err(format!("the {work} of {name} gave {value}, not {expected}").into());
                }
            }
        }
        Ok(())
    }
}

fn copy_frame(contender: &mut dyn Contender, bytes: usize) -> Result<()> {
    match contender.copy_frame(bytes)? {
        1 => Ok(()),
        byte => Err(format!("a frame of ones starts with {byte}").into()),
    }
}

fn seconds_each(iterations: usize, mut iteration: impl FnMut(usize) -> Result<()>) -> Result<f64> {
    // After a wait, the first call wakes the stream, or makes the pool take memory again.
    iteration(0)?;
    let start = Instant::now();
    (0..iterations).try_for_each(iteration)?;
    Ok(start.elapsed().as_secs_f64() / iterations as f64)
}

/// A row for each target.
fn judge(title: &str, times: Result<Times>, targets: &[(&str, Target)]) -> Vec<Row> {
    match times {
        Ok(times) => Vec::from_iter(targets.iter().map(|&(peer, it)| times.row(title, peer, it))),
        Err(error) => vec![Row::not_run(title, &error.to_string())],
    }
}
