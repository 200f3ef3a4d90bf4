//! Prints each device's memory, load, power and processes, and checks NVML against the driver.

#![forbid(unsafe_code)]

use cuspan::driver;
use cuspan::nvml::owned::{Device, Nvml};
use cuspan::nvml::{self, nvmlReturn_t};
use cuspan_samples::{Result, need, need_gpu};

fn main() -> Result {
    need_gpu()?;
    need(nvml::loader::library())?;
    let nvml = Nvml::init()?;

    println!("driver {}", nvml.driver_version()?);
    assert_eq!(
        nvml.cuda_driver_version_v2()?,
        driver::driver_get_version()?
    );
    let count = nvml.device_count()?;
    assert!(count > 0, "the driver has a device that NVML doesn't see");
    for index in 0..count {
        report(nvml.device(index)?)?;
    }
    Ok(())
}

fn report(gpu: Device<'_>) -> Result {
    println!("{} ({})", gpu.name()?, gpu.uuid()?);
    if let Some(memory) = optional(gpu.memory_info_v2())? {
        assert!(memory.total > 0 && memory.used + memory.free <= memory.total);
        let (used, total) = (memory.used >> 20, memory.total >> 20);
        println!("  memory: {used} of {total} MiB");
    }
    if let Some(load) = optional(gpu.utilization_rates())? {
        assert!(load.gpu <= 100);
        println!("  load: {}%", load.gpu);
    }
    if let Some(milliwatts) = optional(gpu.power_usage())? {
        println!("  power: {} W", milliwatts / 1000);
    }
    for process in optional(gpu.compute_running_processes())?.unwrap_or_default() {
        match process.used_gpu_memory {
            Some(bytes) => println!("  process {}: {} MiB", process.pid, bytes >> 20),
            None => println!("  process {}", process.pid),
        }
    }
    Ok(())
}

/// Not every device has every sensor, nor every user the right to read it.
fn optional<T>(reading: std::result::Result<T, nvml::Error>) -> Result<Option<T>> {
    match reading {
        Ok(value) => Ok(Some(value)),
        Err(error) => match error.status() {
            Some(
                nvmlReturn_t::NVML_ERROR_NOT_SUPPORTED | nvmlReturn_t::NVML_ERROR_NO_PERMISSION,
            ) => Ok(None),
            _ => Err(error.into()),
        },
    }
}
