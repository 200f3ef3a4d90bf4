// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=f0de1bc3aa19a7b748e7c262915f3283f6f58d235e954752456cda8d362ce4b4
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The type [`Nvml`].

use core::ffi::c_uint;
use core::marker::PhantomData;
use crate::error::Error;

/// NVML, initialised. The library counts how many there are, and shuts down after the last.
///
/// Dropping it calls `nvmlShutdown`, and ignores a failure.
#[derive(Debug)]
pub struct Nvml {
    marker: PhantomData<()>,
}

impl Nvml {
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
