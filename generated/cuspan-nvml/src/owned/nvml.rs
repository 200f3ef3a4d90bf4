// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=a50cf945503fda3d18e88ee715a39b7e30a97b688f7626facc69a03b60dbcd9b
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The type [`Nvml`].

use core::ffi::{c_int, c_uint, c_ulonglong};
use core::marker::PhantomData;
use cuspan_loader::call;
use crate::error::Error;
use crate::sys;

/// NVML, initialised. The library counts how many there are, and shuts down after the last.
///
/// Dropping it calls `nvmlShutdown`, and ignores a failure.
#[derive(Debug)]
pub struct Nvml {
    marker: PhantomData<()>,
}

impl Nvml {
    /// Calls `nvmlGetExcludedDeviceCount`, and returns `deviceCount`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlExcludedGpuQueries.html).
    #[doc(alias = "nvmlGetExcludedDeviceCount")]
    #[inline]
    pub fn excluded_device_count(&self) -> Result<c_uint, Error> {
        crate::get_excluded_device_count()
    }

    /// Calls `nvmlGetVgpuVersion`, and returns `supported` and `current`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpuMigration.html).
    #[doc(alias = "nvmlGetVgpuVersion")]
    #[inline]
    pub fn vgpu_version(
        &self,
    ) -> Result<(super::views::VgpuVersion, super::views::VgpuVersion), Error> {
        let (supported, current) = crate::get_vgpu_version()?;
        Ok((
            super::views::VgpuVersion::read(&supported),
            super::views::VgpuVersion::read(&current),
        ))
    }

    /// Calls `nvmlInitWithFlags`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlInitializationAndCleanup.html).
    #[doc(alias = "nvmlInitWithFlags")]
    #[inline]
    pub fn init_with_flags(flags: c_uint) -> Result<Self, Error> {
        crate::init_with_flags(flags)?;
        Ok(Self::wrap())
    }

    /// Calls `nvmlInit_v2`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlInitializationAndCleanup.html).
    #[doc(alias = "nvmlInit_v2")]
    #[inline]
    pub fn init() -> Result<Self, Error> {
        crate::init()?;
        Ok(Self::wrap())
    }

    /// Calls `nvmlSystemGetConfComputeCapabilities`, and returns `capabilities`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
    #[doc(alias = "nvmlSystemGetConfComputeCapabilities")]
    #[inline]
    pub fn conf_compute_capabilities(
        &self,
    ) -> Result<super::views::ConfComputeSystemCaps, Error> {
        let capabilities = crate::system_get_conf_compute_capabilities()?;
        Ok(super::views::ConfComputeSystemCaps::read(&capabilities))
    }

    /// Calls `nvmlSystemGetConfComputeSettings`, and returns `settings`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
    #[doc(alias = "nvmlSystemGetConfComputeSettings")]
    #[inline]
    pub fn conf_compute_settings(
        &self,
    ) -> Result<super::views::ConfComputeSettings, Error> {
        let settings = crate::system_get_conf_compute_settings()?;
        Ok(super::views::ConfComputeSettings::read(&settings))
    }

    /// Calls `nvmlSystemGetConfComputeSettings_v2`, and returns `settings`.
    ///
    /// Since CUDA 13.5.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
    #[doc(alias = "nvmlSystemGetConfComputeSettings_v2")]
    #[inline]
    pub fn conf_compute_settings_v2(
        &self,
    ) -> Result<super::views::ConfComputeSettingsV2, Error> {
        let settings = unsafe { crate::system_get_conf_compute_settings_v2() }?;
        Ok(super::views::ConfComputeSettingsV2::read(&settings))
    }

    /// Calls `nvmlSystemGetConfComputeState`, and returns `state`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
    #[doc(alias = "nvmlSystemGetConfComputeState")]
    #[inline]
    pub fn conf_compute_state(
        &self,
    ) -> Result<super::views::ConfComputeSystemState, Error> {
        let state = crate::system_get_conf_compute_state()?;
        Ok(super::views::ConfComputeSystemState::read(&state))
    }

    /// Calls `nvmlSystemGetCudaDriverVersion`, and returns `cudaDriverVersion`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlSystemQueries.html).
    #[doc(alias = "nvmlSystemGetCudaDriverVersion")]
    #[inline]
    pub fn cuda_driver_version(&self) -> Result<c_int, Error> {
        crate::system_get_cuda_driver_version()
    }

    /// Calls `nvmlSystemGetCudaDriverVersion_v2`, and returns `cudaDriverVersion`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlSystemQueries.html).
    #[doc(alias = "nvmlSystemGetCudaDriverVersion_v2")]
    #[inline]
    pub fn cuda_driver_version_v2(&self) -> Result<c_int, Error> {
        crate::system_get_cuda_driver_version_v2()
    }

    /// Calls `nvmlSystemGetDriverVersion`, and returns `version`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlSystemQueries.html).
    #[doc(alias = "nvmlSystemGetDriverVersion")]
    #[inline]
    pub fn driver_version(&self) -> Result<String, Error> {
        crate::system_get_driver_version()
    }

    /// Calls `nvmlSystemGetNvlinkBwMode`, and returns `nvlinkBwMode`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__NvLink.html).
    #[doc(alias = "nvmlSystemGetNvlinkBwMode")]
    #[inline]
    pub fn nvlink_bw_mode(&self) -> Result<c_uint, Error> {
        crate::system_get_nvlink_bw_mode()
    }

    /// Calls `nvmlSystemGetProcessName`, and returns `name`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlSystemQueries.html).
    #[doc(alias = "nvmlSystemGetProcessName")]
    #[inline]
    pub fn process_name(&self, pid: c_uint) -> Result<String, Error> {
        crate::system_get_process_name(pid)
    }

    /// Calls `nvmlSystemSetConfComputeGpusReadyState`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
    #[doc(alias = "nvmlSystemSetConfComputeGpusReadyState")]
    #[inline]
    pub fn set_conf_compute_gpus_ready_state(
        &self,
        is_accepting_work: c_uint,
    ) -> Result<(), Error> {
        unsafe { crate::system_set_conf_compute_gpus_ready_state(is_accepting_work) }
    }

    /// Calls `nvmlSystemSetNvlinkBwMode`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__NvLink.html).
    #[doc(alias = "nvmlSystemSetNvlinkBwMode")]
    #[inline]
    pub fn set_nvlink_bw_mode(&self, nvlink_bw_mode: c_uint) -> Result<(), Error> {
        unsafe { crate::system_set_nvlink_bw_mode(nvlink_bw_mode) }
    }

    /// Calls `nvmlDeviceGetCount_v2`, and returns `deviceCount`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
    #[doc(alias = "nvmlDeviceGetCount_v2")]
    #[inline]
    pub fn device_count(&self) -> Result<c_uint, Error> {
        crate::device_get_count()
    }

    /// Calls `nvmlDeviceGetHandleByIndex_v2`, and returns `device`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
    #[doc(alias = "nvmlDeviceGetHandleByIndex_v2")]
    #[inline]
    pub fn device(&self, index: c_uint) -> Result<super::Device<'_>, Error> {
        let device = crate::device_get_handle_by_index(index)?;
        Ok(super::Device::wrap(device))
    }

    /// Calls `nvmlDeviceGetHandleByPciBusId_v2`, and returns `device`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
    #[doc(alias = "nvmlDeviceGetHandleByPciBusId_v2")]
    #[inline]
    pub fn device_by_pci_bus_id(
        &self,
        pci_bus_id: &str,
    ) -> Result<super::Device<'_>, Error> {
        let device = crate::device_get_handle_by_pci_bus_id(pci_bus_id)?;
        Ok(super::Device::wrap(device))
    }

    /// Calls `nvmlDeviceGetHandleBySerial`, and returns `device`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
    #[doc(alias = "nvmlDeviceGetHandleBySerial")]
    #[inline]
    pub fn device_by_serial(&self, serial: &str) -> Result<super::Device<'_>, Error> {
        let device = crate::device_get_handle_by_serial(serial)?;
        Ok(super::Device::wrap(device))
    }

    /// Calls `nvmlDeviceGetHandleByUUID`, and returns `device`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
    #[doc(alias = "nvmlDeviceGetHandleByUUID")]
    #[inline]
    pub fn device_by_uuid(&self, uuid: &str) -> Result<super::Device<'_>, Error> {
        let device = crate::device_get_handle_by_uuid(uuid)?;
        Ok(super::Device::wrap(device))
    }

    /// Calls `nvmlDeviceModifyDrainState`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlZPI.html).
    #[doc(alias = "nvmlDeviceModifyDrainState")]
    #[inline]
    pub fn set_drain_state(
        &self,
        domain: c_uint,
        bus: c_uint,
        device: c_uint,
        bus_id: &str,
        new_state: sys::nvmlEnableState_t,
    ) -> Result<(), Error> {
        let mut request = sys::nvmlPciInfo_t::default();
        request.domain = domain;
        request.bus = bus;
        request.device = device;
        request.busId = call::text_array(
            "nvmlDeviceModifyDrainState",
            "bus_id",
            bus_id,
        )?;
        unsafe { crate::device_modify_drain_state(&request, new_state) }
    }

    /// Calls `nvmlDeviceQueryDrainState`, and returns `currentState`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlZPI.html).
    #[doc(alias = "nvmlDeviceQueryDrainState")]
    #[inline]
    pub fn drain_state(
        &self,
        domain: c_uint,
        bus: c_uint,
        device: c_uint,
        bus_id: &str,
    ) -> Result<sys::nvmlEnableState_t, Error> {
        let mut request = sys::nvmlPciInfo_t::default();
        request.domain = domain;
        request.bus = bus;
        request.device = device;
        request.busId = call::text_array("nvmlDeviceQueryDrainState", "bus_id", bus_id)?;
        unsafe { crate::device_query_drain_state(&request) }
    }

    /// Calls `nvmlEventSetCreate`, and returns `set`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
    #[doc(alias = "nvmlEventSetCreate")]
    #[inline]
    pub fn event_set(&self) -> Result<super::EventSet<'_>, Error> {
        let set = crate::event_set_create()?;
        Ok(super::EventSet::wrap(set))
    }

    /// Calls `nvmlGetExcludedDeviceInfoByIndex`, and returns `info`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlExcludedGpuQueries.html).
    #[doc(alias = "nvmlGetExcludedDeviceInfoByIndex")]
    #[inline]
    pub fn excluded_device_info(
        &self,
        index: c_uint,
    ) -> Result<super::views::ExcludedDeviceInfo, Error> {
        let info = crate::get_excluded_device_info_by_index(index)?;
        Ok(super::views::ExcludedDeviceInfo::read(&info))
    }

    /// Calls `nvmlGetVgpuDriverCapabilities`, and returns `capResult`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpu.html).
    #[doc(alias = "nvmlGetVgpuDriverCapabilities")]
    #[inline]
    pub fn has_vgpu_driver_capability(
        &self,
        capability: sys::nvmlVgpuDriverCapability_t,
    ) -> Result<bool, Error> {
        let cap_result = crate::get_vgpu_driver_capabilities(capability)?;
        Ok(cap_result != 0)
    }

    /// Calls `nvmlGpmSampleAlloc`, and returns `gpmSample`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlGpmFunctions.html).
    #[doc(alias = "nvmlGpmSampleAlloc")]
    #[inline]
    pub fn gpm_sample(&self) -> Result<super::GpmSample<'_>, Error> {
        let gpm_sample = crate::gpm_sample_alloc()?;
        Ok(super::GpmSample::wrap(gpm_sample))
    }

    /// Calls `nvmlSetVgpuVersion`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpuMigration.html).
    #[doc(alias = "nvmlSetVgpuVersion")]
    #[inline]
    pub fn set_vgpu_version(
        &self,
        min_version: c_uint,
        max_version: c_uint,
    ) -> Result<(), Error> {
        let mut request = sys::nvmlVgpuVersion_t::default();
        request.minVersion = min_version;
        request.maxVersion = max_version;
        crate::set_vgpu_version(&request)
    }

    /// Calls `nvmlSystemEventSetCreate`, and returns `request`.
    ///
    /// Since CUDA 12.9.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
    #[doc(alias = "nvmlSystemEventSetCreate")]
    #[inline]
    pub fn system_event_set(&self) -> Result<super::SystemEventSet<'_>, Error> {
        let request = crate::system_event_set_create()?;
        Ok(super::SystemEventSet::wrap(request.set))
    }

    /// Calls `nvmlSystemGetConfComputeGpusReadyState`, and returns `isAcceptingWork`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
    #[doc(alias = "nvmlSystemGetConfComputeGpusReadyState")]
    #[inline]
    pub fn conf_compute_gpus_ready_state(&self) -> Result<bool, Error> {
        let is_accepting_work = crate::system_get_conf_compute_gpus_ready_state()?;
        Ok(is_accepting_work != 0)
    }

    /// Calls `nvmlSystemGetConfComputeKeyRotationThresholdInfo`, and returns `pKeyRotationThrInfo`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
    #[doc(alias = "nvmlSystemGetConfComputeKeyRotationThresholdInfo")]
    #[inline]
    pub fn conf_compute_key_rotation_threshold(&self) -> Result<c_ulonglong, Error> {
        let key_rotation_thr_info = crate::system_get_conf_compute_key_rotation_threshold_info()?;
        Ok(key_rotation_thr_info.attackerAdvantage)
    }

    /// Calls `nvmlSystemGetDriverBranch`, and returns `branchInfo`.
    ///
    /// Since CUDA 12.6.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlSystemQueries.html).
    #[doc(alias = "nvmlSystemGetDriverBranch")]
    #[inline]
    pub fn driver_branch(&self) -> Result<String, Error> {
        let branch_info = unsafe { crate::system_get_driver_branch(80) }?;
        Ok(call::array_text(&branch_info.branch))
    }

    /// Calls `nvmlSystemGetHicVersion`, and returns `hwbcEntries`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlSystemQueries.html).
    #[doc(alias = "nvmlSystemGetHicVersion")]
    #[inline]
    pub fn hic_versions(&self) -> Result<Vec<super::views::HwbcEntry>, Error> {
        let hwbc_entries = crate::system_get_hic_version()?;
        Ok(hwbc_entries.iter().map(super::views::HwbcEntry::read).collect())
    }

    /// Calls `nvmlSystemGetNVMLVersion`, and returns `version`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlSystemQueries.html).
    #[doc(alias = "nvmlSystemGetNVMLVersion")]
    #[inline]
    pub fn version(&self) -> Result<String, Error> {
        crate::system_get_nvml_version()
    }

    /// Calls `nvmlSystemGetTopologyGpuSet`, and returns `deviceArray`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlSystemQueries.html).
    #[doc(alias = "nvmlSystemGetTopologyGpuSet")]
    #[inline]
    pub fn devices_near_cpu(
        &self,
        cpu_number: c_uint,
    ) -> Result<Vec<super::Device<'_>>, Error> {
        let device_array = crate::system_get_topology_gpu_set(cpu_number)?;
        Ok(device_array.into_iter().map(super::Device::wrap).collect())
    }

    /// Calls `nvmlSystemSetConfComputeKeyRotationThresholdInfo`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
    #[doc(alias = "nvmlSystemSetConfComputeKeyRotationThresholdInfo")]
    #[inline]
    pub fn set_conf_compute_key_rotation_threshold(
        &self,
        max_attacker_advantage: c_ulonglong,
    ) -> Result<(), Error> {
        let mut request = sys::nvmlConfComputeSetKeyRotationThresholdInfo_t::default();
        request.maxAttackerAdvantage = max_attacker_advantage;
        crate::system_set_conf_compute_key_rotation_threshold_info(&request)
    }

    /// Calls `nvmlUnitGetCount`, and returns `unitCount`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUnitQueries.html).
    #[doc(alias = "nvmlUnitGetCount")]
    #[inline]
    pub fn unit_count(&self) -> Result<c_uint, Error> {
        crate::unit_get_count()
    }

    /// Calls `nvmlUnitGetHandleByIndex`, and returns `unit`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUnitQueries.html).
    #[doc(alias = "nvmlUnitGetHandleByIndex")]
    #[inline]
    pub fn unit(&self, index: c_uint) -> Result<super::Unit<'_>, Error> {
        let unit = crate::unit_get_handle_by_index(index)?;
        Ok(super::Unit::wrap(unit))
    }

    /// Calls `nvmlDeviceDiscoverGpus`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlZPI.html).
    ///
    /// # Safety
    ///
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "nvmlDeviceDiscoverGpus")]
    #[inline]
    pub unsafe fn discover_gpus(
        &self,
        domain: c_uint,
        bus: c_uint,
        device: c_uint,
    ) -> Result<(), Error> {
        let mut request = sys::nvmlPciInfo_t::default();
        request.domain = domain;
        request.bus = bus;
        request.device = device;
        unsafe { crate::device_discover_gpus(&request) }
    }

    /// Calls `nvmlDeviceRemoveGpu_v2`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlZPI.html).
    ///
    /// # Safety
    ///
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "nvmlDeviceRemoveGpu_v2")]
    #[inline]
    pub unsafe fn remove_gpu(
        &self,
        domain: c_uint,
        bus: c_uint,
        device: c_uint,
        bus_id: &str,
        gpu_state: sys::nvmlDetachGpuState_t,
        link_state: sys::nvmlPcieLinkState_t,
    ) -> Result<(), Error> {
        let mut request = sys::nvmlPciInfo_t::default();
        request.domain = domain;
        request.bus = bus;
        request.device = device;
        request.busId = call::text_array("nvmlDeviceRemoveGpu_v2", "bus_id", bus_id)?;
        unsafe { crate::device_remove_gpu(&request, gpu_state, link_state) }
    }

    #[inline]
    pub(super) const fn wrap() -> Self {
        Self { marker: PhantomData }
    }
}

impl Drop for Nvml {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::shutdown() };
    }
}
