//! Every safe getter, called with the first value of each enum and index.

#![expect(deprecated, reason = "deprecated getters are compared too")]

use std::fmt::Debug;

use cuspan::nvml::Error;
use cuspan::nvml::owned::views::PciInfo;
use cuspan::nvml::owned::{
    ComputeInstance, Device, EventSet, GpuInstance, Nvml, Unit, VgpuInstance, VgpuType,
};

#[derive(Default)]
pub struct Tally {
    pub answered: usize,
    pub refused: usize,
    pub unavailable: usize,
}

impl Tally {
    fn note<T: Debug>(&mut self, call: &str, result: Result<T, Error>) {
        match result {
            Ok(value) => {
                self.answered += 1;
                println!("# {call}: {:.300}", format!("{value:?}"));
            }
            Err(error) => {
                match error.status() {
                    Some(_) => self.refused += 1,
                    None => self.unavailable += 1,
                }
                println!("# {call}: {error}");
            }
        }
    }
}

macro_rules! ask {
    ($tally:ident, $receiver:ident: $($method:ident($($argument:expr),*),)*) => {
        $($tally.note(
            concat!(stringify!($receiver), ".", stringify!($method)),
            $receiver.$method($($argument),*),
        );)*
    };
}

pub fn system(tally: &mut Tally, nvml: &Nvml, gpu: &Device<'_>, pci: &PciInfo) {
    let uuid = gpu.uuid().unwrap_or_default();
    let serial = gpu.serial().unwrap_or_default();
    ask! { tally, nvml:
        conf_compute_capabilities(), conf_compute_gpus_ready_state(),
        conf_compute_key_rotation_threshold(), conf_compute_settings(),
        conf_compute_settings_v2(), conf_compute_state(), cuda_driver_version(),
        cuda_driver_version_v2(), device(0), device_by_pci_bus_id(&pci.bus_id),
        device_by_serial(&serial), device_by_uuid(&uuid), device_count(), devices_near_cpu(0),
        drain_state(pci.domain, pci.bus, pci.device, &pci.bus_id), driver_branch(),
        driver_version(), excluded_device_count(), excluded_device_info(0),
        has_vgpu_driver_capability(Default::default()), hic_versions(), nvlink_bw_mode(),
        process_name(std::process::id()), unit(0), unit_count(), version(), vgpu_version(),
    }
}

pub fn device(tally: &mut Tally, gpu: &Device<'_>) {
    ask! { tally, gpu:
        accounting_buffer_size(), accounting_mode(), accounting_pids(),
        accounting_stats(std::process::id()), accounting_stats_v2(std::process::id()),
        active_vgpus(), adaptive_clock_info_status(), adaptive_tgp_mode_info(),
        addressing_mode(), api_restriction(Default::default()),
        applications_clock(Default::default()), architecture(), attributes(),
        auto_boosted_clocks_enabled(), bank_remapper_status(), bar1_memory_info(),
        bbx_time_run(), board_id(), board_part_number(), brand(), bridge_chip_info(), bus_type(),
        capabilities(), clk_mon_status(), clock(Default::default(), Default::default()),
        clock_info(Default::default()), clock_offsets(Default::default(), Default::default()),
        common_ancestor(gpu), compute_instance_id(), compute_mode(), compute_running_processes(),
        conf_compute_gpu_attestation_report([0; 32]), conf_compute_gpu_certificate(),
        conf_compute_mem_size_info(), conf_compute_protected_memory_usage(), cooler_info(0),
        cpu_affinity(&mut [0; 16]), cpu_affinity_within_scope(&mut [0; 16], Default::default()),
        creatable_vgpus(), cuda_compute_capability(), current_clock_freqs(),
        current_clocks_event_reasons(), current_clocks_throttle_reasons(),
        current_pcie_link_generation(), current_pcie_link_width(),
        current_workload_power_profiles(), decoder_utilization(),
        default_applications_clock(Default::default()), default_ecc_mode(),
        detailed_ecc_errors(Default::default(), Default::default()), display_active(),
        display_mode(), dram_encryption_mode(), driver_model(), driver_model_v2(),
        dynamic_pstates_info(), ecc_mode(), encoder_capacity(Default::default()),
        encoder_sessions(), encoder_stats(), encoder_utilization(), enforced_power_limit(),
        fan_control_policy(0), fan_speed(), fan_speed_rpm(0), fbc_sessions(), fbc_stats(),
        field_values(&[(1, 0)]), gpc_clk_min_max_vf_offset(), gpc_clk_vf_offset(),
        gpu_fabric_info(), gpu_fabric_info_v2(), gpu_fabric_info_v3(), gpu_fabric_info_v4(),
        gpu_fabric_info_v5(), gpu_instance(0), gpu_instance_id(),
        gpu_instance_possible_placements(0), gpu_instance_profile_info(0),
        gpu_instance_profile_info_by_id(0), gpu_instance_profile_info_v2(0),
        gpu_instance_profile_info_v3(0), gpu_instance_remaining_capacity(0),
        gpu_max_pcie_link_generation(), gpu_operation_mode(), graphics_running_processes(),
        grid_licensable_features(), gsp_firmware_mode(), gsp_firmware_version(),
        has_unrepairable_memory(), host_vgpu_mode(), hostname(), index(),
        inforom_configuration_checksum(), inforom_image_version(),
        inforom_version(Default::default()), irq_num(), is_c2c_enabled(),
        is_gpm_streaming_enabled(), is_mig_device(), is_on_multi_gpu_board(),
        is_on_same_board(gpu), jpg_utilization(), last_bbx_flush_time(), margin_temperature(),
        max_clock_info(Default::default()), max_customer_boost_clock(Default::default()),
        max_mig_device_count(), max_pcie_link_generation(), max_pcie_link_width(),
        mem_clk_min_max_vf_offset(), mem_clk_vf_offset(),
        memory_affinity(&mut [0; 16], Default::default()), memory_bus_width(),
        memory_error_counter(Default::default(), Default::default(), Default::default()),
        memory_info(), memory_info_v2(), memory_limits("/sys/fs/cgroup"), mig_device(0),
        mig_mode(), min_max_clock_of_pstate(Default::default(), Default::default()),
        min_max_fan_speed(), minor_number(), module_id(), mps_compute_running_processes(),
        name(), nearest_gpus(Default::default()), num_fans(), num_gpu_cores(), numa_node_id(),
        nvlink_bw_mode(), nvlink_capability(0, Default::default()),
        nvlink_error_counter(0, Default::default()), nvlink_info(), nvlink_info_v3(),
        nvlink_nvle_private_info(), nvlink_remap_table_info(), nvlink_remote_device_type(0),
        nvlink_remote_pci_info(0), nvlink_state(0), nvlink_supported_bw_modes(),
        nvlink_version(0), ofa_utilization(), p2p_status(gpu, Default::default()), parent(),
        pci_info(), pci_info_ext(), pcie_link_max_speed(), pcie_replay_counter(), pcie_speed(),
        pcie_throughput(Default::default()), pdi(), perf_metrics_samples(), performance_modes(),
        performance_state(), persistence_mode(), pgpu_metadata_string(), platform_info(),
        power_management_default_limit(), power_management_limit(),
        power_management_limit_constraints(), power_management_mode(), power_mizer_mode(),
        power_source(), power_state(), power_usage(), process_utilization(0),
        processes_utilization_info(0), remapped_rows(), remapped_rows_v2(), repair_status(),
        retired_pages(Default::default()), retired_pages_pending_status(),
        retired_pages_with_times(Default::default()), row_remapper_histogram(),
        running_process_details(0), samples(Default::default(), 0), serial(),
        signed_temperature(Default::default()), speed_of_fan(0), sram_ecc_error_status(),
        sram_unique_uncorrected_ecc_error_counts(), supported_clocks_event_reasons(),
        supported_clocks_throttle_reasons(), supported_event_types(),
        supported_graphics_clocks(0), supported_memory_clocks(), supported_performance_states(),
        supported_vgpus(), supports_gpm(), target_fan_speed(0), temperature(Default::default()),
        temperature_threshold(Default::default()), thermal_settings(0),
        total_ecc_errors(Default::default(), Default::default()), total_energy_consumption(),
        uptime(), utilization_rates(), uuid(), vbios_version(),
        vgpu_capability(Default::default()), vgpu_heterogeneous_mode(),
        vgpu_instances_utilization_info(0), vgpu_process_utilization(0),
        vgpu_processes_utilization_info(0), vgpu_scheduler_capabilities(),
        vgpu_scheduler_log_v2(0), vgpu_scheduler_state_v2(0), vgpu_utilization(0),
        violation_status(Default::default()), virtualization_mode(), workload_power_profiles(),
    }
}

pub fn unit(tally: &mut Tally, unit: &Unit<'_>) {
    ask! { tally, unit:
        devices(), fan_speed_info(), info(), led_state(), psu_info(), temperature(0),
    }
}

pub fn event_set(tally: &mut Tally, events: &EventSet<'_>) {
    ask! { tally, events:
        context_count(), context_info(0), context_legacy_xid(0),
    }
}

pub fn gpu_instance(tally: &mut Tally, instance: &GpuInstance<'_>) {
    ask! { tally, instance:
        active_vgpus(), compute_instance(0), compute_instance_possible_placements(0),
        compute_instance_profile_info(0, 0), compute_instance_profile_info_v2(0, 0),
        compute_instance_profile_info_v3(0, 0), compute_instance_remaining_capacity(0),
        creatable_vgpus(), info(), vgpu_heterogeneous_mode(), vgpu_scheduler_log_v2(0),
        vgpu_scheduler_state_v2(0),
    }
}

pub fn compute_instance(tally: &mut Tally, instance: &ComputeInstance<'_>) {
    ask! { tally, instance:
        info(),
    }
}

pub fn vgpu_instance(tally: &mut Tally, vgpu: &VgpuInstance<'_>) {
    ask! { tally, vgpu:
        accounting_mode(), accounting_pids(), accounting_stats(std::process::id()), ecc_mode(),
        encoder_capacity(), encoder_sessions(), encoder_stats(), fb_usage(), fbc_sessions(),
        fbc_stats(), frame_rate_limit(), gpu_instance_id(), gpu_pci_id(), is_licensed(),
        license_info(), mdev_uuid(), placement_id(), runtime_state_size(), uuid(), vgpu_type(),
        vm_driver_version(), vm_id(),
    }
}

pub fn vgpu_type(tally: &mut Tally, gpu: &Device<'_>, kind: &VgpuType<'_>) {
    ask! { tally, gpu:
        vgpu_type_creatable_placements(kind, 0), vgpu_type_supported_placements(kind, 0),
    }
    if let Ok(instance) = gpu.gpu_instance(0) {
        ask! { tally, instance: vgpu_type_creatable_placements(kind), }
    }
    ask! { tally, kind:
        bar1_size(), class(), device_id(), fb_reservation(), frame_rate_limit(),
        framebuffer_size(), gpu_instance_profile_id(), gsp_heap_size(),
        has_capability(Default::default()), license(), max_instances(gpu),
        max_instances_per_gpu_instance(), max_instances_per_vm(), name(), num_display_heads(),
        resolution(0),
    }
}
