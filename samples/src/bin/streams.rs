//! Copies on two streams and computes on a third, with no event to order them. Then times work.

#![forbid(unsafe_code)]

use std::time::{Duration, Instant};

use cuspan::gpu::Device;
use cuspan_samples::{Result, SlowAdd, assert_same, check, open_device};

const COUNT: usize = 1 << 16;

fn main() -> Result {
    let device = open_device()?;
    let add = SlowAdd::new(&device)?;
    check("a pipeline", pipeline(&device, &add))?;
    check("events", events(&device, &add))?;
    check("drops with work left", early_drops(&device, &add))
}

/// Two sets of memory take turns, so that one batch is copied while another is computed.
fn pipeline(device: &Device, add: &SlowAdd) -> Result {
    const BATCHES: usize = 6;
    let (upload, compute, download) = (device.stream()?, device.stream()?, device.stream()?);
    let mut staging = [device.pinned::<u32>(COUNT)?, device.pinned(COUNT)?];
    let mut buffers = [upload.alloc::<u32>(COUNT)?, upload.alloc(COUNT)?];
    let mut results = device.pinned::<u32>(BATCHES * COUNT)?;

    for batch in 0..BATCHES {
        let (staging, buffer) = (&mut staging[batch % 2], &mut buffers[batch % 2]);
        staging.write()?.fill(batch as u32);
        upload.copy(&*staging, &mut *buffer)?;
        add.run(&compute, &mut *buffer, 100)?;
        download.copy(
            &*buffer,
            results.slice_mut(batch * COUNT..(batch + 1) * COUNT)?,
        )?;
    }

    let expected: Vec<_> = (0..BATCHES * COUNT)
        .map(|i| (i / COUNT + 100) as u32)
        .collect();
    assert_same(&results.read()?, &expected);
    Ok(())
}

fn events(device: &Device, add: &SlowAdd) -> Result {
    let (first, second) = (device.stream()?, device.stream()?);
    let mut buffer = first.zeros::<u32>(1)?;
    let clock = Instant::now();
    let start = first.record()?;
    add.run(&first, &mut buffer, 1)?;
    add.run(&first, &mut buffer, 1)?;
    let end = first.record()?;

    // The streams share no memory, so only this orders them.
    second.wait(&end)?;
    second.record()?.synchronize()?;
    assert!(end.is_done()?, "the second stream did not wait");

    let time = end.duration_since(&start)?;
    assert!(SlowAdd::PAUSE < time && time < clock.elapsed(), "{time:?}");
    assert_eq!(start.duration_since(&end)?, Duration::ZERO);

    add.run(&first, &mut buffer, 1)?;
    let later = first.record()?;
    first.synchronize()?;
    assert!(later.is_done()?, "`synchronize` did not wait");
    Ok(())
}

fn early_drops(device: &Device, add: &SlowAdd) -> Result {
    let (first, second) = (device.stream()?, device.stream()?);
    let mut source = first.zeros::<u32>(COUNT)?;
    let mut target = first.zeros::<u32>(COUNT)?;
    add.run(&second, &mut source, 7)?;
    second.copy(&source, &mut target)?;
    drop((second, source));

    // This would get the source's memory, if that had been freed too soon.
    let other = first.upload(&vec![1000u32; COUNT])?;
    assert_same(&first.download(&target)?, &vec![7; COUNT]);
    assert_same(&first.download(&other)?, &vec![1000; COUNT]);
    Ok(())
}
