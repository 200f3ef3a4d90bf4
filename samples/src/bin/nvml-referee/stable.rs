//! The answers that stay the same from one run to the next, as `key=value` lines.

use std::fmt::Display;

use cuspan::nvml::Error;
use cuspan::nvml::owned::views::Value;
use cuspan::nvml::owned::{Device, Nvml};
use cuspan::nvml::sys::{
    NVML_FI_DEV_ECC_CURRENT, NVML_FI_DEV_NVLINK_LINK_COUNT, NVML_FI_DEV_POWER_MAX_LIMIT,
    nvmlClockType_t, nvmlTemperatureThresholds_t,
};

pub fn print(nvml: &Nvml, gpu: &Device<'_>) {
    let shutdown = nvmlTemperatureThresholds_t::NVML_TEMPERATURE_THRESHOLD_SHUTDOWN;
    show("driver_version", nvml.driver_version());
    show("nvml_version", nvml.version());
    show("cuda_version", nvml.cuda_driver_version_v2());
    show("device_count", nvml.device_count());
    show("driver_branch", nvml.driver_branch());
    show("name", gpu.name());
    show("uuid", gpu.uuid());
    show("serial", gpu.serial());
    show("board_part_number", gpu.board_part_number());
    show("vbios_version", gpu.vbios_version());
    show("inforom_image_version", gpu.inforom_image_version());
    show("gsp_firmware_version", gpu.gsp_firmware_version());
    show("index", gpu.index());
    show("minor_number", gpu.minor_number());
    show("board_id", gpu.board_id());
    show("architecture", gpu.architecture());
    show("bus_type", gpu.bus_type());
    show("num_gpu_cores", gpu.num_gpu_cores());
    show("memory_bus_width", gpu.memory_bus_width());
    show("max_pcie_link_generation", gpu.max_pcie_link_generation());
    show("max_pcie_link_width", gpu.max_pcie_link_width());
    show("power_management_limit", gpu.power_management_limit());
    show(
        "power_management_default_limit",
        gpu.power_management_default_limit(),
    );
    show("max_mig_device_count", gpu.max_mig_device_count());
    show("supported_event_types", gpu.supported_event_types());
    show(
        "supported_clocks_event_reasons",
        gpu.supported_clocks_event_reasons(),
    );
    show(
        "is_on_multi_gpu_board",
        gpu.is_on_multi_gpu_board().map(u8::from),
    );
    show("brand", gpu.brand().map(|it| it.0));
    show("compute_mode", gpu.compute_mode().map(|it| it.0));
    show("persistence_mode", gpu.persistence_mode().map(|it| it.0));
    show(
        "virtualization_mode",
        gpu.virtualization_mode().map(|it| it.0),
    );
    show(
        "cuda_compute_capability",
        gpu.cuda_compute_capability().map(|it| list([it.0, it.1])),
    );
    show(
        "power_management_limit_constraints",
        gpu.power_management_limit_constraints()
            .map(|it| list([it.0, it.1])),
    );
    show("mig_mode", gpu.mig_mode().map(|it| list([it.0, it.1])));
    show("ecc_mode", gpu.ecc_mode().map(|it| list([it.0.0, it.1.0])));
    show("memory_total", gpu.memory_info().map(|it| it.total));
    show(
        "memory_reserved",
        gpu.memory_info_v2().map(|it| it.reserved),
    );
    show("bar1_total", gpu.bar1_memory_info().map(|it| it.total));
    show("bus_id", gpu.pci_info().map(|it| it.bus_id));
    show("pci_device_id", gpu.pci_info().map(|it| it.pci_device_id));
    show(
        "max_sm_clock",
        gpu.max_clock_info(nvmlClockType_t::NVML_CLOCK_SM),
    );
    show("shutdown_temperature", gpu.temperature_threshold(shutdown));
    show("memory_clocks", gpu.supported_memory_clocks().map(list));
    show("nvlink_version", gpu.nvlink_version(0));
    show(
        "mig_profile",
        gpu.gpu_instance_profile_info_v2(0).map(|it| it.name),
    );
    show("field_ecc_mode", field(gpu, NVML_FI_DEV_ECC_CURRENT));
    show(
        "field_nvlink_count",
        field(gpu, NVML_FI_DEV_NVLINK_LINK_COUNT),
    );
    show("field_max_power", field(gpu, NVML_FI_DEV_POWER_MAX_LIMIT));
}

fn show(key: &str, answer: Result<impl Display, Error>) {
    match answer.map_err(|error| error.status()) {
        Ok(value) => println!("{key}={value}"),
        Err(Some(status)) => println!("{key}=error {}", status.0),
        Err(None) => println!("{key}=unavailable"),
    }
}

fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|it| it.to_string()).collect();
    items.join(",")
}

fn field(gpu: &Device<'_>, id: u32) -> Result<String, Error> {
    let answer = gpu.field_values(&[(id, 0)])?.remove(0);
    Ok(match answer.value {
        Some(Value::UnsignedInt(number)) => number.to_string(),
        Some(Value::UnsignedLong(number)) => number.to_string(),
        Some(Value::UnsignedLongLong(number)) => number.to_string(),
        Some(other) => format!("{other:?}"),
        None => format!("error {}", answer.status.0),
    })
}
