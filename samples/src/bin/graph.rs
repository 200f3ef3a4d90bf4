//! Captures work as a graph and replays it, with new inputs, on other streams, and after drops.

#![forbid(unsafe_code)]

use cuspan::gpu::{Device, ErrorKind, Stream};
use cuspan_samples::{Result, SlowAdd, assert_refused, check, open_device};

fn main() -> Result {
    let device = open_device()?;
    let stream = device.stream()?;
    let add = SlowAdd::new(&device)?;
    check("replays", replays(&device, &stream, &add))?;
    check("drops in a capture", drops(&device, &stream))?;
    check("what a capture refuses", refusals(&stream, &add))
}

fn replays(device: &Device, stream: &Stream, add: &SlowAdd) -> Result {
    let (mut input, mut output) = (device.pinned::<u32>(2)?, device.pinned::<u32>(2)?);
    let mut buffer = stream.alloc::<u32>(2)?;
    let graph = stream.capture(|stream| {
        stream.copy(&input, &mut buffer)?;
        add.run(stream, &mut buffer, 10)?;
        stream.copy(&buffer, &mut output)
    })?;
    assert_eq!(*output.read()?, [0, 0], "the capture has run its work");

    let other = device.stream()?;
    for (round, stream) in (0..).zip([stream, &other, stream]) {
        input.write()?.copy_from_slice(&[round, 2 * round]);
        stream.replay(&graph)?;
        assert_eq!(*output.read()?, [round + 10, 2 * round + 10]);
    }

    let borrowed = output.read()?;
    assert_refused(stream.replay(&graph), ErrorKind::Busy, "");
    drop(borrowed);
    Ok(stream.replay(&graph)?)
}

/// In C, freeing memory during a capture is an error, and a graph keeps nothing alive.
fn drops(device: &Device, stream: &Stream) -> Result {
    let add = SlowAdd::new(device)?;
    let constant = stream.upload(&[5u32, 6])?;
    let unused = (stream.zeros::<u32>(1000)?, device.pinned::<u32>(1000)?);
    let mut output = stream.zeros::<u32>(4)?;
    let graph = stream.capture(|stream| {
        drop(unused);
        let mut scratch = stream.zeros::<u32>(4)?;
        stream.copy(&constant, scratch.slice_mut(..2)?)?;
        drop(constant);
        add.run(stream, &mut scratch, 1)?;
        drop(add);
        stream.copy(&scratch, &mut output)
    })?;

    // These would get the graph's memory, if that had been freed.
    let others = [stream.upload(&[77u32; 4])?, stream.upload(&[77u32; 4])?];
    stream.replay(&graph)?;
    stream.replay(&graph)?;
    drop(graph);
    assert_eq!(stream.download(&output)?, [6, 7, 1, 1]);
    for other in &others {
        assert_eq!(stream.download(other)?, [77; 4]);
    }
    Ok(())
}

fn refusals(stream: &Stream, add: &SlowAdd) -> Result {
    let mut buffer = stream.zeros::<u32>(1)?;
    let failed = stream.capture(|stream| {
        add.run(stream, &mut buffer, 100)?;
        stream.download(&buffer).map(drop)
    });
    assert_refused(failed, ErrorKind::Capture, "outside `capture`");

    // The stream is as good as before, and the recorded work is gone.
    add.run(stream, &mut buffer, 1)?;
    assert_eq!(stream.download(&buffer)?, [1]);
    Ok(())
}
