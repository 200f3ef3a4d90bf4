//! Shares a stream, a kernel and a buffer between threads, none of which sets up a context.

#![forbid(unsafe_code)]

use std::thread;

use cuspan::gpu::{self, Buffer};
use cuspan_samples::{Result, SlowAdd, assert_same, open_device};

const THREADS: u32 = 8;
const COUNT: usize = 1000;

fn main() -> Result {
    let device = open_device()?;
    let add = SlowAdd::new(&device)?;
    let shared = device.stream()?;
    let mut input = shared.zeros::<u32>(COUNT)?;
    add.run(&shared, &mut input, 100)?;

    // Each thread returns with its work still running, and its own stream dropped.
    let work = |number: u32| -> gpu::Result<Buffer<u32>> {
        let own = device.stream()?;
        let mut output = own.alloc(COUNT)?;
        own.copy(&input, &mut output)?;
        add.run(&shared, &mut output, number)?;
        add.run(&own, &mut output, number)?;
        Ok(output)
    };
    let outputs = thread::scope(|scope| {
        let threads: Vec<_> = (0..THREADS)
            .map(|number| scope.spawn(move || work(number)))
            .collect();
        let results = threads
            .into_iter()
            .map(|it| it.join().expect("a thread panicked"));
        results.collect::<gpu::Result<Vec<_>>>()
    })?;

    for (number, output) in (0..).zip(&outputs) {
        assert_same(&shared.download(output)?, &[100 + 2 * number; COUNT]);
    }

    // A thread that has made no call can free everything, in any order.
    add.run(&shared, &mut input, 1)?;
    let everything = (device, add, shared, outputs, input);
    thread::spawn(move || drop(everything))
        .join()
        .expect("a drop panicked");
    println!("{THREADS} threads got their results");
    Ok(())
}
