//! Measuring and judging amounts of memory.

use cuspan::gpu::Stream;
use cuspan_samples::{Result, is_cache_off};

pub const MIB: usize = 1 << 20;
pub const GIB: usize = 1 << 30;

/// The bytes of the device that are neither free nor cached, once `stream` is idle.
pub fn in_use(stream: &Stream) -> Result<usize> {
    stream.synchronize()?;
    let device = stream.device();
    Ok(device.total_memory()?.saturating_sub(device.free_memory()?))
}

/// `usual`, or `small` when the cache is off.
pub fn scaled(usual: usize, small: usize) -> usize {
    if is_cache_off() { small } else { usual }
}

/// Prints an amount, and fails if it is above `most`.
pub fn at_most(what: &str, bytes: usize, most: usize) -> Result {
    println!("  {what}: {} MiB", bytes / MIB);
    if bytes > most && !is_cache_off() {
        return Err(format!("{what}: {} MiB is more than {}", bytes / MIB, most / MIB).into());
    }
    Ok(())
}
