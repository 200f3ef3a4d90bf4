//! Awaits the work of two streams. Any executor will do, and this one is `pollster`.

#![forbid(unsafe_code)]

use std::task::{Context, Waker};

use cuspan_samples::{Result, SlowAdd, assert_same, open_device};

fn main() -> Result {
    pollster::block_on(run())
}

async fn run() -> Result {
    let device = open_device()?;
    let add = SlowAdd::new(&device)?;
    let mut jobs = Vec::new();
    for launches in [3, 6] {
        let stream = device.stream()?;
        let mut values = device.pinned::<u32>(64)?;
        for _ in 0..launches {
            add.run(&stream, &mut values, 1)?;
        }
        jobs.push((launches, values, stream.record()?, stream.record()?));
    }

    for (launches, values, earlier, end) in jobs {
        end.await?;
        assert!(earlier.is_done()?, "the future was ready before the work");
        assert_same(&values.read()?, &[launches; 64]);
    }

    // A future may be given up halfway, as by a timeout. The work goes on.
    let stream = device.stream()?;
    let mut values = stream.zeros::<u32>(1)?;
    add.run(&stream, &mut values, 5)?;
    let mut abandoned = Box::pin(stream.record()?);
    let state = abandoned
        .as_mut()
        .poll(&mut Context::from_waker(Waker::noop()));
    drop(abandoned);
    assert_eq!(stream.download(&values)?, [5]);
    println!("two events were awaited, and one was dropped as {state:?}");
    Ok(())
}
