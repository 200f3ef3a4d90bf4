//! Describes each device, and checks that the runtime agrees.

#![forbid(unsafe_code)]

use cuspan::driver::{self, CUdevice_attribute as Attribute};
use cuspan::gpu::Device;
use cuspan::runtime;
use cuspan_samples::{Result, need, need_gpu};

fn main() -> Result {
    need_gpu()?;
    need(runtime::loader::library())?;
    println!(
        "driver {}, runtime {}",
        driver::driver_get_version()?,
        runtime::runtime_get_version()?
    );

    let count = Device::count()?;
    assert_eq!(runtime::get_device_count()? as usize, count);
    for ordinal in 0..count {
        let device = Device::open(ordinal)?;
        let (name, bus) = (device.name()?, device.pci_bus_id()?);
        let (free, total) = (device.free_memory()?, device.total_memory()?);
        let (major, minor) = device.compute_capability()?;
        let sms = device.attribute(Attribute::CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)?;
        println!(
            "{ordinal}: {name} at {bus}, sm_{major}{minor}, {sms} SMs, {} of {} MiB free",
            free >> 20,
            total >> 20
        );
        assert_eq!(device.ordinal(), ordinal);
        assert_eq!(driver::device_get_by_pci_bus_id(&bus)?, device.as_raw());
        assert!(0 < free && free < total, "the context itself takes memory");

        // The C struct has one layout in CUDA 12 and another in 13. This call works with both.
        let properties = runtime::get_device_properties(ordinal as i32)?;
        assert_eq!(runtime::text_of(&properties.name), name);
        assert_eq!(properties.totalGlobalMem, total);
        assert_eq!(
            (properties.major as u32, properties.minor as u32),
            (major, minor)
        );
        assert_eq!(properties.multiProcessorCount, sms);
    }
    Ok(())
}
