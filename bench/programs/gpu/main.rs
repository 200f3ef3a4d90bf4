//! Times the same work through `cuspan::gpu`, the wrappers and cudarc, and prints a Markdown table.
//!
//! `program CONTENDER WORK TURNS` only repeats one kind of work, for callgrind to count.

mod load;
mod process;
mod stats;
mod table;
mod with_cudarc;
mod with_gpu;
mod with_wrappers;

use std::cell::RefCell;
use std::time::Instant;

use cuspan::gpu::Device;
use load::Load;
use stats::{Summary, interleave};
use table::{Figure, Row, Target, Unit};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const PTX: &str = include_str!("add.ptx");
const BLOCK: u32 = 256;
/// The elements of each buffer of a launch, and of an allocation.
const SMALL: u32 = BLOCK;
/// The rows and columns of a matrix that fills such a buffer.
const SIDE: i32 = 16;
const LAUNCHES_IN_GRAPH: usize = 4;
/// The elements that a pipeline copies at a time, and how often it does so in a sample.
const CHUNK: u32 = 1 << 20;
const CHUNKS: usize = 64;

const HOST_SAMPLES: usize = 1200;
const PIPELINE_SAMPLES: usize = 60;

/// One way to write the work. Every input holds ones.
trait Contender {
    fn launch(&mut self) -> Result<()>;
    fn allocate(&mut self) -> Result<()>;
    fn replay(&mut self) -> Result<()>;
    /// cuBLAS is loaded at the first call, so that the other work runs without it.
    fn multiply(&mut self) -> Result<()>;
    /// Copies a chunk to one of two buffers, and adds to it `rounds` times on another stream.
    fn feed(&mut self, slot: usize, rounds: u32) -> Result<()>;
    fn synchronize(&mut self) -> Result<()>;
    /// What `launch`, `replay`, `multiply` and `feed` have written.
    fn results(&mut self) -> Result<[Vec<f32>; 4]>;
}

type Entrant = (&'static str, RefCell<Box<dyn Contender>>);
type Work = fn(&mut dyn Contender) -> Result<()>;

/// Each measure's short name, title and work, the turns in a sample, and its target.
/// A sample is far shorter than the driver's queue, so no call waits for the device.
const HOST_COSTS: [(&str, &str, Work, usize, f64); 4] = [
    (
        "launch",
        "a launch with three buffers",
        |it| it.launch(),
        128,
        1.03,
    ),
    (
        "allocate",
        "allocate and free",
        |it| it.allocate(),
        256,
        1.05,
    ),
    ("replay", "a graph's replay", |it| it.replay(), 32, 1.05),
    ("multiply", "a small product", |it| it.multiply(), 64, 1.05),
];

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments[..] {
        [] => compare(),
        [contender, work, turns] => repeat(contender, work, turns.parse()?),
        _ => Err("give no argument, or a contender, its work and a number of turns".into()),
    }
}

fn contender(name: &str, device: &Device) -> Result<Box<dyn Contender>> {
    Ok(match name {
        "gpu" => Box::new(with_gpu::Gpu::new(device)?),
        "wrappers" | "wrappers again" => Box::new(with_wrappers::Wrappers::new()?),
        "cudarc" => Box::new(with_cudarc::Cudarc::new()?),
        _ => return Err(format!("there is no contender {name:?}").into()),
    })
}

fn repeat(name: &str, work: &str, turns: usize) -> Result<()> {
    let mut contender = contender(name, &Device::open(0)?)?;
    let found = HOST_COSTS.iter().find(|it| it.0 == work);
    let (_, _, work, ..) = found.ok_or_else(|| format!("there is no work {work:?}"))?;
    (0..turns).try_for_each(|_| work(&mut *contender))
}

fn compare() -> Result<()> {
    let device = match Device::open(0) {
        Ok(device) => device,
        Err(error) => {
            eprintln!("{error}");
            let reason = error.to_string().replace(" Tried:", "");
            let row = Row::not_run("times on a GPU", &reason);
            print!("{}", table::markdown(&[row]));
            return Ok(());
        }
    };
    let mut entrants = Vec::new();
    // The second set of wrappers shows how far apart two equals come out.
    for name in ["gpu", "wrappers", "cudarc", "wrappers again"] {
        entrants.push((name, RefCell::new(contender(name, &device)?)));
    }
    let mut rows = Vec::new();
    for (_, title, work, turns, most) in HOST_COSTS {
        let seconds = |it: &mut dyn Contender| host_seconds(it, work, turns);
        let (times, load) = Load::during(|| sample(&entrants, HOST_SAMPLES, seconds));
        rows.push(match times {
            Ok(times) => row(title, &entrants, times, load, Target::AtMostTimes(most)),
            Err(error) => Row::not_run(title, &error.to_string()),
        });
    }
    let rounds = with_wrappers::Wrappers::new()?.rounds_as_long_as_a_copy()?;
    let seconds = |it: &mut dyn Contender| chunk_seconds(it, rounds);
    let (times, load) = Load::during(|| sample(&entrants, PIPELINE_SAMPLES, seconds));
    let title = "a pipeline on two streams, each chunk of 4 MiB";
    let target = Target::TimesFaster(0.95);
    rows.push(row(title, &entrants, times?, load, target));

    let driver = cuspan::driver::driver_get_version()?;
    println!(
        "{}, driver {driver}, {rounds} additions in the pipeline.\n",
        device.name()?
    );
    print!("{}", table::markdown(&rows));
    entrants.iter().try_for_each(|it| check(it, rounds))
}

fn sample(
    entrants: &[Entrant],
    runs: usize,
    seconds: impl Fn(&mut dyn Contender) -> Result<f64>,
) -> Result<Vec<Vec<f64>>> {
    let take = |(name, contender): &Entrant| {
        seconds(&mut **contender.borrow_mut()).map_err(|error| format!("{name}: {error}").into())
    };
    // The first rounds load code and raise the clocks.
    interleave(runs / 10, entrants, take)?;
    interleave(runs, entrants, take)
}

/// The host's time for a turn, from an empty queue. The wait for the device is not in it.
fn host_seconds(contender: &mut dyn Contender, work: Work, turns: usize) -> Result<f64> {
    // After a wait, the first call wakes the stream, or makes the pool take memory again.
    work(contender)?;
    let start = Instant::now();
    (0..turns).try_for_each(|_| work(contender))?;
    let seconds = start.elapsed().as_secs_f64();
    contender.synchronize()?;
    Ok(seconds / turns as f64)
}

/// The time for a chunk, until the device is done.
fn chunk_seconds(contender: &mut dyn Contender, rounds: u32) -> Result<f64> {
    let start = Instant::now();
    (0..CHUNKS).try_for_each(|chunk| contender.feed(chunk % 2, rounds))?;
    contender.synchronize()?;
    Ok(start.elapsed().as_secs_f64() / CHUNKS as f64)
}

/// cuspan's figure, and each other one with its ratio to the wrappers'.
fn row(title: &str, entrants: &[Entrant], times: Vec<Vec<f64>>, load: Load, target: Target) -> Row {
    let median = |index: usize| Summary::of(times[index].iter().copied()).median;
    let figure = |index: usize| Figure::new(Unit::Microseconds, times[index].iter().copied());
    let names: Vec<String> = (0..entrants.len())
        .map(|index| match index {
            0 | 1 => entrants[index].0.into(),
            _ => format!("{} ({:.3}×)", entrants[index].0, median(index) / median(1)),
        })
        .collect();
    let peers: Vec<_> = (1..names.len())
        .map(|it| (&*names[it], figure(it)))
        .collect();
    Row::new(title, figure(0).under(load), &peers, target)
}

/// Fails unless the contender has done the work that was timed.
fn check((name, contender): &Entrant, rounds: u32) -> Result<()> {
    let expected = [2.0, 2.0, SIDE as f32, 1.0 + rounds as f32];
    let results = contender.borrow_mut().results()?;
    let works = ["launch", "replay", "product", "pipeline"];
    for ((values, expected), work) in results.iter().zip(expected).zip(works) {
        if let Some(value) = values.iter().find(|&&it| it != expected) {
            return Err(format!("the {work} of {name} gave {value}, not {expected}").into());
        }
    }
    Ok(())
}
