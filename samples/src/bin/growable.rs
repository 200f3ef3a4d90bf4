//! Grows a buffer in place, while a kernel and a graph use it.

#![forbid(unsafe_code)]

use cuspan::gpu::ErrorKind;
use cuspan_samples::{Result, SlowAdd, assert_refused, assert_same, open_device, waive};

/// 16 GiB of addresses, which cost no memory.
const CAPACITY: usize = 1 << 32;
/// 3 MiB, so that steps end within the device's pieces of memory.
const STEP: usize = 3 << 18;
const STEPS: usize = 4;
const HEAD: usize = 16;

fn main() -> Result {
    let device = open_device()?;
    let stream = device.stream()?;
    let add = SlowAdd::new(&device)?;
    let mut cache = match device.growable::<u32>(CAPACITY) {
        Err(error) if error.kind() == ErrorKind::Unsupported => waive(error),
        other => other?,
    };
    assert_eq!((cache.len(), cache.capacity()), (0, CAPACITY));
    let address = cache.as_raw();

    cache.grow(HEAD)?;
    stream.zero(&mut cache)?;
    let count_step = stream.capture(|stream| add.run(stream, &mut cache, 1))?;
    let mut expected = vec![STEPS as u32; HEAD];
    for step in 0..STEPS {
        stream.replay(&count_step)?;
        let start = cache.len();
        cache.grow(start + STEP)?;
        expected.extend((0..STEP).map(|i| (i * STEPS + step) as u32));
        stream.upload_to(&expected[start..], cache.slice_mut(start..)?)?;
    }

    cache.grow(1)?;
    assert_refused(
        cache.grow(CAPACITY + 1),
        ErrorKind::InvalidArgument,
        "capacity",
    );
    assert_eq!(cache.as_raw(), address, "the buffer has moved");
    assert_same(&stream.download(&cache)?, &expected);
    println!(
        "the buffer grew to {} elements at {address:#x}",
        cache.len()
    );

    // Its memory is unmapped only after this.
    stream.replay(&count_step)?;
    drop((count_step, cache));
    Ok(stream.synchronize()?)
}
