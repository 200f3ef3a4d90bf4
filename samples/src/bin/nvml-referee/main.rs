//! Calls every safe getter of NVML, and changes nothing.
//!
//! Each answer is a line that starts with `#`. Those that stay the same from one run to the next
//! are also `key=value` lines, which `samples/nvml-referee.py` compares with `nvidia-ml-py`'s.

#![forbid(unsafe_code)]

mod getters;
mod stable;

use cuspan::nvml::{self, owned::Nvml};
use cuspan_samples::{Result, need, need_gpu};

fn main() -> Result {
    need_gpu()?;
    need(nvml::loader::library())?;
    let nvml = Nvml::init()?;
    let gpu = nvml.device(0)?;
    let pci = gpu.pci_info()?;
    for found in [
        nvml.device_by_uuid(&gpu.uuid()?)?,
        nvml.device_by_pci_bus_id(&pci.bus_id)?,
    ] {
        assert_eq!(found.index()?, 0);
    }
    stable::print(&nvml, &gpu);

    let tally = &mut getters::Tally::default();
    getters::system(tally, &nvml, &gpu, &pci);
    getters::device(tally, &gpu);
    // The rest are there only on some machines.
    if let Ok(events) = nvml.event_set() {
        getters::event_set(tally, &events);
    }
    if let Ok(unit) = nvml.unit(0) {
        getters::unit(tally, &unit);
    }
    if let Some(instance) = (0..16).find_map(|id| gpu.gpu_instance(id).ok()) {
        getters::gpu_instance(tally, &instance);
        if let Ok(part) = instance.compute_instance(0) {
            getters::compute_instance(tally, &part);
        }
    }
    for kind in gpu.supported_vgpus().unwrap_or_default() {
        getters::vgpu_type(tally, &gpu, &kind);
    }
    for vgpu in gpu.active_vgpus().unwrap_or_default() {
        getters::vgpu_instance(tally, &vgpu);
    }
    println!(
        "# {} calls answered, {} refused by NVML, {} not in this driver",
        tally.answered, tally.refused, tally.unavailable
    );
    Ok(())
}
