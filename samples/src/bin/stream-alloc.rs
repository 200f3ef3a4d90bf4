//! Makes and drops buffers, and watches the pool that they come from in stream order.

use cuspan::driver::{self, CUdevice_attribute, CUmemPool_attribute};
use cuspan_samples::{Result, SlowAdd, assert_same, open_device, waive};

const COUNT: usize = 1 << 18;
const BYTES: u64 = (COUNT * size_of::<u32>()) as u64;

fn main() -> Result {
    let device = open_device()?;
    if device.attribute(CUdevice_attribute::CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED)? == 0 {
        waive("the device has no memory pools");
    }
    let pool = driver::device_get_default_mem_pool(device.as_raw())?;
    let bytes_in_use = || {
        let mut bytes = 0u64;
        let used = CUmemPool_attribute::CU_MEMPOOL_ATTR_USED_MEM_CURRENT;
        // SAFETY: A default pool is never destroyed, and this attribute is a `u64`.
        unsafe { driver::mem_pool_get_attribute(pool, used, (&raw mut bytes).cast()) }
            .map(|()| bytes)
    };

    let stream = device.stream()?;
    let add = SlowAdd::new(&device)?;
    let mut result = stream.alloc::<u32>(COUNT)?;
    for round in 1..=4 {
        // It is dropped before its work has run, and the host doesn't wait.
        let mut scratch = stream.zeros::<u32>(COUNT)?;
        add.run(&stream, &mut scratch, round)?;
        stream.copy(&scratch, &mut result)?;
    }
    assert_same(&stream.download(&result)?, &vec![4; COUNT]);
    assert_eq!(bytes_in_use()?, BYTES, "only the result should be left");

    drop(result);
    stream.synchronize()?;
    assert_eq!(bytes_in_use()?, 0);
    println!("5 buffers of {BYTES} bytes came from the pool and went back");
    Ok(())
}
