// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=88ca3f3181dac41b8756ff432b90a3450a6ea3aa09c35aeed28a91de398f3ece
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The type [`Device`].

use core::ffi::c_int;
use core::marker::PhantomData;
use crate::error::Error;
use crate::sys;

/// A GPU, or a MIG device within one.
///
/// It borrows a [`Nvml`](super::Nvml), which must outlive it.
#[doc(alias = "nvmlDevice_t")]
#[derive(Clone, Copy, Debug)]
pub struct Device<'a> {
    raw: sys::nvmlDevice_t,
    marker: PhantomData<(&'a (), ())>,
}

impl<'a> Device<'a> {
    /// Calls `nvmlDeviceGetMemoryInfo`, and returns `memory`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
    #[doc(alias = "nvmlDeviceGetMemoryInfo")]
    #[inline]
    pub fn memory_info(&self) -> Result<sys::nvmlMemory_t, Error> {
        unsafe { crate::device_get_memory_info(self.raw) }
    }

    /// Calls `nvmlDeviceGetName`, and returns `name`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
    #[doc(alias = "nvmlDeviceGetName")]
    #[inline]
    pub fn name(&self) -> Result<String, Error> {
        unsafe { crate::device_get_name(self.raw) }
    }

    /// Calls `nvmlDeviceGetTopologyNearestGpus`, and returns `deviceArray`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
    #[doc(alias = "nvmlDeviceGetTopologyNearestGpus")]
    #[inline]
    pub fn topology_nearest_gpus(
        &self,
        level: sys::nvmlGpuTopologyLevel_t,
    ) -> Result<Vec<Device<'a>>, Error> {
        let device_array = unsafe {
            crate::device_get_topology_nearest_gpus(self.raw, level)
        }?;
        Ok(device_array.into_iter().map(Device::wrap).collect())
    }

    /// Calls `nvmlDeviceOnSameBoard`, and returns `onSameBoard`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
    #[doc(alias = "nvmlDeviceOnSameBoard")]
    #[inline]
    pub fn on_same_board(&self, device2: &Device<'_>) -> Result<c_int, Error> {
        unsafe { crate::device_on_same_board(self.raw, device2.as_raw()) }
    }

    /// The handle.
    #[inline]
    pub const fn as_raw(&self) -> sys::nvmlDevice_t {
        self.raw
    }

    /// Gives `raw` these methods.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, and stay so while this lives.
    /// It must belong to `_owner`.
    #[inline]
    pub const unsafe fn from_raw(
        raw: sys::nvmlDevice_t,
        _owner: &'a super::Nvml,
    ) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::nvmlDevice_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}
