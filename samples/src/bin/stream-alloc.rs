//! Makes and drops buffers, and watches their memory serve the next ones.

#![forbid(unsafe_code)]

use cuspan_samples::{Result, SlowAdd, assert_same, open_device};

const COUNT: usize = 1 << 20;

fn main() -> Result {
    let device = open_device()?;
    device.set_cache_limit(usize::MAX)?;
    let stream = device.stream()?;
    let add = SlowAdd::new(&device)?;
    let mut result = stream.alloc::<u32>(COUNT)?;
    let mut addresses = Vec::new();
    for round in 1..=4 {
        // It is dropped before its work has run, and the host doesn't wait.
        let mut scratch = stream.zeros::<u32>(COUNT)?;
        add.run(&stream, &mut scratch, round)?;
        stream.copy(&scratch, &mut result)?;
        addresses.push(scratch.as_raw());
    }
    assert_same(&stream.download(&result)?, &vec![4; COUNT]);
    assert_same(&addresses, &[addresses[0]; 4]);

    drop(result);
    let cached = device.cached_memory()?;
    assert!(cached >= 2 * COUNT * size_of::<u32>());
    device.trim_cache()?;
    assert_eq!(device.cached_memory()?, 0);
    println!("4 buffers had the same memory, and trimming gave back {cached} bytes");
    Ok(())
}
