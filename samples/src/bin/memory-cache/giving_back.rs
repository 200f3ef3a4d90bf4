//! Cached memory is never the reason that something fails.

use std::thread;

use cuspan::gpu::math::{Layout, Matrix, MatrixMut};
use cuspan::gpu::{self, ErrorKind, Stream};
use cuspan_samples::{Result, is_cache_off};

use crate::amounts::{GIB, MIB, at_most, in_use, scaled};

type Need = fn(&Stream) -> Result;

/// Each thing that needs memory is made just after the whole device went into the cache.
pub fn to_others(stream: &Stream) -> Result {
    let needs: [(&str, Need); 5] = [
        ("a buffer of another stream", large_buffer),
        ("growth", growth),
        ("a plan", plan),
        ("a library's handle", first_product),
        ("a module", module),
    ];
    for (name, need) in needs {
        let before = in_use(stream)?;
        fill_and_drop(stream)?;
        let kept = in_use(stream)?.saturating_sub(before);
        at_most(&format!("not counted as free before {name}"), kept, GIB)?;
        need(stream).map_err(|error| format!("{name}: {error}"))?;
    }
    Ok(())
}

fn fill_and_drop(stream: &Stream) -> Result {
    let mut buffers = Vec::new();
    for bytes in [scaled(GIB, 4 * MIB), scaled(16 * MIB, MIB)] {
        for _ in 0..scaled(usize::MAX, 4) {
            match stream.alloc::<u8>(bytes) {
                Err(error) if error.kind() == ErrorKind::OutOfMemory => break,
                buffer => buffers.push(buffer?),
            }
        }
    }
    at_most("free when full", stream.device().free_memory()?, 256 * MIB)
}

fn large_buffer(stream: &Stream) -> Result {
    let other = stream.device().stream()?;
    let buffer = other.zeros::<u8>(scaled(3 * GIB, 12 * MIB))?;
    assert_eq!(other.download(buffer.slice(buffer.len() - 1..)?)?, [0]);
    Ok(())
}

fn growth(stream: &Stream) -> Result {
    let bytes = scaled(2 * GIB, 8 * MIB);
    match stream.device().growable::<u8>(bytes) {
        Err(error) if error.kind() == ErrorKind::Unsupported => Ok(()),
        growable => Ok(growable?.grow(bytes)?),
    }
}

/// A prime length needs a work area, which is hundreds of megabytes for this batch.
fn plan(stream: &Stream) -> Result {
    stream
        .device()
        .fft_plan::<f32>(&[100_003], scaled(256, 1))?;
    Ok(())
}

fn first_product(stream: &Stream) -> Result {
    let layout = Layout::row_major(2, 2);
    let (a, mut c) = (stream.upload(&[1.0f32, 2.0, 3.0, 4.0])?, stream.alloc(4)?);
    let a = Matrix::new(&a, layout)?;
    stream.matmul(a, a, MatrixMut::new(&mut c, layout)?)?;
    assert_eq!(stream.download(&c)?, [7.0, 10.0, 15.0, 22.0]);
    Ok(())
}

fn module(stream: &Stream) -> Result {
    let bytes = scaled(256 * MIB, MIB);
    let source = format!("__device__ unsigned char table[{bytes}];");
    let table = stream.device().compile(&source)?.global::<u8>("table")?;
    assert_eq!(stream.download(table.slice(bytes - 1..)?)?, [0]);
    Ok(())
}

/// Small buffers that were made between large ones keep none of the large ones' memory.
pub fn between_small_buffers(stream: &Stream) -> Result {
    let device = stream.device();
    device.trim_cache()?;
    let (mut small, mut large) = (Vec::new(), Vec::new());
    for _ in 0..scaled(200, 2) {
        large.push(stream.alloc::<u8>(24 * MIB)?);
        small.push(stream.alloc::<u8>(4096)?);
    }
    drop(large);
    device.trim_cache()?;
    at_most("kept by small buffers", device.cached_memory()?, 256 * MIB)
}

/// While this thread captures, another allocates and drops twice what the device has.
pub fn during_a_capture(stream: &Stream) -> Result {
    let device = stream.device();
    let (other, mut flag) = (device.stream()?, stream.upload(&[1u8])?);
    let rounds = scaled(2 * device.total_memory()? / GIB, 8);
    let churn = || -> gpu::Result<()> {
        for round in 0..rounds {
            // No two are of one size, so a block can't simply be used again.
            other.zeros::<u8>(scaled(GIB, MIB) + round * 2 * MIB)?;
        }
        other.synchronize()
    };
    let graph = stream.capture(|stream| {
        stream.zero(&mut flag)?;
        thread::scope(|scope| scope.spawn(churn).join().expect("the other thread"))
    })?;
    stream.replay(&graph)?;
    assert_eq!(stream.download(&flag)?, [0]);
    Ok(())
}

/// This leaves the cache off.
pub fn on_request(stream: &Stream) -> Result {
    let (device, bytes) = (stream.device(), scaled(512 * MIB, 4 * MIB));
    let cached_after_a_drop = || -> Result<usize> {
        drop(stream.zeros::<u8>(bytes)?);
        stream.synchronize()?;
        Ok(device.cached_memory()?)
    };
    device.trim_cache()?;
    let cached = cached_after_a_drop()?;
    assert!(
        cached >= bytes || is_cache_off(),
        "only {cached} bytes are cached"
    );
    device.trim_cache()?;
    at_most("cached after trimming", device.cached_memory()?, bytes / 4)?;
    device.set_cache_limit(bytes / 2)?;
    at_most("cached under a limit", cached_after_a_drop()?, bytes / 2)?;
    device.set_cache_limit(0)?;
    at_most(
        "cached with the cache off",
        cached_after_a_drop()?,
        bytes / 4,
    )
}
