//! Reads the driver's own account of a failed call where it has one (CUDA 12.9), and carries on
//! where it doesn't. One binary does both.

use cuspan::driver::{self, CUresult, ErrorKind};
use cuspan::gpu::Device;
use cuspan_samples::{Result, need_gpu};

fn main() -> Result {
    need_gpu()?;
    let _device = Device::open(0)?;
    let start = match driver::logs_current(0) {
        Ok(position) => Some(position),
        Err(error) if matches!(error.kind(), ErrorKind::Unavailable(_)) => {
            println!("no log: {error}");
            None
        }
        Err(error) => return Err(error.into()),
    };

    let error = driver::device_get(-1).expect_err("there is no device -1");
    assert_eq!(error.status(), Some(CUresult::CUDA_ERROR_INVALID_DEVICE));
    println!("{error}");

    if let Some(mut position) = start {
        // SAFETY: The position came from this driver.
        let log = unsafe { driver::logs_dump_to_memory(Some(&mut position), 0)? };
        assert!(
            log.contains("cuDeviceGet"),
            "the log omits the call: {log:?}"
        );
        print!("{log}");
    }
    Ok(())
}
